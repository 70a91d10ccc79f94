//! An answer laid out as paragraphs, lists and tables, in no output format yet.

/// An answer in words and tables, ready to be rendered.
///
/// ```
/// use kamni::Answer;
///
/// let rules: kamni::Rules = "heaps: 14\ntake: 1, 2".parse()?;
/// let answer = rules.solve()?;
/// let document = answer.document(kamni::Language::English);
/// assert!(document.to_text(80).starts_with("Rules") && document.to_html().starts_with("<h3>Rules"));
/// # Ok::<(), kamni::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Document {
    pub(super) blocks: Vec<Block>,
}

#[derive(Clone, Debug)]
pub(super) enum Block {
    Heading(String),
    Paragraph(String),
    List(Vec<String>),
    Table(Table),
    /// Lines that are neither wrapped nor joined.
    Verbatim(Vec<String>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Align {
    Left,
    Right,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Table {
    /// Each column's title and alignment.
    pub columns: Vec<(String, Align)>,
    pub rows: Vec<Vec<String>>,
}

impl Document {
    pub(crate) fn append(&mut self, other: Self) {
        self.blocks.extend(other.blocks);
    }

    pub(crate) fn heading(&mut self, text: String) {
        self.blocks.push(Block::Heading(text));
    }

    pub(crate) fn paragraph(&mut self, text: String) {
        self.blocks.push(Block::Paragraph(text));
    }

    pub(crate) fn list(&mut self, items: Vec<String>) {
        if !items.is_empty() {
            self.blocks.push(Block::List(items));
        }
    }

    pub(crate) fn verbatim(&mut self, lines: Vec<String>) {
        self.blocks.push(Block::Verbatim(lines));
    }

    pub(crate) fn table(&mut self, table: Table) {
        self.blocks.push(Block::Table(table));
    }
}

/// The document cut before each heading.
pub fn sections(document: &Document) -> Vec<Document> {
    let sections = document.blocks.chunk_by(|_, next| !matches!(next, Block::Heading(_)));
    sections.map(|blocks| Document { blocks: blocks.to_vec() }).collect()
}
