//! The rules language and every command on it, under a small budget. Answers that overlap must agree.
//!
//! An input is a game file. What follows a `~` is tried as a strategy, as `--after` and as a typed move.

#![no_main]

mod mutate;

use kamni::internal::{Session, WorksheetOptions, worksheet};
use kamni::{
    Answer, AskOptions, Budget, Error, Language, PatternOptions, Player, Rules, RulesBuilder, SolveAnswer,
    SolveOptions, TableOptions, TreeOptions,
};
use serde_json::Value;

const LANGUAGES: [Language; 2] = [Language::English, Language::Russian];

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let mut parts = input.splitn(2, |&byte| byte == b'~');
    let file = Rules::builder().file("fuzz.game", parts.next().unwrap_or_default());
    let typed = String::from_utf8_lossy(parts.next().unwrap_or_default());
    try_template(&file);
    let Some(rules) = told(file.clone().build()) else { return };

    shown(kamni::ask(&rules, &AskOptions::default().explain(true), &budget()));
    try_starts(&file);
    let grundy = input.len().is_multiple_of(2);
    shown(kamni::pattern(&rules, &PatternOptions::default().grundy(grundy).up_to(100), &budget()));
    if let Some(table) = shown(kamni::table(&rules, &TableOptions::default().grundy(grundy), &budget())) {
        assert!(table.to_svg(Language::Russian).contains("</svg>"));
        assert!(!table.to_csv(Language::English).is_empty());
        for row in table.rows().filter(|row| row.grundy.is_some()) {
            assert_eq!(row.grundy == Some(0), row.outcome == kamni::Outcome::Loss, "{row:?}");
        }
    }
    if let Some(solution) = shown(kamni::solve(&rules, &SolveOptions::default().explain(true), &budget())) {
        compare_with_table(&rules, &solution);
        compare_with_play(&rules, &solution, &typed);
    }
});

libfuzzer_sys::fuzz_mutator!(|bytes: &mut [u8], size: usize, most: usize, seed: u32| {
    mutate::mutate_bytes(bytes, size, most, seed)
});

fn budget() -> Budget {
    Budget::default().max_steps(5000).max_memory(100_000)
}

fn told<T>(result: Result<T, Error>) -> Option<T> {
    result.map_err(|error| assert!(LANGUAGES.iter().all(|&language| !error.render(language).is_empty()))).ok()
}

fn shown<A: Answer>(result: Result<A, Error>) -> Option<A> {
    let answer = told(result)?;
    for language in LANGUAGES {
        let document = answer.document(language);
        assert!(!document.to_text(100).is_empty() && !document.to_html().contains("<script"));
        assert!(answer.notes(language).iter().all(|note| !note.is_empty()));
    }
    assert!(answer.to_json().starts_with('{'));
    Some(answer)
}

fn solved(file: RulesBuilder) -> Option<SolveAnswer> {
    kamni::solve(&file.build().ok()?, &SolveOptions::default(), &budget()).ok()
}

fn asked(file: RulesBuilder) -> Option<Vec<kamni::Reply>> {
    Some(kamni::ask(&file.build().ok()?, &AskOptions::default(), &budget()).ok()?.replies())
}

/// Each start that `ask` gives to a player is theirs by `solve`.
fn try_starts(file: &RulesBuilder) {
    for (condition, winner) in
        [("first wins", Player::First), ("second wins", Player::Second), ("first wins in 2", Player::First)]
    {
        let question = format!("minmax S where {condition}");
        for value in
            asked(file.clone().set("ask", &question)).iter().flatten().flat_map(|reply| &reply.values)
        {
            if let Some(solution) = solved(file.clone().fix(&format!("S = {}", value[0]))) {
                assert_eq!(solution.winner(), Some(winner), "{question}: {value:?}");
            }
        }
    }
}

fn compare_with_table(rules: &Rules, solution: &SolveAnswer) {
    let Ok(table) = kamni::table(rules, &TableOptions::default(), &budget()) else { return };
    let Ok(json) = serde_json::from_str::<Value>(&solution.to_json()) else { return };
    let winner = |outcome| match outcome {
        kamni::Outcome::Win => Some(Player::First),
        kamni::Outcome::Loss => Some(Player::Second),
        _ => None,
    };
    // Several rows have the start's heaps where play depends on more than the heaps.
    let is_found = table.rows().any(|row| {
        json["heaps"] == Value::from_iter(row.heaps.iter().map(|heap| heap.to_i64()))
            && winner(row.outcome) == solution.winner()
            && row.plies.zip(solution.plies()).is_none_or(|(one, other)| one == other)
            && (!row.is_complete || !solution.is_complete() || row.winning_moves == solution.winning_moves())
    });
    assert!(is_found, "{json} is not in {}", table.to_json());
}

fn compare_with_play(rules: &Rules, solution: &SolveAnswer, typed: &str) {
    if let Some(tree) = shown(kamni::tree(rules, &TreeOptions::default().depth(3), &budget())) {
        assert_eq!(tree.winner(), solution.winner());
        told(tree.to_svg(Language::English));
    }
    if let Some((winner, strategy)) = solution.winner().zip(solution.strategy()) {
        match kamni::check(rules, winner, strategy, &budget()) {
            Ok(check) => assert!(check.holds(), "{strategy}"),
            Err(error) => assert_eq!(error.kind(), kamni::ErrorKind::Limit, "{strategy}: {error}"),
        }
    }
    for player in [Player::First, Player::Second] {
        if shown(kamni::check(rules, player, typed, &budget())).is_some_and(|check| check.holds()) {
            assert_eq!(solution.winner(), Some(player));
        }
    }
    shown(kamni::solve(rules, &SolveOptions::default().after(typed), &budget()));

    let Some(mut game) = told(Session::new(rules, Player::First, &budget())) else { return };
    if let Some(best) = game.best_move().filter(|_| solution.winner() == Some(Player::First)) {
        assert!(!solution.is_complete() || solution.winning_moves().contains(&best.leaves()), "{best:?}");
    }
    if let Some(chosen) = told(game.read_move(typed)).and_then(|mut moves| moves.pop()) {
        told(game.play(&chosen).and_then(|()| game.play_opponent()));
        shown(Ok(game));
    }
}

/// A variant's text means what the template does with its names fixed.
fn try_template(file: &RulesBuilder) {
    let order = WorksheetOptions { count: 1, seed: 1, explain: true, table: false };
    let Some(set) = shown(worksheet(file.clone(), order, &budget())) else { return };
    for language in LANGUAGES {
        assert!(set.problems(language).to_file() != set.keys(language).to_file());
    }
    let json: Value = serde_json::from_str(&set.to_json()).unwrap();
    let variant = &json["variants"][0];
    let filled = Rules::builder().file("", variant["game"].as_str().unwrap().as_bytes());
    let varied = variant["varied"].as_object().unwrap().iter();
    let fixed = varied.fold(file.clone(), |file, (name, value)| file.fix(&format!("{name} = {value}")));
    if let Some((one, other)) = asked(filled.clone()).zip(asked(fixed.clone())) {
        assert!(other.iter().any(|reply| !reply.is_complete) || one == other, "{one:?} {other:?}");
    }
    if let Some((one, other)) = solved(filled).zip(solved(fixed)) {
        assert_eq!(one.winner(), other.winner());
        assert!(!one.is_complete() || !other.is_complete() || one.winning_moves() == other.winning_moves());
    }
}
