//! What a question says of the players' chances, as the terms of an `ask` line.

use std::rc::Rc;

use super::Draft;
use crate::heaps::game::{Player, winner_name};
use crate::heaps::statement::phrase::{Phrase, Slots};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum When {
    Ever,
    In(u32),
    Within(u32),
    /// Than the claim before.
    Sooner,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Manner {
    Forced,
    NotForced,
    /// With the opponent's help.
    Lucky,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Claim {
    player: Player,
    manner: Manner,
    when: When,
}

impl When {
    fn latest(self) -> Option<u32> {
        if let Self::In(turn) | Self::Within(turn) = self { Some(turn) } else { None }
    }
}

impl Draft<'_> {
    /// `is_possibility`: the question asks when this can happen.
    pub(super) fn claims(&self, phrases: &[Rc<Phrase>], is_possibility: bool) -> Option<Vec<String>> {
        let (mut claims, mut subject, mut slipped) = (Vec::<Claim>::new(), None, None);
        let is_sure_later = |at: usize| {
            phrases[at + 1..]
                .iter()
                .any(|later| !later.find("sure").is_empty() && later.find("not").is_empty())
        };
        for (at, phrase) in phrases.iter().enumerate() {
            let mut slots = phrase.slots();
            let player = slots.text("who").map_or(subject, |who| self.player(&who))?;
            subject = Some(player);
            let mut rivals = phrase.find("rival").into_iter().flat_map(|rival| rival.find("who"));
            rivals.all(|who| self.player(&who.text()) == Some(player.other())).then_some(())?;
            match phrase.tag {
                "slip" => slipped = Some(player),
                "choice" => {
                    let player = self
                        .player(&slots.text("chosen")?)
                        .filter(|&winner| winner == Player::Second && player == Player::First)?;
                    claims.extend([(Manner::Forced, 2), (Manner::Lucky, 1)].map(|(manner, turn)| Claim {
                        player,
                        manner,
                        when: When::In(turn),
                    }));
                }
                _ => {
                    let is_open = is_possibility && !is_sure_later(at);
                    claims.push(self.claim(
                        slots,
                        player,
                        slipped.take_if(|erred| *erred != player).is_some(),
                        is_open,
                    )?);
                }
            }
        }
        slipped.is_none().then(|| simplest(claims))?
    }

    fn claim(
        &self,
        mut slots: Slots,
        player: Player,
        has_slipped: bool,
        is_possibility: bool,
    ) -> Option<Claim> {
        let [is_denied, is_sure, can, is_past, follows_a_move] =
            ["not", "sure", "can", "past", "slip"].map(|tag| slots.has(tag));
        let has_blundered = slots.has("blunder") || has_slipped;
        slots.all("rival");
        let mut when = self.when(&mut slots, is_denied)?;
        // The opponent's move that the win follows.
        let after = slots.text("after").map_or(Some(None), |turn| turn.parse::<u32>().ok().map(Some))?;
        let is_lucky = has_blundered || follows_a_move && !is_sure && (is_past || can);
        if is_lucky || follows_a_move {
            let next = after.unwrap_or(1) + u32::from(player == Player::First);
            when = match when {
                When::Ever if is_lucky => When::In(next),
                _ if after.is_none() || when.latest() == Some(next) => when,
                _ => return None,
            };
        }
        let is_at_once = player == Player::First && when.latest() == Some(1);
        // «Есть шанс выиграть» is no promise of a win.
        (!slots.has("chance") || is_at_once || is_lucky || is_sure).then_some(())?;
        let manner = match (is_denied, is_lucky) {
            (true, false) => Manner::NotForced,
            (false, true) if !is_sure => Manner::Lucky,
            (false, false) if is_sure || is_at_once => Manner::Forced,
            // «Ваня может выиграть первым ходом» and «Ваня выиграл; когда это возможно?» do not say how Petya played.
            (false, false)
                if follows_a_move
                    || is_past && is_possibility
                    || can && player == Player::Second && when.latest() == Some(1) =>
            {
                return None;
            }
            (false, false) => Manner::Forced,
            _ => return None,
        };
        slots.done(Claim { player, manner, when })
    }

    fn when(&self, slots: &mut Slots, is_denied: bool) -> Option<When> {
        // Where the last move loses, a win counts as the turn after the winner's last real move.
        let extra = if slots.has("made") { u32::from(!self.last_wins?) } else { 0 };
        let mut numbers = |tag| {
            slots
                .texts(tag)
                .iter()
                .map(|n| n.parse::<u32>().ok()?.checked_add(extra))
                .collect::<Option<Vec<_>>>()
        };
        let (ordinals, counts, most, fewer) =
            (numbers("on")?, numbers("in")?, numbers("most")?, numbers("fewer")?);
        let mut listed = [&ordinals[..], &counts].concat();
        listed.dedup();
        let when = match (&listed[..], &most[..], &fewer[..], slots.has("sooner")) {
            ([], [], [], false) => When::Ever,
            ([], [], [], true) if is_denied => When::Sooner,
            (&[turn], [], [], false) if is_denied && (turn == 1 || !counts.is_empty()) => When::Within(turn),
            (&[turn], [], [], false) => When::In(turn),
            ([.., last], [], [], false) if listed.iter().copied().eq(1..=*last) => When::Within(*last),
            ([], &[turn], [], false) => When::Within(turn),
            ([], [], &[turn], false) => When::Within(turn.checked_sub(1)?),
            _ => return None,
        };
        Some(when).filter(|when| when.latest() != Some(0))
    }
}

/// Joins «first or second move» and «not the first» into one term, and drops what the rest imply.
fn simplest(mut claims: Vec<Claim>) -> Option<Vec<String>> {
    for at in 0..claims.len() {
        let Claim { player, manner, when } = claims[at];
        let is_slower = |other: &Claim| {
            other.player == player
                && match (other.manner, other.when, when) {
                    (Manner::NotForced, When::Sooner, _) => true,
                    (Manner::NotForced, When::Within(turn), When::Within(latest)) => turn + 1 == latest,
                    (Manner::Lucky, When::In(1), When::Within(2)) => true,
                    _ => false,
                }
        };
        if let (Manner::Forced, When::Within(turn)) = (manner, when)
            && (turn == 1 || claims.iter().any(is_slower))
        {
            claims[at].when = When::In(turn);
        }
    }
    let implies = |claim: &Claim, other: &Claim| {
        claim.manner == Manner::Forced
            && claim != other
            && match (other.manner, other.when, claim.when) {
                (Manner::NotForced, When::Sooner, When::In(_)) => claim.player == other.player,
                (Manner::NotForced, ..) if claim.player != other.player => other.when != When::Sooner,
                (Manner::NotForced, When::In(early) | When::Within(early), When::In(turn)) => early < turn,
                (Manner::Forced, When::Ever, _) => claim.player == other.player,
                _ => false,
            }
    };
    let mut terms = Vec::new();
    for claim in claims.iter().filter(|other| !claims.iter().any(|claim| implies(claim, other))) {
        let when = match claim.when {
            When::Ever => String::new(),
            When::In(turn) => format!(" in {turn}"),
            When::Within(turn) => format!(" within {turn}"),
            When::Sooner => return None,
        };
        let player = winner_name(Some(claim.player));
        let term = match claim.manner {
            Manner::Forced => format!("{player} wins{when}"),
            Manner::NotForced => format!("not {player} wins{when}"),
            Manner::Lucky => format!("{player} can win{when}"),
        };
        terms.extend(Some(term).filter(|term| !terms.contains(term)));
    }
    let is_forced =
        |player| claims.iter().any(|claim| claim.manner == Manner::Forced && claim.player == player);
    // Claims that cannot hold together were misread.
    let denies = |denial: &Claim, claim: &Claim| {
        (denial.manner, claim.manner, denial.player) == (Manner::NotForced, Manner::Forced, claim.player)
            && (denial.when == When::Ever
                || denial.when.latest().zip(claim.when.latest()).is_some_and(|(denied, turn)| denied >= turn))
    };
    let is_denied = claims.iter().any(|denial| claims.iter().any(|claim| denies(denial, claim)));
    (!(terms.is_empty() || is_denied || is_forced(Player::First) && is_forced(Player::Second)))
        .then_some(terms)
}
