//! Why play ends: ranks that no move raises, the first of which to change must fall.

use crate::arena::{Arena, Relation};
use crate::automaton::Track;
use crate::compile::compile;
use crate::effort::{Effort, Result, Stop};
use crate::members::coordinate_track;
use crate::term::{Op, Term};

/// A measure of a position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rank {
    /// Never negative.
    pub term: Term,
    /// It grows instead of falling, but only finitely many positions have a move.
    pub grows: bool,
}

impl Arena {
    /// Ranks that show that every play ends.
    pub fn ranks(&self, effort: &Effort) -> Result<Vec<Rank>> {
        let mut moves = [self.moves.clone(), self.possible_moves(1, effort)?].concat();
        let is_finite = self.playable.most_digits(self.game.coordinates, effort)?.is_some();
        let mut candidates = candidates(self.game.coordinates, is_finite);
        let mut ranks = Vec::new();
        while !moves.is_empty() {
            let mut found = None;
            for (place, rank) in candidates.iter().enumerate() {
                if let Some(level) = self.level_moves(rank, &moves, effort)? {
                    found = Some((place, level));
                    break;
                }
            }
            let (place, level) = found.ok_or(Stop::MayNotEnd)?;
            ranks.push(candidates.remove(place));
            moves = level;
        }
        Ok(ranks)
    }

    /// Those of `moves` that keep the rank, unless some make it go the wrong way.
    fn level_moves(&self, rank: &Rank, moves: &[Relation], effort: &Effort) -> Result<Option<Vec<Relation>>> {
        let (count, mut level) = (self.game.coordinates, Vec::new());
        let track = |var: usize| coordinate_track(var % count) + Track::from(var >= count);
        for relation in moves {
            let after = rank
                .term
                .substitute(&|var| Term::Var(var + count * usize::from(relation.changed.contains(&var))));
            let legal_where = |op| {
                let mut pairs = relation
                    .pairs
                    .and(&compile(&after.clone().with(op, rank.term.clone()), &track, effort)?, effort)?;
                if !pairs.is_empty() {
                    pairs = pairs.and(&self.playable, effort)?.and(&relation.after(&self.domain), effort)?;
                }
                Ok(pairs)
            };
            if !legal_where(if rank.grows { Op::Lt } else { Op::Gt })?.is_empty() {
                return Ok(None);
            }
            let pairs = legal_where(Op::Eq)?;
            level.extend((!pairs.is_empty()).then(|| Relation { changed: relation.changed.clone(), pairs }));
        }
        Ok(Some(level))
    }
}

fn candidates(count: usize, is_finite: bool) -> Vec<Rank> {
    let all = || (0..count).map(Term::Var);
    let mut terms = vec![Term::join(Op::Add, all())];
    if count > 1 {
        let weighted = |weight: &dyn Fn(i64) -> i64| {
            Term::join(Op::Add, (0..).zip(all()).map(|(place, heap)| heap * weight(place)))
        };
        let [least, greatest] = [Op::Min, Op::Max].map(|op| Term::join(op, all()));
        terms.extend(all());
        terms.extend((2..count).map(|heaps| Term::join(Op::Add, all().take(heaps))));
        terms.extend([weighted(&|place| place + 1), weighted(&|place| count as i64 - place)]);
        terms.extend([greatest.clone(), greatest - least]);
    }
    let both_ways = |term: Term| [false, true].map(|grows| Rank { term: term.clone(), grows });
    terms.into_iter().flat_map(both_ways).filter(|rank| is_finite || !rank.grows).collect()
}
