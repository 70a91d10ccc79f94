//! A file that a command writes, which is never one that it reads.

use std::fs;
use std::path::{Path, PathBuf};

use clap::{Arg, ArgMatches, value_parser};
use kamni::internal::terminal_safe;
use kamni::{Language, msg, say};
use same_file::Handle;

use crate::console;
use crate::failure::Failure;

pub fn flag(name: &'static str, value_name: String, help: String) -> Arg {
    Arg::new(name).long(name).value_name(value_name).value_parser(value_parser!(PathBuf)).help(help)
}

pub fn picture_flag(name: &'static str, language: Language) -> Arg {
    flag(name, say!(language, "value-file"), say!(language, "help-svg"))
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
            return Err(Failure::Usage(cause, Some(msg!("output-mend-name"))));
        }
        Ok(Self(path))
    }

    /// The file that the flag `name` gives to a command with one input.
    pub fn asked(flags: &ArgMatches, name: &str) -> Result<Option<Self>, Failure> {
        flags.get_one::<PathBuf>(name).map(|path| Self::new(path.clone(), flags, &["file"])).transpose()
    }

    /// Refuses to replace a file that holds something other than `content`.
    pub fn keep_other_content(&self, content: &str) -> Result<(), Failure> {
        if !self.0.is_file() || fs::read(&self.0).is_ok_and(|old| old.is_empty() || old == content.as_bytes())
        {
            return Ok(());
        }
        Err(Failure::Usage(msg!("output-exists", path = self.0.display()), Some(msg!("output-mend-exists"))))
    }

    pub fn write(&self, content: &str, language: Language) -> Result<(), Failure> {
        fs::write(&self.0, content).map_err(|error| Failure::unwritable(&self.0, &error))?;
        console::print_aside(&terminal_safe(&say!(language, "output-written", path = self.0.display())));
        Ok(())
    }
}
