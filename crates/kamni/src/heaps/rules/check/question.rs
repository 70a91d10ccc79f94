//! Questions about the unknowns.

use super::names::{Namespace, Reach};
use super::{given_starts, unbracketed};
use crate::base::error::Result;
use crate::heaps::game::Player;
use crate::heaps::rules::expr::{Expr, Op};
use crate::heaps::rules::model::Rules;
use crate::heaps::rules::question::{Condition, Pick, Question};
use crate::heaps::rules::span::Span;
use crate::heaps::rules::syntax::words::{Word, fold};
use crate::heaps::rules::syntax::{Node, Parser, QuestionSyntax, Syntax, split_label};

pub(super) fn check(line: &Span, rules: &Rules) -> Result<Question> {
    let (label, asked) = split_label(line);
    let question = match given_starts::read(&asked)? {
        Some(starts) => Question { starts: given_starts::check(starts, rules)?, ..who_wins(line) },
        None => for_values(&asked, rules)?,
    };
    Ok(Question { label: label.map(|label| label.text().to_owned()), span: line.clone(), ..question })
}

/// A bare `winner`.
pub(super) fn who_wins(line: &Span) -> Question {
    Question::new(Pick::Winner, Vec::new(), Condition::Plain(Expr::Const(1)), line)
}

fn for_values(line: &Span, rules: &Rules) -> Result<Question> {
    read(line, rules, Parser::question).map_err(|error| match error.0.hint.as_ref().map(|hint| hint.id) {
        // What is left over in a question is more often a turn of phrase than a missing comma.
        Some("hint-comma") => error.hint(msg!("hint-term")),
        _ => error,
    })
}

/// `S where CONDITION`, as a count.
pub(super) fn counting(line: &Span, rules: &Rules) -> Result<Question> {
    read(line, rules, |parser| parser.question_after(Pick::Count))
}

/// A bare condition, as a count that is 1 if it holds.
pub(super) fn holding(line: &Span, rules: &Rules) -> Result<Question> {
    let bare = |parser: &mut Parser| {
        Ok(QuestionSyntax {
            pick: Pick::Count,
            what: Vec::new(),
            is_descending: false,
            condition: parser.clauses()?,
        })
    };
    read(line, rules, bare)
}

/// What a question may call the players.
pub(super) fn names_of(players: Option<&[String; 2]>) -> Vec<(String, Player)> {
    let usual = ["petya", "vanya", "петя", "ваня"].map(str::to_owned);
    let spellings = players.map_or(usual.as_slice(), |names| names);
    spellings.iter().enumerate().map(|(at, name)| (fold(name), Player::after(at))).collect()
}

fn read(line: &Span, rules: &Rules, parse: fn(&mut Parser) -> Result<QuestionSyntax>) -> Result<Question> {
    let players = names_of(rules.players.as_ref());
    let syntax = Parser::read(line, |parser| parse(parser.with_players(players)))?;
    let names = Namespace::new(rules, Reach::Unknowns);
    let what = unbracketed(syntax.what);
    if let (Pick::Sum | Pick::Product, [first, .., last]) = (syntax.pick, what.as_slice()) {
        let cause = if syntax.pick == Pick::Sum {
            msg!("rules-sum-of-lists")
        } else {
            msg!("rules-product-of-lists")
        };
        return Err(first.span.through(&last.span).error(cause));
    }
    let what = what.iter().map(|value| names.number(value)).collect::<Result<_>>()?;
    let question = Question::new(syntax.pick, what, condition(&syntax.condition, &names)?, line);
    Ok(Question { is_descending: syntax.is_descending && syntax.pick.is_list(), ..question })
}

fn condition(syntax: &Syntax, names: &Namespace) -> Result<Condition> {
    let both =
        |left, right| Ok::<_, crate::Error>(Box::new([condition(left, names)?, condition(right, names)?]));
    Ok(match &*syntax.node {
        Node::Binary(Op::And, left, right) => Condition::And(both(left, right)?),
        Node::Binary(Op::Or, left, right) => Condition::Or(both(left, right)?),
        Node::Not(inner) => Condition::Not(Box::new(condition(inner, names)?)),
        Node::Name(Some(Word::Draw)) => Condition::Draw,
        Node::Term(player, claim, None) => Condition::Term(*player, *claim, Expr::Const(0)),
        Node::Term(player, claim, Some(turn)) => {
            // `wins in 1-2` would be read as `wins in -1`.
            match names.number(turn)? {
                Expr::Const(number) if number < 0 || turn.dashed_pair().is_some() => {
                    return Err(turn.span.error(msg!("rules-turn-number")).hint(msg!("hint-within")));
                }
                number => Condition::Term(*player, *claim, number),
            }
        }
        Node::Name(Some(Word::First | Word::Second)) => {
            return Err(syntax
                .span
                .error(msg!("rules-not-a-condition", text = syntax.span.text()))
                .hint(msg!("hint-term")));
        }
        _ if syntax.literal().is_some() => {
            return Err(syntax
                .span
                .error(msg!("rules-not-a-condition", text = syntax.span.text()))
                .hint(msg!("hint-within")));
        }
        _ => Condition::Plain(names.condition(syntax)?),
    })
}
