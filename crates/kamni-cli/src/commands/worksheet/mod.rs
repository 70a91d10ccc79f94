//! `kamni worksheet`: a class set of problems, with keys.

use std::ffi::{OsStr, OsString};
use std::fs;
use std::num::NonZeroUsize;
use std::path::{self, Path, PathBuf};
use std::process::ExitCode;

use clap::{ArgMatches, Command};
use kamni::internal::{KeyTopic, WorksheetOptions, worksheet};
use kamni::{Language, msg, say};

use super::Subcommand;
use crate::console::Console;
use crate::failure::Failure;
use crate::output_file::{self, OutputFile};
use crate::solution_file::{is_word, printed};
use crate::{flags, game_input};

pub const COMMAND: Subcommand = Subcommand { name: "worksheet", messages: messages!(), define, run };
const OTHER_FORMATS: [&str; 7] = ["doc", "odt", "rtf", "pdf", "txt", "csv", "xlsx"];

fn define(command: Command, language: Language) -> Command {
    let examples = [
        "kamni worksheet two-heaps.game --count 30 --seed 5",
        "kamni worksheet one-heap.game --table --out 9a",
        "kamni worksheet two-heaps.game --count 28 --no-solutions --out 9a.docx",
    ];
    command
        .about(say!(language, "help-worksheet"))
        .arg(flags::option("count", "N", say!(language, "help-count")).value_parser(flags::count))
        .arg(flags::option("seed", "N", say!(language, "help-seed")).value_parser(flags::count))
        .arg(flags::switch("table", say!(language, "help-blank-table")))
        .arg(flags::option("per-page", "N", say!(language, "help-per-page")).value_parser(flags::count))
        .arg(flags::switch("no-solutions", say!(language, "help-no-solutions")))
        .arg(output_file::flag("out", say!(language, "value-output"), say!(language, "help-out-worksheet")))
        .arg(flags::switch("force", say!(language, "help-force")))
        .args(game_input::arguments(language))
        .args(game_input::key_flags(KeyTopic::Template, language))
        .mut_arg("file", |file| file.help(say!(language, "help-template")))
        .after_help(super::examples(language, &examples))
}

/// What the files' names begin with.
fn stem(flags: &ArgMatches, seed: u64) -> Option<PathBuf> {
    let template =
        flags.get_one::<PathBuf>("file").and_then(|path| path.file_stem()).filter(|stem| *stem != "-");
    let mut usual = template.map_or_else(|| OsString::from("worksheet"), OsString::from);
    usual.push(format!("-{seed}"));
    match flags.get_one::<PathBuf>("out") {
        None => (!flags.get_flag("json")).then(|| usual.into()),
        Some(out) if out.is_dir() || out.to_string_lossy().ends_with(path::is_separator) => {
            Some(out.join(usual))
        }
        Some(out) if is_word(out) || out.extension().is_some_and(|extension| extension == "html") => {
            Some(out.with_extension(""))
        }
        Some(out) => Some(out.clone()),
    }
}

/// `9a.pdf` is a name like any other, but its writer expects a PDF.
fn names_another_format(stem: &Path) -> bool {
    let is_format = |ending: &OsStr| OTHER_FORMATS.iter().any(|format| ending.eq_ignore_ascii_case(format));
    stem.extension().is_some_and(is_format)
}

fn per_page(flags: &ArgMatches) -> Result<Option<NonZeroUsize>, Failure> {
    let checked = |&count: &u64| {
        NonZeroUsize::new(usize::try_from(count).unwrap_or(usize::MAX))
            .ok_or_else(|| Failure::Usage(msg!("worksheet-empty-page"), None))
    };
    flags.get_one("per-page").map(checked).transpose()
}

fn run(flags: &ArgMatches, console: &Console) -> Result<ExitCode, Failure> {
    let language = console.language;
    let seed = flags.get_one("seed").copied().unwrap_or(1);
    let count =
        flags.get_one::<u64>("count").map_or(30, |&count| usize::try_from(count).unwrap_or(usize::MAX));
    let stem = stem(flags, seed);
    let per_page = per_page(flags)?;
    let explain = stem.is_some() && !flags.get_flag("no-solutions");
    let order = WorksheetOptions { count, seed, explain, table: flags.get_flag("table") };
    let template = game_input::builder(flags, flags.get_one::<PathBuf>("file"))?;
    let set = console.work(|budget| worksheet(template, order, budget))?;
    let Some(stem) = stem else { return console.show(&set) };

    let problems = set.problems(language).per_page(per_page);
    let keys = if explain { set.keys(language) } else { set.keys_without_solutions(language) };
    // A folder's name chooses no format.
    let is_word = flags.get_one::<PathBuf>("out").is_some_and(|out| is_word(out) && !stem.starts_with(out));
    let extension = if is_word { "docx" } else { "html" };
    let contents = [
        (format!(".{extension}"), printed(&problems, is_word)),
        (format!("-keys.{extension}"), printed(&keys, is_word)),
        ("-keys.csv".to_owned(), set.keys_csv(language).into_bytes()),
    ];
    let mut files = Vec::new();
    for (ending, content) in contents {
        let mut path = stem.clone().into_os_string();
        path.push(ending);
        let file = OutputFile::new(path.into(), flags, &["file"])?;
        // The old keys may be all that is left to mark a class by.
        if !flags.get_flag("force") {
            file.keep_other_content(&content)?;
        }
        files.push((file, content));
    }
    if let Some(folder) = stem.parent() {
        fs::create_dir_all(folder).map_err(|error| Failure::unwritable(folder, &error))?;
    }
    let files: Vec<_> = files.iter().map(|(file, content)| (file, content.as_slice())).collect();
    output_file::write_set(&files, language)?;
    if !is_word && names_another_format(&stem) {
        console.note(&say!(language, "worksheet-note-format"));
    }
    if let Some(note) = problems.crowding() {
        console.note(&note);
    }
    console.show(&set)
}
