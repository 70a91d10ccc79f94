//! The moves of rules that only scale and shift one heap, such as `+1, -4, *2`, without interpreting them.
//! [`moves`](super::moves) is the plain twin.

use std::cell::Cell;
use std::ops::ControlFlow;

use super::HeapGame;
use super::moves::Move;
use crate::base::budget::Meter;
use crate::base::error::Result;
use crate::heaps::game::{Expansion, State};
use crate::heaps::rules::eval::Scope;
use crate::heaps::rules::expr::Var;
use crate::heaps::rules::features::Feature;
use crate::heaps::rules::model::{Effect, MoveItem};

/// Leaves `factor * x + offset`, which cannot overflow while `x` fits 32 bits too.
#[derive(Clone, Copy)]
pub(crate) struct Step {
    factor: i32,
    offset: i32,
}

const SUPPORTED: &[Feature] = {
    use Feature::*;
    &[End, Limit, Negative, Misere, DrawnEnd, ConditionalWinner, RuleNamesHeap]
};

impl Step {
    fn of(item: &MoveItem) -> Option<Self> {
        let Effect::AnyHeap(result) = &item.effect else { return None };
        let ([factor], offset) = result.linear_in([Var::Own])?;
        match (i32::try_from(factor).ok()?, i32::try_from(offset).ok()?) {
            (0, amount @ 0..) if item.is_take => Some(Self { factor: 1, offset: -amount }),
            (factor, offset) => (!item.is_take).then_some(Self { factor, offset }),
        }
    }
}

impl HeapGame {
    /// A step for each item, if each is one.
    pub(super) fn find_steps(&self) -> Option<Vec<Step>> {
        self.features.are_within(SUPPORTED).then(|| self.rules.moves.iter().map(Step::of).collect())?
    }

    /// Visits the legal moves, item by item and lowest heap first. `None` if there are none.
    #[inline]
    pub(in crate::heaps::rules) fn generate(
        &self,
        state: &[i64],
        meter: &Meter,
        mut visit: impl FnMut(&Move) -> ControlFlow<()>,
    ) -> Result<Option<Expansion>> {
        let is_small = |&heap: &i64| i32::try_from(heap).is_ok();
        let Some(steps) = self.steps.as_ref().filter(|_| state.iter().all(is_small)) else {
            return self.interpret(state, None, meter, visit);
        };
        let (mut next, skipped) = (State::from_slice(state), &Cell::new(0));
        let (next, mut has_moved, mut has_overflowed) = (&mut next[..], false, false);
        'items: for (item, step) in steps.iter().enumerate() {
            for (heap, &before) in state.iter().enumerate() {
                meter.spend(1)?;
                let size = i64::from(step.factor) * before + i64::from(step.offset);
                if size < 0 && !self.rules.allows_negative {
                    continue;
                }
                if size == before {
                    self.note_idle(item);
                    continue;
                }
                next[heap] = size;
                let is_legal = match &self.rules.limit {
                    Some(limit) => limit.holds(&Scope { heaps: next, ..Scope::default() })?,
                    None => Some(true),
                };
                has_overflowed |= is_legal.is_none();
                if is_legal == Some(true) {
                    has_moved = true;
                    if visit(&Move { next, item, heap, values: &[], values_left: 0, skipped }).is_break() {
                        break 'items;
                    }
                }
                next[heap] = before;
            }
        }
        Ok(super::moves::expansion(has_moved, has_overflowed))
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::sample::{select, subsequence};

    use super::*;
    use crate::base::budget::Budget;
    use crate::heaps::testing::{rules, seeded};

    const MOVES: [&str; 9] =
        ["+1", "-4", "*2", "x*3-7", "2*(x+1)", "9-x", "x*2147483647+2147483647", "x*0+5", "x*(1-3)"];
    const LINES: [&str; 7] = [
        "",
        "take: 3",
        "negative: allowed",
        "limit: max <= 12",
        "limit: 60 // sum > 2",
        "limit: max ** 9 % 7 > 2",
        "limit: sum != 9",
    ];

    proptest! {
        #![proptest_config(seeded(500))]

        #[test]
        fn steps_equal_the_interpreted_moves(
            moves in subsequence(&MOVES[..], 1..5),
            line in select(&LINES[..]),
            heaps in prop::collection::vec(
                prop_oneof![6 => -3..14_i64, 1 => select(&[(1 << 31) - 1, -(1 << 31), 1 << 31, 1 << 62][..])],
                1..4,
            ),
            most in 1..12_usize,
        ) {
            let start = vec!["5"; heaps.len()].join(", ");
            let rules = rules(&format!("heaps: {start}\nmove: {}\nend: sum >= 99\n{line}", moves.join(", ")));
            let (quick, mut plain) = (rules.bind(&[]), rules.bind(&[]));
            prop_assert!(plain.steps.take().is_some() || line.starts_with("take"));
            let [quick, plain] = [quick, plain].map(|game| {
                let (meter, mut made) = (Meter::new(&Budget::default()), Vec::new());
                let expansion = game.generate(&heaps, &meter, |one| {
                    made.push((one.next.to_vec(), one.item, one.heap));
                    if made.len() < most { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
                });
                (format!("{expansion:?}"), made, meter.spent(), game.idle_item.get())
            });
            prop_assert_eq!(quick, plain);
        }
    }
}
