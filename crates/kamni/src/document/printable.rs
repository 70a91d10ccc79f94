//! Documents as pages to print.

use std::num::NonZeroUsize;

use super::html::escape;
use super::paper::{self, Fit};
use super::{Document, Language};

/// It touches nothing outside `.sheets`, so that another page can hold them. The gaps of `.shared` are those
/// that `paper` reckons with.
const STYLE: &str = "
.sheets { color: #000; font: 12pt/1.35 'Times New Roman', 'Liberation Serif', serif; }
.sheets.small { font-size: 10.5pt; line-height: 1.2; }
.sheets.small h3 { margin-top: 0.5em; }
.sheets section { max-width: 190mm; margin: 0 auto 8mm; padding: 8mm; background: #fff; }
.sheets h3 { margin: 0.9em 0 0.2em; font-size: 1em; break-after: avoid; }
.sheets h3:first-child { margin: 0 0 0.5em; border-bottom: 1px solid; font-size: 1.4em; }
.sheets p, .sheets ul { margin: 0.4em 0; overflow-wrap: anywhere; }
.sheets p:has(+ ul, + .table, + pre) { break-after: avoid; }
.sheets code, .sheets pre { background: none; white-space: pre-wrap; }
.sheets .table { margin: 0.5em 0; overflow: auto; }
.sheets table { border-collapse: collapse; font-size: 0.9em; }
.sheets tr { break-inside: avoid; }
.sheets th, .sheets td { height: 1.6em; padding: 0 0.4em; border: 1px solid #777; color: inherit; font-size: 1em; text-align: left; }
.sheets .number { min-width: 1.7em; padding: 0 0.1em; text-align: center; white-space: nowrap; }
.sheets.shared { line-height: 1.15; }
.sheets.shared h3 { margin: 0.3em 0 0; line-height: inherit; }
.sheets.shared h3:first-child { margin: 0 0 0.15em; font-size: 1.2em; }
.sheets.shared p, .sheets.shared ul { margin: 0 0 0.15em; }
.sheets.shared ul { padding-left: 1.5em; }
.sheets.shared li { margin: 0; }
.sheets.shared .table { margin: 0 0 0.4em; }
.sheets.shared table { font-size: max(0.9em, 8pt); }
.sheets.shared .number { min-width: 1.4em; }
.sheets.shared th, .sheets.shared td { height: 1.5em; }
@media print {
  .sheets section { max-width: none; margin: 0; padding: 0; }
  .sheets:not(.apart) section + section { margin-top: 8mm; }
  .sheets .table { overflow: visible; }
  .sheets.apart section + section, .sheets:not(.shared) section:nth-of-type(2), .sheets .new-page { break-before: page; }
  .sheets.shared section { break-inside: avoid; }
  .sheets.shared section + section { margin-top: 1.2em; }
}
";

/// Documents to be printed one after another.
#[derive(Debug)]
pub struct Printable {
    pub(crate) title: String,
    pub(crate) language: Language,
    pub(crate) sheets: Vec<Document>,
    pub(crate) spread: Spread,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Spread {
    /// The first sheet has a page to itself, and the rest run on.
    Flowing,
    /// In HTML each sheet starts a page. In Word a page takes as many whole sheets as it can.
    Apart,
    ApartInSmallType,
    /// So many sheets to a page, in type that makes them fit.
    Shared(usize),
}

impl Printable {
    /// One problem's worked solution, under a title.
    pub fn solution(solution: Document, language: Language) -> Self {
        let (title, mut sheet) = (say!(language, "printed-solution"), Document::default());
        sheet.heading(title.clone());
        sheet.append(solution);
        Self { title, language, sheets: vec![sheet], spread: Spread::Flowing }
    }

    /// With `count` sheets to a page, if that is given.
    pub fn per_page(self, count: Option<NonZeroUsize>) -> Self {
        Self { spread: count.map_or(self.spread, |count| Spread::Shared(count.get())), ..self }
    }

    /// A warning, if a page cannot hold as many sheets as were asked for.
    pub fn crowding(&self) -> Option<String> {
        let Spread::Shared(wanted) = self.spread else { return None };
        let n = self.sheets_per_page().filter(|&n| n < wanted.min(self.sheets.len()))?;
        Some(say!(self.language, "printed-crowded", wanted = wanted, n = n))
    }

    pub(super) fn fit(&self, wanted: usize) -> Fit {
        paper::fit(&self.sheets, wanted.min(self.sheets.len()))
    }

    pub(super) fn sheets_per_page(&self) -> Option<usize> {
        let Spread::Shared(wanted) = self.spread else { return None };
        Some(self.fit(wanted).sheets)
    }

    /// The sheets with their styles, to be put in a page.
    pub fn to_fragment(&self) -> String {
        let per_page = self.sheets_per_page();
        let section = |(index, sheet): (usize, &Document)| {
            let starts_page = index > 0 && per_page.is_some_and(|n| index % n == 0);
            let class = if starts_page { " class=\"new-page\"" } else { "" };
            format!("<section{class}>\n{}</section>\n", sheet.to_html())
        };
        let sheets: String = self.sheets.iter().enumerate().map(section).collect();
        let attributes = match self.spread {
            Spread::Flowing => "class=\"sheets\"".to_owned(),
            Spread::Apart => "class=\"sheets apart\"".to_owned(),
            Spread::ApartInSmallType => "class=\"sheets apart small\"".to_owned(),
            Spread::Shared(wanted) => {
                format!("class=\"sheets shared\" style=\"font-size: {}pt\"", self.fit(wanted).size)
            }
        };
        format!("<style>{STYLE}</style>\n<div {attributes}>\n{sheets}</div>\n")
    }

    /// A whole HTML file.
    pub fn to_file(&self) -> String {
        format!(
            "<!doctype html>\n<html lang=\"{}\">\n<head>\n<meta charset=\"utf-8\">\n\
             <meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n<title>{}</title>\n\
             <style>@page {{ margin: 15mm; }}</style>\n</head>\n<body>\n{}</body>\n</html>\n",
            self.language.tag(),
            escape(&self.title),
            self.to_fragment()
        )
    }
}
