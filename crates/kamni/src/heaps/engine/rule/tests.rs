use std::collections::BTreeSet;
use std::ops::ControlFlow;

use proptest::prelude::*;

use super::Rule;
use super::terms::expression;
use crate::base::error::ErrorKind;
use crate::heaps::engine::choose::Engine;
use crate::heaps::game::{Length, Outcome, State};
use crate::heaps::rules::Names;
use crate::heaps::testing::{any_game, meter, rules, seeded, solve};

/// The rule's condition, having held its outcomes and winning moves to a search from each start.
pub(super) fn checked_rule(text: &str, starts: impl IntoIterator<Item = Vec<i64>>) -> Option<Option<String>> {
    let mut engine = Engine::new(rules(text).bind(&[]), &meter());
    let rule = Rule::find(&engine.game, None, &meter().capped(20_000_000)).unwrap()?;
    for heaps in starts {
        let state = engine.game.start_at(&heaps, &[]).unwrap();
        let mut winning = BTreeSet::new();
        if rule.judges(&state, &meter()).unwrap() {
            let (verdict, _) = engine
                .verdict_with_moves(&state, |game, made, left| {
                    winning.extend(
                        (left.outcome() == Some(Outcome::Loss))
                            .then(|| State::from_slice(game.heaps(made.next))),
                    );
                })
                .unwrap();
            assert_eq!(Some(rule.outcome(&state)), verdict.outcome(), "{text}\nat {heaps:?}");
            if let Length::Exactly(plies) = rule.length(&state) {
                assert_eq!(verdict.plies(), Some(plies), "{text}\nat {heaps:?}");
            }
            let (listed, is_all) = rule.moves(&state, Outcome::Loss, 200, &meter()).unwrap();
            assert!(listed.iter().all(|heaps| winning.contains(heaps)), "{text}\nat {heaps:?}");
            assert!(
                listed.is_empty() == winning.is_empty() && (!is_all || listed.len() == winning.len()),
                "{text}\nat {heaps:?}"
            );
        }
    }
    let Rule::Automatic(found) = rule else { return Some(None) };
    let losing = found.rule.losing.and_then(|losing| expression(&losing, &engine.game));
    Some(losing.map(|losing| Names { rules: &engine.game.rules, loops: &[] }.formula(&losing)))
}

#[test]
fn school_games_get_their_plain_rules() {
    for (text, losing) in [
        ("take: 1, 2", "x % 3 == 0"),
        ("take: 1..x//2", "power_of_two(x + 1)"),
        ("take: 2**k for k in 0..x", "x % 3 == 0"),
        ("take: k for k in 1..x if k == 1 or prime(k)", "x % 4 == 0"),
        ("take: k for k in 1..x if x % k == 0\nwinner: other", "x % 2 == 1"),
        ("move: +1..9\nend: x >= 100", "x % 10 == 0"),
        ("heaps: 0, 0\ntake: 1, (1, 1)", "a % 2 == 0 and b % 2 == 0"),
        (
            "heaps: 0, 0\nmove: (k, a-k) for k in 1..a-1, (k, b-k) for k in 1..b-1\nlimit: min >= 1",
            "a % 2 == 1 and b % 2 == 1",
        ),
    ] {
        let starts =
            (0..60).map(|n| if text.starts_with("heaps") { vec![n / 6, n % 6] } else { vec![2 * n - n % 3] });
        assert_eq!(checked_rule(text, starts), Some(Some(losing.to_owned())), "{text}");
    }
}

#[test]
fn games_with_a_context_or_bands_are_proved() {
    for text in [
        "take: 1..3\nno-repeat: opponent",
        "take: 1, 2, 4\nno-repeat: own",
        "take: k for k in 1..4 if k != prev",
        "move: *2..9\nend: x >= 10**3",
        "move: -1, /2 if x % 2 == 0",
    ] {
        assert!(checked_rule(text, (0..40).map(|n| vec![n * n / 8])).is_some(), "{text}");
    }
}

#[test]
fn a_rule_is_not_claimed_for_rules_that_break_far_out() {
    for text in [
        "move: -1, -2, +1 if x == 3*10**11 + 1",
        "move: -1, -2, /2 if x == 3*10**11 + 1",
        "take: 1, 2, 1 + 0*(5 // (x - 3*10**11))",
        "take: 1, 2\nend: x == 3*10**11\nwinner: draw if x > 5 else last",
    ] {
        assert!(Rule::find(&rules(text).bind(&[]), None, &meter()).unwrap().is_none(), "{text}");
    }
    let late =
        |heap: &str| solve(&rules(&format!("heaps: {heap}\ntake: 1, 2, 3 if x == 3*10**11")), "", &meter());
    assert_eq!(
        ["3*10**10", "3*10**12", "3*10**12 + 1"].map(|heap| late(heap).unwrap().outcome),
        [Outcome::Loss, Outcome::Win, Outcome::Loss]
    );
}

#[test]
fn moves_are_played_from_a_start_that_only_a_rule_judges() {
    let game = rules("heaps: 10**15, 10**15 + 1\ntake: 1..x, (k, k) for k in 1..min if k % 2 == 1 and k < 0");
    let solution = solve(&game, "10**15, 7; 3, 7", &meter()).unwrap();
    assert!(solution.played[0].threw_away_a_win() && solution.played[1].threw_away_a_win());
    assert_eq!((solution.outcome, solution.verdict.plies()), (Outcome::Win, Some(7)));
    assert_eq!(solve(&game, "5, 5", &meter()).unwrap_err().kind(), ErrorKind::BadInput);
}

#[test]
fn a_start_outside_the_limit_is_judged_by_its_moves() {
    for (game, heaps, outcome) in [
        ("take: 1..x\nlimit: a != b", "10**15, 10**15", Outcome::Loss),
        ("take: 1..x\nlimit: a <= b", "10**15, 10**15 - 5", Outcome::Win),
        ("take: 1..x\nlimit: c <= 3", "10**15, 10**15 + 8, 5", Outcome::Loss),
        ("take: 1, 2\nlimit: x <= 10**12", "10**12 + 2", Outcome::Loss),
    ] {
        let text = format!("heaps: {heaps}\n{game}");
        let solution = solve(&rules(&text), "", &meter()).unwrap();
        let has_move = !solution.winning_heaps().is_empty();
        assert_eq!((solution.outcome, has_move), (outcome, outcome == Outcome::Win), "{text}");
        let count = heaps.split(',').count();
        let starts = (0..150).map(|n| [n % 6, n / 6 % 5, n / 30 + 1][..count].to_vec());
        assert!(checked_rule(&text.replace("x <= 10**12", "x <= 3"), starts).is_some(), "{text}");
    }
}

#[test]
fn a_long_range_whose_condition_fails_is_passed_over() {
    let solved = |heaps: &str| {
        let game = "move: (a, b-k) for k in 1..b if a == 0, (a-1, b)";
        let solution = solve(&rules(&format!("heaps: {heaps}\n{game}")), "", &meter()).unwrap();
        (solution.outcome, solution.winning_heaps().len())
    };
    assert_eq!(
        ["1, 9", "1, 10**9", "2, 9", "2, 10**9"].map(solved),
        [(Outcome::Loss, 0), (Outcome::Loss, 0), (Outcome::Win, 1), (Outcome::Win, 1)]
    );
}

#[test]
fn a_long_outer_range_is_left_to_the_rule() {
    let game = "move: (a-k, b-j) for k in 1..a for j in 1..b if k % 2 == 1 and j % 2 == 1";
    for b in 0..3 {
        let [small, huge] = [10, 2_000_000_000]
            .map(|a| solve(&rules(&format!("heaps: {a}, {b}\n{game}")), "", &meter()).unwrap());
        assert_eq!(huge.outcome, small.outcome, "{b}");
        assert_eq!(huge.verdict.plies(), (b == 0).then_some(0));
    }
}

#[test]
fn proved_rules_of_random_games_equal_the_search() {
    let proved = std::cell::Cell::new(0);
    proptest!(seeded(300), |(game in any_game(), is_capped: bool)| {
        let text = game.text();
        let kept: Vec<_> = text.lines().filter(|line| is_capped || !line.starts_with("limit")).collect();
        let starts = (0..4).map(|less| game.heaps.iter().map(|heap| (heap - less).max(0)).collect());
        proved.set(proved.get() + usize::from(checked_rule(&kept.join("\n"), starts).is_some()));
    });
    assert!(proved.get() >= 20, "{proved:?}");
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn the_moves_to_a_position_are_those_found_by_trying_all(game in any_game()) {
        let game = rules(&game.text()).bind(&[]);
        let (state, mut all) = (game.start(&[]).unwrap().unwrap(), BTreeSet::new());
        game.moves(&state, &meter(), |made| {
            all.insert(made.next.to_vec());
            ControlFlow::Continue(())
        }).unwrap();
        let mut found = BTreeSet::new();
        for heaps in all.iter().map(|next| game.heaps(next)).chain([game.heaps(&state)]) {
            game.moves_to(&state, heaps, &meter(), &mut |made| found.extend([made.next.to_vec()])).unwrap();
        }
        prop_assert_eq!(found, all);
    }
}

#[test]
fn a_huge_start_near_the_end_keeps_its_length() {
    let plies = |heap| {
        solve(&rules(&format!("heaps: {heap}\nmove: +1, *2\nend: x >= 10**12")), "", &meter())
            .unwrap()
            .verdict
            .plies()
    };
    assert_eq!(["5*10**11 - 1", "5*10**11 - 2000", "7"].map(plies), [Some(2), Some(2001), None]);
}
