//! The smallest positions of a game, whatever its start.

use std::rc::Rc;

use super::choose::{Engine, sole_engine};
use crate::base::budget::Meter;
use crate::base::error::Result;
use crate::heaps::game::State;
use crate::heaps::rules::{Expr, HeapGame, Rules, Var};

/// As [`sole_engine`], where only the number of heaps matters, so the start may have unknowns.
pub(crate) fn engine_for_any_start(rules: &Rules, meter: &Rc<Meter>) -> Result<Engine> {
    let mut rules = rules.clone();
    for heap in rules.start.iter_mut().filter(|heap| heap.reads(&|var| matches!(var, Var::Unknown(_)))) {
        *heap = Expr::Const(0);
    }
    sole_engine(&rules, meter)
}

/// Every list of `count` heaps, by ascending sum.
pub(crate) fn small_heaps_first(count: usize) -> impl Iterator<Item = State> {
    std::iter::successors(Some(State::from_elem(0, count)), move |heaps| {
        let mut next = heaps.clone();
        match heaps.iter().rposition(|&heap| heap > 0) {
            Some(last @ 1..) => {
                next[last] = 0;
                next[last - 1] += 1;
                next[count - 1] = heaps[last] - 1;
            }
            _ => {
                next[0] = 0;
                next[count - 1] = heaps[0] + 1;
            }
        }
        Some(next)
    })
}

/// Whether the state is inside `limit`, and `end` does not hold there.
pub(crate) fn is_playable(game: &HeapGame, state: &[i64]) -> bool {
    matches!(game.has_ended(state), Ok(Some(false)))
        && game.rules.limit.iter().all(|limit| matches!(limit.holds(&game.scope(state)), Ok(Some(true))))
}
