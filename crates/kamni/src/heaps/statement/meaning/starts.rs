//! How many heaps there are, and their sizes at the start.

use super::{Draft, Read};
use crate::heaps::statement::phrase::{Phrase, Slots};

/// The language names only this many heaps.
const MOST_HEAPS: usize = 6;

/// A formula for each heap.
pub(super) type Start = Vec<String>;

/// The unknowns in a formula.
pub(super) fn letters(formula: &str) -> impl Iterator<Item = String> {
    formula.chars().filter(char::is_ascii_uppercase).map(String::from)
}

pub(super) fn tuple(phrase: &Phrase) -> Start {
    phrase.slots().texts("size").iter().map(|size| size.to_uppercase()).collect()
}

/// «K ≥ 1 камней» gives a size and its bound at once.
fn size(phrase: &Phrase) -> String {
    let letters = [phrase.find("side"), phrase.find("unknown")].concat();
    letters.first().map_or(phrase.text(), |letter| letter.text()).to_uppercase()
}

/// «В первой куче 7, во второй S», in the order of the heaps.
fn parts(parts: &[std::rc::Rc<Phrase>]) -> Option<Start> {
    let mut sizes = vec![None; parts.len()];
    for (at, part) in parts.iter().enumerate() {
        let mut slots = part.slots();
        let heap = match (slots.text("place")?.as_str(), at) {
            ("any", 0) | ("other", 1..) => at,
            (place, _) => place.parse::<usize>().ok()?.checked_sub(1)?,
        };
        let size = size(&*slots.phrase("size")?);
        *sizes.get_mut(heap)? = {
            slots.all("counted");
            slots.done(size)
        };
    }
    sizes.into_iter().collect()
}

impl Draft<'_> {
    pub(super) fn count_heaps(&mut self) -> Read {
        let mut known = None;
        for clause in self.tagged(&["heaps", "start", "known", "ask", "winner"]) {
            let counted = clause.phrase.find("count").into_iter().map(|count| count.text().parse().ok());
            let starts = [clause.phrase.find("start"), clause.phrase.find("at")].concat();
            let listed =
                starts.iter().map(|start| start.find("size").len()).filter(|&count| count > 0).map(Some);
            for count in counted.chain(listed) {
                let count =
                    count.filter(|count| (1..=MOST_HEAPS).contains(count)).ok_or_else(|| clause.unclear())?;
                if *known.get_or_insert(count) != count {
                    return Err(clause.conflict());
                }
                self.heap_count = count;
            }
        }
        Ok(())
    }

    pub(super) fn start(&self, mut slots: Slots) -> Option<Start> {
        let (place, listed) = (slots.text("place"), slots.all("part"));
        for said in ["count", "natural", "first", "name", "counted"] {
            slots.all(said);
        }
        if let Some(bound) = slots.phrase("bound") {
            return slots.done(vec![size(&bound)]);
        }
        let sizes: Vec<_> = slots.all("size").iter().map(|said| size(said)).collect();
        let start = match (slots.text("each"), place.as_deref(), sizes.len()) {
            (None, None, 0) => parts(&listed)?,
            (Some(each), None | Some("both" | "each" | "the"), 0) if self.heap_count > 1 => {
                vec![each; self.heap_count]
            }
            (None, Some("each"), 1) if self.heap_count > 1 => vec![sizes[0].clone(); self.heap_count],
            (None, None | Some("the" | "both"), _) => sizes,
            _ => return None,
        };
        slots.done(start.iter().map(|size| size.to_uppercase()).collect())
    }
}
