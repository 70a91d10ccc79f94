//! A strategy proved to win where its games are too many to try.

use kamni_prover::{Claim, Term};
use num_bigint::BigInt;

use crate::base::budget::Meter;
use crate::base::error::Result;
use crate::heaps::engine::rule::automatic::{arena, attempt};
use crate::heaps::engine::rule::translate::translate;
use crate::heaps::game::Player;
use crate::heaps::rules::{HeapGame, MoveItem, StrategyMoves, Values};

/// False says nothing of the strategy.
pub(super) fn is_proved(
    game: &HeapGame,
    heaps: &[BigInt],
    player: Player,
    strategy: &StrategyMoves,
    meter: &Meter,
) -> Result<bool> {
    let Some(claim) = claim(game, heaps, player, strategy) else { return Ok(false) };
    let Ok(arena) = attempt(meter, |effort| arena(game, effort))? else { return Ok(false) };
    let needed = if let [heap] = heaps { heap.try_into().ok() } else { None };
    let rule = attempt(meter, |effort| kamni_prover::find_rule(&arena, needed, effort))?.ok().flatten();
    Ok(attempt(meter, |effort| arena.proves(&claim, rule.as_ref(), effort))? == Ok(true))
}

fn claim(game: &HeapGame, heaps: &[BigInt], player: Player, strategy: &StrategyMoves) -> Option<Claim> {
    // The prover's moves go through a list's values before a range's, whichever is written first.
    let keeps_order =
        |item: &MoveItem| item.loops.is_sorted_by_key(|each| matches!(each.values, Values::Range(..)));
    let own = translate(&strategy.0).filter(|_| strategy.0.rules.moves.iter().all(keeps_order))?;
    let adds_last_change = strategy.reads_prev() && game.layout.prev.is_none();
    let coordinates = heaps.len() + game.layout.heaps + usize::from(adds_last_change);
    let prev = heaps.len() + game.layout.prev.unwrap_or(game.layout.heaps);
    let moved = |term: &Term| {
        term.substitute(&|var| match var.checked_sub(own.coordinates) {
            Some(parameter) => Term::Var(coordinates + parameter),
            None => Term::Var(if var < heaps.len() { var } else { prev }),
        })
    };
    let proposals = own.moves.iter().map(|made| {
        let mut made = made.map(moved);
        made.next.truncate(heaps.len());
        made
    });
    let mut start: Vec<_> = heaps.iter().map(BigInt::to_biguint).collect::<Option<_>>()?;
    start.resize(coordinates, 0_u8.into());
    Some(Claim { proposals: proposals.collect(), adds_last_change, start, is_first: player == Player::First })
}
