//! The language's words in English and Russian, in any letter case and with look-alike letters.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[rustfmt::skip]
pub(crate) enum Word {
    For, In, If, Else, And, Or, Not, Set, By, Once, Each, Pass, Split,
    First, Second, Last, Other, Draw, Allowed, Forbidden, Opponent, Own,
    Heap, Sum, Product, Min, Max, Prev, Turn,
    Abs, Gcd, Xor, Isqrt, Prime, PowerOfTwo, LowBit, Floor, Ceil,
    All, Count, Minmax, Where, Wins, Can, Within, Moves,
}

const SPELLINGS: &[(Word, &[&str])] = &[
    (Word::For, &["for", "для"]),
    (Word::In, &["in", "в", "из", "за", "∈"]),
    (Word::If, &["if", "если"]),
    (Word::Else, &["else", "иначе"]),
    (Word::And, &["and", "и"]),
    (Word::Or, &["or", "или"]),
    (Word::Not, &["not", "не"]),
    (Word::Set, &["set", "задать", "присвоить"]),
    (Word::By, &["by", "только", "ходит"]),
    (Word::Once, &["once", "однажды", "раз"]),
    (Word::Each, &["each", "каждый", "каждому"]),
    (Word::Pass, &["pass", "пас", "пропуск"]),
    (Word::Split, &["split", "разбить", "разделить"]),
    (Word::First, &["first", "первый"]),
    (Word::Second, &["second", "второй"]),
    (Word::Last, &["last", "последний"]),
    (Word::Other, &["other", "другой"]),
    (Word::Draw, &["draw", "ничья"]),
    (Word::Allowed, &["allowed", "разрешены", "разрешено", "можно"]),
    (Word::Forbidden, &["forbidden", "запрещены", "запрещено", "нельзя"]),
    (Word::Opponent, &["opponent", "соперник", "соперника", "противник", "противника"]),
    (Word::Own, &["own", "свой"]),
    (Word::Heap, &["heap", "куча"]),
    (Word::Sum, &["sum", "сумма"]),
    (Word::Product, &["product", "произведение"]),
    (Word::Min, &["min", "мин", "минимум"]),
    (Word::Max, &["max", "макс", "максимум"]),
    (Word::Prev, &["prev", "пред"]),
    (Word::Turn, &["turn", "очередь"]),
    (Word::Abs, &["abs", "модуль"]),
    (Word::Gcd, &["gcd", "нод"]),
    (Word::Xor, &["xor", "ксор"]),
    (Word::Isqrt, &["isqrt", "корень"]),
    (Word::Prime, &["prime", "простое"]),
    (Word::PowerOfTwo, &["power_of_two", "степень_двойки"]),
    (Word::LowBit, &["lowbit", "младший_бит"]),
    (Word::Floor, &["floor", "вниз"]),
    (Word::Ceil, &["ceil", "вверх"]),
    (Word::All, &["all", "все"]),
    (Word::Count, &["count", "количество", "сколько"]),
    (Word::Minmax, &["minmax", "минмакс"]),
    (Word::Where, &["where", "где"]),
    (Word::Wins, &["wins", "win", "выигрывает", "выиграть", "побеждает", "победить"]),
    (Word::Can, &["can", "может"]),
    (Word::Within, &["within", "позже", "позднее"]),
    (Word::Moves, &["move", "moves", "ход", "хода", "ходов"]),
];

impl Word {
    pub fn read(typed: &str) -> Option<Self> {
        let forms = [fold(typed), fold(&latin(typed))];
        let is_spelt = |spellings: &[&str]| forms.iter().any(|form| spellings.contains(&form.as_str()));
        SPELLINGS.iter().find(|(_, spellings)| is_spelt(spellings)).map(|(word, _)| *word)
    }

    pub fn spellings(self) -> &'static [&'static str] {
        SPELLINGS[self as usize].1
    }

    /// Whether the word begins the next part of a line, and so cannot be a factor after a number.
    pub fn joins(self) -> bool {
        use Word::*;
        matches!(self, For | In | If | Else | And | Or | Not | Set | By | Once | Where)
    }
}

pub(crate) fn fold(word: &str) -> String {
    word.to_lowercase().replace('ё', "е")
}

pub(crate) fn spells(typed: &str, spellings: &[&str]) -> bool {
    spellings.contains(&fold(typed).as_str())
        || !typed.is_ascii() && spellings.contains(&fold(&latin(typed)).as_str())
}

/// The Latin word that `word` looks like, or `word` itself if it has a letter like no Latin one.
fn latin(word: &str) -> String {
    const CYRILLIC: &str = "АВСЕНКМОРТХУавсекморхуі";
    const LATIN: &str = "ABCEHKMOPTXYabcekmopxyi";
    let twin = |letter: char| match CYRILLIC.chars().position(|cyrillic| cyrillic == letter) {
        Some(at) => LATIN.chars().nth(at),
        None => letter.is_ascii().then_some(letter),
    };
    word.chars().map(twin).collect::<Option<String>>().unwrap_or_else(|| word.to_owned())
}

/// The form under which a name is declared and looked up. Only single letters keep their case.
pub(crate) fn canonical(name: &str) -> String {
    if name.chars().count() == 1 { latin(name) } else { latin(&fold(name)) }
}

pub(crate) fn is_capital(name: &str) -> bool {
    name.chars().count() == 1 && name.chars().all(char::is_uppercase)
}

/// The candidate that `typed` is most likely a slip for.
pub(crate) fn nearest<'a>(typed: &str, candidates: impl Iterator<Item = &'a str>) -> Option<&'a str> {
    let length = typed.chars().count();
    if length > 40 {
        return None;
    }
    let distances = candidates.map(|candidate| (strsim::damerau_levenshtein(typed, candidate), candidate));
    distances
        .min_by_key(|(distance, _)| *distance)
        .filter(|(distance, _)| distance * 3 <= length)
        .map(|(_, name)| name)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_word_reads_back_from_each_spelling_and_has_a_russian_one() {
        for (word, spellings) in SPELLINGS {
            assert_eq!(word.spellings(), *spellings);
            assert!(spellings.iter().any(|spelling| !spelling.is_ascii()), "{word:?}");
            for spelling in *spellings {
                assert_eq!(Word::read(&spelling.to_uppercase()), Some(*word));
            }
        }
    }
}
