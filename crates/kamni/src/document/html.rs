//! A document as an HTML fragment. All text goes through `escape`, so users' text stays text.

use super::blocks::{Align, Block, Document, Table};
use super::terminal_safe;
use super::text::{Span, spans};

pub(crate) fn escape(text: &str) -> String {
    terminal_safe(text).replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}

/// Escaped text in which a pair of backticks marks code.
pub(crate) fn inline(text: &str) -> String {
    let span = |span| match span {
        Span::Words(words) => escape(&words),
        Span::Code(code) => format!("<code>{}</code>", escape(code)),
    };
    spans(text).map(span).collect()
}

impl Document {
    /// The document as an HTML fragment with no styles or scripts. Its headings are `h3`, and each table is
    /// inside a `div` of the class `table`.
    ///
    /// ```
    /// use kamni::{Answer, Language};
    ///
    /// let rules: kamni::Rules = "heaps: 3\ntake: 1\nplayers: <Ann>, Bob".parse()?;
    /// let answer = rules.solve()?;
    /// let html = answer.document(Language::English).to_html();
    /// assert!(html.contains("<h3>Answer</h3>\n<p>&lt;Ann&gt;, the first player, wins."));
    /// # Ok::<(), kamni::Error>(())
    /// ```
    pub fn to_html(&self) -> String {
        let block = |block: &Block| match block {
            Block::Heading(_, title) => format!("<h3>{}</h3>\n", inline(title)),
            Block::Paragraph(words) => format!("<p>{}</p>\n", inline(words)),
            Block::List(items) => {
                let items: String = items.iter().map(|item| format!("<li>{}</li>\n", inline(item))).collect();
                format!("<ul>\n{items}</ul>\n")
            }
            Block::Verbatim(lines) => {
                let lines: Vec<_> = lines.iter().map(|line| escape(line)).collect();
                format!("<pre tabindex=\"0\">{}</pre>\n", lines.join("\n"))
            }
            Block::Table(table) => write_table(table),
        };
        self.blocks.iter().map(block).collect()
    }
}

fn write_table(table: &Table) -> String {
    let cell = |tag: &str, text: &str, align: Align| {
        let class = if align == Align::Right { " class=\"number\"" } else { "" };
        format!("<{tag}{class}>{}</{tag}>", escape(text.trim()))
    };
    // A table that scrolls must be within reach of the keyboard.
    let mut html = "<div class=\"table\" tabindex=\"0\"><table>\n".to_owned();
    if table.has_titles() {
        let title = |(title, align): &(String, Align)| {
            cell(if title.is_empty() { "td" } else { "th" }, title, *align)
        };
        html += &format!("<thead><tr>{}</tr></thead>\n", table.columns.iter().map(title).collect::<String>());
    }
    for row in &table.rows {
        let cells = row.iter().zip(&table.columns).map(|(text, (_, align))| cell("td", text, *align));
        html += &format!("<tr>{}</tr>\n", cells.collect::<String>());
    }
    html + "</table></div>\n"
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn markup_stays_text_in_every_kind_of_block() {
        let text = || "<img src=\"x\">&".to_owned();
        let mut document = Document::default();
        document.heading(text());
        document.paragraph(format!("`{}`", text()));
        document.list(vec![text()]);
        document.verbatim(vec![text()]);
        document.table(Table { columns: vec![(text(), Align::Left)], rows: vec![vec![text()]] });
        let html = document.to_html();
        assert_eq!(html.matches("&lt;img src=&quot;x&quot;&gt;&amp;").count(), 6);
        assert!(!html.contains("<img"));
    }

    #[test]
    fn a_lone_backtick_opens_no_element() {
        assert_eq!(inline("a `b` c ` d"), "a <code>b</code> c ` d");
    }
}
