//! A table of a million heaps, against a program that knows the game's formula and only writes the same bytes.

use std::io::{self, Write};

use crate::harness::compare;
use crate::peer::{is_installed, peak_bytes};
use crate::written::Written;

const LAST: u64 = 1_000_000;
/// With `take: 1..100`, the multiples of this lose.
const PERIOD: u64 = 101;

type Writer = fn(&mut dyn Write, bool) -> io::Result<()>;

pub fn run() {
    let has_time = is_installed("time");
    for (form, write) in [(None, text as Writer), (Some("--json"), json), (Some("--csv"), csv)] {
        for with_grundy in [false, true] {
            let mut arguments = vec!["table", "--take", "1..100", "--heaps", "1000000"];
            arguments.extend(form.into_iter().chain(with_grundy.then_some("--grundy")));
            println!("  {}", arguments.join(" "));
            let written = Written::new();
            let by_hand = written.by_hand("writing it by hand", |file| write(file, with_grundy));
            compare(7, vec![by_hand, written.kamni("kamni table", &arguments).at_most(1.5)]);
            let is_right = match form {
                Some(_) => written.are_alike(),
                None => {
                    let mut strip = Vec::new();
                    text(&mut strip, with_grundy).expect("room in memory");
                    written.by_kamni().as_bytes().starts_with(&strip)
                }
            };
            assert!(is_right);
            if has_time {
                println!("  peak memory: {:.0} MB", peak_bytes(&arguments) / 1e6);
            }
        }
    }
}

/// Without the legend.
fn text(file: &mut dyn Write, with_grundy: bool) -> io::Result<()> {
    let label = if with_grundy { "Grundy value" } else { "outcome" };
    for first in (0..=LAST).step_by(9) {
        let mut band = first..(first + 9).min(LAST + 1);
        write!(file, "{:>1$}", "heap", label.len())?;
        band.clone().try_for_each(|heap| write!(file, "{heap:9}"))?;
        write!(file, "\n{label}")?;
        band.try_for_each(|heap| match heap % PERIOD {
            value if with_grundy => write!(file, "{value:9}"),
            0 if heap == 0 => write!(file, "{:>9}", "−0"),
            value => write!(file, "{:>9}", if value == 0 { "−" } else { "+" }),
        })?;
        file.write_all(b"\n\n")?;
    }
    Ok(())
}

fn json(file: &mut dyn Write, with_grundy: bool) -> io::Result<()> {
    for heap in 0..=LAST {
        let (opening, value) = (if heap == 0 { r#"{"rows":["# } else { "," }, heap % PERIOD);
        let outcome = if value == 0 { "loss" } else { "win" };
        write!(
            file,
            r#"{opening}{{"heaps":[{heap}],"outcome":"{outcome}","plies":{}"#,
            if heap == 0 { "0" } else { "null" }
        )?;
        if with_grundy {
            write!(file, r#","grundy":{value}"#)?;
        }
        match value {
            0 => write!(file, r#","winning_moves":[]}}"#)?,
            _ => write!(file, r#","winning_moves":[[{}]]}}"#, heap - value)?,
        }
    }
    writeln!(file, r#"],"complete":true}}"#)
}

fn csv(file: &mut dyn Write, with_grundy: bool) -> io::Result<()> {
    writeln!(file, "heap,{}outcome,plies,winning moves", if with_grundy { "Grundy value," } else { "" })?;
    for heap in 0..=LAST {
        let value = heap % PERIOD;
        if with_grundy {
            write!(file, "{heap},{value},")?
        } else {
            write!(file, "{heap},")?
        }
        match value {
            0 => writeln!(file, "loss,{},", if heap == 0 { "0" } else { "" })?,
            _ => writeln!(file, "win,,{}", heap - value)?,
        }
    }
    Ok(())
}
