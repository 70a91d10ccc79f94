//! What the heaps are made of: a noun in all its forms.

use std::sync::LazyLock;

use foldhash::HashMap;

use super::syntax::words::fold;

#[allow(dead_code, reason = "a case is its place in a paradigm, whether or not a sentence needs it")]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Case {
    Nominative,
    Genitive,
    Dative,
    Accusative,
    Instrumental,
    Prepositional,
}

/// The six cases of the singular, then of the plural.
pub(crate) type Paradigm = [String; 12];

/// A noun of the teacher's own may have one language only.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Thing {
    pub russian: Option<Paradigm>,
    /// The singular and the plural.
    pub english: Option<[String; 2]>,
}

static KNOWN: LazyLock<Vec<Thing>> = LazyLock::new(|| {
    let lines = include_str!("things.txt").lines().filter(|line| !line.starts_with('#'));
    lines.map(|line| Thing::from_forms(&Vec::from_iter(line.split(", "))).expect(line)).collect()
});

impl Default for Thing {
    fn default() -> Self {
        KNOWN[0].clone()
    }
}

impl Thing {
    /// The noun of the table that has this form.
    pub fn known(word: &str) -> Option<&'static Self> {
        static OWNERS: LazyLock<HashMap<String, &Thing>> = LazyLock::new(|| {
            KNOWN.iter().rev().flat_map(|thing| thing.forms().map(move |form| (fold(form), thing))).collect()
        });
        OWNERS.get(&fold(word)).copied()
    }

    /// Stands in for a noun that lacks a language.
    pub fn item() -> &'static Self {
        &KNOWN[2]
    }

    pub fn has_form(&self, word: &str) -> bool {
        let word = fold(word);
        self.forms().any(|form| fold(form) == word)
    }

    fn forms(&self) -> impl Iterator<Item = &String> {
        self.russian.iter().flatten().chain(self.english.iter().flatten())
    }

    /// Whether the position is a number on a board, not a heap.
    pub fn is_number(&self) -> bool {
        *self == KNOWN[1]
    }

    /// Reads three or twelve Russian forms, two English ones, or both.
    pub fn from_forms(forms: &[&str]) -> Option<Self> {
        let (english, russian): (Vec<_>, Vec<_>) =
            forms.iter().map(|form| form.to_lowercase()).partition(|form| form.is_ascii());
        let russian = match russian.as_slice() {
            [] => None,
            [one, two, five] => Some(declined(one, two, five)?),
            _ => Some(russian.try_into().ok()?),
        };
        let english = if english.is_empty() { None } else { Some(english.try_into().ok()?) };
        Some(Self { russian, english })
    }
}

/// The regular declension of an inanimate noun, from its forms after 1, 2 and 5.
fn declined(one: &str, two: &str, five: &str) -> Option<Paradigm> {
    let stem = two.strip_suffix(['а', 'я', 'ы', 'и'])?;
    let hisses = stem.ends_with(['ж', 'ш', 'ч', 'щ']);
    let is_soft = !hisses && (one.ends_with(['я', 'ь']) || two.ends_with('я'));
    let with = |hard: &str, soft: &str| format!("{stem}{}", if is_soft { soft } else { hard });
    let locative = with("е", if stem.ends_with('и') { "и" } else { "е" });
    let (one, two) = (one.to_owned(), two.to_owned());
    let [dative, accusative, instrumental, prepositional, plural] =
        match (one.strip_prefix(stem), two.ends_with(['ы', 'и'])) {
            (Some("а" | "я"), true) => {
                let instrumental = with(if hisses || stem.ends_with('ц') { "ей" } else { "ой" }, "ей");
                [locative.clone(), with("у", "ю"), instrumental, locative, two.clone()]
            }
            (Some("ь"), true) => [two.clone(), one.clone(), format!("{one}ю"), two.clone(), two.clone()],
            (_, true) => return None,
            (ending, false) => {
                let plural = match ending {
                    Some("о" | "е" | "ё") if stem.ends_with('к') => with("и", "и"),
                    Some("о" | "е" | "ё") => two.clone(),
                    _ => with(if hisses || stem.ends_with(['г', 'к', 'х']) { "и" } else { "ы" }, "и"),
                };
                let is_unstressed = five.ends_with("ев") || ending == Some("е");
                let instrumental = with(if is_unstressed { "ем" } else { "ом" }, "ем");
                [with("у", "ю"), one.clone(), instrumental, locative, plural]
            }
        };
    #[rustfmt::skip]
    let forms = [
        one, two, dative, accusative, instrumental, prepositional,
        plural.clone(), five.to_owned(), with("ам", "ям"), plural, with("ами", "ями"), with("ах", "ях"),
    ];
    Some(forms)
}

#[cfg(test)]
mod tests {
    use super::Thing;

    #[test]
    fn each_kind_of_noun_declines() {
        for forms in [
            "камень камня камню камень камнем камне камни камней камням камни камнями камнях",
            "фишка фишки фишке фишку фишкой фишке фишки фишек фишкам фишки фишками фишках",
            "пуговица пуговицы пуговице пуговицу пуговицей пуговице пуговицы пуговиц пуговицам пуговицы пуговицами пуговицах",
            "кегля кегли кегле кеглю кеглей кегле кегли кеглей кеглям кегли кеглями кеглях",
            "карандаш карандаша карандашу карандаш карандашом карандаше карандаши карандашей карандашам карандаши карандашами карандашах",
            "жетон жетона жетону жетон жетоном жетоне жетоны жетонов жетонам жетоны жетонами жетонах",
            "яблоко яблока яблоку яблоко яблоком яблоке яблоки яблок яблокам яблоки яблоками яблоках",
            "печенье печенья печенью печенье печеньем печенье печенья печений печеньям печенья печеньями печеньях",
        ] {
            let thing = Thing::known(forms.split(' ').nth(7).unwrap()).unwrap();
            assert_eq!(thing.russian.as_ref().unwrap().join(" "), forms);
        }
    }
}
