//! Arithmetic on whole numbers. A condition is a term that is not 0.

use std::ops;

use num_integer::Integer;

/// An expression.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Term {
    /// A constant.
    Number(i64),
    /// A position's coordinates come first, then a move's parameters.
    Var(usize),
    /// A function of one value.
    Call(Function, Box<Term>),
    /// An operation on two.
    Binary(Op, Box<[Term; 2]>),
    /// A condition, the value if it holds, and the value if not.
    If(Box<[Term; 3]>),
}

/// `LowBit` is the greatest power of two that divides a number, and 0 for 0. The others give 1 or 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[allow(missing_docs)]
pub enum Function {
    Not,
    Prime,
    PowerOfTwo,
    LowBit,
}

/// `Div` and `Mod` round down. Comparisons, `And` and `Or` give 1 or 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[allow(missing_docs)]
#[rustfmt::skip]
pub enum Op {
    Add, Sub, Mul, Div, Mod, Pow, Min, Max, Xor, Gcd,
    Lt, Le, Gt, Ge, Eq, Ne, And, Or,
}

impl Term {
    /// `self op right`.
    pub fn with(self, op: Op, right: impl Into<Self>) -> Self {
        Self::Binary(op, Box::new([self, right.into()]))
    }

    /// `self + by`, as a person would write it.
    pub(crate) fn shifted(self, by: i64) -> Self {
        match by {
            0 => self,
            1.. => self + by,
            _ => self - -by,
        }
    }

    /// `function(self)`.
    pub fn call(self, function: Function) -> Self {
        Self::Call(function, Box::new(self))
    }

    /// `then if self else otherwise`.
    pub fn choose(self, then: impl Into<Self>, otherwise: impl Into<Self>) -> Self {
        Self::If(Box::new([self, then.into(), otherwise.into()]))
    }

    /// Holds unless `self` holds and `consequence` does not.
    pub fn implies(self, consequence: Self) -> Self {
        (!self).with(Op::Or, consequence)
    }

    /// The parts joined by an associative operation, as a shallow tree. No parts give 1 for `And`, and else 0.
    pub fn join(op: Op, parts: impl IntoIterator<Item = Self>) -> Self {
        let mut parts = Vec::from_iter(parts);
        if parts.len() < 2 {
            return parts.pop().unwrap_or(Self::Number((op == Op::And).into()));
        }
        let later = parts.split_off(parts.len().div_ceil(2));
        Self::join(op, parts).with(op, Self::join(op, later))
    }

    /// What [`Self::join`] has joined.
    pub fn operands(&self, joint: Op) -> Vec<&Self> {
        match self {
            Self::Binary(op, parts) if *op == joint => {
                parts.iter().flat_map(|part| part.operands(joint)).collect()
            }
            _ => vec![self],
        }
    }

    /// The terms directly inside.
    pub fn parts(&self) -> &[Self] {
        match self {
            Self::Number(_) | Self::Var(_) => &[],
            Self::Call(_, inner) => std::slice::from_ref(inner),
            Self::Binary(_, parts) => &parts[..],
            Self::If(parts) => &parts[..],
        }
    }

    /// The number of nodes.
    pub fn size(&self) -> usize {
        1 + self.parts().iter().map(Self::size).sum::<usize>()
    }

    /// Visits every node, each before its parts.
    pub fn walk<'a>(&'a self, visit: &mut impl FnMut(&'a Self)) {
        visit(self);
        self.parts().iter().for_each(|part| part.walk(visit));
    }

    /// Passes every node through `change`, each after its parts.
    pub fn rewrite(&self, change: &mut impl FnMut(Self) -> Self) -> Self {
        let mut part = |part: &Self| part.rewrite(change);
        let rebuilt = match self {
            Self::Number(_) | Self::Var(_) => self.clone(),
            Self::Call(function, inner) => part(inner).call(*function),
            Self::Binary(op, parts) => Self::Binary(*op, Box::new(parts.each_ref().map(part))),
            Self::If(parts) => Self::If(Box::new(parts.each_ref().map(part))),
        };
        change(rebuilt)
    }

    /// With each variable replaced, and the parts that are then constant worked out.
    pub fn substitute(&self, by: &impl Fn(usize) -> Self) -> Self {
        self.rewrite(&mut |term| match term {
            Self::Var(var) => by(var),
            _ if term.parts().iter().all(|part| part.number().is_some()) => {
                term.value(&[]).map_or(term, Self::Number)
            }
            _ => term,
        })
    }

    /// The constant that this is.
    pub fn number(&self) -> Option<i64> {
        if let Self::Number(number) = self { Some(*number) } else { None }
    }

    /// `None` on a fault or an overflow. This is the plain twin of the automata.
    pub fn value(&self, vars: &[i64]) -> Option<i64> {
        let (op, parts) = match self {
            Self::Number(number) => return Some(*number),
            Self::Var(var) => return Some(vars[*var]),
            Self::If(parts) => return parts[if parts[0].value(vars)? != 0 { 1 } else { 2 }].value(vars),
            Self::Call(function, inner) => {
                let value = inner.value(vars)?;
                return match function {
                    Function::Not => Some((value == 0).into()),
                    Function::Prime => {
                        Some(u64::try_from(value).is_ok_and(primal_check::miller_rabin).into())
                    }
                    Function::PowerOfTwo => Some(u64::try_from(value).is_ok_and(u64::is_power_of_two).into()),
                    Function::LowBit => Some(value & value.checked_neg()?),
                };
            }
            Self::Binary(op, parts) => (op, parts),
        };
        let (left, right) = (parts[0].value(vars)?, parts[1].value(vars)?);
        match op {
            Op::Add => left.checked_add(right),
            Op::Sub => left.checked_sub(right),
            Op::Mul => left.checked_mul(right),
            Op::Div => left.checked_div(right).map(|_| Integer::div_floor(&left, &right)),
            Op::Mod => left.checked_rem(right).map(|_| left.mod_floor(&right)),
            Op::Pow => left.checked_pow(right.try_into().ok()?),
            Op::Min => Some(left.min(right)),
            Op::Max => Some(left.max(right)),
            Op::Xor => Some(left ^ right),
            Op::Gcd => left.unsigned_abs().gcd(&right.unsigned_abs()).try_into().ok(),
            Op::Lt => Some((left < right).into()),
            Op::Le => Some((left <= right).into()),
            Op::Gt => Some((left > right).into()),
            Op::Ge => Some((left >= right).into()),
            Op::Eq => Some((left == right).into()),
            Op::Ne => Some((left != right).into()),
            Op::And => Some((left != 0 && right != 0).into()),
            Op::Or => Some((left != 0 || right != 0).into()),
        }
    }
}

impl From<i64> for Term {
    fn from(number: i64) -> Self {
        Self::Number(number)
    }
}

impl ops::Not for Term {
    type Output = Self;

    fn not(self) -> Self {
        self.call(Function::Not)
    }
}

macro_rules! operators {
    ($($name:ident $method:ident $op:ident),*) => {$(
        impl<T: Into<Term>> ops::$name<T> for Term {
            type Output = Self;

            fn $method(self, right: T) -> Self {
                self.with(Op::$op, right)
            }
        }
    )*};
}

operators!(Add add Add, Sub sub Sub, Mul mul Mul, Div div Div, Rem rem Mod, BitAnd bitand And, BitOr bitor Or);
