//! Lines from standard input, typed or piped from a file with any line ends, in any encoding that rules may have.

use std::io::{self, BufRead, BufReader, Read};

use encoding_rs_io::DecodeReaderBytesBuilder;
use kamni::internal::utf16;

const LONGEST_LINE: usize = 4096;

#[derive(Default)]
pub struct TypedLines {
    /// A line feed that comes next belongs to the line before.
    after_return: bool,
    /// Opened at the first prompt, since that waits for input.
    bytes: Option<Bytes>,
}

/// Fused, because a terminal tells its end only once.
type Bytes = std::iter::Fuse<io::Bytes<Box<dyn BufRead>>>;

/// Standard input, with UTF-16 turned into UTF-8. Waits for no more than the first line.
fn open() -> io::Result<Bytes> {
    let mut input = io::stdin().lock();
    let start = input.fill_buf()?;
    let text: Box<dyn BufRead> = match utf16(start) {
        None if start.is_empty() => Box::new(io::empty()),
        None => Box::new(input),
        encoding => Box::new(BufReader::new(DecodeReaderBytesBuilder::new().encoding(encoding).build(input))),
    };
    Ok(text.bytes().fuse())
}

impl TypedLines {
    /// The next line, trimmed. `None` at the end of the input.
    pub fn read(&mut self) -> io::Result<Option<String>> {
        let (mut bytes, mut has_ended) = (Vec::new(), false);
        let input = match &mut self.bytes {
            Some(input) => input,
            unopened => unopened.insert(open()?),
        };
        for byte in input {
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
