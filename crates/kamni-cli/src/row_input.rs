//! The flags that say where a row of numbers comes from and how to read it.

use std::fs::File;
use std::io::{self, IsTerminal};
use std::path::PathBuf;

use clap::{Arg, ArgAction, ArgMatches};
use kamni::{Decimal, Language, Missing, Row, say};

use crate::failure::Failure;
use crate::{console, flags, input_file};

const END_OF_INPUT_KEYS: &str = if cfg!(windows) { "Ctrl+Z, Enter" } else { "Ctrl+D" };

pub fn arguments(language: Language) -> impl Iterator<Item = Arg> {
    let choice = |name, choices: &[&'static str], help| {
        let flag = flags::option(name, choices.join("|"), help);
        flag.value_parser(choices.to_vec()).hide_possible_values(true)
    };
    let reading = [
        flags::option("values", say!(language, "value-numbers"), say!(language, "help-values"))
            .conflicts_with("file"),
        flags::option("column", say!(language, "value-name-or-number"), say!(language, "help-column")),
        flags::option("label", say!(language, "value-name-or-number"), say!(language, "help-label")),
        flags::option("sheet", say!(language, "value-name-or-number"), say!(language, "help-sheet")),
        flags::switch("count-first", say!(language, "help-count-first")),
        flags::option("sizes", say!(language, "value-sizes"), say!(language, "help-sizes")),
        choice("decimal", &["point", "comma"], say!(language, "help-decimal")),
        choice("missing", &["error", "skip", "zero"], say!(language, "help-missing")),
        flags::option("na", say!(language, "value-na"), say!(language, "help-na")).action(ArgAction::Append),
        flags::switch("reverse", say!(language, "help-reverse")),
        flags::option("encoding", say!(language, "value-encoding"), say!(language, "help-encoding")),
    ];
    let file = flags::input_file(language, say!(language, "help-row-file"));
    [file].into_iter().chain(reading.map(|flag| flag.help_heading(say!(language, "help-reading"))))
}

/// The file of `< stones.txt`, which `row` can read from its end.
fn redirected_file() -> Option<File> {
    #[cfg(unix)]
    let handle = std::os::fd::AsFd::as_fd(&io::stdin()).try_clone_to_owned();
    #[cfg(windows)]
    let handle = std::os::windows::io::AsHandle::as_handle(&io::stdin()).try_clone_to_owned();
    #[cfg(not(any(unix, windows)))]
    let handle = Err::<File, ()>(());
    handle.ok().map(File::from).filter(|file| file.metadata().is_ok_and(|metadata| metadata.is_file()))
}

pub fn open(flags: &ArgMatches, language: Language) -> Result<Row<'_>, Failure> {
    let text = |name| flags.get_one::<String>(name).map(String::as_str);
    let path = flags.get_one::<PathBuf>("file").filter(|path| path.as_os_str() != "-");
    let row = match (text("values"), path) {
        (Some(list), _) => Row::from_list(list).name("--values"),
        (_, Some(path)) => Row::from_file(input_file::open(path)?).name(path.display().to_string()),
        _ => {
            if io::stdin().is_terminal() {
                console::print_aside(&say!(language, "input-prompt", keys = END_OF_INPUT_KEYS));
            }
            redirected_file().map_or_else(|| Row::from_reader(io::stdin()), Row::from_file)
        }
    };
    let mut row = row.count_first(flags.get_flag("count-first")).missing(match text("missing") {
        Some("skip") => Missing::Skip,
        Some("zero") => Missing::Zero,
        _ => Missing::Error,
    });
    row = text("column").into_iter().fold(row, Row::column);
    row = text("label").into_iter().fold(row, Row::label);
    row = text("sheet").into_iter().fold(row, Row::sheet);
    row = text("sizes").into_iter().fold(row, Row::sizes);
    row = text("encoding").into_iter().fold(row, Row::encoding);
    row = flags.get_many::<String>("na").into_iter().flatten().fold(row, Row::na);
    row = row.reverse(flags.get_flag("reverse"));
    Ok(match text("decimal") {
        Some("comma") => row.decimal(Decimal::Comma),
        Some(_) => row.decimal(Decimal::Point),
        None => row,
    })
}
