//! An expression as a sum of multiples: the one form in which shortcuts recognise linear rules.

use super::expr::{Expr, Op, Unary, Var};

/// `constant + Σ factor * part`. A part is a variable, or else an expression that is not a sum or a multiple.
#[derive(Clone, Debug, Default)]
pub(crate) struct Linear<'a> {
    pub constant: i64,
    pub parts: Vec<(i64, &'a Expr)>,
}

impl<'a> Linear<'a> {
    /// `None` where a factor does not fit 64 bits.
    pub fn of(expr: &'a Expr) -> Option<Self> {
        Self::default().plus(1, expr)
    }

    pub fn plus(mut self, factor: i64, expr: &'a Expr) -> Option<Self> {
        match (expr, expr.as_binary()) {
            (Expr::Const(value), _) => {
                self.constant = self.constant.checked_add(value.checked_mul(factor)?)?
            }
            (Expr::Unary(Unary::Negative, inner, _), _) => return self.plus(factor.checked_neg()?, inner),
            (_, Some((Op::Add, left, right))) => return self.plus(factor, left)?.plus(factor, right),
            (_, Some((Op::Sub, left, right))) => {
                return self.plus(factor, left)?.plus(factor.checked_neg()?, right);
            }
            (_, Some((Op::Mul, Expr::Const(times), part) | (Op::Mul, part, Expr::Const(times)))) => {
                return self.plus(factor.checked_mul(*times)?, part);
            }
            _ => self.parts.push((factor, expr)),
        }
        Some(self)
    }

    /// What one more of `var` adds, unless it also stands inside another part.
    pub fn slope(&self, var: Var) -> Option<i64> {
        self.parts.iter().try_fold(0_i64, |slope, (factor, part)| match part {
            _ if part.is(var) => slope.checked_add(*factor),
            _ => (!part.reads(&|read| read == var)).then_some(slope),
        })
    }

    /// The slope of each of `vars`, and the constant, if there is nothing else.
    pub fn over<const N: usize>(&self, vars: [Var; N]) -> Option<([i64; N], i64)> {
        let mut slopes = [0_i64; N];
        for (factor, part) in &self.parts {
            let slope = &mut slopes[vars.iter().position(|&var| part.is(var))?];
            *slope = slope.checked_add(*factor)?;
        }
        Some((slopes, self.constant))
    }
}

impl Expr {
    /// See [`Linear::over`].
    pub fn linear_in<const N: usize>(&self, vars: [Var; N]) -> Option<([i64; N], i64)> {
        Linear::of(self)?.over(vars)
    }

    /// See [`Linear::slope`].
    pub fn slope(&self, var: Var) -> Option<i64> {
        Linear::of(self)?.slope(var)
    }
}
