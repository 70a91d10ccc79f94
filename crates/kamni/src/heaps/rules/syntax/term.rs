//! The terms about who wins: `first wins in 2`, or as an exam words it.

use super::parser::Parser;
use super::token::Kind;
use super::tree::{Node, Subject, Syntax};
use super::words::{Word, fold};
use crate::base::error::Result;
use crate::heaps::game::Player;
use crate::heaps::rules::expr::Op;
use crate::heaps::rules::question::Claim;

struct Turns {
    /// Any one of them will do.
    numbers: Vec<Syntax>,
    is_bound: bool,
    is_ordinal: bool,
}

const MOVE: &str = "move|moves|turn|turns|ход|хода|ходов|ходом|ходе|ходу";

impl Parser {
    /// `first wins in 2` and the like, if that comes next. Russian denies it from inside: `первый не выигрывает`.
    pub(super) fn term(&mut self) -> Result<Option<Syntax>> {
        if !matches!(self.peek().kind, Kind::Name(_)) && !self.is_after_but {
            return Ok(None);
        }
        let (start, before) = (self.peek().span.clone(), self.at);
        let follows_not = before > 0 && self.tokens[before - 1].kind == Kind::Name(Some(Word::Not));
        let named = self.named_subject().or_else(|| {
            // «при любом ходе Пети Ваня выигрывает»
            [Player::First, Player::Second].into_iter().find_map(|winner| {
                self.attempt(|parser| {
                    let is_lucky = Some(parser.luck(winner)?);
                    parser
                        .named_subject()
                        .filter(|named| named.player == winner)
                        .map(|named| Subject { is_lucky, ..named })
                })
            })
        });
        // «…, но не может выиграть первым ходом», «…, но не первым»
        let carried =
            named.is_none().then(|| self.attempt(|parser| parser.verb(parser.subject?.player))).flatten();
        let Some(subject) = named.or(carried).or(self.subject.filter(|_| self.is_after_but)) else {
            return Ok(None);
        };
        let has_verb = self.at > before;
        let early_luck = self.luck(subject.player);
        let turns = self.turns(!has_verb && subject.is_lucky.is_some())?;
        if !has_verb && turns.is_none() {
            self.at = before;
            return Ok(None);
        }
        let stated = self.luck(subject.player).or(early_luck).or(subject.is_lucky);
        let span = self.since(&start);
        let Some(Turns { mut numbers, mut is_bound, is_ordinal }) = turns else {
            if stated.unwrap_or(subject.says_can) {
                return Err(span.error(msg!("rules-can-win")).hint(msg!("hint-can-win")));
            }
            self.subject = Some(Subject { is_denied: false, is_lucky: None, ..subject });
            let term = Syntax::new(Node::Term(subject.player, Claim::Wins, None), span.clone())?;
            return if subject.is_denied {
                Syntax::new(Node::Not(term), span).map(Some)
            } else {
                Ok(Some(term))
            };
        };
        if numbers.len() > 1 && numbers.iter().zip(1..).all(|(turn, n)| turn.literal() == Some(n.into())) {
            (numbers, is_bound) = (Vec::from_iter(numbers.pop()), true);
        }
        // In everyday speech «может выиграть вторым ходом» and «не может выиграть» speak of a strategy, not of luck.
        // Before the very first move no one can have blundered, so there the readings agree.
        let is_everyday = is_ordinal || subject.is_denied || carried.is_some() && follows_not;
        let is_opening =
            subject.player == Player::First && numbers.iter().all(|turn| turn.literal() == Some(1.into()));
        let is_lucky = match stated {
            None if subject.says_can && is_everyday && !is_opening => {
                let hint = if is_ordinal { msg!("hint-luck-or-strategy") } else { msg!("hint-cannot-win") };
                return Err(span.error(msg!("rules-cannot-win")).hint(hint));
            }
            _ => stated.unwrap_or(subject.says_can && !is_everyday),
        };
        self.subject = Some(Subject { is_denied: false, is_lucky: Some(is_lucky), ..subject });
        let claim = match (is_lucky, is_bound) {
            (false, false) => Claim::WinsIn,
            (false, true) => Claim::WinsWithin,
            (true, false) => Claim::CanWinIn,
            (true, true) => Claim::CanWinWithin,
        };
        let terms = numbers
            .into_iter()
            .map(|turn| Syntax::new(Node::Term(subject.player, claim, Some(turn)), span.clone()));
        let term = terms.reduce(|one, other| Syntax::binary(Op::Or, one?, other?)).transpose()?;
        term.map(|term| if subject.is_denied { Syntax::new(Node::Not(term), span) } else { Ok(term) })
            .transpose()
    }

    fn named_subject(&mut self) -> Option<Subject> {
        self.attempt(Self::who_wins).or_else(|| self.attempt(Self::who_has_a_strategy))
    }

    /// `the first player wins`, `первый не выигрывает` or `выигрывает первый`.
    fn who_wins(&mut self) -> Option<Subject> {
        let is_verb_first = self.eat_word(Word::Wins);
        self.eat_phrase(&["the"]);
        let player = self.player_ahead()?;
        self.at += 1;
        self.eat_phrase(&["player|игрок"]);
        if is_verb_first {
            return Some(Subject { player, is_denied: false, says_can: false, is_lucky: None });
        }
        if self.eat_phrase(&["has a winning strategy", "имеет выигрышную стратегию"])
        {
            return Some(self.strategy(player, false));
        }
        self.verb(player)
    }

    fn verb(&mut self, player: Player) -> Option<Subject> {
        let cannot = self.eat_phrase(&["cannot"]);
        let is_denied = cannot || self.eat_phrase(&["does? not|не"]);
        let says_can = cannot || self.eat_word(Word::Can);
        let is_lucky = self.eat_phrase(&["гарантированно", "force a"]).then_some(false);
        let wins = self.eat_word(Word::Wins) || self.eat_phrase(&["won|выиграл|выиграла|выиграет"]);
        wins.then_some(Subject { player, is_denied, says_can, is_lucky })
    }

    /// «у Вани есть выигрышная стратегия».
    fn who_has_a_strategy(&mut self) -> Option<Subject> {
        let player = if self.eat_phrase(&["у"]) { self.declined_player()? } else { self.subject?.player };
        let is_denied = self.eat_phrase(&["нет"]);
        self.eat_phrase(&["есть? выигрышн*? стратеги*"]).then(|| self.strategy(player, is_denied))
    }

    fn strategy(&mut self, player: Player, is_denied: bool) -> Subject {
        self.eat_phrase(&[
            "котор*? позвол* ему|ей? гарантированно? выиграть|победить",
            "that wins",
            "to win",
        ]);
        Subject { player, is_denied, says_can: false, is_lucky: Some(false) }
    }

    /// «Пети», «первого игрока»: a name in any case, told by its stem where it is not spelt as given.
    fn declined_player(&mut self) -> Option<Player> {
        self.eat_phrase(&["the"]);
        let typed = fold(self.peek().span.text());
        let stem =
            |word: &str| word.char_indices().last().map_or(String::new(), |(at, _)| word[..at].to_owned());
        let names =
            self.player_names.iter().filter(|(name, _)| [stem(name), name.clone()].contains(&stem(&typed)));
        let player = match (self.player_ahead(), typed.as_str(), Vec::from_iter(names).as_slice()) {
            (Some(player), ..) => player,
            (_, "первого", _) => Player::First,
            (_, "второго", _) => Player::Second,
            (_, _, [(_, player)]) => *player,
            _ => return None,
        };
        self.at += 1;
        self.eat_phrase(&["player|игрок|игрока"]);
        Some(player)
    }

    /// Whether the next words say that the opponent blunders, or that it does not matter how they play.
    fn luck(&mut self, winner: Player) -> Option<bool> {
        let is_lucky = self.eat_phrase(&[
            "после неудачного|ошибочного хода",
            "после ошибки",
            "after a blunder|mistake by?",
        ]);
        let any_play = [
            "при любой игре",
            "при|после любом|любого ходе|хода",
            "независимо от того как будет? ходит|ходить|играет|играть",
            "независимо от игры|ходов",
            "however",
            "whatever",
        ];
        (is_lucky || self.eat_phrase(&any_play)).then(|| {
            let opponent = |parser: &mut Self| parser.declined_player().filter(|&named| named != winner);
            if self.attempt(opponent).is_some() || self.eat_phrase(&["the? opponent|соперник*|противник*"])
            {
                self.eat_phrase(&["plays|does"]);
            }
            is_lucky
        })
    }

    /// `in 2`, `within 2 moves`, `за 1 или 2 хода`, `своим первым или вторым ходом`. Only an echo of an
    /// earlier count, as in «но не первым», may leave out the word «ходом».
    fn turns(&mut self, is_echo: bool) -> Result<Option<Turns>> {
        let before = self.at;
        let is_bound =
            self.eat_phrase(&["не? within|позже|позднее чем? за?", "не более|больше чем? за", "in at most"]);
        let ordinals = self.attempt(|parser| {
            let mut numbers = Vec::new();
            while let Some(number) = parser.attempt(|parser| {
                (numbers.is_empty() || parser.eat_word(Word::Or)).then_some(())?;
                parser.eat_phrase(&["on|with|на? the|his|her|their|своим|своего|своем?"]);
                parser.ordinal()
            }) {
                numbers.push(parser.implied(number).ok()?);
            }
            (!numbers.is_empty() && (parser.eat_phrase(&[MOVE]) || is_echo)).then_some(numbers)
        });
        if let Some(numbers) = ordinals {
            return Ok(Some(Turns { numbers, is_bound, is_ordinal: true }));
        }
        if !is_bound && !self.eat_word(Word::In) {
            self.at = before;
            return Ok(None);
        }
        let mut numbers = vec![self.amount()?];
        // Only the word «хода» tells `за 1 или 2 хода` from a second condition.
        numbers.extend(self.attempt(|parser| {
            let other = parser
                .eat_word(Word::Or)
                .then(|| parser.cardinal().or_else(|| parser.advance().span.text().parse().ok()))??;
            parser.implied(other).ok().filter(|_| parser.word_ahead(0) == Some(Word::Moves))
        }));
        self.eat_word(Word::Moves);
        Ok(Some(Turns { numbers, is_bound, is_ordinal: false }))
    }
}
