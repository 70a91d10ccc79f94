//! What `segment` prints for its questions.

mod common;

fn printed(values: &str, flags: &str) -> String {
    let run = common::finish(common::kamni(&["segment", "--values", values]).args(flags.split(' ')));
    assert_eq!(run.status, Some(0), "{run:?}");
    run.stderr + &run.stdout
}

#[test]
fn each_kind_of_answer_reads_well() {
    let questions = [
        ("2,-3,1,-4", "--min"),
        ("9,7,8,3", "--changes --min --min-len 2"),
        ("9,7,4", "--changes"),
        ("9", "--changes"),
        ("-2,-1", "--allow-empty"),
        ("1,2", "--min-len 3 --max-len 2"),
        ("1,2", "--min --allow-empty --min-len 2 --max-len 2 --ties longest"),
        ("1,4,2,1,3", "--changes --top 5"),
        ("1,-4,2", "--top 1"),
        ("1,2", "--min --all"),
        ("9,7,8,3", "--changes --min --allow-empty --explain"),
    ];
    for language in ["en", "ru"] {
        let answers = questions.map(|(values, flags)| {
            format!("$ {values} {flags}\n{}", printed(values, &format!("{flags} --lang {language}")))
        });
        insta::assert_snapshot!(language, answers.join("\n"));
    }
}

#[test]
fn a_long_list_is_whole_and_laid_out_as_a_short_one() {
    let table = |runs| {
        let text = printed(&["1.5,2,-9"].repeat(runs).join(","), "--all --lang ru");
        Vec::from_iter(text.split("\n\n").nth(1).unwrap().lines().map(str::to_owned))
    };
    let (short, long) = (table(1000), table(1001));
    assert_eq!(long[..=1000], short);
    assert_eq!(long[1001..], ["  3,5    3000   3001      2"]);
}
