//! `kamni mark`: a class's answers against a worksheet's keys.

use std::path::PathBuf;
use std::process::ExitCode;

use clap::{ArgMatches, Command};
use kamni::internal::{Grades, mark};
use kamni::{Language, msg, say};

use super::Subcommand;
use crate::console::{self, Console};
use crate::failure::Failure;
use crate::output_file::{self, OutputFile};
use crate::{flags, input_file};

pub const COMMAND: Subcommand = Subcommand { name: "mark", messages: messages!(), define, run };
const INPUTS: [&str; 2] = ["keys", "answers"];

fn define(command: Command, language: Language) -> Command {
    let examples = [
        "kamni mark 9a-keys.csv answers.xlsx",
        "kamni mark 9a-keys.csv answers.csv --grades 50,70,90 --out scores.html",
    ];
    let (keys, answers) = (say!(language, "value-keys"), say!(language, "value-answers"));
    let input = |id, name: &str, help| {
        flags::input_file(language, help).id(id).value_name(name.to_owned()).required(true)
    };
    command
        .about(say!(language, "help-mark"))
        .override_usage(format!("kamni mark {keys} {answers} [{}]", say!(language, "value-options")))
        .arg(input(INPUTS[0], &keys, say!(language, "help-keys")))
        .arg(input(INPUTS[1], &answers, say!(language, "help-answers")))
        .arg(flags::option("sheet", say!(language, "value-name-or-number"), say!(language, "help-sheet")))
        .arg(flags::option("grades", "A,B,C", say!(language, "help-grades")))
        .arg(flags::switch("csv", say!(language, "help-marks-csv")).conflicts_with("json"))
        .arg(flags::switch("excel", say!(language, "help-excel")).conflicts_with("json"))
        .arg(output_file::flag("out", say!(language, "value-file"), say!(language, "help-out-marks")))
        .arg(flags::switch("force", say!(language, "help-force")))
        .after_help(super::examples(language, &examples))
}

fn run(flags: &ArgMatches, console: &Console) -> Result<ExitCode, Failure> {
    let language = console.language;
    let out = flags.get_one::<PathBuf>("out");
    let file = out.map(|path| OutputFile::new(path.clone(), flags, &INPUTS)).transpose()?;
    let has_extension = |wanted| {
        out.and_then(|path| path.extension()).is_some_and(|found| found.eq_ignore_ascii_case(wanted))
    };
    if let Some(path) = out.filter(|_| !has_extension("csv") && !has_extension("html")) {
        return Err(Failure::Usage(msg!("marks-bad-extension", path = path.display()), None));
    }
    let grades = flags.get_one::<String>("grades").map(|text| text.parse::<Grades>()).transpose()?;
    let [keys, answers] = INPUTS
        .map(|id| input_file::open_named(flags.get_one::<PathBuf>(id).expect("the argument is required")));
    let ((keys_name, keys), (answers_name, answers)) = (keys?, answers?);
    let sheet = flags.get_one::<String>("sheet").map(String::as_str);
    let marks = console
        .work(|budget| mark((&keys_name, keys), (&answers_name, answers), sheet, language, budget))?
        .graded(grades);

    if let Some(file) = file {
        let content =
            if has_extension("csv") { marks.to_csv(language) } else { marks.pages(language).to_file() };
        // The teacher may have finished the old sheet by hand.
        if !flags.get_flag("force") {
            file.keep_other_content(&content)?;
        }
        file.write(&content, language)?;
    }
    if marks.unfinished() > 0 {
        console.note(&say!(language, "marks-note-unfinished", n = marks.unfinished()));
    }
    if !flags.get_flag("csv") && !flags.get_flag("excel") {
        return console.show(&marks);
    }
    console.show_notes(&marks);
    console::print(&marks.to_csv(language)).map(|()| ExitCode::SUCCESS)
}
