//! The rules' expressions over many positions at once.

use crate::heaps::rules::expr::{Expr, Var};
use crate::heaps::rules::interval::Interval;
use crate::heaps::rules::model::{Effect, MoveItem, Values};

/// Bounds on the variables of a move, or of a position.
#[derive(Clone)]
pub(super) struct View<'a> {
    pub heaps: &'a [Interval],
    pub own: usize,
    pub loops: Vec<Interval>,
    /// What is known of the sum besides the heaps' own bounds.
    pub sum: Interval,
    pub prev: Interval,
    pub turn: Interval,
    /// Empty where they may be anything.
    pub memory: &'a [Interval],
    pub unknowns: &'a [Interval],
}

impl<'a> View<'a> {
    pub fn of(heaps: &'a [Interval]) -> Self {
        Self {
            heaps,
            own: 0,
            loops: Vec::new(),
            sum: Interval::ALL,
            prev: Interval::NATURAL,
            turn: Interval::EITHER,
            memory: &[],
            unknowns: &[],
        }
    }

    pub fn read(&self, var: Var) -> Interval {
        let fold = |combine: fn(Interval, Interval) -> Interval| {
            self.heaps.iter().copied().reduce(combine).unwrap_or(Interval::ALL)
        };
        match var {
            Var::Heap(index) => self.heaps[index],
            Var::Own => self.heaps[self.own],
            Var::OwnNumber => Interval::point(self.own as i64 + 1),
            Var::Sum => fold(|sum, heap| sum + heap).meet(self.sum),
            Var::Product => fold(|product, heap| product * heap),
            Var::Min => fold(Interval::least),
            Var::Max => fold(Interval::greatest),
            Var::Prev => self.prev,
            Var::Turn => self.turn,
            Var::Loop(index) => self.loops[index],
            Var::Memory(index) => self.memory.get(index).copied().unwrap_or(Interval::ALL),
            Var::Unknown(index) => self.unknowns.get(index).copied().unwrap_or(Interval::ALL),
        }
    }

    pub fn bounds(&self, expr: &Expr) -> Interval {
        expr.bounds(&|var| self.read(var))
    }

    /// `None` if it may be a fault somewhere.
    pub fn faultless(&self, expr: &Expr) -> Option<Interval> {
        expr.faultless_bounds(&|var| self.read(var))
    }

    pub fn truth(&self, condition: Option<&Expr>) -> Option<bool> {
        self.bounds(condition?).truth()
    }

    /// With every value that the item's `for` names can take.
    pub fn over_loops(mut self, item: &MoveItem) -> Option<Self> {
        for each in &item.loops {
            let bounds = match &each.values {
                Values::Range(low, high) => {
                    Interval { low: self.bounds(low).low, high: self.bounds(high).high }
                }
                values => {
                    values.expressions().into_iter().map(|value| self.bounds(value)).reduce(Interval::hull)?
                }
            };
            self.loops.push(Some(bounds).filter(|bounds| !bounds.is_empty())?);
        }
        Some(self)
    }

    /// With the first value of each `for` name, if each surely has one.
    pub fn at_first_values(mut self, item: &MoveItem) -> Option<Self> {
        for each in &item.loops {
            let first = self.bounds(each.values.expressions().first()?);
            if matches!(&each.values, Values::Range(_, high) if first.high > self.bounds(high).low) {
                return None;
            }
            self.loops.push(first);
        }
        Some(self)
    }

    /// Bounds on each heap that the item sets: its number, its change and its new size.
    pub fn effects(&self, item: &MoveItem) -> Vec<(usize, Interval, Interval)> {
        let effect = |heap: usize, own: Var, expr: &Expr| {
            if item.is_take {
                let change = -self.bounds(expr);
                return (heap, change, self.heaps[heap] + change);
            }
            let change = expr.change_from(own, &|var| self.read(var));
            (heap, change, self.bounds(expr).meet(self.heaps[heap] + change))
        };
        match &item.effect {
            Effect::AnyHeap(size) => vec![effect(self.own, Var::Own, size)],
            Effect::EveryHeap(sizes) => {
                (0..).zip(sizes).map(|(heap, size)| effect(heap, Var::Heap(heap), size)).collect()
            }
            Effect::Split(parts) => parts.iter().map(|part| effect(self.own, Var::Own, part)).collect(),
            Effect::Pass => Vec::new(),
        }
    }
}
