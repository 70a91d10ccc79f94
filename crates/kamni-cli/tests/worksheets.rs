//! `worksheet`, and `ask` on stated answers.

mod common;

use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};

use common::{Finished, finish, kamni};
use kamni::{Answer, Rules};
use serde_json::{Value, json};

fn template(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../examples/templates").join(name)
}

fn run_in(folder: &Path, arguments: &[&str]) -> Finished {
    finish(kamni(arguments).current_dir(folder))
}

/// `worksheet --json` on the text of a template.
fn draw(text: &str, flags: &[&str]) -> Finished {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("t.game"), text).unwrap();
    let run = run_in(folder.path(), &[&["worksheet", "t.game", "--json"], flags].concat());
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    run
}

fn variants(text: &str, flags: &[&str]) -> Vec<Value> {
    let run = draw(text, flags);
    let json: Value = serde_json::from_str(&run.stdout).expect(&run.stderr);
    json["variants"].as_array().unwrap().clone()
}

#[test]
fn every_printed_game_solved_again_gives_its_key() {
    for name in ["one-heap.game", "two-heaps.game", "shrinking.game", "take-away.game"] {
        let set = variants(&fs::read_to_string(template(name)).unwrap(), &["--seed", "5"]);
        let games: HashSet<_> = set.iter().map(|variant| variant["game"].as_str().unwrap()).collect();
        assert_eq!(games.len(), 30, "{name}");
        for variant in &set {
            let rules: Rules = variant["game"].as_str().unwrap().parse().unwrap();
            let (field, again) = match variant.get("winner") {
                Some(_) => (
                    "winner",
                    kamni::solve(&rules, &Default::default(), &Default::default()).unwrap().to_json(),
                ),
                None => (
                    "answers",
                    kamni::ask(&rules, &Default::default(), &Default::default()).unwrap().to_json(),
                ),
            };
            assert_eq!(serde_json::from_str::<Value>(&again).unwrap()[field], variant[field], "{variant}");
            assert!(
                field == "winner" || variant["answers"][1]["values"].as_array().unwrap().len() == 2,
                "{variant}"
            );
        }
    }
}

/// These numbers are a promise: never change them.
#[test]
fn a_seed_gives_the_same_set_for_good() {
    let drawn = |range: &str, count: &str| -> Vec<i64> {
        let set = variants(
            &format!("vary: N in {range}\nheaps: N\ntake: 1..x"),
            &["--seed", "5", "--count", count],
        );
        set.iter().map(|variant| variant["varied"]["N"].as_i64().unwrap()).collect()
    };
    assert_eq!(drawn("1..20", "5"), [8, 16, 7, 5, 1]);
    assert_eq!(drawn("1..20", "3"), drawn("1..20", "5")[..3]);
    assert_eq!(drawn("1..10**9", "3"), [386_768_046, 752_307_016, 232_709_166]);
}

#[test]
fn numbers_are_filled_in_without_changing_the_meaning() {
    let text = "# N\nменять: N из (9)\nvary: K in (-2)\nкучи: 2N, S # N\nrange: S in 1..N-K-1\nmove: +N-7, x*K*K, +2N\n\
                end: sum >= (N + 1)*4\nplayers: N, K\nask: count S where first wins within N//4";
    let filled = "кучи: 18, S\nrange: S in 1..10\nmove: +9-7, x*(-2)*(-2), +2*9\nend: sum >= (10)*4\nplayers: N, K\n\
                  ask: count S where first wins within 2\n";
    assert_eq!(variants(text, &["--count", "1"])[0]["game"], filled);
}

#[test]
fn requirements_choose_the_variants() {
    let chosen = |text: &str, requirement: &str, count: &str| -> Vec<i64> {
        let set = variants(text, &["--require", requirement, "--count", count]);
        let mut values: Vec<_> = set.iter().map(|variant| variant["varied"]["N"].as_i64().unwrap()).collect();
        values.sort_unstable();
        values
    };
    let fixed = "vary: N in 1..10\nheaps: N\ntake: 1, 2";
    for requirement in ["second wins", "the second player wins", "второй игрок выигрывает", "выигрывает Ваня"]
    {
        assert_eq!(chosen(fixed, requirement, "3"), [3, 6, 9], "{requirement}");
    }
    assert_eq!(chosen(fixed, "первый выигрывает за 2 хода и N > 4", "1"), [5]);
    let ranged = "vary: N in 1..12\nheaps: S\nrange: S in 1..N\ntake: 1, 2\nask: all S where second wins";
    for requirement in [
        "exactly two values",
        "ровно 2 значения в вопросе 1",
        "exactly 2 S where second wins",
        "exactly 2 values of S where second wins",
    ] {
        assert_eq!(chosen(ranged, requirement, "3"), [6, 7, 8], "{requirement}");
    }
    assert_eq!(chosen(ranged, "at least 4 values", "1"), [12]);
    assert_eq!(chosen(ranged, "не больше 1 значения", "3"), [3, 4, 5]);
}

#[test]
fn refusals_say_what_is_wrong() {
    let game = "heaps: S\nrange: S in 1..N\ntake: 1, 2\nask: min 2 S where second wins\n";
    let texts = [
        format!("vary: N in 1..9\n{game}"),
        format!("vary: N in 6..40\n{game}require: N % 10 == 0"),
        "vary: A in 1..2\nvary: B in 1..2\nheaps: 9\ntake: A, B".to_owned(),
        "vary: K in 2..3\nheaps: S\nrange: S in 1..\ntake: k**K for k in 1..3\nask: all S where second wins"
            .to_owned(),
        format!("vary: N in 6..\n{game}"),
        format!("vary: N in 6..9\n{game}end: x >= Q"),
        format!("vary: N in 6..9\n{game}require: second wins"),
        format!("vary: N in 6..9\n{game}require: exactly 2 values in question 3"),
        format!("vary: N in 6..9\nvary: S in 1..2\n{game}"),
        "heaps: 3*3\ntake: 1..x".to_owned(),
        "vary: K in 1..3\nheaps: 10\ntake: 1..3, K".to_owned(),
        "vary: A in 3..4\nvary: B in 3..4\nheaps: A, B\ntake: 1".to_owned(),
        "vary: N in 5..9\nvary: M in 2..2\nheaps: N\nmove: -1, /M".to_owned(),
        "vary: N in 5..9\nheaps: S\nrange: S in 1..N\ntake: 1".to_owned(),
    ];
    for language in ["en", "ru"] {
        let refusal = |text: &String| {
            let run = draw(text, &["--lang", language]);
            assert_eq!(run.status, Some(2), "{text}");
            run.stderr
        };
        insta::assert_snapshot!(
            format!("refusals-{language}"),
            texts.iter().map(refusal).collect::<Vec<_>>().join("\n")
        );
    }
}

#[test]
fn the_statements_read_as_the_snapshots_show() {
    let folder = tempfile::tempdir().unwrap();
    for language in ["en", "ru"] {
        let mut pages = String::new();
        for name in ["one-heap.game", "two-heaps.game", "shrinking.game", "take-away.game"] {
            let table = if name == "take-away.game" { "--table" } else { "--json" };
            let path = template(name);
            let flags =
                ["worksheet", path.to_str().unwrap(), "--count", "1", "--out", "set", "--force", table];
            assert_eq!(run_in(folder.path(), &[&flags[..], &["--lang", language]].concat()).status, Some(0));
            let page = fs::read_to_string(folder.path().join("set.html")).unwrap();
            pages += &page[page.find("<section>").unwrap()..page.find("</section>").unwrap()];
        }
        insta::assert_snapshot!(format!("statements-{language}"), pages);
    }
}

#[test]
fn a_statement_says_when_a_losing_move_counts_and_when_starts_are_skipped() {
    let folder = tempfile::tempdir().unwrap();
    let text = "vary: N in (36)\nheaps: S\nrange: S in 1..N\nmove: +1, *2\nend: x >= N\n\
                winner: last if x <= 60 else other\nask: max S where second can win in 1";
    fs::write(folder.path().join("t.game"), text).unwrap();
    run_in(folder.path(), &["worksheet", "t.game", "--count", "1"]);
    let page = fs::read_to_string(folder.path().join("t-1.html")).unwrap();
    assert!(page.contains("own losing move just before") && page.contains("are not considered"), "{page}");
}

#[test]
fn an_answer_about_an_open_range_is_not_called_right_on_a_search_that_was_cut() {
    let status = |question: &str, answer: &str| {
        let game = [
            "ask", "--heaps", "S", "--range", "S in 1..", "--take", "1..3", "--ask", question, "--answer",
            answer,
        ];
        finish(&mut kamni(&game)).status.unwrap()
    };
    assert_eq!(["10000", "5"].map(|answer| status("max S where second wins", answer)), [3, 1]);
    assert_eq!(["2500", "3"].map(|answer| status("count S where second wins", answer)), [3, 1]);
    assert_eq!(["4", "4, 4"].map(|answer| status("min S where second wins", answer)), [0, 2]);
}

#[test]
fn neither_the_template_nor_other_keys_are_overwritten() {
    let folder = tempfile::tempdir().unwrap();
    let text = "vary: N in 5..9\nheaps: N\ntake: 1, 2\nplayers: <b>A, =B";
    for name in ["t.game", "own.html"] {
        fs::write(folder.path().join(name), text).unwrap();
    }
    let status = |flags: &[&str]| run_in(folder.path(), &[&["worksheet"], flags].concat()).status;
    let read = |name: &str| fs::read_to_string(folder.path().join(name)).unwrap();
    assert_eq!([status(&["t.game", "--count", "5"]), status(&["t.game", "--count", "5"])], [Some(0); 2]);
    let keys = read("t-1-keys.csv");
    assert!(
        keys.contains(",'=B,")
            && !read("t-1.html").contains("<b>")
            && read("t-1-keys.html").contains("&lt;b&gt;A")
    );
    assert_eq!((status(&["t.game", "--count", "2"]), read("t-1-keys.csv")), (Some(2), keys));
    assert_eq!(status(&["own.html", "--count", "2", "--out", "own", "--force"]), Some(2));
    assert_eq!(read("own.html"), text);
}

#[test]
fn stated_answers_are_checked_in_one_file_or_many() {
    let folder = tempfile::tempdir().unwrap();
    let exam = fs::read_to_string(template("../exam.game")).unwrap();
    let files = [
        ("a.game", "answer: 18\nanswer: 31; 34\nanswer: ?"),
        ("b.game", "ответы: 18; 3133; 30"),
        ("c.game", "end"),
    ];
    for (name, stated) in files {
        fs::write(folder.path().join(name), format!("{exam}{stated}")).unwrap();
    }
    let ask = |flags: &[&str]| run_in(folder.path(), &[&["ask"], flags].concat());
    let statuses =
        [&["a.game"][..], &["b.game"], &["a.game", "c.game"], &["*.game"]].map(|files| ask(files).status);
    assert_eq!(statuses, [0, 1, 2, 1].map(Some));
    assert_eq!(ask(&["b.game", "--ask", "min S where first wins"]).status, Some(0));
    assert_eq!(ask(&["a.game", "--answer", "18; 31"]).status, Some(2));
    let summary: Value = serde_json::from_str(&ask(&[".", "--json"]).stdout).unwrap();
    assert_eq!([&summary["right"], &summary["wrong"], &summary["failed"]], [4, 1, 1]);
    assert_eq!(summary["files"][1]["answers"][1]["stated"], json!({ "typed": "3133", "correct": false }));
    for language in ["en", "ru"] {
        insta::assert_snapshot!(
            format!("summary-{language}"),
            ask(&["a.game", "b.game", "c.game", "--lang", language]).stdout
        );
    }
}

#[test]
fn labels_and_order_reach_the_variants_and_what_has_no_column_is_refused() {
    let game = "vary: N in 8..9\nheaps: S\nrange: S in 1..N\ntake: 1, 2\n";
    let asked = "ask: 20) all S descending where second wins";
    for variant in variants(&format!("{game}{asked}"), &["--count", "2"]) {
        assert!(variant["game"].as_str().unwrap().contains(asked));
        assert_eq!(
            (&variant["answers"][0]["label"], &variant["answers"][0]["values"][0]),
            (&json!("20"), &json!(3))
        );
    }
    for (question, reason) in
        [("winner from N", "cannot set `winner`"), ("1a) all S where S > 1", "rising numbers")]
    {
        let run = draw(&format!("{game}ask: {question}"), &["--count", "2"]);
        assert!(run.stderr.contains(reason), "{}", run.stderr);
    }
}

/// The template that is made for a game, and its 28 variants.
fn varied(game: &str) -> (String, Vec<Value>) {
    let run = draw(game, &["--count", "28"]);
    let json: Value = serde_json::from_str(&run.stdout).expect(&run.stderr);
    (json["template"].as_str().unwrap().to_owned(), json["variants"].as_array().unwrap().clone())
}

#[test]
fn one_problem_gives_a_set_with_answers_of_its_shape_and_so_does_the_printed_template() {
    let (template, set) = varied(
        "heaps: 7, S\nrange: S in 1..69\nmove: +1, *2\nend: sum >= 77\nask: all S where first wins in 2\nanswer: 31, 34",
    );
    assert_eq!(
        template,
        "vary: N in 52..115\nvary: K in 5..10\nheaps: K, S\nrange: S in 1..N-K-1\nmove: +1, *2\nend: sum >= N\n\
         ask: all S where first wins in 2\nrequire: exactly 2 values in question 1\n"
    );
    assert!(set.iter().all(|variant| variant["answers"][0]["values"].as_array().unwrap().len() == 2));
    assert_eq!(set.iter().map(|variant| variant["game"].to_string()).collect::<HashSet<_>>().len(), 28);
    assert_eq!(variants(&template, &["--count", "28"]), set);
}

#[test]
fn numbers_that_belong_to_the_size_follow_it() {
    for (game, lines) in [
        ("heaps: S\nrange: S >= 20\nmove: -2, //3\nend: x <= 19", &["range: S >= N+1", "end: x <= N"][..]),
        (
            "heaps: S\nrange: 1 ≤ S ≤ 42\nmove: +1, *2\nend: x >= 43\nwinner: last if x <= 72 else other",
            &["range: 1 ≤ S ≤ N-1", "winner: last if x <= N+29 else other"],
        ),
        ("heaps: 2, S\nrange: S in 1..31\nmove: +1, *2\nend: product >= 63", &["range: S in 1..(N-1)//K"]),
        (
            "heaps: S\nrange: S in 1..40\nmove: +1, *2\nlimit: x % 9 != 8\nend: x >= 41",
            &["limit: x % 9 != 8"],
        ),
        ("heaps: S\nrange: S in 1..9\nrange: N in 1..2\nmove: +N, *2\nend: x >= 10", &["end: x >= K"]),
    ] {
        let (template, _) = varied(&format!("{game}\nask: 1a) min S where first wins in 1"));
        assert!(lines.iter().all(|line| template.lines().any(|found| found == *line)), "{template}");
    }
}

#[test]
fn a_statement_gives_a_set_that_either_player_may_win() {
    let (template, set) = varied(&fs::read_to_string(template("../lesson.txt")).unwrap());
    assert!(template.starts_with("vary: N in 10..50\nheaps: N\ntake: 1, 2\n"), "{template}");
    for variant in &set {
        let is_lost = variant["varied"]["N"].as_u64().unwrap().is_multiple_of(3);
        assert_eq!(variant["winner"], if is_lost { "second" } else { "first" });
    }
    assert_eq!(set.iter().map(|variant| variant["winner"].to_string()).collect::<HashSet<_>>().len(), 2);
}

#[test]
fn a_russian_game_gets_a_russian_template_and_keeps_its_own_requirements() {
    let game = "куча: 15\nвзять: 1, 2\n";
    assert!(varied(game).0.ends_with("требование: не первый выигрывает за 1 ход и не ничья\n"));
    let counted = "куча: S\nдиапазон: S из 1..30\nвзять: 1, 2\nвопрос: количество S где второй выигрывает";
    assert!(varied(counted).0.ends_with("требование: хотя бы 1 S где второй выигрывает\n"));
    let (_, set) = varied(&format!("{game}требование: второй выигрывает"));
    assert!(set.iter().all(|variant| variant["winner"] == "second"));
}

#[test]
fn a_refusal_lists_the_template_that_came_nearest() {
    let run = draw("heaps: 9\ntake: 1..x-1", &["--count", "500"]);
    assert!(run.stderr.contains("asked for: 500") && run.stderr.contains("\n  heaps: N\n"), "{}", run.stderr);
}

#[test]
fn the_moves_vary_where_the_size_alone_leaves_the_answer_as_it_is() {
    let (_, set) = varied("heaps: S\nrange: S in 1..15\ntake: 1, 2, 4\nask: max S where second can win in 1");
    assert!(set.iter().map(|variant| variant["answers"].to_string()).collect::<HashSet<_>>().len() > 3);
    let run = draw("heaps: S\nrange: S in 1..15\ntake: 1..x\nask: min S where first wins", &[]);
    assert!(run.stderr.contains("the same answers"), "{}", run.stderr);
}

#[test]
fn questions_about_who_wins_give_way_to_one_start_or_to_the_other_questions() {
    let race = "heaps: S matches\nrange: S in 1..28\nmove: +1, *2\nend: x >= 29\nask: 1) winner from 7, 10\n";
    let (template, set) = varied(race);
    assert!(template.contains("vary: K in 5..10\nheaps: K matches\nmove"), "{template}");
    assert_eq!(variants(&template, &["--count", "28"]), set);
    assert!(draw(race, &[]).stderr.contains("the first one listed: 7"));
    assert!(varied("take: 1..x\nheaps: A, B\nask: winner from (6, 9)").0.contains("heaps: K, N\n"));

    let mixed = format!("{race}ask: 2) min S where first wins in 2");
    assert!(varied(&mixed).0.ends_with("end: x >= N\nask: 2) min S where first wins in 2\n"));
    assert!(draw(&mixed, &[]).stderr.contains("are left out"));
}
