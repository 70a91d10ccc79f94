//! How far a theorem's word goes.

use super::family::Family;
use crate::heaps::rules::{Effect, Linear, MoveItem, Op, Rules, Var};

/// The heaps for which a claim is proved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Reach {
    /// Play was seen to end from heaps no larger than the start's. From a larger one it may go on for ever.
    ThisStart,
    EverySize,
}

impl Reach {
    /// Of a theorem about bound rules. Each rests on play coming to an end.
    pub(super) fn of(family: &Family, rules: &Rules) -> Self {
        let ends = *family != Family::General || rules.moves.iter().all(never_adds_stones);
        if ends { Self::EverySize } else { Self::ThisStart }
    }
}

/// Whatever the heap. A move must change something, so such a one leaves only smaller heaps.
pub(super) fn never_adds_stones(item: &MoveItem) -> bool {
    let is_no_more = |left: Option<Linear>| {
        matches!(left.and_then(|left| left.over([Var::Own, Var::Loop(0)])), Some(([..=1, 0], ..=0)))
    };
    match &item.effect {
        Effect::AnyHeap(_) if item.is_take => true,
        Effect::AnyHeap(size) => match size.as_binary() {
            Some((Op::FloorDiv | Op::CeilDiv | Op::ExactDiv, heap, _)) => heap.is(Var::Own),
            _ => is_no_more(Linear::of(size)),
        },
        Effect::Split([left, right]) if !item.is_take => {
            is_no_more(Linear::of(left).and_then(|left| left.plus(1, right)))
        }
        _ => false,
    }
}
