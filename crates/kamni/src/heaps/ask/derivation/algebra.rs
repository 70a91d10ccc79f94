//! Expressions in the one unknown: built, tidied, solved and written as on a blackboard.

use super::set::{Set, TOP};
use crate::heaps::rules::{Expr, Linear, Op, Scope, Span, Unary, Var};

/// Keeps squares of squares from growing without bound.
const LARGEST_EXPRESSION: usize = 200;

/// Alternatives, each a list of comparisons that hold together.
pub(super) type Cases = Vec<Vec<String>>;

pub(super) struct Algebra {
    /// The unknown's name.
    pub letter: String,
    pub span: Span,
}

impl Algebra {
    pub fn join(&self, op: Op, left: Expr, right: Expr) -> Expr {
        Expr::binary(op, left, right, &self.span)
    }

    pub fn negated(&self, condition: &Expr) -> Expr {
        let opposites = [(Op::Lt, Op::Ge), (Op::Le, Op::Gt), (Op::Eq, Op::Ne), (Op::And, Op::Or)];
        let opposite = |op| opposites.iter().flat_map(|&(a, b)| [(a, b), (b, a)]).find(|pair| pair.0 == op);
        match condition.as_binary().and_then(|(op, left, right)| Some((opposite(op)?.1, left, right))) {
            Some((op @ (Op::And | Op::Or), left, right)) => {
                self.join(op, self.negated(left), self.negated(right))
            }
            Some((op, left, right)) => self.join(op, left.clone(), right.clone()),
            None => self.join(Op::Eq, condition.clone(), Expr::Const(0)),
        }
    }

    /// `expr` with each variable replaced and like terms collected.
    pub fn substitute(&self, expr: &Expr, value: &impl Fn(Var) -> Option<Expr>) -> Option<Expr> {
        let made = match expr {
            Expr::Const(_) => expr.clone(),
            Expr::Var(var) => value(*var)?,
            Expr::Unary(Unary::Not, inner, _) => self.negated(&self.substitute(inner, value)?),
            Expr::Unary(Unary::Negative, inner, _) => {
                self.join(Op::Sub, Expr::Const(0), self.substitute(inner, value)?)
            }
            Expr::Binary(op, parts, _) if !matches!(op, Op::ExactDiv | Op::Mod | Op::Gcd | Op::Xor) => {
                self.join(*op, self.substitute(&parts[0], value)?, self.substitute(&parts[1], value)?)
            }
            _ => return None,
        };
        self.tidy(&made).filter(|tidy| tidy.size() <= LARGEST_EXPRESSION)
    }

    fn tidy(&self, expr: &Expr) -> Option<Expr> {
        let sum = Linear::of(expr)?;
        let (mut constant, mut terms) = (sum.constant, Vec::<(i64, &Expr)>::new());
        for (factor, part) in sum.parts {
            if is_condition(part) {
                return Some(expr.clone());
            } else if !part.reads(&|_| true) {
                constant = constant.checked_add(part.value(&Scope::default()).ok()??.checked_mul(factor)?)?;
            } else if let Some(like) = terms.iter_mut().find(|(_, known)| self.text(known) == self.text(part))
            {
                like.0 = like.0.checked_add(factor)?;
            } else {
                terms.push((factor, part));
            }
        }
        let mut terms: Vec<_> = terms.into_iter().map(|(factor, part)| (factor, Some(part))).collect();
        terms.insert(if constant > 0 && leads_with_number(expr) { 0 } else { terms.len() }, (constant, None));
        let multiple = |factor, part: Option<&Expr>| match part {
            None => Expr::Const(factor),
            Some(part) if factor == 1 => part.clone(),
            Some(part) => self.join(Op::Mul, Expr::Const(factor), part.clone()),
        };
        let total =
            terms.into_iter().filter(|(factor, _)| *factor != 0).fold(None, |total, (factor, part)| {
                Some(match total {
                    None => multiple(factor, part),
                    Some(total) if factor < 0 => {
                        self.join(Op::Sub, total, multiple(factor.saturating_neg(), part))
                    }
                    Some(total) => self.join(Op::Add, total, multiple(factor, part)),
                })
            });
        Some(total.unwrap_or(Expr::Const(0)))
    }

    /// The values of the unknown at which `condition` holds.
    pub fn solve(&self, condition: &Expr) -> Option<Set> {
        self.solve_up_to(condition, TOP)
    }

    pub fn solve_up_to(&self, condition: &Expr, top: i64) -> Option<Set> {
        let solve = |part: &Expr| self.solve_up_to(part, top);
        match condition.as_binary() {
            Some((Op::And, left, right)) => Some(solve(left)?.and(&solve(right)?)),
            Some((Op::Or, left, right)) => Some(solve(left)?.or(&solve(right)?)),
            Some((op, left, right)) if is_condition(condition) => {
                // Intervals cannot see that `max(7, S)` is `S` itself, so each side of it is solved apart.
                if let Some((is_first, [first, second])) = self.sides_of_extreme(condition) {
                    let is_first = solve(&is_first)?;
                    let (first, second) = (solve(&first)?, solve(&second)?);
                    return Some(first.and(&is_first).or(&second.without(&is_first)));
                }
                let difference = self.tidy(&self.join(Op::Sub, left.clone(), right.clone()))?;
                let test = self.join(op, difference, Expr::Const(0));
                Set::solving(top, |values| test.bounds(&|_| values).truth())
            }
            _ => Set::solving(top, |values| condition.bounds(&|_| values).truth()),
        }
    }

    /// For the first `max` or `min` in `expr`: when its first side is taken, and `expr` with either side.
    fn sides_of_extreme(&self, expr: &Expr) -> Option<(Expr, [Expr; 2])> {
        let (op, left, right) = expr.as_binary()?;
        if let Op::Max | Op::Min = op {
            let order = if op == Op::Max { Op::Ge } else { Op::Le };
            return Some((self.join(order, left.clone(), right.clone()), [left.clone(), right.clone()]));
        }
        if let Some((when, sides)) = self.sides_of_extreme(left) {
            return Some((when, sides.map(|side| self.join(op, side, right.clone()))));
        }
        let (when, sides) = self.sides_of_extreme(right)?;
        Some((when, sides.map(|side| self.join(op, left.clone(), side))))
    }

    /// The values of the unknown that put `term` in `set`.
    pub fn preimage(&self, term: &Expr, set: &Set) -> Option<Set> {
        let bound = |op, edge| self.solve(&self.join(op, term.clone(), Expr::Const(edge)));
        set.runs().iter().try_fold(Set::default(), |all, &(low, high)| {
            let above = bound(Op::Ge, low)?;
            Some(all.or(&if high == TOP { above } else { above.and(&bound(Op::Le, high)?) }))
        })
    }

    pub fn cases(&self, condition: &Expr) -> Cases {
        let Some((op @ (Op::And | Op::Or), left, right)) = condition.as_binary() else {
            return vec![vec![self.text(condition)]];
        };
        if let (Op::And, Some((Op::Ge, term, low)), Some((Op::Le | Op::Lt, same, _))) =
            (op, left.as_binary(), right.as_binary())
            && self.text(term) == self.text(same)
        {
            return vec![vec![format!("{} ≤ {}", self.text(low), self.text(right))]];
        }
        let (left, right) = (self.cases(left), self.cases(right));
        if op == Op::Or {
            return [left, right].concat();
        }
        left.iter().flat_map(|one| right.iter().map(|other| [&one[..], other].concat())).collect()
    }

    pub fn text(&self, expr: &Expr) -> String {
        let Some((op, left, right)) = expr.as_binary() else {
            return expr
                .as_const()
                .map_or(self.letter.clone(), |number| number.to_string().replace('-', "−"));
        };
        let factor = |part: &Expr| match part.as_binary() {
            Some((Op::Add | Op::Sub, ..)) => format!("({})", self.text(part)),
            _ => self.text(part),
        };
        let base = |part: &Expr| match part.as_binary() {
            Some(_) => format!("({})", self.text(part)),
            None => self.text(part),
        };
        let (one, other) = (self.text(left), self.text(right));
        let sign = match op {
            Op::Mul if one == other => return format!("{}²", base(left)),
            Op::Pow if other == "2" => return format!("{}²", base(left)),
            Op::Pow => return format!("{}^{}", base(left), base(right)),
            Op::Mul if left.as_const().is_some() && !factor(right).starts_with(char::is_numeric) => {
                return format!("{one}{}", factor(right));
            }
            Op::Mul => return format!("{} · {}", factor(left), factor(right)),
            Op::FloorDiv => return format!("⌊{}/{}⌋", factor(left), base(right)),
            Op::CeilDiv => return format!("⌈{}/{}⌉", factor(left), base(right)),
            Op::Max => return format!("max({one}, {other})"),
            Op::Min => return format!("min({one}, {other})"),
            Op::Sub => return format!("{one} − {}", factor(right)),
            Op::Add => "+",
            Op::Lt => "<",
            Op::Le => "≤",
            Op::Gt => ">",
            Op::Ge => "≥",
            Op::Eq => "=",
            Op::Ne => "≠",
            Op::And => "∧",
            Op::Or => "∨",
            Op::ExactDiv | Op::Mod | Op::Gcd | Op::Xor => unreachable!("`substitute` lets none through"),
        };
        format!("{one} {sign} {other}")
    }
}

fn is_condition(expr: &Expr) -> bool {
    use Op::{And, Eq, Ge, Gt, Le, Lt, Ne, Or};
    matches!(expr.as_binary(), Some((Lt | Le | Gt | Ge | Eq | Ne | And | Or, ..)))
}

/// `7 + 2S` keeps the order of the heaps.
fn leads_with_number(expr: &Expr) -> bool {
    match expr.as_binary() {
        Some((Op::Add | Op::Sub, left, _)) => leads_with_number(left),
        _ => expr.as_const().is_some(),
    }
}
