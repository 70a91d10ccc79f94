//! The flags that commands share, and how their values are read.

use std::ffi::OsString;
use std::path::PathBuf;

use clap::{Arg, ArgAction, ArgMatches, value_parser};
use kamni::{Budget, Language, say};

/// A flag without a value.
pub fn switch(name: &'static str, help: String) -> Arg {
    Arg::new(name).long(name).action(ArgAction::SetTrue).help(help)
}

/// A flag with a value, which may start with a minus.
pub fn option(name: &'static str, value_name: impl Into<clap::builder::Str>, help: String) -> Arg {
    Arg::new(name).long(name).value_name(value_name).allow_hyphen_values(true).help(help)
}

/// The file that a command reads.
pub fn input_file(language: Language, help: String) -> Arg {
    Arg::new("file")
        .value_name(say!(language, "value-file"))
        .value_parser(value_parser!(PathBuf))
        .help_heading(say!(language, "help-arguments"))
        .help(help)
}

/// The language is needed before the command line is parsed, for its help and errors.
pub fn language(arguments: &[OsString]) -> Language {
    let words: Vec<_> = arguments.iter().map(|argument| argument.to_string_lossy()).collect();
    let asked = (0..words.len()).rev().find_map(|at| match words[at].strip_prefix("--lang")? {
        "" => Language::from_tag(words.get(at + 1)?),
        attached => Language::from_tag(attached.strip_prefix('=')?),
    });
    asked.or_else(|| Language::from_tag(&system_locale()?)).unwrap_or_default()
}

/// POSIX's variables come first on every system, so that scripts can set the language.
fn system_locale() -> Option<String> {
    let set = |name| std::env::var(name).ok().filter(|value| !value.is_empty());
    ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().find_map(set).or_else(sys_locale::get_locale)
}

/// The flags of every command.
pub fn common(language: Language) -> [Arg; 5] {
    let limits = say!(language, "help-limits");
    let common = say!(language, "help-common");
    let limit_flags = [
        option("max-memory", say!(language, "value-size"), say!(language, "help-max-memory"))
            .value_parser(bytes),
        option("max-steps", "N", say!(language, "help-max-steps")).value_parser(count),
    ];
    let [memory, steps] = limit_flags.map(|flag| flag.help_heading(&limits));
    let [json, lang, help] = [
        switch("json", say!(language, "help-json")),
        option("lang", "ru|en", say!(language, "help-lang"))
            .value_parser(["ru", "en"])
            .ignore_case(true)
            .hide_possible_values(true),
        switch("help", say!(language, "help-help")).short('h').action(ArgAction::Help),
    ]
    .map(|flag| flag.help_heading(&common));
    [memory, steps, json, lang, help].map(|flag| flag.global(true))
}

pub fn budget(flags: &ArgMatches) -> Budget {
    let mut budget = Budget::default();
    if let Some(&bytes) = flags.get_one("max-memory") {
        budget = budget.max_memory(bytes);
    }
    if let Some(&steps) = flags.get_one("max-steps") {
        budget = budget.max_steps(steps);
    }
    budget
}

/// `usage` words the error, so the cause here is never shown.
const UNREADABLE: &str = "unreadable";

/// `1000000`, `1_000_000`, `1e6`, `10**6` or `10^6`.
pub fn count(text: &str) -> Result<u64, &'static str> {
    let text = text.trim().replace('_', "").replace("**", "^").to_lowercase();
    let value = || match (text.split_once('e'), text.split_once('^')) {
        (Some((factor, zeros)), _) => {
            10_u64.checked_pow(zeros.parse().ok()?)?.checked_mul(factor.parse().ok()?)
        }
        (_, Some((base, exponent))) => base.parse::<u64>().ok()?.checked_pow(exponent.parse().ok()?),
        _ => text.parse().ok(),
    };
    value().ok_or(UNREADABLE)
}

/// `500M`, `1.5 GiB`, `2ГБ` or a plain number of bytes. Units are powers of 1024.
fn bytes(text: &str) -> Result<u64, &'static str> {
    let text = text.to_lowercase();
    let (number, unit) = text.split_at(text.find(char::is_alphabetic).unwrap_or(text.len()));
    let shift = match unit.trim_end_matches(['b', 'б']).trim_end_matches(['i', 'и']) {
        "" => 0,
        "k" | "к" => 10,
        "m" | "м" => 20,
        "g" | "г" => 30,
        "t" | "т" => 40,
        _ => return count(&text),
    };
    let number: f64 = number.trim().replace(',', ".").parse().map_err(|_| UNREADABLE)?;
    if number > 0.0 { Ok((number * (1_u64 << shift) as f64) as u64) } else { Err(UNREADABLE) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sizes_and_counts_are_read_as_people_write_them() {
        for text in ["1536M", "1.5G", "1,5 GiB", "1536мб", "1610612736"] {
            assert_eq!(bytes(text), Ok(3 << 29), "{text}");
        }
        for text in ["1000000", "1_000_000", "1e6", "10**6", "10^6"] {
            assert_eq!(count(text), Ok(1_000_000), "{text}");
        }
        assert!(bytes("lots").is_err() && bytes("-1G").is_err() && count("1e30").is_err());
    }
}
