//! A printed text as words, numbers and signs, whatever copying has done to it.

use std::ops::Range;

use super::lexicon::{Class, Lexicon};
use crate::heaps::rules::Thing;

/// Mending a word is slow, and a text with more strange words than this is refused anyway.
const MOST_MENDED: usize = 60;
const NOUN_STEM: usize = 3;
const LONGEST_GLUED: usize = 80;
const LATIN_TWINS: [&str; 2] = ["aceopxyABCEHKMOPTX", "асеорхуАВСЕНКМОРТХ"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    Word,
    /// A capitalised word that is not in the lexicon, or a listed name.
    Name,
    Number,
    Letter,
    Sign,
    /// `а)`, `2)` or `19.`
    Bullet,
    Stop,
    Unknown,
}

#[derive(Clone, Debug)]
pub(super) struct Token {
    pub kind: Kind,
    /// A number's digits, a name as typed, and any other word in lower case.
    pub text: String,
    pub classes: Vec<Class>,
    pub range: Range<usize>,
    /// It may be passed over.
    pub is_filler: bool,
    pub is_corrected: bool,
    pub thing: Option<&'static Thing>,
}

impl Token {
    fn new(kind: Kind, text: impl Into<String>, range: Range<usize>) -> Self {
        Self {
            kind,
            text: text.into(),
            classes: Vec::new(),
            range,
            is_filler: kind == Kind::Bullet,
            is_corrected: false,
            thing: None,
        }
    }

    pub fn is_sign(&self, sign: &str) -> bool {
        self.kind == Kind::Sign && self.text == sign
    }

    /// «третьим» is 3.
    pub fn ordinal(&self) -> Option<&str> {
        self.classes.iter().find_map(|class| class.strip_suffix("-й")).or(self.text.strip_suffix("-й"))
    }
}

pub(super) fn tokenise(text: &str, lexicon: &Lexicon) -> Vec<Token> {
    let (mut tokens, mut mended) = (Vec::new(), 0);
    for piece in joined(pieces(text), text, lexicon) {
        match piece.kind {
            Kind::Word => tokens.extend(words(piece, lexicon, &mut mended)),
            _ => tokens.push(piece),
        }
    }
    mark_names(&mut tokens, text);
    let mut tokens = with_numerals(tokens);
    mark_unlisted_thing(&mut tokens);
    mark_bullets(&mut tokens, text);
    for at in 0..tokens.len() {
        let touches = |other: Option<&Token>| {
            other.is_some_and(|other| {
                other.range.start == tokens[at].range.end || other.range.end == tokens[at].range.start
            })
        };
        let leads_a_number = touches(tokens.get(at + 1).filter(|next| next.kind == Kind::Number))
            && !touches(tokens[..at].last().filter(|before| before.kind != Kind::Sign || before.text == "*"));
        let token = &mut tokens[at];
        token.is_filler |= match token.text.as_str() {
            "-" | "*" => !leads_a_number || text[token.range.clone()].contains(['–', '—']),
            sign if token.kind == Kind::Sign => ",;:()•".contains(sign),
            _ => token.classes.contains(&"же"),
        };
    }
    tokens
}

/// One spelling for each letter and sign. `None` for what means nothing.
fn plain(letter: char) -> Option<char> {
    Some(match letter {
        '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' | '\u{301}' | '\u{308}' => return None,
        '–' | '—' | '−' | '‒' | '‑' | '‐' | '―' | '\u{f02d}' => '-',
        '⩾' | '≧' | '\u{f0b3}' => '≥',
        '⩽' | '≦' | '\u{f0a3}' => '≤',
        '×' | '⋅' | '∗' => '*',
        '·' | '●' | '▪' | '◦' | '○' | '■' | '\u{f0b7}' => '•',
        '«' | '»' | '"' | '“' | '”' | '„' | '_' | '$' | '#' | '`' | '\'' | '{' | '}' | '\u{1a}' => {
            ' '
        }
        'ё' => 'е',
        'Ё' => 'Е',
        // Mathematical italics.
        '𝐴'..='𝑍' => char::from(b'A' + (letter as u32 - '𝐴' as u32) as u8),
        '𝑎'..='𝑧' => char::from(b'a' + (letter as u32 - '𝑎' as u32) as u8),
        _ => letter,
    })
}

fn is_cyrillic(letter: char) -> bool {
    matches!(letter, 'А'..='я')
}

fn twin(letter: char, [from, to]: [&str; 2]) -> Option<char> {
    to.chars().nth(from.chars().position(|other| other == letter)?)
}

/// Runs of letters or digits, and single signs.
fn pieces(text: &str) -> Vec<Token> {
    let mut pieces: Vec<Token> = Vec::new();
    let mut is_open = false;
    let letters: Vec<_> = text
        .char_indices()
        .filter_map(|(at, letter)| Some((at..at + letter.len_utf8(), plain(letter)?)))
        .collect();
    for (index, (range, letter)) in letters.iter().cloned().enumerate() {
        let is_russian = |at: Option<usize>| {
            at.and_then(|at| letters.get(at)).is_some_and(|(_, other)| is_cyrillic(*other))
        };
        // A capital may be an unknown glued to a word, as in «былоKкамней», but not at the start of one.
        let is_in_a_word = match letter.is_lowercase() {
            true => is_russian(index.checked_sub(1)) || is_russian(Some(index + 1)),
            false => !is_open && is_russian(Some(index + 1)) && !"KMX".contains(letter),
        };
        let letter = twin(letter, LATIN_TWINS).filter(|_| is_in_a_word).unwrap_or(letter);
        let kind = match letter {
            _ if letter.is_whitespace() => {
                is_open = false;
                continue;
            }
            '0'..='9' => Kind::Number,
            _ if is_cyrillic(letter) || letter == '\u{306}' => Kind::Word,
            _ if letter.is_ascii_alphabetic() => Kind::Letter,
            '.' | '?' | '!' => Kind::Stop,
            _ => Kind::Sign,
        };
        match pieces.last_mut().filter(|_| is_open) {
            Some(last) if letter == '\u{306}' && last.text.ends_with('и') => {
                last.text.pop();
                last.text.push('й');
                last.range.end = range.end;
            }
            Some(last) if letter == '=' && matches!(last.text.as_str(), "<" | ">") => {
                (last.text, last.range.end) =
                    (if last.text == "<" { "≤" } else { "≥" }.to_owned(), range.end);
            }
            Some(last)
                if last.kind == kind
                    && kind != Kind::Sign
                    && !(letter.is_uppercase() && last.text.ends_with(char::is_lowercase)) =>
            {
                last.text.push(letter);
                last.range.end = range.end;
            }
            _ => pieces.push(Token::new(kind, letter, range)),
        }
        is_open = true;
    }
    pieces
}

/// Makes one piece of «т. е.», «какую-то», «2-м», «1,5», «10 000», a sign of TeX, and a word broken at the end
/// of a line.
fn joined(pieces: Vec<Token>, text: &str, lexicon: &Lexicon) -> Vec<Token> {
    let (mut joined, mut rest) = (Vec::new(), &pieces[..]);
    while let [first, ..] = rest {
        let texts: Vec<_> = rest.iter().take(4).map(|piece| piece.text.to_lowercase()).collect();
        let is_tight =
            |count: usize| rest[..count].windows(2).all(|pair| pair[0].range.end == pair[1].range.start);
        let is_number = |at: usize| rest[at].kind == Kind::Number;
        let is_known = |word: &str| !lexicon.classes(word).is_empty() || Thing::known(word).is_some();
        let is_name = |piece: &Token| {
            piece.kind == Kind::Word
                && piece.text.starts_with(char::is_uppercase)
                && !is_known(&piece.text.to_lowercase())
        };
        let (count, kind, word) = match &Vec::from_iter(texts.iter().map(String::as_str))[..] {
            ["\\", "(" | ")" | "[" | "]" | "," | ";", ..] => {
                rest = &rest[2..];
                continue;
            }
            ["\\", "le" | "leq" | "leqslant", ..] => (2, Kind::Sign, "≤".to_owned()),
            ["\\", "ge" | "geq" | "geqslant", ..] => (2, Kind::Sign, "≥".to_owned()),
            ["\\", "lt", ..] => (2, Kind::Sign, "<".to_owned()),
            ["\\", "gt", ..] => (2, Kind::Sign, ">".to_owned()),
            ["\\", "cdot" | "times", ..] => (2, Kind::Sign, "*".to_owned()),
            [_, ".", ..] if is_initial(&joined, first) => (2, Kind::Name, first.text.clone()),
            [_, ".", _, "."] if is_number(0) && is_number(2) && is_date(rest) => {
                (5, Kind::Name, "Дата".to_owned())
            }
            ["...", ..] | ["…", ..] => (1, Kind::Sign, "…".to_owned()),
            ["..", _, ..] if is_number(1) && is_tight(2) => (1, Kind::Sign, "…".to_owned()),
            ["т", ".", "е", "."] => (4, Kind::Word, "тоесть".to_owned()),
            ["т", ".", "к", "."] => (4, Kind::Word, "поскольку".to_owned()),
            ["т", ".", "д", "."] => (3, Kind::Word, "такдалее".to_owned()),
            [_, "-", "то" | "либо" | "нибудь", ..] if is_tight(3) && first.kind == Kind::Word => {
                (3, Kind::Word, first.text.clone())
            }
            [n, "-", "й" | "м" | "ым" | "им" | "го" | "ой" | "ый" | "ю" | "ую" | "я", ..]
                if is_tight(3) && is_number(0) =>
            {
                (3, Kind::Sign, format!("{n}-й"))
            }
            [_, "-", _, ..] if is_tight(3) && [0, 2].iter().all(|&at| is_name(&rest[at])) => {
                (3, Kind::Word, format!("{}{}", first.text, rest[2].text))
            }
            [n, "-", "х" | "ти" | "ми", ..] if is_tight(3) && is_number(0) => {
                (3, Kind::Number, (*n).to_owned())
            }
            ["1", "," | ".", "5", "раза"] if is_tight(3) => (3, Kind::Word, "полтора".to_owned()),
            [n, "000", "000", ..] if is_number(0) => (3, Kind::Number, format!("{n}000000")),
            [n, "000", ..] if is_number(0) => (2, Kind::Number, format!("{n}000")),
            [head, "-", tail, ..]
                if is_tight(2)
                    && first.kind == Kind::Word
                    && text[rest[1].range.end..rest[2].range.start].contains('\n')
                    && is_known(&format!("{head}{tail}")) =>
            {
                (3, Kind::Word, format!("{}{tail}", first.text))
            }
            _ => (1, first.kind, first.text.clone()),
        };
        joined.push(Token::new(kind, word, first.range.start..rest[count - 1].range.end));
        rest = &rest[count..];
    }
    joined
}

/// The `А.` and `г.` of «(А. Иванов, г. Уфа)». Elsewhere a lone capital may be an unknown that ends its sentence.
fn is_initial(before: &[Token], piece: &Token) -> bool {
    let is_capital = |text: &str| text.chars().count() == 1 && text.starts_with(char::is_uppercase);
    let may_lead = |last: &Token| {
        last.is_sign("(")
            || last.is_sign(":")
            || last.kind == Kind::Name
            || last.text.to_lowercase() == "автор"
    };
    let is_a_town = piece.text == "г" && before.last().is_some_and(|last| last.is_sign(","));
    is_a_town || piece.kind == Kind::Word && is_capital(&piece.text) && before.last().is_none_or(may_lead)
}

/// `19.06.24`
fn is_date(pieces: &[Token]) -> bool {
    pieces.get(..5).is_some_and(|date| {
        date[4].kind == Kind::Number && date.windows(2).all(|pair| pair[0].range.end == pair[1].range.start)
    })
}

/// The word, or the words that it is glued from.
fn words(piece: Token, lexicon: &Lexicon, mended: &mut usize) -> Vec<Token> {
    let is_known = |word: &str| !lexicon.classes(word).is_empty() || Thing::known(word).is_some();
    let token = |word: &str, typed: &str, range| {
        let classes = lexicon.classes(word);
        let is_name = classes.contains(&"имя-игрока");
        Token {
            classes,
            thing: Thing::known(word).filter(|thing| !thing.is_number()),
            ..if is_name { Token::new(Kind::Name, typed, range) } else { Token::new(Kind::Word, word, range) }
        }
    };
    let (word, is_capital) = (piece.text.to_lowercase(), piece.text.starts_with(char::is_uppercase));
    if is_known(&word) {
        return vec![token(&word, &piece.text, piece.range)];
    }
    *mended += 1;
    if *mended <= MOST_MENDED && word.chars().count() <= LONGEST_GLUED {
        // Short words can be found in anything, and so in a name.
        let is_likely = |parts: &Vec<&str>| {
            parts.iter().any(|part| part.chars().count() >= if is_capital { 4 } else { 3 })
                && parts.len() * 4 <= word.len()
                && !(is_capital && parts.len() == 2 && ["а", "и", "о"].contains(&parts[0]))
        };
        if let Some(parts) = lexicon.unglue(&word, is_known).filter(is_likely) {
            let mut at = 0;
            let mut part = |part: &&str| {
                at += part.len();
                token(part, &piece.text[at - part.len()..at], piece.range.clone())
            };
            return parts.iter().map(&mut part).collect();
        }
        if let Some(corrected) = lexicon.correct(&word).filter(|_| !is_capital) {
            return vec![Token { is_corrected: true, ..token(&corrected, &corrected, piece.range) }];
        }
    }
    vec![Token { kind: if is_capital { Kind::Name } else { Kind::Unknown }, ..piece }]
}

/// Gives «сто двадцать пять» its value, and a lone letter both its meanings.
fn with_numerals(tokens: Vec<Token>) -> Vec<Token> {
    let mut read: Vec<Token> = Vec::new();
    for mut token in tokens {
        let value = token.classes.iter().find_map(|class| class.parse::<u64>().ok());
        let before = read.last_mut().filter(|last| last.kind == Kind::Number && !last.classes.is_empty());
        match (value, before.and_then(|last| Some((last.text.parse::<u64>().ok()?, last)))) {
            (Some(1000), Some((thousands @ ..1000, last))) => {
                (last.text, last.range.end) = ((thousands * 1000).to_string(), token.range.end)
            }
            (Some(value @ 1..), Some((sum @ 20.., last))) if sum % 10_u64.pow(value.ilog10() + 1) == 0 => {
                (last.text, last.range.end) = ((sum + value).to_string(), token.range.end);
            }
            (Some(value), _) => read.push(Token { kind: Kind::Number, text: value.to_string(), ..token }),
            (None, _) => {
                if token.kind == Kind::Letter && token.text.len() > 1 {
                    token.kind = Kind::Unknown;
                }
                if let ("К" | "М" | "Х", Kind::Name) = (token.text.as_str(), token.kind) {
                    let [latin, cyrillic] = LATIN_TWINS;
                    (token.kind, token.text) = (
                        Kind::Letter,
                        token.text.chars().filter_map(|letter| twin(letter, [cyrillic, latin])).collect(),
                    );
                }
                read.push(token);
            }
        }
    }
    read
}

/// Шарик is a name, though шарик is a thing, if it has a capital inside a sentence.
fn mark_names(tokens: &mut [Token], text: &str) {
    let is_capitalised = |token: &Token| text[token.range.clone()].starts_with(char::is_uppercase);
    let inside = tokens.windows(2).filter(|pair| matches!(pair[0].kind, Kind::Word | Kind::Name));
    let names = inside.filter(|pair| pair[0].range != pair[1].range && is_capitalised(&pair[1]));
    let names: Vec<_> = names.filter_map(|pair| pair[1].thing).collect();
    let is_common = |thing| tokens.iter().any(|token| token.thing == Some(thing) && !is_capitalised(token));
    let names: Vec<_> = names.into_iter().filter(|&thing| !is_common(thing)).collect();
    for token in tokens.iter_mut().filter(|token| token.thing.is_some_and(|thing| names.contains(&thing))) {
        *token = Token::new(Kind::Name, &text[token.range.clone()], token.range.clone());
    }
}

/// «19 плюшек»: where no listed noun is counted, the one that first follows a number stands for what the heaps hold.
fn mark_unlisted_thing(tokens: &mut [Token]) {
    let stem = |token: &Token| String::from_iter(token.text.chars().take(NOUN_STEM));
    let is_strange = |token: &Token| token.kind == Kind::Unknown && !token.text.is_ascii();
    let is_count =
        |token: &Token| matches!(token.kind, Kind::Number | Kind::Letter) && token.classes.is_empty();
    let counted =
        tokens.windows(2).find(|pair| is_count(&pair[0]) && is_strange(&pair[1])).map(|pair| stem(&pair[1]));
    let is_it = |token: &Token| is_strange(token) && Some(stem(token)) == counted;
    if tokens.iter().all(|token| token.thing.is_none())
        && tokens.iter().filter(|token| is_it(token)).count() > 1
    {
        for token in tokens.iter_mut().filter(|token| is_it(token)) {
            (token.kind, token.thing) = (Kind::Word, Some(Thing::item()));
        }
    }
}

fn mark_bullets(tokens: &mut Vec<Token>, text: &str) {
    let (mut at, mut depth) = (0, 0);
    while at + 1 < tokens.len() {
        let (token, next) = (&tokens[at], &tokens[at + 1]);
        let is_digits = token.kind == Kind::Number && token.classes.is_empty() && token.text.len() <= 4;
        let is_letter =
            text[token.range.clone()].chars().count() == 1 && token.text.chars().all(char::is_alphabetic);
        let before = tokens[..at].iter().rev().find(|before| !before.is_sign("*"));
        let opens_a_list =
            before.is_some_and(|before| before.is_sign(":") || before.is_sign(";")) && token.text.len() == 1;
        let ends_a_line = text[next.range.end..].trim_start_matches([' ', '\r']).starts_with('\n');
        let opens_a_line = before.is_some_and(|before| {
            text[before.range.end..token.range.start.max(before.range.end)].contains('\n')
        }) && (token.text.len() == 1
            && !ends_a_line
            && before.is_some_and(|before| before.thing.is_some() || before.text == "раза"));
        let is_first = before.is_none_or(|before| matches!(before.kind, Kind::Stop | Kind::Bullet));
        let is_in_brackets =
            is_letter && "абвгде".contains(&token.text) && before.is_some_and(|before| before.is_sign("("));
        let is_bullet = match next.text.as_str() {
            ")" => depth == 0 && (is_digits || is_letter) || is_in_brackets,
            "." => is_digits && (is_first || opens_a_list || opens_a_line) && at + 2 < tokens.len(),
            _ => false,
        };
        depth = match token.text.as_str() {
            "(" => depth + 1,
            ")" => 0.max(depth - 1),
            _ if token.kind == Kind::Stop && before.is_some_and(|before| before.text.chars().count() > 1) => {
                0
            }
            _ => depth,
        };
        if is_bullet {
            tokens[at] = Token::new(
                Kind::Bullet,
                text[token.range.clone()].to_lowercase(),
                token.range.start..next.range.end,
            );
            tokens.remove(at + 1);
            depth -= i32::from(is_in_brackets);
        }
        at += 1;
    }
}
