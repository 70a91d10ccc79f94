//! Runs the program as a user would.

use std::process::{Command, Stdio};

/// The program under an English locale, with nothing on its standard input.
pub fn kamni(arguments: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_kamni"));
    command.args(arguments).env("LC_ALL", "en_US.UTF-8").stdin(Stdio::null());
    command
}

#[derive(Debug)]
pub struct Finished {
    pub status: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

pub fn finish(command: &mut Command) -> Finished {
    let output = command.output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Finished { status: output.status.code(), stdout: text(output.stdout), stderr: text(output.stderr) }
}
