//! The commands, one to a file.

mod ask;
mod check;
mod completions;
mod man;
mod mark;
mod pattern;
mod play;
mod row;
mod segment;
mod solve;
mod table;
mod tree;
mod worksheet;

use std::process::ExitCode;

use clap::{ArgMatches, Command};
use kamni::Language;

use crate::console::Console;
use crate::failure::Failure;

pub struct Subcommand {
    pub name: &'static str,
    /// Adds the command's help and flags.
    pub define: fn(Command, Language) -> Command,
    pub run: fn(&ArgMatches, &Console) -> Result<ExitCode, Failure>,
}

/// In the order that the help lists them.
pub const ALL: &[Subcommand] = &[
    solve::COMMAND,
    ask::COMMAND,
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
