//! What every answer can do.

use super::{Document, Language};

/// Keeps [`Answer`] to this crate's types, so that it can gain methods.
pub trait Sealed {}

/// The answer to a request, for people and for programs.
///
/// ```
/// use kamni::{Answer, Language, Rules};
///
/// let answer = "heaps: 14\ntake: 1, 2".parse::<Rules>()?.solve()?;
/// assert!(answer.document(Language::Russian).to_text(80).contains("Выигрывает Петя"));
/// assert!(answer.to_json().starts_with(r#"{"winner":"first""#));
/// assert!(answer.notes(Language::English).is_empty());
/// # Ok::<(), kamni::Error>(())
/// ```
pub trait Answer: Sealed {
    /// The answer in words and tables.
    fn document(&self, language: Language) -> Document;

    /// The answer as one line of JSON, as `--json` prints it. Numbers are exact, however long.
    fn to_json(&self) -> String;

    /// Warnings about the input that the reader should see beside the answer.
    fn notes(&self, language: Language) -> Vec<String>;
}

/// Implements [`Answer`] for a wrapper of an analysis result that has `notes`.
macro_rules! heap_answer {
    ($answer:ty, $document:path, $to_json:path) => {
        impl $crate::document::answer::Sealed for $answer {}

        impl $crate::Answer for $answer {
            fn document(&self, language: $crate::Language) -> $crate::Document {
                $document(&self.0, language)
            }

            fn to_json(&self) -> String {
                $to_json(&self.0)
            }

            fn notes(&self, language: $crate::Language) -> Vec<String> {
                self.0.notes.iter().map(|note| $crate::document::say(language, note)).collect()
            }
        }
    };
}

pub(crate) use heap_answer;
