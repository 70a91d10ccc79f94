//! What the grammar makes of a clause: tagged phrases, every one of which must then be used.

use std::rc::Rc;

#[derive(Debug, PartialEq, Eq)]
pub(super) struct Phrase {
    /// Empty for a word.
    pub tag: &'static str,
    word: String,
    parts: Vec<Rc<Phrase>>,
}

/// The parts of a phrase that are not used yet.
pub(super) struct Slots {
    parts: Vec<Rc<Phrase>>,
    conflicts: bool,
}

impl Phrase {
    pub fn word(word: &str) -> Rc<Self> {
        Rc::new(Self { tag: "", word: word.to_owned(), parts: Vec::new() })
    }

    pub fn tagged(tag: &'static str, parts: Vec<Rc<Self>>) -> Rc<Self> {
        Rc::new(Self { tag, word: String::new(), parts })
    }

    /// All its words, run together.
    pub fn text(&self) -> String {
        self.parts.iter().fold(self.word.clone(), |text, part| text + &part.text())
    }

    pub fn slots(&self) -> Slots {
        Slots {
            parts: self.parts.iter().filter(|part| !part.tag.is_empty()).cloned().collect(),
            conflicts: false,
        }
    }

    /// The phrases with this tag at any depth, in the order of the text.
    pub fn find(&self, tag: &str) -> Vec<&Self> {
        if self.tag == tag { vec![self] } else { self.parts.iter().flat_map(|part| part.find(tag)).collect() }
    }
}

impl Slots {
    pub fn all(&mut self, tag: &str) -> Vec<Rc<Phrase>> {
        self.all_of(&[tag])
    }

    pub fn all_of(&mut self, tags: &[&str]) -> Vec<Rc<Phrase>> {
        self.parts.extract_if(.., |part| tags.contains(&part.tag)).collect()
    }

    pub fn texts(&mut self, tag: &str) -> Vec<String> {
        self.all(tag).iter().map(|part| part.text()).collect()
    }

    /// It may be said twice, but not in two ways.
    pub fn phrase(&mut self, tag: &str) -> Option<Rc<Phrase>> {
        let mut all = self.all(tag);
        all.dedup();
        self.conflicts |= all.len() > 1;
        all.pop()
    }

    pub fn text(&mut self, tag: &str) -> Option<String> {
        self.phrase(tag).map(|part| part.text())
    }

    pub fn has(&mut self, tag: &str) -> bool {
        !self.all(tag).is_empty()
    }

    /// `meaning`, unless a part was left unused or contradicted another.
    pub fn done<T>(self, meaning: T) -> Option<T> {
        (self.parts.is_empty() && !self.conflicts).then_some(meaning)
    }
}
