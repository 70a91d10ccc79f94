//! The problems that `worksheet` writes in Russian read back as the same game.

use std::collections::BTreeSet;
use std::ops::ControlFlow;

use super::{assert_none, reading};
use crate::base::budget::Budget;
use crate::classroom::worksheet::WorksheetOptions;
use crate::document::Language;
use crate::document::answer::Answer;
use crate::heaps::ask::answers::ask;
use crate::heaps::game::Game;
use crate::heaps::rules::{Pick, Rules};
use crate::heaps::testing::{any_game, listed, meter, rules, samples};

const PLIES: usize = 3;

/// Each variant's printed text and the game that it was made from.
fn problems(template: &str, count: usize) -> crate::base::error::Result<Vec<(String, Rules)>> {
    let options = WorksheetOptions { count, seed: 1, explain: false, table: false };
    let builder = crate::Rules::builder().file("", template.as_bytes());
    let set = crate::classroom::worksheet(builder, options, &Budget::default())?;
    let keys: serde_json::Value = serde_json::from_str(&set.to_json()).unwrap();
    let games =
        keys["variants"].as_array().unwrap().iter().map(|variant| rules(variant["game"].as_str().unwrap()));
    // The printed page has no lines under its headings.
    Ok(set
        .problems(Language::Russian)
        .sheets
        .iter()
        .map(|sheet| sheet.to_text(100).replace('─', ""))
        .zip(games)
        .collect())
}

/// Every play of a few plies from a few starts, with how it stops, and then the answers.
fn behaviour(rules: &Rules) -> (BTreeSet<String>, Vec<String>) {
    let (mut plays, meter) = (BTreeSet::new(), meter());
    for size in if rules.unknowns.is_empty() { &[0][..] } else { &[3, 8, 21, 40] } {
        let unknowns = vec![*size; rules.unknowns.len()];
        let game = rules.bind(&unknowns);
        let mut open = vec![(String::new(), game.start(&unknowns).unwrap().unwrap().to_vec(), 0)];
        while let Some((play, state, plies)) = open.pop() {
            let play = format!("{play}{:?}", game.heaps(&state));
            let expansion = game.expand(&state, &meter, |next| {
                open.extend((plies < PLIES).then(|| (play.clone(), next.to_vec(), plies + 1)));
                ControlFlow::Continue(())
            });
            plays.insert(format!("{play} {:?}", expansion.ok()));
        }
    }
    // A game with no question is printed as asking who wins.
    let seeks = rules.questions.iter().any(|question| question.pick != Pick::Winner);
    let replies = if seeks { ask(rules, &meter).unwrap().replies } else { Vec::new() };
    (plays, replies.iter().map(|reply| format!("{:?} {}", reply.values, reply.is_descending)).collect())
}

/// The lines that were read, if they are another game.
fn misreading(lines: &[String], game: &Rules) -> Option<String> {
    (behaviour(&rules(&lines.join("\n"))) != behaviour(game)).then(|| format!("read as {lines:?}"))
}

fn assert_read_back(templates: impl IntoIterator<Item = String>, count: usize) {
    assert_none(templates.into_iter().filter_map(|template| {
        let problems = problems(&template, count).unwrap_or_else(|error| panic!("{template}\n{error}"));
        problems.iter().find_map(|(text, game)| {
            let fault = reading(text).map_or_else(Some, |lines| misreading(&lines, game))?;
            Some(format!("{template}\n{fault}"))
        })
    }));
}

#[test]
fn the_ready_templates_read_back() {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/../../examples/templates");
    let files = std::fs::read_dir(folder).unwrap();
    assert_read_back(files.map(|file| std::fs::read_to_string(file.unwrap().path()).unwrap()), 3);
}

#[test]
fn games_of_every_feature_read_back() {
    let games = [
        "heaps: N; take: 1, 3, 4; winner: other",
        "heaps: N matches; take: 1..3; players: Маша, Витя",
        "heaps: N; thing: number; move: +2, *2; end: x > 40",
        "heaps: N; take: 1..x//2",
        "heaps: N; take: k*k for k in 1..x",
        "heaps: N; take: 2**k for k in 0..x",
        "heaps: N; take: 1..x-1 if prev == 0, 1..2*prev",
        "heaps: N; take: 1 by first, 2 by second, 3",
        "heaps: N; move: -1, -2, pass once",
        "heaps: N; move: -1, -2, -5 once each",
        "heaps: N; move: -1, ceil(x/3); end: x <= 2",
        "heaps: N; move: -1, /2 if x % 2 == 0",
        "heaps: N; move: +1, *2+1; end: x >= 50",
        "heaps: N; move: +1..4; end: x >= 30; winner: other",
        "heaps: N; move: +1, +2, *2; end: x >= 50; no-repeat: opponent",
        "heaps: N; move: +1, +2, *2; end: x >= 50; no-repeat: own",
        "heaps: N; move: +1, *2; end: x >= 30; winner: last if x <= 40 else other",
        "heaps: N; move: +1, *2; end: x >= 30; limit: x <= 40",
        "heaps: N; move: -3, -4, +1; limit: x <= 14; end: x == 0",
        "heaps: N; move: -3, -5; negative: allowed; end: x < 0",
        "heaps: N; memory: held = 0; take: 1, 2 if held < 2 set held = held + 1",
        "heaps: N; move: split(k, x-k) for k in 1..x-1 if k < x-k",
        "heaps: N; octal: 0.77",
        "heaps: 2, 3, N; take: 1..x",
        "heaps: 4, N; take: 1..x, (k, k) for k in 1..min",
        "heaps: 4, N; move: (a+1, b), (a, b*2); end: max >= 30",
        "heaps: 4, N; move: (a+b, b), (a, a+b); end: sum >= 60",
        "heaps: 2, N; move: +1, *2; end: product >= 90",
        "heaps: 1, N; move: (x+3, y), (x, y+2); end: x*x + y*y > 400",
        "heaps: S; range: S in 1..3*N; move: +1, *2; end: x > 3*N; ask: count S where first wins within 2; ask: sum S where first wins in 2; ask: product S where first wins in 2",
        "heaps: S; range: S in 1..3*N; move: +1, *2; end: x > 3*N; ask: 19) max S where second can win in 1; ask: 20) minmax S where first wins in 2; ask: 21) max 2 S descending where second wins",
        "heaps: K, S; range: K in 1..5; range: S in 1..6; move: +1, *2; end: sum >= N + 2; ask: count K, S where second wins in 1",
    ];
    assert_read_back(games.map(|game| format!("vary: N in 10..13\n{}", game.replace("; ", "\n"))), 1);
}

#[test]
fn no_printed_game_is_misread() {
    let (mut faults, mut read) = (Vec::new(), 0);
    for game in samples(any_game(), 60) {
        let heaps = listed(["N".to_owned()].into_iter().chain(game.heaps[1..].iter().map(i64::to_string)));
        let template = format!("vary: N in {0}..{0}\nheaps: {heaps}\n{1}", game.heaps[0], game.play_text());
        for (text, game) in problems(&template, 1).unwrap_or_default() {
            let Ok(lines) = reading(&text) else { continue };
            read += 1;
            faults.extend(misreading(&lines, &game).map(|fault| format!("{template}\n{text}\n{fault}")));
        }
    }
    assert_none(faults);
    assert!(read > 0, "only {read} were read");
}
