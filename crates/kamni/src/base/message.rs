//! A sentence as data: the name of a Fluent message and its arguments. Only `document` puts it into words.

use std::fmt::Display;

/// A sentence in no language yet. Build one with `msg!`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Message {
    /// The message's name in the Fluent files.
    pub id: &'static str,
    /// The values of its variables.
    pub arguments: Vec<(&'static str, Argument)>,
}

/// The value of a message's variable. Numbers travel as text, since Fluent would round them to `f64`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Argument {
    /// Text that is the same in every language.
    Text(String),
    /// A phrase inside a sentence.
    Phrase(Message),
}

/// Whatever can fill a message's variable.
pub trait IntoArgument {
    /// Converts the value.
    fn into_argument(self) -> Argument;
}

impl<T: Display> IntoArgument for T {
    fn into_argument(self) -> Argument {
        Argument::Text(self.to_string())
    }
}

impl IntoArgument for Message {
    fn into_argument(self) -> Argument {
        Argument::Phrase(self)
    }
}

/// `msg!("name", variable = value)`. The name is a literal so that a test can check each use against
/// the Fluent files.
#[doc(hidden)]
#[macro_export]
macro_rules! msg {
    ($id:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::internal::Message {
            id: $id,
            arguments: vec![$((stringify!($name), $crate::internal::IntoArgument::into_argument($value))),*],
        }
    };
}
