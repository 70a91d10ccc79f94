//! `play`: a game against the perfect player, a move at a time.

pub(super) mod game;
mod wording;

use self::game::Play;
use super::engine::legal_move::LegalMove;
use super::game::{Outcome, Player};
use super::heap::Heap;
use super::rules::builder::Rules;
use super::wording::conditions::Narrator;
use crate::base::budget::Budget;
use crate::base::error::Error;
use crate::document::answer::heap_answer;
use crate::document::{Document, Language};
use std::fmt;

/// A game between the user and an opponent who wins as fast, or loses as slowly, as possible.
/// As an [`Answer`](crate::Answer) it is the review of the game so far.
///
/// ```
/// use kamni::internal::Session;
/// use kamni::{Budget, Language, Outcome, Player};
///
/// let mut game = Session::new(&"heaps: 4\ntake: 1, 2".parse()?, Player::First, &Budget::default())?;
/// let blunder = game.read_move("-2")?.remove(0);
/// assert_eq!(game.label(&blunder, Language::English), "−2 → 2");
/// game.play(&blunder)?;
/// game.play_opponent()?;
/// assert_eq!((game.result(), game.turning_points()), (Some(Outcome::Loss), vec![1]));
///
/// assert!(game.undo());
/// assert_eq!(game.position(), [4]);
/// assert_eq!(game.legal_moves(10)?.len(), 2);
/// assert_eq!(game.best_move().unwrap().leaves(), [3]);
/// # Ok::<(), kamni::Error>(())
/// ```
pub struct Session(Play);

/// A move in a [`Session`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Move(LegalMove);

impl Move {
    /// The position after the move.
    pub fn leaves(&self) -> Vec<Heap> {
        Heap::list(&self.0.leaves.heaps)
    }
}

impl Session {
    /// Begins a game in which the user is `user`. The budget is for the whole game.
    ///
    /// # Errors
    /// As [`solve`](crate::solve).
    pub fn new(rules: &Rules, user: Player, budget: &Budget) -> Result<Self, Error> {
        rules.within(budget, |rules, meter| Play::new(rules, user, meter)).map(Self)
    }

    /// The rules in words, and who plays whom.
    pub fn introduction(&self, language: Language) -> Document {
        wording::introduction(&self.0, language)
    }

    /// The heaps now.
    pub fn position(&self) -> Vec<Heap> {
        Heap::list(&self.0.now().position.heaps)
    }

    /// Whose turn it is. `None` once play has stopped.
    pub fn to_move(&self) -> Option<Player> {
        (!self.0.is_over()).then(|| self.0.to_move())
    }

    /// The name that the rules give a player.
    pub fn name(&self, player: Player, language: Language) -> String {
        wording::name(&self.0, player, language)
    }

    /// The position now, with all else that play depends on, such as a move that may not be repeated.
    pub fn describe_position(&self, language: Language) -> String {
        Narrator::new(&self.0.rules, language).position(&self.0.now().position)
    }

    /// As [`describe_position`](Self::describe_position), after a move.
    pub fn describe_position_after(&self, chosen: &Move, language: Language) -> String {
        Narrator::new(&self.0.rules, language).position(&chosen.0.leaves)
    }

    /// Whether a move changes nothing but the heaps: it bars no other move, say, and sets no counter.
    pub fn changes_only_heaps(&self, chosen: &Move) -> bool {
        chosen.0.leaves.context == self.0.now().position.context
    }

    /// What a move does and leaves, such as `−2 → 13`.
    pub fn label(&self, chosen: &Move, language: Language) -> String {
        wording::label(&self.0, &chosen.0, language)
    }

    /// The first `most` legal moves, in the order of the rules.
    ///
    /// # Errors
    /// A limit if the budget runs out.
    pub fn legal_moves(&self, most: usize) -> Result<Vec<Move>, Error> {
        Ok(self.0.moves(most)?.into_iter().map(Move).collect())
    }

    /// The legal moves that typed text may mean: one, or several for the user to choose from. The text is
    /// the position to leave (`13`, `7, 14`) or what to do (`+1`, `-2`, `*2`, `/2`, `-1, -1`, `pass`).
    ///
    /// # Errors
    /// Bad input, saying why, if it means no legal move.
    pub fn read_move(&self, text: &str) -> Result<Vec<Move>, Error> {
        Ok(self.0.read(text)?.into_iter().map(Move).collect())
    }

    /// Makes a move for whoever is to move.
    ///
    /// # Errors
    /// Bad input if the move is not legal now; a limit if the budget runs out. The game stays as it was.
    pub fn play(&mut self, chosen: &Move) -> Result<(), Error> {
        self.0.make(&chosen.0)
    }

    /// Makes the opponent's move and returns it, if it is the opponent's turn.
    ///
    /// # Errors
    /// A limit if the budget runs out.
    pub fn play_opponent(&mut self) -> Result<Option<Move>, Error> {
        let best = self.best_move().filter(|_| self.0.to_move() != self.0.user);
        best.map(|best| self.play(&best).map(|()| best)).transpose()
    }

    /// What the perfect player would do now. `None` once play has stopped.
    pub fn best_move(&self) -> Option<Move> {
        self.0.now().best.clone().map(Move)
    }

    /// The best move and what it achieves, in words for the player who is to move.
    pub fn hint(&self, language: Language) -> Option<String> {
        wording::hint(&self.0, language)
    }

    /// Takes back the user's last move and any reply to it. False if the user has made none.
    pub fn undo(&mut self) -> bool {
        self.0.undo()
    }

    /// How the game ended for the user. `None` while it goes on.
    pub fn result(&self) -> Option<Outcome> {
        self.0.prospect(self.0.plies()).filter(|_| self.0.is_over())
    }

    /// The moves that threw away a win or a draw, counting both players' moves from 1.
    pub fn turning_points(&self) -> Vec<usize> {
        self.0.turning_points()
    }
}

impl fmt::Debug for Session {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Session").field("position", &self.position()).finish_non_exhaustive()
    }
}

heap_answer!(Session, wording::review, wording::to_json);
