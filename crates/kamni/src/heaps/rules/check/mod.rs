//! Syntax to checked [`Rules`]: names are looked up, and what would mislead in silence is refused.

mod classroom;
mod doubts;
mod expression;
mod given_starts;
mod independence;
mod losing;
mod misreadings;
mod moves;
mod names;
mod octal;
mod question;
mod rounding;
mod sequence;
mod start_unknowns;
mod strategy;
mod thing;
mod unknowns;

use num_bigint::BigInt;

pub(crate) use self::classroom::{declare_varied, value_of};
pub(crate) use self::losing::read_losing;
use self::names::{Namespace, Reach};
pub(crate) use self::strategy::read_strategy;
pub(crate) use self::unknowns::declared_names;
use super::eval::Scope;
use super::expr::{Expr, Var};
use super::model::{Counter, NoRepeat, Rules, Winner, WinnerRule};
use super::source::{Key, Source};
use super::span::Span;
use super::syntax::words::Word;
use super::syntax::{Node, Parser, Symbol, Syntax};
use crate::base::error::{Error, Result};
use crate::heaps::game::Player;

const MOST_HEAPS: usize = 64;
const LONGEST_NAME: usize = 40;

pub(crate) fn check(source: &Source) -> Result<Rules> {
    let entries = source.entries()?;
    let values = |key: Key| entries.iter().filter(move |entry| entry.key == key).map(|entry| &entry.value);
    let value = |key: Key| values(key).next();
    let varied = declare_varied(source)?;
    if let Some(name) = varied.unknowns.first() {
        return Err(name
            .span
            .error(msg!("template-not-a-game"))
            .hint(msg!("template-hint-worksheet", name = &name.name)));
    }
    let mut rules = Rules {
        warnings: [source.notes.clone(), varied.warnings].concat(),
        fixed: varied.fixed,
        is_literal: source.is_literal,
        octal: value(Key::Octal).map(octal::digits).transpose()?,
        allows_negative: word(value(Key::Negative), &[(Word::Allowed, true), (Word::Forbidden, false)])?
            == Some(true),
        no_repeat: word(
            value(Key::NoRepeat),
            &[(Word::Opponent, NoRepeat::Opponent), (Word::Own, NoRepeat::Own)],
        )?,
        players: value(Key::Players).map(players).transpose()?,
        ..Rules::default()
    };
    unknowns::declare(&mut rules, values(Key::Range))?;
    let mut nouns = Vec::new();
    let heaps = value(Key::Heaps).map(|line| start(line, &mut nouns)).transpose()?.unwrap_or_default();
    given_starts::complete(&mut rules, &heaps, values(Key::Ask))?;
    if !heaps.is_empty() {
        rules.start = sizes(&heaps, &rules, Reach::Start)?;
    }
    for line in values(Key::Memory) {
        counters(line, &mut rules)?;
    }
    rules.has_coordinates = names::are_coordinates(&rules, &entries);
    for entry in entries.iter().filter(|entry| matches!(entry.key, Key::Move | Key::Take)) {
        if rules.octal.is_some() {
            return Err(entry.value.error(msg!("rules-octal-and-moves")));
        }
        let (line, is_take) = (&entry.value, entry.key == Key::Take);
        moves::add_line(&mut rules, line, is_take, &mut nouns)
            .map_err(|error| sequence::explained(error, line, is_take))?;
    }
    thing::settle(&mut rules, value(Key::Thing), &nouns)?;
    match (value(Key::Octal), &rules.octal) {
        (Some(code), Some(digits)) => rules.moves = octal::moves(digits, code),
        _ if rules.moves.is_empty() => {
            return Err(Error::bad_input(msg!("rules-no-moves")).hint(msg!("hint-no-moves")));
        }
        _ => {}
    }
    let names = Namespace::new(&rules, Reach::Position);
    let test = |line: &Span| names.test(&Parser::read(line, Parser::expression)?);
    let (end, limit) = (value(Key::End).map(test).transpose()?, value(Key::Limit).map(test).transpose()?);
    if let Some(line) = value(Key::Winner) {
        rules.winner = winner(&Parser::read(line, Parser::expression)?, &names)?;
    }
    if let Some((_, line)) =
        end.iter().zip(value(Key::End)).find(|(end, _)| !end.reads(&|var| !matches!(var, Var::Unknown(_))))
    {
        return Err(line.error(msg!("rules-end-without-position")).hint(msg!("hint-current-size")));
    }
    for (key, exprs) in [
        (Key::End, end.iter().collect()),
        (Key::Limit, limit.iter().collect()),
        (Key::Winner, rules.winner.expressions()),
    ] {
        value(key).map(|line| misreadings::check_heap_word(&rules, &exprs, false, line)).transpose()?;
    }
    (rules.end, rules.limit) = (end, limit);
    rules.warnings.extend(start_unknowns::warning(&rules));
    if rules.splits() {
        independence::check(&rules, &entries)?;
    }
    rules.questions = values(Key::Ask).map(|line| question::check(line, &rules)).collect::<Result<_>>()?;
    // With no question, a stated name can only be the winner's.
    let stated_name = value(Key::Answer).filter(|line| line.text().starts_with(char::is_alphabetic));
    if rules.questions.is_empty() {
        rules.questions.extend(stated_name.map(question::who_wins));
    }
    rules.stated = classroom::stated_answers(&values(Key::Answer).collect::<Vec<_>>(), &rules)?;
    rules.requirements =
        values(Key::Require).map(|line| classroom::requirement(line, &rules)).collect::<Result<_>>()?;
    rules.warnings.extend(doubts::notes(&rules));
    Ok(rules)
}

fn word<T: Copy>(value: Option<&Span>, choices: &[(Word, T)]) -> Result<Option<T>> {
    value.map(|value| Parser::read(value, |parser| parser.one_of(choices))).transpose()
}

/// `7, S`, with or without brackets.
fn heap_list(value: &Span) -> Result<Vec<Syntax>> {
    Ok(unbracketed(Parser::read(value, |parser| parser.list(Parser::expression))?))
}

fn unbracketed(items: Vec<Syntax>) -> Vec<Syntax> {
    match items.as_slice() {
        [only] => match &*only.node {
            Node::List(inner) => inner.clone(),
            _ => items,
        },
        _ => items,
    }
}

fn start(value: &Span, nouns: &mut Vec<Span>) -> Result<Vec<Syntax>> {
    let counted = |parser: &mut Parser| {
        let size = parser.expression()?;
        nouns.extend(parser.noun());
        Ok(size)
    };
    Ok(unbracketed(Parser::read(value, |parser| parser.list(counted))?))
}

fn sizes(heaps: &[Syntax], rules: &Rules, reach: Reach) -> Result<Vec<Expr>> {
    if let Some(extra) = heaps.get(MOST_HEAPS) {
        return Err(extra.span.limit(msg!("limit-heaps", n = MOST_HEAPS)));
    }
    let names = Namespace::new(rules, reach);
    let heap = |syntax: &Syntax| {
        if let Some((low, high)) = syntax.dashed_pair().filter(|(low, high)| low < high) {
            return Err(syntax.span.error(msg!("rules-dash-range")).hint(msg!(
                "hint-unknown-start",
                low = low,
                high = high
            )));
        }
        let expr = names.number(syntax)?;
        if !rules.allows_negative && expr.as_const().is_some_and(|size| size < 0) {
            return Err(syntax
                .span
                .error(msg!("rules-negative-start", size = syntax.span.text()))
                .hint(msg!("hint-negative")));
        }
        Ok(expr)
    };
    heaps.iter().map(heap).collect()
}

/// Positions typed as `14; 12` or `(7, 14); (8, 14)`.
pub(crate) fn read_positions(origin: &str, text: &str, rules: &Rules) -> Result<Vec<(Span, Vec<BigInt>)>> {
    Source::check_size(text.len())?;
    let line = Span::whole_line(origin, None, text);
    let names = Namespace::new(rules, Reach::Constants);
    let (mut positions, mut start, mut depth) = (Vec::new(), 0, 0);
    for (at, character) in text.char_indices().chain([(text.len(), ';')]) {
        depth += i32::from(character == '(') - i32::from(character == ')');
        if character == ';' && (depth <= 0 || at == text.len()) {
            let typed = line.part(start..at).trimmed();
            start = at + 1;
            if !typed.text().is_empty() {
                let size = |heap: &Syntax| names.number(heap)?.unbounded_value(&Scope::default());
                positions.push((typed.clone(), heap_list(&typed)?.iter().map(size).collect::<Result<_>>()?));
            }
        }
    }
    Ok(positions)
}

fn counters(line: &Span, rules: &mut Rules) -> Result<()> {
    for (name, initial) in assignments(line)? {
        let names = Namespace::new(rules, Reach::Unknowns);
        let counter = Counter { name: names.fresh_counter(&name)?, initial: names.number(&initial)? };
        rules.memory.push(counter);
    }
    Ok(())
}

/// `p = 0, q = 1`.
fn assignments(line: &Span) -> Result<Vec<(Span, Syntax)>> {
    Parser::read(line, |parser| {
        parser.list(|parser| {
            let name = parser.name()?;
            parser.expect(Symbol::Assign, "=")?;
            Ok((name, parser.expression()?))
        })
    })
}

pub(crate) fn players_in_questions(line: Option<&Span>) -> Vec<(String, Player)> {
    question::names_of(line.and_then(|line| players(line).ok()).as_ref())
}

fn players(value: &Span) -> Result<[String; 2]> {
    let text = value.text();
    let names: Vec<_> = if text.contains([',', ';']) {
        text.split([',', ';']).map(str::trim).collect()
    } else {
        text.split_whitespace().filter(|word| Word::read(word) != Some(Word::And)).collect()
    };
    let fits = |name: &str| (1..=LONGEST_NAME).contains(&name.chars().count());
    match names[..] {
        [first, second] if first != second && fits(first) && fits(second) => {
            Ok([first, second].map(str::to_owned))
        }
        _ => Err(value.error(msg!("rules-players", n = LONGEST_NAME)).hint(msg!("hint-players"))),
    }
}

fn winner(syntax: &Syntax, names: &Namespace) -> Result<WinnerRule> {
    Ok(WinnerRule::Always(match &*syntax.node {
        Node::Name(Some(Word::Last)) => Winner::Last,
        Node::Name(Some(Word::Other | Word::Turn)) => Winner::Other,
        Node::Name(Some(Word::First)) => Winner::Player(Player::First),
        Node::Name(Some(Word::Second)) => Winner::Player(Player::Second),
        Node::Name(Some(Word::Draw)) => Winner::Draw,
        Node::Choice { condition, then, otherwise } => {
            let cases = Box::new([winner(then, names)?, winner(otherwise, names)?]);
            return Ok(WinnerRule::Choice(names.condition(condition)?, cases));
        }
        _ => {
            return Err(syntax
                .span
                .error(msg!("rules-winner", text = syntax.span.text()))
                .hint(msg!("hint-winner")));
        }
    }))
}
