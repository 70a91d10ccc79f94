//! The page's solver: one JSON request in, one JSON reply out. `typescript.rs` writes their types for the page.
//! Heap sizes and values travel as text, since a JavaScript number would round them.

mod controls;
mod form;
mod heaps;
mod host;
mod play;
mod practice;
mod reply;
mod rows;
mod statement;
#[cfg(test)]
mod tests;
#[cfg(test)]
mod typescript;
mod worksheet;

use std::io::Read;

use kamni::{Budget, Language};
use serde::Deserialize;

use crate::heaps::{Game, GameTree, GuessCheck, StrategyCheck};
use crate::play::Play;
use crate::reply::{Context, Shown};
use crate::rows::RowSettings;
use crate::worksheet::WorksheetSettings;

/// Each line is a job's name, which is also a method of its request, then that request and its reply.
macro_rules! jobs {
    ($($name:ident: $request:ty => $reply:ty,)*) => {
        #[derive(Deserialize)]
        #[serde(tag = "kind")]
        #[expect(non_camel_case_types)]
        enum Job {
            $($name($request),)*
        }

        impl Job {
            fn run(&self, context: &mut Context) -> serde_json::Result<String> {
                match self {
                    $(Self::$name(request) => {
                        let result: Result<$reply, _> = request.$name(context);
                        context.reply(result)
                    })*
                }
            }
        }

        #[cfg(test)]
        #[derive(ts_rs::TS)]
        #[expect(dead_code, reason = "only its TypeScript type is wanted")]
        struct Jobs {
            $($name: ($request, $reply),)*
        }
    };
}

jobs! {
    understand: statement::Pasted => statement::Understanding,
    outline: form::FormText => Option<form::Outline>,
    read: Game => heaps::Reading,
    ask: Game => heaps::Replies,
    values: Game => String,
    solve: Game => heaps::Verdict,
    solution: Game => heaps::Solution,
    sheet: Game => String,
    sheet_docx: Game => Vec<u8>,
    python: Game => String,
    table: Game => heaps::Positions,
    moves: Game => heaps::Moves,
    pattern: Game => Shown,
    tree: Game => kamni::internal::TreeView,
    picture: GameTree => String,
    check: StrategyCheck => heaps::Checked,
    guess: GuessCheck => heaps::Checked,
    play: Play => play::Board,
    exercise: practice::Draw => practice::Posed,
    attempt: practice::TypedAnswer => practice::Judged,
    hint: practice::TaskOf => String,
    segment: RowSettings => rows::PlottedAnswer,
    scoring: RowSettings => rows::ScoredAnswer,
    worksheet: WorksheetSettings => worksheet::ClassSet,
    problems_docx: WorksheetSettings => Vec<u8>,
    keys_docx: WorksheetSettings => Vec<u8>,
}

#[derive(Deserialize)]
struct Request {
    language: String,
    #[serde(flatten)]
    job: Job,
}

fn respond(
    request: &str,
    file: impl Read + Send + 'static,
    budget: impl FnOnce(Language) -> Budget,
) -> serde_json::Result<String> {
    controls::shell().install();
    let Request { language, job } = serde_json::from_str(request)?;
    let language = Language::from_tag(&language).unwrap_or_default();
    job.run(&mut Context { language, budget: budget(language), file: Box::new(file) })
}
