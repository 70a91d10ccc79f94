//! CSV in which text stays text.

use super::{Language, terminal_safe};

/// Records as comma-separated lines.
pub(crate) fn to_csv(records: impl Iterator<Item = Vec<String>>) -> String {
    write(records, b',')
}

/// A file that Excel opens with a double click: it needs a byte-order mark, and in Russian, semicolons.
pub(crate) fn to_csv_file(records: impl Iterator<Item = Vec<String>>, language: Language) -> String {
    format!("\u{feff}{}", write(records, separator(language)))
}

pub(crate) fn separator(language: Language) -> u8 {
    if language == Language::Russian { b';' } else { b',' }
}

/// Without a byte-order mark, Excel reads Russian text as Windows-1251.
pub(crate) fn marked(csv: String) -> String {
    if csv.is_ascii() { csv } else { format!("\u{feff}{csv}") }
}

fn write(records: impl Iterator<Item = Vec<String>>, separator: u8) -> String {
    let mut writer = csv::WriterBuilder::new().flexible(true).delimiter(separator).from_writer(Vec::new());
    for record in records {
        writer.write_record(record.into_iter().map(defused)).expect("writing to memory does not fail");
    }
    String::from_utf8_lossy(&writer.into_inner().unwrap_or_default()).into_owned()
}

/// A spreadsheet would run a cell that opens like a formula. An apostrophe marks it as text.
fn defused(cell: String) -> String {
    let cell = cell.split('\n').map(terminal_safe).collect::<Vec<_>>().join("\n");
    // Rust also reads `-inf` and `+NaN` as numbers.
    let is_number = || cell.parse::<f64>().is_ok() && cell.contains(|mark: char| mark.is_ascii_digit());
    let is_formula = cell.trim_start().starts_with(['=', '+', '-', '@']) && !is_number();
    if is_formula { format!("'{cell}") } else { cell }
}

#[cfg(test)]
mod tests {
    #[test]
    fn formulas_become_text_and_numbers_stay() {
        let record = ["=1+1", "-5", "@x", "a,b"].map(str::to_owned).to_vec();
        assert_eq!(super::to_csv([record].into_iter()), "'=1+1,-5,'@x,\"a,b\"\n");
        let record = ["-inf", "+Infinity", "-NaN", "-1.5e3"].map(str::to_owned).to_vec();
        assert_eq!(super::to_csv([record].into_iter()), "'-inf,'+Infinity,'-NaN,-1.5e3\n");
    }
}
