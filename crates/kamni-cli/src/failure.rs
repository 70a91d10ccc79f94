//! Why a command gave no answer, and the exit status that says so.

use std::io;
use std::path::Path;
use std::process::ExitCode;

use kamni::internal::{Message, say, terminal_safe};
use kamni::{ErrorKind, Language, msg, say};

use crate::console;

pub const COUNTEREXAMPLE: u8 = 1;
pub const BAD_INPUT: u8 = 2;
const LIMIT: u8 = 3;

pub enum Failure {
    Library(kamni::Error),
    /// A fault in the command line or a file's path: its cause and mend.
    Usage(Message, Option<Message>),
    /// Whoever read the output has stopped, as `head` does. That is no fault.
    ClosedPipe,
}

impl From<kamni::Error> for Failure {
    fn from(error: kamni::Error) -> Self {
        Self::Library(error)
    }
}

impl Failure {
    pub fn unreadable(path: &Path, error: &io::Error) -> Self {
        Self::Usage(msg!("file-unreadable", path = path.display(), reason = reason(error)), None)
    }

    pub fn unwritable(path: &Path, error: &io::Error) -> Self {
        Self::Usage(msg!("file-unwritable", path = path.display(), reason = reason(error)), None)
    }

    pub fn unprintable(error: &io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Self::ClosedPipe,
            _ => Self::Usage(msg!("output-failed", reason = reason(error)), None),
        }
    }

    pub fn report(self, language: Language) -> ExitCode {
        match self {
            Self::ClosedPipe => ExitCode::SUCCESS,
            Self::Library(error) => {
                console::print_aside(&error.render(language));
                ExitCode::from(if error.kind() == ErrorKind::BadInput { BAD_INPUT } else { LIMIT })
            }
            Self::Usage(cause, mend) => {
                let line = |label: String, message: &Message| {
                    console::print_aside(&format!("{label}: {}", terminal_safe(&say(language, message))));
                };
                line(say!(language, "label-error"), &cause);
                if let Some(mend) = mend {
                    line(say!(language, "label-mend"), &mend);
                }
                ExitCode::from(BAD_INPUT)
            }
        }
    }
}

fn reason(error: &io::Error) -> Message {
    match error.kind() {
        io::ErrorKind::NotFound => msg!("reason-not-found"),
        io::ErrorKind::PermissionDenied => msg!("reason-denied"),
        io::ErrorKind::IsADirectory => msg!("reason-folder"),
        io::ErrorKind::StorageFull => msg!("reason-full"),
        _ => msg!("reason-other", text = error),
    }
}
