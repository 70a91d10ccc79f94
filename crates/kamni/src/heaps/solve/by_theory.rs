//! `solve` from a start that is too large to search.

use num_bigint::BigInt;
use num_traits::ToPrimitive;

use super::solution::{After, Choices, OTHERS_KEPT, Played, Solution, choices, illegal};
use crate::base::error::{ErrorKind, Result};
use crate::heaps::engine::choose::Engine;
use crate::heaps::engine::position::Position;
use crate::heaps::engine::theory::Theory;
use crate::heaps::game::{Length, Verdict};
use crate::heaps::rules::{Context, HeapGame, Rules};

/// `theory` must cover the start.
pub(crate) fn by_theory(rules: &Rules, game: &HeapGame, theory: Theory, after: &After) -> Result<Solution> {
    let (mut heaps, mut played) = (rules.start_heaps(&[])?, Vec::new());
    for (index, (span, left)) in after.iter().enumerate() {
        if let Some(choice) = theory.move_to(game, &heaps, left)? {
            played.push(Played { choice, before: theory.verdict(&heaps) });
            heaps.clone_from(left);
        } else if index > 0 || *left != heaps {
            let (choices, _) = theory.choices(game, &heaps)?;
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
    let searched = if played.is_empty() { None } else { search_if_quick(game, &theory, &heaps)? };
    let is_searched = searched.is_some();
    let (mut verdict, choices, is_over) = match searched {
        Some(searched) => searched,
        None => theory
            .choices(game, &heaps)
            .map(|(choices, is_over)| (theory.verdict(&heaps), choices, is_over))?,
    };
    let outcome = theory.theorem.outcome(&heaps);
    if is_over {
        verdict = Verdict::decided(outcome, Length::Exactly(0));
    }
    let mut notes = rules.warnings.clone();
    notes.extend((is_over && played.is_empty()).then(|| msg!("note-no-move")));
    notes.extend(game.idle_move().map(|text| msg!("note-idle-move", text = text)));
    let (position, theorem) =
        (Position { heaps, context: Context::default() }, (!is_searched).then_some(theory.theorem));
    Ok(Solution {
        rules: rules.clone(),
        played,
        position,
        outcome,
        verdict,
        is_over,
        choices,
        theorem,
        notes,
    })
}

/// Moves from a huge start may have left a small position, whose length can be found.
fn search_if_quick(
    game: &HeapGame,
    theory: &Theory,
    heaps: &[BigInt],
) -> Result<Option<(Verdict, Choices, bool)>> {
    if !theory.is_search_quick(game, heaps) {
        return Ok(None);
    }
    let state: Vec<_> = heaps.iter().filter_map(ToPrimitive::to_i64).collect();
    match choices(&mut Engine::new(game.rules.bind(&[]), &theory.meter), &state) {
        Err(error) if error.kind() == ErrorKind::Limit => Ok(None),
        searched => searched.map(|searched| searched.0.is_final().then_some(searched)),
    }
}
