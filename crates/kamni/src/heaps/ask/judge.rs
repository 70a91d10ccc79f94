//! Which starts match a question: one by one, or a block at once where bounds give them all the same answer.

use std::ops::ControlFlow;
use std::rc::Rc;

use super::automatic_starts::AutomaticStarts;
use super::matches::{Matches, Value};
use crate::base::budget::Meter;
use crate::base::error::{Error, Result};
use crate::heaps::engine::assignments::{Assignments, Visitor, bounds_in, describe};
use crate::heaps::engine::choose::{Engine, unsettled};
use crate::heaps::engine::engines::Engines;
use crate::heaps::engine::position::Position;
use crate::heaps::engine::search::{BlockSearch, Mode, Query};
use crate::heaps::game::{Outcome, Player};
use crate::heaps::rules::{Claim, Condition, HeapGame, Interval, Question, Rules, Scope};

/// The least or greatest values are often among the first starts, so automata wait for this many.
const STARTS_BEFORE_AUTOMATA: u64 = 200;
/// The most blocks that searches may meet before they have spared any start: a few seconds.
const MOST_ADVANCE: u64 = 2_000_000;
/// A block costs as much as a few starts.
const STARTS_PER_BLOCK: u64 = 4;
/// A search that meets this many blocks takes a millisecond, and spends no step.
const BLOCKS_BETWEEN_REPORTS: u64 = 2000;

pub(super) struct Judge<'a, 'rules> {
    rules: &'a Rules,
    question: &'a Question,
    engines: &'a mut Engines<'rules>,
    any_start_plays: &'a mut Option<bool>,
    meter: &'a Meter,
    is_needed: Vec<bool>,
    is_ordered: bool,
    pub automatic: Option<AutomaticStarts<'a>>,
    pub matches: Matches,
    walked: u64,
    /// The game with its unknowns left in it.
    unbound: Option<HeapGame>,
    /// The blocks that searches may still meet. It follows the number of starts, so that blocks never cost much more
    /// than the plain walk.
    credit: u64,
    advance_left: u64,
}

impl<'a, 'rules> Judge<'a, 'rules> {
    pub fn new(
        rules: &'a Rules,
        question: &'a Question,
        assignments: &Assignments,
        engines: &'a mut Engines<'rules>,
        any_start_plays: &'a mut Option<bool>,
        meter: &'a Rc<Meter>,
    ) -> Self {
        Self {
            rules,
            question,
            engines,
            any_start_plays,
            meter,
            is_needed: assignments.is_needed.clone(),
            is_ordered: assignments.leading.is_some(),
            automatic: None,
            matches: Matches::new(question, &assignments.is_needed, meter),
            walked: 0,
            unbound: None,
            credit: 0,
            advance_left: MOST_ADVANCE,
        }
    }

    fn holds_at(&mut self, scope: &Scope) -> Result<bool> {
        let (condition, engine) = (&self.question.condition, self.engines.of(scope.unknowns));
        let Some(start) = engine.game.start(scope.unknowns)? else {
            *self.any_start_plays = Some(true);
            return holds_at_huge_start(condition, engine, scope);
        };
        if *self.any_start_plays != Some(true) {
            *self.any_start_plays = Some(engine.can_move(&start)?);
        }
        let holds = match engine.game.has_ended(&start)? {
            Some(false) => condition.truth(&mut |leaf| leaf_truth(leaf, engine, &start, scope))?,
            has_ended => has_ended.map(|_| false),
        };
        if let Some(holds) = holds {
            return Ok(holds);
        }
        let (name, heaps) =
            (describe(self.rules, &self.is_needed, scope.unknowns), engine.game.heaps(&start));
        let refusal = unsettled(if name.is_empty() { Position::text(heaps) } else { name });
        // Bounds see past 64 bits.
        let start = Vec::from_iter(scope.unknowns.iter().copied().map(Interval::point));
        self.holds_throughout(&start, u64::MAX)?.ok_or(refusal.at(self.question.span.place()))
    }

    /// Whether the starts match, if all surely do or none does.
    fn holds_throughout(&mut self, block: &[Interval], most_blocks: u64) -> Result<Option<bool>> {
        let condition = &self.question.condition;
        let plain = |leaf: &Condition| match leaf {
            Condition::Plain(expr) => bounds_in(block, expr)?.truth(),
            _ => None,
        };
        if condition.truth(&mut |leaf| Ok(plain(leaf)))? == Some(false) {
            return Ok(Some(false));
        }
        let game = &*self.unbound.get_or_insert_with(|| self.rules.bind(&[]));
        let Some(start) = game.start_block(block) else { return Ok(None) };
        match game.has_block_ended(&start, block).flatten() {
            Some(true) => {
                self.any_start_plays.get_or_insert(false);
                return Ok(Some(false));
            }
            Some(false) if *self.any_start_plays == Some(true) => {}
            _ => return Ok(None),
        }
        let mut search = BlockSearch::new(game, block, most_blocks);
        let holds = condition.truth(&mut |leaf| match leaf {
            Condition::Term(player, claim, turn) if claim.has_turn() => {
                let Some(turn) = bounds_in(block, turn).and_then(Interval::as_point) else { return Ok(None) };
                claim_truth(*player, *claim, turn, |query| Ok(search.answer(&start, query)))
            }
            _ => Ok(plain(leaf)),
        })?;
        self.credit = self.credit.saturating_sub(search.met);
        if search.met > BLOCKS_BETWEEN_REPORTS {
            self.meter.report_unmetered(search.met)?;
        }
        Ok(holds.filter(|_| !search.may_fail))
    }
}

impl Visitor for Judge<'_, '_> {
    fn choice(&mut self, unknowns: &[i64]) -> Result<ControlFlow<()>> {
        self.walked += 1;
        self.credit = self.credit.saturating_add(self.walked.is_multiple_of(STARTS_PER_BLOCK).into());
        if let Some(starts) = self.automatic.take_if(|_| self.walked == STARTS_BEFORE_AUTOMATA)
            && starts.add_to(&mut self.matches, self.engines.of(unknowns))?
        {
            *self.any_start_plays = Some(true);
            return Ok(ControlFlow::Break(()));
        }
        let (question, scope) = (self.question, Scope { unknowns, ..Scope::default() });
        // A plain condition may rule a start out, or guard a division in the value, before any search.
        let is_ruled_out = question.condition.truth(&mut |leaf| {
            Ok(if let Condition::Plain(expr) = leaf { expr.holds(&scope).unwrap_or(None) } else { None })
        })? == Some(false);
        if is_ruled_out && !self.is_ordered {
            return Ok(ControlFlow::Continue(()));
        }
        let value = question.what.iter().map(|expr| expr.required(&scope)).collect::<Result<Value>>()?;
        if self.is_ordered && self.matches.is_full_before(&value) {
            return Ok(ControlFlow::Break(()));
        }
        if !is_ruled_out && self.matches.would_change(&value) && self.holds_at(&scope)? {
            self.matches.add(value)?;
        }
        Ok(ControlFlow::Continue(()))
    }

    fn enter_range(&mut self, length: u64) {
        let advance = self.advance_left.min(length / STARTS_PER_BLOCK);
        (self.credit, self.advance_left) = (self.credit.saturating_add(advance), self.advance_left - advance);
    }

    fn block(&mut self, block: &[Interval], sole: Option<usize>) -> Result<bool> {
        let question = self.question;
        let values: Option<Vec<_>> = question.what.iter().map(|what| bounds_in(block, what)).collect();
        let may_fail = |leaf: &&Condition| matches!(leaf, Condition::Plain(expr) | Condition::Term(_, _, expr) if bounds_in(block, expr).is_none());
        let Some(values) = values.filter(|_| !question.condition.leaves().iter().any(may_fail)) else {
            return Ok(false);
        };
        let holds = if self.matches.might_change(&values) {
            self.holds_throughout(block, self.credit)?
        } else {
            Some(false)
        };
        let is_done = match (holds, sole) {
            (Some(true), Some(unknown)) => self.matches.add_range(&question.what, unknown, block[unknown])?,
            _ => holds == Some(false),
        };
        if is_done {
            let longest = block.iter().map(|values| values.high - values.low).max().unwrap_or(0);
            self.credit =
                self.credit.saturating_add(u64::try_from(longest).unwrap_or(u64::MAX) / STARTS_PER_BLOCK);
        }
        Ok(is_done)
    }
}

/// Past 64 bits only a theorem can answer, and only who wins.
fn holds_at_huge_start(condition: &Condition, engine: &mut Engine, scope: &Scope) -> Result<bool> {
    let outcome = engine.outcome_by_theory(&engine.game.rules.start_heaps(scope.unknowns)?)?;
    let holds = condition.truth(&mut |leaf| {
        Ok(match leaf {
            Condition::Plain(expr) => Some(expr.required(scope)? != 0),
            Condition::Term(player, Claim::Wins, _) => {
                outcome.map(|found| found.winner(Player::First) == Some(*player))
            }
            Condition::Draw => outcome.map(|found| found == Outcome::Draw),
            _ => None,
        })
    })?;
    holds.ok_or_else(|| Error::limit(msg!("limit-huge-start")))
}

pub(super) fn leaf_truth(
    leaf: &Condition,
    engine: &mut Engine,
    start: &[i64],
    scope: &Scope,
) -> Result<Option<bool>> {
    match leaf {
        Condition::Plain(expr) => expr.required(scope).map(|value| Some(value != 0)),
        Condition::Term(player, Claim::Wins, _) => {
            Ok(engine.outcome(start)?.map(|found| found.winner(Player::First) == Some(*player)))
        }
        Condition::Term(player, claim, turn) => {
            claim_truth(*player, *claim, turn.required(scope)?, |Query { outcome, plies, mode }| match mode {
                Mode::Forced => engine.is_forced(start, outcome, plies),
                _ => engine.is_possible(start, outcome, plies, mode == Mode::PossibleLate),
            })
        }
        _ => Ok(engine.outcome(start)?.map(|outcome| outcome == Outcome::Draw)),
    }
}

/// For a claim that counts turns, from the answers to queries about the start.
fn claim_truth(
    player: Player,
    claim: Claim,
    turn: i64,
    mut answer: impl FnMut(Query) -> Result<Option<bool>>,
) -> Result<Option<bool>> {
    let outcome = if player == Player::First { Outcome::Win } else { Outcome::Loss };
    let mode = match claim {
        Claim::CanWinIn => Mode::PossibleLate,
        Claim::CanWinWithin => Mode::Possible,
        _ => Mode::Forced,
    };
    let mut by_turn = |turn: i64| match u64::try_from(turn).ok().and_then(|turn| player.ply_of_turn(turn)) {
        Some(plies) => answer(Query { outcome, plies, mode }),
        None => Ok(Some(false)),
    };
    let in_time = by_turn(turn)?;
    if claim != Claim::WinsIn || in_time == Some(false) {
        return Ok(in_time);
    }
    Ok(by_turn(turn - 1)?.and_then(|is_sooner| if is_sooner { Some(false) } else { in_time }))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::sample::select;

    use super::*;
    use crate::base::budget::Budget;
    use crate::heaps::ask::answers::ask;
    use crate::heaps::engine::assignments::Cut;
    use crate::heaps::rules::Pick;
    use crate::heaps::testing::{any_game, listed, meter, rules, samples};

    const PICKS: &[&str] = &["all S", "count S", "sum S", "min S", "max 2 S", "minmax S", "min 2 S + 1"];
    const CLAIMS: &[&str] = &["wins in", "wins within", "can win in", "can win within"];

    fn question() -> impl Strategy<Value = String> {
        let term = || {
            (select(&["first", "second"][..]), select(CLAIMS), 0..3)
                .prop_map(|(who, claim, n)| format!("{who} {claim} {n}"))
        };
        let second = prop_oneof![term(), Just("S > 40".to_owned())];
        (term(), select(&["and", "or", "and not", "or not"][..]), second)
            .prop_map(|(one, joint, other)| format!("{one} {joint} {other}"))
    }

    /// The values or the fault, and how many starts were judged one by one.
    fn walk(rules: &Rules, fewest_for_blocks: u64) -> (std::result::Result<String, String>, u64) {
        let (meter, question) = (meter(), &rules.questions[0]);
        let mut assignments = Assignments::new(rules, &question.expressions(), Cut::after(1), &meter);
        assignments.fewest_for_blocks = fewest_for_blocks;
        let last = rules.unknowns.len() - 1;
        assignments.leading = (question.pick == Pick::Greatest(2)).then_some((last, true));
        let (mut engines, mut plays) = (Engines::new(rules, &meter), None);
        let mut judge = Judge::new(rules, question, &assignments, &mut engines, &mut plays, &meter);
        judge.credit = MOST_ADVANCE;
        let walked = assignments.walk_by_blocks(&mut judge, 0).map_err(|error| error.to_string());
        (walked.map(|()| format!("{:?}", judge.matches.picked())), judge.walked)
    }

    /// The share of the starts that blocks spared.
    fn spared_by_blocks(texts: impl Iterator<Item = String>) -> f64 {
        let (mut plainly, mut with_blocks) = (0, 0);
        for text in texts {
            let (plain, fast) = (walk(&rules(&text), u64::MAX), walk(&rules(&text), 0));
            assert_eq!(plain.0, fast.0, "{text}");
            (plainly, with_blocks) = (plainly + plain.1, with_blocks + fast.1);
        }
        1.0 - with_blocks as f64 / plainly as f64
    }

    #[test]
    fn blocks_find_what_the_plain_walk_finds_in_games_of_every_feature() {
        let games = samples((any_game(), select(PICKS), question(), 60..130_i64), 500);
        let texts =
            games.filter(|(random, ..)| random.limit.is_some()).map(|(mut random, pick, question, far)| {
                random.end = (random.end.0.map(|low| 10 * low), random.end.1.map(|high| far + high));
                random.limit = random.limit.map(|(least, _)| (10 * least, 2 * far));
                let heaps = listed(random.heaps[1..].iter().map(i64::to_string).chain(["S".to_owned()]));
                format!(
                    "heaps: {heaps}\n{}\nrange: S in 0..140\nask: {pick} where {question}",
                    random.play_text()
                )
            });
        assert!(spared_by_blocks(texts) > 0.4);
    }

    #[test]
    fn blocks_keep_to_faults_long_ranges_of_moves_and_several_unknowns() {
        const GAMES: &[&str] = &[
            "heaps: S\nmove: -1, /2 if x % 2 == 0, (x+2)/3 if x % 3 == 1\nend: x <= K",
            "heaps: S\nmove: -2, (x/2 if x % 2 == 0 else x - 3)\nend: x <= 9 + K",
            "heaps: S + K\nmove: -1, /2 if x > 90\nend: x <= 5",
            "heaps: S + K\nmove: +1, x + 1 + 7 // (x - 70)\nend: x >= 170",
            "heaps: S + K\nmove: +1..40\nend: x >= 150\nwinner: last if x <= 160 else other",
            "heaps: S, K\nmove: x+1..2*x\nend: sum >= 200",
            "heaps: K, S\nmove: +1, *2\nend: product >= 300",
            "heaps: 90 - S + K\ntake: 1, 2",
            "heaps: S\nmemory: used = K\nmove: +1, *2 if used < 3 set used = used + 1\nend: x >= 150",
            "heaps: K + 3\nmove: +K, *2\nend: x >= S",
        ];
        const RANGES: &[&str] = &["K in 1..2\nrange: S in K..120", "K in 1..30\nrange: S in 30..60 if S % 3"];
        let picks = [PICKS, &["all K", "count K, S", "min K + S", "max K, S"]].concat();
        let cases = samples((select(GAMES), select(RANGES), select(picks), question()), 300);
        let texts = cases.map(|(game, ranges, pick, question)| {
            format!("{game}\nrange: {ranges}\nask: {pick} where {question}")
        });
        assert!(spared_by_blocks(texts) > 0.3);
    }

    #[test]
    fn a_question_of_a_few_moves_looks_only_near_the_end() {
        let (one_heap, end) = ("heaps: S\nmove: +1, *2", "end: x >= 10**9");
        for (game, range, question, expected) in [
            (
                "heaps: S\nmove: +1, x*x\nend: x >= 10**18".to_owned(),
                "1..10**9",
                "min S where second wins in 1",
                999_999_999,
            ),
            (format!("{one_heap}\n{end}"), "1..", "min S where second wins in 1", 499_999_999),
            (format!("{one_heap}\n{end}"), "1..", "count S where first wins in 1", 500_000_000),
            (format!("{one_heap}, pass once\n{end}"), "1..", "min S where first wins in 1", 500_000_000),
            (
                "heaps: 5, S\nmove: +1, *2\nend: product >= 10**10".to_owned(),
                "1..10**10",
                "min S where first wins in 1",
                1_000_000_000,
            ),
            (
                "heaps: S\nmove: -1, //2\nend: x <= 10**8".to_owned(),
                "1..",
                "max S where second wins in 1",
                200_000_002,
            ),
            (
                "heaps: 10**8\nmove: +1, *2\nend: x >= S".to_owned(),
                "1..10**12",
                "max S where first wins in 1",
                200_000_000,
            ),
        ] {
            let text = format!("{game}\nrange: S in {range}\nask: {question}");
            let answers = ask(&rules(&text), &Rc::new(Meter::new(&Budget::default().max_steps(100_000))));
            assert_eq!(answers.expect(&text).replies[0].values[0][0], expected, "{text}");
        }
    }

    #[test]
    fn values_that_several_blocks_give_take_their_memory_once() {
        let game = "heaps: S\nmove: +K, *2\nend: x >= 10**6\nrange: K in 1..2\nrange: S in 1..8000";
        let rules = rules(&format!("{game}\nask: count S where not second wins in 1"));
        let answers = ask(&rules, &Rc::new(Meter::new(&Budget::default().max_memory(1 << 20)))).unwrap();
        assert_eq!(answers.replies[0].values[0][0], 8000);
    }

    #[test]
    fn too_many_choices_are_refused_soon_although_each_has_blocks() {
        let game = "heaps: K, S\nmove: +1, *2\nend: sum >= 10**6\nrange: K in 1..10**6\nrange: S in 1..10**6";
        let (rules, meter) = (rules(&format!("{game}\nask: min K + S where second wins in 1")), meter());
        let question = &rules.questions[0];
        let mut assignments = Assignments::new(&rules, &question.expressions(), Cut::after(1), &meter);
        let (mut engines, mut plays) = (Engines::new(&rules, &meter), None);
        let mut judge = Judge::new(&rules, question, &assignments, &mut engines, &mut plays, &meter);
        let refusal = assignments.walk_by_blocks(&mut judge, 50_000).unwrap_err();
        assert!(refusal.to_string().contains("at least 1 trillion"), "{refusal}");
        assert!((1000..25_000).contains(&meter.spent()), "{}", meter.spent());
    }

    #[test]
    fn a_long_range_that_has_no_blocks_is_refused_with_its_length() {
        let game = "heaps: S\nmove: +1, *2\nend: prime(x) and x > 10**9\nrange: S in 10**9..";
        let meter = meter();
        let refusal = ask(&rules(&format!("{game}\nask: count S where second wins")), &meter).unwrap_err();
        assert!(refusal.to_string().contains("at least 99 billion"), "{refusal}");
        assert_eq!(meter.spent(), 0);
    }
}
