//! A document as plain text for a terminal.

use std::borrow::Cow;

use unicode_width::UnicodeWidthStr;

use super::blocks::{Align, Block, Document, Table};

/// `text` with anything that a terminal would obey rather than show replaced by `�`.
pub fn terminal_safe(text: &str) -> Cow<'_, str> {
    let is_command =
        |c: char| c.is_control() || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    if !text.contains(is_command) {
        return Cow::Borrowed(text);
    }
    let harmless = |c| match c {
        '\t' | '\n' | '\r' => ' ',
        _ if is_command(c) => char::REPLACEMENT_CHARACTER,
        _ => c,
    };
    Cow::Owned(text.chars().map(harmless).collect())
}

impl Document {
    /// The document as plain text, its paragraphs wrapped at `width` columns.
    ///
    /// ```
    /// use kamni::Answer;
    ///
    /// let rules: kamni::Rules = "heaps: 14\ntake: 1, 2".parse()?;
    /// let answer = rules.solve()?;
    /// assert!(answer.document(kamni::Language::English).to_text(60).contains("Petya, the first player, wins."));
    /// # Ok::<(), kamni::Error>(())
    /// ```
    pub fn to_text(&self, width: usize) -> String {
        let mut text = String::new();
        let mut previous: Option<&Block> = None;
        for block in &self.blocks {
            let continues = matches!(
                (previous, block),
                (None | Some(Block::Heading(..)), _) | (Some(Block::Paragraph(_)), Block::List(_))
            );
            if !continues {
                text.push('\n');
            }
            match block {
                Block::Heading(_, title) => {
                    wrap(&mut text, title, width, "", "");
                    text += &"─".repeat(title.width().min(width));
                    text.push('\n');
                }
                Block::Paragraph(words) => wrap(&mut text, words, width, "", ""),
                Block::List(items) => {
                    items.iter().for_each(|item| wrap(&mut text, item, width, "  • ", "    "))
                }
                Block::Verbatim(lines) => {
                    lines.iter().for_each(|line| text.extend([&*terminal_safe(line), "\n"]))
                }
                Block::Table(table) => write_table(&mut text, table),
            }
            previous = Some(block);
        }
        text.replace(GLUE, " ")
    }
}

/// The no-break space. HTML keeps it; text prints a plain space, which can be searched for and pasted.
const GLUE: &str = "\u{a0}";

/// A formula with its spaces made unbreakable, so that it stays on one line.
pub(crate) fn unbroken(formula: &str) -> String {
    formula.replace(' ', GLUE)
}

/// Keeps a position such as `(7, 31)` on one line.
fn glue_positions(words: &str) -> String {
    let glued = |piece: &str| match piece.split_once(')') {
        Some((inside, rest))
            if inside.len() <= 40 && inside.chars().all(|c| c.is_ascii_digit() || "-−+., ".contains(c)) =>
        {
            format!("{}){rest}", unbroken(inside))
        }
        _ => piece.to_owned(),
    };
    words.split('(').map(glued).collect::<Vec<_>>().join("(")
}

pub(super) enum Span<'a> {
    Words(String),
    Code(&'a str),
}

/// The pieces of a text in which a pair of backticks marks code.
pub(super) fn spans(text: &str) -> impl Iterator<Item = Span<'_>> {
    let last = text.matches('`').count();
    text.split('`').enumerate().map(move |(index, piece)| match index % 2 {
        0 => Span::Words(glue_positions(piece)),
        _ if index == last => Span::Words(format!("`{piece}")),
        _ => Span::Code(piece),
    })
}

fn wrap(text: &mut String, words: &str, width: usize, first_indent: &str, indent: &str) {
    // A long number must stay on one line, to be copied.
    let options = textwrap::Options::new(width)
        .break_words(false)
        .word_separator(textwrap::WordSeparator::AsciiSpace)
        .word_splitter(textwrap::WordSplitter::NoHyphenation)
        .initial_indent(first_indent)
        .subsequent_indent(indent);
    *text += &textwrap::fill(&glue_positions(&terminal_safe(words)), options);
    text.push('\n');
}

/// A grid of single marks reads better packed close.
pub(crate) fn column_gap(columns: usize) -> &'static str {
    if columns > 12 { " " } else { "  " }
}

fn write_table(text: &mut String, table: &Table) {
    let titles: Vec<String> = table.columns.iter().map(|(title, _)| title.clone()).collect();
    let lines = || table.has_titles().then_some(&titles).into_iter().chain(&table.rows);
    let mut widths = vec![0; titles.len()];
    for cells in lines() {
        for (width, cell) in widths.iter_mut().zip(cells) {
            *width = terminal_safe(cell).width().max(*width);
        }
    }
    let gap = column_gap(widths.len());
    for cells in lines() {
        let mut line = String::new();
        for ((cell, width), (_, align)) in cells.iter().zip(&widths).zip(&table.columns) {
            let cell = terminal_safe(cell);
            let padding = " ".repeat(width - cell.width());
            let parts = if *align == Align::Left { [&*cell, &padding] } else { [&padding, &*cell] };
            line.extend(parts.into_iter().chain([gap]));
        }
        *text += line.trim_end();
        text.push('\n');
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_formula_stays_on_one_line_at_every_width() {
        let formula = "7 + 4S ≥ 77";
        let mut document = Document::default();
        document.paragraph(format!("We need {}, from (7, 18).", unbroken(formula)));
        document.list(vec![format!("so {}", unbroken(formula))]);
        document.aligned_table(Align::Left, [String::new()], vec![vec![unbroken(formula)]]);
        for width in 1..40 {
            let text = document.to_text(width);
            assert!(text.matches(formula).count() == 3 && text.contains("(7, 18)"), "{text}");
        }
        assert_eq!(document.to_html().matches(&unbroken(formula)).count(), 3);
    }
}
