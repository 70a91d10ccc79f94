//! The values of one heap, worked out as far as they are needed or until their period is proved.

use std::cell::OnceCell;
use std::ops::ControlFlow;
use std::rc::Rc;

use num_bigint::BigInt;
use num_traits::ToPrimitive;

use super::family::{Family, refusal};
use super::grundy::Grundy;
use super::limit::is_inside;
use super::normal_form::normal_form;
pub(super) use super::options::MOST_VALUES;
use super::options::Options;
use super::period::{Period, Proof};
use super::reach::Reach;
use super::sieve::Sieve;
use super::theorem::{Theorem, TheoremKind};
use super::{subtraction, takes};
use crate::base::budget::{Lease, Meter};
use crate::base::error::{Error, ErrorKind, Result};
use crate::heaps::game::Expansion;
use crate::heaps::rules::{Expr, Feature, HeapGame};

/// A value, the room that its list grows into, and its share of the search for a period.
const BYTES_PER_VALUE: u64 = 12;
/// Fewer values are not worth compiling the rules for.
const INTERPRETED_VALUES: usize = 64;
/// Values between two counts of the memory that their source takes.
const VALUES_PER_COUNT: usize = 1 << 10;

/// When to give up looking for a period.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Effort {
    pub values: usize,
    pub steps: u64,
}

impl Effort {
    /// A few seconds of the methods that can prove a period.
    const TO_PROVE: Self = Self { values: 1 << 24, steps: 2_000_000_000 };
    /// About a second of interpreting the rules.
    pub const TO_OBSERVE: Self = Self { values: 100_001, steps: 20_000_000 };

    /// The same time, where the rules are compiled.
    const TO_OBSERVE_COMPILED: Self = Self { steps: 500_000_000, ..Self::TO_OBSERVE };

    /// Whatever it takes, within the budget.
    pub fn up_to(heap: u64) -> Self {
        Self { values: usize::try_from(heap).unwrap_or(usize::MAX).saturating_add(1), steps: u64::MAX }
    }

    /// The count of steps at which to stop, leaving some of the budget.
    pub fn last_step(self, meter: &Meter) -> u64 {
        if self.steps == u64::MAX { u64::MAX } else { meter.spent() + self.steps.min(meter.steps_left() / 2) }
    }
}

enum Source {
    Outcomes(subtraction::Outcomes),
    Subtraction(subtraction::Grundy),
    Batches(Box<Grundy>),
    Sieve(Box<Sieve>),
    Rules,
}

/// A game of independent heaps, and what has been worked out about it.
pub(crate) struct Theory {
    /// In normal form.
    pub game: HeapGame,
    /// The game's `limit`, which play cannot break. The theorem speaks only of the positions inside it.
    pub limit: Option<Expr>,
    pub meter: Rc<Meter>,
    pub theorem: Theorem,
    /// The test that could prove a period.
    pub proof: Option<Proof>,
    source: Source,
    source_bytes: u64,
    is_brisk: OnceCell<bool>,
    lease: Lease,
    next_test: usize,
    /// No more values are to be had.
    is_stalled: bool,
    /// It has stood in for a search.
    pub has_answered: bool,
}

impl Theory {
    /// The theory that gives the game's outcomes at the least cost.
    pub fn of(game: &HeapGame, meter: &Rc<Meter>) -> Option<Self> {
        let (game, limit) = normal_form(game, meter);
        let (family, has_one_heap) = (Family::of(&game).ok()?, game.rules.heap_count() == 1);
        let kind = match (&family, game.features.has(Feature::Misere)) {
            (Family::Nim, false) => TheoremKind::Nim,
            (Family::Nim, true) => TheoremKind::MisereNim,
            (Family::Subtraction(_), _) if has_one_heap => TheoremKind::Outcomes,
            (Family::General, _) if has_one_heap && takes::only_gains_takes(&game.rules) => {
                TheoremKind::Outcomes
            }
            (_, false) => TheoremKind::Grundy,
            (_, true) => return None,
        };
        Some(Self { limit, ..Self::new(game, family, kind, meter) })
    }

    /// The theory that gives the game's Grundy values.
    pub fn of_grundy_values(game: &HeapGame, meter: &Rc<Meter>) -> Result<Self> {
        let (game, limit) = normal_form(game, meter);
        match Family::of(&game).map_err(refusal)? {
            _ if game.features.has(Feature::Misere) => Err(refusal(Feature::Misere)),
            Family::Nim => Ok(Self { limit, ..Self::new(game, Family::Nim, TheoremKind::Nim, meter) }),
            family => Ok(Self { limit, ..Self::new(game, family, TheoremKind::Grundy, meter) }),
        }
    }

    fn new(game: HeapGame, family: Family, kind: TheoremKind, meter: &Rc<Meter>) -> Self {
        let is_misere = game.features.has(Feature::Misere);
        let (source, proof) = match &family {
            Family::Subtraction(takes) => {
                let source = match kind {
                    TheoremKind::Outcomes => Source::Outcomes(subtraction::Outcomes::new(takes, is_misere)),
                    _ => Source::Subtraction(subtraction::Grundy::new(takes)),
                };
                let earliest = if is_misere { takes[0] } else { 0 };
                (source, Some(Proof::Window { width: takes[takes.len() - 1], earliest }))
            }
            Family::Octal(digits) => (
                Source::Batches(Box::new(Grundy::new(&game, &family))),
                Some(Proof::GuySmith { largest_take: digits.len() - 1 }),
            ),
            Family::General if kind == TheoremKind::Outcomes => {
                (Source::Sieve(Box::new(Sieve::new(is_misere, meter))), None)
            }
            Family::Nim | Family::General => (Source::Rules, None),
        };
        let theorem = Theorem {
            kind,
            reach: Reach::of(&family, &game.rules),
            family,
            values: Vec::new(),
            period: None,
        };
        let lease = Lease::new(meter);
        Self {
            game,
            limit: None,
            meter: Rc::clone(meter),
            theorem,
            proof,
            source,
            source_bytes: 0,
            is_brisk: OnceCell::new(),
            lease,
            next_test: 0,
            is_stalled: false,
            has_answered: false,
        }
    }

    /// Whether a value takes few steps, however large its heap.
    pub(super) fn is_brisk(&self) -> bool {
        *self
            .is_brisk
            .get_or_init(|| !self.game.splits && Options::new(&self.game, &self.theorem.family).is_brisk())
    }

    pub fn usual_effort(&self) -> Effort {
        let is_compiled = || Options::new(&self.game, &self.theorem.family).is_compiled();
        let effort = match self.proof {
            Some(_) => Effort::TO_PROVE,
            None if is_compiled() => Effort::TO_OBSERVE_COMPILED,
            None => Effort::TO_OBSERVE,
        };
        let room = usize::try_from(self.lease.room() / BYTES_PER_VALUE).unwrap_or(usize::MAX);
        Effort { values: effort.values.min(room.max(1)), ..effort }
    }

    /// Whether the theorem can be made to judge `heaps`. A fault in the rules is left for a search to meet,
    /// since it counts only where play reaches it.
    pub fn covers(&mut self, heaps: &[BigInt]) -> Result<bool> {
        match self.reach(heaps) {
            Err(error) if error.kind() == ErrorKind::Cancelled => Err(error),
            reached => Ok(reached.is_ok()),
        }
    }

    /// Makes the theorem judge `heaps`, or says why it cannot.
    pub fn reach(&mut self, heaps: &[BigInt]) -> Result<()> {
        if self.limit.as_ref().is_some_and(|limit| !is_inside(limit, heaps)) {
            return Err(refusal(Feature::Limit));
        }
        let Some(largest) = heaps.iter().max() else { return Ok(()) };
        if !self.theorem.covers(largest) && !self.is_stalled {
            let listed = largest.to_u64().filter(|&heap| heap < MOST_VALUES as u64);
            let effort = listed.map(Effort::up_to).or(self.proof.map(|_| self.usual_effort()));
            if let Some(effort) = effort {
                self.is_stalled = true;
                self.extend(effort)?;
                self.is_stalled = listed.is_none();
            }
        }
        match (self.theorem.covers(largest), self.proof) {
            (true, _) => Ok(()),
            (false, Some(_)) => Err(Error::limit(msg!("limit-no-period", n = self.theorem.values.len()))),
            (false, None) => Err(Error::limit(msg!("limit-grundy-heap", n = MOST_VALUES - 1))),
        }
    }

    /// Adds values until the period is proved or the effort is spent.
    pub fn extend(&mut self, effort: Effort) -> Result<()> {
        let last_step = effort.last_step(&self.meter);
        let needs_all = self.proof.is_none() && effort.steps == u64::MAX;
        if needs_all {
            let more = effort.values.saturating_sub(self.theorem.values.len());
            self.meter.fit((more as u64).saturating_mul(BYTES_PER_VALUE))?;
        }
        while self.theorem.period.is_none() && self.theorem.values.len() < effort.values {
            let count = self.theorem.values.len();
            if count > 0 && self.meter.spent() > last_step {
                break;
            }
            if count.is_multiple_of(VALUES_PER_COUNT)
                && let Source::Batches(grundy) = &self.source
            {
                self.source_bytes = grundy.bytes();
            }
            self.lease.resize(BYTES_PER_VALUE * (count as u64 + 1) + self.source_bytes)?;
            let values = &self.theorem.values;
            let (value, steps) = match &mut self.source {
                Source::Outcomes(outcomes) => outcomes.next(count),
                Source::Subtraction(grundy) => grundy.next(values),
                Source::Batches(grundy) => {
                    if needs_all && count.is_power_of_two() {
                        let wanted = effort.values.min(MOST_VALUES);
                        let least = grundy.least_steps(&self.game, count, wanted, self.meter.steps_left());
                        self.meter.foresee_steps(least)?;
                    }
                    let is_listed = count < MOST_VALUES || self.proof.is_some();
                    match is_listed.then(|| grundy.next(&self.game, values, effort.values, &self.meter)) {
                        Some(Ok(Some(next))) => next,
                        Some(Err(error)) if error.kind() != ErrorKind::BadInput => return Err(error),
                        _ => (next_by_rules(&self.game, values, &self.meter)?, 1),
                    }
                }
                Source::Rules if count >= INTERPRETED_VALUES => {
                    self.source = Source::Batches(Box::new(Grundy::new(&self.game, &self.theorem.family)));
                    continue;
                }
                Source::Sieve(sieve) => {
                    let is_misere = sieve.is_misere;
                    if !sieve.extend(&self.game, &mut self.theorem.values, effort.values, &self.meter)? {
                        self.give_up_the_sieve(is_misere)?;
                    }
                    continue;
                }
                Source::Rules => (next_by_rules(&self.game, values, &self.meter)?, 1),
            };
            self.theorem.values.push(value);
            self.meter.spend(steps as u64)?;
            if count >= self.next_test {
                self.test_period();
            }
        }
        Ok(())
    }

    /// Grundy values can still be had from the rules, but tell nothing of misère play.
    fn give_up_the_sieve(&mut self, is_misere: bool) -> Result<()> {
        if is_misere {
            return Err(refusal(Feature::Misere));
        }
        (self.theorem.kind, self.theorem.values) = (TheoremKind::Grundy, Vec::new());
        self.source = Source::Rules;
        Ok(())
    }

    pub fn test_period(&mut self) {
        let count = self.theorem.values.len();
        // A test costs little beside an octal game's values, and much beside those of constant takes.
        let soonest = count + count / if matches!(self.source, Source::Batches(_)) { 32 } else { 2 };
        (self.theorem.period, self.next_test) =
            match self.proof.map(|proof| Period::proved(&self.theorem.values, proof)) {
                Some(Ok(period)) => (Some(period), usize::MAX),
                Some(Err(needed)) => (None, soonest.max(needed - 1)),
                None => (None, usize::MAX),
            };
    }
}

impl Theorem {
    /// The theorem that gives a strategy from `heaps`, whether or not a search could. It has its period if a
    /// moment's work proves one.
    pub fn of(game: &HeapGame, heaps: &[BigInt], meter: &Rc<Meter>) -> Result<Option<Self>> {
        // One heap's values are no strategy unless they repeat, and may cost as much again as its outcomes.
        let has_one_heap = game.rules.heap_count() == 1 && !game.rules.splits();
        let helps = |theory: &Theory| !has_one_heap || theory.proof.is_some();
        let Some(mut theory) = Theory::of(game, meter).filter(helps) else { return Ok(None) };
        if theory.proof.is_some() {
            theory.extend(Effort { steps: 2_000_000, ..theory.usual_effort() })?;
        }
        Ok(theory.covers(heaps)?.then_some(theory.theorem))
    }
}

/// The Grundy value that follows `values`, by the definition. Play ends if every move leaves smaller heaps.
pub(super) fn next_by_rules(game: &HeapGame, values: &[u32], meter: &Meter) -> Result<u32> {
    let (mut reached, mut grows) = (Vec::new(), false);
    let expansion = game.moves(&game.start_at(&[values.len() as i64], &[])?, meter, |made| {
        let value =
            made.next.iter().try_fold(0, |sum, &part| Some(sum ^ values.get(usize::try_from(part).ok()?)?));
        reached.extend(value);
        grows |= value.is_none();
        if grows { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    })?;
    if grows {
        return Err(Error::bad_input(msg!("grundy-growth", heap = values.len())).hint(msg!("hint-grundy")));
    }
    if matches!(expansion, Expansion::Overflowing | Expansion::Unknown) {
        return Err(Error::limit(msg!("limit-overflow")));
    }
    let mut is_reached = vec![false; reached.len()];
    reached
        .iter()
        .filter(|&&value| (value as usize) < reached.len())
        .for_each(|&value| is_reached[value as usize] = true);
    Ok(is_reached.iter().take_while(|&&is_reached| is_reached).count() as u32)
}
