//! A heap game's rules, from text.

use std::rc::Rc;
use std::str::FromStr;
use std::sync::Arc;

use super::Source;
use crate::base::budget::{Budget, Meter};
use crate::base::error::{Error, ErrorKind};
use crate::input::decode;

/// The checked rules of a heap game.
///
/// ```
/// let rules: kamni::Rules = "heaps: 15\ntake: 1, 2".parse()?;
/// # Ok::<(), kamni::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Rules(pub(crate) Arc<super::Rules>);

/// Gathers rules from a file and from single keys, as the program does from its flags.
///
/// ```
/// let file = b"heaps: 7, S\nrange: S in 1..69\nmove: +1, *2\nend: sum >= 77";
/// let rules = kamni::Rules::builder().file("exam.game", file).set("end", "sum >= 80").fix("S = 13").build()?;
/// # Ok::<(), kamni::Error>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct RulesBuilder(pub(crate) Result<Source, Error>);

impl Rules {
    /// The most bytes that a game's text may take.
    ///
    /// ```
    /// let text = "#".repeat(kamni::Rules::MAX_BYTES + 1);
    /// assert_eq!(text.parse::<kamni::Rules>().unwrap_err().kind(), kamni::ErrorKind::Limit);
    /// ```
    pub const MAX_BYTES: usize = super::source::LARGEST_FILE;

    /// Starts with no rules.
    ///
    /// ```
    /// let rules = kamni::Rules::builder().set("heaps", "15").set("take", "1, 2").build()?;
    /// let answer = rules.solve()?;
    /// assert_eq!(answer.winner(), Some(kamni::Player::Second));
    /// # Ok::<(), kamni::Error>(())
    /// ```
    pub fn builder() -> RulesBuilder {
        RulesBuilder(Ok(Source::default()))
    }
}

impl FromStr for Rules {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        Self::builder().file("", text.as_bytes()).build()
    }
}

impl RulesBuilder {
    fn with(self, change: impl FnOnce(&mut Source) -> Result<(), Error>) -> Self {
        Self(self.0.and_then(|mut source| change(&mut source).map(|()| source)))
    }

    /// Adds the lines of a `.game` file, or of a Russian problem as it is printed, in UTF-8, UTF-16 or Windows-1251. Errors call it `name`.
    ///
    /// ```
    /// let rules = kamni::Rules::builder().file("lesson.game", b"heaps: 15\ntake: 1, 2").build()?;
    /// let answer = rules.solve()?;
    /// assert_eq!(answer.winner(), Some(kamni::Player::Second));
    /// # Ok::<(), kamni::Error>(())
    /// ```
    pub fn file(self, name: &str, bytes: &[u8]) -> Self {
        self.with(|source| {
            Source::check_size(bytes.len()).and_then(|()| source.add_game_or_statement(name, &decode(bytes)))
        })
    }

    /// Adds a line that replaces the file's lines with this key; `move`, `take` and `octal` count as one.
    ///
    /// ```
    /// let rules = kamni::Rules::builder().file("", b"heaps: 15\ntake: 1, 2").set("heaps", "14").build()?;
    /// let answer = rules.solve()?;
    /// assert_eq!(answer.winner(), Some(kamni::Player::First));
    /// # Ok::<(), kamni::Error>(())
    /// ```
    pub fn set(self, key: &str, value: &str) -> Self {
        self.with(|source| source.add_flag(key, value))
    }

    /// Fixes unknowns, as `--let` does: `"S = 13"` or `"K = 5, S = 7"`.
    ///
    /// ```
    /// let rules = kamni::Rules::builder().file("", b"heaps: S\ntake: 1, 2").fix("S = 9").build()?;
    /// let answer = rules.solve()?;
    /// assert_eq!(answer.winner(), Some(kamni::Player::Second));
    /// # Ok::<(), kamni::Error>(())
    /// ```
    pub fn fix(self, assignments: &str) -> Self {
        self.with(|source| source.fix(assignments))
    }

    /// Checks the rules.
    ///
    /// ```
    /// assert!(kamni::Rules::builder().set("heaps", "15").build().is_err());
    /// ```
    ///
    /// # Errors
    /// The first fault found, with its place.
    pub fn build(self) -> Result<Rules, Error> {
        Ok(Rules(Arc::new(super::check(&self.0?)?)))
    }
}

impl Rules {
    /// Does a command's work within the budget. An unlikely rule is often why a limit is reached, so it is named then.
    pub(crate) fn within<T>(
        &self,
        budget: &Budget,
        work: impl FnOnce(&super::Rules, &Rc<Meter>) -> Result<T, Error>,
    ) -> Result<T, Error> {
        work(&self.0, &Rc::new(Meter::new(budget))).map_err(|error| {
            match (self.0.warnings.first(), &error.0.hint) {
                (Some(note), Some(hint)) if error.kind() == ErrorKind::Limit => {
                    let both = msg!("hint-after-note", note = note.clone(), hint = hint.clone());
                    error.hint(both)
                }
                _ => error,
            }
        })
    }
}
