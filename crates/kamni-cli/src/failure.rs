//! Why a command gave no answer, and the exit status that says so.

use std::io;
use std::path::Path;

use kamni::internal::{Message, say, terminal_safe};
use kamni::{ErrorKind, Language, msg, say};

/// A strategy can be beaten, or a guess or a stated answer is wrong.
pub const DISPROVED: u8 = 1;
pub const BAD_INPUT: u8 = 2;
pub const LIMIT: u8 = 3;

pub enum Failure {
    Library(kamni::Error),
    /// A fault in the command line or a file's path: its cause and hint.
    Usage(Message, Option<Message>),
    /// Whoever read a dialogue has stopped. That is no fault.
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

    pub fn status(&self) -> u8 {
        match self {
            Self::ClosedPipe => 0,
            Self::Library(error) if error.kind() != ErrorKind::BadInput => LIMIT,
            _ => BAD_INPUT,
        }
    }

    pub fn words(&self, language: Language) -> String {
        let line =
            |label: String, message: &Message| format!("{label}: {}", terminal_safe(&say(language, message)));
        match self {
            Self::ClosedPipe => String::new(),
            Self::Library(error) => error.render(language),
            Self::Usage(cause, None) => line(say!(language, "label-error"), cause),
            Self::Usage(cause, Some(hint)) => {
                [line(say!(language, "label-error"), cause), line(say!(language, "label-hint"), hint)]
                    .join("\n")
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
