//! Where `--svg` and `--plot` put a picture, and what it may replace.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use clap::{Arg, ArgMatches};
use kamni::internal::decode;
use kamni::{Language, msg, say};
use quick_xml::events::Event;

use crate::failure::Failure;
use crate::output_file::{self, OutputFile};
use crate::{console, flags, replacement};

/// The flags that print something which a picture cannot share the output with.
const OTHER_FORMS: [&str; 3] = ["json", "csv", "excel"];
/// How much of a file is searched for its first element.
const OPENING_BYTES: u64 = 1 << 16;

pub fn arguments(name: &'static str, help: String, language: Language) -> [Arg; 2] {
    [
        output_file::flag(name, say!(language, "value-file"), help),
        flags::switch("force", say!(language, "help-force-picture")),
    ]
}

pub enum Picture {
    /// On standard output, with nothing else.
    Alone,
    File(OutputFile),
}

impl Picture {
    /// Where the flag `name` sends the picture of a command with one input.
    pub fn asked(flags: &ArgMatches, name: &str) -> Result<Option<Self>, Failure> {
        let Some(path) = flags.get_one::<PathBuf>(name) else { return Ok(None) };
        if path.as_os_str() == "-" {
            let is_set = |form: &&str| matches!(flags.try_get_one(form), Ok(Some(true)));
            let Some(other) = OTHER_FORMS.into_iter().find(is_set) else { return Ok(Some(Self::Alone)) };
            let cause = msg!("usage-conflict", flag = format!("--{name} -"), other = format!("--{other}"));
            return Err(Failure::Usage(cause, Some(msg!("output-hint-name"))));
        }
        let file = OutputFile::new(path.clone(), flags, &["file"])?;
        if !flags.get_flag("force") && holds_other_work(path) {
            let cause = msg!("output-not-picture", path = path.display());
            return Err(Failure::Usage(cause, Some(msg!("output-hint-not-picture"))));
        }
        Ok(Some(Self::File(file)))
    }

    pub fn write(&self, svg: &str, language: Language) -> Result<(), Failure> {
        match self {
            Self::Alone => console::print(svg),
            Self::File(file) => file.write(svg, language),
        }
    }
}

/// Judges by content, since the name may be the very slip.
fn holds_other_work(path: &Path) -> bool {
    if !path.is_file() || replacement::is_standard_output(path) {
        return false;
    }
    let mut opening = Vec::new();
    let read = File::open(path).and_then(|file| file.take(OPENING_BYTES).read_to_end(&mut opening));
    read.is_err() || !(opening.is_empty() || is_svg(&decode(&opening)))
}

fn is_svg(text: &str) -> bool {
    let mut reader = quick_xml::Reader::from_str(text);
    reader.config_mut().trim_text(true);
    loop {
        match reader.read_event() {
            Ok(Event::Start(root) | Event::Empty(root)) => return root.local_name().as_ref() == "svg",
            Ok(Event::Decl(_) | Event::DocType(_) | Event::Comment(_) | Event::PI(_)) => {}
            _ => return false,
        }
    }
}
