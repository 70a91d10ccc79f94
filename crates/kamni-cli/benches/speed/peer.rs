//! Other people's programs, timed beside Kamni where they are installed.

use std::process::Command;

use crate::harness::Entry;

/// Says so if it is not.
pub fn is_installed(program: &str) -> bool {
    let is_installed =
        Command::new(program).arg("--version").output().is_ok_and(|output| output.status.success());
    if !is_installed {
        println!("  skipped: what needs {program}, which is not installed");
    }
    is_installed
}

pub fn output_of(command: &mut Command) -> String {
    let output = command.output().expect("the peer starts");
    assert!(output.status.success(), "{command:?}: {output:?}");
    String::from_utf8_lossy(&output.stdout).into_owned()
}

/// A whole process, whose output must hold `expected`.
pub fn peer(name: &str, mut command: Command, expected: String) -> Entry<'_> {
    Entry::new(name, move || {
        let output = output_of(&mut command);
        assert!(output.contains(&expected), "{name}: expected {expected}, got {output}");
    })
}

/// The whole process's resident memory, by GNU time.
pub fn peak_bytes(arguments: &[&str]) -> f64 {
    let timed = Command::new("time").args(["-f", "%M", env!("CARGO_BIN_EXE_kamni")]).args(arguments).output();
    let report = String::from_utf8(timed.expect("time starts").stderr).expect("text");
    1024.0 * report.lines().last().and_then(|line| line.parse::<f64>().ok()).expect("a size in KiB")
}
