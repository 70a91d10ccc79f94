//! The strategy for one value of an answer, in a few sentences: a move for every reply, to the end of the game.

use super::wording::unbroken;
use crate::document::Document;
use crate::heaps::engine::action::Action;
use crate::heaps::engine::position::Position;
use crate::heaps::engine::step::Step;
use crate::heaps::explanation::proof::{Demonstration, Showing};
use crate::heaps::game::{Outcome, Player};
use crate::heaps::wording::conditions::Narrator;

pub(crate) struct Strategies<'a> {
    pub narrator: &'a Narrator<'a>,
    /// The losing positions whose every move has been answered above.
    told: Vec<Position>,
    /// Conditions on moves may shorten the lists of replies, and the reader has not been told so yet.
    owes_warning: bool,
}

impl<'a> Strategies<'a> {
    pub fn new(narrator: &'a Narrator<'a>) -> Self {
        let rules = narrator.rules;
        let owes_warning = rules.limit.is_some() || rules.moves.iter().any(|item| item.guard.is_some());
        Self { narrator, told: Vec::new(), owes_warning }
    }

    /// A proof whose lines stop short of the end is given as a table.
    pub fn write(&mut self, document: &mut Document, proof: &Demonstration, unknown: usize) {
        let narrator = self.narrator;
        let (language, cast) = (narrator.language, &narrator.cast);
        let is_whole = !proof.has_more_lines && proof.lines.iter().all(|(_, left)| left.plies() == Some(0));
        let opening = proof.lines.first().map(|(line, _)| &line[0].leaves);
        let trap = opening
            .filter(|_| proof.kind == Showing::Forced && proof.verdict.outcome() == Some(Outcome::Win));
        let is_told = trap.is_some_and(|trap| self.told.contains(trap));
        let Some((first_line, last_verdict)) = proof.lines.first().filter(|_| is_whole || is_told) else {
            self.told.extend(trap.filter(|_| !proof.has_more_lines).cloned());
            return narrator.proof(document, proof, Player::First, &[unknown]);
        };
        let value =
            unbroken(&format!("{} = {}", narrator.rules.unknowns[unknown].name, proof.unknowns[unknown]));
        let lines: Vec<_> = proof.lines.iter().map(|(steps, _)| &steps[..]).collect();
        let (of, player) = (cast.of(Player::First), cast.name(Player::Second));
        if proof.kind == Showing::Forced && std::mem::take(&mut self.owes_warning) {
            document.paragraph(say!(language, "derived-only-allowed"));
        }
        if proof.kind == Showing::Lucky {
            let ending = narrator.verdict(*last_verdict, Player::after(first_line.len()));
            let game = format!("{}\u{a0}→ {}", text(&proof.start), chain(first_line));
            document.paragraph(say!(
                language,
                "derived-lucky-game",
                value = value,
                game = game,
                ending = ending
            ));
        } else if proof.verdict.outcome() == Some(Outcome::Win) {
            let plan = self.winning_move(&lines, Player::First);
            document.paragraph(say!(language, "derived-first-wins", value = value, plan = plan));
        } else if lines.iter().all(|line| line.len() <= 2) {
            self.told.push(proof.start.clone());
            let replies = self.replies(&lines);
            document.paragraph(say!(
                language,
                "derived-second-wins-at-once",
                value = value,
                of = of,
                player = player,
                replies = replies
            ));
        } else {
            document.paragraph(say!(
                language,
                "derived-second-wins",
                value = value,
                of = of,
                player = player
            ));
            let branch = |lines: &[&[Step]]| {
                let position = text(&lines[0][0].leaves);
                if lines[0].len() == 1 {
                    return say!(language, "derived-branch-loses", position = position);
                }
                let plan = self.winning_move(&tails(lines), Player::Second);
                say!(language, "derived-branch", position = position, plan = plan)
            };
            document.list(lines.chunk_by(|one, other| one[0] == other[0]).map(branch).collect());
        }
    }

    /// `lines` all begin with the winner's move.
    fn winning_move(&mut self, lines: &[&[Step]], winner: Player) -> String {
        let (narrator, step) = (self.narrator, &lines[0][0]);
        let (language, player) = (narrator.language, narrator.cast.name(winner));
        let (form, position) = narrator.position_as_object(&step.leaves);
        let made = match step.action {
            Action::Pass => say!(language, "derived-passes"),
            _ => say!(language, "derived-leaves", form = form, position = unbroken(&position)),
        };
        if lines[0].len() == 1 {
            return say!(language, "derived-wins-at-once", player = player, made = made);
        } else if self.told.contains(&step.leaves) {
            return say!(language, "derived-sets-known-trap", player = player, made = made);
        }
        self.told.push(step.leaves.clone());
        let (other_of, replies) = (narrator.cast.of(winner.other()), self.replies(&tails(lines)));
        let ban = narrator.ban_in_brackets(&step.leaves.context);
        say!(
            language,
            "derived-sets-trap",
            player = player,
            made = made,
            other_of = other_of,
            ban = ban,
            replies = replies
        )
    }

    /// Each of the loser's last moves, and the move that wins after it.
    fn replies(&self, lines: &[&[Step]]) -> String {
        let reply = |line: &&[Step]| match line {
            [_] => say!(self.narrator.language, "derived-reply-loses", position = chain(line)),
            _ => unbroken(&chain(line)),
        };
        lines.iter().map(reply).collect::<Vec<_>>().join("; ")
    }
}

fn tails<'a>(lines: &[&'a [Step]]) -> Vec<&'a [Step]> {
    lines.iter().map(|line| &line[1..]).collect()
}

fn text(position: &Position) -> String {
    unbroken(&Position::text(&position.heaps))
}

fn chain(steps: &[Step]) -> String {
    steps.iter().map(|step| text(&step.leaves)).collect::<Vec<_>>().join("\u{a0}→ ")
}
