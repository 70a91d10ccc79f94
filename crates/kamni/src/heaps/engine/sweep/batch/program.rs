//! Whether rules can be worked out in batches, and what is settled about them beforehand.

use super::counters::{Counters, MOST_NARROW};
use super::lanes::Lanes;
use super::planes::{Planes, constant_values};
use super::scope::Batch;
use super::stretches::{self, Stretch, may_fail, reads_value};
use crate::heaps::game::{Outcome, Player};
use crate::heaps::rules::bind::HeapGame;
use crate::heaps::rules::expr::{Expr, Var};
use crate::heaps::rules::model::{Effect, MoveItem, Values, WinnerRule};
use crate::heaps::rules::{Feature, Interval};

const SUPPORTED: &[Feature] = {
    use Feature::*;
    &[
        End,
        Limit,
        Negative,
        NoRepeat,
        Memory,
        JointMove,
        Pass,
        By,
        Once,
        Guard,
        Loop,
        MoveReadsHeaps,
        MoveReadsPrev,
        MoveReadsTurn,
        Misere,
        NamedWinner,
        DrawnEnd,
        ConditionalWinner,
        RuleNamesHeap,
        RuleReadsPrev,
        RuleReadsTurn,
    ]
};
/// A shorter range of moves is quicker to try one by one than through a window.
const SHORTEST_RANGE: i64 = 6;
/// Moves may leave a line by this many stones more than a few times its length, and still have a window.
const FAR_REACH: i128 = 1 << 16;
const MOST_PLANES: usize = 4096;

pub(crate) struct Program {
    pub planes: Planes,
    pub counters: Counters,
    /// For each item whose moves are weighed a stretch at a time.
    pub(super) runs: Vec<Option<Run>>,
    /// 1 where heaps grow, and -1 where they shrink.
    pub(super) way: i64,
    /// For each turn, how stopped play has turned out for the player to move: 1, 0 or -1.
    endings: [Expr; 2],
}

pub(super) struct Run {
    pub stretches: Vec<Stretch>,
    pub kind: RunKind,
}

pub(super) enum RunKind {
    /// Along the grid's lines, the moves leave every size between two bounds, in one plane. The size changes by `slope`
    /// with the `for` value. `reach` bounds the stones moved, unless all moves past a line's end stop play alike.
    Window { slope: i64, reach: Option<usize> },
    /// Where a move leads does not depend on the wide counter, which only says whether it is legal. `moves` has the rest
    /// of the item's `if`, and the item `first_alike` has the same.
    Fan { moves: MoveItem, first_alike: usize },
}

impl Program {
    pub fn supports(game: &HeapGame) -> bool {
        // Past the table `end` is not worked out, so a fault there would go unseen.
        game.features.are_within(SUPPORTED) && !game.rules.end.iter().any(|end| may_fail(end, &|_| false))
    }

    /// For play from `state` whose moves all go the stated way, while its heaps are in `region`.
    pub fn of(game: &HeapGame, state: &[i64], planes: Planes, region: &[Interval], way: i64) -> Option<Self> {
        let (rules, counters) = (&game.rules, Counters::of(game, state, region)?);
        let mut runs = Vec::new();
        for (index, item) in rules.moves.iter().enumerate() {
            runs.push(match &counters.wide {
                _ if rules.no_repeat.is_some() => None,
                Some(wide) => fan(item, wide.var, &runs),
                None => window(game, index, &counters, region).filter(|_| !(item.is_take && way > 0)),
            });
        }
        let endings = [Player::First, Player::Second].map(|to_move| ending(&rules.winner, to_move));
        Some(Self { planes, counters, runs, way, endings })
            .filter(|program| program.plane_count() <= MOST_PLANES)
    }

    /// In all layers.
    pub fn plane_count(&self) -> usize {
        self.planes.count() * self.counters.layers
    }

    /// The number of a plane among those of all layers.
    #[inline]
    pub fn plane(&self, layer: usize, plane: usize) -> usize {
        layer * self.planes.count() + plane
    }

    /// Each layer and turn. The planes that share both have their moves worked out together.
    pub fn cases(&self) -> impl Iterator<Item = (usize, usize)> {
        (0..self.counters.layers).flat_map(|layer| (0..self.planes.turns()).map(move |turn| (layer, turn)))
    }

    /// The place of a plane's layer and turn among the cases.
    pub fn case_of(&self, plane: usize) -> usize {
        let count = self.planes.count();
        plane / count * self.planes.turns() + self.planes.turn(plane % count)
    }

    pub fn window_bytes(&self, line_length: u64) -> u64 {
        let windows = self.planes.variants.iter().map(|variant| match &self.runs[variant.item] {
            Some(Run { stretches, kind: RunKind::Window { reach, .. } }) => {
                // It may come to hold every cell of a line, and a run for each size past them.
                (line_length + 2 * reach.unwrap_or(0) as u64).saturating_mul(4)
                    * stretches.len() as u64
                    * (variant.leads(0).len() + variant.leads(1).len()) as u64
            }
            _ => 0,
        });
        windows.sum::<u64>().saturating_mul(self.counters.layers as u64)
    }

    /// Leaves the ranges that have few moves to be tried one by one, which takes no memory.
    pub fn drop_short_windows(&mut self) {
        const FEW_MOVES: u64 = 256;
        for (item, run) in self.runs.iter_mut().enumerate() {
            run.take_if(|_| {
                self.counters.moves.iter().all(|moves| moves.item != item || moves.count <= FEW_MOVES)
            });
        }
    }

    /// How an item's moves on one heap are weighed, unless one by one.
    pub(super) fn run(&self, item: usize, is_along_line: bool) -> Option<&Run> {
        self.runs[item].as_ref().filter(|run| is_along_line || matches!(run.kind, RunKind::Fan { .. }))
    }

    /// How many planes try an item's moves on one heap one by one.
    pub fn planes_that_try(&self, item: usize, is_along_line: bool) -> u64 {
        let variants =
            self.planes.variants.iter().filter(|variant| variant.item == item && variant.values.is_empty());
        let leads = variants.map(|variant| variant.leads(0).len() + variant.leads(1).len()).sum::<usize>();
        if self.run(item, is_along_line).is_some() { 0 } else { (leads * self.counters.layers) as u64 }
    }

    /// The most moves of one range.
    pub fn longest_range(&self) -> u64 {
        self.counters.moves.iter().map(|moves| moves.count).max().unwrap_or(0)
    }

    /// Not zero where `limit` holds.
    pub fn is_within_limit(&self, game: &HeapGame, batch: &Batch) -> Lanes {
        batch.narrowed(batch.all(1), game.rules.limit.as_ref())
    }

    pub fn has_fans(&self) -> bool {
        self.runs.iter().flatten().any(|run| matches!(run.kind, RunKind::Fan { .. }))
    }

    /// If each value of the item's range is a move to the next size in one plane: how the size changes.
    pub fn slope(&self, game: &HeapGame, item: usize) -> Option<i64> {
        let RunKind::Window { slope, .. } = self.runs[item].as_ref()?.kind else { return None };
        let is_whole = game.rules.limit.is_none() && !game.rules.moves[item].guard.iter().any(reads_value);
        (is_whole && game.rules.heap_count() == 1).then_some(slope)
    }

    /// Whether a position takes a time that does not grow with its heaps.
    pub fn is_linear(&self, game: &HeapGame) -> bool {
        let mut items = game.rules.moves.iter().zip(&self.runs);
        self.counters.wide.is_none()
            && items.all(|(item, run)| {
                (run.is_some() && game.rules.heap_count() == 1) || constant_values(item).is_some()
            })
    }

    /// About the most steps that one plane takes, if it has so many cells and keys.
    pub fn most_steps(&self, game: &HeapGame, cells: u64, keys: u64) -> u64 {
        let stretches = self.runs.iter().flatten().map(|run| keys.saturating_mul(run.stretches.len() as u64));
        let moves = self.counters.moves.iter().map(|moves| {
            match self.run(moves.item, game.rules.heap_count() == 1).map(|run| &run.kind) {
                None => keys.saturating_mul(moves.count),
                Some(RunKind::Fan { first_alike, .. }) if *first_alike == moves.item => {
                    cells.saturating_mul(moves.count)
                }
                Some(_) => 0,
            }
        });
        stretches.chain(moves).fold(0, u64::saturating_add)
    }

    /// If play stopped at these positions: 1 where the player to move has won, -1 where lost, 0 for a draw.
    pub fn ending(&self, batch: &Batch) -> Lanes {
        batch.value(&self.endings[batch.turn])
    }
}

fn ending(rule: &WinnerRule, to_move: Player) -> Expr {
    match rule {
        WinnerRule::Always(winner) => Expr::Const(match winner.outcome(to_move) {
            Outcome::Win => 1,
            Outcome::Draw => 0,
            Outcome::Loss => -1,
        }),
        WinnerRule::Choice(condition, cases) => Expr::Choice(Box::new([
            condition.clone(),
            ending(&cases[0], to_move),
            ending(&cases[1], to_move),
        ])),
    }
}

/// Whether some range may have more values than a narrow counter.
pub(crate) fn has_long_range(game: &HeapGame) -> bool {
    let is_long = |item: &MoveItem| constant_values(item).is_none_or(|values| values.len() > MOST_NARROW);
    game.rules.moves.iter().any(|item| !is_short(item) && is_long(item))
}

fn is_short(item: &MoveItem) -> bool {
    let Some(Values::Range(low, high)) = item.loops.first().map(|each| &each.values) else { return true };
    low.as_const()
        .zip(high.as_const())
        .is_some_and(|(low, high)| high.saturating_sub(low) < SHORTEST_RANGE - 1)
}

fn window(game: &HeapGame, index: usize, counters: &Counters, region: &[Interval]) -> Option<Run> {
    let (rules, item) = (&game.rules, &game.rules.moves[index]);
    let Effect::AnyHeap(size) = &item.effect else { return None };
    let is_context = |var| matches!(var, Var::Memory(_) | Var::Turn);
    let keeps_to_a_plane = game.layout.prev.is_none()
        && item.sets.iter().all(|(_, value)| !value.reads(&|var| !is_context(var)));
    let bars_whole_cells =
        rules.limit.iter().all(|limit| !limit.reads(&is_context) && !may_fail(limit, &|_| false));
    if !keeps_to_a_plane || !bars_whole_cells || is_short(item) {
        return None;
    }
    let reach = match (&rules.limit, &rules.winner) {
        (None, WinnerRule::Always(_)) => None,
        (_, winner) if winner.expressions().iter().any(|condition| may_fail(condition, &|_| false)) => {
            return None;
        }
        _ => {
            let own = counters.moves.iter().filter(|moves| moves.item == index);
            let reach = own.map(|moves| moves.stones.high).fold(0, i128::max);
            let is_near = region.iter().any(|sizes| reach <= 4 * (sizes.high - sizes.low) + FAR_REACH);
            Some(i32::try_from(reach).ok().filter(|_| is_near)? as usize)
        }
    };
    let slope = size.slope(Var::Loop(0)).filter(|slope| slope.abs() == 1)?;
    let (stretches, _) = stretches::of(item).filter(|(_, rest)| rest.guard.is_none())?;
    Some(Run { stretches, kind: RunKind::Window { slope: if item.is_take { -slope } else { slope }, reach } })
}

fn fan(item: &MoveItem, wide: Var, earlier: &[Option<Run>]) -> Option<Run> {
    let (stretches, moves) = stretches::of(item).filter(|_| !is_short(item))?;
    let moves = MoveItem { loops: Vec::new(), ..moves };
    let is_set = wide == Var::Prev || moves.sets.iter().any(|(counter, _)| Var::Memory(*counter) == wide);
    let is_read = moves.expressions().iter().any(|expr| expr.reads(&|var| var == wide));
    if !is_set || is_read || matches!(moves.effect, Effect::Pass) {
        return None;
    }
    let has_the_same = |run: &Option<Run>| match run {
        Some(Run { kind: RunKind::Fan { moves: other, .. }, .. }) => are_alike(&moves, other),
        _ => false,
    };
    let first_alike = earlier.iter().position(has_the_same).unwrap_or(earlier.len());
    Some(Run { stretches, kind: RunKind::Fan { moves, first_alike } })
}

/// Whether two items make the same move for each `for` value. They differ only in their ranges.
fn are_alike(one: &MoveItem, other: &MoveItem) -> bool {
    let form = |item: &MoveItem| {
        let counters = Vec::from_iter(item.sets.iter().map(|(counter, _)| *counter));
        (
            std::mem::discriminant(&item.effect),
            item.is_take,
            item.guard.is_some(),
            counters,
            item.by,
            item.once,
        )
    };
    let is_same = |(one, other): (&Expr, &Expr)| one.is_spelt_as(other);
    // A linear move that overdraws does so for good, whatever its range.
    matches!(&one.effect, Effect::AnyHeap(size) if size.slope(Var::Loop(0)).is_some())
        && one.once.is_none()
        && form(one) == form(other)
        && one.expressions().into_iter().zip(other.expressions()).all(is_same)
}
