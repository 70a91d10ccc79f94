//! `kamni segment`: the maximum subarray.

use std::process::ExitCode;

use clap::{Arg, ArgMatches, Command};
use kamni::{Language, SegmentOptions, Ties, say};

use super::Subcommand;
use crate::console::Console;
use crate::failure::Failure;
use crate::picture::{self, Picture};
use crate::{flags, row_input};

pub const COMMAND: Subcommand = Subcommand { name: "segment", messages: messages!(), define, run };

fn define(command: Command, language: Language) -> Command {
    let examples = [
        r#"kamni segment --values "-2,1,-3,4,-1,2""#,
        "kamni segment profits.txt --decimal comma",
        "kamni segment prices.txt --changes --runs 3 --allow-empty",
        "kamni segment 27.txt --count-first --divisible-by 43 --ties shortest",
    ];
    command
        .about(say!(language, "help-segment"))
        .arg(flags::switch("explain", say!(language, "help-segment-explain")))
        .args(picture::arguments("plot", say!(language, "help-plot"), language))
        .args(questions(language))
        .args(row_input::arguments(language))
        .after_help(super::examples(language, &examples))
}

/// The library refuses those that do not go together.
fn questions(language: Language) -> [Arg; 11] {
    let number =
        |name, value: &'static str, help| flags::option(name, value, help).value_parser(flags::count);
    [
        flags::switch("min", say!(language, "help-segment-min")),
        flags::switch("changes", say!(language, "help-segment-changes")),
        flags::switch("allow-empty", say!(language, "help-segment-allow-empty")),
        number("min-len", "N", say!(language, "help-segment-min-len")),
        number("max-len", "N", say!(language, "help-segment-max-len")),
        number("divisible-by", "K", say!(language, "help-segment-divisible-by")),
        flags::option("ties", "shortest|longest", say!(language, "help-segment-ties"))
            .value_parser(["shortest", "longest"])
            .hide_possible_values(true),
        flags::switch("circular", say!(language, "help-segment-circular")),
        flags::switch("all", say!(language, "help-segment-all")),
        number("top", "K", say!(language, "help-segment-top")),
        number("runs", "K", say!(language, "help-segment-runs")),
    ]
    .map(|flag| flag.help_heading(say!(language, "help-segment-questions")))
}

fn options(flags: &ArgMatches) -> SegmentOptions {
    type Setter = fn(SegmentOptions, u64) -> SegmentOptions;
    let mut options = SegmentOptions::default()
        .explain(flags.get_flag("explain"))
        .min(flags.get_flag("min"))
        .changes(flags.get_flag("changes"))
        .allow_empty(flags.get_flag("allow-empty"))
        .circular(flags.get_flag("circular"))
        .all(flags.get_flag("all"));
    let numbers: [(_, Setter); 5] = [
        ("min-len", SegmentOptions::min_len),
        ("max-len", SegmentOptions::max_len),
        ("divisible-by", SegmentOptions::divisible_by),
        ("top", SegmentOptions::top),
        ("runs", SegmentOptions::runs),
    ];
    for (name, set) in numbers {
        if let Some(&number) = flags.get_one(name) {
            options = set(options, number);
        }
    }
    match flags.get_one::<String>("ties").map(String::as_str) {
        Some("shortest") => options.ties(Ties::Shortest),
        Some(_) => options.ties(Ties::Longest),
        None => options,
    }
}

fn run(flags: &ArgMatches, console: &Console) -> Result<ExitCode, Failure> {
    let picture = Picture::asked(flags, "plot")?;
    let options = options(flags).plot(picture.is_some());
    let row = row_input::open(flags, console.language)?;
    let answer = console.work(|budget| kamni::segment(row, &options, budget))?;
    if let Some((picture, svg)) = picture.as_ref().zip(answer.to_svg(console.language)) {
        picture.write(&svg, console.language)?;
    }
    match picture {
        Some(Picture::Alone) => console.show_beside_file(&answer),
        _ => console.show(&answer),
    }
}
