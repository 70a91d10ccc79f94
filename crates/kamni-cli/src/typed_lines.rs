//! Lines from standard input, typed or piped from a file with any line ends.

use std::io::{self, Read};

const LONGEST_LINE: usize = 4096;

#[derive(Default)]
pub struct TypedLines {
    /// A line feed that comes next belongs to the line before.
    after_return: bool,
}

impl TypedLines {
    /// The next line, trimmed. `None` at the end of the input.
    pub fn read(&mut self) -> io::Result<Option<String>> {
        let (mut bytes, mut has_ended) = (Vec::new(), false);
        for byte in io::stdin().lock().bytes() {
            let byte = byte?;
            if std::mem::replace(&mut self.after_return, byte == b'\r') && byte == b'\n' {
                continue;
            }
            has_ended = matches!(byte, b'\r' | b'\n');
            match bytes.len() {
                _ if has_ended => break,
                ..LONGEST_LINE => bytes.push(byte),
                // The start of a line must not be taken for the whole.
                LONGEST_LINE => bytes.extend("…".bytes()),
                _ => {}
            }
        }
        // Russian Windows saves a list of moves in its own code page.
        let line = String::from_utf8(bytes)
            .unwrap_or_else(|error| encoding_rs::WINDOWS_1251.decode(error.as_bytes()).0.into_owned());
        Ok((has_ended || !line.is_empty()).then(|| line.trim_start_matches('\u{feff}').trim().to_owned()))
    }
}
