//! Which encoding a file was saved in.

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1251};

/// The text of a whole file in UTF-8, UTF-16 or Windows-1251, without its byte-order mark.
pub(crate) fn decode(bytes: &[u8]) -> String {
    let encoding = unmarked_utf16(bytes).unwrap_or(match std::str::from_utf8(bytes) {
        Ok(_) => UTF_8,
        Err(_) => WINDOWS_1251,
    });
    // A byte-order mark overrides the guess.
    encoding.decode(bytes).0.into_owned()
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
