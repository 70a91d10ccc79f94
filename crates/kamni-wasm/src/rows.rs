//! The two jobs about a row of numbers.

use std::io::Read;

use kamni::internal::{Section, halving_up_to, plot, scorers};
use kamni::{Answer, Decimal, Error, Missing, Row, RowOptions, SegmentOptions};
use serde::{Deserialize, Serialize};

use crate::reply::{Context, Html, Shown};

/// Steps come one at a time, so a screen has room for more of them than paper.
const LONGEST_STEPPED: usize = 64;
const PLOT_WIDTHS: [usize; 2] = [520, 220];

/// Text that the user left empty means the default.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct RowSettings {
    name: String,
    column: String,
    label: String,
    sheet: String,
    decimal: String,
    missing: String,
    count_first: bool,
    sizes: String,
    /// With semicolons between them.
    na: String,
    reverse: bool,
    encoding: String,
    min: bool,
    changes: bool,
    take: String,
    players: String,
}

fn given(text: &str) -> Option<&str> {
    Some(text.trim()).filter(|text| !text.is_empty())
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct RowAnswer {
    #[serde(flatten)]
    answer: Shown,
    working: Html,
    /// As text, so that the page can keep the numbers exact.
    json: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ScoredAnswer {
    #[serde(flatten)]
    answer: RowAnswer,
    players: [String; 2],
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PlottedAnswer {
    #[serde(flatten)]
    answer: RowAnswer,
    /// For a laptop or paper.
    svg: String,
    /// For a phone.
    narrow: String,
}

fn reply(answer: &impl Answer, context: &Context) -> RowAnswer {
    RowAnswer {
        answer: context.show(answer, &[Section::Answer]),
        working: context.html(answer, &[Section::Working]),
        json: answer.to_json(),
    }
}

impl RowSettings {
    fn row<'a>(&self, file: impl Read + Send + 'a) -> Row<'a> {
        let mut row = Row::from_reader(file).name(&self.name).count_first(self.count_first);
        row = given(&self.column).into_iter().fold(row, Row::column);
        row = given(&self.label).into_iter().fold(row, Row::label);
        row = given(&self.sheet).into_iter().fold(row, Row::sheet);
        row = given(&self.sizes).into_iter().fold(row, Row::sizes);
        row = given(&self.encoding).into_iter().fold(row, Row::encoding);
        row = self.na.split(';').filter_map(given).fold(row, Row::na).reverse(self.reverse);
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

    pub fn segment(&self, context: &mut Context) -> Result<PlottedAnswer, Error> {
        let options = SegmentOptions::default().min(self.min).changes(self.changes).plot(true);
        let options = halving_up_to(LONGEST_STEPPED, options);
        let answer = kamni::segment(self.row(&mut context.file), &options, &context.budget)?;
        let [svg, narrow] =
            PLOT_WIDTHS.map(|width| plot(&answer, width, context.language).unwrap_or_default());
        Ok(PlottedAnswer { answer: reply(&answer, context), svg, narrow })
    }

    pub fn scoring(&self, context: &mut Context) -> Result<ScoredAnswer, Error> {
        let options = given(&self.take).into_iter().fold(RowOptions::default(), RowOptions::take);
        let options = given(&self.players).into_iter().fold(options, RowOptions::players);
        let answer = kamni::row(self.row(&mut context.file), &options.explain(true), &context.budget)?;
        Ok(ScoredAnswer { answer: reply(&answer, context), players: scorers(&answer, context.language) })
    }
}
