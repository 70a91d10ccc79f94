//! Every game that a strategy can meet, breadth first, so that the first failure is a shortest one.

use std::collections::{HashMap, VecDeque};
use std::ops::ControlFlow;

use super::policy::{Policy, Turn};
use crate::base::budget::Lease;
use crate::base::error::Result;
use crate::heaps::engine::choose::{Engine, unsettled};
use crate::heaps::engine::position::Position;
use crate::heaps::engine::search::StateSet;
use crate::heaps::game::{Expansion, Forecast, Game, Player, State, total};

/// The search for a shorter loop than the first one found stops after this many moves.
const LOOP_EFFORT: usize = 2_000_000;
/// Where positions may never run out, a loop is accepted once this many have shown no failure that ends.
const PATIENCE: u32 = 1 << 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Failure {
    Loss,
    Draw,
    /// The strategy gives no legal move.
    NoMove,
    /// The last position has come before.
    Loop,
    /// From the last position the heaps only grow, and play never stops.
    Escape,
}

pub(crate) enum Finding {
    Holds {
        positions: usize,
    },
    /// The states of a game, the start first.
    Fails(Vec<State>, Failure),
    TooLarge,
}

/// Each spot is a state, then `prev` and whose turn it is.
#[derive(Default)]
struct Spots {
    set: StateSet,
    parents: Vec<u32>,
    ends: Vec<usize>,
    moves: Vec<u32>,
}

/// Gives up once more than `most_moves` have been looked at.
pub(crate) fn search(
    engine: &Engine,
    start: &[i64],
    player: Player,
    policy: &mut impl Policy,
    most_moves: u64,
) -> Result<Finding> {
    let (game, mut spots, mut lease) = (&engine.game, Spots::default(), Lease::new(&engine.meter));
    if game.outlasts(start, (lease.room() / 64).min(most_moves)) && most_moves < u64::MAX {
        return Ok(Finding::TooLarge);
    }
    let (Forecast { may_escape, most_positions }, reads_prev) = (game.forecast(start), policy.reads_prev());
    let (mut escaped, mut beyond, mut moves_seen, mut legal) = (None, None, 0, Vec::new());
    spots.add(&[start, &[0, Player::First as i64]].concat(), 0);
    while spots.ends.len() < spots.set.len() {
        let id = spots.ends.len() as u32;
        let spot = State::from_slice(spots.set.get(id));
        let (state, prev, to_move) =
            (&spot[..spot.len() - 2], spot[spot.len() - 2], Player::after(spot[spot.len() - 1] as usize));
        let most_legal = (lease.room() / 64).min(most_moves - moves_seen);
        legal.clear();
        let expansion = game.expand(state, &engine.meter, |next| {
            legal.push(State::from_slice(next));
            if legal.len() as u64 > most_legal { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        })?;
        if legal.len() as u64 > most_legal {
            return Ok(Finding::TooLarge);
        }
        moves_seen += legal.len() as u64;
        let followed = match expansion {
            Expansion::Over(outcome) => match outcome.winner(to_move) {
                Some(winner) if winner == player => Vec::new(),
                winner => {
                    return Ok(Finding::Fails(
                        spots.game_to(id),
                        winner.map_or(Failure::Draw, |_| Failure::Loss),
                    ));
                }
            },
            _ if may_escape && game.can_climb(state) => {
                escaped.get_or_insert(id);
                Vec::new()
            }
            _ if to_move == player => policy.choose(engine, &Turn { state, prev, player, legal: &legal })?,
            _ => (0..legal.len()).collect(),
        };
        match expansion {
            Expansion::Moves if followed.is_empty() && !(may_escape && game.can_climb(state)) => {
                return Ok(Finding::Fails(spots.game_to(id), Failure::NoMove));
            }
            Expansion::Overflowing | Expansion::Unknown if to_move != player || followed.is_empty() => {
                beyond = beyond.or(Some(id))
            }
            _ => {}
        }
        let sum = |state: &[i64]| total(game.heaps(state));
        for at in followed {
            let mut next = legal[at].clone();
            let prev = if reads_prev && to_move != player { sum(&next).abs_diff(sum(state)) } else { 0 };
            next.extend([i64::try_from(prev).unwrap_or(i64::MAX), to_move.other() as i64]);
            let next = spots.add(&next, id);
            spots.moves.push(next);
        }
        spots.ends.push(spots.moves.len());
        let is_time_to_look = most_positions.is_none() && id >= PATIENCE && id.is_power_of_two();
        if let Some(states) = is_time_to_look.then(|| spots.shortest_loop()).flatten() {
            return Ok(Finding::Fails(states, Failure::Loop));
        }
        lease.resize(spots.set.bytes() + 32 * spots.set.len() as u64 + 4 * spots.moves.len() as u64)?;
    }
    Ok(match (spots.shortest_loop(), escaped, beyond) {
        (Some(states), ..) => Finding::Fails(states, Failure::Loop),
        (_, Some(id), _) => Finding::Fails(spots.game_to(id), Failure::Escape),
        (.., Some(_)) => return Err(unsettled(Position::text(game.heaps(start)))),
        _ => Finding::Holds { positions: spots.set.len() },
    })
}

impl Spots {
    fn add(&mut self, spot: &[i64], parent: u32) -> u32 {
        let id = self.set.insert(spot);
        self.parents.resize(self.set.len(), parent);
        id
    }

    fn moves_of(&self, id: u32) -> &[u32] {
        let Some(&end) = self.ends.get(id as usize) else { return &[] };
        &self.moves[id.checked_sub(1).map_or(0, |before| self.ends[before as usize])..end]
    }

    fn state(&self, id: u32) -> State {
        let spot = self.set.get(id);
        State::from_slice(&spot[..spot.len() - 2])
    }

    fn game_to(&self, id: u32) -> Vec<State> {
        let back = std::iter::successors(Some(id), |&id| (id > 0).then(|| self.parents[id as usize]));
        let mut states: Vec<_> = back.map(|id| self.state(id)).collect();
        states.reverse();
        states
    }

    /// The shortest game that comes back to one of its own positions.
    fn shortest_loop(&self) -> Option<Vec<State>> {
        // What is left after peeling off the spots that nothing leads to lies on a loop or after one.
        let mut entries = vec![0_u32; self.set.len()];
        self.moves.iter().for_each(|&id| entries[id as usize] += 1);
        let mut peeled: Vec<u32> = (entries[0] == 0).then_some(0).into_iter().collect();
        while let Some(id) = peeled.pop() {
            for &next in self.moves_of(id) {
                entries[next as usize] -= 1;
                peeled.extend((entries[next as usize] == 0).then_some(next));
            }
        }
        let (mut best, mut effort): (Option<Vec<State>>, _) = (None, 0);
        for id in (0..).zip(&entries).filter(|(_, entries)| **entries > 0).map(|(id, _)| id) {
            let approach = self.game_to(id);
            if best.as_ref().is_some_and(|best| approach.len() + 2 >= best.len() || effort > LOOP_EFFORT) {
                break;
            }
            let game = self.round_from(id, &mut effort).map(|round| [approach, round].concat());
            best = best.into_iter().chain(game).min_by_key(Vec::len);
        }
        best
    }

    /// The states on a shortest way from `first` back to itself.
    fn round_from(&self, first: u32, effort: &mut usize) -> Option<Vec<State>> {
        let (mut came_from, mut queue) = (HashMap::new(), VecDeque::from([first]));
        while !came_from.contains_key(&first) {
            let id = queue.pop_front()?;
            *effort += self.moves_of(id).len();
            for &next in self.moves_of(id) {
                came_from.entry(next).or_insert_with(|| {
                    queue.push_back(next);
                    id
                });
            }
        }
        let back =
            std::iter::successors(Some(first), |id| Some(came_from[id]).filter(|&before| before != first));
        let mut states: Vec<_> = back.map(|id| self.state(id)).collect();
        states.reverse();
        Some(states)
    }
}
