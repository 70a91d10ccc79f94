//! `kamni ask`: the answers to a game's questions.

mod file_pattern;
mod game_files;

use std::path::PathBuf;
use std::process::ExitCode;

use clap::{ArgAction, ArgMatches, Command};
use kamni::internal::KeyTopic;
use kamni::{AskOptions, Language, msg, say};

use self::game_files::Tally;
use super::Subcommand;
use crate::console::Console;
use crate::failure::Failure;
use crate::solution_file::{self, SolutionFile};
use crate::{flags, game_input};

pub const COMMAND: Subcommand = Subcommand { name: "ask", messages: messages!(), define, run };

fn define(command: Command, language: Language) -> Command {
    let examples = [
        "kamni ask exam.game",
        "kamni ask problem.txt",
        "kamni ask first.game second.game",
        r#"kamni ask --take 1,2 --heaps S --range "S in 1..20" --ask "all S where second wins""#,
    ];
    command
        .about(say!(language, "help-ask"))
        .arg(flags::switch("explain", say!(language, "help-explain-ask")))
        .arg(flags::switch("python", say!(language, "help-python")).conflicts_with("explain"))
        .args(solution_file::arguments(say!(language, "help-out-ask"), language))
        .args(game_input::arguments(language))
        .args(game_input::key_flags(KeyTopic::Answers, language))
        .mut_arg("file", |file| file.action(ArgAction::Append).help(say!(language, "help-game-files")))
        .after_help(super::examples(language, &examples))
}

fn run(flags: &ArgMatches, console: &Console) -> Result<ExitCode, Failure> {
    let wants_python = flags.get_flag("python");
    let out = SolutionFile::asked(flags, if wants_python { &["py"] } else { solution_file::PRINTED })?;
    if wants_python && console.json && out.is_none() {
        return Err(Failure::Usage(msg!("usage-conflict", flag = "--python", other = "--json"), None));
    }
    let explain = flags.get_flag("explain") || (out.is_some() && !wants_python);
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
    if is_many && (wants_python || out.is_some()) {
        let flag = if wants_python { "python" } else { "out" };
        return Err(Failure::Usage(msg!("ask-one-game", flag = flag), None));
    }
    if is_many {
        return game_files::summarise(&files, explain, console, |path| ask(Some(path)));
    }
    let (answer, mut tally) = (ask(files.first())?, Tally::default());
    tally.add(&answer);
    let program = || console.work(|budget| answer.to_python(console.language, budget));
    match out {
        None if !wants_python => return console.show(&answer).map(|_| tally.status()),
        None => console.print_text(&program()?)?,
        Some(out) if wants_python => out.write(&program()?, console.language)?,
        Some(out) => out.write_solution(&answer, console.language)?,
    }
    console.show_beside_file(&answer)?;
    Ok(if wants_python { ExitCode::SUCCESS } else { tally.status() })
}
