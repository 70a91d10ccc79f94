//! A strategy's text: a move list, in which `take` or `move` holds for the items after it.

use super::moves::{MOST_ITEMS, Purpose, item, reads_amounts_in_words};
use crate::base::error::Result;
use crate::heaps::rules::expr::Var;
use crate::heaps::rules::model::{Effect, MoveItem, Rules};
use crate::heaps::rules::source::{Key, Source};
use crate::heaps::rules::span::Span;
use crate::heaps::rules::strategy_moves::StrategyMoves;
use crate::heaps::rules::syntax::Parser;
use crate::heaps::rules::syntax::words::canonical;

pub(crate) fn read_strategy(text: &str, rules: &Rules) -> Result<StrategyMoves> {
    Source::check_size(text.len())?;
    let line = Span::whole_line("--strategy", None, &without_key_colons(text)).trimmed();
    let is_counter = |word: &Span| rules.memory.iter().any(|counter| counter.name == canonical(word.text()));
    let word = line.text().find(|c: char| !c.is_alphabetic()).unwrap_or(line.text().len());
    let mut key = read_key(&line.part(0..word));
    let list = match key {
        Some(_) => &line.text()[word..],
        None => line.text(),
    };
    let mut purposes = Vec::new();
    let items = Parser::read(&line.part(line.text().len() - list.len()..line.text().len()), |parser| {
        parser.move_items(|parser| {
            key = parser.eat_label(|word| read_key(word).filter(|_| !is_counter(word))).or(key);
            let is_take = key == Some(Key::Take);
            purposes.push(if is_take { Purpose::Take } else { Purpose::Proposal });
            parser.move_item(is_take && reads_amounts_in_words(rules))
        })
    })?;
    if let Some(extra) = items.get(MOST_ITEMS) {
        return Err(extra.span.limit(msg!("limit-moves", n = MOST_ITEMS)));
    }
    let checked = |(syntax, purpose)| suitable(item(syntax, purpose, rules)?, rules);
    let moves = items.iter().zip(purposes).map(checked).collect::<Result<_>>()?;
    let own =
        Rules { moves, end: None, limit: None, no_repeat: None, winner: Default::default(), ..rules.clone() };
    let mut game = own.bind(&[]);
    game.splits = rules.splits();
    // Steps leave the heaps unsorted and the empty ones in, so what they propose would match no legal move.
    game.steps.take_if(|_| rules.splits());
    Ok(StrategyMoves(game))
}

fn read_key(word: &Span) -> Option<Key> {
    Key::read(word).ok().filter(|key| matches!(key, Key::Move | Key::Take))
}

/// A space for the colon of each `take:` and `move:`, since a list has no such symbol.
fn without_key_colons(text: &str) -> String {
    let piece = |piece: &str| {
        let before = piece.strip_suffix(':')?;
        let word = before.trim_end().rsplit(|letter: char| !letter.is_alphabetic()).next()?;
        read_key(&Span::whole_line("--strategy", None, word)).map(|_| format!("{before} "))
    };
    text.split_inclusive(':').map(|each| piece(each).unwrap_or_else(|| each.to_owned())).collect()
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
