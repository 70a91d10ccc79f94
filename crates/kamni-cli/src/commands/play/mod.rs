//! `kamni play`: a game against the solver.

mod dialogue;
mod typed_lines;

use std::process::ExitCode;

use clap::{ArgMatches, Command};
use kamni::internal::Session;
use kamni::{Language, Player, say};

use super::Subcommand;
use crate::console::Console;
use crate::failure::Failure;
use crate::{flags, game_input};

pub const COMMAND: Subcommand = Subcommand { name: "play", messages: messages!(), define, run };

fn define(command: Command, language: Language) -> Command {
    let examples = ["kamni play --take 1,2 --heaps 15 --player second", "kamni play exam.game --let S=31"];
    let player = flags::option("player", "first|second", say!(language, "help-play-player"));
    command
        .about(say!(language, "help-play"))
        .arg(player.value_parser(["first", "second"]).hide_possible_values(true))
        .args(game_input::arguments(language))
        .after_help(super::examples(language, &examples))
}

fn run(flags: &ArgMatches, console: &Console) -> Result<ExitCode, Failure> {
    let rules = game_input::rules(flags)?;
    let is_second = flags.get_one::<String>("player").is_some_and(|side| side == "second");
    let user = if is_second { Player::Second } else { Player::First };
    let mut session = console.work(|budget| Session::new(&rules, user, budget))?;
    console.show_notes(&session);
    let talk = dialogue::hold(&mut session, user, console);
    // A game that a limit has stopped is still reviewed.
    console.print_answer(&session)?;
    talk.map(|()| ExitCode::SUCCESS)
}
