//! Exam answers derived by inequalities. Positions hold the unknown, as in `(14, S + 1)`; the values of it that
//! win or lose are unions of intervals, found level by level. The solver must agree with each set, or nothing is
//! derived. A game of one heap that they do not suit has its positions sorted out one by one.

mod algebra;
mod argument;
mod check;
mod family;
mod levels;
mod set;
mod sorting;
mod strategy;
#[cfg(test)]
mod tests;
mod wording;

use std::rc::Rc;

use self::algebra::Algebra;
pub(crate) use self::argument::Derivation;
use self::check::Checker;
use self::family::Symbolic;
use self::levels::{DEEPEST_LEVEL, Levels, closed_range};
use self::set::{Set, TOP};
use self::sorting::Sorting;
pub(crate) use self::strategy::Strategies;
use super::answers::{Answers, Reply};
use super::witness::needed;
use crate::base::budget::Meter;
use crate::base::error::{ErrorKind, Result};
use crate::heaps::engine::choose::Engine;
use crate::heaps::engine::engines::Engines;
use crate::heaps::game::Player;
use crate::heaps::rules::{Claim, Condition, Expr, Op, Pick, Question, Rules, Scope, Unknown, Values, Var};

const MOST_STEPS: u64 = 20_000_000;
/// A longer derivation is harder to follow than the tables.
const MOST_ROWS: usize = 60;
/// The same for positions that are sorted out one by one.
const MOST_NUMBERS: usize = 400;
const MOST_STARTS: i64 = 3000;
/// An answer with more values has its strategy shown for the first and the last.
const MOST_STRATEGIES: i64 = 5;

/// The starts that a question goes through: one unknown runs, and the question ties the others to it.
#[derive(Clone, PartialEq)]
struct Line {
    running: usize,
    /// For each unknown its value, or `None` where it equals the running one.
    fixed: Vec<Option<i64>>,
}

/// A derivation, and the values of all the unknowns for which to show the strategy.
pub(super) type Derived = (Derivation, Vec<Vec<i64>>);

/// For each of the first `most` questions, its derivation if it has one.
pub(super) fn derive(answers: &Answers, most: usize, meter: &Rc<Meter>) -> Result<Vec<Option<Derived>>> {
    let (rules, meter) = (&answers.rules, Rc::new(meter.capped(MOST_STEPS)));
    let asked: Vec<_> = (rules.questions.iter().zip(&answers.replies).take(most))
        .map(|(question, reply)| {
            let line = if question.pick == Pick::Winner { None } else { Line::of(rules, question, &meter) };
            (line, question, reply)
        })
        .collect();
    let mut all = Vec::new();
    for run in asked.chunk_by(|one, other| one.0 == other.0) {
        let mut derived = vec![None; run.len()];
        if let Some(line) = &run[0].0 {
            let questions = run.iter().map(|&(_, question, reply)| (question, reply));
            let engine = Engine::new(rules.bind(&line.unknowns(0)), &meter);
            let mut checker = Checker { engine, cancelled: None };
            derived = line.derive(rules, questions.clone(), &mut checker).unwrap_or(derived);
            checker.cancelled.map_or(Ok(()), Err)?;
            if derived.iter().any(Option::is_none)
                && let Err(error) = line.sort(rules, questions, &checker.engine, &mut derived)
                && error.kind() == ErrorKind::Cancelled
            {
                return Err(error);
            }
        }
        all.extend(derived);
    }
    Ok(all)
}

impl Line {
    fn of(rules: &Rules, question: &Question, meter: &Rc<Meter>) -> Option<Self> {
        let &[Expr::Var(Var::Unknown(running))] = &question.what[..] else { return None };
        let tie = |index: usize| {
            conjuncts(&question.condition).into_iter().find_map(|part| {
                let Condition::Plain(expr) = part else { return None };
                let (Op::Eq, left, right) = expr.as_binary()? else { return None };
                let (_, value) =
                    [(left, right), (right, left)].into_iter().find(|pair| pair.0.is(Var::Unknown(index)))?;
                if value.is(Var::Unknown(running)) { Some(None) } else { value.as_const().map(Some) }
            })
        };
        let value = |(index, is_needed): (usize, bool)| match is_needed {
            _ if index == running => Some(None),
            true => tie(index),
            false => Some(Some(0)),
        };
        let fixed =
            needed(rules, question, meter).into_iter().enumerate().map(value).collect::<Option<_>>()?;
        Engines::new(rules, meter).has_one_game().then_some(Self { running, fixed })
    }

    fn unknowns(&self, value: i64) -> Vec<i64> {
        self.fixed.iter().map(|fixed| fixed.unwrap_or(value)).collect()
    }

    /// In families the running unknown is the only one, so it is the first.
    fn along(&self, expr: &Expr, algebra: &Algebra) -> Option<Expr> {
        algebra.substitute(expr, &|var| {
            let Var::Unknown(index) = var else { return None };
            Some(self.fixed[index].map_or(Expr::Var(Var::Unknown(0)), Expr::Const))
        })
    }

    fn derive<'a>(
        &self,
        rules: &Rules,
        questions: impl Iterator<Item = (&'a Question, &'a Reply)> + Clone,
        checker: &mut Checker,
    ) -> Option<Vec<Option<Derived>>> {
        let (unknown, algebra) = (&rules.unknowns[self.running], self.algebra(rules));
        let range = self.range(unknown, &algebra).filter(|_| unknown.condition.is_none())?;
        let heaps: Vec<_> =
            rules.start.iter().map(|heap| self.along(heap, &algebra)).collect::<Option<_>>()?;
        let symbolic = Symbolic { game: rules.bind(&self.unknowns(0)), algebra };
        let wider = closed_range(&symbolic, &symbolic.start(heaps.clone(), range.clone())?)?;
        let start = symbolic.start(heaps, wider)?;
        let thorough_to =
            questions.clone().map(|(question, reply)| level_with_unshown_values(question, reply)).max()?;
        let mut levels = Levels {
            rules: &symbolic,
            start: &start,
            checker,
            thorough_to,
            found: Vec::new(),
            lemmas: Vec::new(),
        };
        let derived = questions.map(|(question, reply)| {
            let levels_before = levels.found.len();
            let fits = meeting(&question.condition, &mut |leaf| self.meeting_term(leaf, &mut levels))
                .map(|fits| fits.and(&range).and(&start.live()));
            let lemmas = std::mem::take(&mut levels.lemmas);
            let derivation = fits.filter(|fits| gives(fits, question.pick, reply)).map(|fits| Derivation {
                letter: unknown.name.clone(),
                unknown: self.running,
                lemmas,
                stages: Vec::new(),
                levels: asked_levels(&question.condition),
                fits,
                can_overshoot: start.overshot.is_some(),
            });
            let Some(derivation) = derivation.filter(|derivation| derivation.rows() <= MOST_ROWS) else {
                // No later question may lean on a level that is never shown.
                levels.found.truncate(levels_before);
                return None;
            };
            Some(self.with_starts(derivation, question, reply))
        });
        Some(derived.collect())
    }

    /// Fills in the questions that inequalities have left, if a position is just the running unknown.
    fn sort<'a>(
        &self,
        rules: &Rules,
        questions: impl Iterator<Item = (&'a Question, &'a Reply)>,
        engine: &Engine,
        derived: &mut [Option<Derived>],
    ) -> Result<()> {
        let (unknown, algebra) = (&rules.unknowns[self.running], self.algebra(rules));
        let is_heap = matches!(&rules.start[..], [heap] if heap.is(Var::Unknown(self.running)));
        let range = self.range(unknown, &algebra).filter(|range| is_heap && range.len() <= MOST_STARTS);
        let Some(range) = range else { return Ok(()) };
        let those = |values: &Set, test: &Expr| {
            let holds = |value| test.holds(&Scope { unknowns: &self.unknowns(value), ..Scope::default() });
            values.values().filter(|&value| matches!(holds(value), Ok(Some(true)))).collect::<Set>()
        };
        let range = unknown.condition.as_ref().map_or(range.clone(), |test| those(&range, test));
        let Some(mut sorting) = Sorting::of(engine, &range)? else { return Ok(()) };
        for ((question, reply), derived) in questions.zip(derived).filter(|(_, derived)| derived.is_none()) {
            let (levels_before, losing_before) = (sorting.levels.len(), sorting.losing.clone());
            let mut has_no_count = false;
            let fits = meeting(&question.condition, &mut |leaf| match leaf {
                Condition::Plain(test) => Some(those(&range, test)),
                Condition::Term(player, Claim::Wins, _) => {
                    has_no_count = true;
                    let losing = sorting.all_losing()?;
                    Some(if *player == Player::First { losing.complement() } else { losing })
                }
                _ => match counted(leaf).filter(|&(_, plies)| plies <= DEEPEST_LEVEL)? {
                    (Claim::WinsWithin, plies) | (_, plies @ 1) => Some(sorting.within(plies)),
                    (Claim::WinsIn, plies) => Some(sorting.within(plies).without(&sorting.within(plies - 2))),
                    (_, plies) => (plies == 2).then(|| sorting.blunders()),
                },
            });
            let stages = std::mem::take(&mut sorting.stages);
            let fits = fits.map(|fits| fits.and(&range).without(&sorting.ended));
            let derivation = fits.filter(|fits| gives(fits, question.pick, reply)).map(|fits| Derivation {
                letter: unknown.name.clone(),
                unknown: self.running,
                lemmas: Vec::new(),
                stages,
                levels: asked_levels(&question.condition),
                fits,
                can_overshoot: sorting.can_overshoot(),
            });
            match derivation.filter(|derivation| derivation.cost() <= MOST_NUMBERS) {
                // The winning move from every position is the whole strategy.
                Some(derivation) if has_no_count => *derived = Some((derivation, Vec::new())),
                Some(derivation) => *derived = Some(self.with_starts(derivation, question, reply)),
                None => {
                    sorting.levels.truncate(levels_before);
                    sorting.losing = losing_before;
                }
            }
        }
        Ok(())
    }

    fn with_starts(&self, derivation: Derivation, question: &Question, reply: &Reply) -> Derived {
        let shown = shown_values(&derivation.fits, question, reply);
        (derivation, shown.into_iter().map(|value| self.unknowns(value)).collect())
    }

    fn algebra(&self, rules: &Rules) -> Algebra {
        let unknown = &rules.unknowns[self.running];
        Algebra { letter: unknown.name.clone(), span: unknown.span.clone() }
    }

    /// Before the unknown's own condition.
    fn range(&self, unknown: &Unknown, algebra: &Algebra) -> Option<Set> {
        let edge = |expr| self.along(expr, algebra)?.as_const().filter(|edge| (0..TOP).contains(edge));
        match &unknown.values {
            Values::Range(low, high) => Some(Set::between(edge(low)?, edge(high)?)),
            Values::From(low) => Some(Set::between(edge(low)?, TOP)),
            Values::List(_) => None,
        }
    }

    fn meeting_term(&self, leaf: &Condition, levels: &mut Levels) -> Option<Set> {
        if let Condition::Plain(expr) = leaf {
            return levels.rules.algebra.solve(&self.along(expr, &levels.rules.algebra)?);
        }
        match counted(leaf)? {
            (Claim::WinsWithin, plies) => levels.within(plies),
            (Claim::WinsIn, plies) => {
                Some(levels.within(plies)?.without(&levels.within(plies.saturating_sub(2))?))
            }
            (Claim::CanWinIn, plies) | (Claim::CanWinWithin, plies @ (1 | 2)) => levels.lucky(plies),
            _ => None,
        }
    }
}

/// The values that meet a condition, given those that meet each of its leaves.
fn meeting(condition: &Condition, leaf: &mut impl FnMut(&Condition) -> Option<Set>) -> Option<Set> {
    Some(match condition {
        Condition::Not(inner) => meeting(inner, leaf)?.complement(),
        Condition::And(parts) => meeting(&parts[0], leaf)?.and(&meeting(&parts[1], leaf)?),
        Condition::Or(parts) => meeting(&parts[0], leaf)?.or(&meeting(&parts[1], leaf)?),
        _ => leaf(condition)?,
    })
}

fn conjuncts(condition: &Condition) -> Vec<&Condition> {
    match condition {
        Condition::And(parts) => parts.iter().flat_map(conjuncts).collect(),
        _ => vec![condition],
    }
}

/// A term's claim, and the ply that it names.
fn counted(condition: &Condition) -> Option<(Claim, u64)> {
    let Condition::Term(player, claim, turn) = condition else { return None };
    let turn = (!turn.reads(&|_| true)).then(|| turn.value(&Scope::default()).ok()?)??;
    Some((*claim, player.ply_of_turn(u64::try_from(turn).ok().filter(|&turn| turn > 0)?)?))
}

fn asked_levels(condition: &Condition) -> Vec<u64> {
    let mut terms = conjuncts(condition);
    terms.retain(
        |part| !matches!(part, Condition::Plain(expr) if matches!(expr.as_binary(), Some((Op::Eq, ..)))),
    );
    match terms.first().filter(|_| terms.len() == 1).and_then(|term| counted(term)) {
        Some((Claim::WinsIn, plies)) => vec![plies],
        Some((Claim::WinsWithin, plies)) => (2 - plies % 2..=plies).step_by(2).collect(),
        _ => Vec::new(),
    }
}

/// Whether picking from `fits` gives the answer that the solver found.
fn gives(fits: &Set, pick: Pick, reply: &Reply) -> bool {
    let answer: Vec<_> = reply.values.iter().map(|value| value[0]).collect();
    let is_endless = fits.contains(TOP);
    let values = || fits.values().map(i128::from);
    reply.searched_to.is_none()
        && match pick {
            Pick::Least(wanted) => values().take(wanted).eq(answer),
            _ if is_endless => false,
            Pick::All => values().eq(answer),
            Pick::Greatest(wanted) => values().rev().take(wanted).eq(answer.into_iter().rev()),
            Pick::Ends => {
                [values().next(), values().next_back()] == [answer.first().copied(), answer.last().copied()]
            }
            Pick::Count => answer == [i128::from(fits.len())],
            Pick::Winner => false,
            Pick::Product => {
                (!fits.is_empty()).then(|| super::product::product(&Vec::from_iter(values())).ok()).flatten()
                    == reply.product
            }
            Pick::Sum => {
                let sum = |&(low, high): &(i64, i64)| i128::from(low + high) * i128::from(high - low + 1) / 2;
                answer == [fits.runs().iter().map(sum).sum::<i128>()]
            }
        }
}

/// The deepest level asked about, if the answer rests on more values than have their strategy shown; else 0.
fn level_with_unshown_values(question: &Question, reply: &Reply) -> u64 {
    let has_many = match question.pick {
        Pick::Sum | Pick::Product => true,
        Pick::Count => reply.values.iter().any(|count| count[0] > MOST_STRATEGIES.into()),
        _ => reply.values.len() as i64 > MOST_STRATEGIES,
    };
    let levels = question.condition.leaves().into_iter().flat_map(asked_levels);
    levels.max().filter(|_| has_many).unwrap_or(0)
}

fn shown_values(fits: &Set, question: &Question, reply: &Reply) -> Vec<i64> {
    let named = match question.pick {
        Pick::All | Pick::Count | Pick::Sum | Pick::Product => fits.clone(),
        _ => Set::of(reply.values.iter().map(|value| (value[0] as i64, value[0] as i64))),
    };
    if named.len() <= MOST_STRATEGIES {
        return named.values().collect();
    }
    named.values().next().into_iter().chain(named.values().next_back()).collect()
}
