//! The jobs about a heap game. Their documents open with the rules, which the page shows once, apart.

use std::fmt::Display;

use kamni::internal::{
    Section, Session, brief_replies, example_start, found_start, has_questions, restate, table_view,
};
use kamni::{AskOptions, Error, Heap, PatternOptions, Player, Rules, SolveOptions};
use kamni::{TableOptions, TreeOptions};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::Context;

/// The most positions that are marked as one move away.
const MOST_MARKED: usize = 2000;

#[derive(Clone, Deserialize, PartialEq)]
pub struct Game {
    game: String,
    /// Such as `S = 30`.
    #[serde(default)]
    unknowns: String,
    /// Replaces the game's start.
    heaps: Option<String>,
    #[serde(default)]
    grundy: bool,
}

#[derive(Deserialize)]
pub struct Tree {
    #[serde(flatten)]
    game: Game,
    depth: u64,
}

#[derive(Deserialize)]
pub struct Check {
    #[serde(flatten)]
    game: Game,
    first: bool,
    strategy: String,
}

pub fn player(is_first: bool) -> Player {
    if is_first { Player::First } else { Player::Second }
}

pub fn texts(heaps: &[Heap]) -> Vec<String> {
    heaps.iter().map(Heap::to_string).collect()
}

fn named(values: Vec<(String, impl Display)>) -> Vec<[String; 2]> {
    values.into_iter().map(|(name, value)| [name, value.to_string()]).collect()
}

impl Game {
    pub fn rules(&self) -> Result<Rules, Error> {
        let mut builder = Rules::builder().file("", self.game.as_bytes());
        if let Some(heaps) = &self.heaps {
            builder = builder.set("heaps", heaps);
        }
        if self.unknowns.is_empty() { builder } else { builder.fix(&self.unknowns) }.build()
    }

    pub fn read(&self, context: &Context) -> Result<Value, Error> {
        let rules = self.rules()?;
        Ok(json!({
            "html": restate(&rules, context.language).to_html(),
            "hasQuestions": has_questions(&rules),
            "unknowns": named(example_start(&rules, &context.budget)?),
        }))
    }

    pub fn ask(&self, context: &Context) -> Result<Value, Error> {
        let answer = kamni::ask(&self.rules()?, &AskOptions::default(), &context.budget)?;
        let mut reply = context.reply(&answer, &[Section::Answer]);
        let replies = brief_replies(&answer).into_iter().zip(answer.replies());
        reply["replies"] = replies.map(|(text, reply)| json!([text, reply.is_complete])).collect();
        reply["found"] = json!(named(found_start(&answer)));
        Ok(reply)
    }

    pub fn solve(&self, context: &Context) -> Result<Value, Error> {
        let answer = kamni::solve(&self.rules()?, &SolveOptions::default(), &context.budget)?;
        let mut reply = context.reply(&answer, &[Section::Answer]);
        reply["winner"] = json!(answer.winner());
        reply["strategy"] = json!(answer.strategy());
        Ok(reply)
    }

    /// All that follows the answer: for the questions, or for one start if that is fixed or none is asked.
    pub fn solution(&self, context: &Context) -> Result<Value, Error> {
        let rules = self.rules()?;
        let sections = [Section::Moves, Section::Working];
        let html = if has_questions(&rules) && self.unknowns.is_empty() {
            context
                .html(&kamni::ask(&rules, &AskOptions::default().explain(true), &context.budget)?, &sections)
        } else {
            context.html(
                &kamni::solve(&rules, &SolveOptions::default().explain(true), &context.budget)?,
                &sections,
            )
        };
        Ok(json!({ "html": html }))
    }

    pub fn table(&self, context: &Context) -> Result<Value, Error> {
        let answer =
            kamni::table(&self.rules()?, &TableOptions::default().grundy(self.grundy), &context.budget)?;
        let mut reply = context.reply(&answer, &[]);
        reply["table"] = json!(table_view(&answer, context.language));
        Ok(reply)
    }

    pub fn moves(&self, context: &Context) -> Result<Value, Error> {
        let rules = self.rules()?;
        let answer = kamni::solve(&rules, &SolveOptions::default(), &context.budget)?;
        let mut reply = context.reply(&answer, &[Section::Answer, Section::Moves]);
        let game = Session::new(&rules, Player::First, &context.budget)?;
        let mut moves = game.legal_moves(MOST_MARKED)?;
        // A cell is a fresh start, and a move that bars another, say, does not lead to one.
        moves.retain(|each| game.changes_only_heaps(each));
        reply["leaves"] = moves.iter().map(|each| texts(&each.leaves()).join(", ")).collect();
        Ok(reply)
    }

    pub fn pattern(&self, context: &Context) -> Result<Value, Error> {
        let options = PatternOptions::default().grundy(self.grundy);
        let answer = kamni::pattern(&self.rules()?, &options, &context.budget)?;
        Ok(context.reply(&answer, &[Section::Answer]))
    }
}

impl Tree {
    pub fn draw(&self, context: &Context) -> Result<Value, Error> {
        let options = TreeOptions::default().depth(self.depth);
        let answer = kamni::tree(&self.game.rules()?, &options, &context.budget)?;
        let svg = answer.winner().map(|_| answer.to_svg(context.language)).transpose()?;
        let mut reply = context.reply(&answer, &[Section::Answer]);
        reply["svg"] = json!(svg);
        Ok(reply)
    }
}

impl Check {
    pub fn run(&self, context: &Context) -> Result<Value, Error> {
        let answer = kamni::check(&self.game.rules()?, player(self.first), &self.strategy, &context.budget)?;
        let mut reply = context.reply(&answer, &[Section::Answer]);
        reply["holds"] = json!(answer.holds());
        Ok(reply)
    }
}
