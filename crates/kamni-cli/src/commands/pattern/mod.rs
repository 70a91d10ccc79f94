//! `kamni pattern`: a game's rule, and the period of one heap's outcomes or Grundy values.

use std::process::ExitCode;

use clap::{ArgMatches, Command};
use kamni::{Language, PatternOptions, say};

use super::Subcommand;
use crate::console::Console;
use crate::failure::Failure;
use crate::{flags, game_input};

pub const COMMAND: Subcommand = Subcommand { name: "pattern", messages: messages!(), define, run };

fn define(command: Command, language: Language) -> Command {
    let examples = [
        "kamni pattern --take 1,3,4",
        r#"kamni pattern --take "1, (1, 1)" --heaps 7,7"#,
        "kamni pattern --octal 0.77 --grundy",
    ];
    command
        .about(say!(language, "help-pattern"))
        .arg(flags::switch("grundy", say!(language, "help-pattern-grundy")))
        .arg(flags::option("up-to", "N", say!(language, "help-up-to")).value_parser(flags::count))
        .args(game_input::arguments(language))
        .after_help(super::examples(language, &examples))
}

fn run(flags: &ArgMatches, console: &Console) -> Result<ExitCode, Failure> {
    let rules = game_input::rules(flags)?;
    let mut options = PatternOptions::default().grundy(flags.get_flag("grundy"));
    if let Some(&heap) = flags.get_one("up-to") {
        options = options.up_to(heap);
    }
    console.show(&console.work(|budget| kamni::pattern(&rules, &options, budget))?)
}
