//! `solve` from a start that is too large to search.

use super::{After, Played, Solution, choices, illegal};
use crate::base::error::Result;
use crate::heaps::engine::choices::OTHERS_KEPT;
use crate::heaps::engine::choose::{Engine, Method, Want};
use crate::heaps::engine::position::Position;
use crate::heaps::engine::theory::small_heaps;
use crate::heaps::game::{Length, State, Verdict};
use crate::heaps::rules::{Context, Rules};

/// The engine's theory must cover the start. Moves from it may leave a position small enough to search, whose state
/// comes too.
pub(crate) fn by_theory(
    rules: &Rules,
    engine: &mut Engine,
    after: &After,
) -> Result<(Solution, Option<State>)> {
    let theory = engine.chosen_theory();
    let (mut heaps, mut played) = (rules.start_heaps(&[])?, Vec::new());
    for (index, (span, left)) in after.iter().enumerate() {
        if let Some(choice) = theory.move_to(&heaps, left)? {
            played.push(Played { choice, before: theory.verdict(&heaps) });
            heaps.clone_from(left);
        } else if index > 0 || *left != heaps {
            let (choices, _) = theory.choices(&heaps)?;
            let mut legal: Vec<_> = choices
                .others
                .iter()
                .map(|choice| &choice.leaves.heaps[..])
                .chain(choices.winning.heaps())
                .collect();
            // Their order must not give away which of them win.
            legal.sort_by(|one, other| other.cmp(one));
            let legal = legal.into_iter().take(OTHERS_KEPT + 1).map(Position::text);
            let mut legal: Vec<_> = legal.collect();
            legal.extend((choices.left_out > 0 && legal.len() <= OTHERS_KEPT).then(|| "…".to_owned()));
            return Err(illegal(span, &heaps, left, legal, rules.splits()));
        }
    }
    let outcome = theory.theorem.outcome(&heaps);
    let ((mut verdict, choices, is_over), state) =
        engine.by_best_method(&heaps, Want::Length, |engine, method| {
            match small_heaps(&heaps).filter(|_| method == Method::Search && !played.is_empty()) {
                Some(state) => Ok((choices(engine, &state)?, Some(State::from_vec(state)))),
                None => {
                    let theory = engine.chosen_theory();
                    theory
                        .choices(&heaps)
                        .map(|(choices, is_over)| ((theory.verdict(&heaps), choices, is_over), None))
                }
            }
        })?;
    if is_over {
        verdict = Verdict::decided(outcome, Length::Exactly(0));
    }
    let mut notes = rules.warnings.clone();
    notes.extend((is_over && played.is_empty()).then(|| msg!("note-no-move")));
    notes.extend(engine.notes());
    let theorem = engine.theory.take().filter(|_| state.is_none()).map(|theory| theory.theorem);
    let (rules, position) = (rules.clone(), Position { heaps, context: Context::default() });
    Ok((
        Solution {
            rules,
            played,
            position,
            outcome,
            verdict,
            is_over,
            choices,
            theorem,
            rule: None,
            mirror: None,
            notes,
        },
        state,
    ))
}
