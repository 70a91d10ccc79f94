//! The moves from every position of a batch.

use smallvec::SmallVec;

use super::Halt;
use super::lanes::{FAULT, Lanes};
use super::planes::Variant;
use super::program::Program;
use super::scope::Batch;
use crate::base::budget::Meter;
use crate::heaps::rules::bind::HeapGame;
use crate::heaps::rules::expr::{Expr, Op, Unary};
use crate::heaps::rules::model::{Effect, MoveItem, Values};

/// One move, tried from each position.
pub(crate) struct Candidate<'a> {
    /// Not zero where the move is legal, given that it changes a heap and overdraws none.
    pub is_allowed: Lanes,
    pub next: Batch<'a>,
    /// The planes in which it is allowed, each with the plane that it leads to.
    pub leads: &'a [(usize, usize)],
}

/// The moves of one item that leave the one heap with any size from the first bound up to the second.
pub(crate) struct MoveRange {
    pub is_allowed: Lanes,
    pub bounds: [Lanes; 2],
}

struct Generator<'a, V> {
    game: &'a HeapGame,
    meter: &'a Meter,
    variant: &'a Variant,
    item: &'a MoveItem,
    next_turn: usize,
    values: &'a mut Vec<Lanes>,
    visit: &'a mut V,
}

impl Program {
    /// Visits the candidates, and returns the ranges in the order of their items.
    pub fn moves(
        &self,
        game: &HeapGame,
        batch: Batch,
        meter: &Meter,
        mut visit: impl FnMut(Candidate) -> Result<(), Halt>,
    ) -> Result<Vec<MoveRange>, Halt> {
        let goes_on = |end| batch.value(end).unary(Unary::Not, batch.count);
        let is_open = game.rules.end.as_ref().map_or(batch.all(1), goes_on);
        let (mut ranges, mut values) = (Vec::new(), Vec::new());
        if has_faults(&is_open, &[]) {
            return Err(Halt::Fault);
        }
        for variant in self.planes.variants.iter().filter(|variant| !variant.leads(batch.turn).is_empty()) {
            let item = &game.rules.moves[variant.item];
            if let Some(slope) = self.slopes[variant.item] {
                meter.spend(batch.count as u64)?;
                ranges.push(range(item, slope, batch, is_open.clone()));
                continue;
            }
            values.clear();
            values.extend(variant.values.iter().map(|&value| batch.all(value)));
            let next_turn = (batch.turn + 1) % self.planes.turns();
            let mut generator =
                Generator { game, meter, variant, item, next_turn, values: &mut values, visit: &mut visit };
            let choices = if matches!(item.effect, Effect::AnyHeap(_)) { batch.heaps.len() } else { 1 };
            for own in 0..choices {
                generator.each_value(Batch { own, ..batch }, is_open.clone())?;
            }
        }
        Ok(ranges)
    }
}

fn range(item: &MoveItem, slope: i64, batch: Batch, is_open: Lanes) -> MoveRange {
    let (Effect::AnyHeap(result), Values::Range(low, high)) = (&item.effect, &item.loops[0].values) else {
        unreachable!("only such an item has a slope")
    };
    let size = |value| {
        let result = Batch { loops: &[batch.value(value)], ..batch }.value(result);
        if item.is_take { batch.heaps[0].clone().binary(Op::Sub, result, batch.count) } else { result }
    };
    let bounds = if slope > 0 { [low, high] } else { [high, low] }.map(size);
    MoveRange { is_allowed: batch.narrowed(is_open, item.guard.as_ref()), bounds }
}

impl Batch<'_> {
    #[inline]
    fn narrowed(&self, is_allowed: Lanes, condition: Option<&Expr>) -> Lanes {
        match condition {
            Some(condition) => is_allowed.both(|| self.value(condition), self.count),
            None => is_allowed,
        }
    }

    fn without_negative(&self, is_allowed: Lanes, numbers: &Lanes) -> Lanes {
        is_allowed.both(|| numbers.clone().binary(Op::Ge, self.all(0), self.count), self.count)
    }
}

impl<V: FnMut(Candidate) -> Result<(), Halt>> Generator<'_, V> {
    /// Tries every value of the `for` names that have none yet. True if the one candidate tried overdraws
    /// in every lane.
    fn each_value(&mut self, batch: Batch, is_allowed: Lanes) -> Result<bool, Halt> {
        let Some(each) = self.item.loops.get(self.values.len()) else {
            return self.candidate(batch, is_allowed);
        };
        let (scope, count) = (Batch { loops: self.values, ..batch }, batch.count);
        let mut values: SmallVec<[Lanes; 2]> =
            each.values.expressions().into_iter().map(|value| scope.value(value)).collect();
        let is_faulty = |value: &Lanes| match value {
            Lanes::Each(values) => {
                (0..).zip(values).any(|(lane, &value)| value == FAULT && is_allowed.at(lane) != 0)
            }
            Lanes::Line { .. } => false,
        };
        if values.iter().any(is_faulty) {
            return Err(Halt::Fault);
        }
        if matches!(each.values, Values::List(_)) {
            for value in values {
                self.with_value(value, batch, is_allowed.clone())?;
            }
            return Ok(false);
        }
        let (high, mut value) = (values.remove(1), values.remove(0));
        let width = |lane| high.at(lane).saturating_sub(value.at(lane)).saturating_add(1).max(0) as u64;
        let rounds = match (&value, &high) {
            (Lanes::Line { .. }, Lanes::Line { .. }) if is_allowed.uniform() != Some(0) => {
                width(0).max(width(count - 1))
            }
            _ => (0..count).filter(|&lane| is_allowed.at(lane) != 0).map(width).max().unwrap_or(0),
        };
        let ends_early = self.game.overdraws_for_good[self.variant.item];
        if !ends_early && rounds > self.meter.steps_left() {
            return Err(Halt::Fault);
        }
        for _ in 0..rounds {
            let is_in_range = || value.clone().binary(Op::Le, &high, count);
            let is_allowed = is_allowed.clone().both(is_in_range, count);
            if self.with_value(value.clone(), batch, is_allowed)? && ends_early {
                break;
            }
            value = value.binary(Op::Add, batch.all(1), count);
        }
        Ok(false)
    }

    fn with_value(&mut self, value: Lanes, batch: Batch, is_allowed: Lanes) -> Result<bool, Halt> {
        self.values.push(value);
        let overdraws = self.each_value(batch, is_allowed);
        self.values.pop();
        overdraws
    }

    fn candidate(&mut self, batch: Batch, is_allowed: Lanes) -> Result<bool, Halt> {
        let (scope, item, rules) = (Batch { loops: self.values, ..batch }, self.item, &self.game.rules);
        let (leads, count) = (self.variant.leads(batch.turn), batch.count);
        self.meter.spend((count * leads.len()) as u64)?;
        let mut is_allowed = scope.narrowed(is_allowed, item.guard.as_ref());
        if is_allowed.uniform() == Some(0) {
            return Ok(false);
        }
        let (first, results) = match &item.effect {
            Effect::AnyHeap(result) => (batch.own, std::slice::from_ref(result)),
            Effect::EveryHeap(results) => (0, &results[..]),
            Effect::Split(_) | Effect::Pass => unreachable!("`Program::of` takes no such rules"),
        };
        let mut heaps = SmallVec::<[Lanes; 3]>::new();
        for (index, heap) in batch.heaps.iter().enumerate() {
            heaps.push(match results.get(index.wrapping_sub(first)).map(|result| scope.value(result)) {
                Some(amount) if item.is_take => {
                    is_allowed = scope.without_negative(is_allowed, &amount);
                    heap.clone().binary(Op::Sub, amount, count)
                }
                Some(size) => size,
                None => heap.clone(),
            });
        }
        let is_overdrawn = |heap: &Lanes| match heap {
            Lanes::Each(sizes) => sizes.iter().all(|&size| size < 0 && size != FAULT),
            line => line.at(0) < 0 && line.at(count - 1) < 0,
        };
        if !rules.allows_negative && heaps.iter().any(is_overdrawn) && !has_faults(&is_allowed, &heaps) {
            return Ok(true);
        }
        let next = Batch::new(&heaps, count, self.next_turn);
        if rules.limit.is_some() && !rules.allows_negative {
            is_allowed =
                heaps.iter().fold(is_allowed, |is_allowed, heap| next.without_negative(is_allowed, heap));
        }
        (self.visit)(Candidate { is_allowed: next.narrowed(is_allowed, rules.limit.as_ref()), next, leads })?;
        Ok(false)
    }
}

fn has_faults(is_allowed: &Lanes, heaps: &[Lanes]) -> bool {
    heaps
        .iter()
        .chain([is_allowed])
        .any(|lanes| matches!(lanes, Lanes::Each(values) if values.contains(&FAULT)))
}
