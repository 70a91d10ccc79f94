//! What a move did, in the few signs that fit a table's cell.

use num_bigint::BigInt;

use crate::heaps::rules::{Effect, Expr, HeapGame, Move, Op, Var};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Action {
    Pass,
    Change(BigInt),
    Times(i64),
    Divide(i64),
    /// The change of each heap.
    Changes(Vec<BigInt>),
    /// What was done to each heap, where some were multiplied or divided.
    Each(Vec<Action>),
    /// A heap, and the parts left of it.
    Split(BigInt, Vec<BigInt>),
}

impl Action {
    pub fn of(game: &HeapGame, state: &[i64], made: &Move) -> Self {
        let (item, before, after) = (&game.rules.moves[made.item], game.heaps(state), game.heaps(made.next));
        let sum = |heaps: &[i64]| heaps.iter().map(|&heap| BigInt::from(heap)).sum::<BigInt>();
        let scaling = |heap: Var, size: &Expr| {
            let (op, _, right) = size.as_binary().filter(|(_, left, _)| left.is(heap) && !item.is_take)?;
            let loop_value = (0..).zip(made.values).find(|(index, _)| right.is(Var::Loop(*index)));
            match (op, right.as_const().or(loop_value.map(|(_, value)| *value))?) {
                (Op::Mul, factor) => Some(Self::Times(factor)),
                (Op::FloorDiv | Op::CeilDiv | Op::ExactDiv, divisor) => Some(Self::Divide(divisor)),
                _ => None,
            }
        };
        match &item.effect {
            Effect::Pass => Self::Pass,
            Effect::EveryHeap(sizes) => {
                if let Some(heap) = item.shared_heap() {
                    return Self::Split(
                        before[heap].into(),
                        after.iter().copied().map(BigInt::from).collect(),
                    );
                }
                let change = |heap: usize| BigInt::from(after[heap]) - before[heap];
                let scaled = |heap: usize| scaling(Var::Heap(heap), &sizes[heap]);
                if (0..sizes.len()).all(|heap| scaled(heap).is_none()) {
                    return Self::Changes((0..sizes.len()).map(change).collect());
                }
                Self::Each(
                    (0..sizes.len())
                        .map(|heap| scaled(heap).unwrap_or_else(|| Self::Change(change(heap))))
                        .collect(),
                )
            }
            Effect::Split(_) => {
                let mut parts = after.to_vec();
                for (_, kept) in before.iter().enumerate().filter(|(heap, _)| *heap != made.heap) {
                    parts.iter().position(|part| part == kept).map(|at| parts.remove(at));
                }
                Self::Split(before[made.heap].into(), parts.into_iter().map(BigInt::from).collect())
            }
            Effect::AnyHeap(size) => {
                scaling(Var::Own, size).unwrap_or_else(|| Self::Change(sum(after) - sum(before)))
            }
        }
    }
}
