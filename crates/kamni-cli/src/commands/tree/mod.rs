//! `kamni tree`: the winner's strategy against every reply.

use std::process::ExitCode;

use clap::{ArgMatches, Command};
use kamni::{Language, TreeOptions, say};

use super::Subcommand;
use crate::console::Console;
use crate::failure::Failure;
use crate::picture::{self, Picture};
use crate::{flags, game_input};

pub const COMMAND: Subcommand = Subcommand { name: "tree", messages: messages!(), define, run };

fn define(command: Command, language: Language) -> Command {
    let examples = ["kamni tree --take 1,2 --heaps 6", "kamni tree exam.game --let S=30 --svg tree.svg"];
    command
        .about(say!(language, "help-tree"))
        .arg(flags::option("depth", "N", say!(language, "help-depth")).value_parser(flags::count))
        .args(picture::arguments("svg", say!(language, "help-svg"), language))
        .args(game_input::arguments(language))
        .after_help(super::examples(language, &examples))
}

fn run(flags: &ArgMatches, console: &Console) -> Result<ExitCode, Failure> {
    let picture = Picture::asked(flags, "svg")?;
    let rules = game_input::rules(flags)?;
    let options =
        flags.get_one("depth").into_iter().copied().fold(TreeOptions::default(), TreeOptions::depth);
    let answer = console.work(|budget| kamni::tree(&rules, &options, budget))?;
    let Some(picture) = picture else { return console.show(&answer) };
    picture.write(&answer.to_svg(console.language)?, console.language)?;
    console.show_beside_file(&answer)
}
