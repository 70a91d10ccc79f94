//! Sorts the starts out level by level: won in one move, lost in one, won in two, and so on.

use super::argument::{Inequality, Lemma, Place, Reason, Row, Topic};
use super::check::Checker;
use super::family::{Family, Solved, Symbolic};
use super::set::{Set, TOP, cover};
use crate::heaps::engine::position::Position;
use crate::heaps::game::Outcome;
use crate::heaps::rules::{Expr, Op};

/// Deeper levels would not fit a page.
pub(super) const DEEPEST_LEVEL: u64 = 8;
const FEW_MOVES: usize = 4;
const LONGEST_LUCKY_GAME: u64 = 4;
/// Of more beginnings of a lucky game, only those that add values are shown.
const MOST_LUCKY_ROWS: usize = 6;

pub(super) struct Levels<'a> {
    pub rules: &'a Symbolic,
    pub start: &'a Family,
    pub checker: &'a mut Checker,
    /// Up to this level, moves that strike no value out get a row too. Past it the strategy shows that they lose.
    pub thorough_to: u64,
    /// The starts of each level found so far, from the first.
    pub found: Vec<Set>,
    /// Those not yet handed to a question.
    pub lemmas: Vec<Lemma>,
}

impl Levels<'_> {
    /// The starts from which the player who makes this ply is sure to have won by then.
    pub fn within(&mut self, plies: u64) -> Option<Set> {
        if plies > DEEPEST_LEVEL {
            return None;
        }
        while (self.found.len() as u64) < plies {
            let lemma = self.level(self.found.len() as u64 + 1)?;
            self.found.push(lemma.found.clone());
            self.lemmas.push(lemma);
        }
        Some(self.known(plies))
    }

    fn known(&self, plies: u64) -> Set {
        Set::union(self.found[..plies as usize].iter().rev().step_by(2))
    }

    fn level(&mut self, plies: u64) -> Option<Lemma> {
        let (start, live) = (self.start, self.start.live());
        let among = live.without(&Set::union(&self.found));
        let (mut rows, found) = match plies % 2 {
            1 => self.some_move(start, plies, &among)?,
            _ => self.every_move(start, plies, &among)?,
        };
        let so_far = found.or(&self.known(plies.saturating_sub(2)));
        self.checker.forced(start, outcome(plies), plies, &live, &so_far)?;
        let mut has_idle_moves = plies.is_multiple_of(2) && rows.len() < self.rules.next(start)?.len();
        // With one heap that the mover cannot overshoot, it is plain to see that one move is the strongest.
        if let Some(strongest) = rows.iter().position(|row| row.fits == found)
            && (plies == 1 && rows.len() > 1 && !found.is_empty() && start.overshot.is_none())
            && start.heaps.len() == 1
        {
            (rows, has_idle_moves) = (vec![rows.swap_remove(strongest)], true);
        }
        Some(Lemma { topic: Topic::Level(plies), among, rows, has_idle_moves, found })
    }

    /// A row for each move, and the values of `among` at which one of them wins within `plies`.
    fn some_move(&mut self, from: &Family, plies: u64, among: &Set) -> Option<(Vec<Row>, Set)> {
        let possible = self.rules.next(from)?.iter().filter(|next| !next.reached.and(among).is_empty());
        let rows: Vec<_> =
            possible.map(|next| self.row(from, next, plies - 1, among)).collect::<Option<_>>()?;
        let found = Set::union(rows.iter().map(|row| &row.fits));
        Some((rows, found))
    }

    /// The values of `among` at which every move loses within `plies`, and the rows that strike the others out.
    fn every_move(&mut self, from: &Family, plies: u64, among: &Set) -> Option<(Vec<Row>, Set)> {
        let is_brief = |next: &&Family| plies == 2 || self.term_in_start(next).is_some();
        let (brief, long): (Vec<_>, Vec<_>) = self.rules.next(from)?.iter().partition(is_brief);
        let (mut rows, mut left) = (Vec::new(), among.clone());
        // Every later level leans on the first losing one.
        let is_basic = self.found.len() == 1 && brief.len() <= FEW_MOVES;
        let is_thorough = is_basic || (self.found.len() as u64) < self.thorough_to;
        for moves in [brief, long] {
            if left.is_empty() {
                break;
            }
            let mut escapes = Vec::new();
            for next in moves {
                let fits = self.row(from, next, plies - 1, &left)?.fits;
                escapes.push((next, left.and(&next.reached).without(&fits)));
            }
            let mut told = cover(left.clone(), escapes.clone(), |(_, escaping)| escaping.clone());
            escapes.retain(|(next, _)| {
                is_thorough && !told.iter().any(|(known, _)| std::ptr::eq(*known, *next))
            });
            told.extend(escapes);
            for (next, escaping) in told {
                if left.and(&next.reached).is_empty() {
                    continue;
                }
                let row = self.row(from, next, plies - 1, &left)?;
                left = left.without(&escaping);
                rows.push(Row { fits: left.clone(), ..row });
            }
        }
        Some((rows, left))
    }

    /// When the move to `next` leaves the opponent a position that is decided within `plies`.
    fn row(&mut self, from: &Family, next: &Family, plies: u64, values: &Set) -> Option<Row> {
        let among = values.and(&next.reached);
        let (reason, fits) = match (plies, self.term_in_start(next)) {
            (0, _) => {
                let (cases, solution) = (self.rules.algebra.cases(&next.won.condition), next.won.set.clone());
                (
                    Reason::Ends(Inequality { cases, solution, finish: None, others: None }),
                    next.won.set.clone(),
                )
            }
            (_, Some(term)) if std::ptr::eq(from, self.start) => {
                // Whoever could move to an earlier losing level has been sorted out already.
                let target = match outcome(plies) {
                    Outcome::Win if next.overshot_set().and(&among).is_empty() => self.known(plies),
                    Outcome::Win => self.known(plies).or(&self.start.overshot_set()),
                    _ => self.found[plies as usize - 1].clone(),
                };
                let fits = self.rules.algebra.preimage(term, &target)?;
                (Reason::Known(self.rules.algebra.text(term), target), fits)
            }
            (1..=3, _) => {
                let at_once = self.win_at_once(next)?;
                let (quick, rest) = (at_once.solution.clone(), among.without(&at_once.solution));
                match plies {
                    1 => (Reason::Opens(at_once), quick),
                    2 => {
                        let (replies, fits) = self.every_move(next, 2, &rest)?;
                        (Reason::Traps(at_once, replies), fits)
                    }
                    _ => {
                        let (traps, fits) = self.some_move(next, 3, &rest)?;
                        (Reason::Loses(at_once, traps), fits.or(&quick))
                    }
                }
            }
            _ => return None,
        };
        let fits = fits.and(&among);
        self.checker.forced(next, outcome(plies), plies, &among, &fits)?;
        let allowed = (among != *values).then(|| next.allowed());
        Some(Row { path: vec![self.place(from), self.place(next)], allowed, reason, fits })
    }

    /// When the player to move at `from` wins in one move, or has just seen the opponent overshoot.
    fn win_at_once(&mut self, from: &Family) -> Option<Inequality> {
        let (algebra, live) = (&self.rules.algebra, from.live());
        let mut ways = Vec::new();
        for next in self.rules.next(from)? {
            let binding = next.demands.iter().filter(|demand| !demand.set.covers(&next.won.set.and(&live)));
            let way = binding.fold(next.won.clone(), |way, demand| Solved {
                condition: algebra.join(Op::And, way.condition, demand.condition.clone()),
                set: way.set.and(&demand.set),
            });
            ways.push((way, Some(self.place(next).heaps)));
        }
        ways.extend(from.overshot.clone().map(|overshot| (overshot, None)));
        let among = from.reached.without(&from.won.set);
        let mut left_out = ways.clone();
        let mut ways = cover(among.clone(), ways, |(way, _)| way.set.clone());
        left_out.retain(|(_, finish)| ways.iter().all(|(_, told)| told != finish));
        let others = Some(Set::union(left_out.iter().map(|(way, _)| &way.set)))
            .filter(|others| from.heaps.len() > 1 && !others.is_empty() && !ways.is_empty());
        ways.sort_by_key(|(way, _)| way.set.runs()[0]);
        let solution = Set::union(ways.iter().map(|(way, _)| &way.set));
        self.checker.forced(from, Outcome::Win, 1, &among, &solution)?;
        let cases = ways.iter().flat_map(|(way, _)| algebra.cases(&way.condition)).collect();
        let finish = if let [(_, finish)] = &ways[..] { finish.clone() } else { None };
        Some(Inequality { cases, solution, finish, others })
    }

    /// The starts from which some play, however careless, lets the player who makes this ply win on it.
    pub fn lucky(&mut self, plies: u64) -> Option<Set> {
        if plies == 1 {
            return self.within(1);
        } else if plies > LONGEST_LUCKY_GAME {
            return None;
        }
        let mut paths = vec![(vec![self.place(self.start)], self.start)];
        for _ in 1..plies {
            for (path, last) in std::mem::take(&mut paths) {
                let possible = self.rules.next(last)?.iter().filter(|next| !next.reached.is_empty());
                paths.extend(possible.map(|next| ([&path[..], &[self.place(next)]].concat(), next)));
            }
        }
        let mut rows = Vec::new();
        for (path, last) in paths {
            let at_once = self.win_at_once(last)?;
            let fits = at_once.solution.and(&last.reached).without(&last.won.set);
            let allowed = (!last.allowed().covers(&self.start.live())).then(|| last.allowed());
            let algebra = &self.rules.algebra;
            let may_have_ended = !last.won.set.and(&last.reached).and(&at_once.solution).is_empty();
            let goes_on = if may_have_ended {
                algebra.cases(&algebra.negated(&last.won.condition))
            } else {
                Vec::new()
            };
            rows.push(Row { path, allowed, reason: Reason::Finishes(at_once, goes_on), fits });
        }
        let (among, found, all) =
            (self.start.live(), Set::union(rows.iter().map(|row| &row.fits)), rows.len());
        if all > MOST_LUCKY_ROWS {
            rows = cover(found.clone(), rows, |row| row.fits.clone());
        }
        self.checker.agrees(self.start, &among, &found, |engine, state| {
            engine.is_possible(state, outcome(plies), plies, true)
        })?;
        let has_idle_moves = rows.len() < all;
        self.lemmas.push(Lemma {
            topic: Topic::Lucky(plies),
            among,
            rows,
            has_idle_moves,
            found: found.clone(),
        });
        Some(found)
    }

    fn term_in_start<'f>(&self, family: &'f Family) -> Option<&'f Expr> {
        term_in_start(self.rules, self.start, family)
    }

    fn place(&self, family: &Family) -> Place {
        let heaps: Vec<_> = family.heaps.iter().map(|heap| self.rules.algebra.text(heap)).collect();
        Place { heaps: Position::text(&heaps), context: self.rules.game.context(&family.context) }
    }
}

/// The term that turns the start into `family` when it is put for the unknown: `S + 1` for `(7, S + 1)`.
fn term_in_start<'f>(rules: &Symbolic, start: &Family, family: &'f Family) -> Option<&'f Expr> {
    let mut varying = start
        .heaps
        .iter()
        .zip(&family.heaps)
        .filter(|(old, new)| old.as_const().is_none() || old.as_const() != new.as_const());
    let (Some((Expr::Var(_), term)), None) = (varying.next(), varying.next()) else { return None };
    (rules.game.layout.heaps == 0).then_some(term)
}

/// The range, widened on each side where a move leads out of it to a start at which play goes on.
pub(super) fn closed_range(rules: &Symbolic, start: &Family) -> Option<Set> {
    let &[(low, high)] = start.reached.runs() else { return None };
    let leaves_for = |outside: Set| {
        rules.next(start)?.iter().try_fold(false, |leaves, next| {
            let Some(term) = term_in_start(rules, start, next) else { return Some(leaves) };
            Some(leaves || !rules.algebra.preimage(term, &outside)?.and(&next.live()).is_empty())
        })
    };
    let low = if leaves_for(Set::between(0, low - 1))? { 0 } else { low };
    Some(Set::between(low, if leaves_for(Set::between(high + 1, TOP))? { TOP } else { high }))
}

fn outcome(plies: u64) -> Outcome {
    if plies.is_multiple_of(2) { Outcome::Loss } else { Outcome::Win }
}
