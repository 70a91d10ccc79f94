//! The proof that a strategy wins. A strategy is a list of proposals: moves that say only what the heaps become. The
//! first that matches a legal move is played. Where several moves or parameters match, each must win.

use num_bigint::BigUint;

use crate::arena::{Arena, Relation};
use crate::automaton::Automaton;
use crate::compile::compile;
use crate::effort::{Effort, Result};
use crate::game::{Game, Move};
use crate::members::coordinate_track;
use crate::proof::modulus;
use crate::term::{Op, Term};

/// An invariant that still shrinks after this many rounds is given up.
const MOST_ROUNDS: usize = 24;

/// A strategy as automata.
pub(crate) struct Play<'a> {
    arena: &'a Arena,
    /// These include every legal move.
    possible: Vec<Relation>,
    /// These include every move that the strategy makes.
    chosen: Vec<Relation>,
    /// Where it surely gives a move, or its player has won without one.
    ready: Automaton,
}

impl<'a> Play<'a> {
    /// Of moves that are not linear, remainders by the moduli of `rule` and of the proposals are kept.
    pub fn new(arena: &'a Arena, proposals: &[Move], rule: Option<&Term>, effort: &Effort) -> Result<Self> {
        let terms = rule.into_iter().chain(proposals.iter().flat_map(Move::terms));
        let doubtful = arena.possible_moves(modulus(&Term::join(Op::And, terms.cloned())), effort)?;
        let possible = [&arena.moves[..], &doubtful].concat();
        let (mut unanswered, mut chosen) = (arena.playable.clone(), Vec::new());
        for proposal in proposals {
            let (heaps, mut whole) = (proposal.next.len(), proposal.clone());
            whole.next.extend((heaps..arena.game.coordinates).map(Term::Var));
            let mut proposed = arena.relation(&whole, &[], effort)?;
            proposed.pairs = proposed.pairs.and(&unanswered, effort)?;
            let sure = matching(&proposed, heaps, &arena.moves, effort)?;
            unanswered = unanswered.without(&arena.leading_into(&arena.domain, &sure, effort)?, effort)?;
            chosen.extend(sure.into_iter().chain(matching(&proposed, heaps, &doubtful, effort)?));
        }
        let stopped = arena.domain.without(&arena.leading_into(&arena.domain, &possible, effort)?, effort)?;
        let answered = arena.playable.without(&unanswered, effort)?;
        let ready = stopped.and(&arena.stop_wins, effort)?.or(&answered, effort)?;
        Ok(Self { arena, possible, chosen, ready })
    }

    /// The positions at which the strategy's player has won, or surely moves into `left`.
    pub fn entering(&self, left: &Automaton, effort: &Effort) -> Result<Automaton> {
        let elsewhere = self.arena.domain.without(left, effort)?;
        self.ready.without(&self.arena.leading_into(&elsewhere, &self.chosen, effort)?, effort)
    }

    /// Shrinks `left` until the strategy answers every move from it by a move back, unless that loses the start.
    fn keeps(&self, left: &Automaton, start: &[BigUint], is_first: bool, effort: &Effort) -> Result<bool> {
        let arena = self.arena;
        let unbeaten = arena.predecessors(&arena.domain, effort)?.or(&arena.stop_loses, effort)?;
        let mut left = left.and(&arena.domain, effort)?.and(&unbeaten, effort)?;
        for _ in 0..MOST_ROUNDS {
            let answered = self.entering(&left, effort)?;
            if !(if is_first { &answered } else { &left }).contains(start) {
                break;
            }
            let escapes =
                arena.leading_into(&arena.domain.without(&answered, effort)?, &self.possible, effort)?;
            if left.and(&escapes, effort)?.is_empty() {
                return Ok(true);
            }
            left = left.without(&escapes, effort)?;
        }
        Ok(false)
    }
}

/// Those of `moves` that leave the first `heaps` coordinates as `proposed` does.
fn matching(proposed: &Relation, heaps: usize, moves: &[Relation], effort: &Effort) -> Result<Vec<Relation>> {
    let mut found = Vec::new();
    for legal in moves {
        let mut parts = vec![proposed.pairs.clone(), legal.pairs.clone()];
        for heap in (0..heaps).filter(|heap| proposed.changed.contains(heap) != legal.changed.contains(heap))
        {
            let tracks = [coordinate_track(heap), coordinate_track(heap) + 1];
            parts.insert(0, compile(&Term::Var(0).with(Op::Eq, Term::Var(1)), &|var| tracks[var], effort)?);
        }
        let is_kept = |track| track % 2 == 1 && !legal.changed.contains(&usize::from(track / 2));
        let pairs = Automaton::exists_in_all(parts, is_kept, effort)?;
        found.extend((!pairs.is_empty()).then(|| Relation { changed: legal.changed.clone(), pairs }));
    }
    Ok(found)
}

/// That a strategy wins from one start.
#[derive(Clone, Debug)]
pub struct Claim {
    /// Moves whose `next` has only the heaps, which are a position's first coordinates.
    pub proposals: Vec<Move>,
    /// The proposals read one coordinate more than the game has: by how much the last move changed the heaps' sum.
    pub adds_last_change: bool,
    /// With that coordinate, if it is added.
    pub start: Vec<BigUint>,
    /// The strategy's player makes the first move.
    pub is_first: bool,
}

impl Arena {
    /// Whether the claim is proved; it may be true all the same. The invariant is sought among the positions that
    /// `rule` calls losing, on which the proof does not rely.
    pub fn proves(&self, claim: &Claim, rule: Option<&crate::Rule>, effort: &Effort) -> Result<bool> {
        self.ranks(effort)?;
        let heaps = claim.proposals.first().map_or(0, |proposal| proposal.next.len());
        let wider = claim.adds_last_change.then(|| Self::new(with_last_change(&self.game, heaps), effort));
        let wider = wider.transpose()?;
        let words = rule.and_then(|rule| rule.losing.as_ref());
        let play = Play::new(wider.as_ref().unwrap_or(self), &claim.proposals, words, effort)?;
        play.keeps(
            rule.map_or(&self.domain, |rule| rule.proved.losing()),
            &claim.start,
            claim.is_first,
            effort,
        )
    }
}

fn with_last_change(game: &Game, heaps: usize) -> Game {
    let widened = |made: &Move| {
        let mut made =
            made.map(|term| term.substitute(&|var| Term::Var(var + usize::from(var >= game.coordinates))));
        let changed = (0..heaps).filter(|&heap| made.next[heap] != Term::Var(heap));
        let change = Term::join(Op::Add, changed.map(|heap| made.next[heap].clone() - Term::Var(heap)));
        made.next.push(change.clone().with(Op::Max, Term::Number(0) - change));
        made
    };
    Game {
        coordinates: game.coordinates + 1,
        moves: game.moves.iter().map(widened).collect(),
        ..game.clone()
    }
}
