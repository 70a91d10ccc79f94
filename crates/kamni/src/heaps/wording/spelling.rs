//! The rules language in its reader's own words.

use crate::document::Language;
use crate::heaps::rules::syntax::words::Word;

/// A written formula or strategy in the words that a reader of `language` would type. Functions and the names
/// of mathematics stay as they are.
pub(crate) fn spelt(written: &str, language: Language) -> String {
    use Word::*;
    if language == Language::English {
        return written.to_owned();
    }
    let russian = |word: &str| {
        let known = [Prev, If, Else, And, Or, Not, For, In, Set, By, Once, Each, Split, First, Second]
            .into_iter()
            .find(|known| known.spellings()[0] == word);
        known.map(|known| known.spellings()[1]).or((word == "take").then_some("взять"))
    };
    let is_break = |letter: char| !letter.is_alphanumeric() && letter != '_';
    let piece = |piece: &str| {
        let word = piece.trim_end_matches(is_break);
        format!("{}{}", russian(word).unwrap_or(word), &piece[word.len()..])
    };
    written.split_inclusive(is_break).map(piece).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_whole_words_become_russian() {
        let written = "take 1 if prev == 0 and not prev_2, 3 - min(prev, x)";
        assert_eq!(spelt(written, Language::Russian), "взять 1 если пред == 0 и не prev_2, 3 - min(пред, x)");
        assert_eq!(spelt(written, Language::English), written);
    }
}
