//! What all jobs are done with, and what their replies share.

use std::io::Read;

use kamni::internal::{Section, error_parts, select};
use kamni::{Answer, Budget, Error, ErrorKind, Language};
use serde::Serialize;

pub struct Context {
    pub language: Language,
    pub budget: Budget,
    /// The row that a row's job reads.
    pub file: Box<dyn Read + Send>,
}

/// Markup that the library wrote, with all users' text escaped. Nothing else may become HTML.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(type = "string & { readonly fromLibrary: unique symbol }"))]
pub struct Html(pub String);

/// The part of an answer's document to show, and its notes.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Shown {
    html: Html,
    notes: Vec<String>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Fault {
    is_limit: bool,
    cause: Html,
    hint: Option<Html>,
    listing: Vec<String>,
    whereabouts: Option<String>,
    line: Option<u64>,
    /// The line's text before the fault, at it and after it.
    excerpt: Option<[String; 3]>,
}

#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
enum Reply<T> {
    Value(T),
    Fault(Fault),
}

impl Context {
    pub fn html(&self, answer: &impl Answer, sections: &[Section]) -> Html {
        Html(select(answer.document(self.language), sections).to_html())
    }

    pub fn show(&self, answer: &impl Answer, sections: &[Section]) -> Shown {
        Shown { html: self.html(answer, sections), notes: answer.notes(self.language) }
    }

    pub fn reply(&self, result: Result<impl Serialize, Error>) -> serde_json::Result<String> {
        serde_json::to_string(&result.map_or_else(|error| Reply::Fault(self.fault(&error)), Reply::Value))
    }

    pub fn fault(&self, error: &Error) -> Fault {
        let parts = error_parts(error, self.language);
        Fault {
            is_limit: error.kind() == ErrorKind::Limit,
            cause: Html(parts.cause),
            hint: parts.hint.map(Html),
            listing: parts.listing,
            whereabouts: parts.whereabouts,
            line: parts.line,
            excerpt: parts.excerpt,
        }
    }
}
