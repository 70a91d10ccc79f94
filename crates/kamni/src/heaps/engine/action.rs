//! What a move did, in the few signs that fit a table's cell.

use num_bigint::BigInt;

use crate::heaps::rules::{Effect, HeapGame, Move, Op, Var};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Action {
    Pass,
    Change(BigInt),
    Times(i64),
    Divide(i64),
    /// The change of each heap.
    Changes(Vec<BigInt>),
    /// A heap, and the parts left of it.
    Split(BigInt, Vec<BigInt>),
}

impl Action {
    pub fn of(game: &HeapGame, state: &[i64], made: &Move) -> Self {
        let (item, before, after) = (&game.rules.moves[made.item], game.heaps(state), game.heaps(made.next));
        let sum = |heaps: &[i64]| heaps.iter().map(|&heap| BigInt::from(heap)).sum::<BigInt>();
        match &item.effect {
            Effect::Pass => Self::Pass,
            Effect::EveryHeap(_) => {
                Self::Changes(before.iter().zip(after).map(|(&old, &new)| BigInt::from(new) - old).collect())
            }
            Effect::Split(_) => {
                let mut parts = after.to_vec();
                for (_, kept) in before.iter().enumerate().filter(|(heap, _)| *heap != made.heap) {
                    parts.iter().position(|part| part == kept).map(|at| parts.remove(at));
                }
                Self::Split(before[made.heap].into(), parts.into_iter().map(BigInt::from).collect())
            }
            Effect::AnyHeap(size) => {
                let by_number = size
                    .as_binary()
                    .filter(|(_, left, _)| left.is(Var::Own) && !item.is_take)
                    .and_then(|(op, _, right)| {
                        let loop_value =
                            (0..).zip(made.values).find(|(index, _)| right.is(Var::Loop(*index)));
                        Some((op, right.as_const().or(loop_value.map(|(_, value)| *value))?))
                    });
                match by_number {
                    Some((Op::Mul, factor)) => Self::Times(factor),
                    Some((Op::FloorDiv | Op::CeilDiv | Op::ExactDiv, divisor)) => Self::Divide(divisor),
                    _ => Self::Change(sum(after) - sum(before)),
                }
            }
        }
    }
}
