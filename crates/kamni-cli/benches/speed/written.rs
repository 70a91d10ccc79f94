//! Entries whose answer is too long to check while the clock runs. Each writes a file, to be read afterwards.

use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::process::{Command, Stdio};

use tempfile::TempDir;

use crate::harness::Entry;

pub struct Written(TempDir);

impl Written {
    pub fn new() -> Self {
        Self(tempfile::tempdir().expect("a temporary folder"))
    }

    fn create(&self, name: &str) -> File {
        File::create(self.0.path().join(name)).expect("a file")
    }

    pub fn by_hand<'a>(
        &'a self,
        name: &'a str,
        write: impl Fn(&mut dyn Write) -> io::Result<()> + 'a,
    ) -> Entry<'a> {
        Entry::new(name, move || {
            let mut file = BufWriter::with_capacity(1 << 16, self.create("hand"));
            write(&mut file).and_then(|()| file.flush()).expect("room for the file");
        })
    }

    pub fn kamni<'a>(&'a self, name: &'a str, arguments: &[&str]) -> Entry<'a> {
        let mut command = Command::new(env!("CARGO_BIN_EXE_kamni"));
        command.args(arguments).env("LC_ALL", "en_US.UTF-8").stdin(Stdio::null()).stderr(Stdio::null());
        Entry::new(name, move || {
            assert!(command.stdout(self.create("kamni")).status().expect("the program starts").success())
        })
    }

    pub fn by_kamni(&self) -> String {
        fs::read_to_string(self.0.path().join("kamni")).expect("text")
    }

    pub fn are_alike(&self) -> bool {
        fs::read_to_string(self.0.path().join("hand")).expect("text") == self.by_kamni()
    }
}
