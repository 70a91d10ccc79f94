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
use crate::automaton::Automaton;
use crate::effort::{Effort, Result};
use crate::proof::{Proved, modulus};
use crate::term::Term;

/// A longer condition is no description.
const LARGEST_DESCRIPTION: usize = 400;

const LARGEST_UNTESTED: usize = 16;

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
    let (bounds, mut tried, mut waiting, mut unnamed) =
        (table::bounds(arena, effort)?, Vec::new(), Vec::new(), None);
    let mut first_proved = |mut guesses: Vec<(Term, Vec<Band>)>| {
        guesses.sort_by_key(|(guess, _)| guess.size());
        for (guess, bands) in guesses {
            if !tried.contains(&guess)
                && let Some(rule) = effort.side_task(|| prove(&guess, bands, None))?
            {
                return Ok(Some(rule));
            }
            tried.push(guess);
        }
        Ok(None)
    };
    let (sizes, mut lean, mut automaton) = (table::sizes(&bounds), None, None::<Automaton>);
    for (stage, digits) in sizes.iter().enumerate() {
        let digits = table::leaning(digits, lean);
        let Some(table) = effort.side_task(|| Table::new(arena, &ranks, digits, effort).map(Some))? else {
            break;
        };
        waiting
            .retain(|(guess, _): &(Term, _)| table.agrees_with(|position| guess.value(position) != Some(0)));
        if let Some(rule) = first_proved(std::mem::take(&mut waiting))? {
            return Ok(Some(rule));
        }
        let by_rows = effort.side_task(|| rows::guess(&table, &bounds, effort))?;
        let by_cover = match by_rows {
            Some(_) if is_single => None,
            // The largest table serves to test the guesses before it, unless it is of a new shape.
            _ if stage >= 3 && !is_single && lean.is_none() && by_rows.is_none() => None,
            _ => effort.side_task(|| cover::guess(&table, arena, effort))?.map(|guess| (guess, Vec::new())),
        };
        // A long guess is dear to refute and often fits only its own table, so it waits for the next one.
        let is_last = stage + 1 == sizes.len();
        let is_ready = |(guess, _): &(Term, _)| is_last || guess.size() <= LARGEST_UNTESTED;
        let ready;
        (ready, waiting) = by_rows.into_iter().chain(by_cover).partition(is_ready);
        if let Some(rule) = first_proved(ready)? {
            return Ok(Some(rule));
        }
        // An automaton has no words, so it is the last resort. Of few positions it is only a list.
        let tested = automaton.take().filter(|guess| table.agrees_with(|position| guess.holds_at(position)));
        if tested.is_none() && bounds.contains(&None) {
            automaton = effort.side_task(|| prefixes::guess(&table, effort))?;
        }
        if let Some(guess) = tested.or_else(|| automaton.take_if(|_| is_last)).filter(|_| unnamed.is_none()) {
            unnamed = effort.side_task(|| arena.prove_set((&guess, 1), None, &ranks, effort))?;
        }
        if unnamed.is_some() && waiting.is_empty() {
            break;
        }
        lean = lean.or_else(|| table.lean().filter(|_| stage > 0 && bounds == [None, None]));
    }
    if let Some(rule) = first_proved(waiting)? {
        return Ok(Some(rule));
    }
    match unnamed {
        Some(proved) => Ok(Some(Rule { proved, losing: None, bands: Vec::new() })),
        None if is_single => by_bands(),
        None => Ok(None),
    }
}
