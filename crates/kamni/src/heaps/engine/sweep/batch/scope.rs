//! The value of an expression at each position of a batch.

use super::counters::CounterLanes;
use super::lanes::{FAULT, Lanes};
use crate::heaps::rules::expr::{Expr, Op, Var};
use crate::heaps::rules::model::MoveItem;

/// Positions that differ only in their heaps and counters.
#[derive(Clone, Copy)]
pub(crate) struct Batch<'a> {
    pub heaps: &'a [Lanes],
    /// In the order of `Layout::counters`.
    pub counters: &'a [Lanes],
    pub count: usize,
    pub turn: usize,
    pub(super) own: usize,
    pub(super) loops: &'a [Lanes],
}

impl<'a> Batch<'a> {
    pub fn new(heaps: &'a [Lanes], counters: &'a [Lanes], count: usize, turn: usize) -> Self {
        Self { heaps, counters, count, turn, own: 0, loops: &[] }
    }

    #[inline]
    pub(super) fn all(&self, value: i64) -> Lanes {
        Lanes::all(value, self.count)
    }

    #[inline]
    pub(super) fn value(&self, expr: &Expr) -> Lanes {
        match expr {
            Expr::Const(value) => self.all(*value),
            Expr::Var(Var::Own) => self.heaps[self.own].clone(),
            _ => self.compound(expr),
        }
    }

    #[inline]
    pub(super) fn narrowed(&self, is_allowed: Lanes, condition: Option<&Expr>) -> Lanes {
        match condition {
            Some(condition) => is_allowed.both(|| self.value(condition), self.count),
            None => is_allowed,
        }
    }

    /// The counters once the item has set them. `prev` is left as it was.
    pub(super) fn counters_after(&self, item: &MoveItem) -> CounterLanes {
        let mut counters: CounterLanes = self.counters.iter().cloned().collect();
        item.sets.iter().for_each(|(counter, value)| counters[*counter] = self.value(value));
        counters
    }

    fn compound(&self, expr: &Expr) -> Lanes {
        match expr {
            Expr::Const(value) => self.all(*value),
            Expr::Huge(_) => self.all(FAULT),
            Expr::Player(player) => self.all(*player as i64),
            Expr::Var(var) => self.read(*var),
            Expr::Unary(op, inner, _) => self.value(inner).unary(*op, self.count),
            Expr::Binary(op, operands, _) => {
                let (left, right) = (self.value(&operands[0]), || self.value(&operands[1]));
                match op {
                    Op::And => left.choose(right, || self.all(0), self.count),
                    Op::Or => left.choose(|| left.clone(), right, self.count),
                    _ => left.binary(*op, right(), self.count),
                }
            }
            Expr::Choice(parts) => {
                self.value(&parts[0]).choose(|| self.value(&parts[1]), || self.value(&parts[2]), self.count)
            }
        }
    }

    fn read(&self, var: Var) -> Lanes {
        let fold = |op| {
            let join = |all: Lanes, heap: &Lanes| all.binary(op, heap, self.count);
            self.heaps[1..].iter().fold(self.heaps[0].clone(), join)
        };
        match var {
            Var::Heap(index) => self.heaps[index].clone(),
            Var::Own => self.heaps[self.own].clone(),
            Var::OwnNumber => self.all(self.own as i64 + 1),
            Var::Sum => fold(Op::Add),
            Var::Product => fold(Op::Mul),
            Var::Min => fold(Op::Min),
            Var::Max => fold(Op::Max),
            Var::Turn => self.all(self.turn as i64),
            Var::Loop(index) => self.loops[index].clone(),
            Var::Memory(index) => self.counters[index].clone(),
            Var::Prev => self.counters[self.counters.len() - 1].clone(),
            Var::Unknown(_) => unreachable!("a game's unknowns are bound"),
        }
    }
}
