//! What no move may do.

use super::{Draft, Read};

impl Draft<'_> {
    pub(super) fn restrictions(&mut self) -> Read {
        let mut limits = Vec::new();
        for clause in self.tagged(&["limit"]) {
            let mut slots = clause.phrase.slots();
            let is_denied = slots.has("not");
            let mut limit = self.state(slots, None).ok_or_else(|| clause.unclear())?;
            let says = |word: &str| clause.phrase.find("place").iter().any(|place| place.text() == word);
            match is_denied {
                // «В каждой куче не может быть больше 30» forbids it to any one heap.
                true if says("each") && self.heap_count > 1 => {
                    limit.measure = if limit.measure == "min" { "max" } else { "min" }.to_owned();
                }
                false if says("any") && self.heap_count > 1 => return Err(clause.unclear()),
                _ => {}
            }
            let limit = limit.formula();
            limits.push(if is_denied { format!("not {limit}") } else { limit });
        }
        if !limits.is_empty() {
            self.line("limit", &limits.join(" and "), self.tagged(&["limit"]));
        }
        for clause in self.tagged(&["repeat"]) {
            let mut slots = clause.phrase.slots();
            let whose = slots.text("whose");
            if self.mentions("allowed").any(|allowed| Some(allowed.text()) == whose) {
                return Err(clause.conflict());
            }
            self.line("no-repeat", &slots.done(whose).flatten().ok_or_else(|| clause.unclear())?, [clause]);
        }
        Ok(())
    }
}
