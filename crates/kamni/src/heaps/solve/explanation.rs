//! The worked solution of one start.

use std::ops::ControlFlow;

use super::solution::Solution;
use crate::base::budget::Lease;
use crate::base::error::Result;
use crate::heaps::engine::choose::Engine;
use crate::heaps::engine::position::Position;
use crate::heaps::engine::search::StateSet;
use crate::heaps::explanation::Explanation;
use crate::heaps::explanation::layers::{Layers, Member, Sample, example, sort_out};
use crate::heaps::explanation::proof::Demonstration;
use crate::heaps::explanation::sight::Sight;
use crate::heaps::game::{Game, State};

/// A larger game is sorted out only near its end.
const MOST_POSITIONS: usize = 20_000;
const MOST_MOVES: usize = 2_000_000;
/// How near: this many plies before the end of best play, or failing that the next number.
const PLIES_NEAR_THE_END: [u64; 3] = [14, 6, 2];
const MOST_LINES: usize = 16;

pub(super) fn explain_solution(
    engine: &mut Engine,
    state: &[i64],
    solution: &Solution,
) -> Result<Explanation> {
    // Where the positions never run out, only as many plies as the win takes can be seen.
    let sight = Sight(solution.verdict.plies().filter(|_| solution.choices.some_unsettled));
    let proof = Demonstration::forced(engine, state, sight, MOST_LINES)?;
    Ok(Explanation { layers: layers_from(engine, state)?, proofs: vec![vec![proof]] })
}

pub(super) fn layers_from(engine: &mut Engine, start: &[i64]) -> Result<Layers> {
    let mut state = State::from_slice(start);
    let (mut states, mut is_whole) = reachable(engine, &state, |_| true)?;
    for plies in PLIES_NEAR_THE_END {
        if is_whole || engine.known(&state).plies().is_none() {
            break;
        }
        state = best_play_until(engine, state, plies)?;
        (states, is_whole) = reachable(engine, &state, |_| true)?;
    }
    let is_partial = !is_whole || state[..] != *start;
    // Play may be able to run past its end for ever, and yet the positions that someone wins be few.
    if !is_whole
        && let (decided, true) = reachable(engine, start, |state| engine.known(state).plies().is_some())?
    {
        states = if decided.len() > 1 { decided } else { states };
    }
    let sight = |engine: &Engine, state: &[i64]| {
        Sight((!is_whole && engine.known(state).plies().is_none()).then_some(2))
    };
    let (mut samples, mut lease) = (Vec::new(), Lease::new(&engine.meter));
    for id in 0..states.len() as u32 {
        let state = State::from_slice(states.get(id));
        // Where positions never run out, each full verdict would be a long search of its own.
        let verdict = sight(engine, &state).verdict(engine, &state)?;
        samples.push(Sample {
            member: Member { position: Position::of(&engine.game, &state), unknowns: Vec::new() },
            state,
            verdict,
        });
        lease.grow(samples[id as usize].bytes())?;
    }
    let layers = sort_out(samples, |sample| example(engine, sample, sight(engine, &sample.state)))?;
    Ok(Layers { is_partial, ..layers })
}

/// The nearest of the wanted positions, and whether they are all that play can reach through such.
fn reachable(engine: &Engine, start: &[i64], is_wanted: impl Fn(&[i64]) -> bool) -> Result<(StateSet, bool)> {
    let (mut states, mut done, mut moves) = (StateSet::default(), 0, 0);
    states.insert(start);
    while done < states.len() {
        engine.game.expand(&State::from_slice(states.get(done as u32)), &engine.meter, |next| {
            moves += 1;
            if is_wanted(next) {
                states.insert(next);
            }
            if states.len() > MOST_POSITIONS { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        })?;
        if states.len() > MOST_POSITIONS || moves > MOST_MOVES {
            states.truncate(states.len().min(100));
            return Ok((states, false));
        }
        done += 1;
    }
    Ok((states, true))
}

fn best_play_until(engine: &Engine, mut state: State, plies_left: u64) -> Result<State> {
    while engine.known(&state).plies() > Some(plies_left) {
        let mut best = None;
        engine.game.moves(&state, &engine.meter, |made| {
            let verdict = engine.known(made.next);
            if best.as_ref().is_none_or(|(preference, _)| verdict.preference() < *preference) {
                best = Some((verdict.preference(), State::from_slice(made.next)));
            }
            ControlFlow::Continue(())
        })?;
        let Some((_, next)) = best else { break };
        state = next;
    }
    Ok(state)
}
