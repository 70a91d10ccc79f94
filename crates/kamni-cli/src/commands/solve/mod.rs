//! `kamni solve`: who wins from one start.

use std::process::ExitCode;

use clap::{ArgMatches, Command};
use kamni::{Language, SolveOptions, say};

use super::Subcommand;
use crate::console::Console;
use crate::failure::Failure;
use crate::solution_file::{self, SolutionFile};
use crate::{flags, game_input};

pub const COMMAND: Subcommand = Subcommand { name: "solve", messages: messages!(), define, run };

fn define(command: Command, language: Language) -> Command {
    let examples = ["kamni solve --take 1,2 --heaps 15", "kamni solve exam.game --let S=31"];
    command
        .about(say!(language, "help-solve"))
        .arg(flags::option("after", say!(language, "value-text"), say!(language, "help-after")))
        .arg(flags::switch("explain", say!(language, "help-explain-solve")))
        .args(solution_file::arguments(say!(language, "help-out-solve"), language))
        .args(game_input::arguments(language))
        .after_help(super::examples(language, &examples))
}

fn run(flags: &ArgMatches, console: &Console) -> Result<ExitCode, Failure> {
    let out = SolutionFile::asked(flags, solution_file::PRINTED)?;
    let rules = game_input::rules(flags)?;
    let options = SolveOptions::default()
        .explain(flags.get_flag("explain") || out.is_some())
        .after(flags.get_one::<String>("after").cloned().unwrap_or_default());
    let answer = console.work(|budget| kamni::solve(&rules, &options, budget))?;
    let Some(out) = out else { return console.show(&answer) };
    out.write_solution(&answer, console.language)?;
    console.show_beside_file(&answer)
}
