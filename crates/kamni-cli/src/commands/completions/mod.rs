//! `kamni completions`: the script with which a shell completes commands and flags.

use std::process::ExitCode;

use clap::{Arg, ArgMatches, Command, value_parser};
use clap_complete::Shell;
use kamni::{Language, say};

use super::Subcommand;
use crate::console::{self, Console};
use crate::failure::Failure;

pub const COMMAND: Subcommand = Subcommand { name: "completions", messages: messages!(), define, run };

fn define(command: Command, language: Language) -> Command {
    let examples =
        ["source <(kamni completions bash)", "kamni completions powershell | Out-String | Invoke-Expression"];
    let name = say!(language, "value-shell");
    let shell = Arg::new("shell")
        .value_name(name.clone())
        .value_parser(value_parser!(Shell))
        .ignore_case(true)
        .required(true);
    command
        .about(say!(language, "help-completions"))
        .override_usage(format!("kamni completions {name}"))
        .arg(
            shell
                .help("bash, elvish, fish, powershell, zsh")
                .hide_possible_values(true)
                .help_heading(say!(language, "help-arguments")),
        )
        .after_help(super::examples(language, &examples))
}

fn run(flags: &ArgMatches, console: &Console) -> Result<ExitCode, Failure> {
    let shell: Shell = *flags.get_one("shell").expect("the argument is required");
    // PowerShell reads a program's output in a legacy code page, in which Russian or a dash would break the script's quotes.
    let language = if shell == Shell::PowerShell { Language::English } else { console.language };
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut super::program(language), "kamni", &mut script);
    let script = String::from_utf8_lossy(&script);
    let script = if shell == Shell::PowerShell { script.replace('–', "-").into() } else { script };
    console::print(&script).map(|()| ExitCode::SUCCESS)
}
