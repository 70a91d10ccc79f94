//! The period of one heap's outcomes or Grundy values.

use std::rc::Rc;

use crate::base::budget::{Lease, Meter};
use crate::base::error::{Error, ErrorKind, Result};
use crate::base::message::Message;
use crate::heaps::engine::choose::sole_engine;
use crate::heaps::engine::choose::{Engine, unsettled};
use crate::heaps::engine::theory::{Effort, Period, Proof, TheoremKind, Theory};
use crate::heaps::game::Outcome;
use crate::heaps::rules::{MoveItem, Rules};

/// Outcomes as values, so that a Grundy value above 1 becomes an outcome by being cut to 1.
pub(crate) const OUTCOMES: [Outcome; 3] = [Outcome::Loss, Outcome::Win, Outcome::Draw];
/// However soon the proof comes, this many values are there to be shown.
const FEWEST_VALUES: usize = 24;
const BYTES_PER_VALUE: u64 = 12;

#[derive(Clone, Debug)]
pub(crate) struct Pattern {
    pub rules: Rules,
    pub is_grundy: bool,
    /// From heap 0: Grundy values, or places in [`OUTCOMES`].
    pub values: Vec<u32>,
    pub period: Option<Period>,
    /// The test that was passed, and the period that passed it: for an octal game, that of Grundy values.
    pub proof: Option<(Proof, Period)>,
    /// Whether looking further might prove a period.
    pub is_provable: bool,
    pub checked_to: usize,
    pub notes: Vec<Message>,
}

pub(crate) fn pattern(
    rules: &Rules,
    is_grundy: bool,
    up_to: Option<u64>,
    meter: &Rc<Meter>,
) -> Result<Pattern> {
    let is_tied = rules.end.is_some() || rules.limit.is_some() || !rules.winner.expressions().is_empty();
    if rules.heap_count() > 1 && (is_tied || !rules.moves.iter().all(MoveItem::is_independent)) {
        return Err(Error::bad_input(msg!("pattern-many-heaps")).hint(msg!("hint-many-heaps")));
    }
    let mut notes = rules.warnings.clone();
    notes.extend((rules.heap_count() > 1).then(|| msg!("note-pattern-one-heap")));
    let rules = Rules { start: Vec::new(), ..rules.clone() };
    let mut engine = sole_engine(&rules, meter)?;
    let theory = if is_grundy {
        Some(Theory::of_grundy_values(&engine.game, meter)?)
    } else {
        engine.theory.take().filter(|theory| theory.theorem.kind != TheoremKind::MisereNim)
    };
    let (mut values, mut proof, mut is_provable) = (Vec::new(), None, false);
    if let Some(mut theory) = theory {
        match theory.extend(up_to.map_or(theory.usual_effort(), Effort::up_to)) {
            // Heaps that grow have no Grundy values, but have outcomes.
            Err(error) if !is_grundy && error.kind() == ErrorKind::BadInput => {}
            extended => {
                extended?;
                if theory.theorem.period.is_none() {
                    theory.test_period();
                }
                (proof, is_provable) = (theory.proof.zip(theory.theorem.period), theory.proof.is_some());
                values = theory.theorem.values;
            }
        }
        if !is_grundy {
            values.iter_mut().for_each(|value| *value = (*value).min(1));
        }
    }
    if values.is_empty() {
        values = searched_outcomes(&mut engine, up_to)?;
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
    notes.extend(engine.notes());
    Ok(Pattern { rules, is_grundy, values, period, proof, is_provable, checked_to, notes })
}

/// At least one. With no stated bound, they stop at the first heap that cannot be settled.
fn searched_outcomes(engine: &mut Engine, up_to: Option<u64>) -> Result<Vec<u32>> {
    let effort = up_to.map_or(Effort::TO_OBSERVE, Effort::up_to);
    let mut lease = Lease::new(&engine.meter);
    lease.resize(up_to.unwrap_or(0).saturating_mul(BYTES_PER_VALUE))?;
    let (last_step, mut values) = (effort.last_step(&engine.meter), Vec::new());
    while values.len() < effort.values && (values.is_empty() || engine.meter.spent() <= last_step) {
        let heap = values.len() as i64;
        let verdict = engine.verdict(&engine.game.start_at(&[heap], &[])?);
        match verdict.and_then(|verdict| verdict.outcome().ok_or_else(|| unsettled(heap.to_string()))) {
            Ok(outcome) => values.push(OUTCOMES.iter().take_while(|&&other| other != outcome).count() as u32),
            Err(error) if error.kind() == ErrorKind::Limit && up_to.is_none() && heap > 0 => break,
            Err(error) => return Err(error),
        }
    }
    Ok(values)
}
