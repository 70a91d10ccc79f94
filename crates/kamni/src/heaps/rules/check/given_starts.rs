//! The starts of `winner from (6, 33), (8, 32)`, which stand in for the `heaps` line.

use super::names::Reach;
use super::sizes;
use crate::base::error::Result;
use crate::heaps::rules::expr::Expr;
use crate::heaps::rules::model::{Rules, Unknown, Values};
use crate::heaps::rules::span::Span;
use crate::heaps::rules::syntax::words::{canonical, is_capital};
use crate::heaps::rules::syntax::{Node, Parser, Syntax, split_label};

/// The starts as typed, if the question asks who wins.
pub(super) fn read(question: &Span) -> Result<Option<Vec<Syntax>>> {
    let mut asks_who_wins = false;
    let starts = Parser::read(question, |parser| {
        asks_who_wins = parser.eat_who_wins();
        parser.given_starts()
    });
    asks_who_wins.then_some(starts).transpose()
}

fn heaps(start: &Syntax) -> &[Syntax] {
    match &*start.node {
        Node::List(heaps) => heaps,
        _ => std::slice::from_ref(start),
    }
}

pub(super) fn check(starts: Vec<Syntax>, rules: &Rules) -> Result<Vec<Vec<Expr>>> {
    let check = |start: &Syntax| {
        let (given, n) = (heaps(start).len(), rules.heap_count());
        if given != n && !rules.splits() {
            let cause = msg!("after-heap-count", given = given, n = n);
            return Err(start.span.error(cause).hint(msg!("hint-given-starts")));
        }
        sizes(heaps(start), rules, Reach::Constants)
    };
    starts.iter().map(check).collect()
}

/// Where every question brings its own starts, they supply what the game leaves unsaid: the `heaps` line, or the
/// range of a letter in it.
pub(super) fn complete<'a>(
    rules: &mut Rules,
    typed_heaps: &[Syntax],
    questions: impl Iterator<Item = &'a Span>,
) -> Result<()> {
    let mut starts = Vec::new();
    for question in questions {
        // A faulty question is reported in its turn, after the rules.
        let Ok(Some(given)) = read(&split_label(question).1) else { return Ok(()) };
        if given.is_empty() {
            return Ok(());
        }
        for start in &given {
            starts.push(sizes(heaps(start), rules, Reach::Constants)?);
        }
    }
    let Some(first) = starts.first() else { return Ok(()) };
    if typed_heaps.is_empty() {
        rules.start.clone_from(first);
    }
    for (at, heap) in typed_heaps.iter().enumerate() {
        let name = canonical(heap.span.text());
        let is_known = rules.unknowns.iter().any(|unknown| unknown.name == name)
            || rules.fixed.iter().any(|(fixed, _)| *fixed == name);
        let mut values: Vec<_> = starts.iter().filter_map(|start| start.get(at)?.as_const()).collect();
        values.sort_unstable();
        values.dedup();
        if is_capital(&name) && !is_known && !values.is_empty() {
            let values = Values::List(values.into_iter().map(Expr::Const).collect());
            rules.unknowns.push(Unknown { name, values, condition: None, span: heap.span.clone() });
        }
    }
    Ok(())
}
