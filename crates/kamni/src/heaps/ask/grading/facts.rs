//! What makes a question's condition hold or fail at one start, with the moves that show it.

use crate::base::error::Result;
use crate::heaps::ask::judge::leaf_truth;
use crate::heaps::engine::choose::{Engine, unsettled};
use crate::heaps::engine::position::Position;
use crate::heaps::engine::step::Step;
use crate::heaps::explanation::proof::Demonstration;
use crate::heaps::explanation::sight::first_moves;
use crate::heaps::game::{Outcome, Player};
use crate::heaps::rules::{Claim, Condition, Expr, Scope};

/// The first player's moves to which a reply is shown.
const MOST_LINES: usize = 4;
const MOST_TRIED: usize = 1 << 16;

#[derive(Clone, Debug)]
pub(crate) struct Line {
    pub steps: Vec<Step>,
    pub ends_game: bool,
}

#[derive(Clone, Debug)]
pub(crate) enum Fact {
    Plain {
        test: Expr,
        holds: bool,
    },
    Draw,
    /// Whether `player` can force a win by their move `turn`, or at all.
    Forced {
        player: Player,
        turn: Option<u64>,
        holds: bool,
        /// The question wanted a later win.
        is_too_soon: bool,
        /// One good move of the first player's, or each of their moves with the second's reply.
        lines: Vec<Line>,
        has_more_lines: bool,
    },
    /// Whether some play ends in `player`'s win, and one that does.
    Possible {
        player: Player,
        claim: Claim,
        turn: i64,
        holds: bool,
        game: Vec<Step>,
    },
}

/// Whether the condition holds, and the facts that decide it.
pub(super) fn facts(
    condition: &Condition,
    engine: &mut Engine,
    unknowns: &[i64],
) -> Result<(bool, Vec<Fact>)> {
    let (parts, decisive) = match condition {
        Condition::Not(inner) => return facts(inner, engine, unknowns).map(|(holds, facts)| (!holds, facts)),
        Condition::And(parts) => (parts, false),
        Condition::Or(parts) => (parts, true),
        leaf => return fact(leaf, engine, unknowns).map(|(holds, fact)| (holds, vec![fact])),
    };
    let left = facts(&parts[0], engine, unknowns)?;
    if left.0 == decisive {
        return Ok(left);
    }
    let right = facts(&parts[1], engine, unknowns)?;
    Ok(if right.0 == decisive { right } else { (right.0, [left.1, right.1].concat()) })
}

fn fact(leaf: &Condition, engine: &mut Engine, unknowns: &[i64]) -> Result<(bool, Fact)> {
    let (start, scope) = (engine.start(unknowns)?, Scope { unknowns, ..Scope::default() });
    let holds = leaf_truth(leaf, engine, &start, &scope)?;
    let holds = holds.ok_or_else(|| unsettled(Position::text(engine.game.heaps(&start))))?;
    let fact = match leaf {
        Condition::Plain(test) => Fact::Plain { test: test.clone(), holds },
        Condition::Term(player, Claim::Wins, _) => {
            Goal { player: *player, turn: None }.show(engine, &start, holds, false)?
        }
        Condition::Term(player, claim @ (Claim::CanWinIn | Claim::CanWinWithin), turn) => {
            let turn = turn.required(&scope)?;
            let game = match player.ply_of_turn(turn.unsigned_abs()).filter(|_| holds) {
                Some(plies) => Demonstration::lucky(
                    engine,
                    &start,
                    result_for(*player, Player::First),
                    plies,
                    *claim == Claim::CanWinIn,
                )?,
                None => None,
            };
            let game = game.into_iter().flat_map(|game| game.lines).flat_map(|(steps, _)| steps).collect();
            Fact::Possible { player: *player, claim: *claim, turn, holds, game }
        }
        Condition::Term(player, claim, turn) => {
            let turn = turn.required(&scope)?.max(0).unsigned_abs();
            let [goal, sooner] =
                [turn, turn.saturating_sub(1)].map(|turn| Goal { player: *player, turn: Some(turn) });
            if *claim == Claim::WinsIn && !holds && sooner.is_reached(engine, &start, 0)? {
                sooner.show(engine, &start, true, true)?
            } else {
                goal.show(engine, &start, holds, false)?
            }
        }
        _ => match engine.outcome(&start)?.and_then(|outcome| outcome.winner(Player::First)) {
            Some(player) => Goal { player, turn: None }.show(engine, &start, true, false)?,
            None => Fact::Draw,
        },
    };
    Ok((holds, fact))
}

/// `winner`'s win as the outcome for `to_move`.
fn result_for(winner: Player, to_move: Player) -> Outcome {
    if winner == to_move { Outcome::Win } else { Outcome::Loss }
}

/// A forced win for `player`, by their move `turn` if there is one.
#[derive(Clone, Copy)]
struct Goal {
    player: Player,
    turn: Option<u64>,
}

impl Goal {
    /// The plies that the goal allows after `made` of them; `None` if those are too many.
    fn plies_left(self, made: u64) -> Option<u64> {
        self.turn.map_or(Some(u64::MAX), |turn| self.player.ply_of_turn(turn)?.checked_sub(made))
    }

    fn is_reached(self, engine: &mut Engine, state: &[i64], made: u64) -> Result<bool> {
        let outcome = result_for(self.player, Player::after(made as usize));
        let is_reached = match (self.turn, self.plies_left(made)) {
            (None, _) => engine.outcome(state)?.map(|found| found == outcome),
            (_, Some(plies)) => engine.is_forced(state, outcome, plies)?,
            (_, None) => Some(false),
        };
        is_reached.ok_or_else(|| unsettled(Position::text(engine.game.heaps(state))))
    }

    /// `line` with a move after which the goal is still reached, or still not. One that ends the game is best.
    fn extend(self, engine: &mut Engine, state: &[i64], mut line: Line, holds: bool) -> Result<Line> {
        let (made, mut best) = (line.steps.len() as u64 + 1, None);
        for next in first_moves(engine, state, MOST_TRIED)?.0 {
            let ends_game = !engine.can_move(&next)?;
            if (best.is_none() || ends_game) && self.is_reached(engine, &next, made)? == holds {
                (best, line.ends_game) = (Some(next), ends_game);
                if ends_game {
                    break;
                }
            }
        }
        line.steps.extend(best.map(|next| Step::between(engine, state, &next)).transpose()?);
        Ok(line)
    }

    fn show(self, engine: &mut Engine, start: &[i64], holds: bool, is_too_soon: bool) -> Result<Fact> {
        let (mut lines, mut has_more_lines) = (Vec::new(), false);
        if holds == (self.player == Player::First) {
            lines.push(self.extend(engine, start, Line { steps: Vec::new(), ends_game: false }, holds)?);
        } else if self.plies_left(2).is_some() {
            let moves;
            (moves, has_more_lines) = first_moves(engine, start, MOST_LINES)?;
            for next in moves {
                let line = Line {
                    steps: vec![Step::between(engine, start, &next)?],
                    ends_game: !engine.can_move(&next)?,
                };
                lines.push(self.extend(engine, &next, line, holds)?);
            }
        }
        lines.retain(|line| !line.steps.is_empty());
        Ok(Fact::Forced { player: self.player, turn: self.turn, holds, is_too_soon, lines, has_more_lines })
    }
}
