//! The conditions of a move that must be tried on each `k`. Most depend on one number, and are remembered by it.

use std::cell::Cell;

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
    /// What the heap adds to the key.
    base: i64,
    heap: i64,
}

impl Filter {
    pub fn new(condition: &Expr) -> Self {
        let key = match period(condition) {
            _ if !condition.reads(&|var| var == Var::Own) => Key::K,
            _ if reads_only_the_difference(condition) => Key::HeapLessK,
            Some(period) => Key::Remainders(period),
            None => Key::Both,
        };
        Self { condition: condition.clone(), key, known: Vec::new(), base: 0, heap: 0 }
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
        self.known.capacity()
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
