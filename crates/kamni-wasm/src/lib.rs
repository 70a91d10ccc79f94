//! The page's solver: one JSON request in, one JSON reply out. `web/src/solver/protocol.ts` has their types.

mod heaps;
mod host;
mod play;
mod rows;
#[cfg(test)]
mod tests;
mod worksheet;

use std::io::Read;

use kamni::internal::{Section, error_parts, reword, select};
use kamni::{Answer, Budget, Error, ErrorKind, Language};
use serde::Deserialize;
use serde_json::{Value, json};

/// The messages that would name the program's flags, reworded to name the page's controls.
const WORDING: [&str; 2] = [include_str!("../wording/en.ftl"), include_str!("../wording/ru.ftl")];

#[derive(Deserialize)]
struct Request {
    language: String,
    #[serde(flatten)]
    job: Job,
}

#[derive(Deserialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
enum Job {
    Read(heaps::Game),
    Ask(heaps::Game),
    Solve(heaps::Game),
    Solution(heaps::Game),
    Table(heaps::Game),
    Moves(heaps::Game),
    Tree(heaps::Tree),
    Pattern(heaps::Game),
    Check(heaps::Check),
    Play(play::Request),
    Segment(rows::Request),
    Scoring(rows::Request),
    Worksheet(worksheet::Request),
}

/// What every job is done with.
struct Context {
    language: Language,
    budget: Budget,
}

impl Context {
    fn html(&self, answer: &impl Answer, sections: &[Section]) -> String {
        select(answer.document(self.language), sections).to_html()
    }

    /// What every answer has.
    fn reply(&self, answer: &impl Answer, sections: &[Section]) -> Value {
        json!({ "html": self.html(answer, sections), "notes": answer.notes(self.language) })
    }
}

/// `file` is the row that a row's job reads.
fn respond(request: &str, file: impl Read + Send, budget: Budget) -> serde_json::Result<Value> {
    reword(WORDING);
    let Request { language, job } = serde_json::from_str(request)?;
    let context = Context { language: Language::from_tag(&language).unwrap_or_default(), budget };
    let result = match job {
        Job::Read(game) => game.read(&context),
        Job::Ask(game) => game.ask(&context),
        Job::Solve(game) => game.solve(&context),
        Job::Solution(game) => game.solution(&context),
        Job::Table(game) => game.table(&context),
        Job::Moves(game) => game.moves(&context),
        Job::Tree(tree) => tree.draw(&context),
        Job::Pattern(game) => game.pattern(&context),
        Job::Check(check) => check.run(&context),
        Job::Play(request) => request.play(&context),
        Job::Segment(request) => request.segment(file, &context),
        Job::Scoring(request) => request.scoring(file, &context),
        Job::Worksheet(request) => request.make(&context),
    };
    Ok(match result {
        Ok(value) => json!({ "value": value }),
        Err(error) => json!({ "fault": fault(&error, context.language) }),
    })
}

fn fault(error: &Error, language: Language) -> Value {
    let parts = error_parts(error, language);
    json!({
        "isLimit": error.kind() == ErrorKind::Limit,
        "cause": parts.cause,
        "hint": parts.hint,
        "whereabouts": parts.whereabouts,
        "line": parts.line,
        "excerpt": parts.excerpt,
    })
}
