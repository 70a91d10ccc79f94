//! The positions that the winner leaves, and must not leave, in every game that can arise.

use std::collections::BTreeSet;
use std::ops::ControlFlow;

use super::MOST_POSITIONS;
use crate::base::error::Result;
use crate::heaps::engine::choose::Engine;
use crate::heaps::engine::search::StateSet;
use crate::heaps::game::{Game, Length, Outcome, State, Verdict, total};

/// Looking for a rule must cost little beside solving the game.
const MOST_MOVES: usize = 60_000;

/// Each set holds heaps.
#[derive(Default)]
pub(super) struct Survey {
    /// Left by a winning move, with play going on.
    pub leaves: BTreeSet<Vec<i64>>,
    /// Left by a move that wins at once.
    pub finishes: BTreeSet<Vec<i64>>,
    /// Left by a move that does not win.
    pub avoids: BTreeSet<Vec<i64>>,
    /// By how much winning moves change the number of stones.
    pub changes: BTreeSet<i128>,
}

/// Follows every winning move or, if `is_hasty`, one fastest. `None` if the game is too large.
pub(super) fn survey(engine: &Engine, start: &[i64], is_hasty: bool) -> Result<Option<Survey>> {
    if engine.known(start).plies() > Some(MOST_MOVES as u64) {
        return Ok(None);
    }
    let (game, mut survey) = (&engine.game, Survey::default());
    let (mut states, mut done, mut moves) = (StateSet::default(), 0, Vec::new());
    states.insert(start);
    let mut moves_left = MOST_MOVES;
    while done < states.len() {
        let state = State::from_slice(states.get(done as u32));
        done += 1;
        moves.clear();
        game.expand(&state, &engine.meter, |next| {
            moves.push((State::from_slice(next), engine.known(next)));
            if moves.len() < moves_left { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        })?;
        moves_left -= moves.len();
        if moves_left == 0 || (is_hasty && survey.leaves.len() > MOST_POSITIONS) {
            return Ok(None);
        }
        if engine.known(&state).outcome() == Some(Outcome::Win) {
            let wins = |verdict: &Verdict| verdict.outcome() == Some(Outcome::Loss);
            survey.avoids.extend(
                moves
                    .iter()
                    .filter(|(_, verdict)| !is_hasty && !wins(verdict))
                    .map(|(next, _)| game.heaps(next).to_vec()),
            );
            moves.retain(|(_, verdict)| wins(verdict));
            if is_hasty {
                moves.sort_by_key(|(next, verdict)| {
                    (
                        verdict.preference(),
                        !survey.leaves.contains(game.heaps(next)),
                        game.heaps(next).to_vec(),
                    )
                });
                moves.truncate(1);
            }
            for (next, verdict) in &moves {
                let is_over = *verdict == Verdict::Loss(Length::Exactly(0));
                (if is_over { &mut survey.finishes } else { &mut survey.leaves })
                    .insert(game.heaps(next).to_vec());
                survey.changes.insert(total(game.heaps(next)) - total(game.heaps(&state)));
            }
        }
        for (next, _) in &moves {
            states.insert(next);
        }
    }
    Ok(Some(survey))
}
