//! `kamni check`: a strategy against every reply.

use std::process::ExitCode;

use clap::{ArgMatches, Command};
use kamni::{Language, say};

use super::Subcommand;
use crate::console::Console;
use crate::failure::{DISPROVED, Failure};
use crate::{flags, game_input, usage};

pub const COMMAND: Subcommand = Subcommand { name: "check", define, run };

fn define(command: Command, language: Language) -> Command {
    let examples = [r#"kamni check --take 1,2 --heaps 15 --player second --strategy "take 3 - prev""#];
    command
        .about(say!(language, "help-check"))
        .arg(game_input::side(say!(language, "help-check-player")).required(true))
        .arg(
            flags::option("strategy", say!(language, "value-text"), say!(language, "help-strategy"))
                .required(true),
        )
        .args(game_input::arguments(language))
        .after_help(usage::examples(language, &examples))
}

fn run(flags: &ArgMatches, console: &Console) -> Result<ExitCode, Failure> {
    let rules = game_input::rules(flags)?;
    let strategy = flags.get_one::<String>("strategy").map_or("", String::as_str);
    let answer =
        console.work(|budget| kamni::check(&rules, game_input::chosen_side(flags), strategy, budget))?;
    console.show(&answer).map(|status| if answer.holds() { status } else { ExitCode::from(DISPROVED) })
}
