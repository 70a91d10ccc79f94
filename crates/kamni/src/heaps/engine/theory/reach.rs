//! How far a theorem's word goes.

use super::family::{Family, linear};
use crate::heaps::rules::{Effect, MoveItem, Op, Rules, Var};

/// The heaps for which a claim is proved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Reach {
    /// Play was seen to end from heaps no larger than the start's. From a larger one it may go on for ever.
    ThisStart,
    EverySize,
}

impl Reach {
    /// Of a theorem about bound rules. Each rests on play coming to an end.
    pub fn of(rules: &Rules) -> Self {
        match Family::of(rules) {
            Ok((Family::Nim | Family::Subtraction(_) | Family::Octal(_), _)) => Self::EverySize,
            Ok((Family::General, _)) if rules.moves.iter().all(never_adds_stones) => Self::EverySize,
            _ => Self::ThisStart,
        }
    }
}

/// Whatever the heap. A move must change something, so such a one leaves only smaller heaps.
fn never_adds_stones(item: &MoveItem) -> bool {
    let is_no_more = |terms: [i128; 3]| matches!(terms, [..=1, 0, ..=0]);
    match &item.effect {
        Effect::AnyHeap(_) if item.is_take => true,
        Effect::AnyHeap(size) => match size.as_binary() {
            Some((Op::FloorDiv | Op::CeilDiv | Op::ExactDiv, heap, _)) => heap.is(Var::Own),
            _ => linear(size).is_some_and(is_no_more),
        },
        Effect::Split([left, right]) if !item.is_take => linear(left)
            .zip(linear(right))
            .is_some_and(|(left, right)| is_no_more([0, 1, 2].map(|term| left[term] + right[term]))),
        _ => false,
    }
}
