//! How far to search a range with no upper end, or a very distant one.

use crate::heaps::engine::assignments::Cut;
use crate::heaps::engine::engines::Engines;
use crate::heaps::rules::{Condition, Expr, HeapGame, Interval, Question, Rules, Unknown, Values, Var};

const FEWEST_VALUES: i64 = 10_000;

/// A hundred times the largest number in the game, and at least 10,000 values.
pub(super) fn usual_cut(rules: &Rules, question: &Question) -> Cut {
    let ranges = rules
        .unknowns
        .iter()
        .flat_map(|unknown| unknown.values.expressions().into_iter().chain(&unknown.condition));
    let all = rules
        .expressions()
        .into_iter()
        .chain(rules.start_expressions())
        .chain(ranges)
        .chain(question.expressions());
    let largest = all.map(Expr::largest_number).max().unwrap_or(0);
    Cut {
        at_least: i64::try_from(largest).unwrap_or(i64::MAX).saturating_mul(100),
        fewest_values: FEWEST_VALUES,
        proved_for: None,
    }
}

/// A cut past which no value can match, because from there every game is over already, or none in time.
pub(super) fn proved_cut(rules: &Rules, question: &Question, engines: &mut Engines) -> Option<Cut> {
    let is_long = |unknown: &Unknown| matches!(&unknown.values, Values::Range(_, high) if high.as_const() > Some(FEWEST_VALUES));
    let cut = rules
        .unknowns
        .iter()
        .position(Unknown::is_open)
        .or_else(|| rules.unknowns.iter().position(is_long))?;
    let game = engines.has_one_game().then(|| &engines.of(&vec![0; rules.unknowns.len()]).game);
    let farthest = usual_cut(rules, question).at_least.max(FEWEST_VALUES);
    let is_proved = |edge: &i64| {
        let mut unknowns: Vec<Interval> = Vec::new();
        for unknown in &rules.unknowns {
            let ends = unknown.values.expressions().into_iter().map(|end| bounds(end, &unknowns));
            let hull = ends.reduce(Interval::hull).unwrap_or(Interval::ALL);
            unknowns.push(if unknowns.len() == cut {
                Interval::at_least(hull.low.max(i128::from(*edge) + 1))
            } else {
                hull
            });
        }
        let starts: Vec<_> = rules.start.iter().map(|heap| bounds(heap, &unknowns)).collect();
        let game = game.filter(|_| !starts.is_empty());
        game.is_some_and(|game| game.has_ended_throughout(&starts))
            || truth(&question.condition, game, &starts, &unknowns) == Some(false)
    };
    let edges =
        (0..i64::BITS - 1).map(|bits| 1 << bits).take_while(|&edge| edge < farthest).chain([farthest]);
    edges.into_iter().find(is_proved).map(|at_least| Cut {
        at_least,
        fewest_values: 1,
        proved_for: Some(cut),
    })
}

fn bounds(expr: &Expr, unknowns: &[Interval]) -> Interval {
    expr.bounds(&|var| if let Var::Unknown(index) = var { unknowns[index] } else { Interval::ALL })
}

fn truth(
    condition: &Condition,
    game: Option<&HeapGame>,
    starts: &[Interval],
    unknowns: &[Interval],
) -> Option<bool> {
    let leaf = &mut |leaf: &Condition| {
        Ok(match leaf {
            Condition::Plain(expr) => bounds(expr, unknowns).truth(),
            Condition::Term(player, claim, turn) if claim.has_turn() => {
                let plies =
                    u64::try_from(bounds(turn, unknowns).high).ok().and_then(|turn| player.ply_of_turn(turn));

                game.zip(plies)
                    .is_some_and(|(game, plies)| game.lasts_beyond(starts.to_vec(), plies))
                    .then_some(false)
            }
            _ => None,
        })
    };
    condition.truth(leaf).ok().flatten()
}
