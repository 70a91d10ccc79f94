//! The players' names and the game's things, in the grammatical cases that sentences need.

use std::fmt::Display;

use crate::document::Language;
use crate::heaps::game::Player;
pub(crate) use crate::heaps::rules::Case;
use crate::heaps::rules::{Rules, Thing};

pub(crate) struct Cast {
    pub language: Language,
    names: [String; 2],
    thing: Thing,
}

impl Cast {
    pub fn new(rules: &Rules, language: Language) -> Self {
        let names = rules
            .players
            .clone()
            .unwrap_or_else(|| [say!(language, "first-name"), say!(language, "second-name")]);
        Self { language, names, thing: rules.thing.clone() }
    }

    pub fn name(&self, player: Player) -> &str {
        &self.names[player as usize]
    }

    /// «ход Пети». English leaves the name as it is.
    pub fn of(&self, player: Player) -> String {
        match self.language {
            Language::Russian => self.name(player).split(' ').map(genitive).collect::<Vec<_>>().join(" "),
            Language::English => self.name(player).to_owned(),
        }
    }

    /// Whether the game is played with a number on a board, so that there are no heaps and nothing to take.
    pub fn is_number(&self) -> bool {
        self.thing.is_number()
    }

    /// A selector: `number` or `things`.
    pub fn kind(&self) -> &'static str {
        if self.is_number() { "number" } else { "things" }
    }

    /// «фишка», «фишку». English has no cases.
    pub fn thing(&self, case: Case) -> &str {
        self.form(case, false)
    }

    /// «фишки», «фишек».
    pub fn thing_plural(&self, case: Case) -> &str {
        self.form(case, true)
    }

    /// A selector: `masculine`, `feminine` or `neuter`.
    pub fn thing_gender(&self) -> &'static str {
        match (self.thing(Case::Nominative), self.thing(Case::Genitive)) {
            (_, genitive) if genitive.ends_with(['ы', 'и', 'й']) => "feminine",
            (nominative, _) if nominative.ends_with(['о', 'е', 'ё']) => "neuter",
            _ => "masculine",
        }
    }

    /// «6 фишек», «1 фишку», «k фишек», «1 или 2 фишки»: the noun agrees with the end of `n`. A number on a board
    /// stands alone.
    pub fn things(&self, n: impl Display, case: Case) -> String {
        let n = n.to_string();
        let is_animate = self.thing_plural(Case::Accusative) == self.thing_plural(Case::Genitive);
        let noun = match (self.language, last_digits(&n), case) {
            _ if self.is_number() => return n,
            (Language::English, ..) => self.form(case, n.trim_start_matches(['-', '−']) != "1"),
            (_, (1, _), _) => self.thing(case),
            (_, (2..=4, true), Case::Accusative) if is_animate => self.thing_plural(case),
            (_, (2..=4, _), Case::Nominative | Case::Accusative) => self.thing(Case::Genitive),
            (_, _, Case::Nominative | Case::Accusative) => self.thing_plural(Case::Genitive),
            _ => self.thing_plural(case),
        };
        format!("{n} {noun}")
    }

    /// What follows «по»: «1 фишке», «2 фишки».
    pub fn things_each(&self, n: impl Display) -> String {
        let case = if last_digits(&n.to_string()).0 == 1 { Case::Dative } else { Case::Nominative };
        self.things(n, case)
    }

    /// «число фишек», or «число» on a board. The accusative is the same.
    pub fn quantity(&self) -> String {
        say!(self.language, "quantity", kind = self.kind(), things = self.thing_plural(Case::Genitive))
    }

    fn form(&self, case: Case, is_plural: bool) -> &str {
        let (mut nouns, plural) = ([&self.thing, Thing::item()].into_iter(), usize::from(is_plural));
        let form = match self.language {
            Language::Russian => {
                nouns.find_map(|noun| Some(&noun.russian.as_ref()?[6 * plural + case as usize]))
            }
            Language::English => nouns.find_map(|noun| Some(&noun.english.as_ref()?[plural])),
        };
        form.map_or("", String::as_str)
    }
}

/// The digit that a Russian noun agrees with, which is 0 for the teens and for a formula, and whether it is the
/// whole number.
fn last_digits(n: &str) -> (u8, bool) {
    let last = n.rsplit([' ', '–']).next().unwrap_or(n).trim_start_matches(['-', '−']);
    match last.as_bytes() {
        digits if !digits.iter().all(u8::is_ascii_digit) => (0, false),
        [] | [.., b'1', _] => (0, false),
        [rest @ .., digit] => (digit - b'0', rest.is_empty()),
    }
}

/// Names whose stem changes or that break the rule of their ending.
const IRREGULAR: [(&str, &str); 7] = [
    ("Павел", "Павла"),
    ("Лев", "Льва"),
    ("Пётр", "Петра"),
    ("Любовь", "Любови"),
    ("Заяц", "Зайца"),
    ("Кэрол", "Кэрол"),
    ("Пятачок", "Пятачка"),
];

const ENDINGS: [(&str, &str); 14] = [
    ("вый", "вого"),
    ("ый", "ого"),
    ("торой", "торого"),
    ("вая", "вой"),
    ("торая", "торой"),
    ("ёнок", "ёнка"),
    ("га", "ги"),
    ("ка", "ки"),
    ("ха", "хи"),
    ("жа", "жи"),
    ("ча", "чи"),
    ("ша", "ши"),
    ("а", "ы"),
    ("я", "и"),
];

/// A name in another script, an initial, or one that ends in another vowel does not decline.
fn genitive(name: &str) -> String {
    if let Some((_, form)) = IRREGULAR.iter().find(|(irregular, _)| *irregular == name) {
        return (*form).to_owned();
    }
    let by_ending =
        ENDINGS.iter().find_map(|(ending, new)| Some(format!("{}{new}", name.strip_suffix(ending)?)));
    match (by_ending, name.strip_suffix(['й', 'ь'])) {
        _ if name.chars().count() < 2 => name.to_owned(),
        (Some(form), _) => form,
        (_, Some(stem)) => format!("{stem}я"),
        _ if name.ends_with(|last| "бвгджзклмнпрстфхцчшщ".contains(last)) => {
            format!("{name}а")
        }
        _ => name.to_owned(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn cast(thing: &str, language: Language) -> Cast {
        let rules: crate::Rules = format!("heaps: 5\ntake: 1\nthing: {thing}").parse().unwrap();
        Cast::new(&rules.0, language)
    }

    #[test]
    fn things_agree_with_their_number() {
        use Case::*;
        let counters = cast("counters", Language::Russian);
        for (case, phrases) in [
            (Nominative, "1 фишка, 2 фишки, 5 фишек, 11 фишек, 21 фишка, 112 фишек, k фишек, (x - 1) фишек"),
            (Accusative, "1 фишку, 1 или 2 фишки, 101 фишку, 0 фишек"),
            (Genitive, "1 фишки, 2 фишек"),
            (Instrumental, "1 фишкой, 3 фишками"),
            (Prepositional, "21 фишке, 5 фишках"),
        ] {
            for phrase in phrases.split(", ") {
                assert_eq!(counters.things(phrase.rsplit_once(' ').unwrap().0, case), phrase);
            }
        }
        let genders = ["орех", "спички", "яблок"].map(|thing| cast(thing, Language::Russian).thing_gender());
        assert_eq!(genders, ["masculine", "feminine", "neuter"]);
        assert_eq!(cast("спичка", Language::English).things(21, Nominative), "21 matches");
        assert_eq!(cast("berry, berries", Language::Russian).things(2, Nominative), "2 предмета");
        assert_eq!(cast("число", Language::Russian).things(2, Nominative), "2");
    }

    #[test]
    fn names_decline() {
        let pairs = "Петя Пети, Маша Маши, Алиса Алисы, Боб Боба, Игорь Игоря, Андрей Андрея, Мария Марии, \
                     Павел Павла, Первый Первого, Второй Второго, Alice Alice, Пьеро Пьеро, А А";
        for (name, form) in pairs.split(", ").filter_map(|pair| pair.split_once(' ')) {
            assert_eq!(genitive(name), form);
        }
    }
}
