//! A game as a problem for a pupil, with its key.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::rc::Rc;

use crate::base::budget::Meter;
use crate::base::error::Result;
use crate::base::message::Message;
use crate::heaps::ask::answers::{Answers, Reply, ask};
use crate::heaps::ask::explanation::explain_answers;
use crate::heaps::ask::grading::grade::{Graded, grade_values, grade_winner};
use crate::heaps::explanation::Explanation;
use crate::heaps::game::{Player, winner_name};
use crate::heaps::rules::syntax::unbracketed_divisor;
use crate::heaps::rules::{Pick, Rules, Source, check};
use crate::heaps::solve::lesson::{Lesson, solve_with_lesson};

const BYTES_PER_GAME: u64 = 4000;
/// A checked move, heap or question.
const BYTES_PER_LINE: u64 = 700;

#[derive(Clone, Debug)]
pub(crate) enum Problem {
    Questions(Box<Answers>),
    /// A game with no `ask` line asks who wins.
    Winner(Box<Lesson>),
}

impl Problem {
    pub(super) fn read(origin: &str, text: &str) -> Result<Rules> {
        let mut source = Source::default();
        source.add_text(origin, text)?;
        check(&source)
    }

    /// As [`Self::read`], but a game that is now refused as a misreading is read as it was when its problem was
    /// printed, since that is the problem that the pupils solved.
    pub(super) fn read_stored(origin: &str, text: &str) -> Result<Rules> {
        let mut source = Source::default();
        source.add_text(origin, text)?;
        let divisor = source.entries()?.iter().find_map(|entry| unbracketed_divisor(&entry.value));
        let (mut rules, cause) = match (check(&source), divisor) {
            (Ok(rules), None) => return Ok(rules),
            (Ok(rules), Some(divisor)) => (rules, msg!("keys-divisor", text = divisor.text())),
            (Err(refusal), _) => {
                source.is_literal = true;
                (check(&source).map_err(|_| refusal.clone())?, refusal.0.cause)
            }
        };
        rules.is_literal = true;
        rules.warnings.insert(0, msg!("keys-note-misread", cause = cause));
        Ok(rules)
    }

    pub(super) fn solve(rules: &Rules, explain: bool, meter: &Rc<Meter>) -> Result<Self> {
        if rules.questions.is_empty() {
            let lesson = solve_with_lesson(rules, "", explain, meter)?;
            return Ok(Self::Winner(Box::new(if explain { lesson.with_rule(meter)? } else { lesson })));
        }
        check_tasks(rules)?;
        let mut answers = ask(rules, meter)?;
        if explain {
            explain_answers(&mut answers, meter)?;
        }
        Ok(Self::Questions(Box::new(answers)))
    }

    pub fn grade(&self, task: usize, typed: &str, meter: &Rc<Meter>) -> Result<Graded> {
        let grade = match self {
            Self::Questions(answers) => grade_values(answers, task, typed, meter)?,
            Self::Winner(lesson) => grade_winner(self.rules(), lesson.winner(), typed, meter)?,
        };
        Ok(Graded { typed: typed.to_owned(), grade })
    }

    pub fn rules(&self) -> &Rules {
        match self {
            Self::Questions(answers) => &answers.rules,
            Self::Winner(lesson) => &lesson.solution.rules,
        }
    }

    pub fn notes(&self) -> &[Message] {
        match self {
            Self::Questions(answers) => &answers.notes,
            Self::Winner(lesson) => &lesson.notes,
        }
    }

    /// Empty where the problem asks who wins.
    pub fn replies(&self) -> &[Reply] {
        match self {
            Self::Questions(answers) => &answers.replies,
            Self::Winner(_) => &[],
        }
    }

    /// Equal for problems with the same key.
    pub fn fingerprint(&self) -> u64 {
        let mut hasher = DefaultHasher::new();
        match self {
            Self::Questions(answers) => {
                answers.replies.iter().for_each(|reply| (&reply.values, &reply.product).hash(&mut hasher));
            }
            Self::Winner(lesson) => winner_name(lesson.winner()).hash(&mut hasher),
        }
        hasher.finish()
    }

    /// The memory of the game and its key.
    pub fn bytes(&self) -> u64 {
        let (key, explanation) = match self {
            Self::Questions(answers) => (answers.bytes(), &answers.explanation),
            Self::Winner(lesson) => (lesson.solution.choices.winning.bytes(), &lesson.explanation),
        };
        let lines = self.rules().moves.len() + self.rules().start.len() + self.tasks();
        BYTES_PER_GAME
            + BYTES_PER_LINE * lines as u64
            + key
            + explanation.as_ref().map_or(0, Explanation::bytes)
    }

    /// What the sheet calls the task with this index.
    pub fn task_name(&self, task: usize) -> String {
        self.rules()
            .questions
            .get(task)
            .map_or_else(|| (task + 1).to_string(), |question| question.name(task))
    }

    /// How many answers a pupil gives.
    pub fn tasks(&self) -> usize {
        self.replies().len().max(1)
    }
}

/// Keys and class lists have a column for each task, which is found by its number.
fn check_tasks(rules: &Rules) -> Result<()> {
    let mut previous = None;
    for (index, question) in rules.questions.iter().enumerate() {
        if question.pick == Pick::Winner {
            return Err(question.span.error(msg!("template-winner")).hint(msg!("template-hint-winner")));
        }
        let number = question.name(index).parse::<u16>().ok();
        if number <= previous {
            return Err(question.span.error(msg!("template-labels")));
        }
        previous = number;
    }
    Ok(())
}

impl Lesson {
    pub fn winner(&self) -> Option<Player> {
        self.solution.outcome.winner(self.solution.to_move())
    }
}
