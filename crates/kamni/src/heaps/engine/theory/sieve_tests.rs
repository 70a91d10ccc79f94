use std::ops::ControlFlow;
use std::rc::Rc;

use proptest::prelude::*;

use super::{Effort, TheoremKind, Theory};
use crate::base::budget::Meter;
use crate::heaps::ask::answers::ask;
use crate::heaps::game::Outcome;
use crate::heaps::testing::solve;
use crate::heaps::testing::{meter, rules, seeded};
use crate::{Budget, ErrorKind};

/// Whether each heap wins, by the definition.
fn plain_wins(text: &str, count: usize) -> Vec<bool> {
    let (game, meter, mut wins) = (rules(text).bind(&[]), meter(), Vec::<bool>::new());
    for heap in 0..count as i64 {
        let mut found = None;
        let visited = game.moves(&[heap], &meter, |made| {
            found = Some(!wins[made.next[0] as usize]);
            if found == Some(true) { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        });
        visited.unwrap();
        wins.push(found.unwrap_or(text.contains("other")));
    }
    wins
}

const SIEVED: [&str; 11] = [
    "take: k*k for k in 1..x",
    "move: -k**3 for k in 0..x",
    "take: k*k for k in 2..isqrt(x)",
    "take: 2**k for k in 0..99",
    "take: 3**k for k in 0..x if 3**k <= x and k != 2",
    "move: x - k*(k+1)//2 for k in 1..x",
    "take: 1, p for p in 2..x if prime(p)",
    "take: p**n for p in 2..isqrt(x) for n in 2..9 if prime(p)",
    "take: 1024*k for k in 1..x",
    "take: 1100..x",
    "take: 63, 64, 1023, 1025*k for k in 1..x",
];

/// Some heap holds a take and may not make it; in the last, only past the first block.
const NOT_SIEVED: [&str; 5] = [
    "take: k*k for k in 1..x//2",
    "take: k*k for k in 1..x if k*k < x",
    "take: 1, k*k for k in 2..x if x % 3 == 0",
    "take: k*k for k in x//100..x",
    "take: 1, 2, k*k for k in 40..x if x > 1700",
];

/// The theory after growing in stages, unless it gave up.
fn grown(text: &str, stages: &[u64]) -> Option<Theory> {
    let game = rules(text).bind(&[]);
    let mut theory = Theory::of(&game, &meter())?;
    stages.iter().try_for_each(|&heap| theory.extend(Effort::up_to(heap))).ok()?;
    Some(theory)
}

#[test]
fn the_sieve_takes_just_the_games_that_it_gets_right() {
    for (moves, winner) in
        SIEVED.iter().chain(&NOT_SIEVED).flat_map(|moves| [(moves, "last"), (moves, "other")])
    {
        let text = format!("{moves}\nwinner: {winner}");
        let theorem = grown(&text, &[5, 1023, 1024, 2100]).map(|theory| theory.theorem);
        let is_sieved = theorem.as_ref().is_some_and(|theorem| theorem.kind == TheoremKind::Outcomes);
        assert_eq!(
            (is_sieved, theorem.is_some()),
            (SIEVED.contains(moves), is_sieved || winner == "last"),
            "{text}"
        );
        if let Some(theorem) = theorem {
            assert!(theorem.values.iter().map(|&value| value != 0).eq(plain_wins(&text, 2101)), "{text}");
        }
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn sieved_outcomes_equal_the_definition(
        (square, step, least) in (1..9, 0..70, 1..1200),
        winner in "last|other",
        stages in prop::collection::vec(0..5000_u64, 1..4),
    ) {
        let text = format!("take: {square}*k*k + {step}*k + {least} for k in 0..x\nwinner: {winner}");
        let theorem = grown(&text, &stages).unwrap().theorem;
        let plain = plain_wins(&text, *stages.iter().max().unwrap() as usize + 1);
        prop_assert_eq!(theorem.kind, TheoremKind::Outcomes);
        prop_assert!(theorem.values.iter().map(|&value| value != 0).eq(plain));
    }

    #[test]
    fn listed_starts_answer_as_starts_judged_one_by_one(
        (moves, base) in prop::sample::select(&[
            ("take: k*k for k in 1..x", 20_000_i64),
            ("take: k*k for k in 1..x\nwinner: other", 20_000),
            ("take: 2, 4, 7", 1_000_000_000_000),
            ("octal: 0.77", 0),
        ][..]),
        (low, length) in (0..200_i64, 1000..5000_i64),
        condition in prop::sample::select(&[
            "second wins",
            "first wins and not draw",
            "S % 7 == 0 or second wins",
            "S % 5 != 0 and 9 // (S % 5) > 2 and first wins",
        ][..]),
    ) {
        let asked = |heap: &str| {
            let questions = ["count", "sum", "all", "minmax"].map(|pick| format!("ask: {pick} S where {condition}\n"));
            let range = format!("range: S in {}..{}", base + low, base + low + length);
            let game = rules(&format!("heaps: {heap}\n{range}\n{moves}\n{}", questions.concat()));
            ask(&game, &meter()).unwrap().replies.into_iter().map(|reply| reply.values.concat()).collect::<Vec<_>>()
        };
        let listed = asked("S");
        prop_assert_eq!(&listed, &asked("max(S, 0)"));
        prop_assert_eq!((listed[0][0], listed[1][0]), (listed[2].len() as i128, listed[2].iter().sum()));
    }
}

const SQUARES: &str = "take: k*k for k in 1..x";

#[test]
fn a_large_heap_is_solved_by_the_sieve() {
    let solution = solve(&rules(&format!("heaps: 30000\n{SQUARES}")), "", &meter()).unwrap();
    let expected = if plain_wins(SQUARES, 30_001)[30_000] { Outcome::Win } else { Outcome::Loss };
    assert_eq!(solution.outcome, expected);
    let solution = solve(&rules(&format!("heaps: 3000000\n{SQUARES}")), "", &meter()).unwrap();
    assert_eq!(solution.theorem.unwrap().kind, TheoremKind::Outcomes);
}

#[test]
fn the_sieve_keeps_to_the_budget() {
    let game = rules(&format!("heaps: S\nrange: S in 1..1000000\n{SQUARES}\nask: count S where second wins"));
    for (budget, kind) in [
        (Budget::default().max_memory(100_000).max_steps(3_000_000), ErrorKind::Limit),
        (Budget::default().max_steps(1_500_000), ErrorKind::Limit),
        (Budget::default().on_progress(|_| ControlFlow::Break(())), ErrorKind::Cancelled),
    ] {
        assert_eq!(ask(&game, &Rc::new(Meter::new(&budget))).unwrap_err().kind(), kind);
    }
}
