//! The two jobs about a row of numbers.

use std::io::Read;

use kamni::internal::Section;
use kamni::{Answer, Decimal, Error, Missing, Row, RowOptions, SegmentOptions};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::Context;

/// Text that the user left empty means the default.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Request {
    name: String,
    column: String,
    label: String,
    sheet: String,
    decimal: String,
    missing: String,
    count_first: bool,
    min: bool,
    changes: bool,
    take: String,
}

fn given(text: &str) -> Option<&str> {
    Some(text.trim()).filter(|text| !text.is_empty())
}

/// The answer, its working apart, and its JSON as text, so that the page can keep the numbers exact.
fn reply(answer: &impl Answer, context: &Context) -> Value {
    let mut reply = context.reply(answer, &[Section::Answer]);
    reply["working"] = json!(context.html(answer, &[Section::Working]));
    reply["json"] = json!(answer.to_json());
    reply
}

impl Request {
    fn row<'a>(&self, file: impl Read + Send + 'a) -> Row<'a> {
        let mut row = Row::from_reader(file).name(&self.name).count_first(self.count_first);
        row = given(&self.column).into_iter().fold(row, Row::column);
        row = given(&self.label).into_iter().fold(row, Row::label);
        row = given(&self.sheet).into_iter().fold(row, Row::sheet);
        row = match self.decimal.as_str() {
            "point" => row.decimal(Decimal::Point),
            "comma" => row.decimal(Decimal::Comma),
            _ => row,
        };
        row.missing(match self.missing.as_str() {
            "skip" => Missing::Skip,
            "zero" => Missing::Zero,
            _ => Missing::Error,
        })
    }

    pub fn segment(&self, file: impl Read + Send, context: &Context) -> Result<Value, Error> {
        let options = SegmentOptions::default().min(self.min).changes(self.changes).plot(true).explain(true);
        let answer = kamni::segment(self.row(file), &options, &context.budget)?;
        let mut reply = reply(&answer, context);
        reply["svg"] = json!(answer.to_svg(context.language));
        Ok(reply)
    }

    pub fn scoring(&self, file: impl Read + Send, context: &Context) -> Result<Value, Error> {
        let options = given(&self.take).into_iter().fold(RowOptions::default(), RowOptions::take);
        Ok(reply(&kamni::row(self.row(file), &options.explain(true), &context.budget)?, context))
    }
}
