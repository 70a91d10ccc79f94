//! Unknowns: declared by `range`, or fixed from outside.

use num_bigint::BigInt;

use super::assignments;
use super::names::{Namespace, Reach};
use crate::base::error::Result;
use crate::heaps::rules::eval::Scope;
use crate::heaps::rules::expr::{Expr, Var};
use crate::heaps::rules::model::{Rules, Unknown, Values};
use crate::heaps::rules::span::Span;
use crate::heaps::rules::syntax::words::{Word, canonical, is_capital};
use crate::heaps::rules::syntax::{Node, Parser, Syntax, ValuesSyntax};

struct RangeSyntax {
    name: String,
    name_span: Span,
    values: ValuesSyntax,
    condition: Option<Syntax>,
    span: Span,
}

fn unknown_name(span: &Span) -> Result<String> {
    let name = canonical(span.text());
    if is_capital(&name) {
        return Ok(name);
    }
    let capital: String = name.chars().take(1).flat_map(char::to_uppercase).collect();
    Err(span.error(msg!("rules-unknown-name")).hint(msg!("hint-write", text = capital)))
}

pub(super) fn fixed(lines: &[Span]) -> Result<Vec<(String, BigInt)>> {
    let mut rules = Rules::default();
    for line in lines {
        for (name_span, value) in assignments(line)? {
            let name = unknown_name(&name_span)?;
            if rules.fixed.iter().any(|(earlier, _)| *earlier == name) {
                return Err(name_span.error(msg!("rules-declared-twice", name = name)));
            }
            let value =
                Namespace::new(&rules, Reach::Constants).number(&value)?.unbounded_value(&Scope::default())?;
            rules.fixed.push((name, value));
        }
    }
    Ok(rules.fixed)
}

/// Declares each unknown after those that its range reads, since line order is free.
pub(super) fn declare<'a>(rules: &mut Rules, lines: impl Iterator<Item = &'a Span>) -> Result<()> {
    let mut waiting: Vec<RangeSyntax> = Vec::new();
    for line in lines {
        for range in Parser::read(line, |parser| parser.list(|parser| range(parser, line)))? {
            if waiting.iter().any(|earlier| earlier.name == range.name) {
                return Err(range.name_span.error(msg!("rules-declared-twice", name = range.name)));
            }
            waiting.push(range);
        }
    }
    let is_fixed = |range: &RangeSyntax| rules.fixed.iter().any(|(name, _)| *name == range.name);
    let (fixed, mut waiting): (Vec<_>, Vec<_>) = waiting.into_iter().partition(is_fixed);
    fixed.iter().for_each(|range| warn_if_outside(rules, range));
    while let Some(first) = waiting.first() {
        let is_ready = |range: &RangeSyntax| !waiting.iter().any(|other| range.waits_for(&other.name));
        let ready =
            waiting.iter().position(is_ready).ok_or_else(|| first.span.error(msg!("rules-range-circle")))?;
        add(rules, waiting.remove(ready))?;
    }
    Ok(())
}

pub(crate) fn declared_names(line: &Span) -> Result<Vec<String>> {
    Parser::read(line, |parser| parser.list(|parser| Ok(range(parser, line)?.name)))
}

fn range(parser: &mut Parser, line: &Span) -> Result<RangeSyntax> {
    let (name_span, values) = parser.unknown_and_values()?;
    let name = unknown_name(&name_span)?;
    let condition = if parser.eat_word(Word::If) { Some(parser.condition()?) } else { None };
    Ok(RangeSyntax { name, name_span, values, condition, span: line.clone() })
}

impl RangeSyntax {
    fn waits_for(&self, name: &str) -> bool {
        let mut found = false;
        // A range's condition reads its own unknown.
        for part in self.values.parts().into_iter().chain(self.condition.iter().filter(|_| name != self.name))
        {
            part.walk(&mut |syntax| {
                found |= matches!(*syntax.node, Node::Name(_))
                    && canonical(syntax.span.unbracketed().text()) == name
            });
        }
        found
    }
}

fn add(rules: &mut Rules, range: RangeSyntax) -> Result<()> {
    let values = Namespace::new(rules, Reach::Unknowns).values(&range.values)?;
    let is_open = |values: &Values| matches!(values, Values::From(_));
    if is_open(&values) && rules.unknowns.iter().any(|unknown| is_open(&unknown.values)) {
        return Err(range.span.error(msg!("rules-two-open-ranges")));
    }
    let index = rules.unknowns.len();
    rules.unknowns.push(Unknown { name: range.name, values, condition: None, span: range.span });
    let names = Namespace::new(rules, Reach::Unknowns);
    rules.unknowns[index].condition =
        range.condition.map(|condition| names.condition(&condition)).transpose()?;
    Ok(())
}

/// A value outside its range is still answered: it may be a slip, or a teacher's experiment.
fn warn_if_outside(rules: &mut Rules, range: &RangeSyntax) {
    let names = Namespace::new(rules, Reach::Unknowns);
    let inside = || {
        let value = Syntax::new(Node::Name(None), range.name_span.clone())?;
        let member = Syntax::new(Node::Member(value, range.values.clone()), range.span.clone())?;
        [&member]
            .into_iter()
            .chain(&range.condition)
            .map(|test| names.condition(test))
            .collect::<Result<Vec<_>>>()
    };
    let fails =
        |test: &Expr| !test.reads(&|_: Var| true) && matches!(test.holds(&Scope::default()), Ok(Some(false)));
    if inside().is_ok_and(|tests| tests.iter().any(fails)) {
        rules.warnings.push(msg!("note-outside-range", name = &range.name, range = range.span.text()));
    }
}
