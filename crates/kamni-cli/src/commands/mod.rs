//! The commands, one to a folder, and the command line that they make up.

mod ask;
mod check;
mod completions;
mod man;
mod mark;
mod pattern;
mod play;
mod read;
mod row;
mod segment;
mod solve;
mod table;
mod tree;
mod worksheet;

use std::process::ExitCode;

use clap::{ArgAction, ArgMatches, Command};
use kamni::{Language, say};

use crate::console::Console;
use crate::failure::Failure;
use crate::flags;

pub struct Subcommand {
    pub name: &'static str,
    /// Its help and its own sentences, in English and in Russian.
    pub messages: [&'static str; 2],
    /// Adds the command's help and flags.
    pub define: fn(Command, Language) -> Command,
    pub run: fn(&ArgMatches, &Console) -> Result<ExitCode, Failure>,
}

/// In the order that the help lists them.
pub const ALL: &[Subcommand] = &[
    solve::COMMAND,
    ask::COMMAND,
    read::COMMAND,
    table::COMMAND,
    tree::COMMAND,
    play::COMMAND,
    pattern::COMMAND,
    check::COMMAND,
    worksheet::COMMAND,
    mark::COMMAND,
    row::COMMAND,
    segment::COMMAND,
    completions::COMMAND,
    man::COMMAND,
];

pub fn find(name: &str) -> Option<&'static Subcommand> {
    ALL.iter().find(|command| command.name == name)
}

pub fn program(language: Language) -> Command {
    let template =
        format!("{{about}}\n\n{}: {{usage}}\n\n{{all-args}}{{after-help}}", say!(language, "help-usage"));
    let options = say!(language, "value-options");
    let subcommands = ALL.iter().map(|command| {
        let bare = Command::new(command.name)
            .help_template(&template)
            .override_usage(format!("kamni {} [{}] [{options}]", command.name, say!(language, "value-file")))
            .next_help_heading(say!(language, "help-options"));
        (command.define)(bare, language)
    });
    let version = flags::switch("version", say!(language, "help-version"))
        .short('V')
        .action(ArgAction::Version)
        .help_heading(say!(language, "help-common"));
    Command::new("kamni")
        .version(env!("CARGO_PKG_VERSION"))
        .about(say!(language, "help-about"))
        .help_template(&template)
        .override_usage(format!("kamni {} [{options}]", say!(language, "value-command")))
        .after_help(say!(language, "help-more"))
        .max_term_width(100)
        .disable_help_flag(true)
        .disable_version_flag(true)
        .disable_help_subcommand(true)
        .subcommand_help_heading(say!(language, "help-commands"))
        .subcommands(subcommands)
        .args(flags::common(language))
        .arg(version)
}

/// The closing part of a command's help.
fn examples(language: Language, lines: &[&str]) -> String {
    format!("{}:\n  {}", say!(language, "help-examples"), lines.join("\n  "))
}
