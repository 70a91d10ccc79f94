//! A game's positions and moves as automata. Coordinate `i` has track `2i` before a move and, if the move may change
//! it, `2i + 1` after.

use num_bigint::BigUint;

use crate::arithmetic::singleton;
use crate::automaton::{Automaton, Track};
use crate::compile::compile;
use crate::effort::{Effort, Result, Stop};
use crate::game::{Game, Move};
use crate::members::coordinate_track;
use crate::squeeze;
use crate::term::{Op, Term};

const MOST_COORDINATES: usize = 8;

/// One kind of move, with no regard for the domain or the end.
#[derive(Clone, Debug)]
pub(crate) struct Relation {
    pub changed: Vec<usize>,
    pub pairs: Automaton,
}

/// A compiled game.
#[derive(Clone, Debug)]
pub struct Arena {
    /// What it was compiled from.
    pub game: Game,
    /// The positions that exist.
    pub domain: Automaton,
    /// Those at which `end` does not hold.
    pub playable: Automaton,
    pub(crate) stop_wins: Automaton,
    pub(crate) stop_loses: Automaton,
    /// Legal moves: all of them, unless some are `squeezed`.
    pub(crate) moves: Vec<Relation>,
    squeezed: Vec<Move>,
}

impl Relation {
    /// `set`, on the tracks of the position that the move leaves.
    pub fn after(&self, set: &Automaton) -> Automaton {
        set.renamed(|track| track + Track::from(self.changed.contains(&usize::from(track / 2))))
    }
}

impl Arena {
    /// Compiles each move once.
    pub fn new(game: Game, effort: &Effort) -> Result<Self> {
        if game.coordinates > MOST_COORDINATES {
            return Err(Stop::TooLarge);
        }
        let set = |condition| compile(condition, &coordinate_track, effort);
        let domain = set(&game.domain)?;
        let mut arena = Self {
            playable: domain.without(&set(&game.end)?, effort)?,
            domain,
            stop_wins: set(&game.stop_wins)?,
            stop_loses: set(&game.stop_loses)?,
            moves: Vec::new(),
            squeezed: Vec::new(),
            game: game.clone(),
        };
        for made in &game.moves {
            let (fewer, is_exact) = squeeze::fewer(made, game.coordinates)?;
            arena.squeezed.extend((!is_exact).then(|| made.clone()));
            for made in fewer {
                let relation = arena.relation(&made, &[], effort)?;
                arena.moves.extend(Some(relation).filter(|relation| !relation.pairs.is_empty()));
            }
        }
        Ok(arena)
    }

    /// Whether every legal move is known to the automata.
    pub fn is_exact(&self) -> bool {
        self.squeezed.is_empty()
    }

    /// The positions at which `condition` holds.
    pub fn set(&self, condition: &Term, effort: &Effort) -> Result<Automaton> {
        compile(condition, &coordinate_track, effort)
    }

    /// A linear move as an automaton. `facts` are about further natural numbers, which follow the parameters.
    pub(crate) fn relation(&self, made: &Move, facts: &[Term], effort: &Effort) -> Result<Relation> {
        let count = self.game.coordinates;
        // A track holds a natural number, so a parameter that may be negative is counted from its least value.
        let mut values: Vec<_> = (0..count).map(Term::Var).collect();
        let (mut conditions, mut changed) = (Vec::new(), Vec::new());
        let written = |term: &Term, values: &[Term]| {
            term.substitute(&|var| values.get(var).cloned().unwrap_or(Term::Var(var)))
        };
        for range in &made.ranges {
            let ([low, high], own) =
                (range.each_ref().map(|end| written(end, &values)), Term::Var(values.len()));
            let is_natural = low.operands(Op::Max).iter().any(|least| least.number() >= Some(0));
            let value = if is_natural { own } else { low.clone() + own };
            conditions
                .extend(low.operands(Op::Max).into_iter().map(|low| value.clone().with(Op::Ge, low.clone())));
            conditions.extend(
                high.operands(Op::Min).into_iter().map(|high| value.clone().with(Op::Le, high.clone())),
            );
            values.push(value);
        }
        conditions.extend(facts.iter().map(|fact| written(fact, &values)));
        let first_next = values.len() + facts.len();
        let track = |var: usize| match var.checked_sub(first_next) {
            Some(coordinate) => coordinate_track(coordinate) + 1,
            None => coordinate_track(var),
        };
        let is_parameter = |track: Track| usize::from(track) >= 2 * count;
        let compiled = |condition: &Term| compile(condition, &track, effort);
        let mut parts = conditions.iter().map(compiled).collect::<Result<Vec<_>>>()?;
        let unsafe_at = compiled(&written(&made.assumed, &values))?.complement();
        if !unsafe_at.is_empty() {
            let broken = Automaton::exists_in_all([&parts[..], &[unsafe_at]].concat(), is_parameter, effort)?;
            if !broken.and(&self.playable, effort)?.is_empty() {
                return Err(Stop::Unsupported);
            }
        }
        for condition in written(&made.guard, &values).operands(Op::And) {
            parts.push(compiled(condition)?);
        }
        for (coordinate, next) in
            made.next.iter().enumerate().filter(|(coordinate, next)| **next != Term::Var(*coordinate))
        {
            changed.push(coordinate);
            parts.push(compiled(&Term::Var(first_next + coordinate).with(Op::Eq, written(next, &values)))?);
        }
        Ok(Relation { changed, pairs: Automaton::exists_in_all(parts, is_parameter, effort)? })
    }

    /// Moves that include, with `moves`, every legal one. They keep what is known of remainders by `modulus`.
    pub(crate) fn possible_moves(&self, modulus: i64, effort: &Effort) -> Result<Vec<Relation>> {
        let relaxed = self.squeezed.iter().map(|made| squeeze::more(made, self.game.coordinates, modulus));
        relaxed.map(|(made, facts)| self.relation(&made, &facts, effort)).collect()
    }

    /// The playable positions with one of `moves` into `set`, which lies in the domain.
    pub(crate) fn leading_into(
        &self,
        set: &Automaton,
        moves: &[Relation],
        effort: &Effort,
    ) -> Result<Automaton> {
        let mut found = Automaton::constant(false);
        for relation in moves {
            let parts = vec![relation.pairs.clone(), relation.after(set)];
            found = found.or(&Automaton::exists_in_all(parts, |track| track % 2 == 1, effort)?, effort)?;
        }
        found.and(&self.playable, effort)
    }

    /// The playable positions with a known move into `set`.
    pub fn predecessors(&self, set: &Automaton, effort: &Effort) -> Result<Automaton> {
        self.leading_into(&set.and(&self.domain, effort)?, &self.moves, effort)
    }

    /// The positions that the known moves from `position` leave.
    pub fn successors(&self, position: &[BigUint], effort: &Effort) -> Result<Automaton> {
        self.left_by(position, &self.moves, effort)
    }

    pub(crate) fn left_by(
        &self,
        position: &[BigUint],
        moves: &[Relation],
        effort: &Effort,
    ) -> Result<Automaton> {
        let from = singleton((0..position.len()).map(coordinate_track).collect(), position, effort)?;
        let mut found = Automaton::constant(false);
        for relation in moves.iter().filter(|_| self.playable.contains(position)) {
            let is_replaced =
                |track: Track| track.is_multiple_of(2) && relation.changed.contains(&usize::from(track / 2));
            let left = from.and(&relation.pairs, effort)?.exists(is_replaced, effort)?;
            found = found.or(&left.renamed(|track| track & !1), effort)?;
        }
        found.and(&self.domain, effort)
    }
}
