//! How large a search would be at the least, from a few moves tried. It errs low, since a search that can finish gives
//! the game's length and a rule does not.

use std::cmp::Reverse;
use std::iter::successors;
use std::ops::ControlFlow;

use crate::base::budget::Meter;
use crate::base::error::ErrorKind;
use crate::heaps::game::{State, total};
use crate::heaps::rules::HeapGame;

const MOST_PROBES: u64 = 5000;
/// Euclid's algorithm takes no more steps on 64 bits.
const MOST_PLIES_AHEAD: usize = 92;

#[derive(Clone, Copy, Debug)]
pub(super) struct SearchSize {
    pub positions: f64,
    pub steps: f64,
}

/// What the moves from one position have shown.
#[derive(Default)]
struct Fan {
    /// The candidates between the first and the last legal move seen of each range.
    steps: u64,
    is_dense: bool,
    /// What each item's first move adds to the heaps.
    directions: Vec<Vec<i64>>,
    /// What the largest take that was seen leaves.
    least: Option<State>,
}

impl SearchSize {
    /// For a game whose heaps do not split. A start with few moves may lead to a position with many.
    pub fn of(game: &HeapGame, state: &[i64], meter: &Meter) -> Self {
        let visit = |state: State| (fan(game, &state, leap, meter), state);
        let line = successors(Some(visit(State::from_slice(state))), |(fan, _)| fan.least.clone().map(visit));
        let line: Vec<_> = line.take(MOST_PLIES_AHEAD).collect();
        let widest = (0..line.len()).min_by_key(|&ply| Reverse(line[ply].0.steps)).filter(|&ply| ply > 0);
        let here = Self::at(game, &line[0], meter);
        let later = widest.map_or(here, |ply| Self::at(game, &line[ply], meter));
        Self { positions: here.positions.max(later.positions), steps: here.steps.max(later.steps) }
    }

    fn at(game: &HeapGame, (leaping, state): &(Fan, State), meter: &Meter) -> Self {
        let halving = fan(game, state, |left| left / 2, meter);
        // Moves that first change different heaps lead to different positions, however they are mixed.
        let mut runs = vec![1.0_f64; game.heaps(state).len()];
        for direction in &halving.directions {
            if let Some(heap) = direction.iter().position(|&change| change != 0) {
                runs[heap] = runs[heap].max(run(game, state, direction, meter));
            }
        }
        runs.retain(|&run| run > 1.0);
        let mixed: f64 = (1..).zip(runs).map(|(dimension, run)| run / f64::from(dimension)).product();
        let steps = halving.steps.max(leaping.steps) as f64;
        let positions = mixed.max(if halving.is_dense { halving.steps as f64 / 8.0 } else { 1.0 });
        Self { positions, steps: steps.max(positions * steps.max(4.0) / 4.0) }
    }
}

/// To the last value of a range.
fn leap(values_left: u64) -> u64 {
    values_left.saturating_sub(1)
}

fn fan(game: &HeapGame, state: &[i64], skipped: fn(u64) -> u64, meter: &Meter) -> Fan {
    let (meter, mut fan, mut visits) = (meter.capped(MOST_PROBES), Fan::default(), 0);
    let mut last: Option<(usize, usize, State, u64)> = None;
    let stones = |state: &[i64]| total(game.heaps(state));
    let tried = game.moves(state, &meter, |made| {
        let outer = State::from_slice(&made.values[..made.values.len().saturating_sub(1)]);
        match last.replace((made.item, made.heap, outer.clone(), made.values_left)) {
            Some((item, heap, values, left)) if (item, heap) == (made.item, made.heap) => {
                fan.steps = fan.steps.saturating_add(if values == outer {
                    left.saturating_sub(made.values_left).max(1)
                } else {
                    1
                });
            }
            _ => {
                let changes = game.heaps(made.next).iter().zip(game.heaps(state));
                fan.directions.extend(changes.map(|(new, old)| new.checked_sub(*old)).collect::<Option<_>>());
                fan.steps = fan.steps.saturating_add(1);
            }
        }
        if stones(made.next) < stones(fan.least.as_deref().unwrap_or(state)) {
            fan.least = Some(State::from_slice(made.next));
        }
        visits += 1;
        made.skipped.set(skipped(made.values_left));
        ControlFlow::Continue(())
    });
    // Only a legal move can skip, and only its last range. One that outlasts the probes is taken to be as long as a
    // heap, and to be met more than once.
    let loops = game.rules.moves.iter().flat_map(|item| &item.loops);
    let may_be_long = || loops.flat_map(|each| each.values.expressions()).any(|end| end.as_const().is_none());
    if tried.is_err_and(|error| error.kind() == ErrorKind::Limit) && may_be_long() {
        let longest = game.heaps(state).iter().map(|heap| heap.unsigned_abs()).max().unwrap_or(0);
        let is_dense = meter.spent() < 64 * visits;
        let steps = fan.steps.max(longest.saturating_mul(if is_dense { 1 } else { 10 }));
        return Fan { steps, is_dense, least: None, ..fan };
    }
    Fan { is_dense: meter.spent() < 8 * visits, ..fan }
}

/// How many times in a row a move seems able to add `direction`, by trying it at doubling distances.
fn run(game: &HeapGame, state: &[i64], direction: &[i64], meter: &Meter) -> f64 {
    let meter = meter.capped(MOST_PROBES);
    let after = |times: i64| {
        let mut far = State::from_slice(state);
        for (heap, change) in far.iter_mut().rev().zip(direction.iter().rev()) {
            *heap = heap
                .checked_add(change.checked_mul(times)?)
                .filter(|&size| i128::from(size) >= game.legal_sizes().low)?;
        }
        Some(far)
    };
    let is_legal = |times: i64| {
        let (Some(from), Some(to), mut is_found) = (after(times), after(times + 1), false) else {
            return false;
        };
        game.moves_to(&from, game.heaps(&to), &meter, &mut |_| is_found = true).is_ok() && is_found
    };
    let distances = (0..62).map(|bits| 1_i64 << bits);
    distances.take_while(|&far| (far..far + 3).all(is_legal)).last().map_or(1.0, |far| far as f64)
}
