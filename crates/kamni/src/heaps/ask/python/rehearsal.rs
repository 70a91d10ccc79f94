//! The program's run, made beforehand on Kamni's own interpreter.

use std::collections::HashMap;
use std::ops::ControlFlow;
use std::rc::Rc;

use super::calls::{DEEPEST, Function, Test};
use crate::base::budget::Meter;
use crate::base::error::Error;
use crate::base::message::Message;
use crate::heaps::ask::answers::{Answers, Reply};
use crate::heaps::ask::matches::Matches;
use crate::heaps::engine::assignments::{Assignments, Cut};
use crate::heaps::game::{Expansion, Game, Outcome, State};
use crate::heaps::rules::{Effect, Expr, HeapGame, MoveItem, Question, Rules, Scope, Unary, Values, Var};

/// Calls made and moves tried. Python does some three million a second.
const MOST_WORK: u64 = 10_000_000;
const MOST_WORK_UNCACHED: u64 = 1_500_000;
const MOST_CACHED: usize = 1_000_000;
const BYTES_PER_CACHED: u64 = 150;
const FIRST_CUT: i64 = 1000;

/// What the program must do beyond the plainest recursion.
#[derive(Clone)]
pub(super) struct Plan<'a> {
    rules: &'a Rules,
    pub is_cached: bool,
    /// Some position has no move, though `end` does not hold.
    pub has_dead_ends: bool,
    /// The starts are tried from the greatest, so that the cache keeps the recursion shallow.
    pub is_descending: bool,
    /// Where an open range stops.
    pub cut: i64,
    /// For each item.
    pub checks: Vec<Checks>,
    /// For each question: `end` holds at one of its starts.
    pub skips_ended: Vec<bool>,
}

/// The illegal moves that an item was seen to offer.
#[derive(Clone, Copy, Default)]
pub(super) struct Checks {
    pub negative_take: bool,
    pub negative_heap: bool,
    pub idle: bool,
}

pub(super) enum Obstacle {
    Fault(Error),
    Unsupported(Message),
    DeadEnd,
    Slow,
    Deep,
    OtherAnswer,
}

type Run<T> = Result<T, Obstacle>;

impl From<Error> for Obstacle {
    fn from(error: Error) -> Self {
        Self::Fault(error)
    }
}

impl Obstacle {
    pub fn into_error(self, refusal: fn(Message) -> Message) -> Error {
        match self {
            Self::Fault(error) => error,
            Self::Unsupported(reason) => Error::bad_input(refusal(reason)),
            Self::Slow => Error::limit(refusal(msg!("python-slow"))).hint(msg!("python-hint-range")),
            Self::Deep => Error::limit(refusal(msg!("python-deep", most = DEEPEST))),
            Self::DeadEnd | Self::OtherAnswer => Error::limit(refusal(msg!("python-other-answer"))),
        }
    }
}

/// Each heap that an item changes, with its expression.
pub(super) fn changes(item: &MoveItem, own: usize) -> impl Iterator<Item = (usize, &Expr)> {
    let (first, exprs) = match &item.effect {
        Effect::AnyHeap(size) => (own, std::slice::from_ref(size)),
        Effect::EveryHeap(sizes) => (0, &sizes[..]),
        Effect::Split(_) | Effect::Pass => (0, &[][..]),
    };
    (first..).zip(exprs)
}

impl<'a> Plan<'a> {
    /// The plainest plan whose program prints `answers`.
    pub fn rehearsed(answers: &'a Answers, meter: &'a Rc<Meter>) -> Run<Self> {
        let rules = &answers.rules;
        if let Some(open) = answers.replies.iter().position(|reply| reply.searched_to.is_some()) {
            return Err(Obstacle::Unsupported(msg!(
                "python-incomplete",
                n = answers.rules.questions[open].name(open)
            )));
        }
        let mut plan = Self {
            rules,
            is_cached: false,
            has_dead_ends: rules.end.is_none(),
            is_descending: false,
            cut: FIRST_CUT,
            checks: vec![Checks::default(); rules.moves.len()],
            skips_ended: vec![false; rules.questions.len()],
        };
        for (index, question) in rules.questions.iter().enumerate() {
            let test = Test::of(&question.condition, true)
                .ok_or_else(|| Obstacle::Unsupported(msg!("python-question", n = question.name(index))))?;
            plan.is_cached |= test.functions().contains(&Function::Wins);
        }
        let is_open = rules.unknowns.iter().any(|unknown| unknown.is_open());
        loop {
            let mut rehearsal = Rehearsal::new(plan.clone(), meter);
            match rehearsal.run(answers) {
                Ok(()) => return Ok(rehearsal.plan),
                Err(Obstacle::DeadEnd) => plan.has_dead_ends = true,
                Err(Obstacle::Slow) if !plan.is_cached => plan.is_cached = true,
                Err(Obstacle::Deep) if !plan.is_descending => plan.is_descending = true,
                Err(Obstacle::OtherAnswer) if is_open && plan.cut < i64::MAX / 10 => plan.cut *= 10,
                Err(obstacle) => return Err(obstacle),
            }
        }
    }

    /// The question's conditions on the unknowns alone, and those on play.
    pub fn tests(&self, question: &'a Question) -> [Vec<Test<'a>>; 2] {
        Test::of(&question.condition, self.has_dead_ends).map(Test::parted).unwrap_or_default()
    }

    /// The question's unknowns and their values, as the program runs through them.
    pub fn assignments<'b>(&'b self, question: &Question, meter: &'b Meter) -> Assignments<'b> {
        let cut = Cut { at_least: self.cut, fewest_values: 0, proved_for: None };
        let mut assignments = Assignments::new(self.rules, &question.expressions(), cut, meter);
        let first = assignments.is_needed.iter().position(|&is_needed| is_needed);
        assignments.leading = first.filter(|_| self.is_descending).map(|first| (first, true));
        assignments
    }
}

struct Rehearsal<'a> {
    plan: Plan<'a>,
    meter: &'a Rc<Meter>,
    work: u64,
    /// A call that has not returned has no value yet.
    cache: HashMap<(Function, u64, State), Option<bool>>,
    /// The values of the unknowns that play reads, which the program passes along.
    passed: State,
    /// Trial division costs Python far more than it does Kamni.
    tests_primes: bool,
}

impl<'a> Rehearsal<'a> {
    fn new(plan: Plan<'a>, meter: &'a Rc<Meter>) -> Self {
        let mut tests_primes = false;
        for expr in plan.rules.expressions() {
            expr.walk(&mut |part| tests_primes |= matches!(part, Expr::Unary(Unary::Prime, ..)));
        }
        Self { plan, meter, work: 0, cache: HashMap::new(), passed: State::new(), tests_primes }
    }

    fn spend(&mut self, work: u64) -> Run<()> {
        self.work = self.work.saturating_add(work);
        let most = if self.plan.is_cached { MOST_WORK } else { MOST_WORK_UNCACHED };
        if self.work > most || self.cache.len() > MOST_CACHED { Err(Obstacle::Slow) } else { Ok(()) }
    }

    fn run(&mut self, answers: &Answers) -> Run<()> {
        let (plan, rules, meter) = (self.plan.clone(), self.plan.rules, self.meter);
        let read: Vec<_> =
            (0..rules.unknowns.len()).filter(|&index| rules.reads(Var::Unknown(index))).collect();
        for (index, (question, reply)) in rules.questions.iter().zip(&answers.replies).enumerate() {
            let mut assignments = plan.assignments(question, meter);
            if assignments.fewest() > MOST_WORK {
                return Err(Obstacle::Slow);
            }
            let mut matches = Matches::new(question, &assignments.is_needed, meter);
            let (tests, mut game, mut obstacle) = (plan.tests(question), None, None);
            let mut try_start = |unknowns: &[i64]| -> Run<()> {
                let passed: State = read.iter().map(|&index| unknowns[index]).collect();
                if self.passed != passed {
                    (self.passed, game) = (passed, None);
                }
                let game = game.get_or_insert_with(|| rules.bind(unknowns));
                if self.is_match(game, unknowns, &tests, index)? {
                    let scope = Scope { unknowns, ..Scope::default() };
                    matches.add(
                        question.what.iter().map(|what| what.required(&scope)).collect::<Result<_, _>>()?,
                    )?;
                }
                Ok(())
            };
            let walked = assignments.walk(&mut |unknowns| {
                obstacle = try_start(unknowns).err();
                // `Break` would leave only the leading unknown's loop.
                if obstacle.is_some() { Err(Error::cancelled()) } else { Ok(ControlFlow::Continue(())) }
            });
            obstacle.map_or(Ok(()), Err)?;
            walked?;
            let printed = Reply::of(question, &matches, None)?;
            if (&printed.values, &printed.product) != (&reply.values, &reply.product) {
                return Err(Obstacle::OtherAnswer);
            }
        }
        Ok(())
    }

    fn is_match(
        &mut self,
        game: &HeapGame,
        unknowns: &[i64],
        tests: &[Vec<Test>; 2],
        question: usize,
    ) -> Run<bool> {
        self.spend(1)?;
        let scope = Scope { unknowns, ..Scope::default() };
        if self.has_one_that_is(false, &tests[0], game, &[], &scope)? {
            return Ok(false);
        }
        let start = game.start(unknowns)?.ok_or_else(huge)?;
        if game.has_ended(&start)?.ok_or_else(huge)? {
            self.plan.skips_ended[question] = true;
            return Ok(false);
        }
        Ok(!self.has_one_that_is(false, &tests[1], game, &start, &scope)?)
    }

    /// Stops at the first, as Python's `and` and `or` do.
    fn has_one_that_is(
        &mut self,
        truth: bool,
        tests: &[Test],
        game: &HeapGame,
        start: &[i64],
        scope: &Scope,
    ) -> Run<bool> {
        for test in tests {
            let holds = match test {
                Test::Plain(expr) => expr.required(scope)? != 0,
                Test::Call(function, plies) => self.call(game, *function, start, *plies, 0)?,
                Test::Not(inner) => {
                    self.has_one_that_is(false, std::slice::from_ref(inner), game, start, scope)?
                }
                Test::All(parts) => !self.has_one_that_is(false, parts, game, start, scope)?,
                Test::Any(parts) => self.has_one_that_is(true, parts, game, start, scope)?,
            };
            if holds == truth {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn call(
        &mut self,
        game: &HeapGame,
        function: Function,
        state: &[i64],
        plies: u64,
        depth: u64,
    ) -> Run<bool> {
        self.spend(1)?;
        if !self.plan.is_cached {
            return self.body(game, function, state, plies, depth);
        }
        let key = (function, plies, state.iter().chain(&self.passed).copied().collect());
        if let Some(known) = self.cache.get(&key) {
            return known.ok_or_else(|| Obstacle::Unsupported(msg!("python-cycles")));
        }
        self.meter.fit(BYTES_PER_CACHED * self.cache.len() as u64)?;
        self.cache.insert(key.clone(), None);
        let value = self.body(game, function, state, plies, depth)?;
        self.cache.insert(key, Some(value));
        Ok(value)
    }

    fn body(
        &mut self,
        game: &HeapGame,
        function: Function,
        state: &[i64],
        plies: u64,
        depth: u64,
    ) -> Run<bool> {
        if depth > DEEPEST {
            return Err(Obstacle::Deep);
        }
        let goes_on = function == Function::Wins || plies > 0;
        let has_ended = game.has_ended(state)?.ok_or_else(huge)?;
        if self.tests_primes {
            self.spend(game.heaps(state).iter().map(|heap| heap.unsigned_abs().isqrt()).sum())?;
        }
        if !has_ended && (goes_on || self.plan.has_dead_ends) {
            for (index, item) in game.rules.moves.iter().enumerate() {
                let heaps =
                    if matches!(item.effect, Effect::AnyHeap(_)) { game.rules.heap_count() } else { 1 };
                for own in 0..heaps {
                    self.survey(item, index, &Scope { own, ..game.scope(state) })?;
                }
            }
        }
        let mut moves = Vec::new();
        let expansion = game.expand(state, self.meter, |next| {
            if !goes_on {
                return ControlFlow::Break(());
            }
            moves.push(State::from_slice(next));
            ControlFlow::Continue(())
        })?;
        let is_movers = function == Function::Wins || plies % 2 == 1;
        match expansion {
            Expansion::Over(_) if !has_ended && !self.plan.has_dead_ends => Err(Obstacle::DeadEnd),
            Expansion::Over(Outcome::Draw) if function == Function::Wins => {
                Err(Obstacle::Unsupported(msg!("python-draws")))
            }
            Expansion::Over(outcome) => Ok(outcome == if is_movers { Outcome::Win } else { Outcome::Loss }
                && (function != Function::PossibleThen || plies <= 1)),
            Expansion::Unknown => Err(huge()),
            _ if !goes_on => Ok(false),
            Expansion::Overflowing => Err(huge()),
            Expansion::Moves => {
                let (mut any, mut all) = (false, true);
                for next in &moves {
                    let value = self.call(game, function, next, plies.saturating_sub(1), depth + 1)?;
                    (any, all) = (any || value, all && value);
                }
                Ok(match function {
                    Function::Wins => !all,
                    Function::Forced if !is_movers => all,
                    _ => any,
                })
            }
        }
    }

    /// Tries every value of the `for` names that `scope` lacks, and notes the illegal moves among them.
    fn survey(&mut self, item: &MoveItem, index: usize, scope: &Scope) -> Run<()> {
        self.spend(1)?;
        if let Some(each) = item.loops.get(scope.loops.len()) {
            let mut try_value = |value: i64| {
                let loops: State = scope.loops.iter().copied().chain([value]).collect();
                self.survey(item, index, &Scope { loops: &loops, ..*scope })
            };
            return match &each.values {
                Values::Range(low, high) => {
                    (low.required(scope)?..=high.required(scope)?).try_for_each(try_value)
                }
                listed => {
                    listed.expressions().into_iter().try_for_each(|value| try_value(value.required(scope)?))
                }
            };
        }
        if item.guard.as_ref().map_or(Ok(1), |guard| guard.required(scope))? == 0 {
            return Ok(());
        }
        let (checks, mut is_idle) = (&mut self.plan.checks[index], !matches!(item.effect, Effect::Pass));
        for (heap, expr) in changes(item, scope.own) {
            let (old, stated) =
                (i128::from(scope.heaps[heap]), i128::from(expr.value(scope)?.ok_or_else(huge)?));
            let new = if item.is_take { old - stated } else { stated };
            checks.negative_take |= item.is_take && stated < 0;
            checks.negative_heap |= new < 0 && !self.plan.rules.allows_negative;
            is_idle &= new == old;
        }
        checks.idle |= is_idle;
        Ok(())
    }
}

fn huge() -> Obstacle {
    Obstacle::Unsupported(msg!("python-huge"))
}
