//! The command line's help and errors in the user's language, since clap's own are English only.

use std::process::ExitCode;

use clap::error::{ContextKind, ErrorKind};
use clap::{ArgAction, Command};
use kamni::{Language, msg, say};

use crate::failure::Failure;
use crate::{commands, console, flags};

pub fn program(language: Language) -> Command {
    let template =
        format!("{{about}}\n\n{}: {{usage}}\n\n{{all-args}}{{after-help}}", say!(language, "help-usage"));
    let options = say!(language, "value-options");
    let subcommands = commands::ALL.iter().map(|command| {
        let bare = Command::new(command.name)
            .help_template(&template)
            .override_usage(format!("kamni {} [{}] [{options}]", command.name, say!(language, "value-file")))
            .next_help_heading(say!(language, "help-options"));
        (command.define)(bare, language)
    });
    let version = flags::switch("version", say!(language, "help-version"))
        .short('V')
        .action(ArgAction::Version)
        .help_heading(say!(language, "help-common"));
    Command::new("kamni")
        .version(env!("CARGO_PKG_VERSION"))
        .about(say!(language, "help-about"))
        .help_template(&template)
        .override_usage(format!("kamni {} [{options}]", say!(language, "value-command")))
        .after_help(say!(language, "help-more"))
        .max_term_width(100)
        .disable_help_flag(true)
        .disable_version_flag(true)
        .disable_help_subcommand(true)
        .subcommand_help_heading(say!(language, "help-commands"))
        .subcommands(subcommands)
        .args(flags::common(language))
        .arg(version)
}

/// The closing part of a command's help.
pub fn examples(language: Language, lines: &[&str]) -> String {
    format!("{}:\n  {}", say!(language, "help-examples"), lines.join("\n  "))
}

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
