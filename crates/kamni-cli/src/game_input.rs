//! A heap game from a file, flags, or both.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use clap::builder::PossibleValue;
use clap::{Arg, ArgAction, ArgMatches};
use kamni::{Language, Player, Rules, say};

use crate::failure::Failure;
use crate::flags;

/// Each key of the rules: its flag, the flag in Russian, and its help.
fn keys(language: Language) -> [(&'static str, &'static str, String); 13] {
    [
        ("heaps", "кучи", say!(language, "help-heaps")),
        ("range", "диапазон", say!(language, "help-range")),
        ("move", "ход", say!(language, "help-move")),
        ("take", "взять", say!(language, "help-take")),
        ("octal", "код", say!(language, "help-octal")),
        ("end", "конец", say!(language, "help-end")),
        ("winner", "победитель", say!(language, "help-winner")),
        ("limit", "ограничение", say!(language, "help-limit")),
        ("negative", "отрицательные", say!(language, "help-negative")),
        ("no-repeat", "без-повтора", say!(language, "help-no-repeat")),
        ("memory", "память", say!(language, "help-memory")),
        ("players", "игроки", say!(language, "help-players")),
        ("ask", "вопрос", say!(language, "help-question")),
    ]
}

pub fn arguments(language: Language) -> Vec<Arg> {
    let (heading, value) = (say!(language, "help-rules"), say!(language, "value-text"));
    let rules = keys(language).into_iter().chain([("let", "пусть", say!(language, "help-let"))]);
    // The library says which keys may repeat, so here all may.
    let flag = |(name, alias, help)| {
        flags::option(name, &value, help).alias(alias).action(ArgAction::Append).help_heading(&heading)
    };
    [flags::input_file(language, say!(language, "help-game-file"))]
        .into_iter()
        .chain(rules.map(flag))
        .collect()
}

pub fn rules(flags: &ArgMatches, language: Language) -> Result<Rules, Failure> {
    let mut builder = Rules::builder();
    if let Some(path) = flags.get_one::<PathBuf>("file") {
        let name = if path.as_os_str() == "-" { String::new() } else { path.display().to_string() };
        builder = builder.file(&name, &read(path).map_err(|error| Failure::unreadable(path, &error))?);
    }
    let values = |name: &str| flags.get_many::<String>(name).into_iter().flatten();
    let mut lines = Vec::new();
    for (key, ..) in keys(language) {
        lines.extend(
            flags
                .indices_of(key)
                .into_iter()
                .flatten()
                .zip(values(key))
                .map(|(place, value)| (place, key, value)),
        );
    }
    lines.sort();
    builder = lines.into_iter().fold(builder, |builder, (_, key, value)| builder.set(key, value));
    Ok(values("let").fold(builder, |builder, assignment| builder.fix(assignment)).build()?)
}

/// Reads no more than it takes to see that a file is too large.
fn read(path: &Path) -> io::Result<Vec<u8>> {
    let source: Box<dyn Read> =
        if path.as_os_str() == "-" { Box::new(io::stdin()) } else { Box::new(File::open(path)?) };
    let mut bytes = Vec::new();
    source.take(Rules::MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// `--player first|second`.
pub fn side(help: String) -> Arg {
    let sides = [
        PossibleValue::new("first").aliases(["первый", "1"]),
        PossibleValue::new("second").aliases(["второй", "2"]),
    ];
    flags::option("player", "first|second", help)
        .value_parser(sides)
        .ignore_case(true)
        .hide_possible_values(true)
}

pub fn chosen_side(flags: &ArgMatches) -> Player {
    match flags.get_one::<String>("player").map(|side| side.to_lowercase()).as_deref() {
        Some("second" | "второй" | "2") => Player::Second,
        _ => Player::First,
    }
}
