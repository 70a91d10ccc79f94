//! The names in formulas: counters, and letters for the heaps.

use super::state::heap_name;
use super::{Clause, Draft, Read};
use crate::heaps::statement::formula::bare;

impl Draft<'_> {
    /// Formulas go into the rules as they are, so a letter must mean there what it means in the text.
    pub(super) fn glossary(&mut self) -> Read {
        for clause in self.tagged(&["glossary"]) {
            for entry in clause.phrase.slots().all("entry") {
                let mut slots = entry.slots();
                let (letter, place) = (slots.text("letter").unwrap_or_default(), slots.text("place"));
                let is_usual = match place.and_then(|place| place.parse::<usize>().ok()?.checked_sub(1)) {
                    Some(heap @ ..6) => letter == heap_name(heap) || "xyz".get(heap..=heap) == Some(&letter),
                    _ => {
                        letter == "x"
                            && entry.find("place").iter().all(|place| matches!(&*place.text(), "the" | "any"))
                    }
                };
                is_usual.then_some(()).ok_or_else(|| clause.unclear())?;
            }
        }
        for clause in self.tagged(&["counter"]) {
            let mut slots = clause.phrase.slots();
            let (name, value) = slots.text("formula").zip(slots.text("n")).ok_or_else(|| clause.unclear())?;
            self.line("memory", &format!("{} = {value}", bare(&name)), [clause]);
        }
        // «Взять x камней» in another author's text need not mean the whole heap.
        let is_explained = self.tagged(&["glossary", "counter"]).count() > 0
            || self.mentions("range").count() > 0
            || self.mentions("verb").any(|verb| matches!(&*verb.text(), "resize" | "position"));
        let has_formula = |clause: &&Clause| clause.phrase.text().contains('(');
        self.clauses
            .iter()
            .find(has_formula)
            .filter(|_| !is_explained)
            .map_or(Ok(()), |clause| Err(clause.unclear()))
    }
}
