//! How much of an A4 page a document takes. It is an estimate, a little on the safe side, for Times New Roman.
//! Lengths are in points, and gaps in ems.

use super::blocks::{Block, Document, Table};

pub(super) const PAGE: (f32, f32) = (595.3, 841.9);
/// 15 mm.
pub(super) const MARGIN: f32 = 42.5;
pub(super) const WIDTH: f32 = PAGE.0 - 2.0 * MARGIN;
const HEIGHT: f32 = PAGE.1 - 2.0 * MARGIN;

const LARGEST_TYPE: f32 = 12.0;
const SMALLEST_TYPE: f32 = 8.0;

pub(super) const TITLE_SCALE: f32 = 1.2;
pub(super) const SHEET_GAP: f32 = 1.2;
pub(super) const HEADING_GAP: f32 = 0.3;
pub(super) const GAP: f32 = 0.15;
pub(super) const TABLE_GAP: f32 = 0.4;
pub(super) const INDENT: f32 = 1.5;
pub(super) const ROW: f32 = 1.5;
pub(super) const CELL_PADDING: f32 = 0.15;
const LINE: f32 = 1.15;

fn ems(text: &str) -> f32 {
    let width = |c: char| match c {
        ' ' | '\u{a0}' | '.' | ',' => 0.25,
        '(' | ')' | ':' | ';' => 0.33,
        'a'..='z' => 0.45,
        '0'..='9' | '_' | 'а'..='я' => 0.51,
        '+' | '−' => 0.57,
        _ if c < '\u{2e80}' => 0.72,
        _ => 1.0,
    };
    text.chars().map(width).sum()
}

/// The height of `text` wrapped at `width`, both in ems.
fn wrapped(text: &str, width: f32) -> f32 {
    let (mut lines, mut used) = (1.0, 0.0);
    for word in text.split(' ').map(ems) {
        if used > 0.0 && used + word > width {
            (lines, used) = (lines + 1.0, 0.0);
        }
        let broken = ((word / width).ceil() - 1.0).max(0.0);
        lines += broken;
        used += word - broken * width + ems(" ");
    }
    lines * LINE
}

impl Table {
    /// The titles, unless all are empty, and then the rows.
    pub(super) fn lines(&self) -> impl Iterator<Item = Vec<&str>> {
        let titles = self.has_titles().then(|| self.columns.iter().map(|(title, _)| title.trim()).collect());
        titles.into_iter().chain(self.rows.iter().map(|row| row.iter().map(|cell| cell.trim()).collect()))
    }

    /// The table's type size, which is below the text's `size` where words would otherwise be cut, and each
    /// column's width in its ems.
    pub(super) fn layout(&self, size: f32) -> (f32, Vec<f32>) {
        let mut columns = vec![(1.3_f32, 1.8_f32); self.columns.len()];
        // Bold type is wider.
        let padded = |text: &str| ems(text) * 1.1 + 2.0 * CELL_PADDING;
        for line in self.lines() {
            for ((least, ample), cell) in columns.iter_mut().zip(line) {
                *least = cell.split(' ').map(padded).fold(*least, f32::max);
                *ample = ample.max(padded(cell) + 2.0 * CELL_PADDING);
            }
        }
        let least: f32 = columns.iter().map(|column| column.0).sum();
        let ample: f32 = columns.iter().map(|column| column.1).sum();
        let size = size.min((2.0 * WIDTH / least).floor() / 2.0).max(SMALLEST_TYPE);
        let room = WIDTH / size;
        let (squeeze, share) = ((room / least).min(1.0), ((room - least) / (ample - least)).clamp(0.0, 1.0));
        (size, columns.iter().map(|(least, ample)| least * squeeze + (ample - least) * share).collect())
    }

    /// In points.
    fn height(&self, size: f32) -> f32 {
        let (size, widths) = self.layout(size);
        let row = |cells: Vec<&str>| {
            let heights =
                cells.iter().zip(&widths).map(|(cell, width)| wrapped(cell, width - 2.0 * CELL_PADDING));
            // The rule between rows takes room too.
            heights.fold(ROW, f32::max) + 0.08
        };
        self.lines().map(row).sum::<f32>() * size
    }
}

impl Document {
    /// With the gap that parts it from the sheet above.
    fn height(&self, size: f32) -> f32 {
        let width = WIDTH / size;
        let block = |(index, block): (usize, &Block)| match block {
            Block::Heading(_, title) if index == 0 => {
                SHEET_GAP + wrapped(title, width / TITLE_SCALE) * TITLE_SCALE + 2.0 * GAP
            }
            Block::Heading(_, title) => HEADING_GAP + wrapped(title, width),
            Block::Paragraph(words) => wrapped(words, width) + GAP,
            Block::List(items) => items.iter().map(|item| wrapped(item, width - INDENT) + GAP).sum(),
            Block::Verbatim(lines) => lines.iter().map(|line| wrapped(line, width * 0.7)).sum(),
            Block::Table(table) => table.height(size) / size + TABLE_GAP,
        };
        self.blocks.iter().enumerate().map(block).sum::<f32>() * size
    }

    /// Whether it takes one page at most, even in the largest type.
    pub(crate) fn fits_a_page(&self) -> bool {
        self.height(LARGEST_TYPE) <= HEIGHT
    }
}

/// How many of the tallest sheet a page holds.
pub(super) fn capacity(sheets: &[Document], size: f32) -> usize {
    (HEIGHT / sheets.iter().map(|sheet| sheet.height(size)).fold(size, f32::max)) as usize
}

/// A type size, and how many sheets a page then holds.
#[derive(Clone, Copy, Debug)]
pub(super) struct Fit {
    pub size: f32,
    pub sheets: usize,
}

/// The largest type in which a page holds the `wanted` number of sheets, or as near to it as can be read.
pub(super) fn fit(sheets: &[Document], wanted: usize) -> Fit {
    let most = wanted.min(capacity(sheets, SMALLEST_TYPE));
    let mut size = LARGEST_TYPE;
    while size > SMALLEST_TYPE && capacity(sheets, size) < most {
        size -= 0.5;
    }
    Fit { size, sheets: most.max(1) }
}

#[cfg(test)]
mod tests {
    use super::super::Align;
    use super::*;

    #[test]
    fn a_wide_table_fits_the_page_with_no_word_cut() {
        for first in [1, 101, 1001] {
            let titles = ["куча".to_owned()].into_iter().chain((first..first + 25).map(|n| n.to_string()));
            let table = Table { columns: titles.map(|title| (title, Align::Right)).collect(), rows: vec![] };
            let (size, widths) = table.layout(LARGEST_TYPE);
            assert!(size >= SMALLEST_TYPE && widths.iter().sum::<f32>() * size < WIDTH + 0.1);
            for ((title, _), width) in table.columns.iter().zip(widths) {
                assert!(ems(title) + 2.0 * CELL_PADDING < width, "{title}");
            }
        }
    }
}
