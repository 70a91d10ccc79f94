//! `kamni table`: the outcomes of many positions.

use std::process::ExitCode;

use clap::{ArgMatches, Command};
use kamni::internal::{TableForm, Tabulated};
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
    let forms = [("excel", TableForm::ExcelCsv), ("csv", TableForm::Csv), ("json", TableForm::Json)];
    let form =
        forms.into_iter().find(|(flag, _)| flags.get_flag(flag)).map_or(TableForm::Text, |(_, form)| form);
    let table = match picture {
        None => console.work(|budget| Tabulated::new(&rules, &options, form, budget))?,
        Some(picture) => {
            let answer = console.work(|budget| kamni::table(&rules, &options, budget))?;
            picture.write(&answer.to_svg(console.language), console.language)?;
            if form == TableForm::Text {
                return console.show_beside_file(&answer);
            }
            Tabulated::kept(answer, form)
        }
    };
    table.notes(console.language).iter().for_each(|note| console.note(note));
    console::stream(|output| table.write(console.language, console::width(), output))
        .map(|()| ExitCode::SUCCESS)
}
