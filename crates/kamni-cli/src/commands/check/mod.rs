//! `kamni check`: a strategy against every reply, or a guess at the losing positions.

use std::process::ExitCode;

use clap::builder::PossibleValue;
use clap::{Arg, ArgMatches, Command};
use kamni::{Language, Player, say};

use super::Subcommand;
use crate::console::Console;
use crate::failure::{DISPROVED, Failure};
use crate::{flags, game_input};

pub const COMMAND: Subcommand = Subcommand { name: "check", messages: messages!(), define, run };

fn define(command: Command, language: Language) -> Command {
    let examples = [
        r#"kamni check --take 1,2 --heaps 15 --player second --strategy "take 3 - prev""#,
        r#"kamni check --take 1,2 --losing "x % 3 == 0""#,
    ];
    command
        .about(say!(language, "help-check"))
        .arg(side(say!(language, "help-check-player")).required_unless_present("losing"))
        .arg(
            flags::option("strategy", say!(language, "value-text"), say!(language, "help-strategy"))
                .required_unless_present("losing"),
        )
        .arg(
            flags::option("losing", say!(language, "value-text"), say!(language, "help-losing"))
                .conflicts_with_all(["player", "strategy"]),
        )
        .args(game_input::arguments(language))
        .after_help(super::examples(language, &examples))
}

fn run(flags: &ArgMatches, console: &Console) -> Result<ExitCode, Failure> {
    let rules = game_input::rules(flags)?;
    let strategy = flags.get_one::<String>("strategy").map_or("", String::as_str);
    let answer = console.work(|budget| match flags.get_one::<String>("losing") {
        Some(guess) => kamni::check_losing(&rules, guess, budget),
        None => kamni::check(&rules, chosen_side(flags), strategy, budget),
    })?;
    console.show(&answer).map(|status| if answer.holds() { status } else { ExitCode::from(DISPROVED) })
}

/// `--player first|second`.
fn side(help: String) -> Arg {
    let sides = [
        PossibleValue::new("first").aliases(["первый", "1"]),
        PossibleValue::new("second").aliases(["второй", "2"]),
    ];
    flags::option("player", "first|second", help)
        .value_parser(sides)
        .ignore_case(true)
        .hide_possible_values(true)
}

fn chosen_side(flags: &ArgMatches) -> Player {
    match flags.get_one::<String>("player").map(|side| side.to_lowercase()).as_deref() {
        Some("second" | "второй" | "2") => Player::Second,
        _ => Player::First,
    }
}
