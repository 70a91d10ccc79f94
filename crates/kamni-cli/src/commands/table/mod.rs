//! `kamni table`: the outcomes of many positions.

use std::process::ExitCode;

use clap::{ArgMatches, Command};
use kamni::{Language, TableOptions, say};

use super::Subcommand;
use crate::console::Console;
use crate::failure::Failure;
use crate::picture::{self, Picture};
use crate::{console, flags, game_input};

pub const COMMAND: Subcommand = Subcommand { name: "table", messages: messages!(), define, run };

fn define(command: Command, language: Language) -> Command {
    let examples = ["kamni table --take 1,2 --heaps 15", "kamni table exam.game --csv"];
    command
        .about(say!(language, "help-table"))
        .arg(flags::switch("csv", say!(language, "help-csv")).conflicts_with("json"))
        .arg(flags::switch("excel", say!(language, "help-excel")).conflicts_with("json"))
        .arg(flags::switch("grundy", say!(language, "help-table-grundy")))
        .args(picture::arguments("svg", say!(language, "help-svg"), language))
        .args(game_input::arguments(language))
        .after_help(super::examples(language, &examples))
}

fn run(flags: &ArgMatches, console: &Console) -> Result<ExitCode, Failure> {
    let picture = Picture::asked(flags, "svg")?;
    let rules = game_input::rules(flags)?;
    let options = TableOptions::default().grundy(flags.get_flag("grundy"));
    let answer = console.work(|budget| kamni::table(&rules, &options, budget))?;
    if let Some(picture) = &picture {
        picture.write(&answer.to_svg(console.language), console.language)?;
    }
    let for_excel = flags.get_flag("excel");
    if !flags.get_flag("csv") && !for_excel {
        return if picture.is_some() { console.show_beside_file(&answer) } else { console.show(&answer) };
    }
    console.show_notes(&answer);
    if for_excel {
        return console::print(&answer.to_excel_csv(console.language)).map(|()| ExitCode::SUCCESS);
    }
    // Without a byte-order mark, Excel reads Russian text as Windows-1251.
    let csv = answer.to_csv(console.language);
    console::print(&if csv.is_ascii() { csv } else { format!("\u{feff}{csv}") }).map(|()| ExitCode::SUCCESS)
}
