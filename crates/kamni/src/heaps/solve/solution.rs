//! Who wins from one start, and the worth of each move.

use std::fmt::Display;
use std::rc::Rc;

use num_bigint::BigInt;

use super::by_theory::by_theory;
use crate::base::budget::{Lease, Meter};
use crate::base::error::{Error, ErrorKind, Result};
use crate::base::message::Message;
use crate::heaps::engine::action::Action;
use crate::heaps::engine::choose::{Engine, unsettled};
use crate::heaps::engine::position::Position;
use crate::heaps::engine::theory::Theorem;
use crate::heaps::engine::winning_moves::WinningMoves;
use crate::heaps::game::{Expansion, Outcome, Player, State, Verdict};
use crate::heaps::rules::{Rules, Span, read_positions};

/// Of the moves that do not win, this many are kept to be shown.
pub(crate) const OTHERS_KEPT: usize = 24;

#[derive(Clone, Debug)]
pub(crate) struct Choice {
    pub action: Action,
    pub leaves: Position,
    /// For the opponent, who moves next.
    pub verdict: Verdict,
}

#[derive(Clone, Debug)]
pub(crate) struct Played {
    pub choice: Choice,
    /// For the player who made the move, before it.
    pub before: Verdict,
}

impl Played {
    pub fn threw_away_a_win(&self) -> bool {
        self.before.outcome() == Some(Outcome::Win)
            && matches!(self.choice.verdict.outcome(), Some(Outcome::Win | Outcome::Draw))
    }
}

/// The moves from one position.
#[derive(Clone, Debug, Default)]
pub(crate) struct Choices {
    pub winning: WinningMoves,
    pub others: Vec<Choice>,
    /// How many more `others` there are.
    pub left_out: u64,
    pub some_unsettled: bool,
    pub some_overflow: bool,
    /// A huge heap has more winning splits than `winning` lists.
    pub too_many_win: bool,
}

impl Choices {
    /// Keeps or counts a move that does not win.
    pub(crate) fn add_other(&mut self, choice: impl FnOnce() -> Choice) {
        if self.others.len() == OTHERS_KEPT {
            self.left_out += 1;
            return;
        }
        let choice = choice();
        if self.others.iter().all(|earlier| earlier.leaves != choice.leaves) {
            self.others.push(choice);
        }
    }

    pub(crate) fn add_winning(&mut self, choice: Choice, lease: &mut Lease) -> Result<()> {
        self.winning.add(choice);
        lease.resize(self.winning.bytes())
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Solution {
    pub rules: Rules,
    pub played: Vec<Played>,
    /// Where the played moves have led.
    pub position: Position,
    pub outcome: Outcome,
    pub verdict: Verdict,
    pub is_over: bool,
    pub choices: Choices,
    /// What gave the answer, where a search did not.
    pub theorem: Option<Theorem>,
    pub notes: Vec<Message>,
}

impl Solution {
    pub fn to_move(&self) -> Player {
        Player::after(self.played.len())
    }

    /// The heaps that winning moves leave: ascending, each once.
    pub fn winning_heaps(&self) -> Vec<&[BigInt]> {
        let mut heaps: Vec<_> = self.choices.winning.heaps().collect();
        heaps.dedup();
        heaps
    }

    pub fn is_complete(&self) -> bool {
        self.outcome != Outcome::Win
            || !(self.choices.some_unsettled || self.choices.some_overflow || self.choices.too_many_win)
    }
}

/// The engine of the one game that `rules` give, where no unknown is left that matters.
pub(crate) fn sole_engine(rules: &Rules, meter: &Rc<Meter>) -> Result<Engine> {
    if let Some((_, unknown)) = rules.unknowns.iter().enumerate().find(|(index, _)| rules.needs(*index)) {
        let example = unknown.values.expressions()[0].as_const().unwrap_or(10);
        let error = unknown.span.error(msg!("solve-unfixed", name = &unknown.name));
        return Err(error.hint(msg!("hint-let", name = &unknown.name, value = example)));
    }
    Ok(Engine::new(rules.bind(&[]), meter))
}

/// A search's tables, and the state that it solved.
pub(super) type Searched = (Engine, State);

pub(crate) fn solve(rules: &Rules, after: &str, meter: &Rc<Meter>) -> Result<(Solution, Option<Searched>)> {
    let mut engine = sole_engine(rules, meter)?;
    let (start, mut after) = (rules.start_heaps(&[])?, read_positions("--after", after, rules)?);
    for (_, heaps) in after.iter_mut().filter(|_| rules.splits()) {
        heaps.retain(|heap| *heap != BigInt::ZERO);
        heaps.sort();
    }
    let Some(mut theory) = engine.theory.take() else {
        return by_search(rules, engine, &after);
    };
    let game = rules.bind(&[]);
    // Without a period or a formula, one heap's theorem costs more than a sweep, and tells less.
    let is_swept = || match start[..] {
        [ref heap] if theory.is_general() => {
            i64::try_from(heap).is_ok_and(|heap| engine.is_sweep_linear(&[heap]))
        }
        _ => false,
    };
    if is_swept() || theory.is_search_quick(&game, &start) {
        return match by_search(rules, engine, &after) {
            Err(error) if error.kind() == ErrorKind::Limit && theory.covers(&game, &start)? => {
                Ok((by_theory(rules, &game, theory, &after)?, None))
            }
            searched => searched,
        };
    }
    match theory.reach(&game, &start) {
        Ok(()) => Ok((by_theory(rules, &game, theory, &after)?, None)),
        // A search may still do: play may skip most heaps, and with them a fault in the rules.
        Err(error)
            if error.kind() == ErrorKind::BadInput
                || (error.kind() == ErrorKind::Limit && !rules.splits()) =>
        {
            drop(theory);
            by_search(rules, engine, &after)
        }
        Err(error) => Err(error),
    }
}

/// The positions of `--after`, as the game keeps them.
pub(crate) type After = [(Span, Vec<BigInt>)];

fn by_search(rules: &Rules, mut engine: Engine, after: &After) -> Result<(Solution, Option<Searched>)> {
    let mut notes = rules.warnings.clone();
    let mut state = engine.start(&[])?;
    let mut played = Vec::new();
    for (index, (span, heaps)) in after.iter().enumerate() {
        match play(&mut engine, &state, heaps, span, &mut notes) {
            Ok((next, step)) => {
                state = next;
                played.push(step);
            }
            // People often begin the list with the start itself.
            Err(_) if index == 0 && *heaps == rules.start_heaps(&[])? => {}
            Err(error) => return Err(error),
        }
    }
    let (verdict, choices, is_over) = choices(&mut engine, &state)?;
    let position = Position::of(&engine.game, &state);
    let outcome = verdict.outcome().ok_or_else(|| unsettled(Position::text(&position.heaps)))?;
    if is_over && played.is_empty() {
        notes.push(if engine.game.has_ended(&state)? == Some(true) {
            msg!("note-ended-start")
        } else {
            msg!("note-no-move")
        });
    }
    notes.extend(engine.notes());
    let solution = Solution {
        rules: rules.clone(),
        played,
        position,
        outcome,
        verdict,
        is_over,
        choices,
        theorem: None,
        notes,
    };
    Ok((solution, Some((engine, state))))
}

/// The verdict, the moves, and whether play has stopped.
pub(crate) fn choices(engine: &mut Engine, state: &[i64]) -> Result<(Verdict, Choices, bool)> {
    let (mut choices, mut lease, mut fits) = (Choices::default(), Lease::new(&engine.meter), Ok(()));
    let (verdict, expansion) = engine.weigh_each_move(state, |engine, made, verdict| {
        let game = &engine.game;
        choices.some_unsettled |= verdict == Verdict::Unsettled;
        let choice = || Choice {
            action: Action::of(game, state, made),
            leaves: Position::of(game, made.next),
            verdict,
        };
        if verdict.outcome() == Some(Outcome::Loss) && fits.is_ok() {
            fits = choices.add_winning(choice(), &mut lease);
        } else {
            choices.add_other(choice);
        }
        if choices.others.len() == OTHERS_KEPT {
            choices.left_out += engine.skip_moves_that_miss(state, made);
        }
    })?;
    fits?;
    choices.some_overflow = expansion == Expansion::Overflowing;
    choices.winning.sort();
    Ok((verdict, choices, matches!(expansion, Expansion::Over(_))))
}

/// Makes the move that leaves `heaps`. Of several such moves, the best for the mover.
fn play(
    engine: &mut Engine,
    state: &[i64],
    heaps: &[BigInt],
    span: &Span,
    notes: &mut Vec<Message>,
) -> Result<(State, Played)> {
    let mut matches: Vec<(State, Choice)> = Vec::new();
    let mut legal = Vec::new();
    let (before, _) = engine.verdict_with_moves(state, |game, made, verdict| {
        let left = game.heaps(made.next);
        if left.iter().map(|&heap| BigInt::from(heap)).eq(heaps.iter().cloned())
            && matches.iter().all(|(next, _)| next[..] != *made.next)
        {
            let choice = Choice {
                action: Action::of(game, state, made),
                leaves: Position::of(game, made.next),
                verdict,
            };
            matches.push((State::from_slice(made.next), choice));
        }
        if legal.len() <= OTHERS_KEPT && !legal.contains(&Position::text(left)) {
            legal.push(Position::text(left));
        }
    })?;
    if matches.len() > 1 {
        notes.push(msg!("note-ambiguous-move", position = Position::text(heaps)));
    }
    match matches.into_iter().min_by_key(|(_, choice)| choice.verdict.preference()) {
        Some((next, choice)) => Ok((next, Played { choice, before })),
        None => Err(illegal(span, engine.game.heaps(state), heaps, legal, engine.game.rules.splits())),
    }
}

pub(crate) fn illegal(
    span: &Span,
    from: &[impl Display],
    to: &[BigInt],
    mut legal: Vec<String>,
    splits: bool,
) -> Error {
    if from.len() != to.len() && !splits {
        return span
            .error(msg!("after-heap-count", given = to.len(), n = from.len()))
            .hint(msg!("hint-after"));
    }
    if legal.is_empty() {
        return span.error(msg!("after-over", position = Position::text(from)));
    }
    if let Some(last) = legal.get_mut(OTHERS_KEPT) {
        "…".clone_into(last);
    }
    let error = span.error(msg!("after-illegal", from = Position::text(from), to = Position::text(to)));
    error.hint(msg!("hint-legal-moves", positions = legal.join(", ")))
}
