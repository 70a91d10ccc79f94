use super::{Named, euclid, fibonacci_nim, wythoff};
use crate::heaps::engine::rule::tests::checked_rule;
use crate::heaps::game::Outcome;
use crate::heaps::testing::{meter, rules, solve};

const WYTHOFF: &str = "heaps: 1, 1\ntake: 1..x, (k, k) for k in 1..min";
const FIBONACCI: &str = "heaps: 1\ntake: k for k in 1..x if (prev == 0 and k < x) or k <= 2*prev";
const EUCLID: &str =
    "heaps: 1, 1\nmove: (a-k*b, b) for k in 1..a//b, (a, b-k*a) for k in 1..b//a\nend: min == 0";

fn theorem(text: &str) -> Option<&'static str> {
    Named::find(&rules(text).bind(&[]), &meter()).unwrap().map(|named| named.name().id)
}

#[test]
fn each_spelling_is_recognised_and_agrees_with_the_search() {
    for (name, text) in [
        ("wythoff", WYTHOFF),
        (
            "wythoff",
            "heaps: 1, 1\nmove: (a-k, b-k) for k in 1..sum if k <= b, k for k in 0..x-1, -1\nend: a == 0 and b == 0",
        ),
        ("fibonacci-nim", FIBONACCI),
        ("fibonacci-nim", "heaps: 1\nmove: x-k for k in 1..(x-1 if prev == 0 else 2*prev)\nend: x == 0"),
        ("euclid", EUCLID),
        ("euclid", "heaps: 1, 1\nmove: (max - k*min, min) for k in 1..max//min\nend: a == 0 or b == 0"),
        ("euclid", "heaps: 1, 1\ntake: (b*k, 0) for k in 1..a if b*k <= a, (0, k*a) for k in 1..b"),
        ("euclid", "heaps: 1, 1\ntake: k for k in 1..x if x == max and k % min == 0\nend: min == 0"),
    ] {
        assert_eq!(theorem(text).and_then(|id| id.strip_prefix("theorem-")), Some(name), "{text}");
        let starts =
            (0..196).map(|n| if name == "fibonacci-nim" { vec![n / 2] } else { vec![n / 14, n % 14] });
        assert!(checked_rule(text, starts).is_some(), "{text}");
    }
}

#[test]
fn near_misses_are_rejected() {
    let mut texts = vec![
        WYTHOFF.replace("1..min", "1..min(a, b, 10**6)"),
        FIBONACCI.replace("k < x", "k <= x"),
        FIBONACCI.replace("2*prev", "2*prev + prev//1000"),
        EUCLID.replace("1..a//b", "1..(a-1)//b"),
        EUCLID.replace("1..a//b", "1..min(a//b, 1000)"),
        EUCLID.replace("1..a//b", "2..a//b"),
        EUCLID.replace("1..a//b", "1..a//b if k != 1000"),
        EUCLID.replace("a-k*b", "a-k*b-a//1000"),
        EUCLID.replace("\nend: min == 0", ""),
    ];
    for game in [WYTHOFF, FIBONACCI, EUCLID] {
        texts.extend(
            ["winner: other", "limit: max < 10**6", "move: +7 if x == 10**6"]
                .map(|line| format!("{game}\n{line}")),
        );
    }
    for text in &texts {
        assert_eq!(theorem(text), None, "{text}");
    }
}

#[test]
fn the_largest_heaps_are_judged_exactly() {
    // The last Fibonacci numbers of 63 bits, whose ratios lie on either side of φ.
    let [f90, f91, f92] = [2_880_067_194_370_816_120, 4_660_046_610_375_530_309, 7_540_113_804_746_346_429];
    assert!(euclid::loses(f91, f92) && !euclid::loses(f90, f91));
    assert!(wythoff::loses(f91, f92) != wythoff::loses(f90, f91) && !wythoff::loses(0, i64::MAX));
    assert!(fibonacci_nim::loses(0, f92) && !fibonacci_nim::loses(0, i64::MAX));
}

#[test]
fn huge_starts_are_solved() {
    for (game, heaps, outcome) in [
        (WYTHOFF, "1194580006855, 1932871053373", Outcome::Loss),
        (WYTHOFF, "8256727897, 13359666373", Outcome::Win),
        (EUCLID, "738291046518, 743393984994", Outcome::Loss),
        (EUCLID, "90417263854102738, 7382", Outcome::Win),
        (EUCLID, "10**15, 10**15 - 1", Outcome::Loss),
        (EUCLID, "10**15 - 1, 5*10**14 + 5", Outcome::Win),
        (FIBONACCI, "1548008755920", Outcome::Loss),
        (FIBONACCI, "90417263854102", Outcome::Win),
    ] {
        let text = format!("heaps: {heaps}\n{}", game.split_once('\n').unwrap().1);
        let solution = solve(&rules(&text), "", &meter()).unwrap();
        let has_move = !solution.winning_heaps().is_empty();
        assert_eq!((solution.outcome, has_move), (outcome, outcome == Outcome::Win), "{text}");
    }
}
