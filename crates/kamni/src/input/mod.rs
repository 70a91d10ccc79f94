//! Bytes to text, and text to exact numbers.

mod encoding;

pub(crate) use encoding::decode;
