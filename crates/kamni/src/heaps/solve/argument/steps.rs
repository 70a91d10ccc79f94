//! Moves that can be listed once for all positions: each scales, shifts and divides a heap by constants.

use num_integer::Integer;

use crate::heaps::engine::action::Action;
use crate::heaps::rules::{Effect, Expr, MoveItem, Op, Scope, Values, Var};

/// Small enough that a step from a 64-bit heap fits 128 bits.
const LARGEST_CONSTANT: i128 = 1 << 60;

/// Leaves `(factor * x + offset) / divisor`, rounded down.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Step {
    pub factor: i128,
    pub divisor: i128,
    pub offset: i128,
}

impl Step {
    pub fn shift(offset: i128) -> Self {
        Self { factor: 1, offset, divisor: 1 }
    }

    pub fn as_shift(self) -> Option<i128> {
        (self.factor == 1 && self.divisor == 1).then_some(self.offset)
    }

    pub fn from(self, heap: i128) -> i128 {
        Integer::div_floor(&(self.factor * heap + self.offset), &self.divisor)
    }

    /// The least heap from which it leaves at least `size`. Its factor is positive.
    pub fn least_to(self, size: i128) -> i128 {
        Integer::div_ceil(&(size * self.divisor - self.offset), &self.factor)
    }

    /// Where one sign says it.
    pub fn action(self) -> Option<Action> {
        match (self.factor, self.offset, self.divisor) {
            (1, offset, 1) => Some(Action::Change(offset.into())),
            (factor, 0, 1) => factor.try_into().ok().map(Action::Times),
            (1, offset, divisor) if offset == 0 || offset == divisor - 1 => {
                divisor.try_into().ok().map(Action::Divide)
            }
            _ => None,
        }
    }

    /// `expr` as a function of the heap that `is_heap` names, given the values of the `for` names.
    pub fn of(expr: &Expr, is_heap: &impl Fn(Var) -> bool, loops: &[i64]) -> Option<Self> {
        let step = match (expr, constant(expr, loops)) {
            (_, Some(value)) => Self { factor: 0, offset: value.into(), divisor: 1 },
            (Expr::Var(var), _) if is_heap(*var) => Self::shift(0),
            _ => {
                let (op, left, right) = expr.as_binary()?;
                Self::of(left, is_heap, loops)?.with(op, Self::of(right, is_heap, loops)?)?
            }
        };
        [step.factor, step.offset, step.divisor].iter().all(|n| n.abs() <= LARGEST_CONSTANT).then_some(step)
    }

    fn with(self, op: Op, other: Self) -> Option<Self> {
        let Self { factor, offset, divisor } = self;
        let number = (other.factor == 0 && other.divisor == 1).then_some(other.offset);
        Some(match (op, number) {
            (Op::Add, Some(n)) => Self { offset: offset + n * divisor, ..self },
            (Op::Sub, Some(n)) => Self { offset: offset - n * divisor, ..self },
            (Op::Mul, Some(n)) if divisor == 1 => Self { factor: factor * n, offset: offset * n, divisor },
            (Op::FloorDiv, Some(n @ 1..)) => Self { divisor: divisor * n, ..self },
            (Op::CeilDiv, Some(n @ 1..)) if divisor == 1 => {
                Self { factor, offset: offset + n - 1, divisor: n }
            }
            (Op::Add | Op::Mul, None) if factor == 0 && divisor == 1 => other.with(op, self)?,
            _ => return None,
        })
    }
}

/// The value of an expression that reads only `for` names which have one.
fn constant(expr: &Expr, loops: &[i64]) -> Option<i64> {
    let is_free = !expr.reads(&|var| !matches!(var, Var::Loop(index) if index < loops.len()));
    is_free.then(|| expr.value(&Scope { loops, ..Scope::default() }).ok()?)?
}

/// Each choice of the item's `for` values that its `if` allows, unless they depend on the position or exceed `most`.
fn choices(item: &MoveItem, most: usize) -> Option<Vec<Vec<i64>>> {
    let mut choices = vec![Vec::new()];
    for each in &item.loops {
        let mut longer = Vec::new();
        for earlier in choices {
            let values: Vec<_> = match &each.values {
                Values::Range(low, high) => {
                    (constant(low, &earlier)?..=constant(high, &earlier)?).take(most + 1).collect()
                }
                list => {
                    list.expressions().iter().map(|value| constant(value, &earlier)).collect::<Option<_>>()?
                }
            };
            longer.extend(values.into_iter().map(|value| [&earlier[..], &[value]].concat()));
            if longer.len() > most {
                return None;
            }
        }
        choices = longer;
    }
    let mut allowed = Vec::new();
    for loops in choices {
        if item.guard.as_ref().map_or(Some(1), |guard| constant(guard, &loops))? != 0 {
            allowed.push(loops);
        }
    }
    Some(allowed)
}

/// Whether `var` means the heap in a game that has only one.
pub(super) fn is_the_heap(var: Var) -> bool {
    matches!(var, Var::Own | Var::Heap(_) | Var::Sum | Var::Product | Var::Min | Var::Max)
}

/// Every move, as a step for each of the `count` heaps: ascending, each once, and none idle.
pub(super) fn list_moves(items: &[MoveItem], count: usize, most: usize) -> Option<Vec<Vec<Step>>> {
    let (mut moves, idle) = (Vec::new(), vec![Step::shift(0); count]);
    for item in items {
        for loops in choices(item, most)? {
            let step = |expr: &Expr, own: Var| match item.is_take {
                true => constant(expr, &loops)
                    .filter(|&take| take >= 0)
                    .map(|take| Step::shift(-i128::from(take))),
                false => Step::of(expr, &|var| var == own || count == 1 && is_the_heap(var), &loops),
            };
            match &item.effect {
                Effect::AnyHeap(size) => {
                    for heap in 0..count {
                        let mut steps = idle.clone();
                        steps[heap] = step(size, Var::Own)?;
                        moves.push(steps);
                    }
                }
                Effect::EveryHeap(sizes) => {
                    moves.push(
                        (0..)
                            .zip(sizes)
                            .map(|(heap, size)| step(size, Var::Heap(heap)))
                            .collect::<Option<_>>()?,
                    );
                }
                Effect::Split(_) | Effect::Pass => return None,
            }
        }
    }
    moves.retain(|steps| *steps != idle);
    moves.sort();
    moves.dedup();
    (1..=most).contains(&moves.len()).then_some(moves)
}
