//! What bad rules are told, in both languages. `INSTA_UPDATE=always cargo test` rewrites the snapshots.

use kamni::{Budget, Error, ErrorKind, Language, Rules};

fn run(text: &str, budget: &Budget) -> Result<(), Error> {
    let rules = Rules::builder().file("bad.game", text.as_bytes()).build()?;
    if text.contains("ask:") {
        kamni::ask(&rules, &Default::default(), budget).map(drop)
    } else {
        kamni::solve(&rules, &Default::default(), budget).map(drop)
    }
}

fn diagnostic(text: &str, budget: &Budget, kind: ErrorKind) -> String {
    let Err(error) = run(text, budget) else { panic!("accepted: {text}") };
    assert_eq!(error.kind(), kind, "{error}");
    [Language::English, Language::Russian]
        .map(|language| error.render(language).trim_end().to_owned())
        .join("\n")
}

fn diagnostics(kind: ErrorKind, games: &[&str]) -> String {
    games.iter().map(|text| diagnostic(text, &Budget::default(), kind)).collect::<Vec<_>>().join("\n\n")
}

#[test]
fn slips_that_would_give_a_wrong_answer() {
    let games = [
        "heaps: 7, 9\nmove: a+1, b*2\nend: sum >= 77",
        "heaps: 15\nmove: 3",
        "heaps: 15\ntake: 1-3",
        "heaps: 15\ntake: 0",
        "heaps: 15\ntake: -2",
        "heaps: 15\nmove: -1, /2",
        "heaps: 2\nmove: x^2\nend: x >= 50",
        "heaps: 15\nmove: floor(x/1,5)",
        "heaps: С\nrange: S in 1..9\ntake: 1, 2",
    ];
    insta::assert_snapshot!(diagnostics(ErrorKind::BadInput, &games));
}

#[test]
fn faulty_lines() {
    let games = [
        "",
        "heaps: 15",
        "heaps 15",
        "heaps: 15\ntaek: 1, 2",
        "кучи: 15\nвзять:",
        "heaps: 15\nheaps: 16\ntake: 1",
        "heaps: -3\ntake: 1",
        "heaps: 15\ntake: 1 2",
        "heaps: 15\ntake: 3..1",
        "heaps: 15\nmove: (x-1",
        "heaps: 15\nmove: +1\nend: 77",
        "heaps: 15\nmove: +1\nend: summ >= 77",
        "heaps: 3, 4\nmove: +1\nend: x >= 77",
        "heaps: 3, 4\nmove: (a-1, b, 0)",
        "heaps: 15\ntake: 1\nwinner: 3",
        "heaps: 15\noctal: 0.78",
        "heaps: 15\noctal: 0.77\nend: sum < 3",
        "heaps: 4\nmove: -1, x - 6 // (x-3)",
        "heaps: S\nrange: S in 1..9\ntake: 1",
        "heaps: K, S\nrange: K in 1..\nrange: S in 1..\ntake: 1",
        "heaps: S\nrange: S in 1..9\ntake: 1\nask: all S where first can win",
    ];
    insta::assert_snapshot!(diagnostics(ErrorKind::BadInput, &games));
}

#[test]
fn sizes_past_a_limit() {
    let counters: String = (0..65).map(|n| format!("memory: n{n} = 0\n")).collect();
    let games = [
        &"#".repeat(Rules::MAX_BYTES + 1),
        &format!("heaps: 5\n{}", "take: 1\n".repeat(1001)),
        &format!("heaps: {}\ntake: 1", ["1"; 65].join(",")),
        &format!("heaps: 5\ntake: 1\n{counters}"),
        &format!("heaps: 5\ntake: {}1{}", "(".repeat(201), ")".repeat(201)),
        &format!("heaps: 5\ntake: 1\nend: x in ({})", ["0"; 20_001].join(",")),
        &format!("heaps: {}\ntake: 1", "9".repeat(10_001)),
        "heaps: 10**10**10\ntake: 1",
        "heaps: 10**30\nmove: -1, //2",
        "heaps: 41\nmove: *2\nend: x == 40",
    ];
    insta::assert_snapshot!(diagnostics(ErrorKind::Limit, &games));
}

#[test]
fn sizes_at_a_limit_are_accepted() {
    let games = [
        format!("heaps: 5\ntake: 1\n{}", "#".repeat(Rules::MAX_BYTES - 17)),
        format!("heaps: 5\n{}", "take: 1\n".repeat(1000)),
        format!("heaps: 1{}\ntake: 1", ",0".repeat(63)),
    ];
    for game in games {
        run(&game, &Budget::default()).unwrap();
    }
}

#[test]
fn work_past_a_budget() {
    // With this `end`, no theorem or rule stands in for the search.
    let game = "heaps: 1000000\ntake: 1, 2\nend: isqrt(x) <= 1";
    let budgets = [Budget::default().max_memory(1 << 20), Budget::default().max_steps(1000)];
    insta::assert_snapshot!(budgets.map(|budget| diagnostic(game, &budget, ErrorKind::Limit)).join("\n\n"));
}

#[test]
fn depth_200_works_and_more_is_refused() {
    for (before, after) in [("(", ")"), ("abs(", ")"), ("-", ""), ("", "**1"), ("max(1, ", ")")] {
        let nested = |depth| {
            let text = format!("heaps: {}1{}\ntake: 1", before.repeat(depth), after.repeat(depth));
            run(&text, &Budget::default()).map_err(|error| error.kind())
        };
        let refused = Err(ErrorKind::Limit);
        assert_eq!([200, 201, 100_000].map(nested), [Ok(()), refused, refused], "{before}1{after}");
    }
}
