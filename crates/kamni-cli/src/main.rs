//! The program `kamni`: flags in, text out.

mod commands;
mod console;
mod dialogue;
mod failure;
mod flags;
mod game_files;
mod game_input;
mod output_file;
mod progress;
mod row_input;
mod typed_lines;
mod usage;

use std::env;
use std::ffi::OsString;
use std::process::ExitCode;

use kamni::Language;

use crate::console::Console;
use crate::failure::Failure;

fn main() -> ExitCode {
    let arguments: Vec<OsString> = env::args_os().collect();
    let language = flags::language(&arguments);
    run(arguments, language).unwrap_or_else(|failure| failure.report(language))
}

fn run(arguments: Vec<OsString>, language: Language) -> Result<ExitCode, Failure> {
    let matches = match usage::program(language).try_get_matches_from(arguments) {
        Ok(matches) => matches,
        Err(error) => return usage::answer_or_fail(&error),
    };
    let chosen = matches.subcommand().and_then(|(name, flags)| Some((commands::find(name)?, flags)));
    match chosen {
        Some((command, flags)) => (command.run)(flags, &Console::new(flags, language)),
        None => {
            console::print_aside(usage::program(language).render_help().to_string().trim_end());
            Ok(ExitCode::from(failure::BAD_INPUT))
        }
    }
}
