//! A move as a player types it: `12`, `(7, 14)`, `-2`, `*2`, `(-1, -1)`, `pass`.

use std::ops::ControlFlow;

use num_bigint::BigInt;
use num_traits::ToPrimitive;

use crate::base::budget::Meter;
use crate::base::error::{ErrorKind, Result};
use crate::heaps::engine::action::Action;
use crate::heaps::rules::{HeapGame, Move, Rules};

/// Where going through the moves takes more steps than this, only those to the heaps that may be meant are tried.
const MOST_TRIED: u64 = 20_000;
/// A typed move can mean one move for each heap, and seldom more.
const MOST_READINGS: usize = 200;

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

    /// Visits the moves that this `means`, some maybe twice, without going through long ranges.
    pub fn visit_meant(
        &self,
        means: fn(&Self, &HeapGame, &[i64], &Move) -> bool,
        (game, state): (&HeapGame, &[i64]),
        meter: &Meter,
        visit: &mut dyn FnMut(&Move),
    ) -> Result<()> {
        let mut count = 0;
        // An amount does not tell which parts a split leaves.
        let is_open = game.rules.splits() && self.action.is_some();
        let capped = meter.capped(MOST_TRIED);
        let tried = game.moves(state, if is_open { meter } else { &capped }, |made| {
            if means(self, game, state, made) {
                visit(made);
                count += 1;
            } else if is_open && game.rules.octal.is_some() {
                // An octal item's splits all take as many stones.
                made.skipped.set(made.values_left);
            }
            if count < MOST_READINGS { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        });
        if is_open || !tried.as_ref().is_err_and(|error| error.kind() == ErrorKind::Limit) {
            return tried.map(|_| ());
        }
        self.targets(game.heaps(state)).iter().try_for_each(|heaps| {
            game.moves_to(state, heaps, meter, &mut |made| {
                if means(self, game, state, made) {
                    visit(made);
                }
            })
        })
    }

    /// The heaps that this may leave.
    fn targets(&self, heaps: &[i64]) -> Vec<Vec<i64>> {
        let changed = |old: i64, change: &BigInt| (change + old).to_i64();
        let of_one = |resize: &dyn Fn(i64) -> Option<i64>| -> Vec<_> {
            let at =
                |heap: usize| Some([&heaps[..heap], &[resize(heaps[heap])?], &heaps[heap + 1..]].concat());
            (0..heaps.len()).filter_map(at).collect()
        };
        let by_action = match &self.action {
            Some(Action::Change(change)) => of_one(&|old| changed(old, change)),
            Some(Action::Changes(changes)) => {
                let left = heaps.iter().zip(changes).map(|(&old, change)| changed(old, change));
                Vec::from_iter(left.collect::<Option<Vec<_>>>())
            }
            Some(Action::Times(factor)) => of_one(&|old| old.checked_mul(*factor)),
            // The rules may round either way.
            Some(Action::Divide(divisor)) => [0, 1]
                .iter()
                .flat_map(|up| of_one(&|old| old.checked_div_euclid(*divisor)?.checked_add(*up)))
                .collect(),
            Some(Action::Pass) => vec![heaps.to_vec()],
            Some(Action::Split(..) | Action::Each(_)) | None => Vec::new(),
        };
        self.position.iter().cloned().chain(by_action).collect()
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
