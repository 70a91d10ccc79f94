//! Where `--out` puts a solution, and in which format.

use std::path::{Path, PathBuf};

use clap::{Arg, ArgMatches};
use kamni::internal::Printable;
use kamni::{Answer, Language, msg, say};

use crate::failure::Failure;
use crate::flags;
use crate::output_file::{self, OutputFile};

/// The extensions of a worked solution.
pub const PRINTED: &[&str] = &["html", "htm", "docx"];

pub fn arguments(help: String, language: Language) -> [Arg; 2] {
    [
        output_file::flag("out", say!(language, "value-file"), help),
        flags::switch("force", say!(language, "help-force-solution")),
    ]
}

pub fn is_word(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("docx"))
}

/// The bytes of a Word file or of an HTML one.
pub fn printed(sheets: &Printable, is_word: bool) -> Vec<u8> {
    if is_word { sheets.to_docx() } else { sheets.to_file().into_bytes() }
}

pub struct SolutionFile {
    file: OutputFile,
    is_forced: bool,
    is_word: bool,
}

impl SolutionFile {
    /// The file that `--out` names, which must have one of the `extensions`.
    pub fn asked(flags: &ArgMatches, extensions: &[&str]) -> Result<Option<Self>, Failure> {
        let Some(path) = flags.get_one::<PathBuf>("out") else { return Ok(None) };
        let extension = path.extension().unwrap_or_default();
        if !extensions.iter().any(|known| extension.eq_ignore_ascii_case(known)) {
            let cause = match extensions.contains(&"docx") {
                true => msg!("output-format-printed", path = path.display()),
                false => msg!("output-format", path = path.display(), extension = extensions[0]),
            };
            let name = path.file_stem().filter(|_| !path.is_dir()).unwrap_or("solution".as_ref());
            let hint = msg!("output-hint-format", name = name.display(), extension = extensions[0]);
            return Err(Failure::Usage(cause, Some(hint)));
        }
        let file = OutputFile::new(path.clone(), flags, &["file"])?;
        Ok(Some(Self { file, is_forced: flags.get_flag("force"), is_word: is_word(path) }))
    }

    pub fn write_solution(&self, answer: &impl Answer, language: Language) -> Result<(), Failure> {
        self.write(printed(&Printable::solution(answer.document(language), language), self.is_word), language)
    }

    pub fn write(&self, content: impl AsRef<[u8]>, language: Language) -> Result<(), Failure> {
        let content = content.as_ref();
        if !self.is_forced {
            self.file.keep_other_content(content)?;
        }
        self.file.write(content, language)
    }
}
