//! The conditions of a move that must be tried on each `k`. Most depend on one number, and are remembered by it.

use std::cell::Cell;
use std::ops::Range;

use num_integer::Integer;

use super::form::{K, value};
use crate::heaps::rules::{Expr, Op, Var};

const LONGEST_PERIOD: i64 = 256;

/// All that a condition depends on.
#[derive(Clone, Copy, Debug)]
enum Key {
    K,
    HeapLessK,
    /// The remainders of the heap and of `k`.
    Remainders(i64),
    Both,
}

#[derive(Clone, Debug)]
pub(super) struct Filter {
    condition: Expr,
    key: Key,
    known: Vec<Cell<Option<bool>>>,
    /// For [`Key::K`]: the values that have been tried in order, and those of them that are allowed.
    listed: Range<i64>,
    allowed: Vec<u32>,
    /// What the heap adds to the key.
    base: i64,
    heap: i64,
}

impl Filter {
    /// The condition has no fault at `least_k` or above, as far as any heap's range goes.
    pub fn new(condition: &Expr, least_k: i64) -> Self {
        let key = match period(condition) {
            _ if !condition.reads(&|var| var == Var::Own) => Key::K,
            _ if reads_only_the_difference(condition) => Key::HeapLessK,
            Some(period) => Key::Remainders(period),
            None => Key::Both,
        };
        let listed = least_k.max(0)..least_k.max(0);
        Self {
            condition: condition.clone(),
            key,
            known: Vec::new(),
            listed,
            allowed: Vec::new(),
            base: 0,
            heap: 0,
        }
    }

    pub fn turn_to(&mut self, heap: i64) {
        let (keys, base) = match self.key {
            Key::K | Key::HeapLessK => (heap + 1, heap),
            Key::Remainders(period) => (period * period, heap % period * period),
            Key::Both => (0, 0),
        };
        self.known.resize(self.known.len().max(keys as usize), Cell::new(None));
        (self.base, self.heap) = (base, heap);
    }

    /// Lists the allowed values, as far as the heap's range and its size go.
    pub fn list(&mut self, end: i64) {
        while matches!(self.key, Key::K) && self.listed.end < end.min(self.heap + 1) {
            let k = self.listed.end;
            self.allowed.extend(self.allows(k).then_some(k as u32));
            self.listed.end += 1;
        }
    }

    /// Whether [`Self::each_allowed`] passes over the other values at no cost.
    pub fn can_skip(&self) -> bool {
        matches!(self.key, Key::K | Key::Remainders(_))
    }

    /// Visits, in any order, every allowed value of `ks`, and perhaps others.
    #[inline]
    pub fn each_allowed(&self, ks: Range<i64>, mut visit: impl FnMut(i64)) {
        match self.key {
            Key::K if self.listed.start <= ks.start && ks.end <= self.listed.end => {
                let below = |end: i64| self.allowed.partition_point(|&k| i64::from(k) < end);
                self.allowed[below(ks.start)..below(ks.end)].iter().for_each(|&k| visit(k.into()));
            }
            Key::Remainders(period) => {
                for first in ks.clone().take(period as usize).filter(|&k| self.allows(k)) {
                    (first..ks.end).step_by(period as usize).for_each(&mut visit);
                }
            }
            _ => ks.for_each(visit),
        }
    }

    #[inline]
    pub fn allows(&self, k: i64) -> bool {
        let key = match self.key {
            Key::K | Key::Both => k,
            Key::HeapLessK => self.base - k,
            Key::Remainders(period) => self.base + k.rem_euclid(period),
        };
        let known = usize::try_from(key).ok().and_then(|key| self.known.get(key));
        known.and_then(Cell::get).unwrap_or_else(|| {
            let holds = value(&self.condition, self.heap, k) != 0;
            known.inspect(|known| known.set(Some(holds)));
            holds
        })
    }

    pub fn is_remembered(&self) -> bool {
        !matches!(self.key, Key::Both)
    }

    pub fn bytes(&self) -> usize {
        self.known.capacity() + 4 * self.allowed.capacity()
    }
}

fn reads_only_the_difference(expr: &Expr) -> bool {
    match expr.linear_in([Var::Own, K]) {
        Some(([per_stone, slope], _)) => per_stone.checked_add(slope) == Some(0),
        None => expr.children().iter().all(reads_only_the_difference),
    }
}

/// A period in both the heap and `k`.
fn period(expr: &Expr) -> Option<i64> {
    match (expr, expr.as_binary()) {
        (Expr::Var(_), _) => None,
        (_, Some((Op::Mod, sum, &Expr::Const(modulus @ 1..=LONGEST_PERIOD))))
            if sum.linear_in([Var::Own, K]).is_some() =>
        {
            Some(modulus)
        }
        _ => expr
            .children()
            .iter()
            .try_fold(1, |all, part| Some(period(part)?.lcm(&all)).filter(|&all| all <= LONGEST_PERIOD)),
    }
}
