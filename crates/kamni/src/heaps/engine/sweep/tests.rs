use std::collections::BTreeSet;
use std::ops::{ControlFlow, Range};
use std::rc::Rc;

use proptest::prelude::*;

use super::{ReadySweep, Sweep};
use crate::base::budget::{Budget, Meter};
use crate::heaps::engine::exhaustive::Exhaustive;
use crate::heaps::engine::search::{Retrograde, StateSet};
use crate::heaps::game::{Length, Outcome, State, Verdict};
use crate::heaps::rules::HeapGame;
use crate::heaps::testing::{any_game, meter, rules, samples};

const GROWING: &[&str] = &[
    "move: +1",
    "move: +3",
    "move: *2",
    "move: *3+1",
    "move: x*x",
    "move: +2 if x % 3 != 0",
    "move: +1..3",
    "move: +2..9",
    "move: x+k for k in 1..x//2",
    "move: x+k for k in x%4+1..x%7+3 if x != 9",
    "move: x+k for k in 1..x if 3*k > x or k == 2",
    "move: +4..20 by second",
    "move: x+12-k for k in 1..9",
    "move: x*k for k in (2, 3)",
    "move: x+k*j for k in 1..2 for j in k..3",
    "move: sum",
    "move: max+1",
    "move: +1 by first",
    "move: +4 once",
    "move: *2 once each",
    "move: x+heap",
    "move: (x+1 if turn == first else x+2)",
];

const SHRINKING: &[&str] = &[
    "take: 1",
    "take: 4",
    "move: //2",
    "move: ceil(x/3)",
    "move: /2 if x % 2 == 0",
    "take: 1..x//2",
    "take: 3..11",
    "take: x%5-2..x%9",
    "take: x//3..x//2 if x % 4 != 1",
    "take: k for k in 1..x if k != 3 and 2*k <= x + 1",
    "take: 1..9 once each",
    "move: k for k in 0..x",
    "take: k*k for k in 1..x",
    "take: 2**k for k in 0..x",
    "take: k for k in 1..x if x % k == 0 and k < x",
    "take: k for k in 1..x if prime(k)",
    "take: 12 // x if x > 0",
    "take: min",
    "take: 2 by second",
    "take: 3 once each",
];

/// With `SIGN` for `+` or `-`. Each reads or sets a counter, or passes.
const REMEMBERING: &[&str] = &[
    "move: x SIGN k for k in 1..3*prev\nmove: x SIGN k for k in 1..x-1 if prev == 0",
    "move: x SIGN k for k in 1..2*(prev or 2)",
    "move: x SIGN k for k in 1..prev+1",
    "move: x SIGN k for k in max(1, prev)..2*prev+1",
    "move: x SIGN k for k in prev+1..14",
    "move: x SIGN k for k in max(1, prev-1)..prev+1",
    "move: x SIGN k for k in 1..4 if k != prev",
    "move: x SIGN k for k in 1..5 if k != n set n = k",
    "move: x SIGN k for k in 1..x if k != prev",
    "move: x SIGN k for k in 1..20 if prev == 0 and k < 9 or 2*k <= 3*prev",
    "move: x SIGN k for k in 1..15 if not (abs(k - prev) < 3) and x % k != 1",
    "move: x SIGN k for k in 1..15 if (3*k > prev + 4 if x % 2 else k == prev + 1)",
    "move: x SIGN k for k in 1..12 if gcd(k, prev) < 2",
    "move: x SIGN k for k in 1..12 if (k + prev) % 3 != 0",
    "move: x SIGN k*k for k in 1..prev+2",
    "move: x SIGN k for k in 0..prev+2 once each",
    "move: x SIGN k for k in 1..prev+3 by second",
    "move: x SIGN 2 if prev != 2",
    "move: x SIGN (prev+1)",
    "move: x SIGN 3 if prev > 4",
    "limit: prev != 3",
    "move: pass",
    "move: pass once",
    "move: pass once each",
    "move: pass if sum % 3 == 0 by second",
    "move: pass if prev != 0",
    "move: pass if n < 3 set n = n + 1",
    "move: pass set n = (n + sum) % 3",
    "move: x SIGN k for k in 1..3 set n = n + k by first",
    "move: x SIGN k for k in 1..3 set n = k - n",
    "move: x SIGN k for k in 1..n+1 set n = n + 1",
    "move: x SIGN k for k in 1..n+2 set n = 2*k",
    "move: x SIGN k for k in 1..16 if k != n set n = k",
    "move: x SIGN k for k in 1..9 if n > -2 set n = n - 1",
    "move: x SIGN k for k in 1..x if 3*k <= x + n",
    "move: x SIGN 2 if n != x % 4 set n = x % 4",
    "move: x SIGN 1 if n < 9 set n = 2*n + 1",
];

const WINNERS: &[&str] = &[
    "last",
    "last",
    "last",
    "other",
    "first",
    "last if sum % 3 else other",
    "draw if max % 5 == 1 else last",
];

fn any_game_with_memory() -> impl Strategy<Value = String> {
    let items = prop::collection::vec(prop::sample::select(REMEMBERING), 1..3);
    let winners =
        ["first if n % 2 == 0 else second", "last if n > 6 else other", "last if prev < 3 else draw"];
    let winner = prop::option::weighted(0.3, prop::sample::select(winners.to_vec()));
    (any_one_way_game(0..2, [30, 6, 3]), items, winner, 0..3).prop_map(|(text, items, winner, start)| {
        let sign =
            if text.lines().any(|line| line.starts_with("end") && line.contains('>')) { "+" } else { "-" };
        let is_replaced = |line: &&str| {
            winner.is_some() && line.starts_with("winner")
                || line.starts_with("limit") && items.join("").contains("limit")
        };
        let lines = text
            .lines()
            .filter(|line| !is_replaced(line))
            .chain(items.iter().copied().collect::<BTreeSet<_>>());
        let winner = winner.map_or_else(String::new, |winner| format!("winner: {winner}"));
        let text =
            format!("{}\n{winner}\nmove: x SIGN 5", Vec::from_iter(lines).join("\n")).replace("SIGN", sign);
        let has_memory = text.split(|letter: char| !letter.is_alphabetic()).any(|word| word == "n");
        if has_memory { format!("{text}\nmemory: n = {start}") } else { text }
    })
}

/// `sizes` are for one heap, two and three.
fn any_one_way_game(item_count: Range<usize>, sizes: [usize; 3]) -> impl Strategy<Value = String> {
    let items = prop::collection::vec(any::<prop::sample::Index>(), item_count);
    let heaps = prop_oneof![3 => Just(1), 2 => Just(2), 1 => Just(3_usize)];
    let extra = prop::sample::select(vec![
        "",
        "",
        "",
        "",
        "",
        "no-repeat: own",
        "no-repeat: opponent",
        "limit: sum != 11",
        "limit: sum % 4 != 1 and max < 75",
    ]);
    (any::<bool>(), heaps, items, 0..4_usize, prop::sample::select(WINNERS), extra, 0..4_usize).prop_map(
        move |(grows, count, items, end, winner, extra, offset)| {
            let size = sizes[count - 1];
            let ends = match grows {
                true => [
                    format!("end: sum >= {}", size + 9),
                    format!("end: max > {size} or sum == 13"),
                    format!("end: product > {}", 2 * size),
                    format!("end: max > {size}"),
                ],
                false => [
                    String::new(),
                    "end: sum <= 5".into(),
                    "end: min <= -3\nnegative: allowed".into(),
                    "end: product < 7".into(),
                ],
            };
            let start = (0..count).map(|heap| {
                if grows { heap + offset } else { size.saturating_sub(heap * offset) }.to_string()
            });
            let moves = items.iter().map(|index| *index.get(if grows { GROWING } else { SHRINKING }));
            let together = format!(
                "{}: ({})",
                if grows { "move" } else { "take" },
                if grows { "a+b, b+1" } else { "1, 2" }
            );
            let lines = [format!("heaps: {}", Vec::from_iter(start).join(", ")), format!("winner: {winner}")];
            let lines =
                lines.iter().chain([&ends[end]]).chain((count == 2 && offset == 1).then_some(&together));
            let text = Vec::from_iter(lines.map(String::as_str).chain(moves).chain([extra])).join("\n");
            // With one heap, `heap` is refused as a slip for `x`.
            if count == 1 { text.replace("x+heap", "x+1") } else { text }
        },
    )
}

fn swept(game: &HeapGame, start: &[i64]) -> Option<Sweep> {
    let meter = meter();
    let ready = ReadySweep::new(game, start, 1 << 20, &meter)?;
    let fewest = if game.rules.no_repeat.is_none() { ready.fewest_steps(game) } else { 0 };
    ready
        .run(game, &meter)
        .unwrap()
        .inspect(|_| assert!(fewest <= meter.spent(), "{fewest} steps were foreseen"))
}

/// Holds the sweep to the search at every position that play can reach. False if the game has no sweep.
fn agrees_with_the_search(text: &str) -> bool {
    let (game, meter) = (rules(text).bind(&[]), meter());
    let start = game.start(&[]).unwrap().unwrap();
    let Some(sweep) = swept(&game, &start) else { return false };
    let (mut search, mut states, mut done) = (Retrograde::new(&meter), StateSet::default(), 0);
    states.insert(&start);
    while done < states.len() {
        let state = State::from_slice(states.get(done as u32));
        assert_eq!(
            sweep.verdict(&game, &state),
            Some(search.verdict(&game, &state).unwrap()),
            "{state:?}\n{text}"
        );
        let mut promised = 0;
        let visit = |made: &crate::heaps::rules::Move| {
            let wins = sweep.verdict(&game, made.next).unwrap().outcome() == Some(Outcome::Loss);
            assert!(promised == 0 || !wins, "a winning move from {state:?} would be passed over\n{text}");
            promised = if promised > 0 { promised - 1 } else { sweep.moves_that_miss(&game, &state, made) };
            states.insert(made.next);
            ControlFlow::Continue(())
        };
        game.moves(&state, &meter, visit).unwrap();
        assert_eq!(promised, 0, "fewer moves from {state:?} than were counted\n{text}");
        done += 1;
    }
    true
}

#[test]
fn the_sweep_equals_the_search() {
    let one_way =
        samples(any_one_way_game(1..4, [70, 18, 8]), 400).filter(|text| agrees_with_the_search(text)).count();
    let any = samples(any_game(), 500).filter(|random| agrees_with_the_search(&random.text())).count();
    assert!(one_way > 260 && any > 60, "too few games were swept: {one_way}, {any}");
}

#[test]
fn the_sweep_equals_the_search_in_games_with_memory() {
    let swept =
        Vec::from_iter(samples(any_game_with_memory(), 400).filter(|text| agrees_with_the_search(text)));
    let count = |item: &str| {
        swept
            .iter()
            .filter(|text| ["+", "-"].iter().any(|sign| text.contains(&item.replace("SIGN", sign))))
            .count()
    };
    let rare = Vec::from_iter(REMEMBERING.iter().filter(|item| count(item) < 3));
    assert!(swept.len() > 240 && rare.is_empty(), "too few games were swept: {}, {rare:?}", swept.len());
}

#[test]
fn planes_that_share_their_moves_equal_the_search() {
    for rule in ["1..5\nno-repeat: opponent", "1..5\nno-repeat: own", "k for k in 1..5 if k != prev"] {
        for extra in ["", "winner: other", "move: pass once", "move: pass if x % 9 == 0", "move: //3"] {
            assert!(agrees_with_the_search(&format!("heaps: 90\ntake: {rule}\n{extra}")), "{rule}\n{extra}");
        }
    }
}

#[test]
fn a_fault_counts_only_where_play_reaches_it() {
    let verdict = |start: i64| {
        let game = rules("heaps: 1\ntake: 2, 4 + 0 * (1 // (x - 7))").bind(&[]);
        assert!(swept(&game, &[start]).is_none());
        Exhaustive::new(&meter()).verdict(&game, &[start]).map(Verdict::outcome)
    };
    assert_eq!(verdict(6000).unwrap(), Some(Outcome::Loss));
    assert_eq!(verdict(6001).unwrap_err().kind(), crate::ErrorKind::BadInput);
}

#[test]
fn a_table_fits_where_a_search_would_not() {
    let game = rules("heaps: 1, 1\nmove: +1, *2\nend: sum >= 300").bind(&[]);
    let small = Rc::new(Meter::new(&Budget::default().max_memory(5 * 300 * 300 / 2)));
    let expected = Retrograde::new(&meter()).verdict(&game, &[1, 1]).unwrap();
    assert_eq!(Exhaustive::new(&small).verdict(&game, &[1, 1]).unwrap(), expected);
    assert!(Retrograde::new(&small).verdict(&game, &[1, 1]).is_err());
}

#[test]
fn a_range_of_starts_takes_linear_work_in_either_order() {
    for (text, is_rising) in [("take: 1, 2\nend: x <= 0", true), ("move: +1, +2\nend: x >= 60000", false)] {
        let (game, meter) = (rules(text).bind(&[]), meter());
        let mut solver = Exhaustive::new(&meter);
        for left in 1..60_000_u64 {
            let heap = if is_rising { left } else { 60_000 - left };
            let outcome = if left % 3 == 0 { Outcome::Loss } else { Outcome::Win };
            let expected = Verdict::decided(outcome, Length::Exactly(left / 3 * 2 + u64::from(left % 3 > 0)));
            assert_eq!(solver.verdict(&game, &[heap as i64]).unwrap(), expected);
        }
        assert!(meter.spent() < 10 * 60_000, "{}", meter.spent());
    }
}

#[test]
fn a_sweep_that_cannot_finish_is_refused_at_once() {
    for text in [
        "heaps: 9000, 9000\ntake: 1..x//2\nend: sum <= 7",
        "heaps: 1000000\ntake: k for k in 1..x if x % k == 0\nend: x <= 3",
    ] {
        let (game, meter) = (rules(text).bind(&[]), meter());
        let ready = ReadySweep::new(&game, &game.start(&[]).unwrap().unwrap(), u64::MAX, &meter).unwrap();
        assert!(ready.run(&game, &meter).is_err_and(|error| error.kind() == crate::ErrorKind::Limit));
        assert_eq!(meter.spent(), 0);
    }
}

#[test]
fn long_ranges_take_a_few_steps_for_each_position() {
    for (text, positions) in [
        ("heaps: 400\ntake: 1..x-1 if prev == 0, 1..3*prev", 400 * 400 / 2),
        ("heaps: 1\nmove: +1..2*(prev or 1)\nend: x >= 400", 400 * 400 / 2),
        ("heaps: 400\ntake: 1..x//2\nno-repeat: opponent", 400 * 200),
        ("heaps: 9000\ntake: 1..x//2\nmove: pass once", 2 * 9000),
        ("heaps: 1\nmove: +1..x\nlimit: x <= 9000 and x % 7 != 0", 9000),
        ("heaps: 1\nmove: +1..x\nend: x >= 9000\nwinner: last if x <= 9500 else other", 9000),
    ] {
        let (game, meter) = (rules(text).bind(&[]), meter());
        assert!(
            Exhaustive::new(&meter).verdict(&game, &game.start(&[]).unwrap().unwrap()).unwrap().is_final()
        );
        assert!(meter.spent() < 5 * positions, "{}\n{text}", meter.spent());
    }
}

#[test]
fn a_game_of_divisors_is_left_to_the_search() {
    let game = rules("heaps: 8000\ntake: k for k in 1..x if x % k == 0 and k < x\nend: x <= 3").bind(&[]);
    let meter = Rc::new(Meter::new(&Budget::default().max_steps(8000 * 8000 / 10)));
    assert_eq!(Exhaustive::new(&meter).verdict(&game, &[8000]).unwrap().outcome(), Some(Outcome::Win));
}

#[test]
fn a_sparse_game_builds_no_table() {
    let (game, meter) = (rules("heaps: 1\nmove: *2, *3, *5\nend: x >= 100000000").bind(&[]), meter());
    assert!(Exhaustive::new(&meter).verdict(&game, &[1]).unwrap().is_final());
    assert!(meter.spent() < 10_000);
}

#[test]
fn a_counter_of_which_play_meets_few_values_is_left_to_the_search() {
    let (game, meter) = (rules("heaps: 20000\ntake: prev + 1, prev + 2").bind(&[]), meter());
    let start = game.start(&[]).unwrap().unwrap();
    assert!(Exhaustive::new(&meter).verdict(&game, &start).unwrap().is_final());
    assert!(meter.spent() < 20_000 * 20_000 / 20, "{}", meter.spent());
}

#[test]
fn sweeps_for_a_range_of_starts_leave_the_search_its_steps() {
    let rules = rules("heaps: S\nrange: S in 1..655\nmove: x-1 if prev+5 > 0, x-k for k in 1..34");
    let meter = Rc::new(Meter::new(&Budget::default().max_steps(1_500_000)));
    assert_eq!(crate::heaps::table::positions::table(&rules, false, &meter).unwrap().rows.len(), 655);
}
