//! A small writer of black-and-white SVG pictures. All text goes through it, and is escaped.

use unicode_width::UnicodeWidthStr;

use super::{Language, terminal_safe};

pub(crate) const BLACK: &str = "#000";
pub(crate) const WHITE: &str = "#fff";
pub(crate) const MARGIN: usize = 16;
const LINE_HEIGHT: usize = 20;
/// The characters in a line of the title or the legend.
pub(crate) const PROSE_WIDTH: usize = 76;

#[derive(Clone, Copy)]
pub(crate) enum Style {
    Start,
    Middle,
    End,
    /// Centred, white on a dark shape.
    Inverse,
    /// Centred, reading upwards.
    Upright,
    Title,
}

/// A picture that grows to hold what is drawn on it.
pub(crate) struct Svg {
    head: String,
    body: String,
    right: usize,
    bottom: usize,
    prose_width: usize,
}

/// Fonts differ, so this errs on the wide side.
pub(crate) fn text_width(text: &str) -> usize {
    text.width() * 15 / 2
}

fn escape(text: &str) -> String {
    super::html::escape(text).replace(['\u{fffe}', '\u{ffff}'], "\u{fffd}")
}

impl Svg {
    /// The title is also written at the top.
    pub fn new(title: &str, language: Language) -> Self {
        Self::wrapping_at(PROSE_WIDTH, title, language)
    }

    /// The same, with `prose_width` characters in a line of the title or the legend.
    pub fn wrapping_at(prose_width: usize, title: &str, language: Language) -> Self {
        let head = format!("xml:lang=\"{}\">\n<title>{}</title>", language.tag(), escape(title));
        let mut svg = Self { head, body: String::new(), right: 0, bottom: MARGIN / 2, prose_width };
        svg.prose(MARGIN, title, Style::Title);
        svg
    }

    /// The lowest point drawn so far.
    pub fn bottom(&self) -> usize {
        self.bottom
    }

    pub fn reach(&mut self, x: usize, y: usize) {
        (self.right, self.bottom) = (self.right.max(x), self.bottom.max(y));
    }

    /// One line of text, whose middle is at the height `y`.
    pub fn text(&mut self, (x, y): (usize, usize), text: &str, style: Style) {
        let (width, baseline) = (text_width(text), y + 4);
        let (attributes, right) = match style {
            Style::Start => (r#" text-anchor="start""#.to_owned(), x + width),
            Style::Middle => (String::new(), x + width / 2),
            Style::End => (r#" text-anchor="end""#.to_owned(), x),
            Style::Inverse => (format!(r#" fill="{WHITE}""#), x + width / 2),
            Style::Upright => (format!(r#" transform="rotate(-90 {x} {y})""#), x),
            Style::Title => {
                (r#" text-anchor="start" font-size="14" font-weight="bold""#.to_owned(), x + width * 4 / 3)
            }
        };
        self.body += &format!("<text x=\"{x}\" y=\"{baseline}\"{attributes}>{}</text>\n", escape(text));
        self.reach(right, y + LINE_HEIGHT / 2);
    }

    /// Wrapped text below all that is drawn.
    pub fn prose(&mut self, x: usize, text: &str, style: Style) {
        for line in textwrap::wrap(&terminal_safe(text), self.prose_width) {
            self.text((x, self.bottom + LINE_HEIGHT / 2), &line, style);
        }
    }

    /// A rectangle with a thin black outline.
    pub fn frame(&mut self, (x, y): (usize, usize), (width, height): (usize, usize), fill: &str) {
        self.body += &format!(
            "<rect x=\"{x}\" y=\"{y}\" width=\"{width}\" height=\"{height}\" fill=\"{fill}\" stroke=\"{BLACK}\"/>\n"
        );
        self.reach(x + width, y + height);
    }

    /// Unfilled lines. `data` and `attributes` are never users' text, and the picture does not grow for them.
    pub fn path(&mut self, data: &str, stroke: &str, attributes: &str) {
        if !data.is_empty() {
            self.body += &format!("<path d=\"{data}\" fill=\"none\" stroke=\"{stroke}\" {attributes}/>\n");
        }
    }

    /// Filled shapes without an outline, on the same terms as `path`.
    pub fn area(&mut self, data: &str, fill: &str) {
        if !data.is_empty() {
            self.body += &format!("<path d=\"{data}\" fill=\"{fill}\"/>\n");
        }
    }

    /// A line of the legend. `sample` draws in the 24 by 14 box whose corner it is given.
    pub fn legend(&mut self, text: &str, sample: impl FnOnce(&mut Self, (usize, usize))) {
        let top = self.bottom;
        self.prose(MARGIN + 34, text, Style::Start);
        sample(self, (MARGIN, top + 3));
    }

    pub fn finish(self) -> String {
        let (width, height) = (self.right + MARGIN, self.bottom + MARGIN);
        format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" \
             viewBox=\"0 0 {width} {height}\" role=\"img\" font-family=\"sans-serif\" font-size=\"12\" \
             text-anchor=\"middle\" {}\n<rect width=\"{width}\" height=\"{height}\" fill=\"{WHITE}\"/>\n{}</svg>\n",
            self.head, self.body
        )
    }
}
