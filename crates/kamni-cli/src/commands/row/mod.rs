//! `kamni row`: the scoring game.

use std::process::ExitCode;

use clap::{ArgMatches, Command};
use kamni::{Language, RowOptions, TakeFrom, say};

use super::Subcommand;
use crate::console::Console;
use crate::failure::Failure;
use crate::{flags, row_input};

pub const COMMAND: Subcommand = Subcommand { name: "row", messages: messages!(), define, run };

fn define(command: Command, language: Language) -> Command {
    let examples = [r#"kamni row --values "1,2,3,7""#, r#"kamni row stones.txt --take "1,3,4" --line"#];
    command
        .about(say!(language, "help-row"))
        .arg(flags::option("take", say!(language, "value-row-takes"), say!(language, "help-row-take")))
        .arg(
            flags::option("from", "front|ends", say!(language, "help-row-from"))
                .value_parser(["front", "ends"])
                .ignore_case(true)
                .hide_possible_values(true),
        )
        .arg(
            flags::option("players", say!(language, "value-text"), say!(language, "help-row-players"))
                .alias("игроки"),
        )
        .arg(flags::switch("line", say!(language, "help-row-line")))
        .arg(flags::switch("explain", say!(language, "help-row-explain")))
        .args(row_input::arguments(language))
        .after_help(super::examples(language, &examples))
}

fn run(flags: &ArgMatches, console: &Console) -> Result<ExitCode, Failure> {
    let mut options = RowOptions::default().line(flags.get_flag("line")).explain(flags.get_flag("explain"));
    if let Some(takes) = flags.get_one::<String>("take") {
        options = options.take(takes);
    }
    options = flags.get_one::<String>("players").into_iter().fold(options, RowOptions::players);
    if flags.get_one::<String>("from").is_some_and(|from| from.eq_ignore_ascii_case("ends")) {
        options = options.take_from(TakeFrom::Ends);
    }
    let row = row_input::open(flags, console.language)?;
    console.show(&console.work(|budget| kamni::row(row, &options, budget))?)
}
