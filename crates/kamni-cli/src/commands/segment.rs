//! `kamni segment`: the maximum subarray.

use std::process::ExitCode;

use clap::{ArgMatches, Command};
use kamni::{Language, SegmentOptions, say};

use super::Subcommand;
use crate::console::Console;
use crate::failure::Failure;
use crate::{flags, row_input, usage};

pub const COMMAND: Subcommand = Subcommand { name: "segment", define, run };

fn define(command: Command, language: Language) -> Command {
    let examples =
        [r#"kamni segment --values "-2,1,-3,4,-1,2""#, "kamni segment profits.txt --decimal comma"];
    command
        .about(say!(language, "help-segment"))
        .arg(flags::switch("explain", say!(language, "help-segment-explain")))
        .args(row_input::arguments(language))
        .after_help(usage::examples(language, &examples))
}

fn run(flags: &ArgMatches, console: &Console) -> Result<ExitCode, Failure> {
    let options = SegmentOptions::default().explain(flags.get_flag("explain"));
    let row = row_input::open(flags, console.language)?;
    console.show(&console.work(|budget| kamni::segment(row, &options, budget))?)
}
