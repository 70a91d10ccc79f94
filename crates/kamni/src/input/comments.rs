//! Lines that start with `#`.

use super::numeral::{self, Numeral, is_blank};

/// Whether a line that starts so is a comment. `#1,3` and `#,Gain` are records, and `#N/A`, `#DIV/0!` and `#####`
/// are what a spreadsheet puts for a value. Only the first word and the character after it count.
pub(super) fn is_comment(line: &str) -> bool {
    let text = line.trim_start_matches('#');
    let word = text.split([' ', '\t', ',', ';', '\n', '\r']).next().unwrap_or_default();
    match (line.len() - text.len(), text.chars().next()) {
        (0, _) => false,
        (hashes, None | Some('\n' | '\r')) => hashes == 1,
        (_, Some(' ' | '\u{a0}' | '-' | '=')) => true,
        (hashes, Some(first)) => {
            first.is_alphabetic()
                && word.contains(char::is_lowercase)
                && numeral::parse(&line[..hashes + word.len()]) != Numeral::Missing
        }
    }
}

/// The text from its first line that is neither blank nor a comment.
pub(super) fn skip_leading(mut text: &str) -> &str {
    while is_comment(text.trim_start_matches(is_blank)) {
        text = text.trim_start_matches(is_blank).trim_start_matches(|mark| mark != '\n' && mark != '\r');
    }
    text
}
