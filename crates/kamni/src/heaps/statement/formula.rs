//! An expression of the rules language in a text, as Kamni's own problems have: `2*prev`, `(x - 1)`, `a*a + b*b > 400`.

use super::tokens::{Kind, Token};

const OPERATORS: &str = "+-*/%<>≤≥=(),";

/// Where the expression that starts at `from` ends, and its text in brackets. It must name something in lower case.
pub(super) fn formula(tokens: &[Token], from: usize) -> Option<(usize, String)> {
    let is_name = |token: &Token| {
        matches!(token.kind, Kind::Letter | Kind::Unknown) && token.text.is_ascii() || token.text == "пред"
    };
    let (mut depth, mut end, mut follows_operand) = (0, from, false);
    for (at, token) in tokens.iter().enumerate().skip(from) {
        let is_operand = is_name(token) || token.kind == Kind::Number && token.classes.is_empty();
        let is_operator = token.kind == Kind::Sign && OPERATORS.contains(&token.text);
        let is_call = token.is_sign("(") && at > from && tokens[at - 1].range.end == token.range.start;
        let is_outside = depth == 0 && (token.is_sign(",") || token.is_sign(")"));
        let opens = is_operand || token.is_sign("(") && !is_call;
        if !(is_operand || is_operator) || is_outside || opens && follows_operand || at == from && !opens {
            break;
        }
        depth += i32::from(token.is_sign("(")) - i32::from(token.is_sign(")"));
        follows_operand = is_operand || token.is_sign(")");
        end = if depth == 0 && follows_operand { at + 1 } else { end };
    }
    let tokens = &tokens[from..end];
    let text = String::from_iter(tokens.iter().map(|token| token.text.as_str()));
    let names: Vec<_> = tokens.iter().filter(|token| is_name(token)).collect();
    (names.iter().any(|name| name.text.starts_with(char::is_lowercase)))
        .then(|| (end, format!("({})", text.replace('≤', "<=").replace('≥', ">="))))
}

/// An unknown in upper case, as the rules have it. A formula stays as it is.
pub(super) fn value(text: &str) -> String {
    if text.starts_with('(') { text.to_owned() } else { text.to_uppercase() }
}

/// A formula without the brackets that [`formula`] put round it.
pub(super) fn bare(text: &str) -> &str {
    text.strip_prefix('(').and_then(|text| text.strip_suffix(')')).unwrap_or(text)
}
