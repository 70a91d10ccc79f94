//! The programs are run by `python3`, and must print Kamni's answers.

use std::io::Write;
use std::process::{Command, Stdio};

use crate::heaps::engine::position::Position;
use crate::heaps::testing::{any_game, listed, samples};
use crate::{AskAnswer, AskOptions, Budget, Error, Language, Rules};

fn program(text: &str, budget: &Budget) -> Result<(AskAnswer, String), Error> {
    let answer = crate::ask(&text.parse::<Rules>()?, &AskOptions::default(), budget)?;
    answer.to_python(Language::Russian, budget).map(|program| (answer, program))
}

fn assert_prints(text: &str, answer: &AskAnswer, program: &str) {
    let mut python = Command::new("python3");
    let mut python = python.args(["-IS", "-"]).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    python.stdin.take().unwrap().write_all(program.as_bytes()).unwrap();
    let output = python.wait_with_output().unwrap();
    let line = |(number, reply): (usize, crate::Reply)| {
        format!("{number}:")
            + &String::from_iter(reply.values.iter().map(|value| format!(" {}", Position::text(value))))
    };
    let expected: Vec<_> = (1..).zip(answer.replies()).map(line).collect();
    assert!(output.status.success(), "{text}\n{program}");
    assert_eq!(
        Vec::from_iter(String::from_utf8(output.stdout).unwrap().lines()),
        expected,
        "{text}\n{program}"
    );
}

/// Returns how many games got a program.
fn run_all(texts: impl Iterator<Item = String>, budget: &Budget) -> usize {
    let written = texts.filter_map(|text| Some((program(&text, budget).ok()?, text)));
    written.map(|((answer, program), text)| assert_prints(&text, &answer, &program)).count()
}

#[test]
fn the_exam_games_get_programs_that_print_their_answers() {
    let cases = include_str!("../../../../../kamni-cli/tests/cases/games.jsonl").lines();
    let cases = cases.map(|line| serde_json::from_str::<serde_json::Value>(line).unwrap());
    let asked = cases.filter(|case| case["args"][0] == "ask" && case["expect"].is_object());
    let games: Vec<_> = asked.map(|case| case["game"].as_str().unwrap().to_owned()).collect();
    assert!(
        games.len() >= 50 && run_all(games.iter().cloned(), &Budget::default()) * 100 >= games.len() * 95
    );
}

#[test]
fn random_games_of_every_feature_print_their_answers() {
    let questions = [
        "all S where first wins in 1\nask: all S where second wins in 1\nask: minmax S where first wins in 2",
        "all S where second can win in 1\nask: all S where first can win in 2 or not second wins within 2",
        "all S where second can win within 2 and S % 3 != 0\nask: sum S where second wins in 2",
        "all S where second wins",
    ];
    let texts = samples(any_game(), 240).zip(questions.iter().cycle()).map(|(game, question)| {
        let heaps = listed(game.heaps[1..].iter().map(i64::to_string).chain(["S".to_owned()]));
        format!("heaps: {heaps}\nrange: S in 0..12\n{}\nask: {question}", game.play_text())
    });
    let written = run_all(texts, &Budget::default().max_steps(200_000));
    assert!(written >= 120, "{written}");
}

#[test]
fn every_operator_and_shape_of_question_is_translated() {
    let games = [
        "take: k for k in 1..x if prime(k) or power_of_two(k + 5)\nask: all S where second wins",
        "take: lowbit(x), isqrt(x), gcd(x, 6), xor(x, 3) - 4\nask: max 3 S where second wins",
        "move: ceil(x/(x % 3 + 2)), x - 2**(x % 3), abs(x - 9) if x > 9\nask: count S where first wins within 2",
        "move: -(1 + (x > 5)), (x - 3 if not x % 2 else x - 4)\nask: all S % 7, prime(S) where second wins",
        "range: K in (9, 2, 2, 5) if K < S\ntake: 1..K\nask: all K, S where second wins in 2",
        "take: 1, 2, 5 once each, 7 by second\nask: all S where first wins\nask: min S where S > 99 and first wins",
        "move: +1..3\nno-repeat: own\nend: x >= 25\nask: all S where second wins in 2",
        "move: +1, +2\nend: x >= 200\nask: all S where second wins",
    ];
    let texts = games.iter().map(|game| format!("heaps: S\nrange: S in 1..30\n{game}"));
    let deep = "heaps: S\nrange: S in 1..999\nmove: +1, +2\nend: x >= 1000\nask: count S where second wins";
    for text in texts.chain([deep.to_owned()]) {
        let (answer, program) =
            program(&text, &Budget::default()).unwrap_or_else(|error| panic!("{text}\n{error}"));
        assert_prints(&text, &answer, &program);
    }
}

#[test]
fn names_stay_in_comments() {
    let text = "heaps: S\nrange: S in 1..9\nmemory: print = 0\ntake: 1, 2 set print = 1\n\
                players: coding:utf-7 +AAo-exit(1), '''\\\nask: all S where first wins in 1 or second wins in 1";
    let (answer, program) = program(text, &Budget::default()).unwrap();
    assert!(program.contains("+AAo-exit(1)"), "{program}");
    assert_prints(text, &answer, &program);
}

#[test]
fn other_games_are_refused_with_the_reason() {
    let refusals = [
        ("1..9\nmove: split(k, x-k) for k in 1..x-1\nask: all S where second wins", "heaps split"),
        ("1..9\nmove: -1, +1 if x < 5\nask: all S where second wins", "positions can repeat"),
        ("1..9\ntake: 1, 2\nask: all S where draw", "about a draw"),
        ("1..\ntake: 1, 2\nask: all S where second wins", "not proved complete"),
        ("1..10**9\ntake: 1, 2\nask: count S where second wins", "too long"),
        ("900..901\ntake: 1, 2\nask: all S where second wins", "too deep"),
        (&format!("1..9\ntake: 1{}", "\nask: all S where second wins".repeat(15)), "lines of code"),
    ];
    for (game, reason) in refusals {
        let error = program(&format!("heaps: S\nrange: S in {game}"), &Budget::default()).unwrap_err();
        assert!(error.render(Language::English).contains(reason), "{game}\n{error}");
    }
}
