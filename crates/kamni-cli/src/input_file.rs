//! Opens a file that a command reads.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use crate::failure::Failure;

/// A folder would open, and fail only when read.
pub fn open(path: &Path) -> Result<File, Failure> {
    let file = if path.is_dir() { Err(io::ErrorKind::IsADirectory.into()) } else { File::open(path) };
    file.map_err(|error| Failure::unreadable(path, &error))
}

/// A file or, for `-`, standard input, with what errors are to call it.
pub fn open_named(path: &Path) -> Result<(String, Box<dyn Read>), Failure> {
    if path.as_os_str() == "-" {
        return Ok((String::new(), Box::new(io::stdin())));
    }
    Ok((path.display().to_string(), Box::new(open(path)?)))
}
