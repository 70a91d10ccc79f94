//! A file that a command writes, which is never one that it reads.

use std::fs;
use std::path::{Path, PathBuf};

use clap::{Arg, ArgMatches, value_parser};
use kamni::internal::terminal_safe;
use kamni::{Language, msg, say};
use same_file::Handle;

use crate::failure::Failure;
use crate::{console, replacement};

pub fn flag(name: &'static str, value_name: String, help: String) -> Arg {
    Arg::new(name).long(name).value_name(value_name).value_parser(value_parser!(PathBuf)).help(help)
}

pub struct OutputFile(PathBuf);

impl OutputFile {
    /// `path`, unless it is one of the files that the arguments `inputs` give, or standard input in their place.
    pub fn new(path: PathBuf, flags: &ArgMatches, inputs: &[&str]) -> Result<Self, Failure> {
        // Only plain files are opened to be compared: opening a pipe could wait for ever.
        let open = |path: &Path| path.is_file().then(|| Handle::from_path(path).ok()).flatten();
        let input =
            |name: &&str| match flags.get_one::<PathBuf>(name).filter(|input| input.as_os_str() != "-") {
                Some(input) => open(input),
                None => Handle::stdin().ok(),
            };
        if open(&path).is_some_and(|output| inputs.iter().filter_map(input).any(|input| input == output)) {
            let cause = msg!("output-is-input", path = path.display());
            return Err(Failure::Usage(cause, Some(msg!("output-hint-name"))));
        }
        Ok(Self(path))
    }

    /// Refuses to replace a file that holds something other than `content`.
    pub fn keep_other_content(&self, content: impl AsRef<[u8]>) -> Result<(), Failure> {
        if !self.0.is_file() || fs::read(&self.0).is_ok_and(|old| old.is_empty() || old == content.as_ref()) {
            return Ok(());
        }
        Err(Failure::Usage(msg!("output-exists", path = self.0.display()), Some(msg!("output-hint-exists"))))
    }

    pub fn write(&self, content: impl AsRef<[u8]>, language: Language) -> Result<(), Failure> {
        write_set(&[(self, content.as_ref())], language)
    }
}

/// Writes all of the files, or leaves them all as they were.
pub fn write_set(files: &[(&OutputFile, &[u8])], language: Language) -> Result<(), Failure> {
    let files: Vec<_> = files.iter().map(|&(file, content)| (file.0.as_path(), content)).collect();
    console::uninterrupted(|| replacement::replace_all(&files))?;
    for (path, _) in files {
        console::print_aside(&terminal_safe(&say!(language, "output-written", path = path.display())));
    }
    Ok(())
}
