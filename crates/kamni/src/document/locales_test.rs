//! Holds the two languages and the code to the same messages with the same variables.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use fluent_syntax::ast::Entry;
use regex_lite::Regex;

use super::language::Language;

/// Each message's name, with the variables that it reads.
fn messages(language: Language) -> BTreeMap<String, BTreeSet<String>> {
    let variable = Regex::new(r#"VariableReference \{ id: Identifier \{ name: "(\w+)""#).unwrap();
    let mut found = BTreeMap::new();
    for file in sources(&format!("{}.ftl", language.tag())) {
        let resource = fluent_syntax::parser::parse(file.as_str()).map_err(|(_, errors)| errors);
        for entry in resource.unwrap().body {
            if let Entry::Message(message) = entry {
                let syntax = format!("{message:?}");
                let variables = variable.captures_iter(&syntax).map(|name| name[1].to_owned()).collect();
                let name = message.id.name;
                assert!(found.insert(name.to_owned(), variables).is_none(), "{name} is defined twice");
            }
        }
    }
    found
}

/// The text of each file in the crates' `src` folders whose name has this ending.
fn sources(ending: &str) -> Vec<String> {
    let crates = Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap();
    let inside = |folder: &Path| fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let (mut paths, mut texts) = (Vec::from_iter(inside(crates).map(|path| path.join("src"))), Vec::new());
    while let Some(path) = paths.pop() {
        if path.is_dir() {
            paths.extend(inside(&path));
        } else if path.to_string_lossy().ends_with(ending) {
            texts.push(fs::read_to_string(path).unwrap());
        }
    }
    texts
}

/// The text of a macro call from after the message's name to its closing bracket.
fn arguments(source: &str) -> &str {
    let mut depth = 1;
    let end = source.find(|character| {
        depth += i32::from(character == '(') - i32::from(character == ')');
        depth == 0
    });
    &source[..end.unwrap_or(source.len())]
}

#[test]
fn both_languages_have_every_message() {
    let [english, russian] = [Language::English, Language::Russian]
        .map(|language| BTreeSet::from_iter(messages(language).into_keys()));
    let lacking: Vec<_> = english.symmetric_difference(&russian).collect();
    assert!(lacking.is_empty(), "in one language only: {lacking:?}");
}

#[test]
fn the_code_uses_every_message_and_gives_it_its_variables() {
    let source = sources(".rs").concat();
    let code: Vec<_> = source.lines().filter(|line| !line.trim_start().starts_with("//")).collect();
    let code = code.join("\n");
    let call = Regex::new(r#"(?:msg!\(|say!\(\s*[\w.*()]+,)\s*"([a-z0-9-]+)""#).unwrap();
    for language in [Language::English, Language::Russian] {
        let messages = messages(language);
        let mut unused: BTreeSet<_> = messages.keys().map(String::as_str).collect();
        for found in call.captures_iter(&code) {
            let name = found.get(1).unwrap();
            let given = arguments(&code[name.end()..]);
            let variables =
                messages.get(name.as_str()).unwrap_or_else(|| panic!("no message {}", name.as_str()));
            for variable in variables {
                assert!(
                    given.contains(&format!("{variable} =")),
                    "{} is not given ${variable}",
                    name.as_str()
                );
            }
            unused.remove(name.as_str());
        }
        assert!(unused.is_empty(), "never used: {unused:?}");
    }
}

#[test]
fn the_library_leaves_the_spelling_of_options_to_the_shells() {
    let lines = crate::FLUENT_FILES.iter().flatten().flat_map(|file| file.lines());
    let spelt: Vec<_> = lines.filter(|line| line.contains("`--") || line.contains("`kamni ")).collect();
    assert!(spelt.is_empty(), "{spelt:#?}");
}

#[test]
fn russian_plurals_follow_the_last_digits_of_any_number() {
    let googol_and_two = format!("1{}2", "0".repeat(99));
    let forms = [("1", "камень"), ("2", "камня"), ("5", "камней"), ("11", "камней"), ("21", "камень")];
    for (number, form) in forms.into_iter().chain([("112", "камней"), (&googol_and_two, "камня")])
    {
        assert_eq!(say!(Language::Russian, "stones", n = number), format!("{number} {form}"));
    }
    assert_eq!(say!(Language::English, "stones", n = 101), "101 stones");
}
