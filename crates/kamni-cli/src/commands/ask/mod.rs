//! `kamni ask`: the answers to a game's questions.

mod file_pattern;
mod game_files;

use std::path::PathBuf;
use std::process::ExitCode;

use clap::{ArgAction, ArgMatches, Command};
use kamni::internal::KeyTopic;
use kamni::{AskOptions, Language, say};

use self::game_files::Tally;
use super::Subcommand;
use crate::console::Console;
use crate::failure::Failure;
use crate::{flags, game_input};

pub const COMMAND: Subcommand = Subcommand { name: "ask", messages: messages!(), define, run };

fn define(command: Command, language: Language) -> Command {
    let examples = [
        "kamni ask exam.game",
        "kamni ask first.game second.game",
        r#"kamni ask --take 1,2 --heaps S --range "S in 1..20" --ask "all S where second wins""#,
    ];
    command
        .about(say!(language, "help-ask"))
        .arg(flags::switch("explain", say!(language, "help-explain-ask")))
        .args(game_input::arguments(language))
        .args(game_input::key_flags(KeyTopic::Answers, language))
        .mut_arg("file", |file| file.action(ArgAction::Append).help(say!(language, "help-game-files")))
        .after_help(super::examples(language, &examples))
}

fn run(flags: &ArgMatches, console: &Console) -> Result<ExitCode, Failure> {
    let explain = flags.get_flag("explain");
    let ask = |path: Option<&PathBuf>| {
        let rules = game_input::builder(flags, path)?.build()?;
        console.work(|budget| kamni::ask(&rules, &AskOptions::default().explain(explain), budget))
    };
    let (mut files, mut is_many) = (Vec::new(), false);
    for argument in flags.get_many::<PathBuf>("file").into_iter().flatten() {
        let expanded = game_files::expand(argument)?;
        is_many |= expanded.is_some() || !files.is_empty();
        files.extend(expanded.unwrap_or_else(|| vec![argument.clone()]));
    }
    if is_many {
        return game_files::summarise(&files, explain, console, |path| ask(Some(path)));
    }
    let (answer, mut tally) = (ask(files.first())?, Tally::default());
    tally.add(&answer);
    console.show(&answer).map(|_| tally.status())
}
