//! Heap games, and games that Python functions state.

use kamni::internal::{Turn, solve_foreign};
use kamni::{
    AskOptions, Budget, Error, Outcome, PatternOptions, Player, Rules, RulesBuilder, SolveOptions,
    TableOptions, TreeOptions,
};
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;

use crate::job::Job;
use crate::report::{Held, Report};

#[derive(FromPyObject)]
pub struct Game {
    name: String,
    text: PyBackedBytes,
    lines: Vec<(String, String)>,
    fixed: Vec<String>,
}

impl Game {
    pub fn builder(&self) -> RulesBuilder {
        let rules = Rules::builder().file(&self.name, &self.text);
        let rules = self.lines.iter().fold(rules, |rules, (key, value)| rules.set(key, value));
        self.fixed.iter().fold(rules, |rules, values| rules.fix(values))
    }

    fn run<T: Send>(
        &self,
        py: Python,
        job: &Job,
        work: impl FnOnce(&Rules, &Budget) -> Result<T, Error> + Send,
    ) -> PyResult<T> {
        job.run(py, |budget, _| work(&self.builder().build()?, budget))
    }
}

#[pyfunction]
pub fn read(py: Python, job: &Job, game: Game) -> PyResult<Report> {
    Ok(Report::of(job.run(py, |_, _| kamni::read(&game.name, &game.text))?, job))
}

#[pyfunction]
pub fn solve(py: Python, job: &Job, game: Game, after: &str, explain: bool) -> PyResult<Report> {
    let options = SolveOptions::default().after(after).explain(explain);
    Ok(Report::of(game.run(py, job, |rules, budget| kamni::solve(rules, &options, budget))?, job))
}

#[pyfunction]
pub fn ask(
    py: Python,
    job: &Job,
    game: Game,
    explain: bool,
    python: bool,
) -> PyResult<(Report, Option<String>)> {
    let (options, language) = (AskOptions::default().explain(explain), job.language);
    let (answer, program) = game.run(py, job, |rules, budget| {
        let answer = kamni::ask(rules, &options, budget)?;
        let program = python.then(|| answer.to_python(language, budget)).transpose()?;
        Ok((answer, program))
    })?;
    Ok((Report::of(answer, job), program))
}

#[pyfunction]
pub fn table(py: Python, job: &Job, game: Game, grundy: bool) -> PyResult<Report> {
    let options = TableOptions::default().grundy(grundy);
    let table = game.run(py, job, |rules, budget| kamni::table(rules, &options, budget))?;
    Ok(Report::new(Held::Table(table), job))
}

#[pyfunction]
pub fn tree(py: Python, job: &Job, game: Game, depth: Option<u64>) -> PyResult<Report> {
    let options = depth.into_iter().fold(TreeOptions::default(), TreeOptions::depth);
    let tree = game.run(py, job, |rules, budget| kamni::tree(rules, &options, budget))?;
    Ok(Report::new(Held::Tree(tree), job))
}

#[pyfunction]
pub fn pattern(py: Python, job: &Job, game: Game, grundy: bool, up_to: Option<u64>) -> PyResult<Report> {
    let options = up_to.into_iter().fold(PatternOptions::default().grundy(grundy), PatternOptions::up_to);
    Ok(Report::of(game.run(py, job, |rules, budget| kamni::pattern(rules, &options, budget))?, job))
}

#[pyfunction]
pub fn check(py: Python, job: &Job, game: Game, is_first: bool, strategy: &str) -> PyResult<Report> {
    let player = if is_first { Player::First } else { Player::Second };
    Ok(Report::of(game.run(py, job, |rules, budget| kamni::check(rules, player, strategy, budget))?, job))
}

#[pyfunction]
pub fn check_losing(py: Python, job: &Job, game: Game, losing: &str) -> PyResult<Report> {
    Ok(Report::of(game.run(py, job, |rules, budget| kamni::check_losing(rules, losing, budget))?, job))
}

/// `explorer` numbers the positions: see `_Explorer` in `_custom_games.py`.
#[pyfunction]
pub fn solve_game(job: &Job, explorer: &Bound<PyAny>, max_positions: u64) -> PyResult<Report> {
    let (expand, name) = (explorer.getattr("expand")?, explorer.getattr("name")?);
    let turn = |position: u32| {
        let (kind, moves): (Bound<pyo3::types::PyString>, _) = expand.call1((position,))?.extract()?;
        Ok(match &*kind.to_cow()? {
            "win" => Turn::Over(Outcome::Win),
            "loss" => Turn::Over(Outcome::Loss),
            "draw" => Turn::Over(Outcome::Draw),
            "moves" => Turn::Moves(moves),
            _ => Turn::SomeMoves(moves),
        })
    };
    let held = job.run_attached(|budget, interruption| {
        let answer = solve_foreign(|position| interruption.catch(turn(position)), max_positions, budget)?;
        let name = |position| interruption.catch(name.call1((position,)).and_then(|name| name.extract()));
        let document = answer.named_document(|position| name(position).unwrap_or_default(), job.language);
        Ok(Held::Foreign(answer, document))
    })?;
    Ok(Report::new(held, job))
}
