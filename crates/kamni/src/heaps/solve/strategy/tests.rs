use proptest::prelude::*;

use super::{Ground, Rule, Strategy, proved_strategy};
use crate::heaps::check::strategy::{Checked, check};
use crate::heaps::engine::theory::{Reach, Theorem};
use crate::heaps::game::{Outcome, Player};
use crate::heaps::solve::lesson::{Lesson, solve_with_lesson};
use crate::heaps::solve::solution::Solution;
use crate::heaps::testing::{Naive, any_game, meter, rules, seeded};

fn solved(text: &str) -> Lesson {
    solve_with_lesson(&rules(text), "", false, &meter()).unwrap()
}

fn passes_check(text: &str, solution: &Solution, strategy: &Strategy) -> bool {
    let winner = solution.outcome.winner(Player::First).unwrap();
    let passes = |written| {
        matches!(check(&rules(text), winner, written, &meter()).unwrap().result, Checked::Holds { .. })
    };
    strategy.written.as_deref().is_none_or(passes)
}

fn list(numbers: impl IntoIterator<Item = i64>) -> String {
    numbers.into_iter().map(|number| number.to_string()).collect::<Vec<_>>().join(", ")
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn every_printed_strategy_passes_the_check(random in any_game()) {
        let (text, Lesson { solution, strategy, .. }) = (random.text(), solved(&random.text()));
        let Some(strategy) = &strategy else { return Ok(()) };
        prop_assert!(passes_check(&text, &solution, strategy), "{:?}", strategy);
        if let Some(losing) = &strategy.losing {
            let is_loss = Naive::new(&random, &random.heaps).outcome() == crate::Outcome::Loss;
            prop_assert_eq!(losing.residues.contains(random.heaps[0].into()), is_loss);
        }
    }

    #[test]
    fn every_proved_strategy_passes_the_check(
        heaps in prop_oneof![prop::collection::vec(2..90_i64, 1), prop::collection::vec(0..8_i64, 2..4)],
        takes in prop::option::weighted(0.7, prop::collection::btree_set(1..8_i64, 1..5)),
        winner in prop::sample::select(vec!["last", "other"]),
    ) {
        let text = format!("heaps: {}\ntake: {}\nwinner: {winner}", list(heaps), takes.map_or("1..x".to_owned(), list));
        let (solution, game) = (solved(&text).solution, rules(&text).bind(&[]));
        let theorem = Theorem::of(&game, &solution.position.heaps, &meter()).unwrap().filter(|_| solution.needs_a_strategy());
        if let Some(losing) = solved(&text).strategy.and_then(|strategy| strategy.losing).filter(|losing| losing.seen_in.is_none()) {
            for heap in (0..120).step_by(7) {
                let other = solved(&format!("heaps: {heap}\n{}", text.split_once('\n').unwrap().1)).solution;
                prop_assert_eq!(losing.residues.contains(heap), other.outcome == crate::Outcome::Loss);
            }
        }
        if let Some(strategy) = theorem.and_then(|theorem| proved_strategy(&game, &theorem, &solution)) {
            prop_assert!(passes_check(&text, &solution, &strategy), "{}: {:?}", text, strategy);
        }
    }
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn a_mirror_proved_for_every_size_wins_from_larger_heaps(
        moves in prop::sample::subsequence(
            &["-1", "-2", "-3 if x > 6", "//2", "x // (x - 20)", "+1 if x == 7", "*2 if x == 6", "+1 if x == 8", "2*x - 9 if x < 11"][..],
            1..4,
        ),
    ) {
        let from = |heap: i64| solved(&format!("heaps: {heap}, {heap}\nmove: {}", moves.join(", ")));
        if from(5).strategy.is_some_and(|strategy| strategy.ground == Ground::Theorem(Reach::EverySize)) {
            for heap in 6..12 {
                prop_assert_eq!(from(heap).solution.outcome, Outcome::Loss);
            }
        }
    }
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
        ("heaps: 100\ntake: 1..x//2", "k for k in (1, 3, 7, 15, 31, 63)"),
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
