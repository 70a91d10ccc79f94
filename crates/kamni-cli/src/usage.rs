//! The command line's errors in the user's language, since clap's own are English only.

use std::process::ExitCode;

use clap::error::{ContextKind, ErrorKind};
use kamni::msg;

use crate::console;
use crate::failure::Failure;

/// Prints the help or the version where that is what clap's "error" is.
pub fn answer_or_fail(error: &clap::Error) -> Result<ExitCode, Failure> {
    let context = |kind| error.get(kind).map(ToString::to_string).filter(|text| !text.is_empty());
    let flag_in = |kind| context(kind).unwrap_or_default().split(" <").next().unwrap_or_default().to_owned();
    let flag = flag_in(ContextKind::InvalidArg);
    let cause = match error.kind() {
        ErrorKind::DisplayHelp | ErrorKind::DisplayVersion => {
            return console::print(&error.to_string()).map(|()| ExitCode::SUCCESS);
        }
        ErrorKind::UnknownArgument => msg!("usage-unknown-argument", argument = &flag),
        ErrorKind::InvalidSubcommand => {
            msg!("usage-unknown-command", command = flag_in(ContextKind::InvalidSubcommand))
        }
        ErrorKind::InvalidValue | ErrorKind::ValueValidation | ErrorKind::TooManyValues => {
            match context(ContextKind::InvalidValue) {
                Some(value) => msg!("usage-bad-value", flag = &flag, value = value),
                None => msg!("usage-missing-value", flag = &flag),
            }
        }
        ErrorKind::MissingRequiredArgument => msg!("usage-missing-flag", flag = &flag),
        ErrorKind::ArgumentConflict => match flag_in(ContextKind::PriorArg) {
            other if other == flag => msg!("usage-repeated", flag = &flag),
            other => msg!("usage-conflict", flag = &flag, other = other),
        },
        ErrorKind::InvalidUtf8 => msg!("usage-not-text"),
        _ => msg!("usage-other"),
    };
    let suggestion = context(ContextKind::SuggestedArg).or_else(|| context(ContextKind::SuggestedSubcommand));
    let hint = match (suggestion, context(ContextKind::ValidValue)) {
        (Some(suggestion), _) => msg!("usage-did-you-mean", suggestion = suggestion),
        (_, Some(choices)) => msg!("usage-choices", choices = choices),
        _ if error.kind() == ErrorKind::UnknownArgument && !flag.starts_with("--") => msg!("usage-quote"),
        _ => msg!("usage-see-help"),
    };
    Err(Failure::Usage(cause, Some(hint)))
}
