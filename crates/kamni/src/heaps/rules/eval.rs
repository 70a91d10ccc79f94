//! The value of an expression at a position. Nothing wraps.

use num_integer::Integer;

use super::expr::{Expr, Op, Unary, Var};
use super::interval::Interval;
use super::span::Span;
use crate::base::error::{Error, Result};

/// What an expression can read.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Scope<'a> {
    pub heaps: &'a [i64],
    /// Which heap is `x`.
    pub own: usize,
    pub prev: i64,
    pub turn: i64,
    pub memory: &'a [i64],
    pub loops: &'a [i64],
    pub unknowns: &'a [i64],
}

#[derive(Clone, Copy)]
pub(crate) enum Fault<Place> {
    Overflow,
    DivisionByZero(Place),
    Remainder(Place),
    NegativePower(Place),
    NegativeRoot(Place),
}

impl Scope<'_> {
    #[inline]
    fn read(&self, var: Var) -> Option<i64> {
        let mut heaps = self.heaps.iter().copied();
        match var {
            Var::Heap(index) => Some(self.heaps[index]),
            Var::Own => Some(self.heaps[self.own]),
            Var::OwnNumber => Some(self.own as i64 + 1),
            Var::Sum => heaps.try_fold(0, i64::checked_add),
            Var::Product => heaps.try_fold(1, i64::checked_mul),
            Var::Min => heaps.min().or(Some(0)),
            Var::Max => heaps.max().or(Some(0)),
            Var::Prev => Some(self.prev),
            Var::Turn => Some(self.turn),
            Var::Memory(index) => Some(self.memory[index]),
            Var::Loop(index) => Some(self.loops[index]),
            Var::Unknown(index) => Some(self.unknowns[index]),
        }
    }

    pub fn bounds(&self, var: Var) -> Interval {
        let heaps = self.heaps.iter().map(|&heap| Interval::point(heap));
        match var {
            Var::Sum => heaps.fold(Interval::point(0), |sum, heap| sum + heap),
            Var::Product => heaps.fold(Interval::point(1), |product, heap| product * heap),
            _ => self.read(var).map_or(Interval::ALL, Interval::point),
        }
    }

    fn explain(&self, fault: Fault<&Span>) -> Error {
        let heaps: Vec<_> = self.heaps.iter().map(i64::to_string).collect();
        let at = match heaps.as_slice() {
            [] => msg!("fault-anywhere"),
            [heap] => msg!("fault-at", position = heap),
            _ => msg!("fault-at", position = format!("({})", heaps.join(", "))),
        };
        match fault {
            Fault::Overflow => Error::limit(msg!("limit-overflow")),
            Fault::DivisionByZero(span) => span.error(msg!("fault-zero", at = at)).hint(msg!("hint-guard")),
            Fault::NegativePower(span) => span.error(msg!("fault-power", at = at)).hint(msg!("hint-guard")),
            Fault::NegativeRoot(span) => span.error(msg!("fault-root", at = at)).hint(msg!("hint-guard")),
            Fault::Remainder(span) => {
                let (dividend, divisor) = span.text().rsplit_once(['/', '÷']).unwrap_or(("x", "2"));
                let unbracketed = divisor.ends_with(')') && !divisor.contains('(');
                let (dividend, divisor) = if unbracketed {
                    (dividend.replacen('(', "", 1), divisor.trim_end_matches(')'))
                } else {
                    (dividend.to_owned(), divisor)
                };
                let named = if dividend.trim().is_empty() { "x" } else { dividend.trim() };
                let hint = msg!(
                    "hint-remainder",
                    typed = dividend.trim(),
                    dividend = named,
                    divisor = divisor.trim()
                );
                span.error(msg!("fault-remainder", at = at)).hint(hint)
            }
        }
    }
}

impl Expr {
    /// Puts in the values of the unknowns that have them, and works out the parts that are then constant.
    pub fn bind(&mut self, unknowns: &[Option<i64>]) {
        self.children_mut().iter_mut().for_each(|child| child.bind(unknowns));
        let value = match &*self {
            Self::Var(Var::Unknown(index)) => unknowns.get(*index).copied().flatten(),
            // A fault is left in place: it counts only if play reaches it.
            Self::Unary(..) | Self::Binary(..) | Self::Choice(_)
                if self.children().iter().all(|child| child.as_const().is_some()) =>
            {
                self.value(&Scope::default()).ok().flatten()
            }
            _ => None,
        };
        if let Some(value) = value {
            *self = Self::Const(value);
        }
    }

    /// The value, or `None` if it does not fit 64 bits.
    #[inline]
    pub fn value(&self, scope: &Scope) -> Result<Option<i64>> {
        match self.in_64_bits(scope) {
            Ok(value) => Ok(Some(value)),
            Err(Fault::Overflow) => Ok(self.checked_bounds(scope)?.as_point()),
            Err(fault) => Err(scope.explain(fault)),
        }
    }

    /// The value, where one past 64 bits is a limit reached.
    pub fn required(&self, scope: &Scope) -> Result<i64> {
        self.value(scope)?.ok_or_else(|| scope.explain(Fault::Overflow))
    }

    /// Whether a condition holds, or `None` if its numbers are too large to tell.
    #[inline]
    pub fn holds(&self, scope: &Scope) -> Result<Option<bool>> {
        match self.in_64_bits(scope) {
            Ok(value) => Ok(Some(value != 0)),
            Err(Fault::Overflow) => Ok(self.checked_bounds(scope)?.truth()),
            Err(fault) => Err(scope.explain(fault)),
        }
    }

    /// Bounds on a value that overflowed on the way. They often settle its sign or a comparison.
    #[cold]
    pub fn overflow_bounds(&self, scope: &Scope) -> Interval {
        self.bounds(&|var| scope.bounds(var))
    }

    /// Bounds round a quotient and pass over faults, so those that an overflow hid are looked for first.
    #[cold]
    fn checked_bounds(&self, scope: &Scope) -> Result<Interval> {
        self.hidden_fault(scope)
            .map_or_else(|| Ok(self.overflow_bounds(scope)), |fault| Err(scope.explain(fault)))
    }

    fn hidden_fault(&self, scope: &Scope) -> Option<Fault<&Span>> {
        let (parts, bounds) = (self.children(), |part: usize| self.children()[part].overflow_bounds(scope));
        let in_part = |part: usize| parts.get(part)?.hidden_fault(scope);
        in_part(0).or_else(|| match self {
            Self::Choice(_) => in_part(if bounds(0).truth()? { 1 } else { 2 }),
            Self::Binary(op @ (Op::And | Op::Or), ..) => {
                (bounds(0).truth()? == (*op == Op::And)).then(|| in_part(1))?
            }
            Self::Unary(Unary::Isqrt, _, span) => {
                (bounds(0).high < 0).then_some(Fault::NegativeRoot(&**span))
            }
            Self::Binary(op, _, span) => in_part(1).or_else(|| match op {
                Op::Pow if bounds(1).high < 0 => Some(Fault::NegativePower(&**span)),
                Op::FloorDiv | Op::CeilDiv | Op::ExactDiv | Op::Mod if bounds(1).as_point() == Some(0) => {
                    Some(Fault::DivisionByZero(&**span))
                }
                Op::ExactDiv => (bounds(0).only_value()? % bounds(1).only_value()? != 0)
                    .then_some(Fault::Remainder(&**span)),
                _ => None,
            }),
            _ => None,
        })
    }

    /// Leaves are read in place: most operands are leaves, and a call would cost more than they do.
    #[inline(always)]
    fn in_64_bits(&self, scope: &Scope) -> std::result::Result<i64, Fault<&Span>> {
        match self {
            Self::Const(value) => Ok(*value),
            Self::Var(Var::Own) => Ok(scope.heaps[scope.own]),
            Self::Var(Var::Heap(index)) => Ok(scope.heaps[*index]),
            Self::Var(Var::Loop(index)) => Ok(scope.loops[*index]),
            _ => self.compound(scope),
        }
    }

    fn compound(&self, scope: &Scope) -> std::result::Result<i64, Fault<&Span>> {
        match self {
            Self::Const(value) => Ok(*value),
            Self::Huge(_) => Err(Fault::Overflow),
            Self::Player(player) => Ok(*player as i64),
            Self::Var(var) => scope.read(*var).ok_or(Fault::Overflow),
            Self::Unary(op, inner, span) => unary(*op, inner.in_64_bits(scope)?, &**span),
            Self::Binary(op, operands, span) => match (op, operands[0].in_64_bits(scope)?) {
                (Op::And, 0) => Ok(0),
                (Op::Or, left) if left != 0 => Ok(left),
                (_, left) => binary(*op, left, operands[1].in_64_bits(scope)?, &**span),
            },
            Self::Choice(parts) => {
                parts[if parts[0].in_64_bits(scope)? != 0 { 1 } else { 2 }].in_64_bits(scope)
            }
        }
    }
}

pub(crate) fn unary<Place>(op: Unary, value: i64, span: Place) -> std::result::Result<i64, Fault<Place>> {
    match op {
        Unary::Negative => value.checked_neg().ok_or(Fault::Overflow),
        Unary::Abs => value.checked_abs().ok_or(Fault::Overflow),
        Unary::Not => Ok(i64::from(value == 0)),
        Unary::Isqrt => value.checked_isqrt().ok_or(Fault::NegativeRoot(span)),
        Unary::PowerOfTwo => Ok(i64::from(u64::try_from(value).is_ok_and(u64::is_power_of_two))),
        Unary::LowBit => value.checked_neg().map(|negated| value & negated).ok_or(Fault::Overflow),
        Unary::Prime => Ok(i64::from(u64::try_from(value).is_ok_and(primal_check::miller_rabin))),
    }
}

#[inline(always)]
pub(crate) fn binary<Place>(
    op: Op,
    left: i64,
    right: i64,
    span: Place,
) -> std::result::Result<i64, Fault<Place>> {
    let value = match op {
        Op::Add => left.checked_add(right),
        Op::Sub => left.checked_sub(right),
        Op::Mul => left.checked_mul(right),
        Op::FloorDiv | Op::CeilDiv | Op::ExactDiv | Op::Mod if right == 0 => {
            return Err(Fault::DivisionByZero(span));
        }
        Op::FloorDiv | Op::CeilDiv | Op::ExactDiv if right == -1 => left.checked_neg(),
        Op::Mod if right == -1 => Some(0),
        Op::ExactDiv if left % right != 0 => return Err(Fault::Remainder(span)),
        Op::FloorDiv | Op::ExactDiv => Some(Integer::div_floor(&left, &right)),
        Op::CeilDiv => Some(Integer::div_ceil(&left, &right)),
        Op::Mod => Some(left.mod_floor(&right)),
        Op::Pow if right < 0 => return Err(Fault::NegativePower(span)),
        // Past 64, only the exponent's parity can matter to a power that fits.
        Op::Pow => left.checked_pow(right.min(64 + right % 2) as u32),
        Op::Lt => Some(i64::from(left < right)),
        Op::Le => Some(i64::from(left <= right)),
        Op::Gt => Some(i64::from(left > right)),
        Op::Ge => Some(i64::from(left >= right)),
        Op::Eq => Some(i64::from(left == right)),
        Op::Ne => Some(i64::from(left != right)),
        Op::And | Op::Or => Some(right),
        Op::Min => Some(left.min(right)),
        Op::Max => Some(left.max(right)),
        Op::Gcd => i64::try_from(left.unsigned_abs().gcd(&right.unsigned_abs())).ok(),
        Op::Xor => Some(left ^ right),
    };
    value.ok_or(Fault::Overflow)
}
