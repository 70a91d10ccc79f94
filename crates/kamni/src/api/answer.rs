//! What every answer can do.

use crate::report::{Document, Language};

/// Keeps [`Answer`] to this crate's types, so that it can gain methods.
pub trait Sealed {}

/// The answer to a request, for people and for programs.
pub trait Answer: Sealed {
    /// The answer in words and tables.
    fn document(&self, language: Language) -> Document;

    /// The answer as one line of JSON, as `--json` prints it. Numbers are exact, however long.
    fn to_json(&self) -> String;

    /// Warnings about the input that the reader should see beside the answer.
    fn notes(&self, language: Language) -> Vec<String>;
}
