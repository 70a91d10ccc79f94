//! The file that a picture is written to.

use std::fs;
use std::path::{Path, PathBuf};

use clap::{Arg, ArgMatches, value_parser};
use kamni::internal::terminal_safe;
use kamni::{Language, msg, say};
use same_file::Handle;

use crate::console;
use crate::failure::Failure;

pub fn flag(name: &'static str, language: Language) -> Arg {
    Arg::new(name)
        .long(name)
        .value_name(say!(language, "value-file"))
        .value_parser(value_parser!(PathBuf))
        .help(say!(language, "help-svg"))
}

pub struct PictureFile<'a>(&'a Path);

impl<'a> PictureFile<'a> {
    /// The file that the flag `name` gives, unless it is the command's own input.
    pub fn asked(flags: &'a ArgMatches, name: &str) -> Result<Option<Self>, Failure> {
        let Some(path) = flags.get_one::<PathBuf>(name) else { return Ok(None) };
        // Only plain files are opened to be compared: opening a pipe could wait for ever.
        let open = |path: &Path| path.is_file().then(|| Handle::from_path(path).ok()).flatten();
        let input = match flags.get_one::<PathBuf>("file").filter(|input| input.as_os_str() != "-") {
            Some(input) => open(input),
            None => Handle::stdin().ok(),
        };
        if input.is_some() && input == open(path) {
            let cause = msg!("picture-is-input", path = path.display());
            return Err(Failure::Usage(cause, Some(msg!("picture-mend-name"))));
        }
        Ok(Some(Self(path)))
    }

    pub fn write(&self, svg: &str, language: Language) -> Result<(), Failure> {
        fs::write(self.0, svg).map_err(|error| Failure::unwritable(self.0, &error))?;
        console::print_aside(&terminal_safe(&say!(language, "picture-written", path = self.0.display())));
        Ok(())
    }
}
