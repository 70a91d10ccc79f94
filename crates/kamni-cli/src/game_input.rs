//! A heap game from a file, flags, or both.

use std::io::Read;
use std::path::PathBuf;

use clap::builder::PossibleValue;
use clap::{Arg, ArgAction, ArgMatches, Id};
use kamni::internal::is_key;
use kamni::{Language, Player, Rules, RulesBuilder, say};

use crate::failure::Failure;
use crate::{flags, input_file};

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

/// A flag that gives a line of the rules.
pub fn key_flag(name: &'static str, alias: &'static str, help: String, language: Language) -> Arg {
    let flag = flags::option(name, say!(language, "value-text"), help).alias(alias);
    // The library says which keys may repeat, so here all may.
    flag.action(ArgAction::Append).help_heading(say!(language, "help-rules"))
}

pub fn arguments(language: Language) -> Vec<Arg> {
    let rules = keys(language).into_iter().chain([("let", "пусть", say!(language, "help-let"))]);
    let rules = rules.map(|(name, alias, help)| key_flag(name, alias, help, language));
    [flags::input_file(language, say!(language, "help-game-file"))].into_iter().chain(rules).collect()
}

pub fn rules(flags: &ArgMatches) -> Result<Rules, Failure> {
    Ok(builder(flags, flags.get_one("file"))?.build()?)
}

/// The lines of the file at `path`, and those of the flags.
pub fn builder(flags: &ArgMatches, path: Option<&PathBuf>) -> Result<RulesBuilder, Failure> {
    let mut builder = Rules::builder();
    if let Some(path) = path {
        let ((name, file), mut bytes) = (input_file::open_named(path)?, Vec::new());
        // No more is read than it takes to see that a file is too large.
        file.take(Rules::MAX_BYTES as u64 + 1)
            .read_to_end(&mut bytes)
            .map_err(|error| Failure::unreadable(path, &error))?;
        builder = builder.file(&name, &bytes);
    }
    let values = |name: &str| flags.get_many::<String>(name).into_iter().flatten();
    let mut lines = Vec::new();
    for key in flags.ids().map(Id::as_str).filter(|id| is_key(id)) {
        let places = flags.indices_of(key).into_iter().flatten();
        lines.extend(places.zip(values(key)).map(|(place, value)| (place, key, value)));
    }
    lines.sort();
    builder = lines.into_iter().fold(builder, |builder, (_, key, value)| builder.set(key, value));
    Ok(values("let").fold(builder, |builder, assignment| builder.fix(assignment)))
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
