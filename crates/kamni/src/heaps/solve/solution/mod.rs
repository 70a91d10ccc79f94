//! Who wins from one start, and the worth of each move.

mod by_mirror;
pub(crate) mod by_theory;

use std::fmt::Display;
use std::ops::ControlFlow;
use std::rc::Rc;
use std::sync::Arc;

use num_bigint::BigInt;

use self::by_mirror::by_mirror;
use self::by_theory::by_theory;
use crate::base::budget::{Lease, Meter};
use crate::base::error::{Error, ErrorKind, Result};
use crate::base::message::Message;
use crate::heaps::engine::action::Action;
use crate::heaps::engine::choices::{Choice, Choices, OTHERS_KEPT};
use crate::heaps::engine::choose::{Engine, Method, Want, sole_engine, unsettled};
use crate::heaps::engine::position::{Position, big_heaps};
use crate::heaps::engine::rule::Rule;
use crate::heaps::engine::theory::{Mirror, Theorem, small_heaps};
use crate::heaps::game::{Expansion, Outcome, Player, State, Verdict};
use crate::heaps::rules::{HeapGame, Move, Rules, Span, read_positions};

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
    pub rule: Option<Arc<Rule>>,
    pub mirror: Option<Mirror>,
    pub notes: Vec<Message>,
}

impl Solution {
    /// What gave the answer, where a search did not.
    pub fn ground(&self) -> Option<Message> {
        let by_mirror = self.mirror.map(|_| msg!("theorem-mirror"));
        self.theorem.as_ref().map(Theorem::name).or_else(|| Some(self.rule.as_ref()?.name())).or(by_mirror)
    }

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

/// A search's tables, and the state that it solved.
pub(super) type Searched = (Engine, State);

pub(crate) fn solve(rules: &Rules, after: &str, meter: &Rc<Meter>) -> Result<(Solution, Option<Searched>)> {
    let mut engine = sole_engine(rules, meter)?;
    let (start, mut after) = (rules.start_heaps(&[])?, read_positions("--after", after, rules)?);
    for (_, heaps) in after.iter_mut().filter(|_| rules.splits()) {
        heaps.retain(|heap| *heap != BigInt::ZERO);
        heaps.sort();
    }
    let start = engine.game.start(&[])?.map_or(start, |state| big_heaps(&state));
    let solved = engine.by_best_method(&start, Want::Length, |engine, method| match method {
        Method::Search | Method::Rule => by_moves(rules, engine, method, &after),
        Method::Theorem => by_theory(rules, engine, &after),
    });
    let (solution, state) = match solved {
        Err(limit) if limit.kind() == ErrorKind::Limit && after.is_empty() => {
            (by_mirror(rules, &engine, limit)?, None)
        }
        solved => solved?,
    };
    Ok((solution, state.map(|state| (engine, state))))
}

/// The positions of `--after`, as the game keeps them.
pub(crate) type After = [(Span, Vec<BigInt>)];

/// Follows the game's own moves, judged by a search or by its rule.
fn by_moves(
    rules: &Rules,
    engine: &mut Engine,
    method: Method,
    after: &After,
) -> Result<(Solution, Option<State>)> {
    let mut notes = rules.warnings.clone();
    let mut state = engine.start(&[])?;
    let mut played = Vec::new();
    for (index, (span, heaps)) in after.iter().enumerate() {
        match play(engine, method, &state, heaps, span, &mut notes) {
            Ok((next, step)) => {
                state = next;
                played.push(step);
            }
            // People often begin the list with the start itself.
            Err(_) if index == 0 && *heaps == rules.start_heaps(&[])? => {}
            Err(error) => return Err(error),
        }
    }
    // Moves from a huge start may have left a position small enough to search.
    let ((verdict, choices, is_over), rule) = match method {
        Method::Rule => {
            engine.by_best_method(&big_heaps(&state), Want::Length, |engine, method| match method {
                Method::Search if !played.is_empty() => Ok((choices(engine, &state)?, None)),
                _ => Ok((engine.choices_by_rule(&state)?, Some(Arc::clone(engine.chosen_rule())))),
            })?
        }
        _ => (choices(engine, &state)?, None),
    };
    let searched = rule.is_none().then(|| state.clone());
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
        rule,
        mirror: None,
        notes,
    };
    Ok((solution, searched))
}

/// The verdict, the moves, and whether play has stopped.
pub(crate) fn choices(engine: &mut Engine, state: &[i64]) -> Result<(Verdict, Choices, bool)> {
    let (mut choices, mut lease, mut fits) = (Choices::default(), Lease::new(&engine.meter), Ok(()));
    let (verdict, expansion) = engine.weigh_each_move(state, |engine, made, verdict| {
        choices.some_unsettled |= verdict == Verdict::Unsettled;
        if fits.is_ok() {
            fits = choices.add((&engine.game, state), made, verdict, &mut lease);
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
    method: Method,
    state: &[i64],
    heaps: &[BigInt],
    span: &Span,
    notes: &mut Vec<Message>,
) -> Result<(State, Played)> {
    let mut matches: Vec<(State, Choice)> = Vec::new();
    let mut legal = Vec::new();
    let mut visit = |game: &HeapGame, made: &Move, verdict| {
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
    };
    let before = if method == Method::Rule {
        let (game, mut count) = (&engine.game, 0);
        let mut weigh = |made: &Move| visit(game, made, engine.verdict_by_rule(made.next));
        small_heaps(heaps)
            .map(|heaps| game.moves_to(state, &heaps, &engine.meter, &mut weigh))
            .transpose()?;
        // The first few serve as examples of what is legal, and any that are slow to find are done without.
        let _ = game.moves(state, &engine.meter.capped(1000), |made| {
            weigh(made);
            count += 1;
            if count > OTHERS_KEPT { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        });
        engine.verdict_by_rule(state)
    } else {
        engine.verdict_with_moves(state, visit)?.0
    };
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
