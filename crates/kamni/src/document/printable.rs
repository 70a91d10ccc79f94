//! Documents as pages to print.

use super::html::escape;
use super::{Document, Language};

/// It touches nothing outside `.sheets`, so that another page can hold them.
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
@media print {
  .sheets section { max-width: none; margin: 0; padding: 0; }
  .sheets:not(.apart) section + section { margin-top: 8mm; }
  .sheets .table { overflow: visible; }
  .sheets.apart section + section, .sheets section:nth-of-type(2) { break-before: page; }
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
    /// Each sheet starts a page.
    Apart,
    ApartInSmallType,
}

impl Printable {
    /// One problem's worked solution, under a title.
    pub fn solution(solution: Document, language: Language) -> Self {
        let (title, mut sheet) = (say!(language, "printed-solution"), Document::default());
        sheet.heading(title.clone());
        sheet.append(solution);
        Self { title, language, sheets: vec![sheet], spread: Spread::Flowing }
    }

    /// The sheets with their styles, to be put in a page.
    pub fn to_fragment(&self) -> String {
        let sheets: String =
            self.sheets.iter().map(|sheet| format!("<section>\n{}</section>\n", sheet.to_html())).collect();
        let classes = match self.spread {
            Spread::Flowing => "",
            Spread::Apart => " apart",
            Spread::ApartInSmallType => " apart small",
        };
        format!("<style>{STYLE}</style>\n<div class=\"sheets{classes}\">\n{sheets}</div>\n")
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
