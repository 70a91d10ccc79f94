//! `kamni ask`: the answers to a game's questions.

use std::process::ExitCode;

use clap::{ArgMatches, Command};
use kamni::{AskOptions, Language, say};

use super::Subcommand;
use crate::console::Console;
use crate::failure::Failure;
use crate::{flags, game_input, usage};

pub const COMMAND: Subcommand = Subcommand { name: "ask", define, run };

fn define(command: Command, language: Language) -> Command {
    let examples = [
        "kamni ask exam.game",
        r#"kamni ask --take 1,2 --heaps S --range "S in 1..20" --ask "all S where second wins""#,
    ];
    command
        .about(say!(language, "help-ask"))
        .arg(flags::switch("explain", say!(language, "help-explain-ask")))
        .args(game_input::arguments(language))
        .after_help(usage::examples(language, &examples))
}

fn run(flags: &ArgMatches, console: &Console) -> Result<ExitCode, Failure> {
    let rules = game_input::rules(flags, console.language)?;
    let options = AskOptions::default().explain(flags.get_flag("explain"));
    console.show(&console.work(|budget| kamni::ask(&rules, &options, budget))?)
}
