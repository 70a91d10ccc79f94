//! An option or a command that a message names, for each shell to spell in its own way.
//!
//! A message writes `OPTION("decimal", "comma")`, `SWITCH("grundy")` or `COMMAND("table")`, and never a flag.
//! Several values are joined by `=`, and `switch: "name"` adds a switch to an option or a command.

use fluent_bundle::{FluentArgs, FluentValue};

/// What a message asks the user to give. Names are those of the program, without the dashes.
#[derive(Debug, Default)]
pub struct Mention<'a> {
    /// Such as `table`.
    pub command: Option<&'a str>,
    /// An option that is only on or off.
    pub switch: Option<&'a str>,
    /// Any other option.
    pub option: Option<&'a str>,
    /// The option's value, as typed on a command line.
    pub value: Option<String>,
}

impl<'a> Mention<'a> {
    pub(super) const FUNCTIONS: [&'static str; 3] = ["COMMAND", "SWITCH", "OPTION"];

    pub(super) fn of_call(function: &str, positional: &'a [FluentValue], named: &'a FluentArgs) -> Self {
        let text = |value: &'a FluentValue| match value {
            FluentValue::String(text) => Some(text.as_ref()),
            _ => None,
        };
        let mut texts = positional.iter().filter_map(text);
        let name = texts.next();
        let name_if = |wanted| name.filter(|_| function == wanted);
        Self {
            command: name_if("COMMAND"),
            switch: name_if("SWITCH").or_else(|| text(named.get("switch")?)),
            option: name_if("OPTION"),
            value: texts.map(str::to_owned).reduce(|left, right| left + "=" + &right),
        }
    }

    /// As the program spells it, and the library where no shell is installed.
    pub fn as_flags(&self) -> String {
        let command = self.command.map(|name| format!("kamni {name}"));
        let flags = self.switch.iter().chain(&self.option).map(|name| format!("--{name}"));
        format!("`{}`", Vec::from_iter(command.into_iter().chain(flags).chain(self.value.clone())).join(" "))
    }
}
