//! How to go about a task, short of its answer.

use std::rc::Rc;

use super::leading_claim;
use crate::base::budget::{Budget, Meter};
use crate::base::error::Result;
use crate::classroom::problem::Problem;
use crate::document::Language;
use crate::heaps::ask::abridged;
use crate::heaps::ask::answers::reply;
use crate::heaps::engine::engines::Engines;
use crate::heaps::game::Player;
use crate::heaps::rules::{Claim, Condition, Expr, Pick, Question, Rules, Var};
use crate::heaps::wording::conditions::Narrator;

/// A hint for the task of an exercise that has the index `task`.
pub fn task_hint(game: &str, task: usize, language: Language, budget: &Budget) -> Result<String> {
    let rules = Problem::read("", game)?;
    let narrator = Narrator::new(&rules, language);
    let question = rules.questions.get(task);
    let Some((question, (winner, claim, turn))) =
        question.zip(question.and_then(|question| leading_claim(&question.condition)))
    else {
        return Ok(say!(language, "practice-hint-backwards"));
    };
    let (player, other) = (narrator.cast.name(winner), narrator.cast.name(winner.other()));
    let is_at_once = matches!(turn, Expr::Const(1));
    let mut sentences = vec![match (winner, claim) {
        (_, Claim::Wins) => say!(language, "practice-hint-backwards"),
        (Player::First, _) if is_at_once => {
            return Ok(say!(language, "practice-hint-one-move", player = player));
        }
        (_, Claim::CanWinIn | Claim::CanWinWithin) => {
            say!(language, "practice-hint-possible", player = player, other = other)
        }
        (Player::First, _) => say!(language, "practice-hint-first", player = player),
        (Player::Second, _) => say!(language, "practice-hint-second", player = player, other = other),
    }];
    if claim == Claim::WinsIn && !is_at_once {
        sentences.push(say!(language, "practice-hint-not-sooner", player = player));
    }
    sentences.extend(foothold(&rules, question, &narrator, &Rc::new(Meter::new(budget)))?);
    Ok(sentences.join(" "))
}

/// The starts that are won in one move, from which all the others are worked out.
fn foothold(
    rules: &Rules,
    question: &Question,
    narrator: &Narrator,
    meter: &Rc<Meter>,
) -> Result<Option<String>> {
    let [unknown] = &rules.unknowns[..] else { return Ok(None) };
    let at_once = Condition::Term(Player::First, Claim::WinsIn, Expr::Const(1));
    let asked = Question::new(Pick::All, vec![Expr::Var(Var::Unknown(0))], at_once, &question.span);
    let found = reply(rules, &asked, &mut Engines::new(rules, meter), meter, &mut Some(true))?;
    let (language, player) = (narrator.language, narrator.cast.name(Player::First));
    Ok((found.has_values() && found.searched_to.is_none()).then(|| {
        let values = abridged::values(&found);
        say!(language, "practice-hint-foothold", player = player, name = &unknown.name, values = values)
    }))
}
