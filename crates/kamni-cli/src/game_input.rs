//! A heap game from a file, flags, or both.

use std::io::Read;
use std::path::{Path, PathBuf};

use clap::{Arg, ArgAction, ArgMatches, Id};
use kamni::internal::{KeyTopic, RULE_KEYS, say};
use kamni::{Language, Rules, RulesBuilder, say};

use crate::failure::Failure;
use crate::{flags, input_file};

/// A flag that gives a line of the rules.
fn key_flag(name: &'static str, alias: &'static str, help: String, language: Language) -> Arg {
    let flag = flags::option(name, say!(language, "value-text"), help).alias(alias);
    // The library says which keys may repeat, so here all may.
    flag.action(ArgAction::Append).help_heading(say!(language, "help-rules"))
}

pub fn key_flags(topic: KeyTopic, language: Language) -> impl Iterator<Item = Arg> {
    let keys = RULE_KEYS.iter().filter(move |key| key.topic == topic);
    keys.map(move |key| key_flag(key.name(), key.russian_name(), say(language, &(key.help)()), language))
}

pub fn arguments(language: Language) -> impl Iterator<Item = Arg> {
    let file = flags::input_file(language, say!(language, "help-game-file"));
    let fix = key_flag("let", "пусть", say!(language, "help-let"), language);
    [file].into_iter().chain(key_flags(KeyTopic::Game, language)).chain([fix])
}

pub fn rules(flags: &ArgMatches) -> Result<Rules, Failure> {
    Ok(builder(flags, flags.get_one("file"))?.build()?)
}

/// What errors call a game's file, and its bytes.
pub fn file(path: &Path) -> Result<(String, Vec<u8>), Failure> {
    let ((name, file), mut bytes) = (input_file::open_named(path)?, Vec::new());
    // No more is read than it takes to see that a file is too large.
    file.take(Rules::MAX_BYTES as u64 + 1)
        .read_to_end(&mut bytes)
        .map_err(|error| Failure::unreadable(path, &error))?;
    Ok((name, bytes))
}

/// The lines of the file at `path`, and those of the flags.
pub fn builder(flags: &ArgMatches, path: Option<&PathBuf>) -> Result<RulesBuilder, Failure> {
    let mut builder = Rules::builder();
    if let Some(path) = path {
        let (name, bytes) = file(path)?;
        builder = builder.file(&name, &bytes);
    }
    let values = |name: &str| flags.get_many::<String>(name).into_iter().flatten();
    let mut lines = Vec::new();
    for key in flags.ids().map(Id::as_str).filter(|id| RULE_KEYS.iter().any(|key| key.name() == *id)) {
        let places = flags.indices_of(key).into_iter().flatten();
        lines.extend(places.zip(values(key)).map(|(place, value)| (place, key, value)));
    }
    lines.sort();
    builder = lines.into_iter().fold(builder, |builder, (_, key, value)| builder.set(key, value));
    Ok(values("let").fold(builder, |builder, assignment| builder.fix(assignment)))
}
