//! `kamni read`: a problem's statement as a `.game` text.

use std::path::PathBuf;
use std::process::ExitCode;

use clap::{ArgMatches, Command};
use kamni::internal::terminal_safe;
use kamni::{Language, say};

use super::Subcommand;
use crate::console::Console;
use crate::failure::Failure;
use crate::{flags, game_input};

pub const COMMAND: Subcommand = Subcommand { name: "read", messages: messages!(), define, run };

fn define(command: Command, language: Language) -> Command {
    let examples = ["kamni read problem.txt", "kamni read problem.txt > problem.game"];
    command
        .about(say!(language, "help-read"))
        .arg(flags::input_file(language, say!(language, "help-statement-file")))
        .after_help(super::examples(language, &examples))
}

fn run(flags: &ArgMatches, console: &Console) -> Result<ExitCode, Failure> {
    let path = flags.get_one::<PathBuf>("file").cloned().unwrap_or_else(|| "-".into());
    let (name, bytes) = game_input::file(&path)?;
    let answer = kamni::read(&name, &bytes)?;
    console.show_beside_file(&answer)?;
    // A document's text is indented, and this one is to be saved as a file.
    console.print_text(&String::from_iter(answer.game().lines().map(|line| terminal_safe(line) + "\n")))?;
    Ok(ExitCode::SUCCESS)
}
