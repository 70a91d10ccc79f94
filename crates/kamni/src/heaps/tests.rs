use num_traits::ToPrimitive;
use proptest::prelude::*;

use super::ask::answers::ask;
use super::game::{Outcome, Player};
use super::table::positions::table;
use super::testing::{Naive, any_game, meter, rules, seeded, solve};
use crate::ErrorKind;

/// The first number of each value of the first answer, and whether it is complete.
fn answer(text: &str) -> (Vec<i128>, bool) {
    let reply = ask(&rules(text), &meter()).unwrap().replies.remove(0);
    (reply.values.iter().map(|value| value[0]).collect(), reply.searched_to.is_none())
}

type Holds = fn(&Naive) -> bool;
const CONDITIONS: [(&str, Holds); 7] = [
    ("first wins", |naive| naive.outcome() == Outcome::Win),
    ("draw or second wins within 1", |naive| {
        naive.outcome() == Outcome::Draw || naive.is_forced(Outcome::Loss, 2)
    }),
    ("first wins in 2", |naive| naive.is_forced(Outcome::Win, 3) && !naive.is_forced(Outcome::Win, 1)),
    ("second wins in 2", |naive| naive.is_forced(Outcome::Loss, 4) && !naive.is_forced(Outcome::Loss, 2)),
    ("not second wins within 9", |naive| !naive.is_forced(Outcome::Loss, 18)),
    ("second can win in 1", |naive| naive.can_end(Player::Second, 1) || naive.can_end(Player::Second, 2)),
    ("first can win in 2", |naive| naive.can_end(Player::First, 2) || naive.can_end(Player::First, 3)),
];

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn solve_equals_minimax(random in any_game()) {
        let (solution, naive) = (solve(&rules(&random.text()), "", &meter()).unwrap(), Naive::new(&random, &random.heaps));
        let winning: Vec<Vec<_>> = solution.winning_heaps().iter().map(|heaps| heaps.iter().map(|heap| heap.to_i64().unwrap()).collect()).collect();
        prop_assert_eq!((solution.outcome, solution.verdict.plies(), winning), (naive.outcome(), naive.plies(), naive.winning_moves()));
        prop_assert!(solution.is_complete());
    }

    #[test]
    fn questions_and_tables_equal_minimax(random in any_game(), (condition, holds) in prop::sample::select(&CONDITIONS[..])) {
        let others: String = random.heaps[1..].iter().map(|heap| format!(", {heap}")).collect();
        let text = format!("heaps: S{others}\nrange: S in 0..9\n{}", random.play_text());
        let starts: Vec<_> = (0..=9).map(|first| [&[first], &random.heaps[1..]].concat()).collect();
        let solved: Vec<_> = starts.iter().map(|heaps| Naive::new(&random, heaps)).collect();
        let rows = table(&rules(&text), false, &meter()).unwrap().rows;
        prop_assert_eq!(rows.len(), starts.len());
        for (heaps, naive) in starts.iter().zip(&solved) {
            let row = rows.iter().find(|row| row.heaps[..] == random.arranged(heaps.clone())).unwrap();
            let winning: Vec<_> = row.winning.iter().map(|heaps| heaps.to_vec()).collect();
            prop_assert_eq!((row.outcome, row.verdict.plies(), winning), (naive.outcome(), naive.plies(), naive.winning_moves()));
        }
        let matching = starts.iter().zip(&solved).filter(|(heaps, naive)| !random.has_ended(heaps) && holds(naive));
        let all: Vec<i128> = matching.map(|(heaps, _)| heaps[0].into()).collect();
        let picks = [
            ("all", all.clone()),
            ("count", vec![all.len() as i128]),
            ("sum", vec![all.iter().sum()]),
            ("min 2", all.iter().copied().take(2).collect()),
            ("max 3", all[all.len().saturating_sub(3)..].to_vec()),
            ("minmax", all.first().into_iter().chain(all.last()).copied().collect()),
        ];
        for (pick, expected) in picks {
            prop_assert_eq!(answer(&format!("{text}\nask: {pick} S where {condition}")), (expected, true), "{}", pick);
        }
    }

    #[test]
    fn a_proved_cut_of_an_open_range_loses_no_value(take in 1..9, divisor in 2..5, goal in 0..30, turn in 1..3) {
        let text = |high: &str| format!("heaps: S\nrange: S in 1..{high}\nmove: -{take}, //{divisor}\nend: x <= {goal}\nask: max 4 S where first can win in {turn}");
        prop_assert_eq!(answer(&text("")), answer(&text("2100")));
    }
}

#[test]
fn an_open_range_is_complete_only_when_certain() {
    let game = "heaps: S\nrange: S in 1..\ntake: 1, 2\nask: ";
    assert_eq!(answer(&format!("{game}min 2 S where second wins")), (vec![3, 6], true));
    assert_eq!(answer(&format!("{game}max S where second wins")), (vec![9999], false));
    assert_eq!(answer(&format!("{game}min S where draw")), (vec![], false));
    assert_eq!(answer(&format!("{game}all S where second wins within 2")), (vec![3, 6], true));
    for high in ["", "10**12"] {
        let race = format!(
            "heaps: S\nrange: S in 1..{high}\nmove: +1, *2\nend: x >= 29\nask: max S where first wins in 2"
        );
        assert_eq!(answer(&race), (vec![13], true));
    }
}

#[test]
fn a_short_win_survives_the_step_limit() {
    let meter =
        std::rc::Rc::new(crate::base::budget::Meter::new(&crate::Budget::default().max_steps(100_000)));
    let solution = solve(&rules("heaps: 1\nmove: +1, -1\nend: x == 0"), "", &meter).unwrap();
    assert_eq!((solution.verdict.plies(), solution.is_complete()), (Some(1), false));
}

#[test]
fn endless_games_answer_about_first_moves_but_never_claim_a_draw() {
    let game = "heaps: S\nrange: S in 1..39\nmove: +1, *2\nend: x == 40\nask: ";
    assert_eq!(answer(&format!("{game}all S where first wins in 1")), (vec![20, 39], true));
    assert_eq!(
        ask(&rules(&format!("{game}count S where draw")), &meter()).unwrap_err().kind(),
        ErrorKind::Limit
    );
    let solution = solve(&rules("heaps: 20\nmove: +1, *2\nend: x == 40"), "", &meter()).unwrap();
    assert_eq!((solution.outcome, solution.is_complete()), (Outcome::Win, false));
}

#[test]
fn played_moves_are_marked_where_they_throw_a_win_away() {
    let solution = solve(&rules("heaps: 15\ntake: 1, 2"), "15; 14; 13; 12", &meter()).unwrap();
    let marks: Vec<_> = solution.played.iter().map(|played| played.threw_away_a_win()).collect();
    assert_eq!(
        (marks, solution.outcome.winner(solution.to_move())),
        (vec![false, true, false], Some(Player::First))
    );
    assert_eq!(
        solve(&rules("heaps: 15\ntake: 1, 2"), "12", &meter()).unwrap_err().kind(),
        ErrorKind::BadInput
    );
}

#[test]
fn oversize_takes_are_illegal_and_faults_count_only_where_reached() {
    let powers = solve(&rules("heaps: 99\ntake: 2**k for k in 0..x"), "", &meter()).unwrap();
    assert_eq!((powers.outcome, powers.is_complete()), (Outcome::Loss, true));
    assert_eq!(
        solve(&rules("heaps: 6\ntake: 2 if 6 // (x-3) != 7"), "", &meter()).unwrap().outcome,
        Outcome::Win
    );
    assert_eq!(
        solve(&rules("heaps: 7\ntake: 2 if 6 // (x-3) != 7"), "", &meter()).unwrap_err().kind(),
        ErrorKind::BadInput
    );
}
