//! The jobs about a heap game. Their documents open with the rules, which the page shows once, apart.

use std::fmt::Display;

use kamni::internal::{
    Printable, Section, Session, TableView, TreeView, abridged, brief_replies, example_start, found_start,
    has_questions, is_abridged, restate, select, table_view, tree_view,
};
use kamni::{Answer, Document, TableOptions, TreeOptions};
use kamni::{AskOptions, Error, Heap, PatternOptions, Player, Rules, RulesBuilder, SolveOptions};
use serde::{Deserialize, Serialize};

use crate::reply::{Context, Html, Shown};

/// The most positions that are marked as one move away.
const MOST_MARKED: usize = 2000;
const TEXT_WIDTH: usize = 100;

#[derive(Clone, Deserialize, PartialEq)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct Game {
    game: String,
    /// Such as `S = 30`.
    unknowns: Option<String>,
    /// Replaces the game's start.
    heaps: Option<String>,
    grundy: Option<bool>,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct GameTree {
    #[serde(flatten)]
    game: Game,
    depth: u64,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct StrategyCheck {
    #[serde(flatten)]
    game: Game,
    first: bool,
    strategy: String,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct GuessCheck {
    #[serde(flatten)]
    game: Game,
    losing: String,
}

/// An unknown and its value.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Assignment(String, String);

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Reading {
    html: Html,
    has_questions: bool,
    unknowns: Vec<Assignment>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Replies {
    html: Html,
    notes: Vec<String>,
    is_abridged: bool,
    /// Each question's values, and whether they are complete.
    replies: Vec<(String, bool)>,
    found: Vec<Assignment>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Verdict {
    #[serde(flatten)]
    answer: Shown,
    winner: Option<Player>,
    strategy: Option<String>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Solution {
    html: Html,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Positions {
    #[serde(flatten)]
    answer: Shown,
    table: TableView,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Moves {
    #[serde(flatten)]
    answer: Shown,
    leaves: Vec<String>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Checked {
    #[serde(flatten)]
    answer: Shown,
    holds: bool,
}

pub fn player(is_first: bool) -> Player {
    if is_first { Player::First } else { Player::Second }
}

pub fn texts(heaps: &[Heap]) -> Vec<String> {
    heaps.iter().map(Heap::to_string).collect()
}

fn named(values: Vec<(String, impl Display)>) -> Vec<Assignment> {
    values.into_iter().map(|(name, value)| Assignment(name, value.to_string())).collect()
}

impl Game {
    fn unknowns(&self) -> Option<&str> {
        self.unknowns.as_deref().filter(|text| !text.is_empty())
    }

    pub fn rules(&self) -> Result<Rules, Error> {
        let mut builder = Rules::builder().file("", self.game.as_bytes());
        if let Some(heaps) = &self.heaps {
            builder = builder.set("heaps", heaps);
        }
        self.unknowns().into_iter().fold(builder, RulesBuilder::fix).build()
    }

    pub fn read(&self, context: &Context) -> Result<Reading, Error> {
        let rules = self.rules()?;
        Ok(Reading {
            html: Html(restate(&rules, context.language).to_html()),
            has_questions: has_questions(&rules),
            unknowns: named(example_start(&rules, &context.budget)?),
        })
    }

    pub fn ask(&self, context: &Context) -> Result<Replies, Error> {
        let answer = kamni::ask(&self.rules()?, &AskOptions::default(), &context.budget)?;
        let is_complete = answer.replies().into_iter().map(|reply| reply.is_complete);
        let replies = brief_replies(&answer, context.language).into_iter().zip(is_complete).collect();
        Ok(Replies {
            html: Html(select(abridged(&answer, context.language), &[Section::Answer]).to_html()),
            notes: answer.notes(context.language),
            is_abridged: is_abridged(&answer),
            replies,
            found: named(found_start(&answer)),
        })
    }

    /// The answers with every value written out, as a text file.
    pub fn values(&self, context: &Context) -> Result<String, Error> {
        let answer = kamni::ask(&self.rules()?, &AskOptions::default(), &context.budget)?;
        Ok(answer.document(context.language).to_text(TEXT_WIDTH))
    }

    pub fn solve(&self, context: &Context) -> Result<Verdict, Error> {
        let answer = kamni::solve(&self.rules()?, &SolveOptions::default(), &context.budget)?;
        Ok(Verdict {
            answer: context.show(&answer, &[Section::Answer]),
            winner: answer.winner(),
            strategy: answer.strategy().map(Into::into),
        })
    }

    /// For the questions, or for one start if that is fixed or none is asked.
    fn explained(&self, Context { language, budget, .. }: &Context) -> Result<Document, Error> {
        let rules = self.rules()?;
        Ok(if has_questions(&rules) && self.unknowns().is_none() {
            abridged(&kamni::ask(&rules, &AskOptions::default().explain(true), budget)?, *language)
        } else {
            kamni::solve(&rules, &SolveOptions::default().explain(true), budget)?.document(*language)
        })
    }

    /// All that follows the answer.
    pub fn solution(&self, context: &Context) -> Result<Solution, Error> {
        let working = select(self.explained(context)?, &[Section::Moves, Section::Working]);
        Ok(Solution { html: Html(working.to_html()) })
    }

    /// The whole solution, as a file to print.
    pub fn sheet(&self, context: &Context) -> Result<String, Error> {
        Ok(Printable::solution(self.explained(context)?, context.language).to_file())
    }

    pub fn sheet_docx(&self, context: &Context) -> Result<Vec<u8>, Error> {
        Ok(Printable::solution(self.explained(context)?, context.language).to_docx())
    }

    pub fn python(&self, context: &Context) -> Result<String, Error> {
        let answer = kamni::ask(&self.rules()?, &AskOptions::default(), &context.budget)?;
        answer.to_python(context.language, &context.budget)
    }

    pub fn table(&self, context: &Context) -> Result<Positions, Error> {
        let answer = kamni::table(
            &self.rules()?,
            &TableOptions::default().grundy(self.grundy == Some(true)),
            &context.budget,
        )?;
        Ok(Positions { answer: context.show(&answer, &[]), table: table_view(&answer, context.language) })
    }

    pub fn moves(&self, context: &Context) -> Result<Moves, Error> {
        let rules = self.rules()?;
        let answer = kamni::solve(&rules, &SolveOptions::default(), &context.budget)?;
        let game = Session::new(&rules, Player::First, &context.budget)?;
        let mut moves = game.legal_moves(MOST_MARKED)?;
        // A cell is a fresh start, and a move that bars another, say, does not lead to one.
        moves.retain(|each| game.changes_only_heaps(each));
        let leaves = moves.iter().map(|each| texts(&each.leaves()).join(", ")).collect();
        Ok(Moves { answer: context.show(&answer, &[Section::Answer, Section::Moves]), leaves })
    }

    pub fn tree(&self, context: &Context) -> Result<TreeView, Error> {
        tree_view(&self.rules()?, context.language, &context.budget)
    }

    pub fn pattern(&self, context: &Context) -> Result<Shown, Error> {
        let options = PatternOptions::default().grundy(self.grundy == Some(true));
        let answer = kamni::pattern(&self.rules()?, &options, &context.budget)?;
        Ok(context.show(&answer, &[Section::Answer]))
    }
}

impl GameTree {
    /// The tree as an SVG file.
    pub fn picture(&self, context: &Context) -> Result<String, Error> {
        let options = TreeOptions::default().depth(self.depth);
        kamni::tree(&self.game.rules()?, &options, &context.budget)?.to_svg(context.language)
    }
}

impl StrategyCheck {
    pub fn check(&self, context: &Context) -> Result<Checked, Error> {
        let answer = kamni::check(&self.game.rules()?, player(self.first), &self.strategy, &context.budget)?;
        Ok(Checked { answer: context.show(&answer, &[Section::Answer]), holds: answer.holds() })
    }
}

impl GuessCheck {
    pub fn guess(&self, context: &Context) -> Result<Checked, Error> {
        let answer = kamni::check_losing(&self.game.rules()?, &self.losing, &context.budget)?;
        Ok(Checked { answer: context.show(&answer, &[Section::Answer]), holds: answer.holds() })
    }
}
