//! Guesses rules from a solved game, simplest first, and keeps the first that the checker passes.

use std::collections::BTreeSet;

use num_bigint::BigInt;

use super::survey::{Survey, survey};
use super::{
    MOST_POSITIONS, MOST_RESIDUES, Residues, Rule, Strategy, bracketed, proved_strategy, written_complement,
};
use crate::base::error::{ErrorKind, Result};
use crate::heaps::check::strategy::{Finding, Policy, Turn, Written, search};
use crate::heaps::engine::choose::Engine;
use crate::heaps::engine::position::Position;
use crate::heaps::engine::theory::Theorem;
use crate::heaps::game::{Length, Player, Verdict, total};
use crate::heaps::rules::read_strategy;
use crate::heaps::solve::solution::Solution;

const MOST_CHECKED_MOVES: u64 = 200_000;
const LARGEST_MODULUS: i64 = 128;
const LONGEST_WRITTEN: usize = 240;

struct Seeker<'a> {
    engine: &'a Engine,
    start: &'a [i64],
    winner: Player,
    solution: &'a Solution,
}

/// `engine` has solved the game from `start`, the true start, as `solution` says.
pub(crate) fn find_strategy(engine: &Engine, start: &[i64], solution: &Solution) -> Result<Option<Strategy>> {
    let Some(winner) = solution.outcome.winner(Player::First) else { return Ok(None) };
    let seeker = Seeker { engine, start, winner, solution };
    let has_one_heap = engine.game.rules.heap_count() == 1 && !engine.game.rules.splits();
    let every = survey(engine, start, false)?;
    let theorem = Theorem::of(&engine.game, &solution.position.heaps, &engine.meter)?;
    let proved = theorem.and_then(|theorem| proved_strategy(&engine.game, &theorem, solution));
    if let Some(every) = every.as_ref().filter(|_| has_one_heap)
        && let Some(strategy) =
            seeker.complement(every)?.map_or_else(|| seeker.residues(every), |found| Ok(Some(found)))?
    {
        return Ok(Some(Strategy { losing: proved.and_then(|proved| proved.losing), ..strategy }));
    }
    // Where a search may find a written rule, it is not given up for one in words alone.
    let is_enough = |proved: &Strategy| proved.written.is_some() || engine.game.rules.end.is_none();
    if proved
        .as_ref()
        .is_some_and(|proved| matches!(proved.rule, Rule::Mirror | Rule::NimSum { .. }) && is_enough(proved))
    {
        return Ok(proved);
    }
    if let Some(every) = every.as_ref().filter(|_| !has_one_heap)
        && let Some(strategy) =
            seeker.mirror()?.map_or_else(|| seeker.residues(every), |found| Ok(Some(found)))?
    {
        return Ok(Some(strategy));
    }
    Ok(seeker.positions()?.or(proved))
}

/// Allows every move to a wanted position or, if it `finishes` and some move wins at once, every such move.
struct Leave<F> {
    is_wanted: F,
    finishes: bool,
}

impl<F: Fn(&[i64]) -> bool> Policy for Leave<F> {
    fn reads_prev(&self) -> bool {
        false
    }

    fn choose(&mut self, engine: &Engine, turn: &Turn) -> Result<Vec<usize>> {
        let those = |is_chosen: &dyn Fn(&[i64]) -> bool| {
            (0..turn.legal.len()).filter(|&at| is_chosen(&turn.legal[at])).collect::<Vec<_>>()
        };
        let finishing =
            those(&|next| self.finishes && engine.known(next) == Verdict::Loss(Length::Exactly(0)));
        Ok(if finishing.is_empty() {
            those(&|next| (self.is_wanted)(engine.game.heaps(next)))
        } else {
            finishing
        })
    }
}

impl Seeker<'_> {
    fn holds(&self, policy: &mut impl Policy) -> Result<bool> {
        match search(self.engine, self.start, self.winner, policy, MOST_CHECKED_MOVES) {
            Err(error) if error.kind() == ErrorKind::Cancelled => Err(error),
            finding => Ok(matches!(finding, Ok(Finding::Holds { .. }))),
        }
    }

    /// `text`, if it passes the check.
    fn verified(&self, text: String) -> Result<Option<String>> {
        let plan =
            read_strategy(&text, &self.engine.game.rules).ok().filter(|_| text.len() <= LONGEST_WRITTEN);
        Ok(plan.map_or(Ok(false), |plan| self.holds(&mut Written(plan)))?.then_some(text))
    }

    /// The rule of leaving wanted positions, if it passes the check with or without finishing.
    fn leaving(
        &self,
        rule: Rule,
        is_wanted: impl Fn(&[i64]) -> bool,
        written: String,
    ) -> Result<Option<Strategy>> {
        for finishes in [false, true] {
            if self.holds(&mut Leave { is_wanted: &is_wanted, finishes })? {
                let as_words = |heaps: &[BigInt]| {
                    heaps.iter().filter_map(|heap| i64::try_from(heap).ok()).collect::<Vec<_>>()
                };
                let opening =
                    self.solution.winning_heaps().into_iter().find(|heaps| is_wanted(&as_words(heaps)));
                return Ok(Some(Strategy {
                    finishes,
                    ..Strategy::new(rule, opening.map(<[_]>::to_vec), self.verified(written)?)
                }));
            }
        }
        Ok(None)
    }

    fn complement(&self, every: &Survey) -> Result<Option<Strategy>> {
        let heap = self.engine.game.heaps(self.start)[0];
        let opening = self.solution.choices.winning.best().first().map(|choice| choice.leaves.heaps.clone());
        let first = opening.as_ref().and_then(|heaps| i64::try_from(&heaps[0]).ok()).unwrap_or(heap);
        let distances = |heaps: &BTreeSet<Vec<i64>>| {
            heaps
                .iter()
                .filter_map(|heaps| heaps[0].checked_sub(first))
                .filter(|&by| by != 0)
                .collect::<Vec<_>>()
        };
        let nearest = [&every.leaves, &every.finishes]
            .into_iter()
            .find_map(|heaps| distances(heaps).into_iter().min_by_key(|by| by.unsigned_abs()));
        let extremes = every
            .changes
            .first()
            .zip(every.changes.last())
            .and_then(|(least, most)| i64::try_from(least + most).ok());
        for total in
            nearest.into_iter().chain(extremes).filter(|total| (2..1 << 62).contains(&total.unsigned_abs()))
        {
            if let Some(written) =
                self.verified(written_complement(total, opening.as_ref().map(|heaps| &heaps[0] - heap)))?
            {
                return Ok(Some(Strategy::new(Rule::Complement(total), opening, Some(written))));
            }
        }
        Ok(None)
    }

    fn residues(&self, every: &Survey) -> Result<Option<Strategy>> {
        let totals =
            |heaps: &BTreeSet<Vec<i64>>| heaps.iter().map(|heaps| total(heaps)).collect::<BTreeSet<_>>();
        let (wanted, unwanted) = (totals(&every.leaves), totals(&every.avoids));
        let fitting = |modulus: i64| {
            let remainders =
                BTreeSet::from_iter(wanted.iter().map(|total| total.rem_euclid(modulus.into()) as i64));
            // With fewer positions than this to each residue, listing them is the simpler rule.
            let is_simple = remainders.len() <= MOST_RESIDUES && wanted.len() > 2 * remainders.len();
            let residues =
                is_simple.then(|| Residues::everywhere(modulus, remainders.into_iter().collect()))?;
            unwanted.iter().all(|&total| !residues.contains(total)).then_some(residues)
        };
        let Some(residues) = (2..=LARGEST_MODULUS).find_map(fitting) else { return Ok(None) };
        let mut changes: Vec<_> =
            every.changes.iter().filter_map(|&change| i64::try_from(change).ok()).collect();
        changes.sort_by_key(|change| change.unsigned_abs());
        let written =
            residues.written(&changes, if self.engine.game.rules.heap_count() == 1 { "x" } else { "sum" });
        self.leaving(Rule::Residues(residues.clone()), |heaps| residues.contains(total(heaps)), written)
    }

    fn mirror(&self) -> Result<Option<Strategy>> {
        if self.engine.game.rules.heap_count() != 2 || self.engine.game.rules.splits() {
            return Ok(None);
        }
        self.leaving(Rule::Mirror, |heaps| heaps[0] == heaps[1], "(min, min), (max, max)".to_owned())
    }

    fn positions(&self) -> Result<Option<Strategy>> {
        let hasty = survey(self.engine, self.start, true)?
            .filter(|hasty| (1..=MOST_POSITIONS).contains(&hasty.leaves.len()));
        let Some(Survey { leaves, finishes, .. }) = hasty else { return Ok(None) };
        let mut listed = Vec::from_iter(leaves);
        let finishes_first = finishes.iter().chain(&listed);
        let written = match self.engine.game.rules.heap_count() {
            1 => format!("k for k in {}", bracketed(&finishes_first.flatten().copied().collect::<Vec<_>>())),
            _ => finishes_first.map(|heaps| Position::text(heaps)).collect::<Vec<_>>().join(", "),
        };
        // In the order that play meets them.
        if listed.iter().all(|heaps| total(heaps) < total(self.engine.game.heaps(self.start))) {
            listed.reverse();
        }
        self.leaving(
            Rule::Positions(listed.clone()),
            |heaps| listed.iter().any(|wanted| wanted == heaps),
            written,
        )
    }
}
