//! The program `kamni`: flags in, text out.

/// The Fluent files beside the source file that calls it.
macro_rules! messages {
    () => {
        [include_str!("en.ftl"), include_str!("ru.ftl")]
    };
}

mod commands;
mod console;
mod failure;
mod flags;
mod game_input;
mod input_file;
mod interruption;
mod memory_watch;
mod output_file;
mod picture;
mod progress;
mod replacement;
mod row_input;
mod solution_file;
mod usage;

use std::ffi::OsString;
use std::process::ExitCode;
use std::{env, panic, thread};

use kamni::Language;
use kamni::internal::Shell;

use crate::console::Console;
use crate::failure::Failure;

/// Windows gives the main thread 1 MiB, which is too little for the deepest expressions that are allowed.
const STACK_BYTES: usize = 16 << 20;

fn main() -> ExitCode {
    match thread::Builder::new().stack_size(STACK_BYTES).spawn(answer) {
        Ok(worker) => worker.join().unwrap_or_else(|cause| panic::resume_unwind(cause)),
        Err(_) => answer(),
    }
}

fn answer() -> ExitCode {
    let messages = commands::ALL.iter().map(|command| command.messages).chain([messages!()]).collect();
    Shell { messages, spell: |mention, _| mention.as_flags() }.install();
    let arguments: Vec<OsString> = env::args_os().collect();
    let language = flags::language(&arguments);
    run(arguments, language).unwrap_or_else(|failure| {
        if failure.status() != 0 {
            console::print_aside(&failure.words(language));
        }
        ExitCode::from(failure.status())
    })
}

fn run(arguments: Vec<OsString>, language: Language) -> Result<ExitCode, Failure> {
    let matches = match commands::program(language).try_get_matches_from(arguments) {
        Ok(matches) => matches,
        Err(error) => return usage::answer_or_fail(&error),
    };
    let chosen = matches.subcommand().and_then(|(name, flags)| Some((commands::find(name)?, flags)));
    match chosen {
        Some((command, flags)) => {
            memory_watch::start(&flags::budget(flags), language);
            (command.run)(flags, &Console::new(flags, language))
        }
        None => {
            console::print_aside(commands::program(language).render_help().to_string().trim_end());
            Ok(ExitCode::from(failure::BAD_INPUT))
        }
    }
}
