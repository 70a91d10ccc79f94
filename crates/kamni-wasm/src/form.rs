//! The rules cut up for the form.

use kamni::Error;
use kamni::internal::{OutlineItem, OutlineLine, RULE_KEYS, joining_words, outline, rename_unknown};
use serde::{Deserialize, Serialize};

use crate::reply::Context;

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct FormText {
    game: String,
    /// An unknown's letter and the one to put in its place first.
    rename: Option<(String, String)>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Outline {
    lines: Vec<FormLine>,
    /// Each key's English and Russian name.
    keys: Vec<(&'static str, &'static str)>,
    joining_words: Vec<&'static str>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct FormLine {
    key: &'static str,
    opening: String,
    items: Vec<FormItem>,
    closing: String,
    comment: String,
    ending: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct FormItem {
    lead: String,
    text: String,
    parts: Vec<(&'static str, String)>,
}

impl FormText {
    /// There is none if the new letter is refused.
    pub fn outline(&self, context: &mut Context) -> Result<Option<Outline>, Error> {
        let item = |OutlineItem { lead, text, parts }| FormItem { lead, text, parts };
        let line = |OutlineLine { key, opening, items, closing, comment, ending }| FormLine {
            key,
            opening,
            items: items.into_iter().map(item).collect(),
            closing,
            comment,
            ending,
        };
        let game = match &self.rename {
            Some((from, to)) => rename_unknown(&self.game, from, to),
            None => Some(self.game.clone()),
        };
        Ok(game.map(|game| Outline {
            lines: outline(&game, context.language).into_iter().map(line).collect(),
            keys: RULE_KEYS.iter().map(|key| (key.name(), key.russian_name())).collect(),
            joining_words: joining_words(),
        }))
    }
}
