//! Why one start is what it is: the winner's move and every reply, or one lucky game.

use super::sight::{Sight, first_moves};
use crate::base::error::Result;
use crate::heaps::engine::choose::Engine;
use crate::heaps::engine::position::Position;
use crate::heaps::engine::step::Step;
use crate::heaps::game::{Outcome, State, Verdict};

/// Where not every reply fits, a few show the way as well as a pageful.
const LINES_OF_MANY: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Showing {
    Forced,
    /// One game, with a blunder allowed.
    Lucky,
}

#[derive(Clone, Debug)]
pub(crate) struct Demonstration {
    pub kind: Showing,
    pub unknowns: Vec<i64>,
    pub start: Position,
    pub verdict: Verdict,
    /// Each line of play, and the verdict where it is left.
    pub lines: Vec<(Vec<Step>, Verdict)>,
    pub has_more_lines: bool,
}

impl Demonstration {
    fn empty(kind: Showing, engine: &Engine, state: &[i64], verdict: Verdict) -> Self {
        Self {
            kind,
            unknowns: Vec::new(),
            start: Position::of(&engine.game, state),
            verdict,
            lines: Vec::new(),
            has_more_lines: false,
        }
    }

    /// Follows the winner's first two moves, or only the first where that would take more than `most_lines`.
    pub(crate) fn forced(
        engine: &mut Engine,
        state: &[i64],
        sight: Sight,
        most_lines: usize,
    ) -> Result<Self> {
        let verdict = sight.verdict(engine, state)?;
        let depths: &[u32] = match verdict {
            Verdict::Win(_) => &[3],
            Verdict::Loss(_) if verdict.plies().is_some_and(|plies| plies <= 4) => &[4, 2],
            Verdict::Loss(_) => &[2],
            _ => &[1],
        };
        let mut proof = Self::empty(Showing::Forced, engine, state, verdict);
        for &depth in depths {
            (proof.lines, proof.has_more_lines) = (Vec::new(), false);
            proof.follow(engine, (state, verdict), sight, &mut Vec::new(), (depth, most_lines))?;
            if !proof.has_more_lines {
                return Ok(proof);
            }
        }
        proof.lines.truncate(LINES_OF_MANY);
        Ok(proof)
    }

    fn follow(
        &mut self,
        engine: &mut Engine,
        (state, verdict): (&[i64], Verdict),
        sight: Sight,
        line: &mut Vec<Step>,
        (depth, most_lines): (u32, usize),
    ) -> Result<()> {
        let states = match verdict {
            _ if depth == 0 => Vec::new(),
            Verdict::Win(_) => sight.best_move(engine, state)?.map(|(next, _)| next).into_iter().collect(),
            _ => first_moves(engine, state, most_lines + 1)?.0,
        };
        if states.is_empty() && !line.is_empty() {
            self.lines.push((line.clone(), verdict));
        }
        for next in states {
            self.has_more_lines |= self.lines.len() >= most_lines;
            if self.has_more_lines {
                break;
            }
            line.push(Step::between(engine, state, &next)?);
            let verdict = sight.after_a_move().verdict(engine, &next)?;
            self.follow(engine, (&next, verdict), sight.after_a_move(), line, (depth - 1, most_lines))?;
            line.pop();
        }
        Ok(())
    }

    /// A game that ends in `outcome` as [`Engine::is_possible`] asks, if there is one.
    pub(crate) fn lucky(
        engine: &mut Engine,
        start: &[i64],
        mut outcome: Outcome,
        mut plies: u64,
        is_late: bool,
    ) -> Result<Option<Self>> {
        let (mut state, mut line) = (State::from_slice(start), Vec::new());
        while engine.can_move(&state)? {
            let Some(left) = plies.checked_sub(1) else { return Ok(None) };
            (outcome, plies) = (if outcome == Outcome::Win { Outcome::Loss } else { Outcome::Win }, left);
            let mut found = None;
            for next in first_moves(engine, &state, 1 << 20)?.0 {
                if engine.is_possible(&next, outcome, plies, is_late)? == Some(true) {
                    found = Some(next);
                    break;
                }
            }
            let Some(next) = found else { return Ok(None) };
            line.push(Step::between(engine, &state, &next)?);
            state = next;
        }
        let verdict = Sight(Some(0)).verdict(engine, &state)?;
        let proof = Self::empty(Showing::Lucky, engine, start, Verdict::Unsettled);
        Ok((!line.is_empty()).then(|| Self { lines: vec![(line, verdict)], ..proof }))
    }
}
