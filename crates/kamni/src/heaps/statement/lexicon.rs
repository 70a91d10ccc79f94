//! The words that the reader knows, each with the classes of synonyms that it belongs to.

use foldhash::{HashMap, HashSet};

/// The name of a class: its first word.
pub(super) type Class = &'static str;

const LETTERS: &str = "абвгдежзийклмнопрстуфхцчшщъыьэюя";
const LONGEST_WORD: usize = 24;
/// A shorter word is too often one letter away from another real one.
const SHORTEST_MISTYPED: usize = 7;

#[derive(Default)]
pub(super) struct Lexicon {
    /// A stem ends in `-`.
    entries: HashMap<&'static str, Vec<Class>>,
    classes: HashSet<Class>,
    endings: HashSet<String>,
}

impl Lexicon {
    /// Reads lines of `class: word stem- …`, and the three lists of endings.
    pub fn new(table: &'static str) -> Self {
        let (mut lexicon, mut class, mut lists) = (Self::default(), "", HashMap::<_, Vec<_>>::default());
        for word in table.lines().filter(|line| !line.starts_with('#')).flat_map(str::split_whitespace) {
            match word.strip_suffix(':') {
                Some(name) => class = name,
                None if class.starts_with('@') => lists.entry(class).or_default().push(word),
                None => lexicon.add(class, word),
            }
        }
        let adjectives = &lists["@прилагательные"];
        let participles = lists["@причастия"]
            .iter()
            .flat_map(|suffix| adjectives.iter().map(move |ending| format!("{suffix}{ending}")));
        let plain =
            lists["@окончания"].iter().chain(adjectives).chain(&[""]).map(|&ending| ending.to_owned());
        for ending in Vec::from_iter(plain.chain(participles)) {
            lexicon.endings.extend([format!("{ending}ся"), format!("{ending}сь"), ending]);
        }
        lexicon
    }

    fn add(&mut self, class: Class, entry: &'static str) {
        self.classes.insert(class);
        self.entries.entry(entry).or_default().push(class);
    }

    /// A word of the grammar that names no class is a class of its own.
    pub fn mention(&mut self, word: &'static str) {
        if !self.classes.contains(word) {
            self.add(word, word);
        }
    }

    /// `word` is in lower case, with е for ё.
    pub fn classes(&self, word: &str) -> Vec<Class> {
        let cuts = word.char_indices().map(|(at, _)| at).skip(2).chain([word.len()]);
        let stems =
            cuts.filter(|&at| self.endings.contains(&word[at..])).map(|at| format!("{}-", &word[..at]));
        let entries = stems.chain([word.to_owned()]).filter_map(|entry| self.entries.get(entry.as_str()));
        let mut classes: Vec<_> = entries.flatten().copied().collect();
        classes.sort_unstable();
        classes.dedup();
        classes
    }

    /// The fewest known words that `glued` is made of.
    pub fn unglue<'a>(&self, glued: &'a str, is_known: impl Fn(&str) -> bool) -> Option<Vec<&'a str>> {
        let cuts: Vec<_> = glued.char_indices().map(|(at, _)| at).chain([glued.len()]).collect();
        // For each tail of the word, from the shortest.
        let mut best = vec![None::<Vec<&str>>; cuts.len()];
        best[cuts.len() - 1] = Some(Vec::new());
        for from in (0..cuts.len() - 1).rev() {
            let ways = (from + 1..cuts.len().min(from + LONGEST_WORD)).rev().filter_map(|to| {
                let (word, rest) = (&glued[cuts[from]..cuts[to]], best[to].as_ref()?);
                is_known(word).then(|| [&[word], &rest[..]].concat())
            });
            best[from] = ways.min_by_key(Vec::len);
        }
        best.swap_remove(0)
    }

    /// The known word that is one slip away, if all such words mean the same and none is a number.
    pub fn correct(&self, word: &str) -> Option<String> {
        let letters: Vec<_> = word.chars().collect();
        let mut found: Vec<(Vec<Class>, String)> = Vec::new();
        // The first letters tell чётный from нечётный, and выиграть from проиграть.
        for at in (2..letters.len()).filter(|_| (SHORTEST_MISTYPED..=LONGEST_WORD).contains(&letters.len())) {
            let edited = |put: &[char], dropped: usize| {
                String::from_iter([&letters[..at], put, &letters[at + dropped..]].concat())
            };
            let swapped = letters.get(at + 1).map(|&next| edited(&[next, letters[at]], 2));
            let changed = LETTERS.chars().flat_map(|letter| [edited(&[letter], 0), edited(&[letter], 1)]);
            for word in changed.chain(swapped).chain([edited(&[], 1)]) {
                found.extend(Some((self.classes(&word), word)).filter(|(classes, _)| !classes.is_empty()));
            }
        }
        let (fewest, word) = found.iter().min_by_key(|(classes, _)| classes.len())?;
        let agree = found.iter().all(|(classes, _)| fewest.iter().all(|class| classes.contains(class)));
        (agree && !fewest.iter().any(|class| class.starts_with(|c: char| c.is_ascii_digit())))
            .then(|| word.clone())
    }
}
