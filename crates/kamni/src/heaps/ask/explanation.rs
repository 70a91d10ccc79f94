//! The worked solution of a game's questions.

use std::ops::ControlFlow;
use std::rc::Rc;

use super::answers::{Answers, Reply};
use super::automatic_starts::FEWEST_STARTS;
use super::derivation::derive;
use super::winners;
use super::witness::witness;
use crate::base::budget::Meter;
use crate::base::error::{ErrorKind, Result};
use crate::heaps::engine::assignments::{Assignments, Cut};
use crate::heaps::engine::engines::Engines;
use crate::heaps::engine::position::{Position, big_heaps};
use crate::heaps::explanation::Explanation;
use crate::heaps::explanation::layers::{Layers, Member, Sample, example, sort_out};
use crate::heaps::explanation::proof::Demonstration;
use crate::heaps::explanation::sight::Sight;
use crate::heaps::game::{Outcome, Player};
use crate::heaps::rules::{Claim, Condition, Pick, Question, Rules, Scope};

const MOST_STARTS: usize = 5000;
const MOST_LINES: usize = 16;
/// A derived answer's strategy is told in sentences, which hold more lines of play than a table.
const MOST_LINES_IN_WORDS: usize = 40;
/// Once the proofs so far have this many lines, each further question gets one short proof.
const LINES_IN_A_PAGE: usize = 40;
const MOST_VALUES_PROVED: usize = 3;
const MOST_QUESTIONS: usize = 8;
/// A longer lucky game would not fit a page, and a deeper question is explained from whole verdicts.
const DEEPEST: u64 = 12;
/// For each part of the story of a range that may have been answered without a search.
const MOST_STEPS_IN_LONG_RANGE: u64 = 5_000_000;

pub(crate) fn explain_answers(answers: &mut Answers, meter: &Rc<Meter>) -> Result<()> {
    for (question, reply) in answers.rules.questions.iter().zip(&mut answers.replies) {
        if question.pick == Pick::Winner {
            reply.starts = winners::lessons(&answers.rules, question, true, meter)?;
        }
    }
    let (rules, replies) = (&answers.rules, &answers.replies);
    let _replies = meter.lease(replies.iter().map(Reply::bytes).sum())?;
    let is_long = Assignments::new(rules, &[], Cut::after(1), meter).fewest() > FEWEST_STARTS.unsigned_abs();
    let part_meter =
        || if is_long { Rc::new(meter.capped(MOST_STEPS_IN_LONG_RANGE)) } else { Rc::clone(meter) };
    let proof_meter = part_meter();
    let mut engines = Engines::new(rules, &proof_meter);
    let (mut proofs, mut derivations, mut lines) = (Vec::new(), Vec::new(), 0);
    let derived = derive(answers, MOST_QUESTIONS, meter)?;
    for ((question, reply), derived) in rules.questions.iter().zip(replies).zip(derived) {
        let mut own = Vec::new();
        let (derivation, starts) = derived.unzip();
        derivations.push(derivation);
        if let Some(starts) = starts {
            for unknowns in starts {
                own.extend(or_left_out(
                    prove(question, &unknowns, &mut engines, MOST_LINES_IN_WORDS),
                    is_long,
                )?);
            }
            proofs.push(own);
            continue;
        }
        for unknowns in or_left_out(witnesses(rules, question, reply, &mut engines, &proof_meter), is_long)? {
            if lines < LINES_IN_A_PAGE || own.is_empty() {
                let most_lines = if lines < LINES_IN_A_PAGE { MOST_LINES } else { 4 };
                let added = or_left_out(prove(question, &unknowns, &mut engines, most_lines), is_long)?;
                lines += added.iter().map(|proof| proof.lines.len() + 3).sum::<usize>();
                own.extend(added);
            }
        }
        proofs.push(own);
    }
    let farthest =
        proofs.iter().flatten().flat_map(|proof| proof.unknowns.iter().copied()).max().unwrap_or(0);
    // A theorem that has answered a large start would answer the small ones too, without their lengths.
    drop(engines);
    let meter = part_meter();
    let mut told = rules.questions.iter().zip(&derivations);
    let layers =
        match told.all(|(question, derivation)| derivation.is_some() || question.pick == Pick::Winner) {
            true => Ok(Some(Layers::default())),
            false => layers(rules, farthest, &mut Engines::new(rules, &meter), &meter).map(Some),
        };
    let layers = or_left_out(layers, is_long)?.unwrap_or(Layers { is_partial: true, ..Layers::default() });
    (answers.explanation, answers.derivations) = (Some(Explanation { layers, proofs }), derivations);
    Ok(())
}

/// An answer about a long range stands even where a part of its story is out of reach.
fn or_left_out<T: Default>(part: Result<T>, is_long: bool) -> Result<T> {
    part.or_else(
        |error| if is_long && error.kind() == ErrorKind::Limit { Ok(T::default()) } else { Err(error) },
    )
}

/// The plies that settle a term, where that is a small fixed number.
fn depth(leaf: &Condition, unknowns: Option<&[i64]>) -> Option<u64> {
    let Condition::Term(player, claim, turn) = leaf else {
        return matches!(leaf, Condition::Plain(_)).then_some(0);
    };
    let turn =
        turn.as_const().or_else(|| turn.value(&Scope { unknowns: unknowns?, ..Scope::default() }).ok()?)?;
    let plies = player.ply_of_turn(turn.max(1).unsigned_abs())?;
    (claim.has_turn() && plies <= DEEPEST).then_some(plies)
}

fn sight<'a>(questions: impl IntoIterator<Item = &'a Question>, unknowns: Option<&[i64]>) -> Sight {
    let mut leaves = questions.into_iter().flat_map(|question| question.condition.leaves());
    Sight(leaves.try_fold(0, |most, leaf| Some(depth(leaf, unknowns)?.max(most))))
}

/// Values of all the unknowns that give each value of a short answer, or the first and last of a long one.
fn witnesses(
    rules: &Rules,
    question: &Question,
    answer: &Reply,
    engines: &mut Engines,
    meter: &Rc<Meter>,
) -> Result<Vec<Vec<i64>>> {
    let mut ends: Vec<&[i128]> = answer.values.iter().map(|value| &value[..]).collect();
    if ends.len() > MOST_VALUES_PROVED {
        ends.drain(1..ends.len() - 1);
    }
    if question.pick.is_tally() {
        ends = vec![&[]];
    }
    ends.into_iter().filter_map(|value| witness(rules, question, value, engines, meter).transpose()).collect()
}

fn prove(
    question: &Question,
    unknowns: &[i64],
    engines: &mut Engines,
    most_lines: usize,
) -> Result<Vec<Demonstration>> {
    let engine = engines.of(unknowns);
    let Some(start) = engine.game.start(unknowns)? else { return Ok(Vec::new()) };
    let (mut proofs, mut needs_strategy) = (Vec::new(), false);
    for leaf in question.condition.leaves() {
        match (leaf, depth(leaf, Some(unknowns))) {
            (Condition::Plain(_), _)
            | (Condition::Term(_, Claim::CanWinIn | Claim::CanWinWithin, _), None) => {}
            (Condition::Term(player, claim @ (Claim::CanWinIn | Claim::CanWinWithin), _), Some(plies)) => {
                let outcome = if *player == Player::First { Outcome::Win } else { Outcome::Loss };
                proofs.extend(Demonstration::lucky(
                    engine,
                    &start,
                    outcome,
                    plies,
                    *claim == Claim::CanWinIn,
                )?);
            }
            _ => needs_strategy = true,
        }
    }
    proofs.truncate(1);
    if needs_strategy {
        match Demonstration::forced(engine, &start, sight([question], Some(unknowns)), most_lines) {
            // A theorem's answer stands even where the moves are too many to go through.
            Err(error)
                if error.kind() == ErrorKind::Limit
                    && engine.outcome_by_theory(&big_heaps(&start))?.is_some() => {}
            proof => proofs.extend(Some(proof?).filter(|proof| proof.verdict.outcome().is_some())),
        }
    }
    Ok(proofs.into_iter().map(|proof| Demonstration { unknowns: unknowns.to_vec(), ..proof }).collect())
}

/// Sorts out the starts. An open range is followed somewhat past the `farthest` answer.
fn layers(rules: &Rules, farthest: i64, engines: &mut Engines, meter: &Rc<Meter>) -> Result<Layers> {
    let cut = Cut { at_least: farthest.saturating_mul(3), fewest_values: 100, proved_for: None };
    let mut assignments = Assignments::new(rules, &[], cut, meter);
    let unknowns = (0..rules.unknowns.len()).filter(|&unknown| assignments.is_needed[unknown]).collect();
    let sight = sight(&rules.questions, None);
    let (mut samples, mut is_partial, mut lease) = (Vec::new(), false, meter.lease(0)?);
    assignments.leading =
        assignments.is_needed.iter().position(|&is_needed| is_needed).map(|first| (first, false));
    assignments.walk(&mut |values| {
        let engine = engines.of(values);
        // A start that no question needed may be faulty or out of reach. It is only left out of the story.
        let state = engine
            .game
            .start(values)
            .ok()
            .flatten()
            .filter(|state| matches!(engine.game.has_ended(state), Ok(Some(false))));
        let Some(state) = state else { return Ok(ControlFlow::Continue(())) };
        match sight.verdict(engine, &state) {
            Ok(verdict)
                if samples.len() < MOST_STARTS && (sight.0.is_some() || verdict.outcome().is_some()) =>
            {
                let member =
                    Member { position: Position::of(&engine.game, &state), unknowns: values.to_vec() };
                let sample = Sample { state, member, verdict };
                lease.grow(sample.bytes())?;
                samples.push(sample);
            }
            Err(error) if error.kind() == crate::ErrorKind::Cancelled => return Err(error),
            _ => is_partial = true,
        }
        Ok(if is_partial { ControlFlow::Break(()) } else { ControlFlow::Continue(()) })
    })?;
    let layers = sort_out(samples, |sample| example(engines.of(&sample.member.unknowns), sample, sight))?;
    Ok(Layers { unknowns, is_partial: is_partial || assignments.cut_at.is_some(), ..layers })
}
