//! Printed sheets as a Word file. The look is all in named styles, so that a teacher can change it in one place.

use std::io::Cursor;

use docx_rs::{
    AbstractNumbering, AlignmentType, Docx, HeightRule, IndentLevel, Level, LevelJc, LevelText, LineSpacing,
    LineSpacingType, NumberFormat, Numbering, NumberingId, PageMargin, Paragraph, ParagraphBorder,
    ParagraphBorderPosition, ParagraphBorders, Run, RunFonts, SpecialIndentType, Start, Style, StyleType,
    TableCell, TableCellMargins, TableLayoutType, TableRow, VAlignType, WidthType,
};

use super::blocks::{Align, Block, Document, Table};
use super::paper::{self, CELL_PADDING, GAP, HEADING_GAP, INDENT, ROW, SHEET_GAP, TABLE_GAP, TITLE_SCALE};
use super::text::{Span, spans};
use super::{Language, Printable, Spread, terminal_safe};

/// The library keeps list 1 for itself.
const BULLETS: usize = 2;
const READING_TYPE: f32 = 11.0;
/// Packing does not make type smaller than this, unless one sheet would not fit a page.
const SMALL_TYPE: f32 = 10.0;
const END_OF_DEFAULTS: &str = "</w:rPr></w:rPrDefault>";
/// How a row of titles begins: every other row has `cantSplit` here.
const TITLE_ROW: &str = "<w:trPr><w:trHeight";

impl Printable {
    /// A `.docx` file. The same sheets always give the same bytes.
    pub fn to_docx(&self) -> Vec<u8> {
        let size = match self.spread {
            Spread::Flowing => READING_TYPE,
            Spread::Shared(wanted) => self.fit(wanted).size,
            Spread::Apart | Spread::ApartInSmallType => {
                self.fit(paper::capacity(&self.sheets, SMALL_TYPE).max(1)).size
            }
        };
        let per_page = self.sheets_per_page();
        let mut writer = Writer { docx: blank(size), size, paragraphs: 0, keeps_on: false };
        for (index, sheet) in self.sheets.iter().enumerate() {
            let (starts_page, is_whole) = match self.spread {
                Spread::Flowing => (index == 1, false),
                _ => (index > 0 && per_page.is_some_and(|n| index % n == 0), true),
            };
            writer.sheet(sheet, starts_page, is_whole);
        }
        let mut parts = writer.docx.build();
        // The library can set neither the proofing language nor a row that repeats on each page.
        let language = format!(r#"<w:lang w:val="{}" />{END_OF_DEFAULTS}"#, proofing(self.language));
        parts.styles = replaced(&parts.styles, END_OF_DEFAULTS, &language);
        parts.document =
            replaced(&parts.document, TITLE_ROW, "<w:trPr><w:cantSplit /><w:tblHeader /><w:trHeight");
        let mut file = Cursor::new(Vec::new());
        parts.pack(&mut file).expect("memory takes every write");
        file.into_inner()
    }
}

/// Users' text is escaped by now, so it cannot match a tag.
fn replaced(xml: &[u8], tags: &str, by: &str) -> Vec<u8> {
    String::from_utf8_lossy(xml).replace(tags, by).into_bytes()
}

fn proofing(language: Language) -> &'static str {
    match language {
        Language::English => "en-GB",
        Language::Russian => "ru-RU",
    }
}

/// Word measures in twentieths of a point.
fn twips(points: f32) -> u16 {
    (points * 20.0).round() as u16
}

/// An empty A4 document with the styles, for type of `size` points.
fn blank(size: f32) -> Docx {
    let font = |name: &str| RunFonts::new().ascii(name).hi_ansi(name).cs(name);
    let half_points = |scale: f32| (size * scale * 2.0).round() as usize;
    let gaps = |before: f32, after: f32| {
        LineSpacing::new().before(twips(before * size).into()).after(twips(after * size).into())
    };
    let style = |id: &str, name: &str| Style::new(id, StyleType::Paragraph).name(name).based_on("Normal");
    let heading = |level: usize| {
        let name = format!("heading {level}");
        style(&format!("Heading{level}"), &name).next("BodyText").bold().outline_lvl(level - 1)
    };
    let mut title = heading(1).size(half_points(TITLE_SCALE)).line_spacing(gaps(SHEET_GAP, GAP));
    let rule = ParagraphBorders::with_empty().set(ParagraphBorder::new(ParagraphBorderPosition::Bottom));
    title.paragraph_property = title.paragraph_property.set_borders(rule);
    let table_gap = LineSpacing::new().line_rule(LineSpacingType::Exact).line(twips(TABLE_GAP * size).into());
    let styles = [
        title,
        heading(2).line_spacing(gaps(HEADING_GAP, 0.0)),
        style("BodyText", "Body Text").line_spacing(gaps(0.0, GAP)),
        style("ListBullet", "List Bullet").line_spacing(gaps(0.0, GAP)),
        style("PlainText", "Plain Text").fonts(font("Courier New")).size(half_points(0.9)),
        style("TableContents", "Table Contents"),
        style("TableHeading", "Table Heading").bold(),
        style("AfterTable", "After Table").line_spacing(table_gap),
        Style::new("Code", StyleType::Character).name("Code").fonts(font("Courier New")),
    ];
    let indent = twips(INDENT * size).into();
    let bullet =
        Level::new(0, Start::new(1), NumberFormat::new("bullet"), LevelText::new("•"), LevelJc::new("left"))
            .indent(Some(indent), Some(SpecialIndentType::Hanging(indent * 2 / 3)), None, None);
    let margin = twips(paper::MARGIN).into();
    let docx = Docx::new()
        .page_size(twips(paper::PAGE.0).into(), twips(paper::PAGE.1).into())
        .page_margin(
            PageMargin::new().top(margin).bottom(margin).left(margin).right(margin).header(0).footer(0),
        )
        .default_fonts(font("Times New Roman"))
        .default_size(half_points(1.0))
        .add_abstract_numbering(AbstractNumbering::new(BULLETS).add_level(bullet))
        .add_numbering(Numbering::new(BULLETS, BULLETS));
    styles.into_iter().fold(docx, Docx::add_style)
}

/// All text goes through here. The library escapes markup, but passes on the characters that XML forbids.
fn run(text: &str) -> Run {
    Run::new().add_text(terminal_safe(text).replace(['\u{fffe}', '\u{ffff}'], "\u{fffd}"))
}

struct Writer {
    docx: Docx,
    size: f32,
    paragraphs: u32,
    /// Whether the next paragraph stays on one page with what follows it.
    keeps_on: bool,
}

impl Writer {
    fn sheet(&mut self, sheet: &Document, starts_page: bool, is_whole: bool) {
        for (index, block) in sheet.blocks.iter().enumerate() {
            let next = sheet.blocks.get(index + 1);
            let leads_on = match (block, next) {
                (_, None) => false,
                (Block::Heading(..), _) => true,
                (Block::Paragraph(_), Some(Block::List(_) | Block::Table(_) | Block::Verbatim(_))) => true,
                _ => is_whole,
            };
            self.keeps_on = is_whole;
            let mut paragraphs = match block {
                Block::Heading(_, title) if index == 0 => {
                    vec![self.prose("Heading1", title).page_break_before(starts_page)]
                }
                Block::Heading(_, title) => vec![self.prose("Heading2", title)],
                Block::Paragraph(words) => vec![self.prose("BodyText", words)],
                Block::List(items) => {
                    let bulleted =
                        |item: Paragraph| item.numbering(NumberingId::new(BULLETS), IndentLevel::new(0));
                    items.iter().map(|item| bulleted(self.prose("ListBullet", item))).collect()
                }
                Block::Verbatim(lines) => {
                    lines.iter().map(|line| self.paragraph("PlainText").add_run(run(line))).collect()
                }
                Block::Table(table) => {
                    let table = self.table(table, is_whole);
                    self.add(|docx| docx.add_table(table));
                    // Word joins tables that no paragraph parts.
                    vec![self.paragraph("AfterTable")]
                }
            };
            let last = paragraphs.pop().map(|last| last.keep_next(leads_on));
            self.add(|docx| paragraphs.into_iter().chain(last).fold(docx, Docx::add_paragraph));
        }
    }

    fn add(&mut self, addition: impl FnOnce(Docx) -> Docx) {
        self.docx = addition(std::mem::take(&mut self.docx));
    }

    fn paragraph(&mut self, style: &str) -> Paragraph {
        // The library's own numbers depend on what the thread wrote before.
        self.paragraphs += 1;
        let paragraph = Paragraph::new().id(format!("{:08X}", self.paragraphs)).style(style);
        paragraph.keep_next(self.keeps_on).keep_lines(self.keeps_on)
    }

    fn prose(&mut self, style: &str, text: &str) -> Paragraph {
        let runs = spans(text).map(|span| match span {
            Span::Words(words) => run(&words),
            Span::Code(code) => run(code).style("Code"),
        });
        runs.fold(self.paragraph(style).widow_control(true), Paragraph::add_run)
    }

    fn table(&mut self, table: &Table, is_whole: bool) -> docx_rs::Table {
        let (size, widths) = table.layout(self.size);
        let half_points = (size < self.size).then_some((2.0 * size) as usize);
        let widths: Vec<usize> = widths.iter().map(|ems| twips(ems * size).into()).collect();
        let mut rows = Vec::new();
        for (index, line) in table.lines().enumerate() {
            let is_titles = index == 0 && table.has_titles();
            self.keeps_on = is_whole || is_titles;
            let style = if is_titles { "TableHeading" } else { "TableContents" };
            let mut cells = Vec::with_capacity(widths.len());
            for (column, ((_, align), &width)) in table.columns.iter().zip(&widths).enumerate() {
                let (text, words) = (self.paragraph(style), run(line.get(column).unwrap_or(&"")));
                let text = match half_points {
                    Some(smaller) => text.size(smaller).add_run(words.size(smaller)),
                    None => text.add_run(words),
                };
                let text = if *align == Align::Right { text.align(AlignmentType::Center) } else { text };
                let mut cell =
                    TableCell::new().width(width, WidthType::Dxa).vertical_align(VAlignType::Center);
                // A paragraph is large, and a growing vector would make room for four.
                cell.children.reserve_exact(1);
                cells.push(cell.add_paragraph(text));
            }
            let row = TableRow::new(cells).row_height(twips(ROW * size).into());
            let row = row.height_rule(HeightRule::AtLeast);
            rows.push(if is_titles { row } else { row.cant_split() });
        }
        let padding = twips(CELL_PADDING * size).into();
        docx_rs::Table::new(rows)
            .layout(TableLayoutType::Fixed)
            .width(widths.iter().sum(), WidthType::Dxa)
            .margins(TableCellMargins::new().margin(0, padding, 0, padding))
            .set_grid(widths)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn users_text_stays_text_in_every_kind_of_block() {
        let text = || "<w:br/>&\u{1}\u{ffff}\u{202e}".to_owned();
        let mut document = Document::default();
        document.heading(text());
        document.paragraph(format!("`{}`", text()));
        document.list(vec![text()]);
        document.verbatim(vec![text()]);
        document.table(Table { columns: vec![(text(), Align::Left)], rows: vec![vec![text()]] });
        let printable = Printable::solution(document, Language::English);
        let file = printable.to_docx();
        // The archive is not compressed.
        let xml = String::from_utf8_lossy(&file);
        assert_eq!(xml.matches("&lt;w:br/&gt;&amp;���<").count(), 6);
        assert!(!xml.contains("<w:br/>"));
        assert!(printable.to_docx() == file);
    }

    #[test]
    fn only_titles_repeat_on_each_page_and_the_language_is_named() {
        let mut document = Document::default();
        for title in ["Ход", ""] {
            let rows = vec![vec![TITLE_ROW.to_owned()]; 2];
            document.table(Table { columns: vec![(title.to_owned(), Align::Left)], rows });
        }
        let file = Printable::solution(document, Language::Russian).to_docx();
        let xml = String::from_utf8_lossy(&file);
        let repeats: Vec<_> = xml.split("<w:tr>").skip(1).map(|row| row.contains("<w:tblHeader")).collect();
        assert_eq!(repeats, [true, false, false, false, false]);
        assert_eq!(xml.matches(r#"<w:lang w:val="ru-RU" />"#).count(), 1);
    }
}
