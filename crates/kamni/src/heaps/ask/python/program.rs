//! The program's text.

use std::collections::BTreeSet;

use super::calls::{Function, Test};
use super::formula::{Code, Writer, helpers, listed, unknown_name};
use super::moves::{Candidate, Parameter, candidates};
use super::rehearsal::Plan;
use crate::base::budget::{Budget, Meter};
use crate::base::message::Message;
use crate::document::{Document, Language, say};
use crate::heaps::ask::answers::Answers;
use crate::heaps::rules::expr::Precedence;
use crate::heaps::rules::{Expr, Op, Pick, Question, Rules, Values, Winner, WinnerRule};
use crate::heaps::wording::conditions::Narrator;

const COMMENT_WIDTH: usize = 90;
/// The calls for more moves than this do not fit a line.
const MOST_INLINE: usize = 6;

struct Program<'a> {
    rules: &'a Rules,
    plan: &'a Plan<'a>,
    language: Language,
    writer: Writer<'a>,
    parameters: Vec<Parameter>,
    names: Vec<Code>,
    candidates: Vec<Candidate>,
    text: String,
}

pub(super) fn write<'a>(answers: &'a Answers, plan: &'a Plan<'a>, language: Language) -> String {
    let rules = &answers.rules;
    let (writer, parameters) = (Writer::in_play(rules), Parameter::all(rules));
    let names = parameters.iter().map(|parameter| parameter.name(&writer)).collect();
    let candidates = candidates(rules, &parameters, &plan.checks);
    let mut program =
        Program { rules, plan, language, writer, parameters, names, candidates, text: String::new() };
    program.legend();
    if !program.has_inline_moves() {
        program.moves();
    }
    let tests = rules.questions.iter().flat_map(|question| plan.tests(question)).flatten();
    for function in tests.flat_map(|test| test.functions()).collect::<BTreeSet<_>>() {
        program.function(function);
    }
    if let Some(open) = rules.unknowns.iter().position(|unknown| unknown.is_open()) {
        program.line("");
        program.remark("", &msg!("python-cut", name = unknown_name(rules, open), cut = plan.cut));
    }
    let narrator = Narrator::new(rules, language);
    for (index, (question, reply)) in rules.questions.iter().zip(&answers.replies).enumerate() {
        program.line("");
        program.comment("", format!("{}. {}", question.name(index), narrator.question(question)));
        program.question(index, question, reply.has_values());
    }
    // Python reads an encoding from a comment in the first two lines, so they hold no user's text.
    let opening: String = helpers(&program.text).map(|line| format!("{line}\n")).collect();
    let gap = if opening.is_empty() { "" } else { "\n" };
    format!("# {}\n\n{opening}{gap}{}", say!(language, "python-title"), program.text)
}

fn function_name(function: Function) -> &'static str {
    match function {
        Function::Forced => "f",
        Function::PossibleThen => "g",
        Function::Possible => "g_within",
        Function::Wins => "wins",
    }
}

impl<'a> Program<'a> {
    fn line(&mut self, line: &str) {
        self.text.extend([line, "\n"]);
    }

    /// A document's text has no line break or control character of the user's.
    fn comment(&mut self, indent: &str, words: String) {
        let mut document = Document::default();
        document.paragraph(words);
        for line in document.to_text(COMMENT_WIDTH).lines() {
            self.line(&format!("{indent}# {line}"));
        }
    }

    fn remark(&mut self, indent: &str, message: &Message) {
        self.comment(indent, say(self.language, message));
    }

    fn legend(&mut self) {
        let heaps = &self.writer.heaps;
        self.remark("", &msg!("python-heaps", names = listed(heaps), n = heaps.len()));
        for (parameter, name) in self.parameters.clone().into_iter().zip(self.names.clone()) {
            if let Some(meaning) = parameter.meaning(self.rules) {
                self.remark("", &msg!("python-parameter", name = name.0, meaning = meaning));
            }
        }
    }

    fn has_inline_moves(&self) -> bool {
        let is_plain = |candidate: &Candidate| candidate.loops.is_empty() && candidate.condition.is_none();
        let are_plain = self.candidates.len() <= MOST_INLINE && self.candidates.iter().all(is_plain);
        are_plain && self.rules.limit.is_none() && !self.plan.has_dead_ends
    }

    fn moves(&mut self) {
        let (mut plain, mut lines) = (Vec::new(), Vec::new());
        for Candidate { next, loops, condition } in &self.candidates {
            let next = Code::tuple(next);
            match condition.as_ref().map(|condition| condition.within(Precedence::Or)) {
                None if loops.is_empty() => plain.push(next),
                None => lines.push(format!("    h += [{}{loops}]", next.0)),
                Some(condition) if loops.is_empty() => {
                    lines.push(format!("    if {condition}: h.append({})", next.0))
                }
                Some(condition) => lines.push(format!("    h += [{}{loops} if {condition}]", next.0)),
            }
        }
        let names = listed(&self.names);
        self.line("");
        self.remark("", &msg!("python-moves"));
        self.line(&format!("def moves({names}):\n    h = [{}]", listed(&plain)));
        lines.iter().for_each(|line| self.line(line));
        match self.rules.limit.as_ref().map(|limit| self.writer.code(limit).within(Precedence::Or)) {
            None => self.line("    return h"),
            Some(limit) => {
                self.line(&format!("    return [{} for {names} in h if {limit}]", Code::tuple(&self.names).0))
            }
        }
    }

    /// What `function` returns where play has stopped.
    fn result(&self, function: Function, rule: &WinnerRule) -> Code {
        let winner = match rule {
            WinnerRule::Always(winner) => *winner,
            WinnerRule::Choice(condition, cases) => {
                let [then, otherwise] = cases.each_ref().map(|case| self.result(function, case));
                return Code::choice(&self.writer.code(condition), &then, &otherwise);
            }
        };
        let text = match (function, winner) {
            (_, Winner::Draw) | (Function::Wins, Winner::Last) => "False".to_owned(),
            (Function::Wins, Winner::Other) => "True".to_owned(),
            (Function::Wins, Winner::Player(player)) => format!("turn == {}", player as u8),
            (Function::PossibleThen, Winner::Last) => "m == 0".to_owned(),
            (Function::PossibleThen, Winner::Other) => "m == 1".to_owned(),
            (Function::PossibleThen, Winner::Player(player)) => format!("m == (turn == {})", player as u8),
            (_, Winner::Last) => "m % 2 == 0".to_owned(),
            (_, Winner::Other) => "m % 2 == 1".to_owned(),
            (_, Winner::Player(player)) => format!("(m + turn) % 2 != {}", player as u8),
        };
        Code(text, Precedence::Comparison)
    }

    fn function(&mut self, function: Function) {
        let (name, names) = (function_name(function), listed(&self.names));
        let (m, fewer) = if function == Function::Wins { ("", "") } else { (", m", ", m - 1") };
        let head = format!("{name}({names}{m})");
        let (purpose, choice, returned) = match function {
            Function::Forced => (
                msg!("python-forced", call = &head),
                msg!("python-forced-choice"),
                "any(h) if (m - 1) % 2 == 0 else all(h)",
            ),
            Function::PossibleThen => {
                (msg!("python-possible-then", call = &head), msg!("python-possible-choice"), "any(h)")
            }
            Function::Possible => {
                (msg!("python-possible", call = &head), msg!("python-possible-choice"), "any(h)")
            }
            Function::Wins => (msg!("python-wins", call = &head), msg!("python-wins-choice"), "not all(h)"),
        };
        self.line("");
        self.remark("", &purpose);
        if self.plan.is_cached {
            self.line(&format!("@lru_cache(None)  # {}", say!(self.language, "python-cache")));
        }
        self.line(&format!("def {head}:"));
        let stuck = self.plan.has_dead_ends.then(|| Code::call("moves", &self.names).negated());
        if let Some(stop) =
            Code::joined(Op::Or, self.rules.end.iter().map(|end| self.writer.code(end)).chain(stuck))
        {
            let (result, over) =
                (self.result(function, &self.rules.winner), say!(self.language, "python-over"));
            self.line(&format!("    if {}: return {}  # {over}", stop.0, result.0));
        }
        if function != Function::Wins {
            self.line(&format!("    if m == 0: return False  # {}", say!(self.language, "python-too-late")));
        }
        let calls = if self.has_inline_moves() {
            let call =
                |candidate: &Candidate| Code::atom(format!("{name}({}{fewer})", listed(&candidate.next)));
            listed(&self.candidates.iter().map(call).collect::<Vec<_>>())
        } else {
            format!("{name}({}p{fewer}) for p in moves({names})", if self.names.len() > 1 { "*" } else { "" })
        };
        self.line(&format!("    h = [{calls}]"));
        self.remark("    ", &choice);
        self.line(&format!("    return {returned}"));
    }

    fn test(&self, test: &Test, start: &Writer) -> Code {
        let joined = |op, parts: &[Test]| {
            Code::joined(op, parts.iter().map(|part| self.test(part, start)))
                .expect("there are two parts or more")
        };
        match test {
            Test::Plain(expr) => start.code(expr),
            Test::Call(function, plies) => {
                let mut arguments: Vec<_> = self.parameters.iter().map(|each| each.at_start(start)).collect();
                arguments.extend((*function != Function::Wins).then(|| Code::atom(plies)));
                Code::call(function_name(*function), &arguments)
            }
            Test::Not(inner) => self.test(inner, start).negated(),
            Test::All(parts) => joined(Op::And, parts),
            Test::Any(parts) => joined(Op::Or, parts),
        }
    }

    fn question(&mut self, index: usize, question: &'a Question, has_values: bool) {
        let (rules, start, meter) =
            (self.rules, Writer::at_start(self.rules), Meter::new(&Budget::default()));
        let assignments = self.plan.assignments(question, &meter);
        let needed: Vec<_> = (0..rules.unknowns.len()).filter(|&at| assignments.is_needed[at]).collect();
        let mut clauses = String::new();
        for &at in &needed {
            let unknown = &rules.unknowns[at];
            let values = start.values(&unknown.values, self.plan.cut);
            let values = match unknown.values {
                _ if assignments.leading == Some((at, true)) => format!("sorted({values}, reverse=True)"),
                Values::List(_) => format!("sorted(set({values}))"),
                _ => values,
            };
            clauses += &format!(" for {} in {values}", unknown_name(rules, at));
            clauses.extend(
                unknown
                    .condition
                    .iter()
                    .map(|only| format!(" if {}", start.code(only).within(Precedence::Or))),
            );
        }
        if needed.is_empty() {
            clauses += " for _ in [0]";
        }
        let [plain, played] = self
            .plan
            .tests(question)
            .map(|tests| Vec::from_iter(tests.iter().map(|test| self.test(test, &start))));
        let goes_on =
            rules.end.iter().filter(|_| self.plan.skips_ended[index]).map(|end| start.code(end).negated());
        let condition = Code::joined(Op::And, plain.into_iter().chain(goes_on).chain(played));
        clauses.extend(condition.map(|condition| format!(" if {}", condition.within(Precedence::Or))));

        // A comparison would print as `True`.
        let number = |what: &Expr| match what {
            Expr::Var(_) | Expr::Binary(Op::Add | Op::Sub | Op::Mul | Op::FloorDiv | Op::Mod, ..) => {
                start.code(what)
            }
            _ => Code::call("int", &[start.code(what)]),
        };
        let what = Code::tuple(&question.what.iter().map(number).collect::<Vec<_>>()).0;
        let is_in_order =
            matches!(needed[..], [only] if what == unknown_name(rules, only)) && !self.plan.is_descending;
        self.line(&if is_in_order {
            format!("r = [{what}{clauses}]")
        } else {
            format!("r = sorted({{{what}{clauses}}})")
        });
        let picked = match question.pick {
            Pick::Ends if question.is_descending => "*r[-1:], *r[:1]".to_owned(),
            Pick::Product if has_values => "prod(r)".to_owned(),
            Pick::All | Pick::Product | Pick::Winner => "*r".to_owned(),
            Pick::Count => "len(r)".to_owned(),
            Pick::Sum => "sum(r)".to_owned(),
            Pick::Least(1) if has_values => "min(r)".to_owned(),
            Pick::Greatest(1) if has_values => "max(r)".to_owned(),
            Pick::Ends if has_values => "min(r), max(r)".to_owned(),
            Pick::Least(count) => format!("*r[:{count}]"),
            Pick::Greatest(count) => format!("*r[-{count}:]"),
            Pick::Ends => "*r[:1], *r[-1:]".to_owned(),
        };
        let order = if question.is_descending && question.pick != Pick::Ends { "[::-1]" } else { "" };
        self.line(&format!("print('{}:', {picked}{order})", question.name(index)));
    }
}
