//! Winners from given starts, products, descending order and labels.

use kamni::{Answer, AskAnswer, AskOptions, Budget, Language, Rules};
use serde_json::{Value, json};

const TWO_HEAPS: &str = "move: +1, *2\nend: sum >= 73";
const EXAM: &str = "heaps: 7, S\nrange: S in 1..69\nmove: +1, *2\nend: sum >= 77";

fn asked(text: &str) -> Result<AskAnswer, kamni::Error> {
    kamni::ask(&text.parse()?, &AskOptions::default().explain(true), &Budget::default())
}

fn answers(text: &str) -> Value {
    serde_json::from_str::<Value>(&asked(text).unwrap().to_json()).unwrap()["answers"].take()
}

fn told(text: &str) -> String {
    asked(text).unwrap().document(Language::English).to_text(1000)
}

#[test]
fn each_given_start_is_answered_as_solve_answers_it() {
    let solved = ["6, 33", "8, 32", "7, 31"].map(|heaps| {
        let rules: Rules = format!("heaps: {heaps}\n{TWO_HEAPS}").parse().unwrap();
        serde_json::from_str::<Value>(&rules.solve().unwrap().to_json()).unwrap()
    });
    assert_eq!((&solved[0]["winner"], &solved[0]["plies"]), (&json!("second"), &json!(2)));
    for heaps in ["", "heaps: 1, 1", "heaps: K, S", "heaps: 7, S\nrange: S in 1..9"] {
        for question in ["winner from", "победитель из", "кто выигрывает в позициях"]
        {
            let text = format!("{heaps}\n{TWO_HEAPS}\nask: {question} (6, 33), (8, 32), (7, 31)");
            assert_eq!(answers(&text), json!([{"values": [], "starts": solved, "complete": true}]), "{text}");
        }
    }
}

#[test]
fn a_bare_winner_is_about_the_games_own_start() {
    let text = "heaps: 14\ntake: 1, 2\nask: winner\nask: winner from 18, 10**30";
    let answers = answers(text);
    assert_eq!(answers[0]["starts"][0]["winning_moves"], json!([[12]]));
    assert_eq!([0, 1].map(|at| answers[1]["starts"][at]["winner"].clone()), ["second", "first"]);
    assert!(told(text).contains("Question 2, from 18"));
    assert_eq!(text.parse::<Rules>().unwrap().solve().unwrap().winning_moves(), [[12]]);
}

#[test]
fn faulty_starts_are_refused() {
    for question in [
        "winner",
        "winner from",
        "winner (1, 2)",
        "winner from 6, 33",
        "winner from (1, S)",
        "winner from (1, -2)",
    ] {
        assert!(asked(&format!("{EXAM}\nask: {question}")).is_err(), "{question}");
    }
}

#[test]
fn stated_winners_are_checked() {
    let game = "heaps: 15\ntake: 1, 2\nplayers: Дед Мороз, Аня";
    let is_right = |lines: &str| answers(&format!("{game}\n{lines}"))[0]["stated"]["correct"].as_bool();
    assert_eq!(is_right("answer: second"), Some(true));
    assert_eq!(is_right("ask: winner\nanswer: Дед Мороз"), Some(false));
    assert_eq!(is_right("ask: winner from 14, 18\nanswer: Дед Мороз и Аня"), Some(true));
    assert_eq!(is_right("ask: winner from 14, 18\nanswer: first, first"), Some(false));
    assert!(asked(&format!("{game}\nask: winner from 14, 18\nanswer: first")).is_err());
}

#[test]
fn a_product_is_exact_however_large() {
    assert_eq!(
        answers(&format!("{EXAM}\nask: product S where first wins in 2"))[0]["values"],
        json!([31 * 34])
    );
    assert_eq!(answers(&format!("{EXAM}\nask: product S where draw"))[0]["values"], json!([]));
    let factorial = "815915283247897734345611269596115894272000000000";
    let text = "heaps: S\nrange: S in 1..40\ntake: 1..x\nask: произведение S где первый выигрывает";
    for (stated, is_right) in [(factorial, true), ("12", false), (&factorial[1..], false)] {
        let json = asked(&format!("{text}\nanswer: {stated}")).unwrap().to_json();
        assert!(
            json.contains(&format!("[{factorial}]")) && json.contains(&format!("\"correct\":{is_right}")),
            "{json}"
        );
    }
}

#[test]
fn labels_and_descending_order_reach_the_text_and_the_program() {
    let text = format!(
        "{EXAM}\nask: 1а) max 2 S descending where first wins in 2\nask: 1а) все S по убыванию где S < 4"
    );
    assert_eq!(answers(&text)[0], json!({"label": "1а", "values": [31, 34], "complete": true}));
    let told = told(&text);
    for part in ["1а. The two greatest", "Answer: 34, 31", "Answer: 3, 2, 1", "Question 1а"] {
        assert!(told.contains(part), "{part} in {told}");
    }
    let program = asked(&text).unwrap().to_python(Language::English, &Budget::default()).unwrap();
    assert!(program.contains("print('1а:', *r[-2:][::-1])"), "{program}");
}

#[test]
fn a_lists_order_and_a_products_factors_agree_with_all() {
    for condition in ["first wins in 2", "second wins in 2", "second can win in 1 and S < 25", "S % 9 == 0"] {
        let picks =
            ["all S", "all S descending", "product S"].map(|pick| format!("ask: {pick} where {condition}"));
        let replies =
            format!("{EXAM}\n{}", picks.join("\n")).parse::<Rules>().unwrap().ask().unwrap().replies();
        assert_eq!(replies[0], replies[1]);
        assert_eq!(replies[2].values, [[replies[0].values.concat().iter().product::<i128>()]]);
    }
}
