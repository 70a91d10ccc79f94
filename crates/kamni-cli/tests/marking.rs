//! `mark`, on keys of the stored format and on answers as teachers save them.

mod common;

use std::fs;
use std::path::Path;

use common::{Finished, finish, kamni};
use serde_json::{Value, json};

/// The exam problem, whose answers are 18; 31, 34; 30.
const EXAM: &str = "heaps: 7, S\nrange: S in 1..69\nmove: +1, *2\nend: sum >= 77\nask: min S where second can win in 1\n\
                    ask: all S where first wins in 2\nask: min S where second wins in 2";

fn keys_of(games: &[&str]) -> String {
    json!({ "variants": games.iter().map(|game| json!({ "game": game })).collect::<Vec<_>>() }).to_string()
}

fn mark(keys: impl AsRef<[u8]>, answers: impl AsRef<[u8]>, flags: &[&str]) -> Finished {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("keys.csv"), &keys).unwrap();
    fs::write(folder.path().join("class.csv"), &answers).unwrap();
    let run = finish(kamni(&["mark", "keys.csv", "class.csv"]).args(flags).current_dir(folder.path()));
    let kept = ["keys.csv", "class.csv"].map(|name| fs::read(folder.path().join(name)).unwrap());
    assert_eq!(kept, [keys.as_ref(), answers.as_ref()]);
    run
}

/// Each pupil's name, and whether each answer is right.
fn verdicts(keys: impl AsRef<[u8]>, answers: impl AsRef<[u8]>) -> Value {
    let run = mark(keys, answers, &["--json"]);
    let json: Value = serde_json::from_str(&run.stdout).expect(&run.stderr);
    let row = |pupil: &Value| {
        let answers = pupil["answers"].as_array().unwrap().iter().map(|answer| answer["correct"].clone());
        [pupil["name"].clone()].into_iter().chain(answers).collect::<Value>()
    };
    json["pupils"].as_array().unwrap().iter().map(row).collect()
}

#[test]
fn each_wrong_answer_gets_its_reason() {
    let others = "heaps: S\nrange: S in 1..12\nmove: -3, -4, +1\nlimit: x <= 12\nend: x <= 1\n\
                  ask: count S where draw\nask: max 2*S where first wins\nask: all S where second wins and S % 2 == 0";
    let keys = keys_of(&[EXAM, others, "heaps: 6\ntake: 1, 2"]);
    let class = "Name,Variant,19,20,21\nA,1,18,3134,30\nB,1,17,31 33,33\nC,1,20,\"34,31\",35\nD,1,70,31 35,\n\
                 E,1,about 18,31-34,30\nF,9,1,2,3\nG,,1,2,3\nH,1,18,31,34,30\nI,2,2,7,1\nJ,2,5,4,5\nK,3,Petya,,\n";
    for language in ["en", "ru"] {
        let run = mark(&keys, class, &["--lang", language]);
        insta::assert_snapshot!(format!("marks-{language}"), run.stderr + &run.stdout);
    }
}

#[test]
fn a_table_gives_the_same_marks_however_it_is_saved() {
    let russian = "Контрольная работа, 9А;;;;;\r\n\r\n№;Фамилия, имя;Класс;№ варианта;Задание 21;Задание 19;Задание 20\r\n\
                   1;Аня;9А;1;30;18;31,34\r\n;;;;;;\r\n2;Боря;9А;вариант 1;33;18,0;3134\r\n";
    let mut workbook = rust_xlsxwriter::Workbook::new();
    let sheet = workbook.add_worksheet();
    sheet.write_row(1, 1, ["Ученик", "Вариант"]).unwrap().write_row(1, 3, [19, 20, 21]).unwrap();
    sheet.write_column(2, 1, ["Аня", "Боря"]).unwrap();
    sheet.write_row_matrix(2, 2, [[1.0, 18.0, 31.34, 30.0], [1.0, 18.0, 3134.0, 33.0]]).unwrap();
    let tables = [
        russian.as_bytes().to_vec(),
        encoding_rs::WINDOWS_1251.encode(russian).0.into_owned(),
        format!("\u{feff}{}", russian.replace(';', "\t")).encode_utf16().flat_map(u16::to_le_bytes).collect(),
        "Timestamp,Name,Variant,Q1,Q2,Q3,Score (3)\n9:00,Аня,1,18,\"31, 34\",30,\n9:01,Боря,1,18,31 34,33,\n"
            .into(),
        "Аня,1,18,31 34,30\nБоря,1,18,3134,33".into(),
        "Работа;Вариант 1-3\nФИО;Ваш вариант;Ответы;;\n;;19;20;21\nАня;1-й вариант;18;31 34;30\nБоря;1;18;3134;33".into(),
        "Name,Which variant?,Answer to task 21,Answer to task 21 [Score],Answer to task 19,Answer to task 20,Note\n\
         Аня,1,30,0,18,31 34,wrong variant\nБоря,1,33,0,18,3134,".into(),
        workbook.save_to_buffer().unwrap(),
    ];
    for table in tables {
        assert_eq!(
            verdicts(keys_of(&[EXAM]), table),
            json!([["Аня", true, true, true], ["Боря", true, true, false]])
        );
    }
}

#[test]
fn keys_of_format_1_open_and_edited_ones_are_refused() {
    let keys =
        fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/classroom/keys-format-1.csv"))
            .unwrap();
    let class = "Name,Variant,1,2,3\nA,1,9,22 24,1\n";
    for saved in [keys.clone(), keys.replace('\n', "\r\n")] {
        assert_eq!(verdicts(saved, class), json!([["A", true, true, false]]));
    }
    for (old, new, cause) in [
        ("\n1,9,", "\n1,2,", "is not the answer"),
        ("format 1", "format 2", "newer"),
        ("\n2,", "\n1,", "twice"),
    ] {
        let run = mark(keys.replacen(old, new, 1), class, &[]);
        assert!(run.status == Some(2) && run.stderr.contains(cause), "{run:?}");
    }
    assert!(mark(class, &keys, &[]).stderr.contains("does not hold a worksheet's keys"));
}

#[test]
fn no_pupil_is_dropped_and_no_slipped_line_is_scored() {
    let keys = keys_of(&[EXAM]);
    for header in ["", "ФИО;Вариант;19;20;21\n"] {
        let class = format!("{header}А;1;18;31 34;30\nБ;нет варианта;18;31 34;30\nВ;1 вариант;18;31 34;30");
        assert_eq!(verdicts(&keys, class), json!([["А", true, true, true], ["Б"], ["В", true, true, true]]));
    }
    let slipped = "Name,Variant,19,20,21,Comment\nA,1,18,31,34,30\nB,1,18,31,33,30,\nC,1,18,3134,30,,late";
    assert_eq!(verdicts(&keys, slipped), json!([["A"], ["B"], ["C", true, true, true]]));
    let winner = "Имя;Вариант;Кто выиграл;Балл (0-1)\nА;1;Ваня;1";
    assert_eq!(verdicts(keys_of(&["heaps: 6\ntake: 1, 2"]), winner), json!([["А", true]]));
}

#[test]
fn columns_that_cannot_be_told_apart_are_refused() {
    for class in [
        "Name,Variant,1,2\nA,1,18,30",
        "Name,Variant,1,2,3,4\nA,1,1,2,3,4",
        "Name,1,2,3\nA,18,31,30",
        "Name,Variant,1,2,3\nA,1,18,3134,30\nName,Variant,3,2,1\nB,1,30,3134,18",
        "",
    ] {
        assert_eq!(mark(keys_of(&[EXAM]), class, &[]).status, Some(2), "{class}");
    }
}

#[test]
fn names_stay_text_and_no_input_is_overwritten() {
    let (keys, class) = (keys_of(&[EXAM]), "Name,Variant,1,2,3\n=SUM(A1),1,18,3134,30\n\u{1b}[2J,@x,1,2,3\n");
    let csv = mark(&keys, class, &["--csv"]).stdout;
    assert!(csv.contains("\n'=SUM(A1),1,1,1,1,3,") && csv.contains(",'@x,?,"), "{csv}");
    assert!(!csv.contains('\u{1b}') && !mark(&keys, class, &[]).stdout.contains('\u{1b}'));
    for input in ["class.csv", "./keys.csv"] {
        assert_eq!(mark(&keys, class, &["--out", input, "--force"]).status, Some(2));
    }
}

#[test]
fn a_number_that_a_spreadsheet_made_of_the_answer_is_left_to_the_teacher() {
    let losing = |range| format!("heaps: S\nrange: S in {range}\ntake: 1, 2\nask: all S where second wins");
    let keys = keys_of(&[&losing("9..12"), &losing("0..3")]);
    let class = "Name;Variant;19\nA;1;46365\nB;1;46366\nC;2;3,0\nD;2;3\n-inf;2;4,0\n";
    let expected = json!([["A", null], ["B", false], ["C", true], ["D", null], ["-inf", false]]);
    assert_eq!(verdicts(&keys, class), expected);
    let run = mark(&keys, class, &["--csv"]);
    assert!(run.stdout.contains("\n'-inf,") && run.stderr.contains("as text before typing"), "{run:?}");
}

#[test]
fn keys_of_a_misread_game_open_with_a_note_and_mark_the_printed_problem() {
    let game =
        "heaps: S\nrange: S in 1..25\nmove: +(1 or 2), *2\nend: x >= 26\nask: all S where first wins in 2";
    let keys = format!("Variant,Answer 1,Game (format 1)\n1,\"6, 11\",\"{game}\"\n");
    let class = "Name,Variant,1\nA,1,6 11\nB,1,6 10 11\n";
    for keys in [keys, keys_of(&[game])] {
        assert_eq!(verdicts(&keys, class), json!([["A", true], ["B", false]]));
        let notes = mark(&keys, class, &[]).stderr;
        assert!(notes.contains("misread") && notes.contains("`(1 or 2)`"), "{notes}");
    }
}

#[test]
fn keys_with_a_product_that_lost_its_brackets_open_with_a_note() {
    let notes =
        |takes| mark(keys_of(&[&format!("heaps: 40\ntake: {takes}")]), "Name,Variant,1\nA,1,1\n", &[]).stderr;
    assert!(notes("1, x//2*8").contains("`//2*8`"));
    assert_eq!(notes("1, x//(2*8)"), "");
}

fn marked(games: &[&str], class: &str, flags: &[&str]) -> Value {
    let run = mark(keys_of(games), class, &[flags, &["--json"]].concat());
    serde_json::from_str(&run.stdout).expect(&run.stderr)
}

fn field(list: &Value, name: &str) -> Value {
    list.as_array().unwrap().iter().map(|item| item[name].clone()).collect()
}

#[test]
fn shares_leave_out_the_absent_and_what_a_person_must_judge() {
    let class = "Name,Variant,19,20,21\nA,1,18,31 34,30\nB,1,17,31 33,\nC,2,16,\"33, 31\",about 30\nD,1,,,\nE,,,,\nF,1,н,-,\n";
    let json = marked(&[EXAM, EXAM], class, &[]);
    assert_eq!(field(&json["pupils"], "absent"), json!([false, false, false, true, true, true]));
    assert_eq!(field(&json["pupils"], "score"), json!([3, 0, 0, 0, null, 0]));
    assert_eq!(json["pupils"][0].get("grade"), None);
    assert_eq!(field(&json["tasks"], "judged"), json!([3, 3, 2]));
    assert_eq!(field(&json["tasks"], "percent"), json!([33, 33, 50]));
    assert_eq!(
        field(&json["tasks"], "commonest_wrong"),
        json!([null, { "typed": "31 33", "count": 2, "variants": [1, 2] }, null])
    );
    let run = mark(keys_of(&[EXAM, EXAM]), class, &["--csv", "--grades", "50,70,90"]);
    assert!(
        run.stdout.contains("D,1,,,,absent,,") && run.stderr.contains("`?`: 1"),
        "{}{}",
        run.stdout,
        run.stderr
    );
}

#[test]
fn a_winner_is_one_answer_however_it_is_named() {
    let json = marked(&["heaps: 6\ntake: 1, 2"], "Name,Variant,1\nA,1,draw\nB,1,Petya\nC,1,first\n", &[]);
    assert_eq!(json["tasks"][0]["commonest_wrong"], json!({ "typed": "Petya", "count": 2, "variants": [1] }));
}

#[test]
fn a_mark_is_given_where_no_doubt_can_change_it() {
    let class = "Name,Variant,19,20,21\nA,1,18,31 34,30\nB,1,18,31 34,1\nC,1,18,,\nD,1,1,,\nE,1,,,\nF,1,18,31 34,eh\nG,1,eh,1,1\n";
    let grades = |scale| field(&marked(&[EXAM], class, &["--grades", scale])["pupils"], "grade");
    assert_eq!(grades("50,70,90"), json!([5, 3, 2, 2, null, null, 2]));
    assert_eq!(grades("33%; 66%; 100%"), json!([5, 4, 3, 2, null, null, null]));
    assert_eq!(grades("34,67,100"), json!([5, 3, 2, 2, null, null, 2]));
    for scale in ["50,70", "90,70,50", "50,50,90", "0,70,90", "50,70,101", "50.5,70,90", ""] {
        let run = mark(keys_of(&[EXAM]), class, &["--grades", scale]);
        assert!(run.stdout.is_empty() && run.stderr.contains("three rising percentages"), "{scale}");
    }
}
