//! The document that an answer becomes, its renderings, and the languages. It knows no game.

/// `say!(language, "name", variable = value)`: the message in words.
#[doc(hidden)]
#[macro_export]
macro_rules! say {
    ($language:expr, $($message:tt)+) => {
        $crate::internal::say($language, &$crate::msg!($($message)+))
    };
}

pub(crate) mod answer;
mod blocks;
mod diagnostic;
mod html;
pub(crate) mod json;
mod language;
#[cfg(test)]
mod locales_test;
mod mention;
mod paper;
mod printable;
pub(crate) mod spreadsheet;
pub(crate) mod stream;
pub(crate) mod svg;
mod text;
#[cfg(feature = "word")]
mod word;

pub(crate) use blocks::{Align, Table};
pub use blocks::{Document, Section, select};
pub use diagnostic::{ErrorParts, error_parts};
pub use language::{Language, Shell, say};
pub use mention::Mention;
pub use printable::Printable;
pub(crate) use printable::Spread;
pub use text::terminal_safe;
pub(crate) use text::{column_gap, unbroken};
