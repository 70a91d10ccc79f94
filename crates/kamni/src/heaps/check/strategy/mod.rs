//! Tries a strategy against every reply.

mod by_proof;
mod policy;
mod search;
#[cfg(test)]
mod tests;

use std::ops::ControlFlow;
use std::rc::Rc;

use self::by_proof::is_proved;
pub(crate) use self::policy::{Policy, Turn, Written};
pub(crate) use self::search::Failure;
pub(crate) use self::search::{Finding, search};
use crate::base::budget::Meter;
use crate::base::error::{ErrorKind, Result};
use crate::base::message::Message;
use crate::heaps::engine::choose::Engine;
use crate::heaps::engine::choose::sole_engine;
use crate::heaps::engine::position::Position;
use crate::heaps::engine::step::Step;
use crate::heaps::game::{Outcome, Player, State};
use crate::heaps::rules::{Context, Rules, read_strategy};

#[derive(Clone, Debug)]
pub(crate) struct Check {
    pub rules: Rules,
    pub player: Player,
    pub strategy: String,
    pub start: Position,
    pub result: Checked,
    pub notes: Vec<Message>,
}

#[derive(Clone, Debug)]
pub(crate) enum Checked {
    Holds {
        positions: usize,
    },
    /// It holds, by an invariant.
    Proved,
    Fails(Box<Counterexample>),
}

#[derive(Clone, Debug)]
pub(crate) struct Counterexample {
    pub steps: Vec<Step>,
    pub failure: Failure,
    pub blame: Option<Blame>,
    /// The first move that the strategy proposed, where the rules allowed none of them.
    pub refused: Option<Step>,
    /// An item that was read as a new size, and looks like an amount.
    pub doubtful_size: Option<String>,
}

#[derive(Clone, Debug)]
pub(crate) enum Blame {
    /// No strategy wins for this player.
    Start,
    /// After this many plies the player could still win, by `better`, and the strategy did otherwise.
    Move { plies: usize, better: Box<Step> },
}

pub(crate) fn check(rules: &Rules, player: Player, strategy: &str, meter: &Rc<Meter>) -> Result<Check> {
    let mut engine = sole_engine(rules, meter)?;
    let (state, heaps) = (engine.game.start(&[])?, rules.start_heaps(&[])?);
    let mut policy = Written(read_strategy(strategy, rules)?);
    let is_slow = state.as_ref().is_none_or(|state| engine.is_check_slow(state));
    let result = if is_slow && is_proved(&engine.game, &heaps, player, &policy.0, meter)? {
        Checked::Proved
    } else {
        match by_search(&mut engine, player, &mut policy) {
            Err(error) if error.kind() == ErrorKind::Limit && !is_slow => {
                is_proved(&engine.game, &heaps, player, &policy.0, &meter.fresh())?
                    .then_some(Checked::Proved)
                    .ok_or(error)?
            }
            searched => searched?,
        }
    };
    let notes = rules.warnings.iter().cloned().chain(engine.notes()).collect();
    let start = state
        .map_or(Position { heaps, context: Context::default() }, |state| Position::of(&engine.game, &state));
    Ok(Check { rules: rules.clone(), player, strategy: strategy.trim().to_owned(), start, result, notes })
}

fn by_search(engine: &mut Engine, player: Player, policy: &mut Written) -> Result<Checked> {
    Ok(match search(engine, &engine.start(&[])?, player, policy, u64::MAX)? {
        Finding::Holds { positions } => Checked::Holds { positions },
        Finding::TooLarge => return Err(engine.meter.out_of_memory()),
        Finding::Fails(states, failure) => {
            let steps = states
                .windows(2)
                .map(|pair| Step::between(engine, &pair[0], &pair[1]))
                .collect::<Result<_>>()?;
            // The counter-example stands even where the game is too large to say what would have won.
            let blame = blame(engine, &states, player, failure).unwrap_or(None);
            let refused = if failure == Failure::NoMove {
                first_proposal(engine, &states, player, policy)?
            } else {
                None
            };
            let doubtful_size = policy.0.doubtful_size().map(str::to_owned);
            Checked::Fails(Box::new(Counterexample { steps, failure, blame, refused, doubtful_size }))
        }
    })
}

/// What the strategy would do at the last of `states`.
fn first_proposal(
    engine: &Engine,
    states: &[State],
    player: Player,
    policy: &Written,
) -> Result<Option<Step>> {
    let sum = |state: &State| engine.game.heaps(state).iter().map(|&heap| i128::from(heap)).sum::<i128>();
    let (last, before) = (&states[states.len() - 1], &states[states.len().saturating_sub(2)]);
    let (prev, mut first) = (i64::try_from(sum(last).abs_diff(sum(before))).unwrap_or(i64::MAX), None);
    policy.0.propose(&engine.game, last, (prev, player), &engine.meter, |game, state, made| {
        first = Some(Step::of(game, state, made));
        ControlFlow::Break(())
    })?;
    Ok(first)
}

fn blame(engine: &mut Engine, states: &[State], player: Player, failure: Failure) -> Result<Option<Blame>> {
    let mut last_winning = None;
    for (plies, state) in states.iter().enumerate() {
        let Some(outcome) = engine.verdict(state)?.outcome() else { return Ok(None) };
        if outcome.winner(Player::after(plies)) != Some(player) {
            if plies == 0 {
                return Ok(Some(Blame::Start));
            }
            break;
        }
        last_winning = Some(plies);
    }
    let Some(plies) = last_winning.filter(|plies| plies + 1 < states.len() || failure == Failure::NoMove)
    else {
        return Ok(None);
    };
    let mut best = None;
    engine.verdict_with_moves(&states[plies], |game, made, verdict| {
        if verdict.outcome() == Some(Outcome::Loss)
            && best.as_ref().is_none_or(|(preference, _)| verdict.preference() < *preference)
        {
            best = Some((verdict.preference(), Step::of(game, &states[plies], made)));
        }
    })?;
    Ok(best.map(|(_, better)| Blame::Move { plies, better: Box::new(better) }))
}

impl Check {
    /// The heaps of each position of the failing game.
    pub fn counterexample(&self) -> Option<impl Iterator<Item = &[num_bigint::BigInt]>> {
        let Checked::Fails(found) = &self.result else { return None };
        Some(
            [&self.start]
                .into_iter()
                .chain(found.steps.iter().map(|step| &step.leaves))
                .map(|position| position.heaps.as_slice()),
        )
    }
}
