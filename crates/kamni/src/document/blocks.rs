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

/// What a part of a document is for, so that a screen can show it apart. A part runs to the next heading.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Section {
    /// The rules in words.
    Rules,
    /// What was asked for. So is all that comes before the first heading.
    Answer,
    /// Each move from the position, with its outcome.
    Moves,
    /// Whatever else supports the answer.
    Working,
}

#[derive(Clone, Debug)]
pub(super) enum Block {
    Heading(Section, String),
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

impl Table {
    pub(super) fn has_titles(&self) -> bool {
        self.columns.iter().any(|(title, _)| !title.is_empty())
    }
}

impl Document {
    pub(crate) fn append(&mut self, other: Self) {
        self.blocks.extend(other.blocks);
    }

    pub(crate) fn heading(&mut self, text: String) {
        self.section(Section::Working, text);
    }

    pub(crate) fn section(&mut self, section: Section, heading: String) {
        self.blocks.push(Block::Heading(section, heading));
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

    /// A table whose columns are all aligned alike.
    pub(crate) fn aligned_table(
        &mut self,
        align: Align,
        titles: impl IntoIterator<Item = String>,
        rows: Vec<Vec<String>>,
    ) {
        self.table(Table { columns: titles.into_iter().map(|title| (title, align)).collect(), rows });
    }

    pub(crate) fn table(&mut self, table: Table) {
        self.blocks.push(Block::Table(table));
    }
}

/// The document with only the `wanted` parts.
pub fn select(mut document: Document, wanted: &[Section]) -> Document {
    let mut current = Section::Answer;
    document.blocks.retain(|block| {
        if let Block::Heading(section, _) = block {
            current = *section;
        }
        wanted.contains(&current)
    });
    document
}
