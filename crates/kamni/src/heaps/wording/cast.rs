//! The players' names, in the grammatical cases that sentences need.

use crate::document::Language;
use crate::heaps::game::Player;
use crate::heaps::rules::Rules;

pub(crate) struct Cast {
    pub language: Language,
    names: [String; 2],
}

impl Cast {
    pub fn new(rules: &Rules, language: Language) -> Self {
        let names = rules
            .players
            .clone()
            .unwrap_or_else(|| [say!(language, "first-name"), say!(language, "second-name")]);
        Self { language, names }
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
    use super::genitive;

    #[test]
    fn names_decline() {
        let pairs = "Петя Пети, Маша Маши, Алиса Алисы, Боб Боба, Игорь Игоря, Андрей Андрея, Мария Марии, \
                     Павел Павла, Первый Первого, Второй Второго, Alice Alice, Пьеро Пьеро, А А";
        for (name, form) in pairs.split(", ").filter_map(|pair| pair.split_once(' ')) {
            assert_eq!(genitive(name), form);
        }
    }
}
