//! The library's options as Python's keywords.

use kamni::Language;
use kamni::internal::{KeyTopic, Mention, RULE_KEYS, Shell};
use pyo3::prelude::*;

const WORDING: [&str; 2] = [include_str!("../wording/en.ftl"), include_str!("../wording/ru.ftl")];

pub fn shell() -> Shell {
    Shell { messages: vec![WORDING], spell }
}

/// The keywords that give a line of the rules.
#[pyfunction]
pub fn rule_keys() -> Vec<String> {
    RULE_KEYS.iter().filter(|key| key.topic == KeyTopic::Game).map(|key| keyword(key.name())).collect()
}

fn keyword(option: &str) -> String {
    if option == "from" { "take_from".to_owned() } else { option.replace('-', "_") }
}

fn literal(value: &str) -> String {
    match value.strip_suffix('G') {
        Some(gibibytes) if gibibytes.parse::<u64>().is_ok() => format!("{gibibytes} * 2**30"),
        _ if value.parse::<u64>().is_ok() => value.to_owned(),
        _ => format!("\"{}\"", value.trim_matches('"')),
    }
}

fn spell(mention: &Mention, _: Language) -> String {
    let switch = mention.switch.map(|name| format!("{}=True", keyword(name)));
    let option = mention.option.map(|name| match &mention.value {
        Some(list) if name == "values" => format!("[{}]", list.trim_matches('"')),
        Some(value) => format!("{}={}", keyword(name), literal(value)),
        None => keyword(name),
    });
    let arguments = Vec::from_iter(switch.into_iter().chain(option)).join(", ");
    match mention.command {
        Some(function) => format!("`kamni.{function}({arguments})`"),
        None => format!("`{arguments}`"),
    }
}
