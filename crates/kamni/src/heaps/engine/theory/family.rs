//! Which well-studied kind of game the rules describe. In doubt, the more general kind.

use crate::base::message::Message;
use crate::heaps::rules::{Effect, Expr, MoveItem, Op, Rules, Scope, Values, Var, Winner, WinnerRule};

/// A window longer than this would not repeat within the values that can be kept.
const LARGEST_TAKE: i64 = 1 << 22;

/// Games of independent heaps.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Family {
    /// Any number of stones may be taken.
    Nim,
    /// Constant, unconditional takes: ascending, at least one.
    Subtraction(Vec<usize>),
    Octal(Vec<u8>),
    General,
}

/// Why Grundy values do not apply.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Obstacle {
    Key(&'static str),
    DependentMove,
    Winner,
    /// A move from this heap does not make it smaller.
    Growth(usize),
}

impl Obstacle {
    pub fn message(self) -> Message {
        match self {
            Self::Key(key) => msg!("grundy-key", key = key),
            Self::DependentMove => msg!("grundy-dependent"),
            Self::Winner => msg!("grundy-winner"),
            Self::Growth(heap) => msg!("grundy-growth", heap = heap),
        }
    }
}

impl Family {
    /// The family of bound rules, and whether play is misère.
    pub fn of(rules: &Rules) -> Result<(Self, bool), Obstacle> {
        let keys = [
            ("end", rules.end.is_some()),
            ("limit", rules.limit.is_some()),
            ("negative", rules.allows_negative),
            ("no-repeat", rules.no_repeat.is_some()),
            ("memory", !rules.memory.is_empty()),
        ];
        if let Some((key, _)) = keys.into_iter().find(|(_, is_given)| *is_given) {
            return Err(Obstacle::Key(key));
        }
        if !rules.moves.iter().all(MoveItem::is_independent) {
            return Err(Obstacle::DependentMove);
        }
        let is_misere = match rules.winner {
            WinnerRule::Always(Winner::Last) => false,
            WinnerRule::Always(Winner::Other) => true,
            _ => return Err(Obstacle::Winner),
        };
        Ok((rules.octal.clone().map_or_else(|| Self::of_moves(&rules.moves), Self::Octal), is_misere))
    }

    fn of_moves(items: &[MoveItem]) -> Self {
        let (mut takes, mut is_nim) = (Vec::new(), false);
        let mut candidates_left = 2 * LARGEST_TAKE;
        for item in items {
            let (Effect::AnyHeap(result), None) = (&item.effect, &item.guard) else { return Self::General };
            if takes_any_number(item, result) == Some(true) {
                is_nim = true;
            } else if !has_constant_takes(item, result)
                || list_takes(item, result, &mut Vec::new(), &mut takes, &mut candidates_left).is_none()
            {
                return Self::General;
            }
        }
        takes.sort_unstable();
        takes.dedup();
        match (is_nim, takes.is_empty()) {
            (true, _) => Self::Nim,
            (false, false) => Self::Subtraction(takes),
            (false, true) => Self::General,
        }
    }
}

/// `[p, q, r]` such that the expression is `p*x + q*k + r`, `k` being the first `for` name.
pub(super) fn linear(expr: &Expr) -> Option<[i128; 3]> {
    let terms = match expr {
        Expr::Var(Var::Own) => [1, 0, 0],
        Expr::Var(Var::Loop(0)) => [0, 1, 0],
        Expr::Const(value) => [0, 0, (*value).into()],
        _ => {
            let (op, left, right) = expr.as_binary()?;
            match (op, linear(left)?, linear(right)?) {
                (Op::Add, left, right) => [0, 1, 2].map(|term| left[term] + right[term]),
                (Op::Sub, left, right) => [0, 1, 2].map(|term| left[term] - right[term]),
                (Op::Mul, [0, 0, factor], terms) | (Op::Mul, terms, [0, 0, factor]) => {
                    terms.map(|term| term * factor)
                }
                _ => return None,
            }
        }
    };
    terms.iter().all(|term| term.abs() < 1 << 62).then_some(terms)
}

/// 1 or -1, if the size that the item leaves changes by so much from one value of its range to the next.
pub(crate) fn size_step(item: &MoveItem) -> Option<i128> {
    let (Effect::AnyHeap(result), [each]) = (&item.effect, &item.loops[..]) else { return None };
    let [_, step, _] = linear(result)?;
    (matches!(each.values, Values::Range(..)) && step.abs() == 1).then_some(if item.is_take {
        -step
    } else {
        step
    })
}

/// Whether the item leaves every smaller heap, and no larger one.
fn takes_any_number(item: &MoveItem, result: &Expr) -> Option<bool> {
    let [each] = &item.loops[..] else { return None };
    let Values::Range(low, high) = &each.values else { return None };
    let [own, step, constant] = linear(result)?;
    let [own, step, constant] =
        if item.is_take { [1 - own, -step, -constant] } else { [own, step, constant] };
    let size_at = |end: &Expr| linear(end).map(|end| (own + step * end[0], constant + step * end[2]));
    let (least, greatest) = match step {
        1 => (size_at(low)?, size_at(high)?),
        -1 => (size_at(high)?, size_at(low)?),
        _ => return None,
    };
    Some(least.0 <= 0 && least.1 <= 0 && matches!(greatest, (1, -1 | 0)))
}

pub(super) fn is_fixed(expr: &Expr) -> bool {
    !expr.reads(&|var| var == Var::Own)
}

/// Whether the amount taken follows from the `for` names alone.
pub(super) fn takes_ignore_the_heap(item: &MoveItem, result: &Expr) -> bool {
    let shifts_the_heap = || {
        matches!(linear(result), Some([1, ..]))
            || matches!(result.as_binary(), Some((Op::Sub, heap, amount)) if heap.is(Var::Own) && is_fixed(amount))
    };
    if item.is_take { is_fixed(result) } else { shifts_the_heap() }
}

fn has_constant_takes(item: &MoveItem, result: &Expr) -> bool {
    item.loops.iter().flat_map(|each| each.values.expressions()).all(is_fixed)
        && takes_ignore_the_heap(item, result)
}

/// Adds the item's takes. `None` if one is faulty, negative or too large, or there are too many.
fn list_takes(
    item: &MoveItem,
    result: &Expr,
    loops: &mut Vec<i64>,
    takes: &mut Vec<usize>,
    candidates_left: &mut i64,
) -> Option<()> {
    *candidates_left = Some(*candidates_left - 1).filter(|&left| left >= 0)?;
    let value = |expr: &Expr| expr.value(&Scope { heaps: &[0], loops, ..Scope::default() }).ok().flatten();
    let values: Box<dyn Iterator<Item = i64>> = match item.loops.get(loops.len()).map(|each| &each.values) {
        None => {
            let take = if item.is_take { value(result)? } else { value(result)?.checked_neg()? };
            takes.extend((take > 0).then_some(take as usize));
            return (0..=LARGEST_TAKE).contains(&take).then_some(());
        }
        Some(Values::Range(low, high)) => Box::new(value(low)?..=value(high)?),
        Some(list) => {
            Box::new(list.expressions().into_iter().map(value).collect::<Option<Vec<_>>>()?.into_iter())
        }
    };
    for value in values {
        loops.push(value);
        list_takes(item, result, loops, takes, candidates_left)?;
        loops.pop();
    }
    Some(())
}

/// The takes of bound rules, ascending, if they are constant and unconditional.
pub(crate) fn constant_takes(rules: &Rules) -> Option<Vec<usize>> {
    if let Ok((Family::Subtraction(takes), _)) = Family::of(rules) { Some(takes) } else { None }
}
