//! A game against the solver. Each request holds all the user's moves, so a new worker can carry the game on.

use std::cell::RefCell;

use kamni::internal::{Move, Session};
use kamni::{Answer, Error, Language, Player};
use serde::{Deserialize, Serialize};

use crate::heaps::{Game, player, texts};
use crate::reply::{Context, Html};

/// More moves than this are typed, not chosen.
const MOST_OFFERED: usize = 150;

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct Play {
    #[serde(flatten)]
    game: Game,
    first: bool,
    history: Vec<Choice>,
    /// Offers only the moves that this text may mean.
    typed: Option<String>,
}

/// One of the moves that were offered, with or without typed text.
#[derive(Clone, Deserialize, PartialEq)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
struct Choice {
    typed: Option<String>,
    index: usize,
}

#[derive(Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Made {
    player: String,
    mine: bool,
    label: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
struct Offer {
    label: String,
    position: String,
    leaves: Vec<String>,
    is_best: bool,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Board {
    heaps: Vec<String>,
    position: String,
    moves: Vec<Offer>,
    has_more_moves: bool,
    hint: Option<String>,
    log: Vec<Made>,
    review: Option<Html>,
}

/// The game of the last request, kept so that it is not solved again for each move.
struct GameInProgress {
    key: (Game, Player, Language),
    session: Session,
    /// Each of the user's choices, with the length of `log` before it.
    history: Vec<(Choice, usize)>,
    log: Vec<Made>,
}

thread_local! {
    static LAST: RefCell<Option<GameInProgress>> = const { RefCell::new(None) };
}

impl Play {
    pub fn play(&self, context: &Context) -> Result<Board, Error> {
        let key = (self.game.clone(), player(self.first), context.language);
        let mut game = match LAST.take().filter(|last| last.key == key) {
            Some(last) => last,
            None => GameInProgress::begin(key, context)?,
        };
        game.follow(&self.history)?;
        let view = game.view(self.typed.as_deref());
        LAST.set(Some(game));
        view
    }
}

impl GameInProgress {
    fn begin(key: (Game, Player, Language), context: &Context) -> Result<Self, Error> {
        let session = Session::new(&key.0.rules()?, key.1, &context.budget)?;
        let mut game = Self { key, session, history: Vec::new(), log: Vec::new() };
        game.let_opponent_move()?;
        Ok(game)
    }

    fn offered(&self, typed: Option<&str>) -> Result<Vec<Move>, Error> {
        typed.map_or_else(|| self.session.legal_moves(MOST_OFFERED + 1), |text| self.session.read_move(text))
    }

    fn make(&mut self, chosen: &Move) -> Result<(), Error> {
        let (_, user, language) = self.key;
        let mover = self.session.to_move().unwrap_or(user);
        let (player, label) = (self.session.name(mover, language), self.session.label(chosen, language));
        self.session.play(chosen)?;
        self.log.push(Made { player, mine: mover == user, label });
        Ok(())
    }

    fn let_opponent_move(&mut self) -> Result<(), Error> {
        let best = self.session.best_move().filter(|_| self.session.to_move() != Some(self.key.1));
        best.map_or(Ok(()), |best| self.make(&best))
    }

    fn follow(&mut self, history: &[Choice]) -> Result<(), Error> {
        let shared =
            self.history.iter().zip(history).take_while(|((made, _), wanted)| made == *wanted).count();
        for (_, length) in self.history.drain(shared..).rev() {
            self.session.undo();
            self.log.truncate(length);
        }
        for choice in &history[shared..] {
            let Some(chosen) = self.offered(choice.typed.as_deref())?.into_iter().nth(choice.index) else {
                break;
            };
            self.history.push((choice.clone(), self.log.len()));
            self.make(&chosen)?;
            self.let_opponent_move()?;
        }
        Ok(())
    }

    fn view(&self, typed: Option<&str>) -> Result<Board, Error> {
        let (session, language) = (&self.session, self.key.2);
        let (moves, best) = (self.offered(typed)?, session.best_move());
        let offer = |each: &Move| Offer {
            label: session.label(each, language),
            position: session.describe_position_after(each, language),
            leaves: texts(&each.leaves()),
            is_best: best.as_ref() == Some(each),
        };
        Ok(Board {
            heaps: texts(&session.position()),
            position: session.describe_position(language),
            moves: moves.iter().take(MOST_OFFERED).map(offer).collect(),
            has_more_moves: moves.len() > MOST_OFFERED,
            hint: session.hint(language),
            log: self.log.clone(),
            review: session.result().map(|_| Html(session.document(language).to_html())),
        })
    }
}
