//! `1, 2, 4, 8, ...` and `2^k` leave the reader to guess. They are refused, with the guess to type in their place.

use crate::base::error::Error;
use crate::base::message::Message;
use crate::heaps::rules::span::Span;

/// `error`, or a better one if `line` is such a list of takes or moves.
pub(super) fn explained(error: Error, line: &Span, is_take: bool) -> Error {
    let text = line.text().replace(['−', '–'], "-").replace('…', "...");
    let sign = text
        .chars()
        .next()
        .filter(|sign| !is_take && "+-*".contains(*sign))
        .map_or(String::new(), String::from);
    let amounts = if sign.is_empty() {
        text
    } else {
        text.replace(&format!(", {sign}"), ",").replace(&format!(",{sign}"), ",").replacen(&sign, "", 1)
    };
    if let Some((terms, last)) = dotted(&amounts) {
        let hint = continued(&terms, last, &sign)
            .filter(|_| is_take || sign == "-" || last.is_some() && !sign.is_empty());
        return line.error(msg!("rules-ellipsis")).hint(hint.unwrap_or_else(|| msg!("hint-any-sequence")));
    }
    match power(&amounts).filter(|_| is_take || sign == "-") {
        Some((formula, name, low)) => error.hint(each(&format!("{sign}{formula}"), name, low, "x")),
        None => error,
    }
}

fn each(formula: &str, name: char, low: i128, high: &str) -> Message {
    msg!("hint-sequence", formula = formula, name = name, low = low, high = high)
}

/// The numbers before an ellipsis, and the one after it.
fn dotted(text: &str) -> Option<(Vec<i128>, Option<i128>)> {
    let (head, tail) =
        ["...", "..", "и т", "и так", "etc", "and so"].iter().find_map(|dots| text.split_once(dots))?;
    let number = |text: &str| text.trim().parse::<u32>().ok().map(i128::from);
    let terms: Vec<_> = head.trim_end_matches([',', ' ']).split(',').map(number).collect::<Option<_>>()?;
    let last = number(tail.trim_start_matches([',', ' ']));
    let is_range = last.is_some() && !tail.trim_start().starts_with(',');
    (terms.len() > 1 && !is_range).then_some((terms, last))
}

fn continued(terms: &[i128], last: Option<i128>, sign: &str) -> Option<Message> {
    let (first, step, ratio) = (terms[0], terms[1] - terms[0], terms[1].checked_div(terms[0])?);
    let follows = |next: &dyn Fn(i128) -> i128| terms.windows(2).all(|pair| pair[1] == next(pair[0]));
    let high = last.map_or("x".to_owned(), |last| last.to_string());
    let chosen = |condition: String| {
        msg!("hint-chosen-amounts", sign = sign, low = first, high = &high, condition = condition)
    };
    Some(if step > 0 && follows(&|term| term + step) {
        match step {
            1 => msg!("hint-write", text = format!("{sign}{first}..{high}")),
            _ => chosen(format!("k % {step} == {}", first % step)),
        }
    } else if ratio > 1 && follows(&|term| term * ratio) {
        let low = (0..=first.ilog(ratio)).find(|&power| ratio.pow(power) == first);
        let factor = if low.is_some() { 1 } else { first };
        let top = last.map_or(Some(high), |last| Some((last / factor).checked_ilog(ratio)?.to_string()))?;
        let formula =
            if factor == 1 { format!("{sign}{ratio}**k") } else { format!("{sign}({factor}*{ratio}**k)") };
        each(&formula, 'k', low.unwrap_or(0).into(), &top)
    } else if terms.iter().zip(1..).all(|(&term, k)| term == k * k) {
        each(&format!("{sign}k**2"), 'k', 1, &last.map_or(high, |last| last.isqrt().to_string()))
    } else if terms.len() > 3 && [2, 3, 5, 7, 11, 13, 17, 19, 23, 29].starts_with(terms) {
        chosen("prime(k)".to_owned())
    } else {
        return None;
    })
}

/// `2^k` or `k^2`: the formula, its letter, and the letter's first value.
fn power(text: &str) -> Option<(String, char, i128)> {
    let formula = text.replace(' ', "").replace('^', "**").replace('²', "**2").replace('³', "**3");
    let (base, exponent) = formula.split_once("**")?;
    let letter = |text: &str| {
        text.parse::<char>().ok().filter(|letter| ('g'..='w').contains(letter) || "кнм".contains(*letter))
    };
    let is_number = |text: &str| text.parse::<u32>().is_ok();
    let (name, low) = match (letter(base), letter(exponent)) {
        (Some(name), _) if is_number(exponent) => (name, 1),
        (_, Some(name)) if is_number(base) => (name, 0),
        _ => return None,
    };
    Some((formula, name, low))
}
