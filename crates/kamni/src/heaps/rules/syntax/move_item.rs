//! One item of a `move` or `take` list.

use super::parser::Parser;
use super::token::{Kind, Symbol, Token};
use super::tree::{DEEPEST, Node, Syntax, ValuesSyntax};
use super::words::{Word, canonical};
use crate::base::error::Result;
use crate::heaps::game::Player;
use crate::heaps::rules::expr::{Op, Precedence};
use crate::heaps::rules::model::Once;
use crate::heaps::rules::span::Span;

#[derive(Debug)]
pub(crate) enum ResultSyntax {
    Pass,
    Value(Syntax),
    /// `+1..10`, or `1..3` without an operator.
    Stretch(Option<Op>, Syntax, Syntax),
}

#[derive(Debug)]
pub(crate) struct MoveSyntax {
    pub result: ResultSyntax,
    pub result_span: Span,
    /// The `counters` of `2 counters`.
    pub noun: Option<Span>,
    pub loops: Vec<(Span, ValuesSyntax)>,
    pub guards: Vec<Syntax>,
    pub sets: Vec<(Span, Syntax)>,
    pub by: Option<Player>,
    pub once: Option<Once>,
    pub span: Span,
    /// The result looks like two moves without a comma: `+1 *2`.
    pub looks_like_two: bool,
}

impl Parser {
    /// Items with commas or `or` between them.
    pub fn move_items(
        &mut self,
        mut read: impl FnMut(&mut Self) -> Result<MoveSyntax>,
    ) -> Result<Vec<MoveSyntax>> {
        let alternatives = |parser: &mut Self| {
            let mut items = vec![read(parser)?];
            while parser.eat_phrase(&["or|или|либо"]) {
                items.push(read(parser)?);
            }
            let has_clause = |item: &&MoveSyntax| {
                item.span.text()
                    != item
                        .noun
                        .as_ref()
                        .map_or(item.result_span.clone(), |noun| item.result_span.through(noun))
                        .text()
            };
            match items.iter().find(has_clause).filter(|_| items.len() > 1) {
                Some(item) => {
                    Err(item.span.error(msg!("rules-clause-after-or")).hint(msg!("hint-clause-after-or")))
                }
                None => Ok(items),
            }
        };
        Ok(self.list(alternatives)?.into_iter().flatten().collect())
    }

    /// `any`, `at most 3`, `не больше половины`: amounts to take, if such words come next.
    fn amounts_in_words(&mut self) -> Result<Option<ResultSyntax>> {
        let whole = Syntax::new(Node::OwnHeap, self.peek().span.clone())?;
        let high = if self.eat_phrase(&[
            "any number|amount? of?",
            "любое ненулевое? число|количество?",
            "сколько угодно",
        ]) {
            whole
        } else if !self.eat_phrase(&["at most", "up to", "no more than", "не больше|более чем?"])
        {
            return Ok(None);
        } else if self.eat_phrase(&["half|половины|половину"]) {
            Syntax::binary(Op::FloorDiv, whole, self.implied(2)?)?
        } else {
            self.amount()?
        };
        Ok(Some(ResultSyntax::Stretch(None, self.implied(1)?, high)))
    }

    pub fn move_item(&mut self, takes_words: bool) -> Result<MoveSyntax> {
        self.read_x_as_times();
        let (first, start) = (self.at, self.peek().span.clone());
        let is_loop_name = self.word_ahead(1) == Some(Word::For);
        let in_words = if takes_words && !is_loop_name { self.amounts_in_words()? } else { None };
        let result = in_words.map_or_else(|| self.result(), Ok)?;
        let mut item = MoveSyntax {
            result,
            result_span: self.since(&start),
            loops: Vec::new(),
            guards: Vec::new(),
            sets: Vec::new(),
            by: None,
            once: None,
            span: start,
            looks_like_two: self.tokens[first..self.at].windows(3).any(starts_a_move),
            noun: self.noun(),
        };
        while self.clause(&mut item)? {
            if item.loops.len() + item.guards.len() > DEEPEST {
                return Err(self.since(&item.span).limit(msg!("limit-depth", n = DEEPEST)));
            }
        }
        item.span = self.since(&item.span);
        Ok(item)
    }

    /// Rewrites an opening `x2` or `x 2` as `*2`.
    fn read_x_as_times(&mut self) {
        let span = self.peek().span.clone();
        let letter = span.text().trim_end_matches(|c: char| c.is_ascii_digit());
        if !canonical(letter).eq_ignore_ascii_case("x") {
            return;
        }
        let times = Token { kind: Kind::Symbol(Symbol::Operator(Op::Mul)), span: span.part(0..letter.len()) };
        let digits = span.part(letter.len()..span.text().len());
        if let Ok(factor) = digits.text().parse() {
            self.tokens
                .splice(self.at..=self.at, [times, Token { kind: Kind::Number(factor), span: digits }]);
        } else if matches!(self.ahead(1).kind, Kind::Number(_)) {
            self.tokens[self.at] = times;
        }
    }

    fn result(&mut self) -> Result<ResultSyntax> {
        if self.eat_word(Word::Pass) {
            return Ok(ResultSyntax::Pass);
        }
        let (first, start) = (self.at, self.peek().span.clone());
        let operator = match self.peek().kind {
            Kind::Symbol(Symbol::Operator(op)) if op.precedence() >= Precedence::Sum => Some(op),
            _ => None,
        };
        self.at += usize::from(operator.is_some());
        if let Some((low, high)) = self.bounds_in_words()? {
            return Ok(ResultSyntax::Stretch(operator, low, high));
        }
        let value = self.arithmetic()?;
        if self.eat(Symbol::Dots)
            || self.peek().kind != Kind::Symbol(Symbol::Comma) && self.eat_phrase(&["to"])
        {
            if operator == Some(Op::Sub) && self.peek().kind == Kind::Symbol(Symbol::Operator(Op::Add)) {
                return Err(self.peek().span.error(msg!("rules-two-signs")).hint(msg!("hint-two-signs")));
            }
            return Ok(ResultSyntax::Stretch(operator, value, self.arithmetic()?));
        }
        if operator.is_none() {
            return Ok(ResultSyntax::Value(value));
        }
        // Read again with `x` in front, for `*2+1` is `(x*2)+1`.
        self.at = first;
        let own_heap = Syntax::new(Node::OwnHeap, start.part(0..0))?;
        Ok(ResultSyntax::Value(self.continued(own_heap, Precedence::Sum)?))
    }

    fn clause(&mut self, item: &mut MoveSyntax) -> Result<bool> {
        if self.eat_word(Word::For) {
            let name = self.name()?;
            self.expect_word(Word::In)?;
            item.loops.push((name, self.values()?));
        } else if self.eat_word(Word::If) {
            item.guards.push(self.condition()?);
        } else if self.eat_word(Word::Set) {
            let name = self.name()?;
            self.expect(Symbol::Assign, "=")?;
            item.sets.push((name, self.condition()?));
        } else if item.by.is_none() && self.eat_word(Word::By) {
            item.by = Some(self.one_of(&[(Word::First, Player::First), (Word::Second, Player::Second)])?);
        } else if item.once.is_none() && self.eat_word(Word::Once) {
            item.once = Some(if self.eat_word(Word::Each) { Once::ByEach } else { Once::InGame });
        } else {
            return Ok(false);
        }
        Ok(true)
    }
}

/// A number, a space, and an operator that touches the next number.
fn starts_a_move(tokens: &[Token]) -> bool {
    let [before, operator, after] = tokens else { return false };
    matches!(
        (&before.kind, &operator.kind, &after.kind),
        (Kind::Number(_), Kind::Symbol(Symbol::Operator(_)), Kind::Number(_))
    ) && !before.span.touches(&operator.span)
        && operator.span.touches(&after.span)
}
