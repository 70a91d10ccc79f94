//! The moves from many positions at once. The interpreter is the plain twin.

use super::HeapGame;
use super::region::SUPPORTED;
use super::view::View;
use crate::heaps::game::{Outcome, Player, State};
use crate::heaps::rules::interval::Interval;
use crate::heaps::rules::model::{Effect, MoveItem, Values, WinnerRule};

/// A longer range of moves is known only by its ends and its bounds.
const MOST_LISTED: i128 = 32;
const MOST_CHOICES: usize = 1000;

/// Positions whose numbers lie within bounds, and that agree in whose turn it is and which moves are barred.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) struct Block {
    heaps: Vec<Interval>,
    memory: Vec<Interval>,
    prev: Interval,
    /// The words of a state before its heaps. Those of `memory` and `prev` stay 0.
    marks: State,
}

/// All that may happen at some position of a block.
#[derive(Default)]
pub(crate) struct Prospects {
    /// How play may stop.
    pub stops: Vec<Outcome>,
    /// What a move may leave, and whether it can be made wherever `end` does not hold.
    pub moves: Vec<(Block, bool)>,
}

/// In each method, `None` means that the rules may fail somewhere, or cannot be followed by bounds.
impl HeapGame {
    /// The starts that these values of the unknowns give.
    pub fn start_block(&self, unknowns: &[Interval]) -> Option<Block> {
        let view = View { unknowns, ..View::of(&[]) };
        let mut heaps: Vec<_> =
            self.rules.start_expressions().map(|expr| view.faultless(expr)).collect::<Option<_>>()?;
        let memory = heaps.split_off(self.rules.start.len());
        let are_legal = !heaps.is_empty() && heaps.iter().all(|heap| heap.low >= self.legal_sizes().low);
        let marks = State::from_elem(0, self.layout.heaps);
        (are_legal && self.features.are_within(SUPPORTED)).then_some(Block {
            heaps,
            memory,
            prev: Interval::point(0),
            marks,
        })
    }

    /// Whether `end` holds, where that is the same throughout.
    pub fn has_block_ended(&self, block: &Block, unknowns: &[Interval]) -> Option<Option<bool>> {
        let Some(end) = &self.rules.end else { return Some(Some(false)) };
        Some(self.view(block, unknowns).faultless(end)?.truth())
    }

    pub fn prospects(&self, block: &Block, unknowns: &[Interval]) -> Option<Prospects> {
        let (view, has_ended) = (self.view(block, unknowns), self.has_block_ended(block, unknowns)?);
        let mut prospects = Prospects::default();
        for (index, item) in self.rules.moves.iter().enumerate().filter(|_| has_ended != Some(true)) {
            if item.by.is_some_and(|player| player != self.mover(block))
                || self.layout.is_used_up(&block.marks, index)
            {
                continue;
            }
            let mut choices = Vec::new();
            for own in 0..if matches!(item.effect, Effect::AnyHeap(_)) { block.heaps.len() } else { 1 } {
                add_choices(item, View { own, ..view.clone() }, true, &mut choices)?;
            }
            for (view, exists) in choices {
                let made = self.block_after(block, index, &view)?;
                prospects.moves.extend(made.map(|(next, is_sure)| (next, exists && is_sure)));
            }
        }
        if has_ended != Some(false) || !prospects.moves.iter().any(|(_, is_sure)| *is_sure) {
            add_stops(&self.rules.winner, &view, self.mover(block), &mut prospects.stops)?;
        }
        Some(prospects)
    }

    fn mover(&self, block: &Block) -> Player {
        Player::after(self.layout.turn.map_or(0, |turn| block.marks[turn] as usize))
    }

    fn view<'a>(&self, block: &'a Block, unknowns: &'a [Interval]) -> View<'a> {
        let turn = Interval::point(self.mover(block) as i64);
        View { prev: block.prev, turn, memory: &block.memory, unknowns, ..View::of(&block.heaps) }
    }

    /// What an item leaves and whether it is legal throughout, unless it is legal nowhere.
    fn block_after(&self, block: &Block, index: usize, view: &View) -> Option<Option<(Block, bool)>> {
        let (item, mut next) = (&self.rules.moves[index], block.clone());
        let values: Vec<_> = match self.rules.no_repeat {
            Some(_) => view.loops.iter().map(|value| value.as_point()).collect::<Option<_>>()?,
            None => Vec::new(),
        };
        let guard =
            item.guard.as_ref().map_or(Some(Some(true)), |guard| Some(view.faultless(guard)?.truth()))?;
        if guard == Some(false) || self.layout.is_repeat(&block.marks, index, &values) {
            return Some(None);
        }
        if item.expressions().iter().any(|expr| expr.may_fail(&|var| view.read(var), item.guard.as_ref())) {
            return None;
        }
        let (mut is_sure, mut total) = (guard.is_some(), Interval::point(0));
        let mut changes_a_heap = Some(matches!(item.effect, Effect::Pass));
        // A take is not negative, and fits 64 bits.
        let legal_changes = if item.is_take { -Interval::new(0, i64::MAX.into()) } else { Interval::ALL };
        for (heap, change, size) in view.effects(item) {
            let (legal_change, legal_size) = (change.meet(legal_changes), size.meet(self.legal_sizes()));
            if legal_change.is_empty() || legal_size.is_empty() {
                return Some(None);
            }
            is_sure &= (legal_change, legal_size) == (change, size);
            if changes_a_heap != Some(true) && change.truth() != Some(false) {
                changes_a_heap = change.truth();
            }
            (next.heaps[heap], total) = (legal_size, total + legal_change);
        }
        item.sets.iter().for_each(|(counter, value)| next.memory[*counter] = view.bounds(value));
        if self.layout.prev.is_some() {
            next.prev = total.abs();
        }
        self.layout.record(&mut next.marks, index, &values);
        let keeps_limit = match &self.rules.limit {
            Some(limit) => self.view(&next, view.unknowns).faultless(limit)?.truth(),
            None => Some(true),
        };
        let conditions = [changes_a_heap, keeps_limit];
        Some((!conditions.contains(&Some(false))).then_some((next, is_sure && !conditions.contains(&None))))
    }
}

/// Adds the values of the `for` names that have none yet, each with whether every position has such values.
fn add_choices<'a>(
    item: &MoveItem,
    view: View<'a>,
    exists: bool,
    all: &mut Vec<(View<'a>, bool)>,
) -> Option<()> {
    let Some(each) = item.loops.get(view.loops.len()) else {
        all.push((view, exists));
        return (all.len() <= MOST_CHOICES).then_some(());
    };
    let listed: Vec<_> =
        each.values.expressions().into_iter().map(|expr| view.faultless(expr)).collect::<Option<_>>()?;
    let values = match (&each.values, &listed[..]) {
        (Values::Range(..), &[first, last]) if last.high - first.low < MOST_LISTED => (first.low..=last.high)
            .map(|value| (Interval::new(value, value), (first.high..=last.low).contains(&value)))
            .collect(),
        (Values::Range(..), &[first, last]) => {
            let has_values = first.high <= last.low;
            vec![(first, has_values), (last, has_values), (Interval::new(first.low, last.high), false)]
        }
        _ => listed.into_iter().map(|value| (value, true)).collect(),
    };
    values.into_iter().try_for_each(|(value, is_everywhere)| {
        let mut view = view.clone();
        view.loops.push(value);
        add_choices(item, view, exists && is_everywhere, all)
    })
}

fn add_stops(rule: &WinnerRule, view: &View, mover: Player, stops: &mut Vec<Outcome>) -> Option<()> {
    match rule {
        WinnerRule::Always(winner) => stops.push(winner.outcome(mover)),
        WinnerRule::Choice(condition, cases) => {
            let truth = view.faultless(condition)?.truth();
            for (case, holds) in cases.iter().zip([true, false]) {
                if truth != Some(!holds) {
                    add_stops(case, view, mover, stops)?;
                }
            }
        }
    }
    Some(())
}
