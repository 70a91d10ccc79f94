//! The value of a start that may be longer than 64 bits, such as `10**100`.

use num_bigint::BigInt;
use num_integer::Integer;
use num_traits::{Signed, ToPrimitive, Zero};

use super::eval::Scope;
use super::expr::{Expr, Op, Unary};
use crate::base::error::{Error, Result};

pub(super) const MOST_DIGITS: usize = 10_000;
/// Enough for every number of `MOST_DIGITS` digits.
const MOST_BITS: u64 = MOST_DIGITS as u64 * 3322 / 1000;

impl Expr {
    /// Past 64 bits, only plain arithmetic is worked out.
    pub fn unbounded_value(&self, scope: &Scope) -> Result<BigInt> {
        if let Some(value) = self.value(scope)? {
            return Ok(value.into());
        }
        match self {
            Self::Huge(value) => Ok((**value).clone()),
            Self::Unary(Unary::Negative, inner, _) => Ok(-inner.unbounded_value(scope)?),
            Self::Binary(op, operands, span) => {
                let (left, right) =
                    (operands[0].unbounded_value(scope)?, operands[1].unbounded_value(scope)?);
                let value = match op {
                    Op::Add => Some(left + right),
                    Op::Sub => Some(left - right),
                    Op::Mul => Some(left * right),
                    Op::FloorDiv if !right.is_zero() => Some(left.div_floor(&right)),
                    Op::Mod if !right.is_zero() => Some(left.mod_floor(&right)),
                    Op::Pow if !right.is_negative() => {
                        let fits = |exponent: &u32| {
                            left.bits().saturating_sub(1) * u64::from(*exponent) <= MOST_BITS
                        };
                        right.to_u32().filter(fits).map(|exponent| left.pow(exponent))
                    }
                    _ => return Err(span.limit(msg!("limit-overflow"))),
                };
                value
                    .filter(|value| value.bits() <= MOST_BITS)
                    .ok_or_else(|| span.limit(msg!("limit-digits", n = MOST_DIGITS)))
            }
            _ => Err(Error::limit(msg!("limit-overflow"))),
        }
    }
}
