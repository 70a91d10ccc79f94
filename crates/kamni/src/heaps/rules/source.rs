//! The `key: value` lines of a game, gathered from a file and from flags.

use super::span::Span;
use super::syntax::words::{fold, nearest, spells};
use crate::base::error::{Error, Result};

pub(crate) const LARGEST_FILE: usize = 1 << 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Key {
    Heaps,
    Range,
    Move,
    Take,
    Octal,
    End,
    Winner,
    Limit,
    Negative,
    NoRepeat,
    Memory,
    Players,
    Ask,
    Answer,
    Vary,
    Require,
}

/// The first spelling is the key's own name.
const SPELLINGS: &[(Key, &[&str])] = &[
    (Key::Heaps, &["heaps", "heap", "кучи", "куча"]),
    (Key::Range, &["range", "диапазон"]),
    (Key::Move, &["move", "moves", "ход", "ходы"]),
    (Key::Take, &["take", "взять", "брать"]),
    (Key::Octal, &["octal", "код", "восьмеричная", "восьмеричный", "восьмеричный-код"]),
    (Key::End, &["end", "конец"]),
    (Key::Winner, &["winner", "победитель"]),
    (Key::Limit, &["limit", "ограничение", "предел", "лимит"]),
    (Key::Negative, &["negative", "отрицательные", "минус"]),
    (Key::NoRepeat, &["no-repeat", "без-повтора", "без-повторов", "не-повторять"]),
    (Key::Memory, &["memory", "память", "счетчик"]),
    (Key::Players, &["players", "игроки"]),
    (Key::Ask, &["ask", "вопрос"]),
    (Key::Answer, &["answer", "answers", "expect", "ответ", "ответы"]),
    (Key::Vary, &["vary", "менять", "варьировать"]),
    (Key::Require, &["require", "требование", "требовать"]),
];

/// Whether `name` is a key's own name, and so the name of its flag.
pub fn is_key(name: &str) -> bool {
    SPELLINGS.iter().any(|(_, spellings)| spellings[0] == name)
}

impl Key {
    pub fn name(self) -> &'static str {
        SPELLINGS[self as usize].1[0]
    }

    pub fn read(name: &Span) -> Result<Self> {
        let words: Vec<_> =
            name.text().split([' ', '\u{a0}', '_', '-', '–']).filter(|word| !word.is_empty()).collect();
        let typed = words.join("-");
        if let Some((key, _)) = SPELLINGS.iter().find(|(_, spellings)| spells(&typed, spellings)) {
            return Ok(*key);
        }
        let hint = match nearest(
            &fold(&typed),
            SPELLINGS.iter().flat_map(|(_, spellings)| spellings.iter().copied()),
        ) {
            Some(key) => msg!("hint-did-you-mean", text = key),
            None => msg!("hint-keys"),
        };
        Err(name.error(msg!("rules-unknown-key", key = name.text())).hint(hint))
    }

    fn may_repeat(self) -> bool {
        use Key::*;
        matches!(self, Range | Move | Take | Memory | Ask | Answer | Vary | Require)
    }

    /// Whether a flag with this key replaces a file's line with the key `other`.
    fn replaces(self, other: Self) -> bool {
        let gives_moves = |key| matches!(key, Self::Move | Self::Take | Self::Octal);
        self == other || gives_moves(self) && gives_moves(other) || (self, other) == (Self::Ask, Self::Answer)
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Entry {
    pub key: Key,
    pub value: Span,
    name: Span,
    is_flag: bool,
}

impl Entry {
    /// A file's key may be in Russian.
    pub fn typed_key(&self) -> &str {
        if self.is_flag { self.key.name() } else { self.name.text() }
    }
}

/// A game as typed, not yet understood.
#[derive(Clone, Debug, Default)]
pub(crate) struct Source {
    from_file: Vec<Entry>,
    from_flags: Vec<Entry>,
    /// `S = 13`: unknowns fixed from outside the rules.
    pub(crate) fixed: Vec<Span>,
    /// Takes literally what is otherwise refused as a misreading, as Kamni 0.1.0 did.
    pub is_literal: bool,
}

impl Source {
    pub fn check_size(bytes: usize) -> Result<()> {
        if bytes > LARGEST_FILE { Err(Error::limit(msg!("limit-game-file"))) } else { Ok(()) }
    }

    pub fn add_text(&mut self, origin: &str, text: &str) -> Result<()> {
        // A DOS editor ends a file with Ctrl-Z.
        let text = text.trim_end_matches('\u{1a}').replace("\r\n", "\n");
        for (number, line) in (1..).zip(text.split(['\n', '\r', '\u{2028}'])) {
            let line = line.trim_start_matches('\u{feff}');
            if line.trim().is_empty() {
                continue;
            }
            let content = without_comment(&Span::whole_line(origin, Some(number), line));
            if !content.text().is_empty() {
                self.from_file.push(entry(&content)?);
            }
        }
        Ok(())
    }

    /// Adds a line that replaces the file's lines with the same key.
    pub fn add_flag(&mut self, key: &str, value: &str) -> Result<()> {
        Self::check_size(value.len())?;
        let origin = format!("--{key}");
        let key = Key::read(&Span::whole_line("", None, key))?;
        let value = without_comment(&Span::whole_line(&origin, None, value));
        self.from_flags.push(Entry { key, name: value.clone(), value, is_flag: true });
        Ok(())
    }

    pub fn fix(&mut self, assignments: &str) -> Result<()> {
        Source::check_size(assignments.len())?;
        self.fixed.push(Span::whole_line("--let", None, assignments));
        Ok(())
    }

    pub(crate) fn without(&self, key: Key) -> Self {
        let others = |entries: &[Entry]| entries.iter().filter(|entry| entry.key != key).cloned().collect();
        Self {
            from_file: others(&self.from_file),
            from_flags: others(&self.from_flags),
            fixed: self.fixed.clone(),
            is_literal: self.is_literal,
        }
    }

    /// The lines in force, in the order typed.
    pub(crate) fn entries(&self) -> Result<Vec<&Entry>> {
        let replaced = |entry: &&Entry| self.from_flags.iter().any(|flag| flag.key.replaces(entry.key));
        let entries: Vec<_> =
            self.from_file.iter().filter(|entry| !replaced(entry)).chain(&self.from_flags).collect();
        let mut seen = Vec::new();
        for entry in &entries {
            let key = entry.typed_key();
            if entry.value.text().is_empty() {
                return Err(entry.name.error(msg!("rules-empty-value", key = key)));
            }
            if seen.contains(&entry.key) {
                return Err(entry
                    .name
                    .error(msg!("rules-repeated-key", key = key))
                    .hint(msg!("hint-one-line")));
            }
            if !entry.key.may_repeat() {
                seen.push(entry.key);
            }
        }
        Ok(entries)
    }
}

fn without_comment(line: &Span) -> Span {
    line.part(0..line.text().find('#').unwrap_or(line.text().len())).trimmed()
}

fn entry(line: &Span) -> Result<Entry> {
    let text = line.text();
    let Some((name, value)) = text.split_once([':', '：']) else {
        return Err(line.error(msg!("rules-no-colon")).hint(msg!("hint-colon")));
    };
    let name = line.part(0..name.len()).trimmed();
    Ok(Entry {
        key: Key::read(&name)?,
        value: line.part(text.len() - value.len()..text.len()).trimmed(),
        name,
        is_flag: false,
    })
}
