//! The moves from every position of a batch.

use std::ops::Range;

use smallvec::SmallVec;

use super::Halt;
use super::lanes::{FAULT, Lanes};
use super::planes::Variant;
use super::program::{Program, Run, RunKind};
use super::ranges::MoveRange;
use super::scope::Batch;
use crate::base::budget::Meter;
use crate::heaps::rules::bind::HeapGame;
use crate::heaps::rules::expr::{Op, Unary};
use crate::heaps::rules::model::{Effect, MoveItem, Values};

/// One move, tried from each position.
pub(crate) struct Candidate<'a> {
    /// Not zero where the move is legal, given that it overdraws no heap, and changes one or is a pass.
    pub is_allowed: Lanes,
    pub next: Batch<'a>,
    pub is_pass: bool,
    /// The other lanes have no such move. Only a table with a wide counter leaves any out.
    pub lanes: Range<usize>,
    /// The planes in which it is allowed, each with the plane that it leads to.
    pub leads: &'a [(usize, usize)],
}

struct Generator<'a, V> {
    game: &'a HeapGame,
    program: &'a Program,
    meter: &'a Meter,
    variant: &'a Variant,
    item: &'a MoveItem,
    lanes: Range<usize>,
    values: &'a mut Vec<Lanes>,
    visit: &'a mut V,
}

impl Program {
    /// Visits the candidates, and returns the ranges, which are as many for every batch of one turn and `line_heap`.
    /// That is the only heap that differs between the lanes, if they are part of a line.
    pub fn moves(
        &self,
        game: &HeapGame,
        batch: Batch,
        line_heap: Option<usize>,
        meter: &Meter,
        mut visit: impl FnMut(Candidate) -> Result<(), Halt>,
    ) -> Result<Vec<MoveRange<'_>>, Halt> {
        let goes_on = |end| batch.value(end).unary(Unary::Not, batch.count);
        let is_open = game.rules.end.as_ref().map_or(batch.all(1), goes_on);
        let (mut ranges, mut values) = (Vec::new(), Vec::new());
        if has_faults(&is_open, &[]) {
            return Err(Halt::Fault);
        }
        for variant in self.planes.variants.iter().filter(|variant| !variant.leads(batch.turn).is_empty()) {
            let item = &game.rules.moves[variant.item];
            values.clear();
            values.extend(variant.values.iter().map(|&value| batch.all(value)));
            let mut generator = Generator {
                lanes: 0..batch.count,
                game,
                program: self,
                meter,
                variant,
                item,
                values: &mut values,
                visit: &mut visit,
            };
            let choices = if matches!(item.effect, Effect::AnyHeap(_)) { batch.heaps.len() } else { 1 };
            for batch in (0..choices).map(|own| Batch { own, ..batch }) {
                let Some(Run { stretches, kind }) = self.run(variant.item, line_heap == Some(batch.own))
                else {
                    generator.each_value(batch, is_open.clone())?;
                    continue;
                };
                for stretch in stretches {
                    let range = MoveRange::of(stretch, batch, &is_open, variant.leads(batch.turn))?;
                    if range.is_allowed.uniform() != Some(0) {
                        meter.spend((batch.count * range.leads.len()) as u64)?;
                    }
                    ranges.push(match *kind {
                        RunKind::Fan { first_alike, .. } => {
                            MoveRange { fan: (first_alike, batch.own), ..range }
                        }
                        RunKind::Window { slope, reach } => MoveRange {
                            reach,
                            next_layer: self.layer_after(item, batch, &range.is_allowed)?,
                            ..range.into_sizes(item, slope, batch)?
                        },
                    });
                }
            }
        }
        Ok(ranges)
    }

    /// For an item that sets the counters alike in every lane.
    fn layer_after(&self, item: &MoveItem, batch: Batch, is_allowed: &Lanes) -> Result<Option<usize>, Halt> {
        let layer = self.counters.layer(&batch.counters_after(item), batch.count);
        if layer.has_faults_where(is_allowed) { Err(Halt::Fault) } else { Ok(layer.at(0).try_into().ok()) }
    }

    /// Visits the moves of a [`MoveRange::fan`] from one position, as lanes whose `for` values begin with `first`.
    /// True if no later value is legal.
    pub fn fan(
        &self,
        game: &HeapGame,
        batch: Batch,
        (item, own): (usize, usize),
        first: i64,
        meter: &Meter,
        mut visit: impl FnMut(Candidate) -> Result<(), Halt>,
    ) -> Result<bool, Halt> {
        let Some(Run { kind: RunKind::Fan { moves, .. }, .. }) = &self.runs[item] else {
            unreachable!("a range names its fan")
        };
        // Rules with fans have a variant for each item.
        let (variant, values) = (&self.planes.variants[item], &mut vec![Lanes::Line { first, step: 1 }]);
        let mut generator = Generator {
            lanes: 0..batch.count,
            game,
            program: self,
            meter,
            variant,
            item: moves,
            values,
            visit: &mut visit,
        };
        Ok(generator.candidate(Batch { own, ..batch }, batch.all(1))? && game.overdraws_for_good[item])
    }
}

impl Batch<'_> {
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
        if values.iter().any(|value| value.has_faults_where(&is_allowed)) {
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
        let all = self.lanes.clone();
        for _ in 0..rounds {
            let is_in_range = || value.clone().binary(Op::Le, &high, count);
            let is_allowed =
                match self.program.counters.wide.as_ref().and_then(|_| value.lanes_up_to(&high, &all)) {
                    Some(lanes) => {
                        self.lanes = lanes;
                        is_allowed.clone()
                    }
                    None => {
                        self.lanes = all.clone();
                        is_allowed.clone().both(is_in_range, count)
                    }
                };
            if self.with_value(value.clone(), batch, is_allowed)? && ends_early {
                break;
            }
            value = value.binary(Op::Add, batch.all(1), count);
        }
        self.lanes = all;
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
        self.meter.spend((self.lanes.len().max(1) * leads.len()) as u64)?;
        let mut is_allowed = scope.narrowed(is_allowed, item.guard.as_ref());
        if is_allowed.uniform() == Some(0) {
            return Ok(false);
        }
        let (first, results) = match &item.effect {
            Effect::AnyHeap(result) => (batch.own, std::slice::from_ref(result)),
            Effect::EveryHeap(results) => (0, &results[..]),
            Effect::Pass => (0, &[][..]),
            Effect::Split(_) => unreachable!("`Program::supports` no such rules"),
        };
        let mut heaps = SmallVec::<[Lanes; 5]>::new();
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
        let mut counters =
            if batch.counters.is_empty() { SmallVec::new() } else { scope.counters_after(item) };
        if let (Some(_), Some(prev)) = (self.game.layout.prev, counters.last_mut()) {
            *prev = self.stones_moved(&batch, &heaps, first..first + results.len());
        }
        if counters.iter().any(|counter| counter.has_faults_where(&is_allowed)) {
            return Err(Halt::Fault);
        }
        let next = Batch::new(&heaps, &counters, count, (batch.turn + 1) % self.program.planes.turns());
        if rules.limit.is_some() && !rules.allows_negative {
            is_allowed =
                heaps.iter().fold(is_allowed, |is_allowed, heap| next.without_negative(is_allowed, heap));
        }
        let is_allowed = next.narrowed(is_allowed, rules.limit.as_ref());
        (self.visit)(Candidate {
            is_allowed,
            next,
            is_pass: results.is_empty(),
            lanes: self.lanes.clone(),
            leads,
        })?;
        Ok(false)
    }

    fn stones_moved(&self, before: &Batch, after: &[Lanes], changed: Range<usize>) -> Lanes {
        changed.fold(before.all(0), |all, heap| {
            let (old, new) = (&before.heaps[heap], &after[heap]);
            let (more, less) = if self.program.way > 0 { (new, old) } else { (old, new) };
            more.clone().binary(Op::Sub, less, before.count).binary(Op::Add, all, before.count)
        })
    }
}

fn has_faults(is_allowed: &Lanes, heaps: &[Lanes]) -> bool {
    heaps
        .iter()
        .chain([is_allowed])
        .any(|lanes| matches!(lanes, Lanes::Each(values) if values.contains(&FAULT)))
}
