//! What every answer can do.

use super::{Document, Language};

/// Keeps [`Answer`] to this crate's types, so that it can gain methods.
pub trait Sealed {}

/// The answer to a request, for people and for programs.
///
/// ```
/// use kamni::Answer;
///
/// let rules: kamni::Rules = "heaps: 14\ntake: 1, 2".parse()?;
/// let answer = rules.solve()?;
/// print!("{}", answer.document(kamni::Language::English).to_text(80));
/// assert!(answer.to_json().starts_with(r#"{"winner":"first""#));
/// # Ok::<(), kamni::Error>(())
/// ```
pub trait Answer: Sealed {
    /// The answer in words and tables.
    ///
    /// ```
    /// use kamni::Answer;
    ///
    /// let rules: kamni::Rules = "heaps: 14\ntake: 1, 2".parse()?;
    /// let answer = rules.solve()?;
    /// assert!(answer.document(kamni::Language::Russian).to_text(80).contains("Выигрывает Петя"));
    /// # Ok::<(), kamni::Error>(())
    /// ```
    fn document(&self, language: Language) -> Document;

    /// The answer as one line of JSON, as `--json` prints it. Numbers are exact, however long.
    ///
    /// ```
    /// use kamni::Answer;
    ///
    /// let rules: kamni::Rules = "heaps: S\nrange: S in 1..7\ntake: 1, 2\nask: all S where second wins".parse()?;
    /// let answer = rules.ask()?;
    /// assert_eq!(answer.to_json(), r#"{"answers":[{"values":[3,6],"complete":true}]}"#);
    /// # Ok::<(), kamni::Error>(())
    /// ```
    fn to_json(&self) -> String;

    /// Warnings about the input that the reader should see beside the answer.
    ///
    /// ```
    /// use kamni::Answer;
    ///
    /// let row = kamni::Row::from_reader("2\n5 7".as_bytes());
    /// let answer = kamni::segment(row, &Default::default(), &Default::default())?;
    /// assert!(answer.notes(kamni::Language::English)[0].contains("equals the count"));
    /// # Ok::<(), kamni::Error>(())
    /// ```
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
