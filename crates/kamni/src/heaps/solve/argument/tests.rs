//! Each argument's claims, tried one position at a time against the rules and the search.

use std::collections::BTreeSet;
use std::ops::ControlFlow;

use proptest::prelude::*;
use proptest::sample::{select, subsequence};

use super::bands::{Progression, Row};
use super::classics::Classic;
use super::{Argument, Kind, find_argument};
use crate::document::Language;
use crate::heaps::engine::action::Action;
use crate::heaps::engine::choose::Engine;
use crate::heaps::game::{Game, Outcome};
use crate::heaps::solve::lesson::{Lesson, solve_with_lesson};
use crate::heaps::solve::wording::document;
use crate::heaps::testing::{any_game, listed, meter, rules, samples};

fn lesson(text: &str) -> Lesson {
    solve_with_lesson(&rules(text), "", true, &meter()).unwrap().with_rule(&meter()).unwrap()
}

fn told(text: &str, language: Language) -> String {
    document(&lesson(text), language).to_text(10_000)
}

struct Judge(Engine);

impl Judge {
    fn loses(&mut self, heaps: &[i128]) -> bool {
        let state = Vec::from_iter(heaps.iter().map(|&heap| heap as i64));
        self.0.verdict(&state).unwrap().outcome() == Some(Outcome::Loss)
    }

    fn moves(&self, heap: i128) -> BTreeSet<i128> {
        let mut left = BTreeSet::new();
        let visit = |next: &[i64]| {
            left.insert(next[0].into());
            ControlFlow::Continue(())
        };
        self.0.game.expand(&[heap as i64], &meter(), visit).unwrap();
        left
    }
}

fn members(heaps: Progression) -> impl Iterator<Item = i128> {
    (heaps.low..=heaps.high).step_by(heaps.stride as usize).take(60)
}

fn has(heaps: Progression, heap: i128) -> bool {
    (heaps.low..=heaps.high).contains(&heap) && (heap - heaps.low) % heaps.stride == 0
}

/// Gives the kind of argument that was tried.
fn assert_true(text: &str) -> &'static str {
    let mut lesson = solve_with_lesson(&rules(text), "", false, &meter()).unwrap();
    if lesson.solution.needs_a_strategy() {
        lesson.argument =
            Argument::simpler(find_argument(&lesson.solution, &meter()).unwrap(), lesson.argument);
    }
    let Some(Argument { kind, opening, .. }) = &lesson.argument else { return "none" };
    let mut judge = Judge(Engine::new(rules(text).bind(&[]), &meter()));
    judge.0.theory = None;
    if let Some(opening) = opening {
        assert!(lesson.solution.winning_heaps().contains(&&opening.leaves[..]), "{text}");
    }
    for language in [Language::English, Language::Russian] {
        assert!(!document(&lesson, language).to_text(80).contains("argue-"), "{text}");
    }
    match kind {
        Kind::Complement(complement) => {
            let (mut heap, way) = (i128::try_from(&complement.first).unwrap(), complement.direction);
            while heap != complement.last {
                let next = heap + way * complement.total;
                let replies =
                    BTreeSet::from_iter(complement.amounts.iter().map(|amount| heap + way * amount));
                assert_eq!(judge.moves(heap), replies, "{text}");
                assert!(replies.iter().all(|&reply| judge.moves(reply).contains(&next)), "{text}");
                heap = next;
            }
            assert!(judge.loses(&[heap]), "{text}");
            "complement"
        }
        Kind::Residues(table) => {
            let special = table.special.iter().map(|(class, _)| (class, true));
            for (class, loses) in special.chain(table.others.iter().map(|(class, ..)| (class, false))) {
                for lifts in 0..4 {
                    let lifted =
                        (0..).zip(class).map(|(at, heap)| heap + (lifts >> at & 1) * 2 * table.modulus);
                    assert_eq!(judge.loses(&Vec::from_iter(lifted)), loses, "{text}");
                }
            }
            for (from, action, to) in &table.others {
                assert!(
                    !matches!(action, Action::Change(_)) || judge.moves(from[0]).contains(&to[0]),
                    "{text}"
                );
            }
            "residues"
        }
        Kind::UnboundedTakes(takes) => {
            for heap in 1..60 {
                assert_eq!(
                    judge.loses(&[heap.into()]),
                    heap % takes.modulus == i64::from(takes.is_misere),
                    "{text}"
                );
            }
            "takes"
        }
        Kind::Sequence(sequence) => {
            for pair in sequence.terms.windows(2) {
                let (near, far) = (pair[1] + sequence.direction, sequence.reach(pair[1]));
                assert_eq!(judge.moves(pair[1]), (near.min(far)..=near.max(far)).collect(), "{text}");
                for heap in pair[0].min(pair[1]) + 1..pair[0].max(pair[1]) {
                    assert!(judge.moves(heap).contains(&pair[0]), "{text}");
                }
            }
            assert!(sequence.terms.iter().all(|&term| judge.loses(&[term])), "{text}");
            "sequence"
        }
        Kind::Bands(bands) => {
            for row in &bands.rows {
                match row {
                    Row::Losing(heaps, left) => {
                        for heap in members(*heaps) {
                            let is_told = |&next: &i128| left.iter().any(|&heaps| has(heaps, next));
                            assert!(judge.loses(&[heap]) && judge.moves(heap).iter().all(is_told), "{text}");
                        }
                        assert!(
                            left.iter().flat_map(|&heaps| members(heaps)).all(|heap| !judge.loses(&[heap])),
                            "{text}"
                        );
                    }
                    Row::Winning(heaps, covers) => {
                        for heap in members(*heaps) {
                            let cover = covers.iter().find(|cover| has(cover.heaps, heap)).expect(text);
                            let wins = match cover.by {
                                Some((step, left)) => {
                                    let next = step.from(heap);
                                    has(left, next)
                                        && judge.moves(heap).contains(&next)
                                        && judge.loses(&[next])
                                }
                                None => judge.moves(heap).is_empty() && !judge.loses(&[heap]),
                            };
                            assert!(wins, "{text}");
                        }
                    }
                }
            }
            "bands"
        }
        Kind::Replies(table) => {
            for (at, replies) in table.iter().enumerate() {
                for (position, is_over) in replies.answers.iter().filter_map(|(_, answer)| answer.as_ref()) {
                    assert!(
                        *is_over || table[at + 1..].iter().any(|below| below.left == *position),
                        "{text}"
                    );
                }
            }
            "replies"
        }
        Kind::Classic(_) => "classic",
    }
}

fn assert_tried(texts: impl Iterator<Item = String>, least: &[(&str, usize)]) {
    let kinds: Vec<_> = texts.map(|text| assert_true(&text)).collect();
    for (kind, least) in least {
        let count = kinds.iter().filter(|found| *found == kind).count();
        assert!(count >= *least, "too few arguments by {kind}: {count}");
    }
}

#[test]
fn arguments_about_a_growing_heap_are_true() {
    let moves = prop_oneof![
        3 => subsequence(vec!["+1", "+2", "+3", "+5", "*2", "*3", "2*x+1", "*2..5"], 1..4).prop_map(listed),
        1 => select(vec!["+1..4", "+2..6", "x+k for k in 1..x", "x+k for k in 1..x-1", "x+k for k in 1..x//2"]).prop_map(String::from),
    ];
    let ends = vec![
        "end: x >= N",
        "end: x > N\nwinner: other",
        "limit: x <= N",
        "limit: x < N\nwinner: other",
        "end: x >= N\nwinner: last if x <= N + 9 else other",
        "end: x >= N\nlimit: x != N + 1",
    ];
    let texts = samples((0..6_i64, moves, select(ends), 20..150_i64), 300).map(|(start, moves, end, n)| {
        format!(
            "heaps: {start}\nmove: {moves}\n{}",
            end.replace("N + 9", &(n + 9).to_string())
                .replace("N + 1", &(n + 1).to_string())
                .replace('N', &n.to_string())
        )
    });
    assert_tried(texts, &[("complement", 30), ("sequence", 15), ("bands", 60), ("replies", 10)]);
}

#[test]
fn arguments_about_a_shrinking_heap_are_true() {
    let unbounded = vec![
        "take: 1..x//2",
        "take: 1..x//3",
        "take: 1..(x-1)//2",
        "take: k for k in 1..x if 3*k < 2*x",
        "take: 2**k for k in 0..x",
        "take: 3**k for k in 0..x",
        "take: k for k in 1..x if k % 3 != 0",
        "take: k for k in 1..x if k == 1 or prime(k)",
        "take: k for k in 1..x if prime(k)",
        "take: 6, 2**k for k in 0..x",
    ];
    let moves = prop_oneof![
        2 => subsequence(vec!["-1", "-2", "-3", "-4", "-7", "//2", "//3", "(x+1)//2"], 1..4).prop_map(|moves| format!("move: {}", listed(moves))),
        1 => select(unbounded).prop_map(String::from),
    ];
    let ends = vec![
        "",
        "",
        "winner: other",
        "end: x <= 5",
        "end: x < 4\nwinner: other",
        "limit: x >= 3",
        "limit: x != 9",
    ];
    let texts = samples((12..90_i64, moves, select(ends)), 400)
        .map(|(start, moves, end)| format!("heaps: {start}\n{moves}\n{end}"));
    assert_tried(
        texts,
        &[("complement", 30), ("residues", 3), ("takes", 10), ("sequence", 20), ("bands", 20)],
    );
}

#[test]
fn arguments_about_two_heaps_and_any_other_game_are_true() {
    let takes = subsequence(
        vec!["(1, 0)", "(0, 1)", "(1, 1)", "(2, 0)", "(0, 2)", "(2, 1)", "(1, 2)", "(3, 3)"],
        2..5,
    );
    let texts = samples((3..12_i64, 3..12_i64, takes), 150)
        .map(|(a, b, takes)| format!("heaps: {a}, {b}\ntake: {}", listed(takes)));
    assert_tried(texts, &[("residues", 10)]);
    assert_tried(samples(any_game(), 300).map(|random| random.text()), &[("replies", 30)]);
}

const MOORE: &str = "take: (k, l, 0) for k in 0..a for l in 0..b, (k, 0, l) for k in 0..a for l in 0..c";
const SWEETS: &str = "heaps: 20, 21\nmove: (k, a-k) for k in 1..a-1, (k, b-k) for k in 1..b-1";
const DIVISORS: &str = "heaps: 60\ntake: k for k in 1..x if x % k == 0";

fn classic(text: &str) -> Option<Classic> {
    if let Kind::Classic(classic) = lesson(text).argument?.kind { Some(classic) } else { None }
}

#[test]
fn a_family_is_recognised_and_its_neighbours_are_not() {
    let third_pair = "(0, k, l) for k in 0..b for l in 0..c";
    for (text, expected) in [
        (format!("heaps: 3, 4, 5\n{MOORE}, {third_pair}"), Some(Classic::Moore(2))),
        (format!("heaps: 3, 4, 5\n{MOORE}"), None),
        (format!("heaps: 3, 4, 5\n{MOORE}, (0, k, k) for k in 0..b"), None),
        (format!("heaps: 3, 4, 5\n{MOORE}, {third_pair}\nwinner: other"), None),
        (SWEETS.to_owned(), Some(Classic::Sweets)),
        (format!("{SWEETS}\nlimit: min >= 1"), Some(Classic::Sweets)),
        (format!("{SWEETS} if b != 17"), None),
        (format!("{DIVISORS}\nwinner: other"), Some(Classic::Divisors { is_misere: true })),
        (format!("{DIVISORS} and k != 3\nwinner: other"), None),
        (DIVISORS.replace("1..x", "1..x-1"), Some(Classic::Divisors { is_misere: false })),
        ("heaps: 10, 15\ntake: 1..x, (k, k) for k in 1..min".to_owned(), Some(Classic::Wythoff)),
        ("heaps: 3, 4, 5\ntake: 1..x\nwinner: other".to_owned(), Some(Classic::Nim { is_misere: true })),
        ("heaps: 4, 4\ntake: 1..x\nwinner: other".to_owned(), Some(Classic::Nim { is_misere: true })),
        (
            "heaps: 20\ntake: k for k in 1..x if (prev == 0 and k < x) or k <= 2*prev".to_owned(),
            Some(Classic::FibonacciNim(vec![13, 5, 2])),
        ),
    ] {
        assert_eq!(classic(&text), expected, "{text}");
    }
}

#[test]
fn a_solution_says_its_steps_in_order_and_in_the_problems_words() {
    let text = told("heaps: 15\ntake: 1, 2\nthing: фишки", Language::Russian);
    let steps = [
        "Ответ",
        "дополняет каждый ход Пети до 3",
        "12, 9, 6, 3 и, наконец, 0",
        "может всегда",
        "последнюю фишку возьмёт Ваня",
        "с конца",
        "Ходы Пети",
    ];
    let places: Vec<_> = steps.iter().map(|step| text.find(step).expect(step)).collect();
    assert!(places.is_sorted() && !text.contains("--strategy") && !text.contains("камн"), "{text}");
    assert!(told("heaps: 15\ntake: 1, 2", Language::English).contains("--strategy \"take 3 - prev\""));
}

#[test]
fn a_solution_names_one_first_move_fits_a_page_and_reasons_to_the_start() {
    let kayles = told("heaps: 11\noctal: 0.77", Language::English);
    assert!(kayles.contains("which leaves (5, 5)") && !kayles.contains("every reply"), "{kayles}");
    let splitting = told("heaps: 10, 15, 20\nmove: split(k, x-k) for k in 1..x-1", Language::Russian);
    assert!(splitting.contains("45 − 3 = 42 хода") && splitting.lines().count() < 45, "{splitting}");
    let to_100 = told("heaps: 0\nmove: +1..9\nend: x == 100", Language::English);
    assert!(to_100.contains("losing positions: 0, 10, 20"), "{to_100}");
    let multiplying = told("heaps: 1\nmove: *2..9\nend: x >= 10**12", Language::English);
    assert!(multiplying.contains("6–10, 91–181, 1634–3266"), "{multiplying}");
}
