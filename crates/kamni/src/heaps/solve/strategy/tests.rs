use proptest::prelude::*;

use super::{Ground, Losing, Rule, Strategy, proved_strategy};
use crate::heaps::check::strategy::{Checked, check};
use crate::heaps::engine::theory::{Reach, Theorem};
use crate::heaps::game::{Outcome, Player};
use crate::heaps::solve::lesson::{Lesson, solve_with_lesson};
use crate::heaps::solve::solution::Solution;
use crate::heaps::testing::{Naive, any_game, listed, meter, rules, samples};

fn solved(text: &str) -> Lesson {
    solve_with_lesson(&rules(text), "", false, &meter()).unwrap().with_rule(&meter()).unwrap()
}

/// False if the strategy has no written form to check.
fn assert_holds(text: &str, solution: &Solution, strategy: &Strategy) -> bool {
    let Some(written) = &strategy.written else { return false };
    let checked = check(&rules(text), solution.outcome.winner(Player::First).unwrap(), written, &meter());
    assert!(matches!(checked.unwrap().result, Checked::Holds { .. }), "{text}\n{strategy:?}");
    true
}

#[test]
fn every_printed_strategy_passes_the_check() {
    let (mut checked, mut residues) = (0, 0);
    for random in samples(any_game(), 600) {
        let (text, Lesson { solution, strategy, .. }) = (random.text(), solved(&random.text()));
        let Some(strategy) = strategy else { continue };
        checked += u32::from(assert_holds(&text, &solution, &strategy));
        if let Some(losing) = &strategy.losing {
            let is_loss = Naive::new(&random, &random.heaps).outcome() == Outcome::Loss;
            let game = rules(&text).bind(&[]);
            let is_said_to_lose = match losing {
                Losing::Residues(residues) => residues.contains(random.heaps.iter().sum::<i64>().into()),
                Losing::Condition(condition) => {
                    condition.holds(&game.scope(&game.start(&[]).unwrap().unwrap())).unwrap().unwrap()
                }
                Losing::Statement(_) => continue,
            };
            assert_eq!(is_said_to_lose, is_loss, "{text}");
            residues += 1;
        }
    }
    assert!(checked > 180 && residues > 40, "too few strategies were found: {checked}, {residues}");
}

#[test]
fn every_proved_strategy_passes_the_check() {
    let heaps = prop_oneof![prop::collection::vec(2..90_i64, 1), prop::collection::vec(0..8_i64, 2..4)];
    let takes = prop::option::weighted(0.7, prop::collection::btree_set(1..8_i64, 1..5));
    let (mut checked, mut residues) = (0, 0);
    for (heaps, takes, winner) in samples((heaps, takes, "last|other"), 700) {
        let play = format!("take: {}\nwinner: {winner}", takes.map_or("1..x".to_owned(), listed));
        let text = format!("heaps: {}\n{play}", listed(heaps));
        let (Lesson { solution, strategy, .. }, game) = (solved(&text), rules(&text).bind(&[]));
        let theorem = Theorem::of(&game, &solution.position.heaps, &meter())
            .unwrap()
            .filter(|_| solution.needs_a_strategy());
        if let Some(Losing::Residues(losing)) = strategy.and_then(|strategy| strategy.losing) {
            for heap in (0..120).step_by(7) {
                let outcome = solved(&format!("heaps: {heap}\n{play}")).solution.outcome;
                assert_eq!(losing.contains(heap), outcome == Outcome::Loss, "{text}");
            }
            residues += 1;
        }
        if let Some(strategy) = theorem.and_then(|theorem| proved_strategy(&game, &theorem, &solution)) {
            checked += u32::from(assert_holds(&text, &solution, &strategy));
        }
    }
    assert!(checked > 300 && residues > 160, "too few strategies were proved: {checked}, {residues}");
}

#[test]
fn a_mirror_proved_for_every_size_wins_from_larger_heaps() {
    let items = [
        "-1",
        "-2",
        "-3 if x > 6",
        "//2",
        "x // (x - 20)",
        "+1 if x == 7",
        "*2 if x == 6",
        "+1 if x == 8",
        "2*x - 9 if x < 11",
    ];
    let mut proved = 0;
    for moves in samples(prop::sample::subsequence(items.to_vec(), 1..4), 100) {
        let from = |heap: i64| solved(&format!("heaps: {heap}, {heap}\nmove: {}", moves.join(", ")));
        if from(5).strategy.is_some_and(|strategy| strategy.ground == Ground::Theorem(Reach::EverySize)) {
            assert!((6..12).all(|heap| from(heap).solution.outcome == Outcome::Loss), "{moves:?}");
            proved += 1;
        }
    }
    assert!(proved > 30, "too few mirrors were proved: {proved}");
}

#[test]
fn classic_games_get_their_classic_rules() {
    let cases = [
        ("heaps: 15\ntake: 1, 2", "take 3 - prev"),
        ("heaps: 15\ntake: 1..3\nwinner: other", "take 2 if prev == 0, 4 - prev"),
        ("heaps: 0\nmove: +1..10\nlimit: x <= 100", "x + 1 if prev == 0, x + 11 - prev"),
        ("heaps: 10**100\ntake: 1, 2", "take 1 if prev == 0, 3 - prev"),
        ("heaps: 40\ntake: 1, 2, 4", "take k for k in (1, 2, 4) if (x - k) % 3 in (0)"),
        ("heaps: 20\ntake: 2, 3", "take 5 - prev"),
        ("heaps: 7, 9\ntake: 1..x", "(min, min)"),
        ("heaps: 3, 4, 5\ntake: 1..x", "xor(x, a, b, c)"),
        ("heaps: 100\ntake: 1..x//2", "take k for k in 1..x//2 if power_of_two(x - k + 1)"),
    ];
    for (text, written) in cases {
        assert_eq!(solved(text).strategy.unwrap().written.as_deref(), Some(written), "{text}");
    }
    assert_eq!(solved("heaps: 9\noctal: 0.77").strategy.unwrap().rule, Rule::Mirror);
}

#[test]
fn a_theorem_reaches_every_size_only_where_no_move_adds_stones() {
    let cases = [
        ("heaps: 5, 5\nmove: -1, -2, +1 if x == 10", Reach::ThisStart),
        ("heaps: 9, 8, 7\nmove: -1, -2, +1 if x == 10", Reach::ThisStart),
        ("heaps: 5, 5\nmove: -1, -2, 2*x - 9", Reach::ThisStart),
        ("heaps: 5, 5\nmove: -1, -2", Reach::EverySize),
        ("heaps: 5, 5\nmove: -1, //2", Reach::EverySize),
        ("heaps: 9, 9\ntake: 1..x//2", Reach::EverySize),
        ("heaps: 9\noctal: 0.77", Reach::EverySize),
    ];
    for (text, reach) in cases {
        assert_eq!(solved(text).strategy.unwrap().ground, Ground::Theorem(reach), "{text}");
    }
    assert_eq!(solved("heaps: 10, 10\nmove: -1, -2, +1 if x == 10").solution.outcome, Outcome::Draw);
}

#[test]
fn a_proved_rule_is_the_strategy_from_small_starts_and_huge_ones() {
    for text in [
        "heaps: 7, 7\ntake: 1, (1, 1)",
        "heaps: 10**12 + 1, 10**12\ntake: 1, (1, 1)",
        "heaps: 100\ntake: 1..x//2",
        "heaps: 10**12\ntake: 1..x//2",
    ] {
        let strategy = solved(text).strategy.unwrap();
        assert_eq!(
            (&strategy.rule, strategy.ground),
            (&Rule::LeaveLosing, Ground::Theorem(Reach::EverySize)),
            "{text}"
        );
        assert!(strategy.losing.is_some(), "{text}");
        let checked = check(&rules(text), Player::First, &strategy.written.unwrap(), &meter()).unwrap();
        assert!(checked.counterexample().is_none(), "{text}");
    }
}
