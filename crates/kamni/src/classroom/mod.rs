//! `worksheet`, `mark` and the checking of stated answers, for Kamni's own shells.

mod class_list;
mod draw;
mod grades;
mod keys;
mod marking;
pub(crate) mod practice;
mod problem;
mod statistics;
mod template;
mod titles;
mod variation;
mod wording;
pub(crate) mod worksheet;

use std::io::Read;
use std::rc::Rc;

pub use self::grades::Grades;
use self::template::Template;
use self::wording::{marks, statement};
use self::worksheet::WorksheetOptions;
use crate::base::budget::{Budget, Meter};
use crate::base::error::Error;
use crate::document::answer::{Answer, Sealed, heap_answer};
use crate::document::{Document, Language, Printable, Spread, say};
use crate::heaps::ask;
use crate::heaps::ask::AskAnswer;
use crate::heaps::rules::builder::RulesBuilder;
use crate::heaps::rules::source::Key;

/// A set of variants. As an [`Answer`] it is the table of their keys.
#[derive(Debug)]
pub struct Worksheet(worksheet::Worksheet);

/// Draws different, well-posed variants of a game. One with no `vary` lines has its own numbers varied.
pub fn worksheet(
    template: RulesBuilder,
    options: WorksheetOptions,
    budget: &Budget,
) -> Result<Worksheet, Error> {
    let (source, meter) = (template.0?, Rc::new(Meter::new(budget)));
    if source.entries()?.iter().any(|entry| entry.key == Key::Vary) {
        worksheet::worksheet(&Template::new(source)?, options, &meter).map(Worksheet)
    } else {
        variation::from_one_problem(&source, options, &meter).map(Worksheet)
    }
}

impl Worksheet {
    /// The template that was made, if the game had no `vary` lines. With the same seed it gives this set.
    pub fn template(&self) -> Option<&str> {
        self.0.template.as_deref()
    }

    /// A page for each pupil.
    pub fn problems(&self, language: Language) -> Printable {
        statement::pages(&self.0, language)
    }

    /// The table of keys, then each variant's worked solution.
    pub fn keys(&self, language: Language) -> Printable {
        wording::keys::pages(&self.0, true, language)
    }

    /// The table of keys, and the filled tables of positions if the pupils have blank ones.
    pub fn keys_without_solutions(&self, language: Language) -> Printable {
        wording::keys::pages(&self.0, false, language)
    }

    /// The file that [`mark`] reads.
    pub fn keys_csv(&self, language: Language) -> String {
        wording::keys::to_csv(&self.0, language)
    }
}

heap_answer!(Worksheet, wording::keys::with_template, wording::keys::to_json);

/// A class's marks. Its JSON gives the reasons in the language that [`mark`] was given.
#[derive(Debug)]
pub struct Marks(marking::Marking, Language);

/// Marks a table of answers. Each file comes with the name that errors call it.
pub fn mark(
    keys: (&str, impl Read),
    answers: (&str, impl Read),
    sheet: Option<&str>,
    language: Language,
    budget: &Budget,
) -> Result<Marks, Error> {
    let meter = Rc::new(Meter::new(budget));
    let keys = keys::read_keys(keys.0, keys.1, &meter)?;
    Ok(Marks(marking::mark(keys, answers.0, answers.1, sheet, &meter)?, language))
}

impl Marks {
    /// Adds each pupil's mark from 2 to 5.
    pub fn graded(mut self, grades: Option<Grades>) -> Self {
        self.0.grades = grades;
        self
    }

    /// The score sheet for a spreadsheet.
    pub fn to_csv(&self, language: Language) -> String {
        marks::to_csv(&self.0, language)
    }

    /// The score sheet and the reasons, to print.
    pub fn pages(&self, language: Language) -> Printable {
        Printable {
            title: say!(language, "marks-title"),
            language,
            sheets: vec![self.document(language)],
            spread: Spread::Flowing,
        }
    }

    /// How many pupils have a line or a cell that a person must look at.
    pub fn unfinished(&self) -> usize {
        let is_finished = |pupil: &&marking::Pupil| {
            pupil.is_absent
                || pupil
                    .work
                    .as_ref()
                    .is_ok_and(|(_, grades)| grades.iter().all(|graded| graded.grade.is_right().is_some()))
        };
        self.0.pupils.len() - self.0.pupils.iter().filter(is_finished).count()
    }
}

impl Sealed for Marks {}

impl Answer for Marks {
    fn document(&self, language: Language) -> Document {
        marks::document(&self.0, language)
    }

    fn to_json(&self) -> String {
        marks::to_json(&self.0, self.1)
    }

    fn notes(&self, language: Language) -> Vec<String> {
        self.0.notes.iter().map(|note| say(language, note)).collect()
    }
}

/// For each answer that the game's file states, whether it is right; `None` where that could not be settled.
pub fn stated_verdicts(answer: &AskAnswer) -> Vec<Option<bool>> {
    answer.1.iter().flatten().map(|graded| graded.grade.is_right()).collect()
}

/// One file's part in a summary of many: its answers on a line, and what is wrong with those that it states.
pub fn summary(name: &str, answer: &AskAnswer, language: Language) -> Document {
    ask::wording::summary(name, &answer.0, &answer.1, language)
}
