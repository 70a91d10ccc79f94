//! A `for` name that must divide a number need not try each value of a long range.

use crate::heaps::rules::eval::Scope;
use crate::heaps::rules::expr::{Expr, Op, Unary, Var};
use crate::heaps::rules::model::MoveItem;

/// This many values are tried first, since most ranges are short and most visitors want few moves.
pub(super) const TRIED_IN_TURN: u64 = 64;
/// Trial divisions that count as one step.
const TRIALS_PER_STEP: u32 = 8;

impl Expr {
    /// `n`, if this condition is `n % k == 0` and `n` does not read `k`.
    pub fn dividend(&self, k: Var) -> Option<&Self> {
        let remainder = match (self, self.as_binary()) {
            (_, Some((Op::Eq, remainder, Self::Const(0)) | (Op::Eq, Self::Const(0), remainder))) => remainder,
            (Self::Unary(Unary::Not, remainder, _), _) => remainder,
            _ => return None,
        };
        let (Op::Mod, number, divisor) = remainder.as_binary()? else { return None };
        (divisor.is(k) && !number.reads(&|var| var == k)).then_some(number)
    }
}

impl MoveItem {
    /// The number that the last `for` name must divide, if no other value can meet a fault in the condition.
    pub fn dividend(&self) -> Option<&Expr> {
        fn first(condition: &Expr, k: Var) -> Option<&Expr> {
            match condition.as_binary() {
                Some((Op::And, left, right)) if is_harmless(left) => first(right, k),
                Some((Op::And, left, _)) => first(left, k),
                _ => condition.dividend(k),
            }
        }
        first(self.guard.as_ref()?, Var::Loop(self.loops.len().checked_sub(1)?))
    }
}

/// Whether it has a value wherever its variables have.
fn is_harmless(expr: &Expr) -> bool {
    use Op::*;
    let is_total = matches!(
        expr,
        Expr::Const(_)
            | Expr::Var(Var::Own | Var::Heap(_) | Var::Loop(_))
            | Expr::Unary(Unary::Not | Unary::Prime | Unary::PowerOfTwo, ..)
            | Expr::Binary(Lt | Le | Gt | Ge | Eq | Ne | And | Or, ..)
    );
    is_total && expr.children().iter().all(is_harmless)
}

/// The divisors, descending, that the item's last `for` name may be, and the steps that it took to find them.
pub(super) fn descending(item: &MoveItem, scope: &Scope) -> Option<(Vec<i64>, u64)> {
    let mut rest = u32::try_from(item.dividend()?.value(scope).ok()??).ok().filter(|&number| number > 0)?;
    let (mut divisors, mut trial) = (vec![1], 2_u32);
    while rest > 1 {
        let factor = if trial > rest / trial { rest } else { trial };
        let count = divisors.len();
        while rest % factor == 0 {
            rest /= factor;
            for place in divisors.len() - count..divisors.len() {
                divisors.push(divisors[place] * i64::from(factor));
            }
        }
        trial += 1 + trial % 2;
    }
    divisors.sort_unstable_by(|one, other| other.cmp(one));
    Some((divisors, (trial / 2 / TRIALS_PER_STEP).into()))
}

#[cfg(test)]
mod tests {
    use std::ops::ControlFlow;

    use crate::heaps::game::Game;
    use crate::heaps::testing::{meter, rules};

    #[test]
    fn a_long_range_has_the_moves_of_trying_each_value() {
        let moves = |item: &str, heap: i64| {
            let (game, meter, mut found) = (rules(item).bind(&[]), meter(), Vec::new());
            let visit = |next: &[i64]| {
                found.push(next[0]);
                ControlFlow::Continue(())
            };
            let expansion = game.expand(&[heap], &meter, visit).map_err(|error| error.kind());
            ((found, expansion), meter.spent())
        };
        for item in [
            "take: k for k in 1..x if x % k == 0",
            "take: k for k in 100..x//3 if prime(k) and k != 101 and x % k == 0 and k % 7 != 1",
            "move: x - t*k for t in 1..2 for k in 2..x if (x - t) % k == 0",
            "take: abs(k) for k in 0-200..x if k != 0 and x % k == 0",
            "take: k for k in 1..x if 9 // (k - 999) < 50 and x % k == 0",
        ] {
            for heap in (0..40).map(|n| n * n * 7).chain([10_201, 30_030, 65_536]) {
                let plain = moves(&item.replace("% k == 0", "% k + 0 == 0"), heap);
                assert_eq!(moves(item, heap).0, plain.0, "{item} at {heap}");
            }
        }
        assert!(moves("take: k for k in 1..x if x % k == 0", 4_000_000_007).1 < 5000);
    }
}
