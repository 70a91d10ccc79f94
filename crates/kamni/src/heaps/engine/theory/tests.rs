use num_bigint::BigInt;
use proptest::prelude::*;

use super::family::Family;
use super::sequence::next_by_rules;
use super::{Effort, Period, Theory};
use crate::heaps::ask::answers::ask;
use crate::heaps::engine::choose::{Engine, Method, Want};
use crate::heaps::engine::position::big_heaps;
use crate::heaps::game::Outcome;
use crate::heaps::pattern::values::{OUTCOMES, pattern};
use crate::heaps::rules::read_positions;
use crate::heaps::solve::solution::Solution;
use crate::heaps::solve::solution::by_theory::by_theory;
use crate::heaps::table::positions::table;
use crate::heaps::testing::{listed, meter, rules, seeded, solve};
use crate::{Budget, ErrorKind};

fn takes() -> impl Strategy<Value = String> {
    prop::collection::btree_set(1..16, 1..6).prop_map(|takes| format!("take: {}", listed(takes)))
}

fn octal_code() -> impl Strategy<Value = String> {
    (prop::sample::select(&[0, 0, 0, 4][..]), prop::collection::vec(0..8, 0..3), 1..8).prop_map(
        |(whole, digits, last)| {
            format!("octal: {whole}.{}{last}", digits.iter().map(i32::to_string).collect::<String>())
        },
    )
}

fn independent_moves() -> impl Strategy<Value = String> {
    let others = [
        "take: 1..x",
        "move: -1..x\nwinner: other",
        "take: k*k for k in 1..x",
        "move: -1, //2",
        "take: 1..x//2",
        "take: 2 if x % 3 == 0, 1",
        "move: split(k, x-k) for k in 1..x-1 if 2*k != x",
        "move: -2, split(k, x-k-1) for k in 0..x-1",
    ];
    prop_oneof![takes(), octal_code(), prop::sample::select(others.to_vec()).prop_map(str::to_owned)]
}

/// Grundy values by the definition.
fn plain_grundy(text: &str, count: usize) -> Vec<u32> {
    let (game, meter, mut values) = (rules(text).bind(&[]), meter(), Vec::new());
    for _ in 0..count {
        values.push(next_by_rules(&game, &values, &meter).unwrap());
    }
    values
}

/// Listed past any period.
fn octal_values(code: &str, count: u64) -> Vec<u32> {
    let mut theory = Theory::of_grundy_values(&rules(code).bind(&[]), &meter()).unwrap();
    theory.proof = None;
    theory.extend(Effort::up_to(count - 1)).unwrap();
    theory.theorem.values
}

fn searched_outcomes(text: &str, count: usize) -> Vec<Outcome> {
    let mut engine = Engine::new(rules(text).bind(&[]), &meter());
    (0..count as i64).map(|heap| engine.verdict(&[heap]).unwrap().outcome().unwrap()).collect()
}

/// The least period that holds over the last three quarters, by trying each.
fn plain_period<T: PartialEq>(values: &[T]) -> Option<Period> {
    (1..values.len() / 4).find_map(|length| {
        let last_break = (0..values.len() - length).rfind(|&heap| values[heap] != values[heap + length]);
        let preperiod = last_break.map_or(0, |heap| heap + 1);
        (preperiod <= values.len() / 4).then_some(Period { preperiod, length })
    })
}

/// The answer of theory, however small the game.
fn forced_theory(text: &str, after: &str) -> crate::base::error::Result<Solution> {
    let rules = rules(text);
    let mut engine = Engine::new(rules.bind(&[]), &meter());
    assert_eq!(engine.choose(&rules.start_heaps(&[])?, Want::Theorem)?, Method::Theorem);
    Ok(by_theory(&rules, &mut engine, &read_positions("", after, &rules)?)?.0)
}

fn solved(text: &str) -> Solution {
    solve(&rules(text), "", &meter()).unwrap()
}

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn sparse_values_equal_the_definition(code in octal_code()) {
        prop_assert_eq!(octal_values(&code, 300), plain_grundy(&code, 300));
    }

    #[test]
    fn a_proved_period_of_grundy_values_is_least_and_holds_far_past_its_proof(moves in prop_oneof![takes(), octal_code()], up_to in 0..120_u64) {
        let found = pattern(&rules(&moves), true, Some(up_to), &meter()).unwrap();
        let plain = plain_grundy(&moves, if found.proof.is_some() { 700 } else { 130 });
        prop_assert_eq!(&found.values[..], &plain[..found.values.len()]);
        if found.proof.is_some() {
            prop_assert_eq!(found.period, plain_period(&plain));
            let wins: Vec<_> = plain.iter().map(|&value| value > 0).collect();
            prop_assert_eq!(pattern(&rules(&moves), false, Some(up_to), &meter()).unwrap().period, plain_period(&wins));
        }
    }

    #[test]
    fn a_proved_period_of_outcomes_is_least_and_holds_far_past_its_proof(takes in takes(), winner in "last|other") {
        let text = format!("{takes}\nwinner: {winner}");
        let found = pattern(&rules(&text), false, None, &meter()).unwrap();
        let searched = searched_outcomes(&text, 30 * found.checked_to.max(found.values.len()));
        prop_assert!(found.proof.is_some());
        prop_assert!(found.values.iter().zip(&searched).all(|(&value, &outcome)| OUTCOMES[value as usize] == outcome));
        prop_assert_eq!(found.period, plain_period(&searched));
    }
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn theory_equals_search(moves in independent_moves(), heaps in prop::collection::vec(0..11, 1..4)) {
        let text = format!("heaps: {}\n{moves}", listed(heaps));
        let (searched, theory) = (solved(&text), forced_theory(&text, "").unwrap());
        prop_assert!(searched.theorem.is_none() && theory.is_complete());
        prop_assert_eq!((theory.outcome, theory.is_over, theory.winning_heaps()), (searched.outcome, searched.is_over, searched.winning_heaps()));
    }

    #[test]
    fn theory_allows_just_the_legal_moves(moves in independent_moves(), heaps in [0..7_i64, 0..7_i64]) {
        let text = format!("heaps: {}\n{moves}", listed(heaps));
        let (game, meter) = (rules(&text).bind(&[]), meter());
        let (start, mut legal) = (game.start(&[]).unwrap().unwrap(), Vec::new());
        game.moves(&start, &meter, |made| {
            legal.push(made.next.to_vec());
            std::ops::ControlFlow::Continue(())
        }).unwrap();
        let mut theory = Theory::of(&game, &meter).unwrap();
        theory.reach(&big_heaps(&start)).unwrap();
        for code in 0..512 {
            let sizes = [code % 8, code / 8 % 8, code / 64];
            let left = game.start_at(&sizes[..2 + usize::from(game.rules.splits())], &[]).unwrap();
            let found = theory.move_to(&big_heaps(&start), &big_heaps(&left)).unwrap();
            prop_assert_eq!(found.is_some(), legal.contains(&left.to_vec()), "{:?}", left);
        }
    }
}

#[test]
fn sparse_values_equal_the_definition_as_they_outgrow_a_byte() {
    let code = "octal: 0.77774777777777777777";
    let values = octal_values(code, 500);
    assert!(values[..400].iter().any(|&value| value > 255));
    assert_eq!(values, plain_grundy(code, 500));
}

#[test]
fn only_rules_that_meet_the_conditions_join_a_family() {
    let family =
        |text: &str| Theory::of(&rules(text).bind(&[]), &meter()).map(|theory| theory.theorem.family);
    for nim in [
        "take: 1..x",
        "move: -1..x",
        "move: k for k in 0..x-1",
        "take: 2, 1..x+3",
        "heaps: 1, 1\nmove: (k, b) for k in 0..a-1, (a, b-n) for n in 1..b\nend: sum == 0",
    ] {
        assert_eq!(family(nim), Some(Family::Nim), "{nim}");
    }
    for takes in [
        "take: 4, 1",
        "move: -1, x-4",
        "move: -k*k for k in 1..2",
        "take: k for k in (1, 4)",
        "take: 1, 4\nend: x == 0\nlimit: x >= 0",
        "move: a-1 if a > 0, -4 if x >= 4",
        "move: x-k for k in 1..min(4, x) if k % 3 == 1",
        "heaps: 1, 1\ntake: (1, 0), (0, 1), 4",
    ] {
        assert_eq!(family(takes), Some(Family::Subtraction(vec![1, 4])), "{takes}");
    }
    let general = [
        "take: 1..x-1",
        "take: 2..x",
        "take: 1..x, 1 if x > 2",
        "move: -1, +1",
        "take: 1 if x > 5",
        "take: 2**k for k in 0..99",
        "take: 2*k for k in 1..x",
    ];
    for moves in general {
        assert_eq!(family(moves), Some(Family::General), "{moves}");
    }
    let barred = [
        "end: x < 3",
        "limit: x != 5",
        "negative: allowed",
        "no-repeat: own",
        "memory: m = 0",
        "winner: first",
        "take: 3 once",
        "take: 3 by first",
        "take: prev",
        "move: pass",
    ];
    for line in barred {
        assert_eq!(family(&format!("take: 1, 2\n{line}")), None, "{line}");
    }
}

#[test]
fn huge_starts_outside_the_conditions_are_refused() {
    for game in [
        "10**30, 5\ntake: 1, 2\nwinner: other",
        "10**30\noctal: 0.77\nwinner: other",
        "10**30\ntake: 1, 2 if x != 7",
        "10**30\nmove: -1, +1",
    ] {
        assert_eq!(
            solve(&rules(&format!("heaps: {game}")), "", &meter()).unwrap_err().kind(),
            ErrorKind::Limit,
            "{game}"
        );
    }
}

#[test]
fn the_length_is_given_up_only_where_a_search_would_be_slow() {
    for (game, is_searched) in [
        ("100000\ntake: 1, 2", true),
        ("10**6, 10**6\nmove: //2, //3", true),
        ("2*10**7\ntake: 1, 2", false),
        ("11*10**6\ntake: 1, 2\nend: x == 0", true),
        ("10**12\ntake: 1, 2\nend: x == 0", false),
        ("10**12\nmove: x-k for k in 1..min(10, x)", false),
        ("1000, 2000, 3000\ntake: 1..x\nend: max == 0", false),
        ("200\noctal: 0.77", false),
        ("3000\ntake: k for k in 1..x-1 if x % k == 0", true),
        ("1000, 2000, 3000\ntake: 1..x", false),
    ] {
        let solution = solved(&format!("heaps: {game}"));
        assert_eq!(
            (solution.verdict.plies().is_some(), solution.theorem.is_none()),
            (is_searched, is_searched),
            "{game}"
        );
    }
    let small = std::rc::Rc::new(crate::base::budget::Meter::new(&Budget::default().max_memory(100_000)));
    assert_eq!(solve(&rules("heaps: 99999\ntake: 1, 2"), "", &small).unwrap().outcome, Outcome::Loss);
}

#[test]
fn moves_are_played_from_a_huge_start() {
    let game = rules("heaps: 10**30, 3\ntake: 1..x");
    let solution = solve(&game, "10**30, 3; 5, 3", &meter()).unwrap();
    assert!(solution.played[0].threw_away_a_win());
    assert_eq!(
        (solution.winning_heaps(), solution.verdict.plies()),
        (vec![&[3, 3].map(BigInt::from)[..]], Some(7))
    );
    assert_eq!(solve(&game, "5, 2", &meter()).unwrap_err().kind(), ErrorKind::BadInput);
}

#[test]
fn a_huge_heap_lists_some_of_its_endless_winning_splits_and_says_so() {
    let kayles = solved("heaps: 10**30\noctal: 0.77");
    let theorem = kayles.theorem.as_ref().unwrap();
    assert!(!kayles.is_complete() && !kayles.winning_heaps().is_empty());
    assert!(kayles.winning_heaps().iter().all(|heaps| theorem.outcome(heaps) == Outcome::Loss));
}

#[test]
fn questions_and_tables_reach_large_heaps() {
    for start in ["10**12", "10**100"] {
        let game = rules(&format!(
            "heaps: {start} + S\nrange: S in 0..8\ntake: 1, 2\nask: all S where second wins and not draw"
        ));
        assert_eq!(ask(&game, &meter()).unwrap().replies[0].values.concat(), [2, 5, 8]);
    }
    let rows = table(&rules("heaps: 10**12, S\nrange: S in 0..2\ntake: 1, 2"), true, &meter()).unwrap().rows;
    let found: Vec<_> = rows.iter().map(|row| (row.grundy, row.outcome, row.winning.len())).collect();
    assert_eq!(found, [(Some(1), Outcome::Win, 1), (Some(0), Outcome::Loss, 0), (Some(3), Outcome::Win, 2)]);
}

#[test]
fn grundy_values_are_refused_where_they_do_not_apply() {
    for line in ["winner: other", "end: x < 2", "move: +1", "take: 3 once"] {
        let game = rules(&format!("heaps: 5\ntake: 1, 2\n{line}"));
        assert_eq!(table(&game, true, &meter()).unwrap_err().kind(), ErrorKind::BadInput, "{line}");
        assert_eq!(pattern(&game, true, None, &meter()).unwrap_err().kind(), ErrorKind::BadInput, "{line}");
    }
}

#[test]
fn every_command_sweeps_where_solve_does() {
    let budget = Budget::default().max_steps(5_000_000);
    let game = |lines: &str| format!("{lines}\ntake: 1..x//2").parse::<crate::Rules>().unwrap();
    let asked = game("heaps: S\nrange: S in 50000..100000\nask: all S where second wins");
    assert_eq!(crate::ask(&asked, &Default::default(), &budget).unwrap().replies()[0].values, [[65535]]);
    let start = game("heaps: 100000");
    crate::tree(&start, &crate::TreeOptions::default().depth(1), &budget).unwrap();
    crate::internal::Session::new(&start, crate::Player::First, &budget).unwrap();
}

#[test]
fn a_start_at_which_an_idle_end_holds_is_still_skipped() {
    let game =
        rules("heaps: S\nrange: S in 0..3*10**6\ntake: 1, 2\nend: x == 0\nask: count S where second wins");
    assert_eq!(ask(&game, &meter()).unwrap().replies[0].values.concat(), [1_000_000]);
}

#[test]
fn a_large_heap_of_a_game_of_divisors_has_its_strategy() {
    use crate::Answer;
    for heap in [150_000, 720_720, 100_000_000] {
        let text = format!("heaps: {heap}\ntake: k for k in 1..x-1 if x % k == 0");
        let answer = text.parse::<crate::Rules>().unwrap().solve().unwrap().to_json();
        assert!(answer.contains(r#""plies":null"#) && answer.contains(r#""strategy":"take 1""#), "{answer}");
    }
}
