//! Guessers, and the order in which they are tried on ever larger tables.

mod atoms;
mod bands;
pub(crate) mod cover;
mod prefixes;
mod rows;
pub(crate) mod table;

pub use self::rows::Band;
use self::table::Table;
use crate::arena::Arena;
use crate::effort::{Effort, Result};
use crate::proof::{Proved, modulus};
use crate::term::Term;

/// A longer condition is no description.
const LARGEST_DESCRIPTION: usize = 400;

/// A game's rule.
#[derive(Clone, Debug)]
pub struct Rule {
    /// The proof, and the set that it is about.
    pub proved: Proved,
    /// Holds at exactly the losing ones among the playable positions. `None` where only the automaton describes them.
    pub losing: Option<Term>,
    /// The same as stretches of one coordinate, ascending, where it was found so.
    pub bands: Vec<Band>,
}

/// Guesses and proves the losing positions. Failing a rule for every size, a game of one coordinate may get one for
/// the numbers up to `needed`.
pub fn find_rule(arena: &Arena, needed: Option<u64>, effort: &Effort) -> Result<Option<Rule>> {
    let ranks = arena.ranks(effort)?;
    arena.lost_at_end(effort)?;
    let prove = |guess: &Term, bands: Vec<Band>, bound| {
        let proved = arena.prove_set((&arena.set(guess, effort)?, modulus(guess)), bound, &ranks, effort)?;
        let losing = (guess.size() <= LARGEST_DESCRIPTION).then(|| guess.clone());
        Ok(proved.map(|proved| Rule { proved, losing, bands }))
    };
    let is_single = arena.game.coordinates == 1;
    let grows = ranks.iter().any(|rank| rank.grows);
    let by_bands = || match bands::guess(arena, grows, needed, effort)? {
        Some((bands, bound)) => prove(&rows::any_of(&bands, 0), bands, bound),
        None => Ok(None),
    };
    if is_single && grows {
        return by_bands();
    }
    let (bounds, mut tried, mut unnamed) = (table::bounds(arena, effort)?, Vec::new(), None);
    for digits in table::sizes(&bounds) {
        let Some(table) = effort.side_task(|| Table::new(arena, &ranks, digits, effort).map(Some))? else {
            break;
        };
        let by_rows = rows::guess(&table, &bounds, effort)?;
        let by_cover = match by_rows {
            Some((ref rows, _)) if is_single && !tried.contains(rows) => None,
            _ => effort.side_task(|| cover::guess(&table, arena, effort))?.map(|guess| (guess, Vec::new())),
        };
        let mut guesses = Vec::from_iter(by_rows.into_iter().chain(by_cover));
        guesses.sort_by_key(|(guess, _)| guess.size());
        for (guess, bands) in guesses {
            if !tried.contains(&guess)
                && let Some(rule) = effort.side_task(|| prove(&guess, bands, None))?
            {
                return Ok(Some(rule));
            }
            tried.push(guess);
        }
        // An automaton has no words, so one more table may still give a formula. For few positions it is only their list.
        if unnamed.is_some() {
            break;
        }
        if bounds.contains(&None) {
            unnamed = effort.side_task(|| match prefixes::guess(&table, effort)? {
                Some(guess) => arena.prove_set((&guess, 1), None, &ranks, effort),
                None => Ok(None),
            })?;
        }
        // A move that is allowed only far out spoils a pattern that every table shows.
        if is_single
            && unnamed.is_none()
            && tried.len() > 1
            && tried[tried.len() - 1] == tried[tried.len() - 2]
        {
            break;
        }
    }
    match unnamed {
        Some(proved) => Ok(Some(Rule { proved, losing: None, bands: Vec::new() })),
        None if is_single => by_bands(),
        None => Ok(None),
    }
}
