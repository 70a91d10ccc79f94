//! Who plays, and who begins.

use super::{Draft, Read, missing};
use crate::heaps::game::Player;

const USUAL: [&str; 2] = ["Петя", "Ваня"];
const ENDINGS: [&str; 16] =
    ["ого", "ому", "ой", "ей", "ом", "ем", "ым", "ый", "а", "я", "ы", "и", "е", "у", "ю", ""];

/// What all the cases of a name share: its first word, less the ending and a vowel that may drop out.
fn stem(name: &str) -> String {
    let first: String = name
        .chars()
        .enumerate()
        .take_while(|(at, letter)| *at == 0 || letter.is_lowercase())
        .map(|(_, letter)| letter)
        .collect();
    let stem = ENDINGS
        .iter()
        .find_map(|ending| first.strip_suffix(ending).filter(|stem| stem.chars().count() > 1))
        .unwrap_or(&first);
    stem.trim_end_matches(['й', 'ь', 'е']).replace("Павел", "Павл").replace("Лев", "Льв").replace("ок", "к")
}

/// «Витя», where the text has only «у Вити». Other names stay as they are met.
fn nominative(name: &str) -> String {
    match name.strip_suffix('ы').map(|stem| (stem, true)).or(name.strip_suffix('и').map(|stem| (stem, false)))
    {
        Some((stem, is_hard)) if is_hard || stem.ends_with(['ш', 'ж', 'ч', 'к', 'г']) => {
            format!("{stem}а")
        }
        Some((stem, _)) if stem.ends_with(['т', 'л', 'н', 'с', 'д']) => format!("{stem}я"),
        _ => name.to_owned(),
    }
}

/// «Дед Мороз», from its words run together.
fn spaced(name: &str) -> String {
    name.chars()
        .enumerate()
        .flat_map(|(at, letter)| (at > 0 && letter.is_uppercase()).then_some(' ').into_iter().chain([letter]))
        .collect()
}

impl Draft<'_> {
    pub(super) fn players(&mut self) -> Read {
        let declared: Vec<_> = self
            .mentions("name")
            .map(|name| name.text())
            .filter(|name| name.starts_with(char::is_uppercase))
            .collect();
        let mentioned =
            self.mentions("who").map(|who| who.text()).filter(|who| who.starts_with(char::is_uppercase));
        for name in declared.iter().cloned().chain(mentioned) {
            if self.names.iter().all(|known| stem(known) != stem(&name)) {
                let usual = USUAL.into_iter().find(|usual| stem(usual) == stem(&name));
                let name = if declared.contains(&name) { name } else { nominative(&name) };
                self.names.push(usual.map_or(name, str::to_owned));
            }
        }
        if let [one, other, third, ..] = &self.names[..] {
            return Err(missing(msg!("statement-three-names", one = one, other = other, third = third)));
        }
        let is_usual = self.names.iter().all(|name| USUAL.contains(&name.as_str()));
        if is_usual && declared.is_empty() {
            self.names = USUAL.map(str::to_owned).into();
        }
        let mut first = None;
        let orders = self
            .clauses
            .iter()
            .flat_map(|clause| clause.phrase.find("first").into_iter().map(move |order| (order, clause)));
        for (order, clause) in orders {
            // «Петя (ходит первым) и Ваня» names the player and the order at once.
            let who = [order.find("who"), order.find("name")].concat()[0].text();
            let named = self.names.iter().position(|name| stem(name) == stem(&who));
            let at = match order.find("second").is_empty() {
                true => named.or((who == "1").then_some(0)),
                false => named.map(|second| 1 - second).or((who == "2").then_some(0)),
            };
            if at.is_none() || first.replace(at).is_some_and(|earlier| earlier != at) {
                return Err(clause.conflict());
            }
        }
        if let (None, [name, ..]) = (first, &self.names[..]) {
            if declared.is_empty() && !is_usual {
                return Err(missing(msg!("statement-no-first")));
            }
            self.notes.extend((name != USUAL[0]).then(|| msg!("statement-first-named", name = spaced(name))));
        }
        if self.names.len() == 1 {
            self.names.push("Соперник".to_owned());
        }
        if first == Some(Some(1)) {
            self.names.reverse();
        }
        if self.names != USUAL {
            self.line(
                "players",
                &Vec::from_iter(self.names.iter().map(|name| spaced(name))).join(", "),
                self.tagged(&["players", "first"]),
            );
        }
        Ok(())
    }

    /// `who` is a name in any case, or the player's number.
    pub(super) fn player(&self, who: &str) -> Option<Player> {
        let words = |name: &str| name.matches(char::is_uppercase).count();
        let at = self
            .names
            .iter()
            .position(|name| stem(name) == stem(who) && words(name) >= words(who))
            .or_else(|| who.parse::<usize>().ok()?.checked_sub(1))?;
        [Player::First, Player::Second].get(at).copied()
    }
}
