//! `ask --python`: the program that a pupil would type in the exam.
//!
//! `rehearsal` first makes the very calls that the program will make. That shows which checks it needs, that it
//! ends soon, and that it prints Kamni's own answers.

mod calls;
mod formula;
mod moves;
mod program;
mod rehearsal;
#[cfg(test)]
mod tests;

use std::rc::Rc;

use self::rehearsal::Plan;
use super::AskAnswer;
use crate::base::budget::{Budget, Meter};
use crate::base::error::Error;
use crate::base::message::Message;
use crate::document::Language;

const MOST_LINES: usize = 30;
/// Python refuses to print a longer number.
const MOST_DIGITS: usize = 4300;

impl AskAnswer {
    /// A Python program in the recursive style that schools teach, which prints these answers within seconds:
    /// a line such as `1: 31 34` for each question. It has at most 30 lines of code, and comments in `language`.
    ///
    /// ```
    /// let text = "heaps: 7, S\nrange: S in 1..69\nmove: +1, *2\nend: sum >= 77\nask: all S where first wins in 2";
    /// let answer = text.parse::<kamni::Rules>()?.ask()?;
    /// let program = answer.to_python(kamni::Language::English, &kamni::Budget::default())?;
    /// assert!(program.contains("if a + b >= 77: return m % 2 == 0"));
    /// # Ok::<(), kamni::Error>(())
    /// ```
    ///
    /// # Errors
    /// Bad input if no such program can answer the questions; a limit if it would be too long or too slow.
    pub fn to_python(&self, language: Language, budget: &Budget) -> Result<String, Error> {
        let rules = &self.0.rules;
        for (index, (question, reply)) in rules.questions.iter().zip(&self.0.replies).enumerate() {
            if !reply.starts.is_empty() {
                return Err(Error::bad_input(refusal(msg!("python-winner", n = question.name(index)))));
            }
            if reply.product.as_ref().is_some_and(|product| product.to_string().len() > MOST_DIGITS) {
                return Err(Error::limit(refusal(msg!("python-long-product", most = MOST_DIGITS))));
            }
        }
        if rules.splits() {
            return Err(Error::bad_input(refusal(msg!("python-splits"))));
        }
        if rules.heap_count() > formula::HEAPS.len() {
            return Err(Error::bad_input(refusal(msg!("python-many-heaps", most = formula::HEAPS.len()))));
        }
        let meter = Rc::new(Meter::new(budget));
        let plan = Plan::rehearsed(&self.0, &meter).map_err(|obstacle| obstacle.into_error(refusal))?;
        let program = program::write(&self.0, &plan, language);
        match program.lines().map(str::trim).filter(|line| !line.is_empty() && !line.starts_with('#')).count()
        {
            ..=MOST_LINES => Ok(program),
            lines => Err(Error::limit(refusal(msg!("python-long", n = lines, most = MOST_LINES)))),
        }
    }
}

fn refusal(reason: Message) -> Message {
    msg!("python-refused", reason = reason)
}
