//! A class set of problems, with keys.

use std::num::NonZeroUsize;

use kamni::internal::{Printable, Worksheet, WorksheetOptions, worksheet};
use kamni::{Answer, Error, Language, Rules};
use serde::{Deserialize, Serialize};

use crate::reply::{Context, Html};

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct WorksheetSettings {
    template: String,
    count: usize,
    seed: u64,
    table: bool,
    per_page: Option<NonZeroUsize>,
    solutions: bool,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ClassSet {
    problems: Html,
    keys: Html,
    csv: String,
    notes: Vec<String>,
    /// The template that was made, if the game had no `vary` lines.
    template: Option<String>,
}

impl WorksheetSettings {
    pub fn worksheet(&self, context: &Context) -> Result<ClassSet, Error> {
        let (set, language) = (self.set(self.solutions, context)?, context.language);
        let problems = self.problems(&set, language);
        Ok(ClassSet {
            problems: Html(problems.to_fragment()),
            keys: Html(self.keys(&set, language).to_fragment()),
            csv: set.keys_csv(language),
            notes: set.notes(language).into_iter().chain(problems.crowding()).collect(),
            template: set.template().map(str::to_owned),
        })
    }

    pub fn problems_docx(&self, context: &Context) -> Result<Vec<u8>, Error> {
        Ok(self.problems(&self.set(false, context)?, context.language).to_docx())
    }

    pub fn keys_docx(&self, context: &Context) -> Result<Vec<u8>, Error> {
        Ok(self.keys(&self.set(self.solutions, context)?, context.language).to_docx())
    }

    fn set(&self, explain: bool, context: &Context) -> Result<Worksheet, Error> {
        let options = WorksheetOptions { count: self.count, seed: self.seed, explain, table: self.table };
        worksheet(Rules::builder().file("", self.template.as_bytes()), options, &context.budget)
    }

    fn problems(&self, set: &Worksheet, language: Language) -> Printable {
        set.problems(language).per_page(self.per_page)
    }

    fn keys(&self, set: &Worksheet, language: Language) -> Printable {
        if self.solutions { set.keys(language) } else { set.keys_without_solutions(language) }
    }
}
