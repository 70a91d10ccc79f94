//! Answers and errors in words. Every sentence lives in the Fluent files under `locales`.

pub(crate) mod backward_table;
mod diagnostic;
mod document;
pub(crate) mod foreign;
pub(crate) mod halving;
pub(crate) mod heaps;
mod html;
pub(crate) mod json;
mod language;
#[cfg(test)]
mod locales_test;
mod printable;
pub(crate) mod row_plot;
mod run_table;
pub(crate) mod scoring;
pub(crate) mod segments;
mod spreadsheet;
mod svg;
mod text;

pub use diagnostic::{ErrorParts, error_parts};
pub(crate) use document::{Align, Table};
pub use document::{Document, sections};
pub use language::{Language, reword, say};
pub use printable::Printable;
pub(crate) use printable::Spread;
pub use text::terminal_safe;
