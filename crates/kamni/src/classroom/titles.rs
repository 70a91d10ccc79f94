//! What the titles of a teacher's table mean, in English and Russian.

const VARIANT_WORDS: &str = "variant var version вариант варианта вар";
const NAME_WORDS: &str =
    "name surname pupil student имя фамилия отчество фио фи ученик ученика учащийся обучающийся";
const TASK_WORDS: &str = "answer question task q ответ вопрос задание задача задачу зад";
const WINNER_WORDS: &str = "who winner кто победитель";
/// A title that opens with one of these is no answer's, even if it has a number: `Score (3)`, `Класс 9`.
const OTHER_WORDS: &str = "class group date time total score points mark result id \
                           класс группа дата время итог итого всего сумма балл баллы баллов оценка отметка результат";
const ORDINAL_ENDINGS: &str = "st nd rd th й ый ой ий";

/// The words and numbers of a title, in lower case.
pub(super) fn words(title: &str) -> Vec<String> {
    let letters: Vec<_> = title.to_lowercase().chars().collect();
    let kind = |letter: &char| (letter.is_alphabetic(), letter.is_ascii_digit());
    let runs = letters.chunk_by(|one, next| kind(one) == kind(next));
    runs.filter(|run| kind(&run[0]) != (false, false)).map(String::from_iter).collect()
}

fn is_among(word: &str, list: &str) -> bool {
    list.split(' ').any(|known| known == word)
}

fn has_word(title: &str, list: &str) -> bool {
    words(title).iter().any(|word| is_among(word, list))
}

fn opens_with(title: &str, list: &str) -> bool {
    words(title).first().is_some_and(|word| is_among(word, list))
}

/// `5`, `5,0`, `№ 5`, `Вариант 5` or `5-й вариант`.
pub(super) fn variant_number(cell: &str) -> Option<u64> {
    let whole = cell.split_once(['.', ',']).filter(|(_, zeros)| zeros.bytes().all(|digit| digit == b'0'));
    let mut words = words(whole.map_or(cell, |(whole, _)| whole));
    let is_label = |word: &str| {
        is_among(word, ORDINAL_ENDINGS) || VARIANT_WORDS.split(' ').any(|known| known.starts_with(word))
    };
    words.retain(|word| !is_label(word));
    let [number] = &words[..] else { return None };
    number.parse().ok().filter(|_| !cell.starts_with(['-', '−']))
}

pub(super) fn is_variant_title(title: &str) -> bool {
    has_word(title, VARIANT_WORDS) && variant_number(title).is_none() && !opens_with(title, TASK_WORDS)
}

pub(super) fn is_name_title(title: &str) -> bool {
    has_word(title, NAME_WORDS)
}

/// A quiz's export adds columns such as `Task 1 [Score]`.
pub(super) fn is_other_title(title: &str) -> bool {
    opens_with(title, OTHER_WORDS) || title.ends_with(']')
}

pub(super) fn is_answer_title(title: &str) -> bool {
    let words = words(title);
    let is_letter = matches!(&words[..], [only] if is_among(only, "a b c d а б в г"));
    let has_number = words.iter().any(|word| word.parse::<u64>().is_ok());
    let is_named = has_word(title, TASK_WORDS) || has_word(title, WINNER_WORDS);
    (is_letter || has_number || is_named) && !is_other_title(title) && !opens_with(title, NAME_WORDS)
}

/// The number that opens a title or follows a word such as "task". Any other belongs to the question's text.
pub(super) fn task_number(title: &str) -> Option<u64> {
    let words = words(title);
    let named = words.windows(2).filter(|pair| is_among(&pair[0], TASK_WORDS)).map(|pair| &pair[1]);
    words.first().into_iter().chain(named).find_map(|word| word.parse().ok())
}
