//! One line's value cut into the items and parts that the page's form has controls for.

use super::move_item::{MoveSyntax, ResultSyntax};
use super::parser::Parser;
use super::question::{QuestionSyntax, split_label};
use super::token::{Kind, Symbol};
use super::tree::{Node, Syntax, ValuesSyntax};
use super::words::{Word, canonical};
use crate::base::error::Result;
use crate::heaps::game::Player;
use crate::heaps::rules::expr::Op;
use crate::heaps::rules::question::{Claim, Pick};
use crate::heaps::rules::source::Key;
use crate::heaps::rules::span::Span;

/// Each part's name and value. An item without a `kind` has no controls but a box for its text.
pub(crate) type Parts = Vec<(&'static str, String)>;
type Items = Vec<(Span, Parts)>;

pub(crate) fn items(key: Key, value: &Span, players: &[(String, Player)]) -> Items {
    let read = |value: &Span| match key {
        Key::Heaps => heaps(value),
        Key::Range => Parser::read(value, |parser| parser.list(Parser::range_item)),
        Key::Move | Key::Take => {
            let is_take = key == Key::Take;
            let moves = Parser::read(value, |parser| parser.move_items(|parser| parser.move_item(is_take)))?;
            Ok(moves.iter().map(|item| (item.span.clone(), move_parts(item, is_take))).collect())
        }
        Key::End => Ok(vec![(value.clone(), end(&Parser::read(value, Parser::expression)?))]),
        Key::Winner => Ok(vec![(value.clone(), winner(&Parser::read(value, Parser::expression)?))]),
        Key::NoRepeat => {
            let choices = [(Word::Opponent, "opponent"), (Word::Own, "own")];
            let kind = Parser::read(value, |parser| parser.one_of(&choices))?;
            Ok(vec![(value.clone(), parts([("kind", kind)]))])
        }
        Key::Ask => Ok(vec![(value.clone(), question(value, players))]),
        _ => Ok(vec![(value.clone(), Vec::new())]),
    };
    let is_list = matches!(key, Key::Heaps | Key::Range | Key::Move | Key::Take);
    read(value).unwrap_or_else(|_| {
        // A fault in one item leaves the others their controls.
        let pieces = if is_list { between_commas(value) } else { vec![value.clone()] };
        pieces.into_iter().flat_map(|piece| read(&piece).unwrap_or(vec![(piece, Vec::new())])).collect()
    })
}

fn between_commas(value: &Span) -> Vec<Span> {
    let (mut pieces, mut start, mut depth) = (Vec::new(), 0, 0);
    for (at, sign) in value.text().char_indices() {
        depth += i32::from(matches!(sign, '(' | '«')) - i32::from(matches!(sign, ')' | '»'));
        if matches!(sign, ',' | ';') && depth == 0 {
            pieces.push(value.part(start..at).trimmed());
            start = at + 1;
        }
    }
    pieces.push(value.part(start..value.text().len()).trimmed());
    pieces
}

fn parts<const N: usize>(pairs: [(&'static str, &str); N]) -> Parts {
    pairs.map(|(name, value)| (name, value.to_owned())).into()
}

/// A number that words stand for is given in digits.
fn number(syntax: &Syntax) -> String {
    let is_words = syntax.span.text().contains(char::is_alphabetic);
    syntax.literal().filter(|_| is_words).map_or(syntax.span.text().to_owned(), |value| value.to_string())
}

fn heaps(value: &Span) -> Result<Items> {
    let heap = |parser: &mut Parser| {
        let start = parser.peek().span.clone();
        let size = parser.expression()?;
        parser.noun();
        Ok((parser.since(&start), size))
    };
    let heaps = Parser::read(value, |parser| parser.list(heap))?;
    if let [(_, only)] = heaps.as_slice()
        && let Node::List(inner) = &*only.node
    {
        return Ok(inner.iter().map(|size| (size.span.clone(), Vec::new())).collect());
    }
    Ok(heaps.into_iter().map(|(span, _)| (span, Vec::new())).collect())
}

impl Parser {
    fn range_item(&mut self) -> Result<(Span, Parts)> {
        let (first, start) = (self.at, self.peek().span.clone());
        let (name, values) = self.unknown_and_values()?;
        let has_condition = self.eat_word(Word::If) && self.condition().map(|_| true)?;
        let is_strict = self.tokens[first..self.at]
            .iter()
            .any(|token| matches!(token.kind, Kind::Symbol(Symbol::Operator(Op::Lt | Op::Gt))));
        let mut found = parts([("name", name.text())]);
        match &values {
            _ if has_condition || is_strict => {}
            ValuesSyntax::Range(low, high) => {
                found.extend(parts([
                    ("kind", "range"),
                    ("low", low.span.text()),
                    ("high", high.span.text()),
                ]));
            }
            ValuesSyntax::From(low) => {
                found.extend(parts([("kind", "range"), ("low", low.span.text()), ("high", "")]));
            }
            ValuesSyntax::List(_) => {}
        }
        Ok((self.since(&start), found))
    }
}

fn is_own_heap(syntax: &Syntax) -> bool {
    match *syntax.node {
        Node::OwnHeap => true,
        Node::Name(_) => canonical(syntax.span.text()) == "x",
        _ => false,
    }
}

fn move_parts(item: &MoveSyntax, is_take: bool) -> Parts {
    let plain = |syntax: &Syntax| match *syntax.node {
        Node::OwnHeap => Some("x".to_owned()),
        Node::Number(_) => Some(number(syntax)),
        Node::Name(None) => Some(syntax.span.text().to_owned()),
        _ => None,
    };
    let kind = |op: Option<Op>| match (op, is_take) {
        (None, true) | (Some(Op::Sub), false) => Some("take"),
        (Some(Op::Add), false) => Some("add"),
        (Some(Op::Mul), false) => Some("times"),
        (Some(Op::FloorDiv), false) => Some("divideDown"),
        _ => None,
    };
    let of_value = |value: &Syntax| match &*value.node {
        Node::Binary(op, heap, amount) if is_own_heap(heap) => kind(Some(*op)).zip(plain(amount)),
        Node::Call(_, Some(rounding @ (Word::Ceil | Word::Floor)), inner) if !is_take => {
            let [only] = inner.as_slice() else { return None };
            let Node::Binary(Op::ExactDiv, heap, amount) = &*only.node else { return None };
            let kind = if *rounding == Word::Ceil { "divideUp" } else { "divideDown" };
            is_own_heap(heap).then_some(kind).zip(plain(amount))
        }
        _ => kind(None).zip(plain(value)),
    };
    let found = match &item.result {
        ResultSyntax::Pass => None,
        ResultSyntax::Value(value) => of_value(value),
        ResultSyntax::Stretch(op, low, high) => {
            kind(*op).zip(plain(low).zip(plain(high)).map(|(low, high)| format!("{low}..{high}")))
        }
    };
    let noun = item.noun.as_ref().map_or("", Span::text);
    let has_clause = item.span.text()[item.result_span.text().len()..].trim() != noun;
    found
        .filter(|_| !has_clause)
        .map_or(Vec::new(), |(kind, amount)| parts([("kind", kind), ("amount", &amount), ("noun", noun)]))
}

/// `sum >= 77`. Another left side leaves it without a kind.
fn end(syntax: &Syntax) -> Parts {
    let Node::Comparison(subject, rest) = &*syntax.node else { return Vec::new() };
    let [(op, amount)] = rest.as_slice() else { return Vec::new() };
    let relation = match op {
        Op::Ge => ">=",
        Op::Le => "<=",
        Op::Gt => ">",
        Op::Lt => "<",
        Op::Eq => "==",
        _ => return Vec::new(),
    };
    let mut found = parts([("relation", relation), ("amount", amount.span.text())]);
    match *subject.node {
        Node::Name(Some(word @ (Word::Sum | Word::Max | Word::Min | Word::Product))) => {
            found.extend(parts([("kind", word.spellings()[0])]));
        }
        _ if is_own_heap(subject) => found.extend(parts([("kind", "x")])),
        _ => {}
    }
    found
}

fn winner(syntax: &Syntax) -> Parts {
    let is = |syntax: &Syntax, word| matches!(*syntax.node, Node::Name(Some(typed)) if typed == word);
    match &*syntax.node {
        Node::Name(Some(word @ (Word::Last | Word::Other))) => parts([("kind", word.spellings()[0])]),
        Node::Choice { condition, then, otherwise } if is(then, Word::Last) && is(otherwise, Word::Other) => {
            match end(condition).as_slice() {
                [(_, relation), (_, bound), (_, subject)]
                    if relation == "<=" && matches!(subject.as_str(), "sum" | "x") =>
                {
                    parts([("kind", "overshoot"), ("bound", bound), ("subject", subject)])
                }
                _ => Vec::new(),
            }
        }
        _ => Vec::new(),
    }
}

/// `label`, `head` and `tail` together are the question's text.
fn question(value: &Span, players: &[(String, Player)]) -> Parts {
    let body = split_label(value).1;
    let mut found = parts([("label", &value.text()[..body.within(value).start])]);
    let read = |parser: &mut Parser| {
        let syntax = parser.with_players(players.to_vec()).question()?;
        Ok((syntax, parser.since(&body.part(0..0))))
    };
    let Ok((QuestionSyntax { pick, what, is_descending, condition }, read)) = Parser::read(&body, read)
    else {
        return found;
    };
    let counted = |word: &str, count| if count == 1 { word.to_owned() } else { format!("{word} {count}") };
    let kind = match pick {
        Pick::All => "all".to_owned(),
        Pick::Count => "count".to_owned(),
        Pick::Sum => "sum".to_owned(),
        Pick::Product => "product".to_owned(),
        Pick::Ends => "minmax".to_owned(),
        Pick::Least(count) => counted("min", count),
        Pick::Greatest(count) => counted("max", count),
        Pick::Winner => return found,
    };
    let Some((first, last)) = what.first().zip(what.last()) else { return found };
    let at = condition.span.within(&body).start;
    found.extend(parts([
        ("kind", &kind),
        ("sought", first.span.through(&last.span).text()),
        ("order", if is_descending { "descending" } else { "" }),
        ("head", &body.text()[..at]),
        ("tail", &body.text()[at..]),
        ("condition", &read.text()[at..]),
    ]));
    found.extend(term(&condition));
    found
}

fn term(condition: &Syntax) -> Parts {
    let Node::Term(player, claim, turn) = &*condition.node else { return Vec::new() };
    let claim = match claim {
        Claim::Wins => "wins",
        Claim::WinsIn => "wins in",
        Claim::WinsWithin => "wins within",
        Claim::CanWinIn => "can win in",
        Claim::CanWinWithin => return Vec::new(),
    };
    let player = if *player == Player::First { "first" } else { "second" };
    parts([("player", player), ("claim", claim), ("turn", &turn.as_ref().map_or("1".to_owned(), number))])
}
