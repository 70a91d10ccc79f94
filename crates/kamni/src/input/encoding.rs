//! Which encoding a file was saved in.

use std::io::{self, Read};
use std::sync::Arc;

use encoding_rs::{Decoder, Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1251};

use super::bulk::{Batch, Parser, ReadAhead, Tuning};
use super::faults::unreadable;
use crate::base::error::{Error, Result};

/// The text of a whole file in UTF-8, UTF-16 or Windows-1251, without its byte-order mark.
pub fn decode(bytes: &[u8]) -> String {
    guess(bytes, true).decode(bytes).0.into_owned()
}

fn named(label: &str) -> Result<&'static Encoding> {
    Encoding::for_label_no_replacement(label.as_bytes()).ok_or_else(|| {
        Error::bad_input(msg!("input-unknown-encoding", label = label)).hint(msg!("input-hint-encoding"))
    })
}

/// Which UTF-16 a text that starts so is in, if either.
pub fn utf16(start: &[u8]) -> Option<&'static Encoding> {
    let marked = Encoding::for_bom(start).map(|(encoding, _)| encoding);
    marked.or_else(|| unmarked_utf16(start)).filter(|&encoding| encoding != UTF_8)
}

/// Digits and Latin letters leave every other byte of UTF-16 zero; other text has no zero bytes.
fn unmarked_utf16(bytes: &[u8]) -> Option<&'static Encoding> {
    let zeros_from = |first: usize| bytes.iter().skip(first).step_by(2).filter(|&&byte| byte == 0).count();
    let (even, odd) = (zeros_from(0), zeros_from(1));
    let plenty = bytes.len() / 16;
    if odd > plenty && odd > 4 * even {
        Some(UTF_16LE)
    } else if even > plenty && even > 4 * odd {
        Some(UTF_16BE)
    } else {
        None
    }
}

/// A text of any length, of which only a part is in memory.
pub(crate) struct Text<'a> {
    /// What has been decoded, less what the reader has drained from its front.
    pub held: String,
    /// Whether nothing is left to decode.
    pub is_whole: bool,
    stream: TextStream<Box<dyn Read + 'a>>,
    ahead: Option<Box<ReadAhead>>,
}

impl<'a> Text<'a> {
    /// Decodes the first piece. `label` names the encoding, unless a byte-order mark does.
    pub(super) fn open(reader: Box<dyn Read + 'a>, tuning: Tuning, label: Option<&str>) -> Result<Self> {
        let mut stream = TextStream::new(reader, tuning);
        stream.decoder = label.map(named).transpose()?.map(Encoding::new_decoder);
        let mut text = Self { held: String::new(), is_whole: false, stream, ahead: None };
        text.read_more()?;
        Ok(text)
    }

    pub fn whole(text: &str) -> Self {
        let stream = TextStream::new(Box::new(io::empty()) as Box<dyn Read>, Tuning::default());
        Self { held: text.to_owned(), is_whole: true, stream, ahead: None }
    }

    pub fn read_more(&mut self) -> Result<()> {
        let Some(ahead) = &mut self.ahead else {
            self.is_whole = self.stream.read_piece(&mut self.held).map_err(unreadable)?;
            return Ok(());
        };
        let encoding = self.stream.encoding();
        let chunk = ahead.advance(&mut self.stream.reader, encoding).map_err(unreadable)?;
        let (bytes, decoder) = (chunk.text(), &mut self.stream.decoder);
        match str::from_utf8(bytes) {
            Ok(plain) if decoder.is_none() && plain.is_ascii() => self.held.push_str(plain),
            _ => {
                let guess =
                    || guess_ascii_compatible(bytes, chunk.is_last).new_decoder_without_bom_handling();
                append(decoder.get_or_insert_with(guess), bytes, chunk.is_last, &mut self.held);
            }
        }
        self.is_whole = chunk.is_last;
        ahead.pass();
        Ok(())
    }

    /// From here on, offers chunks to `parser`, unless the text is in UTF-16.
    pub(super) fn parse_ahead(&mut self, parser: Arc<dyn Parser>) {
        if !self.is_whole && self.stream.encoding().is_none_or(Encoding::is_ascii_compatible) {
            self.ahead = ReadAhead::new(parser, self.stream.tuning).map(Box::new);
        }
    }

    /// The numbers of the chunk that `read_more` would decode, if the parser took it.
    pub(super) fn next_batch(&mut self) -> Result<Option<(&ReadAhead, &Batch)>> {
        let Some(ahead) = &mut self.ahead else { return Ok(None) };
        let encoding = self.stream.encoding();
        ahead.advance(&mut self.stream.reader, encoding).map_err(unreadable)?;
        Ok(ahead.batch().map(|batch| (&**ahead, batch)))
    }

    pub(super) fn skip_batch(&mut self) {
        self.ahead.iter_mut().for_each(|ahead| ahead.pass());
    }
}

/// Decodes a stream of any length piece by piece. The encoding stays open while the text is ASCII.
struct TextStream<R> {
    reader: R,
    bytes: Vec<u8>,
    decoder: Option<Decoder>,
    tuning: Tuning,
}

impl<R: Read> TextStream<R> {
    fn new(reader: R, tuning: Tuning) -> Self {
        Self { reader, bytes: Vec::with_capacity(tuning.piece), decoder: None, tuning }
    }

    fn encoding(&self) -> Option<&'static Encoding> {
        self.decoder.as_ref().map(Decoder::encoding)
    }

    /// Appends the next piece to `text`, and tells whether it was the last.
    fn read_piece(&mut self, text: &mut String) -> io::Result<bool> {
        self.bytes.clear();
        let mut is_last = self.read_bytes(self.tuning.piece)?;
        if self.decoder.is_none() {
            let plain = std::str::from_utf8(&self.bytes).ok();
            if let Some(plain) = plain.filter(|plain| plain.is_ascii() && !plain.contains('\0')) {
                text.push_str(plain);
                return Ok(is_last);
            }
            // The first letter may be cut by the end of the piece, so look further before guessing.
            is_last = is_last || self.read_bytes(self.tuning.piece)?;
        }
        let decoder = self.decoder.get_or_insert_with(|| guess(&self.bytes, is_last).new_decoder());
        append(decoder, &self.bytes, is_last, text);
        Ok(is_last)
    }

    /// Tells whether the stream ended before `count` bytes.
    fn read_bytes(&mut self, count: usize) -> io::Result<bool> {
        Ok(self.reader.by_ref().take(count as u64).read_to_end(&mut self.bytes)? < count)
    }
}

fn append(decoder: &mut Decoder, bytes: &[u8], is_last: bool, text: &mut String) {
    text.reserve(decoder.max_utf8_buffer_length(bytes.len()).unwrap_or_default());
    // The room just reserved lets it take every byte, and a faulty one shows in the text as U+FFFD.
    let _ = decoder.decode_to_string(bytes, text, is_last);
}

/// A byte-order mark, where there is one, overrides this guess.
fn guess(bytes: &[u8], is_whole: bool) -> &'static Encoding {
    unmarked_utf16(bytes).unwrap_or_else(|| guess_ascii_compatible(bytes, is_whole))
}

fn guess_ascii_compatible(bytes: &[u8], is_whole: bool) -> &'static Encoding {
    match str::from_utf8(bytes) {
        Err(error) if is_whole || error.error_len().is_some() => WINDOWS_1251,
        _ => UTF_8,
    }
}
