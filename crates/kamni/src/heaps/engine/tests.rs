//! Every solver that accepts a random game, against the naive minimax.

use std::collections::BTreeMap;

use super::position::big_heaps;
use super::search::{Bounded, Retrograde, Solver};
use super::sweep::ReadySweep;
use super::theory::Theory;
use crate::heaps::game::{Length, Outcome, Player, Verdict};
use crate::heaps::testing::{Naive, any_game, meter, rules, samples};

/// Each solver, and the features with which it must have been tried.
const REACHED: [(&str, &[&str]); 3] = [
    (
        "searches",
        &[
            "split",
            "octal",
            "negative",
            "move: (a-1, ",
            "take: (1, ",
            "pass",
            "prev",
            "set",
            "once",
            "by ",
            "no-repeat",
            "end",
            "draw",
        ],
    ),
    (
        "sweep",
        &[
            "negative",
            "take: (1, ",
            "pass",
            "prev",
            "set",
            "once",
            "by ",
            "no-repeat",
            "end",
            "limit",
            "draw",
        ],
    ),
    ("theory", &["split", "octal", "take: 1..x ", "k*k", "winner: other"]),
];

#[test]
fn every_solver_that_accepts_a_game_equals_minimax() {
    let mut tried = BTreeMap::<_, String>::new();
    for random in samples(any_game(), 600) {
        let (text, meter) = (random.text(), meter());
        let game = rules(&text).bind(&[]);
        let (mut bounded, mut retrograde) = (Bounded::new(&meter), Retrograde::new(&meter));
        let mut theory = Theory::of(&game, &meter);
        // Several starts in turn, so that later ones build on the tables of earlier ones.
        for first_heap in [1, random.heaps[0], 4, 2] {
            let heaps = [&[first_heap], &random.heaps[1..]].concat();
            let (naive, start) = (Naive::new(&random, &heaps), game.start_at(&heaps, &[]).unwrap());
            let mut hold = |solver, verdict: Verdict| {
                let plies = if solver == "theory" { None } else { naive.plies() };
                assert_eq!(
                    (verdict.outcome(), verdict.plies()),
                    (Some(naive.outcome()), plies),
                    "{solver} {heaps:?}\n{text}"
                );
                tried.entry(solver).or_default().push_str(&text);
            };
            hold("searches", retrograde.verdict(&game, &start).unwrap());
            if let Some(sweep) = ReadySweep::new(&game, &start, 1 << 20, &meter) {
                hold("sweep", sweep.run(&game, &meter).unwrap().unwrap().verdict(&game, &start).unwrap());
            }
            if let Some(theory) = &mut theory
                && theory.covers(&big_heaps(&heaps)).unwrap()
            {
                hold("theory", Verdict::decided(theory.theorem.outcome(&big_heaps(&heaps)), Length::Unknown));
            }
            for (outcome, winner) in [(Outcome::Win, Player::First), (Outcome::Loss, Player::Second)] {
                for plies in (0..6).chain(naive.plies()) {
                    let expected = Some(naive.is_forced(outcome, plies));
                    assert_eq!(bounded.is_forced(&game, &start, outcome, plies).unwrap(), expected, "{text}");
                    assert_eq!(
                        retrograde.is_forced(&game, &start, outcome, plies).unwrap(),
                        expected,
                        "{text}"
                    );
                }
                for plies in 1..5 {
                    let expected = Some(naive.can_end(winner, plies) || naive.can_end(winner, plies - 1));
                    assert_eq!(
                        bounded.is_possible(&game, &start, outcome, plies, true).unwrap(),
                        expected,
                        "{text}"
                    );
                }
            }
        }
    }
    for (solver, features) in REACHED {
        let missed = Vec::from_iter(features.iter().filter(|feature| !tried[solver].contains(**feature)));
        assert!(missed.is_empty(), "{solver}: never tried with {missed:?}");
    }
}
