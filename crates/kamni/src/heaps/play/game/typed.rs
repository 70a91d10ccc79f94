//! A move as a player types it: `12`, `(7, 14)`, `-2`, `*2`, `(-1, -1)`, `pass`.

use num_bigint::BigInt;
use num_traits::ToPrimitive;

use crate::heaps::engine::action::Action;
use crate::heaps::engine::legal_move::{sizes_towards, skip_to};
use crate::heaps::rules::{HeapGame, Move, Rules};

/// Where heaps may be negative, `-2` has both readings.
#[derive(Default)]
pub(super) struct Typed {
    pub position: Option<Vec<i64>>,
    pub action: Option<Action>,
}

impl Typed {
    pub fn read(text: &str, rules: &Rules) -> Option<Self> {
        let text = text.to_lowercase().replace(['−', '–', '—'], "-").replace("//", "/");
        let text = text.trim().trim_end_matches('.');
        let only = |action| Some(Self { position: None, action: Some(action) });
        if ["pass", "пас", "пропуск"].contains(&text) {
            return only(Action::Pass);
        }
        if let Some(factor) = text.strip_prefix(['*', '×', '·', 'x', 'х']) {
            return only(Action::Times(factor.trim().parse().ok()?));
        }
        if let Some(divisor) = text.strip_prefix(['/', '÷', ':']) {
            return only(Action::Divide(divisor.trim().parse().ok()?));
        }
        let text = text.replace("take", "-").replace("взять", "-");
        let text =
            text.split_whitespace().collect::<Vec<_>>().join(" ").replace("- ", "-").replace("+ ", "+");
        let words = text.trim_matches(['(', ')', '[', ']']).split([',', ';', ' ']);
        let numbers: Vec<i64> =
            words.filter(|word| !word.is_empty()).map(|word| word.parse().ok()).collect::<Option<_>>()?;
        let action = match numbers[..] {
            [] => return None,
            [change] => Action::Change(change.into()),
            _ => Action::Changes(numbers.iter().copied().map(BigInt::from).collect()),
        };
        let is_signed = text.contains(['+', '-']);
        let is_position = !is_signed || (rules.allows_negative && !text.contains('+'));
        let mut position = numbers;
        if rules.splits() {
            position.retain(|&heap| heap != 0);
            position.sort_unstable();
        }
        Some(Self { position: is_position.then_some(position), action: is_signed.then_some(action) })
    }

    /// Passes over moves that this cannot mean, after one that it does not. An octal item's splits all take as many stones.
    pub fn skip_others(&self, game: &HeapGame, state: &[i64], made: &Move) {
        let Some(old) = game.heaps(state).get(made.heap).map(|&old| i128::from(old)) else { return };
        let heaps = self.position.as_deref().unwrap_or_default();
        let by_position = sizes_towards(game, made, heaps).iter().map(|&size| size.into());
        let by_action = self.action.as_ref().and_then(|action| match action {
            Action::Change(change) => Some(old + change.to_i128()?),
            Action::Changes(changes) => Some(old + changes.get(made.heap)?.to_i128()?),
            Action::Times(factor) => Some(old * i128::from(*factor)),
            Action::Divide(divisor) => old.checked_div((*divisor).into()),
            Action::Pass | Action::Split(..) => None,
        });
        skip_to(game, made, by_position.chain(by_action));
    }

    /// Whether this is the move's position, or the sign under which it is listed.
    pub fn names(&self, game: &HeapGame, state: &[i64], made: &Move) -> bool {
        self.position.as_deref() == Some(game.heaps(made.next))
            || self.action.as_ref().is_some_and(|action| *action == Action::of(game, state, made))
    }

    /// Whether the move does to the heaps what was typed, by whichever rule.
    pub fn describes(&self, game: &HeapGame, state: &[i64], made: &Move) -> bool {
        let sizes = |state| game.heaps(state).iter().map(|&heap| i128::from(heap));
        let pairs = || sizes(state).zip(sizes(made.next));
        let mut changed = pairs().filter(|(old, new)| old != new);
        let only_change = changed.next().filter(|_| changed.next().is_none() && !game.rules.splits());
        self.names(game, state, made)
            || match (&self.action, only_change) {
                (Some(Action::Change(change)), _) if game.rules.splits() => {
                    *change == (sizes(made.next).sum::<i128>() - sizes(state).sum::<i128>()).into()
                }
                (Some(Action::Change(change)), Some((old, new))) => *change == (new - old).into(),
                (Some(Action::Times(factor)), Some((old, new))) => old * i128::from(*factor) == new,
                (Some(Action::Divide(divisor)), Some((old, new))) => new * i128::from(*divisor) == old,
                (Some(Action::Changes(changes)), _) if !game.rules.splits() => {
                    pairs().map(|(old, new)| BigInt::from(new - old)).eq(changes.iter().cloned())
                }
                _ => false,
            }
    }
}
