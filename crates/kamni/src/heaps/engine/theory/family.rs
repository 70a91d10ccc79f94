//! Which well-studied kind of game the rules describe. In doubt, the more general kind.

use crate::base::error::Error;
use crate::heaps::rules::{Effect, Expr, Feature, HeapGame, MoveItem, Scope, Values, Var};

pub(super) const SUPPORTED: &[Feature] = &[Feature::Split, Feature::Guard, Feature::Loop, Feature::Misere];
/// A window longer than this would not repeat within the values that can be kept.
const LARGEST_TAKE: i64 = 1 << 22;

/// Games of independent heaps.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Family {
    /// Any number of stones may be taken.
    Nim,
    /// Takes that are the same from every heap: ascending, at least one.
    Subtraction(Vec<usize>),
    Octal(Vec<u8>),
    General,
}

/// Why Grundy values do not apply to a game with this feature.
pub(super) fn refusal(obstacle: Feature) -> Error {
    let cause = match obstacle.key() {
        Some("winner") => msg!("grundy-winner"),
        Some(key) => msg!("grundy-key", key = key),
        None => msg!("grundy-dependent"),
    };
    Error::bad_input(cause).hint(msg!("hint-grundy"))
}

impl Family {
    /// The family of a game in normal form, or the feature that keeps it out of all.
    pub(super) fn of(game: &HeapGame) -> Result<Self, Feature> {
        match game.features.first_unsupported(SUPPORTED) {
            Some(obstacle) => Err(obstacle),
            None => {
                Ok(game.rules.octal.clone().map_or_else(|| Self::of_moves(&game.rules.moves), Self::Octal))
            }
        }
    }

    fn of_moves(items: &[MoveItem]) -> Self {
        let (mut takes, mut is_nim) = (Vec::new(), false);
        let mut candidates_left = 2 * LARGEST_TAKE;
        for item in items {
            let Effect::AnyHeap(result) = &item.effect else { return Self::General };
            if takes_any_number(item, result) {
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

/// `take: 1..x`, which is the normal form of every such item.
fn takes_any_number(item: &MoveItem, result: &Expr) -> bool {
    let is_whole =
        |values: &Values| matches!(values, Values::Range(Expr::Const(1), high) if high.is(Var::Own));
    item.is_take
        && item.guard.is_none()
        && result.is(Var::Loop(0))
        && matches!(&item.loops[..], [each] if is_whole(&each.values))
}

pub(super) fn is_fixed(expr: &Expr) -> bool {
    !expr.reads(&|var| var == Var::Own)
}

/// Whether the amount taken follows from the `for` names alone.
pub(super) fn takes_ignore_the_heap(item: &MoveItem, result: &Expr) -> bool {
    if item.is_take { is_fixed(result) } else { result.slope(Var::Own) == Some(1) }
}

fn has_constant_takes(item: &MoveItem, result: &Expr) -> bool {
    item.loops.iter().flat_map(|each| each.values.expressions()).chain(&item.guard).all(is_fixed)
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
        None if item.guard.as_ref().map_or(Some(1), value)? == 0 => return Some(()),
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
