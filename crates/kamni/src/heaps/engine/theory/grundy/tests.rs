use std::rc::Rc;

use proptest::prelude::*;
use proptest::sample::select;

use crate::base::budget::Meter;
use crate::heaps::engine::theory::sequence::next_by_rules;
use crate::heaps::engine::theory::{Effort, Theory};
use crate::heaps::testing::{meter, rules, seeded};
use crate::{Budget, ErrorKind, Language};

const GRUNDYS_GAME: &str = "move: split(k, x-k) for k in 1..x-1 if 2*k != x";

/// The values up to the first fault, its words, and the idle move that was met.
type Listing = (Vec<u32>, Option<String>, Option<String>);

fn batched(text: &str, count: usize) -> Listing {
    let mut theory = Theory::of_grundy_values(&rules(text).bind(&[]), &meter()).unwrap();
    theory.proof = None;
    let fault = theory.extend(Effort::up_to(count as u64 - 1)).err();
    let idle = theory.game.idle_move().map(str::to_owned);
    (theory.theorem.values, fault.map(|fault| fault.render(Language::English)), idle)
}

fn interpreted(text: &str, count: usize) -> Listing {
    let game = Theory::of_grundy_values(&rules(text).bind(&[]), &meter()).unwrap().game;
    let (mut values, meter) = (Vec::new(), meter());
    let listed =
        (0..count).try_for_each(|_| next_by_rules(&game, &values, &meter).map(|value| values.push(value)));
    (values, listed.err().map(|fault| fault.render(Language::English)), game.idle_move().map(str::to_owned))
}

/// By the definition, where `is_legal(heap, take, smaller)` tells the splits after a take of up to 2.
fn plain_splits(count: usize, is_legal: impl Fn(usize, usize, usize) -> bool) -> Vec<u32> {
    let mut values = Vec::new();
    for heap in 0..count {
        let mut is_reached = [false; 1024];
        for take in (0..3).filter(|&take| take <= heap) {
            for smaller in (0..=(heap - take) / 2).filter(|&smaller| is_legal(heap, take, smaller)) {
                is_reached[(values[smaller] ^ values[heap - take - smaller]) as usize] = true;
            }
        }
        values.push(is_reached.iter().take_while(|&&is_reached| is_reached).count() as u32);
    }
    values
}

fn any_item() -> impl Strategy<Value = String> {
    let effects = vec![
        "split(k, x-k)",
        "split(x-k, k)",
        "split(k-1, x-k)",
        "split(k+2, x-k-4)",
        "split(k, k)",
        "split(2*k, x-2*k)",
        "split(k, x//2-k)",
        "x-k",
        "k+x-x",
        "x-x+k-3",
        "x-2*k",
        "x-k*k",
        "x//k",
        "x-x/k",
        "x-k+x//70",
    ];
    let lows = vec!["1", "1", "1", "0", "2", "x//3", "x-40"];
    let highs = vec!["x", "x-1", "x-1", "x//2", "(x-1)//2", "isqrt(x)", "7", "min(x-1, 90)", "x%50", "2*x"];
    let guards = vec![
        "0 < 1",
        "2*k != x",
        "k < x-k",
        "k != x-k and k != 3",
        "abs(x-2*k) > 2",
        "not (k == x//2)",
        "3*k <= x or 3*k >= 2*x",
        "max(k, x-k) <= 2*min(k, x-k)",
        "3*k == x",
        "x % 3 != 0",
        "k % 2 == 1",
        "k % 3 != (x-k) % 3",
        "prime(k)",
        "prime(k) and not prime(x-k)",
        "prime(x-k+1)",
        "gcd(k, x) == 1",
        "xor(k, x) < x",
        "x % k == 0",
        "x % k == 0 and k < x",
        "x % k == 0 and prime(k)",
        "x % k != 0",
        "k % (x-90) < 5",
    ];
    let ranged = (select(effects), select(lows), select(highs), select(guards))
        .prop_map(|(effect, low, high, guard)| format!("{effect} for k in 0+{low}..{high} if {guard}"));
    let others = vec![
        "-1",
        "-3 if x % 2 == 0",
        "//2",
        "/3 if x % 3 == 0",
        "x if x > 100",
        "+1 if x == 150",
        "split(x//2, x//3)",
        "x-2**k for k in 0..x",
        "x-k*k for k in 1..x if 2*k*k <= x",
        "split(k, x-k-t) for t in 1..2 for k in 0..x-t if k != t",
        "x-t*k for t in (2, 5) for k in 1..x//9",
    ];
    prop_oneof![4 => ranged, 1 => select(others).prop_map(str::to_owned)]
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn batches_give_the_values_faults_and_notes_of_the_interpreter(
        items in prop::collection::vec(any_item(), 1..3),
        from in select(vec![0, 0, 70]),
    ) {
        // A fault that waits for a larger heap meets the batches, not the interpreter.
        let late = |item: &String| match item.split_once(" if ") {
            _ if from == 0 => item.clone(),
            Some((item, guard)) => format!("{item} if x >= {from} and ({guard})"),
            None => format!("{item} if x >= {from}"),
        };
        let text = format!("move: {}", items.iter().map(late).collect::<Vec<_>>().join("\nmove: "));
        prop_assert_eq!(batched(&text, 200), interpreted(&text, 200), "{}", text);
    }
}

#[test]
fn takes_give_the_values_of_the_interpreter() {
    for takes in [
        "p for p in 2..x if prime(p)",
        "k*k for k in 1..x",
        "k*(k+1)//2 for k in 1..x, 2..3",
        "3*k for k in 1..x",
        "1..x//2",
        "k for k in 0-5..x-1 if x % 7 != 1",
        "k for k in 1..x if x % k == 0",
        "x/k for k in 2..x if x % k == 0",
    ] {
        let text = format!("take: {takes}");
        assert_eq!(batched(&text, 1100), interpreted(&text, 1100), "{takes}");
    }
}

#[test]
fn a_long_window_finds_its_gap() {
    // An even heap's value is its half, and an odd heap has the value of its half.
    let values = batched("take: 1..x//2", 600_000).0;
    let expected = |heap: usize| if heap.is_multiple_of(2) { heap as u32 / 2 } else { values[heap / 2] };
    assert!((0..values.len()).all(|heap| values[heap] == expected(heap)));
}

/// Each has few rare heaps early on, so that they, and not a search, settle the common values.
#[test]
fn sparse_values_equal_the_definition() {
    type IsLegal = fn(usize, usize, usize) -> bool;
    let kayles = "split(k, x-k-t) for t in 1..2 for k in 0..x-t";
    let games: [(String, IsLegal); 6] = [
        ("octal: 0.77".into(), |_, take, _| take > 0),
        ("octal: 0.07".into(), |_, take, _| take == 2),
        (format!("move: {kayles} if 2*k+t != x or x < 500"), |heap, take, k| {
            take > 0 && (2 * k + take != heap || heap < 500)
        }),
        (format!("move: {kayles} if x < 1500 or min(k, x-k-t) >= x % 40"), |heap, take, k| {
            take > 0 && (heap < 1500 || k >= heap % 40)
        }),
        (format!("move: {kayles} if x < 1500 or k % 7 == 1"), |heap, take, k| {
            take > 0 && (heap < 1500 || k % 7 == 1 || (heap - take - k) % 7 == 1)
        }),
        (
            "move: split(k, x-k-t) for t in 1..2 for k in 0..x-t if t == 2 or x > 2000".into(),
            |heap, take, _| take == 2 || (take == 1 && heap > 2000),
        ),
    ];
    for (text, is_legal) in games {
        assert_eq!(batched(&text, 2500).0, plain_splits(2500, is_legal), "{text}");
    }
}

#[test]
fn splits_that_are_mostly_illegal_equal_the_definition() {
    let split = |guard: &str| batched(&format!("move: split(k, x-k) for k in 1..x-1 if {guard}"), 1500).0;
    let legal = |is_legal: fn(usize, usize) -> bool| {
        plain_splits(1500, |heap, take, k| {
            take == 0 && k > 0 && (is_legal(k, heap - k) || is_legal(heap - k, k))
        })
    };
    assert_eq!(split("k % 2 != (x-k) % 2"), legal(|one, other| one % 2 != other % 2));
    assert_eq!(split("k % 3 == 1 and k % 5 != x % 5"), legal(|one, other| one % 3 == 1 && other % 5 != 0));
    assert_eq!(split("isqrt(k)**2 == k"), legal(|one, _| one.isqrt().pow(2) == one));
}

#[test]
fn grundys_game_has_its_published_losing_heaps() {
    let values = batched(GRUNDYS_GAME, 1300).0;
    let losing: Vec<_> = (0..values.len()).filter(|&heap| values[heap] == 0).collect();
    assert_eq!((losing.len(), &losing[..9], losing[41]), (42, &[0, 1, 2, 4, 7, 10, 20, 23, 26][..], 1222));
    assert_eq!(values, plain_splits(1300, |heap, take, k| take == 0 && k > 0 && 2 * k != heap));
}

#[test]
fn values_that_cannot_fit_the_steps_are_refused_early_and_others_never() {
    for moves in [
        GRUNDYS_GAME,
        "take: k*k for k in 1..x",
        "take: k for k in 1..x if gcd(k, x) == 1",
        "take: k for k in 1..x if x % k == 0",
        "move: k for k in 1..x-1 if k % (x-k) == 1",
    ] {
        let spent = |heap, steps| {
            let meter = Rc::new(Meter::new(&Budget::default().max_steps(steps)));
            let mut theory = Theory::of_grundy_values(&rules(moves).bind(&[]), &meter).unwrap();
            (theory.extend(Effort::up_to(heap)).map_err(|error| error.kind()), meter.spent())
        };
        let needed = spent(1500, u64::MAX).1;
        assert_eq!(spent(1500, needed), (Ok(()), needed), "{moves}");
        let (refusal, wasted) = spent(20_000_000, 21_000_000);
        assert!(refusal == Err(ErrorKind::Limit) && wasted < 1_000_000, "{moves}: {wasted}");
    }
}
