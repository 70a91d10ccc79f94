//! Whether two games are one, for every size.

use crate::arena::Arena;
use crate::automaton::{Automaton, Track};
use crate::compile::compile;
use crate::effort::{Effort, Result};
use crate::term::{Op, Term};

impl Arena {
    /// Whether both have the same positions, the same moves from each, and the same outcome where play stops.
    pub fn is_same_game(&self, other: &Self, effort: &Effort) -> Result<bool> {
        let are_equal = |one: &Automaton, other: &Automaton| {
            Ok(one.without(other, effort)?.is_empty() && other.without(one, effort)?.is_empty())
        };
        let has_same_positions = self.is_exact()
            && other.is_exact()
            && self.game.coordinates == other.game.coordinates
            && are_equal(&self.domain, &other.domain)?
            && are_equal(&self.legal_moves(effort)?, &other.legal_moves(effort)?)?;
        if !has_same_positions {
            return Ok(false);
        }
        let stopped = self.domain.without(&self.predecessors(&self.domain, effort)?, effort)?;
        let agree = |one, other| are_equal(&stopped.and(one, effort)?, &stopped.and(other, effort)?);
        Ok(agree(&self.stop_wins, &other.stop_wins)? && agree(&self.stop_loses, &other.stop_loses)?)
    }

    /// The pairs of positions that are a move apart, with a track for every coordinate before and after.
    fn legal_moves(&self, effort: &Effort) -> Result<Automaton> {
        let mut all = Automaton::constant(false);
        for relation in &self.moves {
            let kept = (0..self.game.coordinates).filter(|coordinate| !relation.changed.contains(coordinate));
            let stay =
                Term::join(Op::And, kept.map(|at| Term::Var(2 * at).with(Op::Eq, Term::Var(2 * at + 1))));
            let stay = compile(&stay, &|track| track as Track, effort)?;
            all = all.or(&relation.pairs.and(&stay, effort)?, effort)?;
        }
        all.and(&self.playable, effort)?.and(&self.domain.renamed(|track| track + 1), effort)
    }
}
