//! Lines from standard input, typed or piped from a file with any line ends, in any encoding that rules may have.

use std::io::{self, BufRead, Read};

use kamni::internal::{decode, utf16};

const LONGEST_LINE: usize = 4096;

#[derive(Default)]
pub struct TypedLines {
    /// A line feed that comes next belongs to the line before.
    after_return: bool,
    /// Opened at the first prompt, since that waits for input.
    bytes: Option<Bytes>,
}

/// Fused, because a terminal tells its end only once.
type Bytes = std::iter::Fuse<Box<dyn Iterator<Item = io::Result<u8>>>>;

/// Standard input, with UTF-16 turned into UTF-8. Waits for no more than the first line.
fn open() -> io::Result<Bytes> {
    let mut input = io::stdin().lock();
    let start = input.fill_buf()?;
    let text: Box<dyn Iterator<Item = _>> = match utf16(start) {
        None if start.is_empty() => Box::new(std::iter::empty()),
        None => Box::new(input.bytes()),
        Some(encoding) => {
            let mut decoder = encoding.new_decoder();
            Box::new(input.bytes().flat_map(move |byte| {
                // Room for all that one more byte can complete.
                let mut text = String::with_capacity(16);
                match byte.map(|byte| decoder.decode_to_string(&[byte], &mut text, false)) {
                    Ok(_) => text.bytes().map(Ok).collect(),
                    Err(error) => vec![Err(error)],
                }
            }))
        }
    };
    Ok(text.fuse())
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
        let line = decode(&bytes);
        Ok((has_ended || !line.is_empty()).then(|| line.trim().to_owned()))
    }
}
