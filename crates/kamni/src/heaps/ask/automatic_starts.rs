//! A question about one unknown with a long closed range, answered from the set of its matches as an automaton.

use std::borrow::Cow;

use kamni_prover::{Arena, Automaton, Effort, Op, Stop, Term};

use super::matches::Matches;
use crate::base::error::Result;
use crate::heaps::engine::assignments::Assignments;
use crate::heaps::engine::choose::Engine;
use crate::heaps::engine::rule::Rule;
use crate::heaps::engine::rule::automatic::{arena, attempt};
use crate::heaps::engine::rule::named::Named;
use crate::heaps::engine::rule::terms::Terms;
use crate::heaps::game::Player;
use crate::heaps::rules::{Claim, Condition, Expr, Question, Rules, Values, Var};

/// Fewer starts are soon judged one by one.
pub(super) const FEWEST_STARTS: i64 = 2_000_000;
/// Each is a pass over the game's automata.
const MOST_PLIES: u64 = 40;

pub(super) struct AutomaticStarts<'a> {
    rules: &'a Rules,
    condition: &'a Condition,
    unknown: usize,
    low: i64,
    high: i64,
}

/// What the sets of a question's terms are made from.
struct Sets<'a> {
    arena: &'a Arena,
    /// The starts that the first player loses.
    losing: Option<Automaton>,
    terms: Terms,
    start: Vec<Term>,
    effort: &'a Effort<'a>,
}

impl<'a> AutomaticStarts<'a> {
    /// If the only needed unknown is what is asked for, and the rules of play do not read it.
    pub fn of(rules: &'a Rules, question: &'a Question, assignments: &Assignments) -> Option<Self> {
        let [Expr::Var(Var::Unknown(unknown))] = question.what[..] else { return None };
        let Values::Range(low, high) = &rules.unknowns[unknown].values else { return None };
        let (low, high) = (low.as_const()?, assignments.cut.clip(unknown, high.as_const()?));
        let is_alone = assignments.is_needed.iter().filter(|&&is_needed| is_needed).count() == 1;
        let is_only_in_start = !rules.reads(Var::Unknown(unknown)) && rules.memory.is_empty();
        (is_alone && is_only_in_start && (0..=high).contains(&low)).then_some(Self {
            rules,
            condition: &question.condition,
            unknown,
            low,
            high,
        })
    }

    pub fn span(&self) -> i64 {
        self.high - self.low
    }

    /// Adds every match, unless automata cannot tell them.
    pub fn add_to(&self, matches: &mut Matches, engine: &mut Engine) -> Result<bool> {
        let mut terms = Terms { unknowns: vec![Term::Var(0); self.rules.unknowns.len()], ..Terms::default() };
        let heaps: Option<Vec<_>> = self.rules.start.iter().map(|heap| terms.value(heap)).collect();
        let Some(mut start) = heaps.filter(|heaps| !heaps.is_empty() && terms.exact_divisions.is_empty())
        else {
            return Ok(false);
        };
        start.resize(start.len() + engine.game.layout.heaps, Term::Number(0));
        let needs_rule =
            |leaf: &&Condition| matches!(leaf, Condition::Term(_, Claim::Wins, _) | Condition::Draw);
        let mut rule = None;
        if self.condition.leaves().iter().any(needs_rule) {
            let last = engine.game.start(&vec![self.high; terms.unknowns.len()]).ok().flatten();
            if !engine.finds_rule(last.as_deref())? {
                return Ok(false);
            }
            rule = Some(engine.chosen_rule());
        }
        let found = attempt(&engine.meter, |effort| {
            let automatic = rule.and_then(|rule| rule.automatic());
            let arena = match rule.map(|rule| &**rule) {
                Some(Rule::Automatic(found)) => Cow::Borrowed(&found.arena),
                // The linear form has the game's positions, but more than its moves.
                Some(Rule::Named(Named::Euclid(form))) if !self.condition.counts_moves() => {
                    Cow::Borrowed(&**form)
                }
                _ => Cow::Owned(arena(&engine.game, effort)?),
            };
            let losing = rule.map(|rule| match &**rule {
                Rule::Automatic(found) => found.rule.proved.losing().preimage(&start, effort),
                Rule::Named(named) => {
                    arena.set(&named.losing_starts(&start).ok_or(Stop::Unsupported)?, effort)
                }
                Rule::Counting(_) => Err(Stop::Unsupported),
            });
            let sets = Sets { arena: &arena, losing: losing.transpose()?, terms, start, effort };
            self.matching(&sets, automatic.and_then(|found| found.rule.proved.bound()))
        })?;
        found.map_or(Ok(false), |set| matches.add_set(&set).map(|()| true))
    }

    fn matching(&self, sets: &Sets, bound: Option<u64>) -> kamni_prover::Result<Automaton> {
        let (arena, effort) = (sets.arena, sets.effort);
        let within = Term::Var(0).with(Op::Ge, self.low) & Term::Var(0).with(Op::Le, self.high);
        let mut range = arena.set(&within, effort)?;
        if let Some(condition) = &self.rules.unknowns[self.unknown].condition {
            range = range.and(&sets.plain(condition)?, effort)?;
        }
        let mut judged = arena.domain.clone();
        if let Some(bound) = bound {
            let bound = i64::try_from(bound).map_err(|_| Stop::TooLarge)?;
            judged = judged.and(&arena.set(&Term::Var(0).with(Op::Le, bound), effort)?, effort)?;
        }
        // A negative heap, or a start outside `limit`, is for the plain walk to judge or refuse.
        if !range.without(&sets.starts_in(&judged)?, effort)?.is_empty() {
            return Err(Stop::Unsupported);
        }
        sets.starts_in(&arena.playable)?.and(&sets.holding(self.condition)?, effort)?.and(&range, effort)
    }
}

impl Sets<'_> {
    fn starts_in(&self, positions: &Automaton) -> kamni_prover::Result<Automaton> {
        positions.preimage(&self.start, self.effort)
    }

    fn plain(&self, expr: &Expr) -> kamni_prover::Result<Automaton> {
        self.arena.set(&self.terms.faultless(expr).ok_or(Stop::Unsupported)?, self.effort)
    }

    fn holding(&self, condition: &Condition) -> kamni_prover::Result<Automaton> {
        let (arena, effort, nothing) = (self.arena, self.effort, Term::Number(0));
        let (player, claim, turn) = match condition {
            Condition::Plain(expr) => return self.plain(expr),
            // A rule is proved only of a game without draws.
            Condition::Draw => return arena.set(&nothing, effort),
            Condition::Not(inner) => return Ok(self.holding(inner)?.complement()),
            Condition::And(parts) => return self.holding(&parts[0])?.and(&self.holding(&parts[1])?, effort),
            Condition::Or(parts) => return self.holding(&parts[0])?.or(&self.holding(&parts[1])?, effort),
            Condition::Term(player, claim, turn) => {
                (*player, *claim, turn.as_const().ok_or(Stop::Unsupported)?)
            }
        };
        let wins = player == Player::First;
        let by_turn = |turn: i64| match u64::try_from(turn).ok().and_then(|turn| player.ply_of_turn(turn)) {
            None => arena.set(&nothing, effort),
            Some(plies) if plies > MOST_PLIES => Err(Stop::TooLarge),
            Some(plies) if matches!(claim, Claim::WinsIn | Claim::WinsWithin) => {
                arena.forced(wins, plies, effort)
            }
            Some(plies) => arena.possible(wins, plies, claim == Claim::CanWinIn, effort),
        };
        match claim {
            Claim::Wins => {
                let losing = self.losing.as_ref().ok_or(Stop::Unsupported)?;
                Ok(if wins { losing.complement() } else { losing.clone() })
            }
            Claim::WinsIn => {
                self.starts_in(&by_turn(turn)?.without(&by_turn(turn.saturating_sub(1))?, effort)?)
            }
            _ => self.starts_in(&by_turn(turn)?),
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::sample::select;

    use super::*;
    use crate::heaps::ask::answers::ask;
    use crate::heaps::engine::assignments::Cut;
    use crate::heaps::testing::{meter, rules, seeded};
    use crate::{Answer, AskOptions, Budget, Language};

    const GAMES: &[&str] = &[
        "heaps: S\ntake: 1, 3, 4",
        "heaps: S + 2\ntake: 1..x//2\nwinner: other",
        "heaps: S\ntake: 1..3\nno-repeat: opponent",
        "heaps: S, 2*S\ntake: 1, (1, 1)",
        "heaps: 70 - S\nmove: +1..4\nend: x >= 50",
        "heaps: 3, S\ntake: 1, 2\nend: sum <= 4",
        "heaps: S\ntake: 1..(2*prev if prev else x - 1)",
        "heaps: S, 10\ntake: 1..x, (k, k) for k in 1..min",
        "heaps: 11, S + 1\ntake: 1..x, (k, k) for k in 1..min",
    ];
    const PICKS: &[&str] = &["all", "count", "sum", "min", "max", "minmax", "min 3", "max 2"];
    const TERMS: &[&str] = &[
        "first wins",
        "second wins",
        "draw",
        "S % 3 == 1",
        "first wins in 2",
        "second wins in 1",
        "second wins within 3",
        "first can win in 3",
        "second can win in 2",
        "second can win within 2",
    ];

    fn assert_agrees_with_the_walk(text: &str) {
        let (rules, meter) = (rules(text), meter());
        let question = &rules.questions[0];
        let assignments = Assignments::new(&rules, &question.expressions(), Cut::after(1), &meter);
        let mut matches = Matches::new(question, &assignments.is_needed, &meter);
        let starts = AutomaticStarts::of(&rules, question, &assignments).unwrap();
        assert!(starts.add_to(&mut matches, &mut Engine::new(rules.bind(&[0]), &meter)).unwrap(), "{text}");
        assert_eq!(matches.picked(), ask(&rules, &meter).unwrap().replies[0].values, "{text}");
    }

    proptest! {
        #![proptest_config(seeded(100))]
        #[test]
        fn automata_find_what_the_walk_finds(
            (game, pick) in (select(GAMES), select(PICKS)),
            (one, joint, other) in (select(TERMS), select(&["and", "or", "and not", "or not"][..]), select(TERMS)),
            (low, high, filter) in (0..6, 6..40, select(&["", " if S % 4 != 2"][..])),
        ) {
            let question = format!("{pick} S where {one} {joint} {other}");
            assert_agrees_with_the_walk(&format!("{game}\nrange: S in {low}..{high}{filter}\nask: {question}"));
        }
    }

    #[test]
    fn euclids_losing_starts_are_those_of_the_walk() {
        for heap in [1, 2, 8, 13, 20] {
            let moves = "(a - k*b, b) for k in 1..a//b, (a, b - k*a) for k in 1..b//a";
            let text = format!("heaps: S, {heap}\nmove: {moves}\nend: min == 0\nrange: S in 0..40");
            assert_agrees_with_the_walk(&format!("{text}\nask: all S where second wins"));
        }
    }

    #[test]
    fn a_trillion_starts_are_answered_and_explained() {
        for (game, question, expected) in [
            ("heaps: S\ntake: 1..3", "count S where second wins", 250_000_000_000),
            ("heaps: S\ntake: 1..3", "sum S where second wins", 125_000_000_000_500_000_000_000),
            ("heaps: S\ntake: 1..999", "count S where first wins", 999_000_000_000),
            ("heaps: S\ntake: 1..x//2", "max S where second wins", (1 << 39) - 1),
            ("heaps: S, 2*S\ntake: 1, (1, 1)", "count S where second wins and S > 10", 499_999_999_995),
            ("heaps: S\ntake: 1..(2*prev if prev else x - 1)", "count S where second wins", 58),
            ("heaps: 10**9, S\ntake: 1..x, (k, k) for k in 1..min", "all S where second wins", 1_618_033_989),
            (
                "heaps: 10**9, S\nmove: (a - k*b, b) for k in 1..a//b, (a, b - k*a) for k in 1..b//a\nend: min == 0",
                "count S where second wins",
                999_999_999,
            ),
            ("heaps: 7, S\nmove: +1, *2\nend: sum >= 10**12", "min S where first wins in 1", 499_999_999_997),
        ] {
            let text = format!("{game}\nrange: S in 1..10**12\nask: {question}");
            let options = AskOptions::default().explain(question.starts_with("max"));
            let answer = crate::ask(&text.parse().unwrap(), &options, &Budget::default()).unwrap();
            assert_eq!(answer.replies()[0].values, [[expected]], "{text}");
            assert!(answer.document(Language::English).to_text(80).contains(&expected.to_string()));
        }
    }
}
