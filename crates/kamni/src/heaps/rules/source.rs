//! The `key: value` lines of a game, gathered from a file and from flags.

use super::span::Span;
use super::syntax::words::{fold, nearest, spells};
use crate::base::error::{Error, Result};
use crate::base::message::Message;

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
    Thing,
    Ask,
    Answer,
    Vary,
    Require,
}

/// What a key speaks of, which decides the commands that have a flag for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum KeyTopic {
    /// The game and its questions.
    Game,
    /// The answers that are expected.
    Answers,
    /// How the variants of a class set differ.
    Template,
}

/// A key as its users meet it.
#[derive(Debug)]
pub struct RuleKey {
    key: Key,
    /// What it speaks of.
    pub topic: KeyTopic,
    /// One line of help.
    pub help: fn() -> Message,
    /// The English ones, then the Russian. The first of each is its name in that language.
    pub spellings: &'static [&'static str],
}

const fn key(key: Key, topic: KeyTopic, help: fn() -> Message, spellings: &'static [&str]) -> RuleKey {
    RuleKey { key, topic, help, spellings }
}

/// Every key, in the order of `Key`. The program's flags, the page's form and Python's keywords read this.
#[rustfmt::skip]
pub const RULE_KEYS: &[RuleKey] = &[
    key(Key::Heaps, KeyTopic::Game, || msg!("key-heaps"), &["heaps", "heap", "кучи", "куча"]),
    key(Key::Range, KeyTopic::Game, || msg!("key-range"), &["range", "диапазон"]),
    key(Key::Move, KeyTopic::Game, || msg!("key-move"), &["move", "moves", "ход", "ходы"]),
    key(Key::Take, KeyTopic::Game, || msg!("key-take"), &["take", "взять", "брать"]),
    key(Key::Octal, KeyTopic::Game, || msg!("key-octal"), &["octal", "код", "восьмеричная", "восьмеричный", "восьмеричный-код"]),
    key(Key::End, KeyTopic::Game, || msg!("key-end"), &["end", "конец"]),
    key(Key::Winner, KeyTopic::Game, || msg!("key-winner"), &["winner", "победитель"]),
    key(Key::Limit, KeyTopic::Game, || msg!("key-limit"), &["limit", "ограничение", "предел", "лимит"]),
    key(Key::Negative, KeyTopic::Game, || msg!("key-negative"), &["negative", "отрицательные", "минус"]),
    key(Key::NoRepeat, KeyTopic::Game, || msg!("key-no-repeat"), &["no-repeat", "без-повтора", "без-повторов", "не-повторять"]),
    key(Key::Memory, KeyTopic::Game, || msg!("key-memory"), &["memory", "память", "счетчик"]),
    key(Key::Players, KeyTopic::Game, || msg!("key-players"), &["players", "игроки"]),
    key(Key::Thing, KeyTopic::Game, || msg!("key-thing"), &["thing", "things", "предмет", "предметы"]),
    key(Key::Ask, KeyTopic::Game, || msg!("key-ask"), &["ask", "вопрос"]),
    key(Key::Answer, KeyTopic::Answers, || msg!("key-answer"), &["answer", "answers", "expect", "ответ", "ответы"]),
    key(Key::Vary, KeyTopic::Template, || msg!("key-vary"), &["vary", "менять", "варьировать"]),
    key(Key::Require, KeyTopic::Template, || msg!("key-require"), &["require", "требование", "требовать"]),
];

impl RuleKey {
    /// Also the name of its flag.
    pub fn name(&self) -> &'static str {
        self.spellings[0]
    }

    /// Also the second name of its flag.
    pub fn russian_name(&self) -> &'static str {
        self.spellings.iter().find(|spelling| !spelling.is_ascii()).unwrap_or(&self.spellings[0])
    }
}

fn list_of_keys() -> Message {
    let [mut english, russian] =
        [RuleKey::name, RuleKey::russian_name].map(|name| Vec::from_iter(RULE_KEYS.iter().map(name)));
    let last = english.pop().unwrap_or_default();
    msg!("hint-keys", english = english.join(", "), last = last, russian = russian.join(", "))
}

impl Key {
    pub fn name(self) -> &'static str {
        RULE_KEYS[self as usize].name()
    }

    pub fn read(name: &Span) -> Result<Self> {
        let words: Vec<_> =
            name.text().split([' ', '\u{a0}', '_', '-', '–']).filter(|word| !word.is_empty()).collect();
        let typed = words.join("-");
        if let Some(found) = RULE_KEYS.iter().find(|key| spells(&typed, key.spellings)) {
            return Ok(found.key);
        }
        let hint =
            match nearest(&fold(&typed), RULE_KEYS.iter().flat_map(|key| key.spellings.iter().copied())) {
                Some(key) => msg!("hint-did-you-mean", text = key),
                None => list_of_keys(),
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
    /// What reading a statement had to remark on.
    pub notes: Vec<Message>,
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
        let mut others = self.clone();
        others.retain(|entry| entry.key != key);
        others
    }

    pub(crate) fn retain(&mut self, is_kept: impl Fn(&Entry) -> bool) {
        self.from_file.retain(&is_kept);
        self.from_flags.retain(&is_kept);
    }

    pub(crate) fn values_mut(&mut self, key: Key) -> impl Iterator<Item = &mut Span> {
        let entries = self.from_file.iter_mut().chain(&mut self.from_flags);
        entries.filter(move |entry| entry.key == key).map(|entry| &mut entry.value)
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

/// If the line begins like a `key: value` line, whether no prose would: «Вопрос:» and «Ответ:» occur in both.
pub(crate) fn key_of_line(line: &str) -> Option<bool> {
    let name = Span::whole_line("", None, line.split_once([':', '：'])?.0.trim());
    match Key::read(&name) {
        Ok(Key::Ask | Key::Answer | Key::Players) => Some(false),
        // «Ходы: добавить камень…» opens a tutor's note.
        Ok(Key::Move | Key::End | Key::Winner | Key::Limit) if !name.text().is_ascii() => Some(false),
        Ok(_) => Some(true),
        Err(_) => nearest(&fold(name.text()), RULE_KEYS.iter().flat_map(|key| key.spellings.iter().copied()))
            .map(|_| false),
    }
}

pub(crate) fn without_comment(line: &Span) -> Span {
    line.part(0..line.text().find('#').unwrap_or(line.text().len())).trimmed()
}

pub(crate) fn entry(line: &Span) -> Result<Entry> {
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
