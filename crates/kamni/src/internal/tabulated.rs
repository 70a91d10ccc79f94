//! A table that is only to be written, so that a long one need not be kept.

use std::io::{self, Write};

use crate::base::budget::Budget;
use crate::base::error::Error;
use crate::document::answer::Answer;
use crate::document::{Language, spreadsheet};
use crate::heaps::rules::builder::Rules;
use crate::heaps::table::long::LongTable;
pub use crate::heaps::table::long::TableForm;
use crate::heaps::table::{TableAnswer, TableOptions, positions};

/// A table, with the form that it will be written in.
pub struct Tabulated(Rows);

enum Rows {
    Long(Box<LongTable>),
    Kept(Box<TableAnswer>, TableForm),
}

impl Tabulated {
    /// As [`table`](crate::table).
    pub fn new(
        rules: &Rules,
        options: &TableOptions,
        form: TableForm,
        budget: &Budget,
    ) -> Result<Self, Error> {
        rules.within(budget, |rules, meter| match LongTable::of(rules, options.grundy, form, meter)? {
            Some(table) => Ok(Self(Rows::Long(Box::new(table)))),
            None => Ok(Self::kept(TableAnswer(positions::table(rules, options.grundy, meter)?), form)),
        })
    }

    /// A table that is at hand.
    pub fn kept(answer: TableAnswer, form: TableForm) -> Self {
        Self(Rows::Kept(Box::new(answer), form))
    }

    /// As [`Answer::notes`].
    pub fn notes(&self, language: Language) -> Vec<String> {
        match &self.0 {
            Rows::Long(table) => table.notes(language),
            Rows::Kept(answer, _) => answer.notes(language),
        }
    }

    /// Paragraphs are wrapped at `width` columns.
    pub fn write(self, language: Language, width: usize, output: &mut dyn Write) -> io::Result<()> {
        let text = match self.0 {
            Rows::Long(table) => return table.write(language, width, output),
            Rows::Kept(answer, TableForm::Text) => answer.document(language).to_text(width),
            Rows::Kept(answer, TableForm::Json) => answer.to_json() + "\n",
            Rows::Kept(answer, TableForm::Csv) => spreadsheet::marked(answer.to_csv(language)),
            Rows::Kept(answer, TableForm::ExcelCsv) => answer.to_excel_csv(language),
        };
        output.write_all(text.as_bytes()).and_then(|()| output.flush())
    }
}
