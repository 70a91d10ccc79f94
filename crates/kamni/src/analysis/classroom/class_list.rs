//! Which columns of a teacher's table hold the names, the variants and the answers.

use crate::error::{Error, Result};
use crate::input::{Grid, Record, numbered_names};

const VARIANT_WORDS: &[&str] = &["variant", "var", "version", "вариант", "варианта", "вар"];
const NAME_WORDS: &[&str] = &[
    "name",
    "surname",
    "pupil",
    "student",
    "имя",
    "фамилия",
    "отчество",
    "фио",
    "фи",
    "ученик",
    "ученика",
    "учащийся",
    "обучающийся",
];
const ANSWER_WORDS: &[&str] =
    &["answer", "question", "task", "winner", "ответ", "вопрос", "задание", "задача", "победитель"];
/// A title with one of these is no answer's, even if it has a number: `Score (3)`, `Класс 9`.
const OTHER_WORDS: &[&str] = &[
    "class",
    "group",
    "date",
    "time",
    "total",
    "score",
    "mark",
    "id",
    "класс",
    "группа",
    "дата",
    "время",
    "итого",
    "всего",
    "баллы",
    "оценка",
    "отметка",
];

/// The words and numbers of a title, in lower case.
pub(super) fn words(title: &str) -> Vec<String> {
    let letters: Vec<_> = title.to_lowercase().chars().collect();
    let kind = |letter: &char| (letter.is_alphabetic(), letter.is_ascii_digit());
    let runs = letters.chunk_by(|one, next| kind(one) == kind(next));
    runs.filter(|run| kind(&run[0]) != (false, false)).map(String::from_iter).collect()
}

fn has_word(title: &str, among: &[&str]) -> bool {
    words(title).iter().any(|word| among.contains(&word.as_str()))
}

fn first_number(title: &str) -> Option<u64> {
    words(title).iter().find_map(|word| word.parse().ok())
}

pub(super) fn is_variant_title(title: &str) -> bool {
    let words = words(title);
    words.iter().take(2).any(|word| VARIANT_WORDS.contains(&word.as_str()))
        && words.len() <= 4
        && words.last().is_some_and(|last| last.parse::<u64>().is_err() || words.len() > 2)
}

/// `5`, `5,0`, `№ 5` or `Вариант 5`.
pub(super) fn variant_number(cell: &str) -> Option<u64> {
    let number = cell.trim_start_matches(|mark: char| mark.is_alphabetic() || "№#. ".contains(mark));
    let is_labelled = words(&cell[..cell.len() - number.len()])
        .iter()
        .all(|word| VARIANT_WORDS.iter().any(|known| known.starts_with(word.as_str())));
    let (whole, fraction) = number.split_once(['.', ',']).unwrap_or((number, ""));
    whole.parse().ok().filter(|_| is_labelled && fraction.bytes().all(|digit| digit == b'0'))
}

pub(super) fn is_header(record: &Record) -> bool {
    record.filled() > 1 && record.cells().any(is_variant_title)
}

pub(super) struct ClassList<'a> {
    pub names: Vec<usize>,
    pub variant: usize,
    /// Each task's column, and its title.
    pub answers: Vec<(usize, String)>,
    /// A record with a cell past this many has slipped.
    pub width: usize,
    pub records: &'a [Record],
}

impl<'a> ClassList<'a> {
    pub fn of(grid: &'a Grid, name: &str, tasks: usize) -> Result<Self> {
        let Some((header, records)) = grid.split_at(is_header) else {
            return Self::without_header(grid, name, tasks);
        };
        let titles: Vec<_> = header.cells().collect();
        let variants: Vec<_> = (0..titles.len()).filter(|&at| is_variant_title(titles[at])).collect();
        let others = || (0..titles.len()).filter(|at| !variants.contains(at));
        let is_answer = |title: &str| {
            let is_letter =
                matches!(&words(title)[..], [only] if only.chars().count() == 1 && "abcdабвг".contains(only));
            let is_other = words(title).first().is_some_and(|word| {
                OTHER_WORDS.contains(&word.as_str()) || NAME_WORDS.contains(&word.as_str())
            });
            !is_other && (is_letter || first_number(title).is_some() || has_word(title, ANSWER_WORDS))
        };
        let mut answers: Vec<_> = others().filter(|&at| is_answer(titles[at])).collect();
        if answers.len() != tasks || variants.len() > 1 {
            let cause = msg!(
                "class-columns",
                n = tasks,
                columns = numbered_names(titles.iter().copied().enumerate())
            );
            return Err(Error::bad_input(cause)
                .at(header.place(name, variants[0]))
                .mend(msg!("class-mend-columns")));
        }
        // Numbered titles say the order, wherever they stand; a number further on belongs to the question's text.
        let number = |at: &usize| words(titles[*at]).iter().take(2).find_map(|word| word.parse::<u64>().ok());
        if answers.iter().all(|at| number(at).is_some()) {
            answers.sort_by_key(number);
        }
        let rest = || others().filter(|at| !answers.contains(at));
        let mut names: Vec<_> = rest().filter(|&at| has_word(titles[at], NAME_WORDS)).collect();
        if names.is_empty() {
            let has_letters =
                |at: &usize| records.iter().any(|record| record.cell(*at).contains(char::is_alphabetic));
            names.extend(rest().filter(|&at| !has_word(titles[at], OTHER_WORDS)).find(has_letters));
        }
        let answers = answers.into_iter().map(|at| (at, titles[at].to_owned())).collect();
        let width = titles.iter().rposition(|title| !title.is_empty()).map_or(0, |last| last + 1);
        Ok(Self { names, variant: variants[0], answers, width, records })
    }

    /// A name, a variant and the answers, in that order.
    fn without_header(grid: &'a Grid, name: &str, tasks: usize) -> Result<Self> {
        let records = &grid.records[..];
        let is_pupil = |record: &Record| {
            record.cell(0).contains(char::is_alphabetic) && variant_number(record.cell(1)).is_some()
        };
        let width = records
            .iter()
            .map(|record| {
                (0..record.len()).rfind(|&at| !record.cell(at).is_empty()).map_or(0, |last| last + 1)
            })
            .max();
        if !records.first().is_some_and(is_pupil) || width != Some(tasks + 2) {
            return Err(
                Error::bad_input(msg!("class-no-header", name = name)).mend(msg!("class-mend-columns"))
            );
        }
        let answers = (0..tasks).map(|task| (task + 2, (task + 1).to_string())).collect();
        Ok(Self { names: vec![0], variant: 1, answers, width: tasks + 2, records })
    }
}
