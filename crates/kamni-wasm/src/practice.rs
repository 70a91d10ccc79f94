//! A variant for a pupil to solve. The page hands its game back with each answer.

use kamni::internal::{attempt, exercise, task_hint};
use kamni::{Error, Player, Rules};
use serde::{Deserialize, Serialize};

use crate::reply::{Context, Html};

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Draw {
    template: String,
    seed: u64,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct TaskOf {
    game: String,
    task: usize,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct TypedAnswer {
    #[serde(flatten)]
    to: TaskOf,
    typed: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Posed {
    game: String,
    setting: Html,
    tasks: Vec<PosedTask>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct PosedTask {
    name: String,
    text: String,
    key: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Judged {
    /// Null if the text is no answer.
    is_right: Option<bool>,
    verdict: String,
    reasons: Vec<String>,
    rematch: Option<Rematch>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Rematch {
    unknowns: String,
    first: bool,
    goal: Option<String>,
}

impl Draw {
    pub fn exercise(&self, Context { language, budget, .. }: &Context) -> Result<Posed, Error> {
        let template = Rules::builder().file("", self.template.as_bytes());
        let posed = exercise(template, self.seed, *language, budget)?;
        let tasks = posed.tasks.into_iter();
        Ok(Posed {
            game: posed.game,
            setting: Html(posed.setting.to_html()),
            tasks: tasks.map(|task| PosedTask { name: task.name, text: task.text, key: task.key }).collect(),
        })
    }
}

impl TaskOf {
    pub fn hint(&self, context: &Context) -> Result<String, Error> {
        task_hint(&self.game, self.task, context.language, &context.budget)
    }
}

impl TypedAnswer {
    pub fn attempt(&self, Context { language, budget, .. }: &Context) -> Result<Judged, Error> {
        let made = attempt(&self.to.game, self.to.task, &self.typed, *language, budget)?;
        Ok(Judged {
            is_right: made.is_right,
            verdict: made.verdict,
            reasons: made.reasons,
            rematch: made.rematch.map(|game| Rematch {
                unknowns: game.unknowns,
                first: game.side == Player::First,
                goal: game.goal,
            }),
        })
    }
}
