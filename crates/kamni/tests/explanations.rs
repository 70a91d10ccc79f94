//! Worked solutions and strategy checks read as the snapshots show, and stay about a page long.

use kamni::{Answer, AskOptions, Budget, Language, Player, Rules, SolveOptions};

const EXAM: &str = "heaps: 7, S\nrange: S in 1..69\nmove: +1, *2\nend: sum >= 77\n\
    ask: min S where second can win in 1\nask: all S where first wins in 2\nask: min S where second wins in 2";

fn explained(game: &str, language: Language) -> String {
    let (rules, budget): (Rules, _) = (game.parse().unwrap(), Budget::default());
    let document = if game.contains("ask:") {
        kamni::ask(&rules, &AskOptions::default().explain(true), &budget).unwrap().document(language)
    } else {
        kamni::solve(&rules, &SolveOptions::default().explain(true), &budget).unwrap().document(language)
    };
    document.to_text(100)
}

#[test]
fn explanations_in_both_languages() {
    let games = [
        "heaps: 15\ntake: 1, 2",
        "heaps: 15\ntake: 1..3\nwinner: other",
        "heaps: 41\ntake: 1, 4, 5",
        "heaps: 3, 4, 5\ntake: 1..x",
        "heaps: 10**20, 77\ntake: 1, 2",
        "heaps: 6\nmove: +1, +2, *3\nno-repeat: opponent\nend: x >= 62",
        "heaps: 2\ntake: k*k for k in 1..x\nmove: +1 if x > 0 and x % 2 == 0",
        EXAM,
    ];
    for (name, language) in [("english", Language::English), ("russian", Language::Russian)] {
        let mut pages = games.map(|game| explained(game, language)).to_vec();
        for strategy in ["take 3 - prev", "take prev", "take 2 - prev"] {
            let rules = "heaps: 6\ntake: 1, 2".parse().unwrap();
            let answer = kamni::check(&rules, Player::Second, strategy, &Budget::default()).unwrap();
            pages.push(answer.document(language).to_text(100));
        }
        insta::assert_snapshot!(name, pages.join("\n==========\n"));
    }
}

#[test]
fn explanations_of_large_games_stay_short() {
    let games = [
        "heaps: 200000\ntake: 1, 2",
        "heaps: 10**100\ntake: 1..50",
        "heaps: 1, 1\nmove: +1, *2\nend: sum >= 400",
        "heaps: 20\nmove: +1, *2\nend: x == 40",
        "heaps: S\nrange: S in 1..20000\ntake: 1..30\nask: all S where second wins\nask: count S where first wins in 2",
        "heaps: S\nrange: S in 1..300\noctal: 0.77\nask: max S where first wins",
        "heaps: S\nrange: S in 20..\nmove: -2, -5, //3\nend: x <= 19\nask: min S where second wins in 2",
    ];
    for game in games {
        let text = explained(game, Language::Russian);
        assert!(
            (text.contains("с конца") || text.contains("Найдём все")) && text.lines().count() <= 120,
            "{game}:\n{text}"
        );
    }
}
