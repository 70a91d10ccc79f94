//! Where answers, notes and progress go.

use std::io::{self, Write};
use std::process::ExitCode;
use std::sync::{Mutex, PoisonError};

use clap::ArgMatches;
use kamni::internal::terminal_safe;
use kamni::{Answer, Budget, Language, say};

use crate::failure::Failure;
use crate::flags;
use crate::progress::Spinner;

/// Longer lines of prose are hard to read.
const WIDEST_TEXT: usize = 100;

pub struct Console {
    pub language: Language,
    pub json: bool,
    budget: Budget,
}

impl Console {
    pub fn new(flags: &ArgMatches, language: Language) -> Self {
        Self { language, json: flags.get_flag("json"), budget: flags::budget(flags) }
    }

    /// Runs `work` under the user's limits, showing its progress on a terminal.
    pub fn work<T>(&self, work: impl FnOnce(&Budget) -> Result<T, kamni::Error>) -> Result<T, Failure> {
        let spinner = Spinner::new(self.language);
        Ok(work(&spinner.watch(self.budget.clone()))?)
    }

    /// Prints an answer as text or JSON, after its notes.
    pub fn show(&self, answer: &impl Answer) -> Result<ExitCode, Failure> {
        self.show_notes(answer);
        self.print_answer(answer)
    }

    /// A picture or a file takes the place of the text, but not of the notes or the JSON.
    pub fn show_beside_file(&self, answer: &impl Answer) -> Result<ExitCode, Failure> {
        self.show_notes(answer);
        if self.json { self.print_answer(answer) } else { Ok(ExitCode::SUCCESS) }
    }

    /// Prints a part of a dialogue, which keeps out of the way of JSON. It ends when nobody listens.
    pub fn converse(&self, text: &str) -> Result<(), Failure> {
        let written = if self.json { write(io::stderr(), text) } else { write(io::stdout(), text) };
        written.map_err(|error| Failure::unprintable(&error))
    }

    /// Prints text for which JSON has its own form.
    pub fn print_text(&self, text: &str) -> Result<(), Failure> {
        if self.json { Ok(()) } else { print(text) }
    }

    pub fn print_answer(&self, answer: &impl Answer) -> Result<ExitCode, Failure> {
        let text =
            if self.json { answer.to_json() + "\n" } else { answer.document(self.language).to_text(width()) };
        print(&text).map(|()| ExitCode::SUCCESS)
    }

    pub fn show_notes(&self, answer: &impl Answer) {
        answer.notes(self.language).iter().for_each(|note| self.note(note));
    }

    pub fn note(&self, note: &str) {
        print_aside(&format!("{}: {}", say!(self.language, "label-note"), terminal_safe(note)));
    }
}

pub fn width() -> usize {
    let terminal = terminal_size::terminal_size_of(io::stdout());
    terminal.map_or(WIDEST_TEXT, |(width, _)| usize::from(width.0).clamp(40, WIDEST_TEXT))
}

pub fn print(text: &str) -> Result<(), Failure> {
    stream(|output| write(output, text))
}

/// Prints what `work` writes. A reader that has stopped, as `head` does, is no fault: the command goes on to its own
/// exit status.
pub fn stream(work: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<(), Failure> {
    uninterrupted(|| unless_closed(work(&mut io::stdout()))).map_err(|error| Failure::unprintable(&error))
}

pub fn write_unless_closed(output: impl Write, content: impl AsRef<[u8]>) -> io::Result<()> {
    unless_closed(write(output, content))
}

fn unless_closed(written: io::Result<()>) -> io::Result<()> {
    match written {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        written => written,
    }
}

fn write(mut output: impl Write, content: impl AsRef<[u8]>) -> io::Result<()> {
    output.write_all(content.as_ref()).and_then(|()| output.flush())
}

/// Prints a line to standard error. If that fails, there is nowhere left to say so.
pub fn print_aside(line: &str) {
    let _ = writeln!(io::stderr(), "{line}");
}

/// Runs `deliver` to its end, so that no answer or set of files is left half written.
pub fn uninterrupted<T>(deliver: impl FnOnce() -> T) -> T {
    static DELIVERY: Mutex<()> = Mutex::new(());
    let _delivery = DELIVERY.lock().unwrap_or_else(PoisonError::into_inner);
    deliver()
}
