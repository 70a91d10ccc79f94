//! The period of one heap's outcomes or Grundy values, beside the game's rule.

use std::rc::Rc;

use super::rule::{Judges, Proven, abridged};
use crate::base::budget::{Lease, Meter};
use crate::base::error::{Error, ErrorKind, Result};
use crate::base::message::Message;
use crate::heaps::engine::choose::{Engine, sole_engine, unsettled};
use crate::heaps::engine::small_positions::{engine_for_any_start, is_playable};
use crate::heaps::engine::theory::{Effort, Period, Proof, TheoremKind, Theory};
use crate::heaps::game::{Outcome, State};
use crate::heaps::rules::{MoveItem, Rules};

/// Outcomes as values, so that a Grundy value above 1 becomes an outcome by being cut to 1.
pub(crate) const OUTCOMES: [Outcome; 3] = [Outcome::Loss, Outcome::Win, Outcome::Draw];
/// However soon the proof comes, this many values are there to be shown.
const FEWEST_VALUES: usize = 24;
const BYTES_PER_VALUE: u64 = 12;
/// For positions that are only shown beside a rule, or in place of one.
const STEPS_TO_SHOW: u64 = 2_000_000;

#[derive(Clone, Debug, Default)]
pub(crate) struct Pattern {
    pub rules: Rules,
    pub is_grundy: bool,
    /// From heap 0: Grundy values, or places in [`OUTCOMES`]. Empty where the heaps depend on each other.
    pub values: Vec<u32>,
    /// For each value, whether its heap can be played. Empty where all can.
    pub playable: Vec<bool>,
    pub period: Option<Period>,
    /// The test that was passed, and the period that passed it: for an octal game, that of Grundy values.
    pub proof: Option<(Proof, Period)>,
    /// Whether looking further might prove a period.
    pub is_provable: bool,
    pub checked_to: usize,
    pub rule: Option<Proven>,
    /// The smallest starts that lose, of several heaps or of a rule that cannot be put in words.
    pub first_losses: Vec<State>,
    pub notes: Vec<Message>,
}

pub(crate) fn pattern(
    rules: &Rules,
    is_grundy: bool,
    up_to: Option<u64>,
    meter: &Rc<Meter>,
) -> Result<Pattern> {
    let mut pattern =
        Pattern { rules: rules.clone(), is_grundy, notes: rules.warnings.clone(), ..Pattern::default() };
    let mut whole = engine_for_any_start(rules, meter)?;
    let is_tied = rules.end.is_some() || rules.limit.is_some() || !rules.winner.expressions().is_empty();
    let has_several = rules.heap_count() > 1;
    let judges = if has_several && (is_tied || !rules.moves.iter().all(MoveItem::is_independent)) {
        if is_grundy {
            return Err(Error::bad_input(msg!("pattern-many-heaps")).hint(msg!("hint-many-heaps")));
        }
        Judges::find(&mut whole, None)?
    } else {
        pattern.notes.extend(has_several.then(|| msg!("note-pattern-one-heap")));
        of_one_heap(&mut pattern, &mut whole, up_to)?
    };
    pattern.rule = judges.proven(&whole.game, meter)?;
    let is_wordless =
        |rule: &Proven| rule.losing.is_none() && rule.theorem.is_none() && rule.bands.is_empty();
    if has_several || pattern.rule.as_ref().is_some_and(is_wordless) {
        let mut engine = engine_for_any_start(rules, &Rc::new(meter.capped(STEPS_TO_SHOW)))?;
        pattern.first_losses = judges.first_losses(&mut engine)?;
    }
    Ok(pattern)
}

/// Fills in the values and their period, and finds the judges of the `whole` game on the way.
fn of_one_heap(pattern: &mut Pattern, whole: &mut Engine, up_to: Option<u64>) -> Result<Judges> {
    let (is_grundy, is_alone, meter) =
        (pattern.is_grundy, pattern.rules.heap_count() == 1, &Rc::clone(&whole.meter));
    let mut engine = sole_engine(&Rules { start: Vec::new(), ..pattern.rules.clone() }, meter)?;
    let theory = if is_grundy {
        Some(Theory::of_grundy_values(&engine.game, meter)?)
    } else {
        engine.theory.take().filter(|theory| theory.theorem.kind != TheoremKind::MisereNim)
    };
    let (mut values, mut proof, mut is_provable, mut known) = (Vec::new(), None, false, None);
    // A period that can be proved is the cheapest rule. Else a rule is cheaper than observing.
    let has_test = theory.as_ref().is_some_and(|theory| theory.proof.is_some());
    let early = (!has_test).then(|| Judges::find(whole, None)).transpose()?;
    let judges = early
        .as_ref()
        .filter(|judges| is_alone && !is_grundy && (judges.rule.is_some() || judges.theorem.is_some()));
    if let Some(mut theory) = theory.filter(|_| judges.is_none()) {
        match theory.extend(up_to.map_or(theory.usual_effort(), Effort::up_to)) {
            // Heaps that grow have no Grundy values, but have outcomes.
            Err(error) if !is_grundy && error.kind() == ErrorKind::BadInput => {}
            extended => {
                extended?;
                if theory.theorem.period.is_none() {
                    theory.test_period();
                }
                (proof, is_provable) = (theory.proof.zip(theory.theorem.period), theory.proof.is_some());
                let judges_whole = is_alone || theory.theorem.kind == TheoremKind::Grundy;
                known = abridged(&theory.theorem).filter(|_| judges_whole);
                values = theory.theorem.values;
            }
        }
        if !is_grundy {
            values.iter_mut().for_each(|value| *value = (*value).min(1));
        }
    }
    if values.is_empty() {
        values = outcomes(&mut engine, judges, up_to)?;
    }
    let last_allowed = up_to.map_or(usize::MAX, |heap| usize::try_from(heap).unwrap_or(usize::MAX));
    let (period, checked_to) = match proof {
        Some((test, period)) => {
            let needed = test.values_needed(period);
            while values.len() < FEWEST_VALUES {
                values.push(values[values.len() - period.length]);
            }
            let is_derived = !is_grundy && matches!(test, Proof::GuySmith { .. });
            (Some(if is_derived { period.reduced(&values) } else { period }), needed.min(last_allowed))
        }
        None => (Period::observed(&values), values.len() - 1),
    };
    let game = &engine.game;
    if game.rules.end.is_some() || game.rules.limit.is_some() {
        let playable =
            (0..values.len() as i64).map(|heap| Ok(is_playable(game, &game.start_at(&[heap], &[])?)));
        pattern.playable = playable.collect::<Result<_>>()?;
    }
    pattern.notes.extend(engine.notes());
    (pattern.values, pattern.period, pattern.checked_to) = (values, period, checked_to);
    (pattern.proof, pattern.is_provable) = (proof, is_provable);
    match early {
        Some(judges) => Ok(judges),
        // The period is the rule, and it lies past the heaps that were to be looked at.
        None if proof.is_none() && (up_to.is_some() || game.splits) => Ok(Judges::default()),
        None => Judges::find(whole, known),
    }
}

/// At least one. With no stated bound, they stop at the first heap that cannot be settled.
fn outcomes(engine: &mut Engine, judges: Option<&Judges>, up_to: Option<u64>) -> Result<Vec<u32>> {
    let steps = if judges.is_some() { STEPS_TO_SHOW } else { Effort::TO_OBSERVE.steps };
    let effort = up_to.map_or(Effort { steps, ..Effort::TO_OBSERVE }, Effort::up_to);
    let mut lease = Lease::new(&engine.meter);
    lease.resize(up_to.unwrap_or(0).saturating_mul(BYTES_PER_VALUE))?;
    let (last_step, mut values) = (effort.last_step(&engine.meter), Vec::new());
    while values.len() < effort.values && (values.is_empty() || engine.meter.spent() <= last_step) {
        let heap = values.len() as i64;
        let state = engine.game.start_at(&[heap], &[])?;
        let outcome = match judges.and_then(|judges| judges.outcome(&engine.game, &state)) {
            Some(outcome) => engine.meter.spend(1).map(|()| Some(outcome)),
            None => engine.verdict(&state).map(|verdict| verdict.outcome()),
        };
        match outcome.and_then(|outcome| outcome.ok_or_else(|| unsettled(heap.to_string()))) {
            Ok(outcome) => values.push(OUTCOMES.iter().take_while(|&&other| other != outcome).count() as u32),
            Err(error) if error.kind() == ErrorKind::Limit && up_to.is_none() && heap > 0 => break,
            Err(error) => return Err(error),
        }
    }
    Ok(values)
}

impl Pattern {
    pub fn is_playable(&self, heap: usize) -> bool {
        self.playable.get(heap) != Some(&false)
    }
}
