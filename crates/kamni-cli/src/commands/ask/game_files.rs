//! Many games asked at once, and the summary of how their stated answers stand.

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use kamni::internal::{stated_verdicts, summary, terminal_safe};
use kamni::{Answer, AskAnswer, msg, say};
use serde::Serialize;
use serde_json::value::RawValue;

use super::file_pattern;
use crate::console::{self, Console};
use crate::failure::{self, Failure};

/// The files that an argument stands for, if it is a folder or, since Windows leaves that to programs, a pattern.
pub fn expand(argument: &Path) -> Result<Option<Vec<PathBuf>>, Failure> {
    let text = argument.to_string_lossy();
    let files = match () {
        () if argument.is_dir() => file_pattern::find(&format!("{}/*.game", glob::Pattern::escape(&text))),
        () if text.contains(['*', '?']) && !argument.exists() => file_pattern::find_in_any_alphabet(argument),
        () => return Ok(None),
    };
    if files.is_empty() {
        return Err(Failure::Usage(msg!("summary-no-games", path = argument.display()), None));
    }
    Ok(Some(files))
}

/// How many stated answers are right, wrong and not settled, and how many files got no answer.
#[derive(Default, Serialize)]
pub struct Tally {
    right: usize,
    wrong: usize,
    unsettled: usize,
    failed: usize,
    #[serde(skip)]
    failure_status: Option<u8>,
}

impl Tally {
    pub fn add(&mut self, answer: &AskAnswer) {
        for verdict in stated_verdicts(answer) {
            *match verdict {
                Some(true) => &mut self.right,
                Some(false) => &mut self.wrong,
                None => &mut self.unsettled,
            } += 1;
        }
    }

    pub fn status(&self) -> ExitCode {
        let wrong = (self.wrong > 0).then_some(failure::DISPROVED);
        let unsettled = (self.unsettled > 0).then_some(failure::LIMIT);
        ExitCode::from(wrong.or(self.failure_status).or(unsettled).unwrap_or(0))
    }
}

#[derive(Serialize)]
struct Json {
    files: Vec<FileJson>,
    #[serde(flatten)]
    tally: Tally,
}

#[derive(Default, Serialize)]
struct FileJson {
    file: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    answers: Option<Box<RawValue>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<String>,
}

/// The value of the answer's one field, with its numbers untouched.
fn answers_json(answer: &AskAnswer) -> Option<Box<RawValue>> {
    let fields = serde_json::from_str::<std::collections::HashMap<String, Box<RawValue>>>(&answer.to_json());
    fields.ok()?.remove("answers")
}

/// A file that fails is reported, and the rest go on.
pub fn summarise(
    files: &[PathBuf],
    explain: bool,
    console: &Console,
    ask: impl Fn(&PathBuf) -> Result<AskAnswer, Failure>,
) -> Result<ExitCode, Failure> {
    let language = console.language;
    let mut json = Json { files: Vec::new(), tally: Tally::default() };
    for path in files {
        let mut entry = FileJson { file: path.display().to_string(), ..FileJson::default() };
        match ask(path) {
            Ok(answer) => {
                json.tally.add(&answer);
                entry.answers = answers_json(&answer);
                console.print_text(&summary(&entry.file, &answer, language).to_text(console::width()))?;
                if explain {
                    console.print_text(&format!(
                        "\n{}\n",
                        answer.document(language).to_text(console::width())
                    ))?;
                }
                answer
                    .notes(language)
                    .iter()
                    .for_each(|note| console.note(&format!("{}: {note}", entry.file)));
            }
            Err(failure) => {
                json.tally.failed += 1;
                json.tally.failure_status.get_or_insert(failure.status());
                console.print_text(&format!(
                    "{}\n",
                    terminal_safe(&say!(language, "summary-failed", name = &entry.file))
                ))?;
                let error = entry.error.insert(failure.words(language));
                console::print_aside(&format!("{}: {error}", terminal_safe(&entry.file)));
            }
        }
        json.files.push(entry);
    }
    let Tally { right, wrong, unsettled, failed, .. } = json.tally;
    let total = say!(
        language,
        "summary-total",
        files = files.len(),
        right = right,
        wrong = wrong,
        unsure = unsettled,
        failed = failed
    );
    console.print_text(&format!("\n{total}\n"))?;
    if console.json {
        console::print(&(serde_json::to_string(&json).expect("it holds only text and counts") + "\n"))?;
    }
    Ok(json.tally.status())
}
