//! A strategy's text: a move list, or `take` and a take list.

use super::moves::{MOST_ITEMS, Purpose, item, reads_amounts_in_words};
use crate::base::error::Result;
use crate::heaps::rules::expr::Var;
use crate::heaps::rules::model::{Effect, MoveItem, Rules};
use crate::heaps::rules::source::{Key, Source};
use crate::heaps::rules::span::Span;
use crate::heaps::rules::strategy_moves::StrategyMoves;
use crate::heaps::rules::syntax::Parser;

pub(crate) fn read_strategy(text: &str, rules: &Rules) -> Result<StrategyMoves> {
    Source::check_size(text.len())?;
    let line = Span::whole_line("--strategy", None, text).trimmed();
    let word = line.text().find(|c: char| !c.is_alphabetic()).unwrap_or(line.text().len());
    let key = Key::read(&line.part(0..word)).ok().filter(|key| matches!(key, Key::Move | Key::Take));
    let list = match key {
        Some(_) => line.text()[word..].trim_start().trim_start_matches(':'),
        None => line.text(),
    };
    let items = Parser::read(&line.part(line.text().len() - list.len()..line.text().len()), |parser| {
        parser.move_items(|parser| parser.move_item(key == Some(Key::Take) && reads_amounts_in_words(rules)))
    })?;
    if let Some(extra) = items.get(MOST_ITEMS) {
        return Err(extra.span.limit(msg!("limit-moves", n = MOST_ITEMS)));
    }
    let purpose = if key == Some(Key::Take) { Purpose::Take } else { Purpose::Proposal };
    let moves =
        items.iter().map(|syntax| suitable(item(syntax, purpose, rules)?, rules)).collect::<Result<_>>()?;
    let own =
        Rules { moves, end: None, limit: None, no_repeat: None, winner: Default::default(), ..rules.clone() };
    let mut game = own.bind(&[]);
    game.splits = rules.splits();
    // Steps leave the heaps unsorted and the empty ones in, so what they propose would match no legal move.
    game.steps.take_if(|_| rules.splits());
    Ok(StrategyMoves(game))
}

fn suitable(item: MoveItem, rules: &Rules) -> Result<MoveItem> {
    let reads = |is_wanted: fn(Var) -> bool| item.expressions().iter().any(|expr| expr.reads(&is_wanted));
    let cause = match item.effect {
        _ if item.once.is_some() || !item.sets.is_empty() => msg!("strategy-clause"),
        _ if reads(|var| matches!(var, Var::Unknown(_))) => msg!("strategy-unknown"),
        Effect::Split(_) if !rules.splits() => msg!("strategy-split"),
        Effect::EveryHeap(_) if rules.splits() => msg!("strategy-named-heap"),
        _ if rules.splits() && reads(|var| matches!(var, Var::Heap(_))) => msg!("strategy-named-heap"),
        _ => return Ok(item),
    };
    Err(item.span.error(cause))
}
