//! The two languages, and messages put into their words.

use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

use super::mention::Mention;
use crate::base::message::{Argument, Message};

/// A language that Kamni speaks.
///
/// ```
/// assert_eq!(kamni::Language::default(), kamni::Language::English);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Language {
    /// English.
    #[default]
    English,
    /// Russian.
    Russian,
}

/// The words of the program, the page or the Python package.
#[derive(Debug)]
pub struct Shell {
    /// English and Russian Fluent files. They add messages, or replace those of the library.
    pub messages: Vec<[&'static str; 2]>,
    /// Names an option as the shell's users know it.
    pub spell: fn(&Mention, Language) -> String,
}

static SHELL: OnceLock<Shell> = OnceLock::new();

impl Shell {
    /// It must come before the first message is put into words, and only the first shell counts.
    pub fn install(self) {
        SHELL.get_or_init(|| self);
    }
}

impl Language {
    /// The language of a tag or locale such as `ru`, `en-GB` or `ru_RU.UTF-8`, if Kamni speaks it.
    ///
    /// ```
    /// assert_eq!(kamni::Language::from_tag("ru_RU.UTF-8"), Some(kamni::Language::Russian));
    /// ```
    pub fn from_tag(tag: &str) -> Option<Self> {
        match tag.split(['-', '_', '.']).next()?.to_ascii_lowercase().as_str() {
            "en" => Some(Self::English),
            "ru" => Some(Self::Russian),
            _ => None,
        }
    }

    pub(crate) fn tag(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Russian => "ru",
        }
    }

    fn bundle(self) -> &'static FluentBundle<FluentResource> {
        static BUNDLES: [OnceLock<FluentBundle<FluentResource>>; 2] = [OnceLock::new(), OnceLock::new()];
        BUNDLES[self as usize].get_or_init(|| {
            let mut bundle = FluentBundle::new_concurrent(self.tag().parse().into_iter().collect());
            bundle.set_use_isolating(false);
            bundle.add_function("PLURAL", plural).expect("the bundle is new");
            let shell = SHELL.get();
            for function in Mention::FUNCTIONS {
                let added = bundle.add_function(function, move |positional, named| {
                    let mention = Mention::of_call(function, positional, named);
                    shell.map_or_else(|| mention.as_flags(), |shell| (shell.spell)(&mention, self)).into()
                });
                added.expect("the bundle is new");
            }
            for file in crate::FLUENT_FILES.iter().chain(shell.iter().flat_map(|shell| &shell.messages)) {
                let resource = FluentResource::try_new(file[self as usize].to_owned());
                bundle.add_resource_overriding(resource.unwrap_or_else(|(readable_part, _)| readable_part));
            }
            bundle
        })
    }

    /// A number with this language's mark before its fraction.
    pub(crate) fn decimal(self, number: impl ToString) -> String {
        match self {
            Self::English => number.to_string(),
            Self::Russian => number.to_string().replace('.', ","),
        }
    }

    /// `a, b and c`.
    pub(crate) fn list_and(self, items: &[String]) -> String {
        match items {
            [] | [_] => items.concat(),
            [rest @ .., last] => say!(self, "list-and", rest = rest.join(", "), last = last),
        }
    }

    /// `a, b or c`.
    pub(crate) fn list_or(self, items: &[String]) -> String {
        match items {
            [] | [_] => items.concat(),
            [rest @ .., last] => say!(self, "list-or", rest = rest.join(", "), last = last),
        }
    }
}

/// `PLURAL($n)`: a small number that takes the same plural form as `$n`, however long `$n` is.
/// A formula such as `k` takes the form of 100.
fn plural<'a>(arguments: &[FluentValue<'a>], _: &FluentArgs) -> FluentValue<'a> {
    let Some(FluentValue::String(text)) = arguments.first() else { return FluentValue::Error };
    let digits = text.trim_start_matches('-');
    if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
        return 100.into();
    }
    let last_two: u8 = digits[digits.len().saturating_sub(2)..].parse().unwrap_or(0);
    (if digits.len() > 2 { 100 + last_two } else { last_two }).into()
}

/// Puts a message into words.
pub fn say(language: Language, message: &Message) -> String {
    let bundle = language.bundle();
    let Some(pattern) = bundle.get_message(message.id).and_then(|found| found.value()) else {
        debug_assert!(false, "no message {}", message.id);
        return message.id.to_owned();
    };
    let mut arguments = FluentArgs::new();
    for (name, argument) in &message.arguments {
        match argument {
            Argument::Text(text) => arguments.set(*name, text.as_str()),
            Argument::Phrase(phrase) => arguments.set(*name, say(language, phrase)),
        }
    }
    let mut errors = Vec::new();
    let text = bundle.format_pattern(pattern, Some(&arguments), &mut errors).into_owned();
    debug_assert!(errors.is_empty(), "{}: {errors:?}", message.id);
    text
}
