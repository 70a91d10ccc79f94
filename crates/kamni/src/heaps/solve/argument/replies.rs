//! Where a game has no better argument and is small: every position that the winner leaves, with an answer to each reply.

use super::{Argument, Kind, Opening};
use crate::base::error::Result;
use crate::heaps::engine::choose::Engine;
use crate::heaps::engine::position::Position;
use crate::heaps::engine::step::Step;
use crate::heaps::explanation::sight::{Sight, first_moves};
use crate::heaps::game::{Outcome, State};

type Reply = (Position, bool);

/// More of either would not fit a page.
const MOST_POSITIONS: usize = 16;
const MOST_REPLIES: usize = 72;

#[derive(Clone, Debug)]
pub(crate) struct Replies {
    pub left: Position,
    /// What the opponent may leave, grouped by the answer: the position that this leaves, and whether play stops there.
    /// There is no answer where the opponent's own move has stopped play.
    pub answers: Vec<(Vec<Position>, Option<Reply>)>,
}

/// `engine` has solved the game from `start`. The winner always hurries, so no position comes twice in one play.
pub(crate) fn by_replies(engine: &mut Engine, start: &[i64]) -> Result<Option<Argument>> {
    let verdict = engine.known(start);
    if verdict.plies().is_none_or(|plies| plies > 2 * MOST_POSITIONS as u64 + 1) {
        return Ok(None);
    }
    let (mut left, mut opening) = (vec![State::from_slice(start)], None);
    if verdict.outcome() == Some(Outcome::Win) {
        let Some(first) = answer(engine, start, &[])? else { return Ok(None) };
        let Step { action, leaves } = Step::between(engine, start, &first)?;
        (left, opening) = (vec![first], Some(Opening { action: Some(action), leaves: leaves.heaps }));
    }
    let (mut table, mut room) = (Vec::new(), MOST_REPLIES);
    while let Some(state) = left.get(table.len()).cloned() {
        let (replies, has_more) = first_moves(engine, &state, room)?;
        if has_more || left.len() > MOST_POSITIONS {
            return Ok(None);
        }
        room -= replies.len();
        let mut answers: Vec<(Vec<_>, _)> = Vec::new();
        for reply in replies {
            let mut answered = None;
            if engine.can_move(&reply)? {
                let Some(next) = answer(engine, &reply, &left)? else { return Ok(None) };
                let goes_on = engine.can_move(&next)?;
                answered = Some((Position::of(&engine.game, &next), !goes_on));
                left.extend(Some(next).filter(|next| goes_on && !left.contains(next)));
            }
            let reply = Position::of(&engine.game, &reply);
            match answers.iter_mut().find(|(_, same)| *same == answered) {
                Some((replies, _)) => replies.push(reply),
                None => answers.push((vec![reply], answered)),
            }
        }
        table.push((
            engine.known(&state).plies(),
            Replies { left: Position::of(&engine.game, &state), answers },
        ));
    }
    table.sort_by_key(|(plies, _)| std::cmp::Reverse(*plies));
    let table = table.into_iter().map(|(_, replies)| replies).collect();
    Ok(Some(Argument::new(Kind::Replies(table), opening)))
}

/// A fastest win: to a position that is already `listed`, if one is as fast.
fn answer(engine: &mut Engine, state: &[i64], listed: &[State]) -> Result<Option<State>> {
    let Some(plies) = engine.known(state).plies() else { return Ok(None) };
    let is_as_fast = |next: &State| {
        listed.contains(next) && engine.known(next).plies().map(|left| left + 1) == Some(plies)
    };
    match first_moves(engine, state, MOST_REPLIES)?.0.into_iter().find(is_as_fast) {
        Some(next) => Ok(Some(next)),
        None => Ok(Sight(None).best_move(engine, state)?.map(|(next, _)| next)),
    }
}
