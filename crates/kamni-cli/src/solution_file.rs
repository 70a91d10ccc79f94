//! Where `--out` puts a solution, and in which format.

use std::path::PathBuf;

use clap::{Arg, ArgMatches};
use kamni::internal::Printable;
use kamni::{Answer, Language, msg, say};

use crate::failure::Failure;
use crate::flags;
use crate::output_file::{self, OutputFile};

/// The extensions of a worked solution.
pub const PRINTED: &[&str] = &["html", "htm"];

pub fn arguments(help: String, language: Language) -> [Arg; 2] {
    [
        output_file::flag("out", say!(language, "value-file"), help),
        flags::switch("force", say!(language, "help-force-solution")),
    ]
}

pub struct SolutionFile {
    file: OutputFile,
    is_forced: bool,
}

impl SolutionFile {
    /// The file that `--out` names, which must have one of the `extensions`.
    pub fn asked(flags: &ArgMatches, extensions: &[&str]) -> Result<Option<Self>, Failure> {
        let Some(path) = flags.get_one::<PathBuf>("out") else { return Ok(None) };
        let extension = path.extension().unwrap_or_default();
        if !extensions.iter().any(|known| extension.eq_ignore_ascii_case(known)) {
            let cause = msg!("output-format", path = path.display(), extension = extensions[0]);
            let name = path.file_stem().filter(|_| !path.is_dir()).unwrap_or("solution".as_ref());
            let hint = msg!("output-hint-format", name = name.display(), extension = extensions[0]);
            return Err(Failure::Usage(cause, Some(hint)));
        }
        let file = OutputFile::new(path.clone(), flags, &["file"])?;
        Ok(Some(Self { file, is_forced: flags.get_flag("force") }))
    }

    pub fn write_solution(&self, answer: &impl Answer, language: Language) -> Result<(), Failure> {
        self.write(&Printable::solution(answer.document(language), language).to_file(), language)
    }

    pub fn write(&self, content: &str, language: Language) -> Result<(), Failure> {
        if !self.is_forced {
            self.file.keep_other_content(content)?;
        }
        self.file.write(content, language)
    }
}
