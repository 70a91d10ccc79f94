//! The worked solutions of the two problems on a row.

use kamni::{Answer, Budget, ErrorKind, Language, Row, RowOptions, SegmentOptions};

const TEXTBOOK: [i64; 16] = [13, -3, -25, 20, -3, -16, -23, 18, 20, -7, 12, -5, -22, 15, -4, 7];

fn long_row(length: i64) -> Vec<i64> {
    (0..length).map(|at| (at * at + 7 * at) % 41 - 22).collect()
}

fn game(values: &[i64], takes: &str, budget: &Budget) -> Result<impl Answer + use<>, kamni::Error> {
    kamni::row(Row::from_integers(values), &RowOptions::default().take(takes).explain(true), budget)
}

fn run(values: &[i64], budget: &Budget) -> Result<impl Answer + use<>, kamni::Error> {
    kamni::segment(Row::from_integers(values), &SegmentOptions::default().explain(true), budget)
}

fn snapshot(name: &str, answers: &[impl Answer]) {
    for (tag, language) in [("en", Language::English), ("ru", Language::Russian)] {
        let texts: Vec<_> = answers.iter().map(|answer| answer.document(language).to_text(100)).collect();
        insta::assert_snapshot!(format!("{name}_{tag}"), texts.join("\n========\n\n"));
    }
    insta::assert_snapshot!(format!("{name}_json"), answers[0].to_json());
}

#[test]
fn backward_tables() {
    let long = long_row(5000);
    let games = [(&[1, 2, 3, 6][..], "1..3"), (&long, "1..3"), (&TEXTBOOK[..9], "2.."), (&[5], "2")];
    snapshot("backward", &games.map(|(values, takes)| game(values, takes, &Budget::default()).unwrap()));
}

#[test]
fn halvings() {
    let rows = [&[1, -1, 1][..], &TEXTBOOK, &long_row(5000), &[5]];
    snapshot("halving", &rows.map(|values| run(values, &Budget::default()).unwrap()));
}

#[test]
fn a_long_row_takes_a_page_and_little_more_memory_than_its_numbers() {
    let values = long_row(300_000);
    let (enough, too_little) =
        (Budget::default().max_memory(1_300_000), Budget::default().max_memory(1_000_000));
    let (table, halving) = (game(&values, "1..3", &enough).unwrap(), run(&values, &enough).unwrap());
    for document in [table.document(Language::Russian), halving.document(Language::Russian)] {
        assert!(document.to_text(100).lines().count() < 70);
    }
    // The game borrows a slice, and must store only what it reads.
    assert!(game(&values, "1..3", &too_little).is_ok());
    let text: String = values.iter().map(|value| format!("{value}\n")).collect();
    let read =
        |budget| kamni::row(Row::from_reader(text.as_bytes()), &RowOptions::default().explain(true), budget);
    assert!(read(&enough).is_ok());
    assert_eq!(read(&too_little).err().unwrap().kind(), ErrorKind::Limit);
    assert_eq!(run(&values, &too_little).err().unwrap().kind(), ErrorKind::Limit);
}

#[test]
fn named_players_replace_alice_and_bob_everywhere() {
    let play = |names: &str| {
        let options = RowOptions::default().players(names).line(true).explain(true);
        kamni::row(Row::from_integers(&[1, 2, 3, 7]), &options, &Budget::default())
    };
    for names in ["Петя, Ваня", "Петя Ваня", "Петя и Ваня", " Петя;Ваня "] {
        let [english, russian] = [Language::English, Language::Russian]
            .map(|language| play(names).unwrap().document(language).to_text(100));
        assert!(russian.starts_with("Ваня\n") && russian.contains("Петя набирает 6, а Ваня набирает 7"));
        assert!(
            !["Alice", "Bob", "Алис", "Боб"].iter().any(|name| (english.clone() + &russian).contains(name))
        );
    }
    for names in ["", "Петя", "Петя, Петя", "Петя,", "А, Б, В"] {
        assert_eq!(play(names).unwrap_err().kind(), ErrorKind::BadInput, "{names}");
    }
}

#[test]
fn the_running_sums_go_outward_from_the_middle() {
    let sums = |values: &[i64], options: SegmentOptions| {
        let answer = kamni::segment(Row::from_integers(values), &options.explain(true), &Budget::default());
        let text = answer.unwrap().document(Language::English).to_text(100);
        let line = text.lines().find_map(|line| line.strip_prefix("Sum from the middle")).unwrap();
        line.split_whitespace().collect::<Vec<_>>().join(" ")
    };
    let options = SegmentOptions::default;
    assert_eq!(sums(&TEXTBOOK, options()), "−19 −32 −29 −4 −24 −21 −5 18 │ 20 13 25 20 −2 13 9 16");
    assert_eq!(sums(&[1, -2, -3, 4], options().min(true)), "−1 −2 │ −3 1");
    assert_eq!(sums(&[9, 1, 3, 7, 6], options().changes(true)), "−6 2 │ 4 3");
    assert_eq!(sums(&[1; 40], options()), "… 8 7 6 5 4 3 2 1 │ 1 2 3 4 5 6 7 8 …");
}
