//! A class set of problems, with keys.

use kamni::internal::{WorksheetOptions, worksheet};
use kamni::{Answer, Error, Rules};
use serde::{Deserialize, Serialize};

use crate::reply::{Context, Html};

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct WorksheetSettings {
    template: String,
    count: usize,
    seed: u64,
    table: bool,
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
    pub fn worksheet(&self, Context { language, budget, .. }: &Context) -> Result<ClassSet, Error> {
        let options =
            WorksheetOptions { count: self.count, seed: self.seed, explain: true, table: self.table };
        let set = worksheet(Rules::builder().file("", self.template.as_bytes()), options, budget)?;
        Ok(ClassSet {
            problems: Html(set.problems(*language).to_fragment()),
            keys: Html(set.keys(*language).to_fragment()),
            csv: set.keys_csv(*language),
            notes: set.notes(*language),
            template: set.template().map(str::to_owned),
        })
    }
}
