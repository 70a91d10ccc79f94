use proptest::prelude::*;

use super::{Blame, Checked, Counterexample, Failure, check, is_proved};
use crate::heaps::engine::position::Position;
use crate::heaps::game::Player;
use crate::heaps::rules::read_strategy;
use crate::heaps::testing::{listed, meter, rules, samples, seeded};

fn counterexample(game: &str, player: Player, strategy: &str) -> Option<Counterexample> {
    match check(&rules(game), player, strategy, &meter()).unwrap().result {
        Checked::Holds { .. } | Checked::Proved => None,
        Checked::Fails(counterexample) => Some(*counterexample),
    }
}

fn positions(counterexample: &Counterexample) -> Vec<String> {
    counterexample.steps.iter().map(|step| Position::text(&step.leaves.heaps)).collect()
}

/// The plies of the shortest game that `take total - prev, 1` fails in, by trying them all.
fn shortest_failure(heap: i64, takes: &[i64], total: i64, prev: i64, is_own_turn: bool) -> Option<usize> {
    let legal: Vec<_> = takes.iter().copied().filter(|&take| take <= heap).collect();
    let followed = match [total - prev, 1].into_iter().find(|take| legal.contains(take)) {
        _ if !is_own_turn => legal,
        Some(take) => vec![take],
        None => return Some(0),
    };
    followed
        .into_iter()
        .filter_map(|take| shortest_failure(heap - take, takes, total, take, !is_own_turn))
        .min()
        .map(|plies| plies + 1)
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn a_counterexample_is_a_shortest_one(heap in 0..17_i64, takes in prop::collection::btree_set(1..5_i64, 1..4), total in 2..7_i64, is_first: bool) {
        let takes = Vec::from_iter(takes);
        let game = format!("heaps: {heap}\ntake: {}", listed(&takes));
        let found = counterexample(&game, if is_first { Player::First } else { Player::Second }, &format!("take {total} - prev, 1"));
        prop_assert_eq!(found.map(|found| found.steps.len()), shortest_failure(heap, &takes, total, 0, is_first));
    }
}

#[test]
fn the_move_that_lost_the_win_is_named() {
    let found = counterexample("heaps: 6\ntake: 1, 2", Player::Second, "take prev").unwrap();
    let Some(Blame::Move { plies, better }) = &found.blame else { panic!("{found:?}") };
    assert_eq!((*plies, Position::text(&better.leaves.heaps)), (1, "3".to_owned()));
    assert!(matches!(
        counterexample("heaps: 6\ntake: 1, 2", Player::First, "-1").unwrap().blame,
        Some(Blame::Start)
    ));
}

#[test]
fn draws_and_endless_play_are_counterexamples() {
    let looping =
        counterexample("heaps: 3\nmove: +1 by first, -1\nlimit: x <= 4", Player::First, "+1").unwrap();
    assert_eq!((looping.failure, positions(&looping)), (Failure::Loop, vec!["4".to_owned(), "3".to_owned()]));
    assert_eq!(counterexample("heaps: 5\nmove: +1, -1", Player::First, "+1").unwrap().failure, Failure::Loop);
    assert_eq!(
        counterexample("heaps: 1\ntake: 1\nwinner: draw", Player::First, "-1").unwrap().failure,
        Failure::Draw
    );
    assert_eq!(
        counterexample("heaps: 30\nmove: +2, *2\nend: x == 33", Player::First, "*2").unwrap().failure,
        Failure::Escape
    );
}

#[test]
fn of_two_moves_with_one_result_the_written_one_is_played() {
    let game = "heaps: 1\nmove: +1, *2\nno-repeat: opponent\nend: x >= 4\nwinner: last";
    assert!(counterexample(game, Player::First, "*2").is_none());
    assert!(counterexample(game, Player::First, "+1").is_some());
}

#[test]
fn a_plain_take_is_played_where_heaps_split() {
    for moves in ["octal: 0.77", "move: -1, split(k, x - k) for k in 1..x-1"] {
        for strategy in ["take 1", "-1", "x - 1", "take 5, 1"] {
            let fails = |heaps| counterexample(&format!("heaps: {heaps}\n{moves}"), Player::First, strategy);
            assert!(fails("1").is_none() && fails("1, 1, 1").is_none(), "{moves}: {strategy}");
            assert_eq!(fails("1, 1").unwrap().failure, Failure::Loss, "{moves}: {strategy}");
        }
    }
    // The heap that was changed is no longer in its place.
    let found = counterexample("heaps: 2, 3\noctal: 0.07", Player::First, "take 2").unwrap();
    assert_eq!((found.failure, positions(&found)[0].as_str()), (Failure::Loss, "3"));
}

fn proves(game: &str, player: Player, strategy: &str) -> bool {
    let rules = rules(game);
    let (heaps, strategy) = (rules.start_heaps(&[]).unwrap(), read_strategy(strategy, &rules).unwrap());
    is_proved(&rules.bind(&[]), &heaps, player, &strategy, &meter()).unwrap()
}

#[test]
fn strategies_are_proved_from_huge_starts() {
    for (game, player, strategy) in [
        ("heaps: 10**12\ntake: 1, 2", Player::First, "take x % 3"),
        ("heaps: 3*10**12\ntake: 1, 2", Player::Second, "take 3 - prev"),
        ("heaps: 10**100\ntake: 1, 2", Player::First, "take 1 if prev == 0, 3 - prev"),
        ("heaps: 0\nmove: +1..9\nend: x >= 10**12", Player::Second, "x + 10 - prev"),
        ("heaps: 10**12, 10**12\ntake: 1, 2", Player::Second, "(min, min)"),
        ("heaps: 10**12, 10**9, 7\ntake: 1..x", Player::First, "xor(x, a, b, c)"),
    ] {
        assert!(proves(game, player, strategy), "{game}");
        assert!(matches!(check(&rules(game), player, strategy, &meter()).unwrap().result, Checked::Proved));
    }
}

#[test]
fn a_strategy_that_fails_far_out_is_not_proved() {
    for (game, strategy) in [
        ("take: 1, 2", "take 1"),
        ("take: 1, 2", "take 3 - prev"),
        ("take: 1, 2", "take x % 3 if x != 3*10**11 + 1"),
        ("take: 1, 2", "take 2 if x == 3*10**11 + 1, x % 3"),
        ("take: 1, 2, 3 if x == 3*10**11", "take x % 3"),
        ("move: -1, -2, +1 if x == 3*10**11", "take x % 3"),
        ("take: 1, 2\nwinner: other", "take x % 3"),
    ] {
        assert!(!proves(&format!("heaps: 10**12\n{game}"), Player::First, strategy), "{game}: {strategy}");
    }
}

#[test]
fn a_proved_strategy_passes_the_search() {
    let items =
        ["x % 3", "3 - prev", "4 - prev", "(x - 1) % 3", "1", "2 if x % 2 == 0", "prev", "1..2", "x % 4"];
    let strategies = prop::sample::subsequence(items.to_vec(), 1..4).prop_shuffle();
    let extras = prop::sample::select(vec![
        "",
        "winner: other",
        "no-repeat: opponent",
        "end: sum < 3",
        "take: 3 if prev == 1",
    ]);
    let mut proved = 0;
    for (heaps, takes, extra, items) in
        samples(("[0-9]|1[0-9]|[0-4], [0-4]", "1, 2|1\\.\\.3|1, 3", extras, strategies), 150)
    {
        let (game, strategy) =
            (format!("heaps: {heaps}\ntake: {takes}\n{extra}"), format!("take {}", items.join(", ")));
        if let Some(player) = [Player::First, Player::Second]
            .into_iter()
            .find(|&player| counterexample(&game, player, &strategy).is_none())
        {
            proved += usize::from(proves(&game, player, &strategy));
        }
        for player in [Player::First, Player::Second] {
            assert!(
                counterexample(&game, player, &strategy).is_none() || !proves(&game, player, &strategy),
                "{game}\n{strategy}"
            );
        }
    }
    assert!(proved >= 25, "{proved}");
}

#[test]
fn take_and_move_hold_for_the_items_after_them() {
    for strategy in [
        "взять 1 если пред == 2, взять 2",
        "take: 1 if prev == 2, take: 2",
        "-1 if prev == 2, take 2",
        "take 1 if prev == 2, move -2",
    ] {
        assert!(counterexample("heaps: 15\ntake: 1, 2", Player::Second, strategy).is_none(), "{strategy}");
    }
}

#[test]
fn a_refused_proposal_is_named() {
    let refusal = |strategy| {
        let found = counterexample("heaps: 15\ntake: 1, 2", Player::Second, strategy).unwrap();
        (Position::text(&found.refused.unwrap().leaves.heaps), found.doubtful_size)
    };
    assert_eq!(refusal("3 - prev"), ("2".to_owned(), Some("3 - prev".to_owned())));
    assert_eq!(refusal("take 4 - prev"), ("11".to_owned(), None));
}
