//! A class set of problems, with keys.

use kamni::internal::{WorksheetOptions, worksheet};
use kamni::{Answer, Error, Rules};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::Context;

#[derive(Deserialize)]
pub struct Request {
    template: String,
    count: usize,
    seed: u64,
    table: bool,
}

impl Request {
    pub fn make(&self, Context { language, budget }: &Context) -> Result<Value, Error> {
        let order = WorksheetOptions { count: self.count, seed: self.seed, explain: true, table: self.table };
        let set = worksheet(Rules::builder().file("", self.template.as_bytes()), order, budget)?;
        Ok(json!({
            "problems": set.problems(*language).to_fragment(),
            "keys": set.keys(*language).to_fragment(),
            "csv": set.keys_csv(*language),
            "notes": set.notes(*language),
        }))
    }
}
