//! A `limit` that play cannot break once it holds. Inside it, the game is as if it had none.

use num_bigint::BigInt;
use num_traits::ToPrimitive;

use super::reach::never_adds_stones;
use crate::heaps::rules::{Expr, Linear, Op, Rules, Scope, Var};

/// Whether the heaps only shrink, and the limit only caps them. One heap's values are listed with no regard for a cap.
pub(super) fn is_never_broken(limit: &Expr, rules: &Rules) -> bool {
    rules.heap_count() > 1 && rules.moves.iter().all(never_adds_stones) && only_caps(limit)
}

fn only_caps(limit: &Expr) -> bool {
    match limit.as_binary() {
        Some((Op::And | Op::Or, left, right)) => only_caps(left) && only_caps(right),
        Some((Op::Le | Op::Lt, small, large) | (Op::Ge | Op::Gt, large, small)) => {
            let grows = |&(factor, part): &(i64, &Expr)| {
                factor >= 0 && matches!(part, Expr::Var(Var::Heap(_) | Var::Sum | Var::Min | Var::Max))
            };
            Linear::of(small)
                .and_then(|gap| gap.plus(-1, large))
                .is_some_and(|gap| gap.parts.iter().all(grows))
        }
        _ => false,
    }
}

/// Whether the limit surely holds.
pub(super) fn is_inside(limit: &Expr, heaps: &[BigInt]) -> bool {
    let is_huge = |heap: &BigInt| heap.to_i64().is_none();
    let reads_a_huge_heap = limit.reads(&|var| match var {
        Var::Heap(heap) => heaps.get(heap).is_none_or(is_huge),
        _ => heaps.iter().any(is_huge),
    });
    let heaps: Vec<_> = heaps.iter().map(|heap| heap.to_i64().unwrap_or(i64::MAX)).collect();
    !reads_a_huge_heap && matches!(limit.holds(&Scope { heaps: &heaps, ..Scope::default() }), Ok(Some(true)))
}

#[cfg(test)]
mod tests {
    use crate::heaps::engine::choose::Engine;
    use crate::heaps::engine::position::big_heaps;
    use crate::heaps::engine::theory::Theory;
    use crate::heaps::testing::{meter, rules};

    fn engine(lines: &str) -> Engine {
        Engine::new(rules(&format!("heaps: 1, 1\n{lines}")).bind(&[]), &meter())
    }

    #[test]
    fn the_theorem_covers_exactly_the_positions_inside() {
        let mut engine = engine(
            "move: (a-k, b) for k in 1..min(a, 3), (a, b-k) for k in 1..min(b, 3)\nend: sum == 0\nlimit: b <= 2 and sum < 9",
        );
        let mut theory = Theory::of(&engine.game, &meter()).unwrap();
        for [a, b] in (0..60).map(|n| [n / 6, n % 6]) {
            let (heaps, is_inside) = (big_heaps(&[a, b]), b <= 2 && a + b < 9);
            assert_eq!(theory.covers(&heaps).unwrap(), is_inside, "{a}, {b}");
            if is_inside {
                assert_eq!(Some(theory.theorem.outcome(&heaps)), engine.verdict(&[a, b]).unwrap().outcome());
            }
        }
    }

    #[test]
    fn a_limit_that_play_can_break_has_no_theorem() {
        for lines in ["take: 1, 2\nlimit: a <= b", "take: 1, 2\nlimit: a >= 2", "move: -2, +1\nlimit: a <= 3"]
        {
            assert!(engine(lines).theory.is_none(), "{lines}");
        }
    }
}
