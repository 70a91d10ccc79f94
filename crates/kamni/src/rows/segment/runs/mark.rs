//! A number's place and label, kept after its block is gone.

use std::cell::Cell;
use std::rc::Rc;

use crate::input::{Block, Spot};

/// What a label takes besides its text: its two allocations and their headers.
const LABEL_OVERHEAD: u64 = 80;

#[derive(Clone)]
pub(crate) struct Mark {
    pub spot: Spot,
    label: Option<Rc<Label>>,
}

impl Mark {
    pub fn unlabelled(spot: Spot) -> Self {
        Self { spot, label: None }
    }

    pub fn label(&self) -> Option<&str> {
        self.label.as_ref().map(|label| &*label.text)
    }
}

/// Makes marks, and counts the bytes of their labels for as long as anything holds them.
#[derive(Clone, Default)]
pub(super) struct Labels(Rc<Cell<u64>>);

impl Labels {
    #[inline]
    pub fn mark(&self, block: &Block, offset: usize) -> Mark {
        Mark { spot: block.spot(offset), label: block.label(offset).map(|text| self.keep(text)) }
    }

    fn keep(&self, text: &str) -> Rc<Label> {
        let label = Label { text: text.into(), counted_in: self.clone() };
        self.0.set(self.bytes() + label.bytes());
        Rc::new(label)
    }

    pub fn bytes(&self) -> u64 {
        self.0.get()
    }
}

struct Label {
    text: Box<str>,
    counted_in: Labels,
}

impl Label {
    fn bytes(&self) -> u64 {
        self.text.len() as u64 + LABEL_OVERHEAD
    }
}

impl Drop for Label {
    fn drop(&mut self) {
        self.counted_in.0.set(self.counted_in.bytes() - self.bytes());
    }
}
