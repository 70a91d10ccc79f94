use std::collections::BTreeSet;

use proptest::prelude::*;

use super::argument::Topic;
use super::check::Checker;
use super::family::Symbolic;
use super::*;
use crate::document::Language;
use crate::heaps::ask::{answers, explanation, wording};
use crate::heaps::game::Outcome;
use crate::heaps::testing::{meter, rules, samples, seeded};

const QUESTIONS: &str = "ask: all S where second can win in 1\nask: all S where first wins in 2\n\
    ask: all S where second wins in 2";
const EXAM: &str = "heaps: 7, S\nrange: S in 1..69\nmove: +1, *2\nend: sum >= 77\n";

fn explained(game: &str) -> Answers {
    let mut answers = answers::ask(&rules(game), &meter()).unwrap();
    explanation::explain_answers(&mut answers, &meter()).unwrap();
    answers
}

/// On one line, with `~` for each no-break space.
fn text(game: &str, language: Language) -> String {
    let text = wording::document(&explained(game), &[], language).to_html();
    text.replace('\u{a0}', "~").replace("&nbsp;", "~")
}

/// An exam game that plays itself, without the rules language or the solver.
#[derive(Clone, Debug)]
struct ExamGame {
    other_heap: Option<i64>,
    step: i64,
    factor: i64,
    /// Else the heaps grow until the `measure` reaches the `goal`.
    shrinks: bool,
    measure: &'static str,
    goal: i64,
    /// How far past the goal the mover still wins.
    leeway: Option<i64>,
    bans_repeats: bool,
}

fn exam_game() -> impl Strategy<Value = ExamGame> {
    let measure = prop::sample::select(vec!["sum", "sum", "max", "product"]);
    let twists = (prop::option::weighted(0.25, 5..30_i64), prop::bool::weighted(0.2));
    (prop::option::of(2..10_i64), 1..4_i64, 2..4_i64, prop::bool::weighted(0.3), measure, 20..70_i64, twists)
        .prop_map(|(other_heap, step, factor, shrinks, measure, goal, (leeway, bans_repeats))| ExamGame {
            other_heap,
            step,
            factor,
            shrinks,
            measure: if shrinks { "sum" } else { measure },
            goal: if shrinks { goal / 2 + 5 } else { goal },
            leeway: leeway.filter(|_| !shrinks),
            bans_repeats,
        })
}

impl ExamGame {
    fn range(&self) -> std::ops::RangeInclusive<i64> {
        if self.shrinks { self.goal + 1..=200 } else { 2..=self.goal - 1 }
    }

    fn text(&self) -> String {
        let Self { step, factor, measure, goal, .. } = self;
        let other = self.other_heap.map(|heap| format!("{heap}, ")).unwrap_or_default();
        let play = match self.shrinks {
            true => format!("move: -{step}, //{factor}\nend: {measure} <= {goal}"),
            false => format!("move: +{step}, *{factor}\nend: {measure} >= {goal}"),
        };
        let winner =
            self.leeway.map(|more| format!("winner: last if {measure} <= {} else other\n", goal + more));
        let ban = if self.bans_repeats { "no-repeat: opponent\n" } else { "" };
        let (low, high) = self.range().into_inner();
        format!(
            "heaps: {other}S\nrange: S in {low}..{high}\n{play}\n{}{ban}{QUESTIONS}",
            winner.unwrap_or_default()
        )
    }

    /// Whether the player to move has won, if play is over.
    fn ending(&self, heaps: &[i64]) -> Option<bool> {
        let size = match self.measure {
            "sum" => heaps.iter().sum(),
            "max" => *heaps.iter().max().unwrap(),
            _ => heaps.iter().product(),
        };
        let is_over = if self.shrinks { size <= self.goal } else { size >= self.goal };
        is_over.then(|| self.leeway.is_some_and(|more| size > self.goal + more))
    }

    /// Whether whoever makes the last of `plies` has won by then: surely, or with the opponent's help.
    fn wins(&self, heaps: &[i64], barred: Option<usize>, plies: u64, has_help: bool) -> bool {
        let is_mover = plies % 2 == 1;
        if let Some(mover_has_won) = self.ending(heaps) {
            return mover_has_won == is_mover;
        }
        let moves = (0..2)
            .filter(|&kind| Some(kind) != barred)
            .flat_map(|kind| (0..heaps.len()).map(move |at| (kind, at)));
        let mut results = moves.filter_map(|(kind, at)| {
            let (mut next, old) = (heaps.to_vec(), heaps[at]);
            next[at] = [[old + self.step, old * self.factor], [old - self.step, old / self.factor]]
                [usize::from(self.shrinks)][kind];
            let barred = self.bans_repeats.then_some(kind);
            (next[at] >= 0 && next != heaps)
                .then(|| plies > 0 && self.wins(&next, barred, plies - 1, has_help))
        });
        plies > 0 && if is_mover || has_help { results.any(|wins| wins) } else { results.all(|wins| wins) }
    }

    fn starts(&self, topic: Topic) -> Vec<i64> {
        let fits = |&value: &i64| {
            let heaps: Vec<_> = self.other_heap.into_iter().chain([value]).collect();
            let wins = |plies, has_help| self.wins(&heaps, None, plies, has_help);
            self.ending(&heaps).is_none()
                && match topic {
                    Topic::Lucky(plies) => wins(plies, true),
                    Topic::Level(plies) => wins(plies, false) && !(plies > 2 && wins(plies - 2, false)),
                }
        };
        self.range().filter(fits).collect()
    }
}

#[test]
fn random_exam_games_are_derived_and_agree_with_plain_play() {
    let (mut derived, mut asked) = (0, 0);
    for game in samples(exam_game(), 60) {
        let answers = explained(&game.text());
        asked += answers.derivations.len();
        for derivation in answers.derivations.iter().flatten() {
            derived += 1;
            for lemma in &derivation.lemmas {
                let found: Vec<_> = game.range().filter(|&value| lemma.found.contains(value)).collect();
                assert_eq!(found, game.starts(lemma.topic), "{:?} of\n{}", lemma.topic, game.text());
            }
        }
        for language in [Language::English, Language::Russian] {
            let text = wording::document(&answers, &[], language).to_text(100);
            assert!(!text.contains(" .") && !text.contains(&TOP.to_string()), "{text}");
        }
    }
    assert!(derived * 100 >= asked * 95, "{derived} of {asked}");
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn sets_combine_as_their_values_do(runs in prop::array::uniform2(prop::collection::vec((0..30_i64, 0..30_i64), 0..5))) {
        let [left, right] = runs.clone().map(|runs| BTreeSet::from_iter(runs.into_iter().flat_map(|(low, high)| low..=high)));
        let [one, other] = runs.map(Set::of);
        prop_assert!(one.or(&other).values().eq(&left | &right));
        let spelt = one.progressions().into_iter().flat_map(|(first, last, stride)| (first..=last).step_by(stride as usize));
        prop_assert_eq!(&BTreeSet::from_iter(spelt), &left);
        prop_assert!(one.and(&other).values().eq(&left & &right));
        prop_assert!(one.without(&other).values().eq(&left - &right));
    }
}

#[test]
fn the_solver_refuses_a_false_set() {
    let rules = rules(&format!("{EXAM}{QUESTIONS}"));
    let algebra = Algebra { letter: "S".to_owned(), span: rules.unknowns[0].span.clone() };
    let (symbolic, range) = (Symbolic { game: rules.bind(&[0]), algebra }, Set::between(1, 69));
    let start = symbolic.start(rules.start.clone(), range.clone()).unwrap();
    let mut checker = Checker { engine: Engine::new(rules.bind(&[0]), &meter()), cancelled: None };
    let agreed =
        [34, 35, 36].map(|low| checker.forced(&start, Outcome::Win, 1, &range, &Set::between(low, TOP)));
    assert_eq!(agreed, [None, Some(()), None]);
}

#[test]
fn inequalities_are_written_unbroken() {
    let games = [
        (
            EXAM,
            "7~+~4S~≥~77, то есть S~≥~18 (прочие ходы выигрывают лишь при S~≥~32), и при этом 7~+~2S~&lt;~77",
        ),
        ("heaps: S\nrange: S in 20..\nmove: -2, -5, //3\nend: x <= 19\n", "⌊S/3⌋~≤~19, то есть S~≤~59"),
        ("heaps: 2, S\nrange: S in 1..31\nmove: +1, *2\nend: product >= 63\n", "6S~+~6~≥~63, то есть S~≥~10"),
        ("heaps: 3, S\nrange: S in 1..194\nmove: +6, x*x\nend: sum >= 200\n", "3~+~S²~≥~200, то есть S~≥~15"),
        (
            "heaps: S\nrange: S in 1..42\nmove: +1, *2, *3\nend: x >= 43\nwinner: last if x <= 72 else other\n",
            "43~≤~3S~≤~72, то есть 15~≤~S~≤~24",
        ),
    ];
    for (game, inequality) in games {
        let text = text(&format!("{game}{QUESTIONS}"), Language::Russian);
        assert!(text.contains(inequality) && !text.contains("проверены так же"), "{text}");
    }
}

#[test]
fn what_inequalities_cannot_settle_is_left_to_the_tables() {
    let games = [
        "heaps: 4, S\nrange: S in 1..49\nmove: +1, +2, *2\nlimit: sum % 3 != 0\nend: sum >= 55\n",
        // Play gets stuck at (1, 1), which the inequalities do not see and the solver does.
        "heaps: 1, S\nrange: S in 2..30\ntake: 2, 3\n",
    ];
    for game in games {
        let text = text(&format!("{game}{QUESTIONS}"), Language::English);
        assert!(text.contains("Working back from the end") && !text.contains("W1"), "{text}");
    }
}

#[test]
fn one_heap_is_sorted_out_where_inequalities_fail() {
    let thirds = "heaps: S\nrange: S in 1..149\nmove: +1, +2, *2\nlimit: x % 3 != 0\nend: x >= 151\n";
    let games = [
        (format!("{thirds}{QUESTIONS}"), "These are 37, 72, 73."),
        (format!("heaps: S\nrange: S in 2..30\ntake: 2, 3\n{QUESTIONS}"), "At positions 0, 1 play is over"),
        (
            "heaps: S\nrange: S in 1..20\nmove: +1, +2, +3\nend: x >= 21\nask: count S where second wins"
                .into(),
            "Positions 1, 5, 9, 13, 17 lose.",
        ),
        (
            format!(
                "heaps: S\nrange: S in 2..37\nmove: (x/2 if x % 2 == 0 else x-2), -3\nend: x <= 1\n{QUESTIONS}"
            ),
            "is even, and otherwise to x",
        ),
        (
            "heaps: S\nrange: S in 1..2025\ntake: 1, 4, 5\nask: count S where first wins".into(),
            "Positions 2,~10,~18,~…,~2018; 8,~16,~24,~…,~2024 lose.",
        ),
    ];
    for (game, claim) in games {
        let text = text(&game, Language::English);
        assert!(text.contains(claim) && !text.contains("Working back from the end"), "{text}");
    }
}

#[test]
fn sorted_positions_agree_with_plain_play() {
    let one_heap = |game| ExamGame { other_heap: None, bans_repeats: false, ..game };
    for game in samples(exam_game().prop_map(one_heap), 60) {
        let engine = Engine::new(rules(&game.text()).bind(&[0]), &meter());
        let starts = Set::from_iter(game.range());
        let mut sorting = Sorting::of(&engine, &starts).unwrap().unwrap();
        let live = starts.without(&sorting.ended);
        sorting.within(6);
        for plies in 1..=6 {
            let found = sorting.levels[plies as usize].and(&live);
            assert!(found.values().eq(game.starts(Topic::Level(plies))), "{plies} of\n{}", game.text());
        }
        assert!(sorting.blunders().and(&live).values().eq(game.starts(Topic::Lucky(2))), "{}", game.text());
        let losing = sorting.all_losing().unwrap();
        sorting.within(400);
        assert_eq!(losing, Set::union(sorting.levels.iter().step_by(2)), "{}", game.text());
    }
}

#[test]
fn the_least_lucky_start_of_a_shrinking_game_is_bounded_by_an_early_end() {
    let game = "heaps: 48, S\nrange: S in 53..\nmove: (a-3, b-3), //2\nend: sum <= 100\n";
    let text = text(&format!("{game}ask: min S where second can win in 1"), Language::English);
    assert!(text.contains("and also 42~+~S~&gt;~100. This gives 59~≤~S~≤~114"), "{text}");
}

#[test]
fn a_move_left_out_by_a_ban_is_named() {
    let game = "heaps: S\nrange: S in 1..61\nmove: +1, +2, *3\nno-repeat: opponent\nend: x >= 62\n";
    for question in ["min S where first wins in 2", "min S + 0 where first wins in 2"] {
        let text = text(&format!("{game}ask: {question}"), Language::Russian);
        assert!(text.contains("(теперь повторять ×3 нельзя)"), "{text}");
    }
}

#[test]
fn two_divisions_are_not_told_as_one_take() {
    let moves = "(x/2 if x % 2 == 0 else x-2), (x/3 if x % 3 == 0 else x-3)";
    let game = format!("heaps: S\nrange: S in 2..37\nmove: {moves}\nlimit: x >= 1\nend: x == 1\n");
    let text = text(&format!("{game}ask: min S where first wins in 2"), Language::Russian);
    assert!(text.contains("ход −3 ведёт") && !text.contains("−12"), "{text}");
}

#[test]
fn a_pass_is_called_a_pass() {
    let game = "heaps: S\nrange: S in 1..19\nmove: +2, *2, pass once\nend: x >= 20\n";
    let text = text(&format!("{game}ask: min S where first wins in 2"), Language::Russian);
    assert!(text.contains("Петя пропускает ход и выигрывает следующим"), "{text}");
}
