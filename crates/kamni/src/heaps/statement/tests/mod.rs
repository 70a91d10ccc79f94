//! The statements here are in our own words.

mod damage;
mod questions;
mod refusals;
mod retellings;
mod rules;
mod slipped_rules;
mod worksheets;

use super::{Understanding, understand};

const LESSON: &str = "На столе лежат 15 камней. Двое ходят по очереди. За ход можно взять один или два камня. \
    Выигрывает тот, кто возьмёт последний камень. Кто выигрывает при правильной игре?";

const EXAM: &str = "Петя и Ваня играют в игру с кучей камней. Они ходят по очереди, начинает Петя. \
    За один ход можно добавить в кучу один или четыре камня либо увеличить количество камней в куче в три раза. \
    Игра заканчивается, когда в куче становится не менее 58 камней. Побеждает тот, кто сделал последний ход. \
    Вначале в куче было S камней, 1 ≤ S ≤ 57. \
    Найдите наименьшее значение S, при котором Ваня выигрывает своим первым ходом при любой игре Пети.";

fn lines(understanding: &Understanding) -> Vec<&str> {
    understanding.lines.iter().map(|line| line.text.as_str()).collect()
}

/// The lines, or the error in words.
fn reading(text: &str) -> Result<Vec<String>, String> {
    let understanding = understand("", text);
    match &understanding.error {
        None => Ok(lines(&understanding).into_iter().map(str::to_owned).collect()),
        Some(error) => Err(error.to_string()),
    }
}

fn assert_none(faults: impl IntoIterator<Item = String>) {
    let faults = Vec::from_iter(faults);
    assert!(faults.is_empty(), "{} faults:\n\n{}", faults.len(), faults.join("\n\n"));
}

/// Each row's words, put for the `…` of `frame`, give just the `common` lines and the row's own, with `; ` between lines.
fn assert_read(frame: &str, common: &str, rows: &[(&str, &str)]) {
    let by_key = |mut lines: Vec<String>| {
        lines.sort_by_key(|line| line.split(':').next().map(str::to_owned));
        lines
    };
    assert_none(rows.iter().filter_map(|(words, own)| {
        let text = frame.replace('…', words);
        let expected = common.split("; ").chain(own.split("; ")).filter(|line| !line.is_empty());
        let (expected, read) = (by_key(expected.map(str::to_owned).collect()), reading(&text).map(by_key));
        (read.as_ref() != Ok(&expected)).then(|| format!("{text}\n expected {expected:?}\n read {read:?}"))
    }));
}

/// `text` with `old`, which it must have, replaced.
fn edited(text: &str, old: &str, new: &str) -> String {
    assert!(text.contains(old), "no «{old}» in {text}");
    text.replace(old, new)
}
