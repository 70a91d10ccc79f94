//! An answer, put into words or pictures only when Python asks.

use kamni::internal::{ForeignAnswer, Printable};
use kamni::{Answer, Document, Language, SegmentAnswer, TableAnswer, TreeAnswer, say};
use pyo3::prelude::*;

use crate::job::{Job, exception};

/// As the program's text when it is not on a terminal.
const WIDTH: usize = 100;

pub enum Held {
    Table(TableAnswer),
    Tree(TreeAnswer),
    Segment(SegmentAnswer),
    /// With its positions already named.
    Foreign(ForeignAnswer, Document),
    Other(Box<dyn Answer + Send + Sync>),
}

#[pyclass(frozen, module = "kamni._native")]
pub struct Report {
    held: Held,
    language: Language,
    /// The row was read times ten to this power.
    shift: i32,
}

impl Report {
    pub fn new(held: Held, job: &Job) -> Self {
        Self { held, language: job.language, shift: 0 }
    }

    pub fn of(answer: impl Answer + Send + Sync + 'static, job: &Job) -> Self {
        Self::new(Held::Other(Box::new(answer)), job)
    }

    pub fn shifted(self, shift: i32) -> Self {
        Self { shift, ..self }
    }

    fn answer(&self) -> &dyn Answer {
        match &self.held {
            Held::Table(answer) => answer,
            Held::Tree(answer) => answer,
            Held::Segment(answer) => answer,
            Held::Foreign(answer, _) => answer,
            Held::Other(answer) => answer.as_ref(),
        }
    }

    fn document(&self) -> Document {
        match &self.held {
            Held::Foreign(_, document) => document.clone(),
            _ => self.answer().document(self.language),
        }
    }

    fn units(&self) -> Option<String> {
        (self.shift != 0).then(|| say!(self.language, "feed-units", exponent = -self.shift))
    }
}

#[pymethods]
impl Report {
    fn json(&self, py: Python) -> String {
        py.detach(|| self.answer().to_json())
    }

    fn notes(&self) -> Vec<String> {
        self.answer().notes(self.language)
    }

    fn text(&self, py: Python) -> String {
        let units = self.units().map(|units| units + "\n\n");
        units.unwrap_or_default() + &py.detach(|| self.document().to_text(WIDTH))
    }

    fn html(&self, py: Python) -> String {
        let units = self.units().map(|units| format!("<p>{units}</p>\n"));
        units.unwrap_or_default() + &py.detach(|| self.document().to_html())
    }

    fn page(&self, py: Python) -> String {
        py.detach(|| Printable::solution(self.document(), self.language).to_file())
    }

    fn docx(&self, py: Python) -> Vec<u8> {
        py.detach(|| Printable::solution(self.document(), self.language).to_docx())
    }

    fn csv(&self, py: Python, excel: bool) -> String {
        py.detach(|| match &self.held {
            Held::Table(table) if excel => table.to_excel_csv(self.language),
            Held::Table(table) => table.to_csv(self.language),
            _ => String::new(),
        })
    }

    fn svg(&self, py: Python) -> PyResult<Option<String>> {
        let picture = py.detach(|| match &self.held {
            Held::Table(table) => Ok(Some(table.to_svg(self.language))),
            Held::Tree(tree) => tree.to_svg(self.language).map(Some),
            Held::Segment(runs) => Ok(runs.to_svg(self.language)),
            Held::Foreign(..) | Held::Other(_) => Ok(None),
        });
        picture.map_err(|error| exception(&error, self.language))
    }
}
