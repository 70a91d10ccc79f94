//! The moves of an item that are weighed a stretch at a time.

use super::Halt;
use super::lanes::{FAULT, Lanes};
use super::scope::Batch;
use super::stretches::Stretch;
use crate::heaps::rules::expr::{Op, Var};
use crate::heaps::rules::model::{Effect, MoveItem};

/// The moves from the first bound up to the second: sizes of the line's heap for a window, and `for` values for a fan.
#[derive(Clone)]
pub(crate) struct MoveRange<'a> {
    pub is_allowed: Lanes,
    pub bounds: [Lanes; 2],
    /// The planes in which they are allowed, each with the plane that they lead to.
    pub leads: &'a [(usize, usize)],
    /// For a fan, the item that makes the moves, and the heap.
    pub fan: (usize, usize),
    /// For a window, the layer that they lead to, if any is allowed.
    pub next_layer: Option<usize>,
    /// For a window, as in `RunKind::Window`.
    pub reach: Option<usize>,
}

impl<'a> MoveRange<'a> {
    /// With `for` values as bounds.
    pub(super) fn of(
        stretch: &Stretch,
        batch: Batch,
        is_open: &Lanes,
        leads: &'a [(usize, usize)],
    ) -> Result<Self, Halt> {
        let scope = Batch { loops: &[batch.all(0)], ..batch };
        let bounds = stretch.bounds.each_ref().map(|bound| scope.value(bound));
        let is_allowed = stretch
            .conditions
            .iter()
            .fold(is_open.clone(), |all, condition| scope.narrowed(all, Some(condition)));
        if bounds.iter().chain([&is_allowed]).any(|lanes| lanes.has_faults_where(is_open)) {
            return Err(Halt::Fault);
        }
        Ok(Self { is_allowed, bounds, leads, fan: (0, 0), next_layer: None, reach: None })
    }

    /// With the sizes that the item leaves as bounds.
    pub(super) fn into_sizes(self, item: &MoveItem, slope: i64, batch: Batch) -> Result<Self, Halt> {
        let Effect::AnyHeap(result) = &item.effect else { unreachable!("only such an item has a slope") };
        let mut bounds = self.bounds.map(|value| {
            let result = match result.is(Var::Loop(0)) {
                true => value,
                false => Batch { loops: &[value], ..batch }.value(result),
            };
            if item.is_take {
                batch.heaps[batch.own].clone().binary(Op::Sub, result, batch.count)
            } else {
                result
            }
        });
        if slope < 0 {
            bounds.reverse();
        }
        let is_faulty = bounds.iter().any(|bound| bound.has_faults_where(&self.is_allowed));
        if is_faulty { Err(Halt::Fault) } else { Ok(Self { bounds, ..self }) }
    }

    /// Leaves nothing between the bounds of the lanes that are not allowed.
    pub fn close_barred_lanes(&mut self, count: usize) {
        for (bound, closed) in self.bounds.iter_mut().zip([1, 0]) {
            let open = std::mem::replace(bound, Lanes::all(0, count));
            *bound = self.is_allowed.choose(|| open, || Lanes::all(closed, count), count);
        }
    }

    /// Bounds on every move of every lane, if there are any.
    pub fn hull(&self, count: usize) -> Option<[i64; 2]> {
        let [low, high] = &self.bounds;
        let hull = match low.ends(count).zip(high.ends(count)) {
            Some(([low, last_low], [high, last_high])) if low <= high || last_low <= last_high => {
                [low.min(last_low), high.max(last_high)]
            }
            Some(_) => return None,
            None => (0..count)
                .map(|lane| [low.at(lane), high.at(lane)])
                .filter(|[low, high]| low <= high)
                .fold([i64::MAX, FAULT], |all, own| [all[0].min(own[0]), all[1].max(own[1])]),
        };
        (hull[0] <= hull[1]).then_some(hull)
    }
}
