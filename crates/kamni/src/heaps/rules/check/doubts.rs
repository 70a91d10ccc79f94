//! Notes on rules that have one reading, but an unlikely one.

use super::misreadings::reads_number_as_size;
use crate::base::message::Message;
use crate::heaps::rules::expr::{Expr, Op, Precedence, Unary, Var};
use crate::heaps::rules::formula::Names;
use crate::heaps::rules::interval::Interval;
use crate::heaps::rules::model::{Loop, Rules, Values};
use crate::heaps::rules::question::Condition;

/// More would bury the answer.
const MOST_NOTES: usize = 5;
/// A larger condition is judged only by its parts, which keeps reading quick.
const LARGEST_SPLIT: usize = 40;

struct Reviewer<'a> {
    rules: &'a Rules,
    loops: &'a [Loop],
    /// Bounds on each unknown, then on each `for` name.
    ranges: Vec<Interval>,
    notes: Vec<Message>,
}

pub(super) fn notes(rules: &Rules) -> Vec<Message> {
    let mut reviewer = Reviewer { rules, loops: &[], ranges: Vec::new(), notes: Vec::new() };
    for unknown in &rules.unknowns {
        reviewer.declare(&unknown.values);
        unknown.condition.iter().for_each(|condition| reviewer.condition(condition));
    }
    rules.start_expressions().for_each(|value| reviewer.number(value));
    for item in &rules.moves {
        reviewer.loops = &item.loops;
        item.loops.iter().for_each(|each| reviewer.declare(&each.values));
        for expr in item.expressions() {
            match &item.guard {
                Some(guard) if std::ptr::eq(guard, expr) => reviewer.condition(expr),
                _ => reviewer.number(expr),
            }
            // With one heap, even `heap == 1` is doubtful.
            let count = Some(rules.heap_count()).filter(|&count| count > 1).unwrap_or(0);
            if reads_number_as_size(expr, count) {
                reviewer.note(msg!("note-heap-number", text = item.span.text()));
            }
        }
        reviewer.ranges.truncate(rules.unknowns.len());
    }
    let conditions = rules.end.iter().chain(&rules.limit).chain(rules.winner.expressions());
    conditions.for_each(|condition| reviewer.condition(condition));
    for leaf in rules.questions.iter().flat_map(|question| question.condition.leaves()) {
        match leaf {
            Condition::Plain(condition) => reviewer.condition(condition),
            Condition::Term(_, _, turn) => reviewer.number(turn),
            _ => {}
        }
    }
    if reviewer.notes.is_empty() {
        reviewer.end_out_of_reach();
    }
    reviewer.notes
}

impl Reviewer<'_> {
    fn note(&mut self, note: Message) {
        if self.notes.len() < MOST_NOTES && !self.notes.contains(&note) {
            self.notes.push(note);
        }
    }

    fn text(&self, expr: &Expr) -> String {
        Names { rules: self.rules, loops: self.loops }.formula(expr)
    }

    fn read(&self, var: Var) -> Interval {
        let range = |index: usize| self.ranges.get(index).copied().unwrap_or(Interval::ALL);
        match var {
            Var::Unknown(index) => range(index),
            Var::Loop(index) => range(self.rules.unknowns.len() + index),
            Var::Prev | Var::OwnNumber => Interval::NATURAL,
            Var::Turn => Interval::EITHER,
            _ if self.rules.allows_negative || matches!(var, Var::Memory(_)) => Interval::ALL,
            _ => Interval::NATURAL,
        }
    }

    fn declare(&mut self, values: &Values) {
        let bounds = |expr: &Expr| expr.bounds(&|var| self.read(var));
        let mut range = match values {
            Values::Range(low, high) => Interval { low: bounds(low).low, high: bounds(high).high },
            Values::From(low) => Interval::at_least(bounds(low).low),
            Values::List(items) => items.iter().map(bounds).reduce(Interval::hull).unwrap_or(Interval::ALL),
        };
        if let Values::Range(low, high) = values
            && (range.is_empty() || is_reversed(low, high))
        {
            self.note(msg!("note-empty-range", text = format!("{}..{}", self.text(low), self.text(high))));
            range = Interval::ALL;
        }
        self.ranges.push(range);
    }

    fn condition(&mut self, expr: &Expr) {
        let before = self.notes.len();
        match (expr, expr.as_binary()) {
            (_, Some((Op::And | Op::Or, left, right))) => {
                [left, right].iter().for_each(|part| self.condition(part))
            }
            // `not x` says "is zero", and `not (a and b)` that one of the two is.
            (Expr::Unary(Unary::Not, inner, _), _) if !is_truth(inner) => {
                inner.children().iter().for_each(|child| self.number(child));
            }
            (Expr::Unary(Unary::Not, inner, _), _) => self.condition(inner),
            (Expr::Choice(parts), _) => parts.iter().for_each(|part| self.condition(part)),
            _ if is_truth(expr) || may_serve_as_truth(expr) => {
                expr.children().iter().for_each(|child| self.number(child));
            }
            _ => self.note(msg!("note-number-as-condition", text = self.text(expr))),
        }
        if self.notes.len() > before || !expr.reads(&|_| true) {
            return;
        }
        // `x >= 0` is harmless, but `x != 20 or x != 21` was meant to rule something out.
        match self.constant_truth(expr) {
            Some(false) => self.note(msg!("note-never-holds", text = self.text(expr))),
            Some(true) if matches!(expr.as_binary(), Some((Op::Or | Op::Ne, ..))) => {
                self.note(msg!("note-always-holds", text = self.text(expr)));
            }
            _ => {}
        }
    }

    fn number(&mut self, expr: &Expr) {
        match (expr, expr.as_binary()) {
            (Expr::Choice(parts), _) => {
                self.condition(&parts[0]);
                parts[1..].iter().for_each(|part| self.number(part));
            }
            _ if is_truth(expr) => self.condition(expr),
            (_, Some((op @ (Op::And | Op::Or), left, _)))
                if if is_truth(left) { op == Op::Or } else { !may_serve_as_truth(left) } =>
            {
                self.note(msg!("note-joined-values", text = self.text(expr)));
            }
            _ => expr.children().iter().for_each(|child| self.number(child)),
        }
    }

    /// The truth of a condition that has one at every position. Each variable is tried between the numbers named.
    fn constant_truth(&self, expr: &Expr) -> Option<bool> {
        let whole = || expr.bounds(&|var| self.read(var)).truth();
        if expr.size() > LARGEST_SPLIT {
            return whole();
        }
        let (mut cuts, mut vars) = (Vec::new(), Vec::new());
        expr.walk(&mut |part| match *part {
            Expr::Const(number) => cuts.extend([i128::from(number), i128::from(number) + 1]),
            Expr::Var(var) if !vars.contains(&var) => vars.push(var),
            _ => {}
        });
        cuts.extend([Interval::ALL.low, Interval::ALL.high + 1]);
        cuts.sort_unstable();
        let by_stretches = |split: Var| {
            let stretches = cuts.windows(2).map(|cut| Interval { low: cut[0], high: cut[1] - 1 });
            let mut truths =
                stretches.map(|all| all.meet(self.read(split))).filter(|all| !all.is_empty()).map(
                    |stretch| expr.bounds(&|var| if var == split { stretch } else { self.read(var) }).truth(),
                );
            let first = truths.next()??;
            truths.all(|truth| truth == Some(first)).then_some(first)
        };
        // `x > x + 1` and `2*x == 7`.
        let by_difference = |var: Var| {
            let (op, left, right) =
                expr.as_binary().filter(|(op, ..)| op.precedence() == Precedence::Comparison)?;
            let (([m], c), ([n], d)) = (left.linear_in([var])?, right.linear_in([var])?);
            match (m.checked_sub(n)?, d.checked_sub(c)?) {
                (0, _) => expr.bounds(&|_| Interval::point(0)).truth(),
                (slope, gap) => {
                    (matches!(op, Op::Eq | Op::Ne) && gap.checked_rem(slope)? != 0).then_some(op == Op::Ne)
                }
            }
        };
        whole().or_else(|| vars.into_iter().find_map(|var| by_stretches(var).or_else(|| by_difference(var))))
    }

    /// `end: x >= 100` where 15 stones only get fewer.
    fn end_out_of_reach(&mut self) {
        let Some(end) = self.rules.end.as_ref().filter(|_| !self.rules.start.is_empty()) else { return };
        let starts: Vec<_> = self.rules.start.iter().map(|heap| heap.bounds(&|var| self.read(var))).collect();
        let game = self.rules.bind(&[]);
        if game.drift(&starts).is_some_and(|drift| game.has_ended_nowhere(&drift.region)) {
            self.note(msg!("note-end-out-of-reach", text = self.text(end)));
        }
    }
}

fn is_truth(expr: &Expr) -> bool {
    match (expr, expr.as_binary()) {
        (_, Some((Op::And | Op::Or, left, right))) => is_truth(left) && is_truth(right),
        (_, Some((op, ..))) => op.precedence() == Precedence::Comparison,
        _ => matches!(
            expr,
            Expr::Unary(Unary::Not | Unary::Prime | Unary::PowerOfTwo, ..) | Expr::Const(0 | 1)
        ),
    }
}

/// Programmers write `if x % 2`, `if flag` and `prev or 3` on purpose.
fn may_serve_as_truth(expr: &Expr) -> bool {
    match expr.as_binary() {
        Some((Op::And, left, _)) => is_truth(left),
        Some((op, ..)) => matches!(op, Op::Mod | Op::Xor),
        None => matches!(expr, Expr::Var(Var::Prev | Var::Memory(_) | Var::Loop(_))),
    }
}

/// `x-1..x-3`.
fn is_reversed(low: &Expr, high: &Expr) -> bool {
    low.linear_in([Var::Own])
        .zip(high.linear_in([Var::Own]))
        .is_some_and(|(low, high)| low.0 == high.0 && low.1 > high.1)
}
