//! Whether rules can be worked out in batches, and what is settled about them beforehand.

use super::lanes::Lanes;
use super::planes::{Planes, constant_values};
use super::scope::Batch;
use crate::heaps::game::{Outcome, Player};
use crate::heaps::rules::Feature;
use crate::heaps::rules::bind::HeapGame;
use crate::heaps::rules::expr::{Expr, Op, Unary, Var};
use crate::heaps::rules::model::{Effect, MoveItem, Values, WinnerRule};

const SUPPORTED: &[Feature] = {
    use Feature::*;
    &[
        End,
        Limit,
        Negative,
        NoRepeat,
        JointMove,
        By,
        Once,
        Guard,
        Loop,
        MoveReadsHeaps,
        MoveReadsTurn,
        Misere,
        NamedWinner,
        DrawnEnd,
        ConditionalWinner,
        RuleNamesHeap,
        RuleReadsTurn,
    ]
};
/// A shorter range of moves is quicker to try one by one than through a window.
const SHORTEST_RANGE: i64 = 6;

pub(crate) struct Program {
    pub planes: Planes,
    /// For each item that leaves every size between two bounds: how the size changes with the `for` value.
    pub slopes: Vec<Option<i64>>,
    /// For each turn, how stopped play has turned out for the player to move: 1, 0 or -1.
    endings: [Expr; 2],
}

impl Program {
    /// For play from `state` whose moves all go the stated way.
    pub fn of(game: &HeapGame, state: &[i64], is_upward: bool) -> Option<Self> {
        let rules = &game.rules;
        // Past the table `end` is not worked out, so a fault there would go unseen.
        let end_may_fail = rules.end.as_ref().is_some_and(may_fail);
        if end_may_fail || !game.features.are_within(SUPPORTED) {
            return None;
        }
        let is_plain =
            state.len() == 1 && rules.limit.is_none() && matches!(rules.winner, WinnerRule::Always(_));
        let range_slope = |item: &MoveItem| slope(item).filter(|_| is_plain && !(item.is_take && is_upward));
        Some(Self {
            planes: Planes::of(game, state)?,
            slopes: rules.moves.iter().map(range_slope).collect(),
            endings: [Player::First, Player::Second].map(|to_move| ending(&rules.winner, to_move)),
        })
    }

    /// Whether a position takes a time that does not grow with its heaps.
    pub fn is_linear(&self, game: &HeapGame) -> bool {
        let mut items = game.rules.moves.iter().zip(&self.slopes);
        items.all(|(item, slope)| slope.is_some() || constant_values(item).is_some())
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

fn may_fail(expr: &Expr) -> bool {
    let is_positive = |expr: &Expr| expr.as_const().is_some_and(|value| value > 0);
    expr.children().iter().any(may_fail)
        || match expr.as_binary() {
            Some((Op::FloorDiv | Op::CeilDiv | Op::Mod | Op::Pow, _, right)) => !is_positive(right),
            Some((op, ..)) => op == Op::ExactDiv,
            None => matches!(expr, Expr::Unary(Unary::Isqrt, ..)),
        }
}

fn slope(item: &MoveItem) -> Option<i64> {
    let (Effect::AnyHeap(size), [each]) = (&item.effect, &item.loops[..]) else { return None };
    let Values::Range(low, high) = &each.values else { return None };
    let bounds = low.as_const().zip(high.as_const());
    let is_short = bounds.is_some_and(|(low, high)| high.saturating_sub(low) < SHORTEST_RANGE - 1);
    if is_short || item.guard.as_ref().is_some_and(reads_loop) {
        return None;
    }
    size.slope(Var::Loop(0))
        .filter(|slope| slope.abs() == 1)
        .map(|slope| if item.is_take { -slope } else { slope })
}

fn reads_loop(expr: &Expr) -> bool {
    expr.reads(&|var| var == Var::Loop(0))
}
