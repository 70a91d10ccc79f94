use proptest::prelude::*;

use super::{Bounded, Retrograde, Solver};
use crate::heaps::game::{Length, Outcome, Verdict};
use crate::heaps::testing::{Naive, any_game, meter, rules, seeded};

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn a_search_cut_short_by_memory_claims_nothing_false(random in any_game(), bytes in 200..4000_u64) {
        let game = rules(&random.text()).bind(&[]);
        let meter = std::rc::Rc::new(crate::base::budget::Meter::new(&crate::Budget::default().max_memory(bytes)));
        let naive = Naive::new(&random, &random.heaps);
        match Retrograde::new(&meter).verdict(&game, &game.start_at(&random.heaps, &[]).unwrap()) {
            Err(error) => prop_assert_eq!(error.kind(), crate::ErrorKind::Limit),
            Ok(verdict) => {
                prop_assert_eq!(verdict.outcome(), Some(naive.outcome()));
                prop_assert!(verdict.length().map(Length::bound) >= naive.plies());
                prop_assert!(verdict.plies().is_none_or(|plies| Some(plies) == naive.plies()));
            }
        }
    }
}

fn verdict(text: &str) -> Verdict {
    let game = rules(text).bind(&[]);
    Retrograde::new(&meter()).verdict(&game, &game.start(&[]).unwrap().unwrap()).unwrap()
}

#[test]
fn neither_solver_recurses_as_deep_as_the_game() {
    let (text, meter) = ("heaps: 300000\ntake: 1", meter());
    assert_eq!(verdict(text), Verdict::Loss(Length::Exactly(300_000)));
    let game = rules(text).bind(&[]);
    assert_eq!(
        Bounded::new(&meter).is_forced(&game, &[300_000], Outcome::Loss, 300_000).unwrap(),
        Some(true)
    );
}

#[test]
fn endless_positions_give_a_proved_win_or_nothing() {
    assert_eq!(verdict("heaps: 20\nmove: +1, *2\nend: x == 40"), Verdict::Win(Length::Exactly(1)));
    assert_eq!(verdict("heaps: 20\nmove: +1, -1, *2\nend: x == 40"), Verdict::Win(Length::Exactly(1)));
    assert_eq!(verdict("heaps: 41\nmove: +1, *2\nend: x == 40"), Verdict::Unsettled);
    assert_eq!(verdict("heaps: 3\nmove: x*x, *-1\nnegative: allowed\nend: x == 40"), Verdict::Unsettled);
}

#[test]
fn a_win_past_an_overflowing_move_is_not_called_the_fastest() {
    let text = "heaps: 100\nmove: +1, x**x if x == 100\nend: x >= 103";
    assert_eq!(verdict(text), Verdict::Win(Length::AtMost(3)));
}

#[test]
fn a_search_that_cannot_fit_is_refused_early_with_its_size() {
    for text in [
        "heaps: 100\noctal: 0.77",
        "heaps: 82\noctal: 0.77",
        "heaps: 40, 41, 42\noctal: 0.77",
        "heaps: 1, 1, 1\nmove: +1, *2\nend: sum >= 10**9",
        "heaps: 5000, 5001\noctal: 0.137",
        "heaps: 200\nmove: split(k, x-k) for k in 1..x-1 if k != x-k",
        "heaps: 200, 301, 402, 503\ntake: 1..3",
        "heaps: 1, 2, 3, 4\nmove: +1, +2, +3\nend: sum >= 2000",
    ] {
        let (game, meter) = (rules(&format!("{text}\nwinner: other")).bind(&[]), meter());
        let refusal = Retrograde::new(&meter).verdict(&game, &game.start(&[]).unwrap().unwrap()).unwrap_err();
        assert!(refusal.to_string().contains("play can reach at least"), "{text}: {refusal}");
        assert!(meter.spent() < 300_000, "{text}: {}", meter.spent());
    }
}

#[test]
fn endless_positions_are_not_refused_for_their_number() {
    let game = rules("heaps: 1, 5000\nmove: +1..200, -1\nend: sum == 0").bind(&[]);
    let meter = crate::base::budget::Meter::new(&crate::Budget::default().max_memory(64 << 20));
    assert_eq!(Retrograde::new(&meter.into()).verdict(&game, &[1, 5000]).unwrap(), Verdict::Unsettled);
}
