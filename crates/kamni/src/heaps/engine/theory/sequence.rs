//! The values of one heap, worked out as far as they are needed or until their period is proved.

use std::ops::ControlFlow;
use std::rc::Rc;

use num_bigint::BigInt;
use num_traits::ToPrimitive;

use super::family::{Family, Obstacle};
use super::period::{Period, Proof};
use super::sieve::Sieve;
use super::theorem::{Theorem, TheoremKind};
use super::{octal, subtraction, takes};
use crate::base::budget::{Lease, Meter};
use crate::base::error::{Error, ErrorKind, Result};
use crate::heaps::game::Expansion;
use crate::heaps::rules::{HeapGame, Rules};

/// A value, the room that its list grows into, and its share of the search for a period.
const BYTES_PER_VALUE: u64 = 12;
/// A larger heap is answered by a period or not at all.
const MOST_VALUES: usize = 1 << 27;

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
    Octal(octal::Sparse),
    Sieve(Box<Sieve>),
    Rules,
}

/// A game of independent heaps, and what has been worked out about it.
pub(crate) struct Theory {
    pub(super) family: Family,
    pub meter: Rc<Meter>,
    pub theorem: Theorem,
    /// The test that could prove a period.
    pub proof: Option<Proof>,
    source: Source,
    lease: Lease,
    next_test: usize,
    /// No more values are to be had.
    is_stalled: bool,
    /// It has stood in for a search.
    pub has_answered: bool,
}

impl Theory {
    /// The theory that gives the outcomes of bound rules at the least cost.
    pub fn of(rules: &Rules, meter: &Rc<Meter>) -> Option<Self> {
        let (family, is_misere) = Family::of(rules).ok()?;
        if family == Family::General && rules.heap_count() == 1 && takes::only_gains_takes(rules) {
            let source = Source::Sieve(Box::new(Sieve::new(is_misere, meter)));
            return Some(Self { source, ..Self::new(family, TheoremKind::Outcomes, is_misere, meter) });
        }
        Self::of_family(family, is_misere, rules, meter)
    }

    fn of_family(family: Family, is_misere: bool, rules: &Rules, meter: &Rc<Meter>) -> Option<Self> {
        let kind = match (&family, is_misere) {
            (Family::Nim, false) => TheoremKind::Nim,
            (Family::Nim, true) => TheoremKind::MisereNim,
            (Family::Subtraction(_), _) if rules.heap_count() == 1 => TheoremKind::Outcomes,
            (_, false) => TheoremKind::Grundy,
            (_, true) => return None,
        };
        Some(Self::new(family, kind, is_misere, meter))
    }

    /// The theory that gives the Grundy values of bound rules.
    pub fn of_grundy_values(rules: &Rules, meter: &Rc<Meter>) -> Result<Self> {
        match Family::of(rules).map_err(refusal)? {
            (_, true) => Err(refusal(Obstacle::Winner)),
            (Family::Nim, _) => Ok(Self::new(Family::Nim, TheoremKind::Nim, false, meter)),
            (family, _) => Ok(Self::new(family, TheoremKind::Grundy, false, meter)),
        }
    }

    fn new(family: Family, kind: TheoremKind, is_misere: bool, meter: &Rc<Meter>) -> Self {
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
                Source::Octal(octal::Sparse::new(digits)),
                Some(Proof::GuySmith { largest_take: digits.len() - 1 }),
            ),
            Family::Nim | Family::General => (Source::Rules, None),
        };
        let theorem = Theorem { kind, values: Vec::new(), period: None };
        let lease = Lease::new(meter);
        Self {
            family,
            meter: Rc::clone(meter),
            theorem,
            proof,
            source,
            lease,
            next_test: 0,
            is_stalled: false,
            has_answered: false,
        }
    }

    pub fn usual_effort(&self) -> Effort {
        let effort = if self.proof.is_some() { Effort::TO_PROVE } else { Effort::TO_OBSERVE };
        let room = usize::try_from(self.lease.room() / BYTES_PER_VALUE).unwrap_or(usize::MAX);
        Effort { values: effort.values.min(room.max(1)), ..effort }
    }

    /// Whether the theorem is to give the outcome of `heaps`, where the game's length is not wanted.
    pub fn takes_over(&mut self, game: &HeapGame, heaps: &[BigInt]) -> Result<bool> {
        let takes_over =
            (self.has_answered || !self.is_search_instant(game, heaps)) && self.covers(game, heaps)?;
        self.has_answered |= takes_over;
        Ok(takes_over)
    }

    /// Whether the theorem can be made to judge `heaps`. A fault in the rules is left for a search to meet,
    /// since it counts only where play reaches it.
    pub fn covers(&mut self, game: &HeapGame, heaps: &[BigInt]) -> Result<bool> {
        match self.reach(game, heaps) {
            Err(error) if error.kind() == ErrorKind::Cancelled => Err(error),
            reached => Ok(reached.is_ok()),
        }
    }

    /// Makes the theorem judge `heaps`, or says why it cannot.
    pub fn reach(&mut self, game: &HeapGame, heaps: &[BigInt]) -> Result<()> {
        let Some(largest) = heaps.iter().max() else { return Ok(()) };
        if !self.theorem.covers(largest) && !self.is_stalled {
            let listed = largest.to_u64().filter(|&heap| heap < MOST_VALUES as u64);
            let effort = listed.map(Effort::up_to).or(self.proof.map(|_| self.usual_effort()));
            if let Some(effort) = effort {
                self.is_stalled = true;
                self.extend(game, effort)?;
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
    pub fn extend(&mut self, game: &HeapGame, effort: Effort) -> Result<()> {
        let last_step = effort.last_step(&self.meter);
        if self.proof.is_none() && effort.steps == u64::MAX {
            let more = effort.values.saturating_sub(self.theorem.values.len());
            self.meter.fit((more as u64).saturating_mul(BYTES_PER_VALUE))?;
        }
        while self.theorem.period.is_none() && self.theorem.values.len() < effort.values {
            let count = self.theorem.values.len();
            if count > 0 && self.meter.spent() > last_step {
                break;
            }
            self.lease.resize(BYTES_PER_VALUE * (count as u64 + 1))?;
            let values = &self.theorem.values;
            let (value, steps) = match &mut self.source {
                Source::Outcomes(outcomes) => outcomes.next(count),
                Source::Subtraction(grundy) => grundy.next(values),
                Source::Octal(sparse) => sparse.next(values),
                Source::Sieve(sieve) => {
                    let is_misere = sieve.is_misere;
                    if !sieve.extend(game, &mut self.theorem.values, effort.values, &self.meter)? {
                        self.give_up_the_sieve(is_misere)?;
                    }
                    continue;
                }
                Source::Rules => (next_by_rules(game, values, &self.meter)?, 1),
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
            return Err(refusal(Obstacle::Winner));
        }
        self.theorem = Theorem { kind: TheoremKind::Grundy, values: Vec::new(), period: None };
        self.source = Source::Rules;
        Ok(())
    }

    pub fn test_period(&mut self) {
        let count = self.theorem.values.len();
        // A test costs little beside an octal game's values, and much beside those of constant takes.
        let soonest = count + count / if matches!(self.source, Source::Octal(_)) { 32 } else { 2 };
        (self.theorem.period, self.next_test) =
            match self.proof.map(|proof| Period::proved(&self.theorem.values, proof)) {
                Some(Ok(period)) => (Some(period), usize::MAX),
                Some(Err(needed)) => (None, soonest.max(needed - 1)),
                None => (None, usize::MAX),
            };
    }
}

impl Theorem {
    /// The theorem that judges `heaps` in a bound game, whether or not a search could. It has its period
    /// if a moment's work proves one.
    pub fn of(game: &HeapGame, heaps: &[BigInt], meter: &Rc<Meter>) -> Result<Option<Self>> {
        // Not by the sieve: Grundy values cost more, but give a strategy.
        let family = Family::of(&game.rules).ok();
        let theory =
            family.and_then(|(family, is_misere)| Theory::of_family(family, is_misere, &game.rules, meter));
        let Some(mut theory) = theory else { return Ok(None) };
        if theory.proof.is_some() {
            theory.extend(game, Effort { steps: 2_000_000, ..theory.usual_effort() })?;
        }
        Ok(theory.covers(game, heaps)?.then_some(theory.theorem))
    }
}

fn refusal(obstacle: Obstacle) -> Error {
    Error::bad_input(obstacle.message()).hint(msg!("hint-grundy"))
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
        return Err(refusal(Obstacle::Growth(values.len())));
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
