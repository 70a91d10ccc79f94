//! An item's range and its `if` as a few stretches of `for` values: `k for k in 1..9 if k != prev` is
//! `1..min(9, prev-1)` and `max(1, prev+1)..9`. The best move of a stretch can be found without trying each.

use crate::heaps::rules::Span;
use crate::heaps::rules::expr::{Expr, Op, Unary, Var};
use crate::heaps::rules::model::{MoveItem, Values};

const VALUE: Var = Var::Loop(0);
const MOST_STRETCHES: usize = 8;

/// Its expressions are to be worked out with 0 for the `for` name.
#[derive(Clone)]
pub(super) struct Stretch {
    pub bounds: [Expr; 2],
    pub conditions: Vec<Expr>,
}

/// The stretches, and the item with what is left of its `if`: parts that read the `for` name in some other way.
pub(super) fn of(item: &MoveItem) -> Option<(Vec<Stretch>, MoveItem)> {
    let [each] = &item.loops[..] else { return None };
    let Values::Range(low, high) = &each.values else { return None };
    // Parts of the condition are worked out in another order, so a fault could go unseen.
    let is_positive = |expr: &Expr| expr.is(VALUE) && low.as_const().is_some_and(|low| low > 0);
    if item.guard.as_ref().is_some_and(|guard| reads_value(guard) && may_fail(guard, &is_positive)) {
        return None;
    }
    let (cutter, mut rest) = (Cutter { span: &item.span }, None);
    let mut stretches = vec![Stretch { bounds: [low.clone(), high.clone()], conditions: Vec::new() }];
    for part in item.guard.iter().flat_map(conjuncts) {
        match cutter.cut(stretches.clone(), part, true) {
            Some(narrower) => stretches = narrower,
            None => {
                rest =
                    rest.into_iter().chain([part.clone()]).reduce(|all, part| cutter.join(Op::And, all, part))
            }
        }
    }
    Some((stretches, MoveItem { guard: rest, ..item.clone() }))
}

pub(super) fn reads_value(expr: &Expr) -> bool {
    expr.reads(&|var| var == VALUE)
}

/// Whether the expression may have a fault other than an overflow.
pub(super) fn may_fail(expr: &Expr, is_positive: &dyn Fn(&Expr) -> bool) -> bool {
    expr.children().iter().any(|part| may_fail(part, is_positive))
        || match expr.as_binary() {
            Some((Op::FloorDiv | Op::CeilDiv | Op::Mod | Op::Pow, _, right)) => {
                !right.as_const().map_or_else(|| is_positive(right), |value| value > 0)
            }
            Some((op, ..)) => op == Op::ExactDiv,
            None => matches!(expr, Expr::Unary(Unary::Isqrt, ..)),
        }
}

fn conjuncts(expr: &Expr) -> Vec<&Expr> {
    match expr.as_binary() {
        Some((Op::And, left, right)) if reads_value(expr) => [conjuncts(left), conjuncts(right)].concat(),
        _ => vec![expr],
    }
}

struct Cutter<'a> {
    span: &'a Span,
}

impl Cutter<'_> {
    fn join(&self, op: Op, left: Expr, right: Expr) -> Expr {
        Expr::binary(op, left, right, self.span)
    }

    fn negative(&self, expr: &Expr) -> Expr {
        Expr::unary(Unary::Negative, expr.clone(), self.span)
    }

    /// The parts of `all` in which the condition holds or, if not `holds`, fails.
    fn cut(&self, mut all: Vec<Stretch>, condition: &Expr, holds: bool) -> Option<Vec<Stretch>> {
        if !reads_value(condition) {
            let denied = || Expr::unary(Unary::Not, condition.clone(), self.span);
            let condition = if holds { condition.clone() } else { denied() };
            all.iter_mut().for_each(|stretch| stretch.conditions.push(condition.clone()));
            return Some(all);
        }
        let by_cases = |all: Vec<Stretch>, test: &Expr, then: &Expr, otherwise: &Expr| {
            let first = self.cut(self.cut(all.clone(), test, true)?, then, holds)?;
            union(first, self.cut(self.cut(all, test, false)?, otherwise, holds)?)
        };
        match (condition, condition.as_binary()) {
            (Expr::Unary(Unary::Not, inner, _), _) => self.cut(all, inner, !holds),
            (Expr::Choice(parts), _) => by_cases(all, &parts[0], &parts[1], &parts[2]),
            (_, Some((op @ (Op::And | Op::Or), left, right))) if (op == Op::And) == holds => {
                self.cut(self.cut(all, left, holds)?, right, holds)
            }
            (_, Some((Op::And | Op::Or, left, right))) => {
                union(self.cut(all.clone(), left, holds)?, self.cut(all, right, holds)?)
            }
            (_, Some((op, Expr::Unary(Unary::Abs, inner, _), right))) => {
                let [then, otherwise] =
                    [(**inner).clone(), self.negative(inner)].map(|left| self.join(op, left, right.clone()));
                by_cases(all, &self.join(Op::Ge, (**inner).clone(), Expr::Const(0)), &then, &otherwise)
            }
            (_, Some((op, left, right))) => match (op, holds) {
                (Op::Le, true) | (Op::Gt, false) => self.below(all, left, right, 0),
                (Op::Lt, true) | (Op::Ge, false) => self.below(all, left, right, 1),
                (Op::Ge, true) | (Op::Lt, false) => self.below(all, right, left, 0),
                (Op::Gt, true) | (Op::Le, false) => self.below(all, right, left, 1),
                (Op::Eq, true) | (Op::Ne, false) => {
                    self.below(self.below(all, left, right, 0)?, right, left, 0)
                }
                (Op::Ne, true) | (Op::Eq, false) => {
                    union(self.below(all.clone(), left, right, 1)?, self.below(all, right, left, 1)?)
                }
                _ => None,
            },
            _ => None,
        }
    }

    /// The parts of `all` in which `less + gap <= more`, if that is linear in the `for` name.
    fn below(&self, mut all: Vec<Stretch>, less: &Expr, more: &Expr, gap: i64) -> Option<Vec<Stretch>> {
        let room = self.join(Op::Sub, more.clone(), less.clone());
        let slope = room.slope(VALUE).filter(|&slope| slope != 0)?;
        let room = if gap == 0 { room } else { self.join(Op::Sub, room, Expr::Const(gap)) };
        let (side, tighter, rounding, bound) = match slope {
            1.. => (0, Op::Max, Op::CeilDiv, self.negative(&room)),
            _ => (1, Op::Min, Op::FloorDiv, room),
        };
        let bound = match slope.checked_abs()? {
            1 => bound,
            divisor => self.join(rounding, bound, Expr::Const(divisor)),
        };
        for Stretch { bounds, .. } in &mut all {
            bounds[side] = self.join(tighter, bounds[side].clone(), bound.clone());
        }
        Some(all)
    }
}

fn union(mut one: Vec<Stretch>, other: Vec<Stretch>) -> Option<Vec<Stretch>> {
    one.extend(other);
    (one.len() <= MOST_STRETCHES).then_some(one)
}
