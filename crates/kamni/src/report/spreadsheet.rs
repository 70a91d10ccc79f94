//! CSV in which text stays text.

/// Records as comma-separated lines.
pub(crate) fn to_csv(records: impl Iterator<Item = Vec<String>>) -> String {
    let mut writer = csv::WriterBuilder::new().flexible(true).from_writer(Vec::new());
    for record in records {
        writer.write_record(record.into_iter().map(defused)).expect("writing to memory does not fail");
    }
    String::from_utf8_lossy(&writer.into_inner().unwrap_or_default()).into_owned()
}

/// A spreadsheet would run a cell that opens like a formula. An apostrophe marks it as text.
fn defused(cell: String) -> String {
    let cell = super::terminal_safe(&cell).into_owned();
    let is_formula = cell.trim_start().starts_with(['=', '+', '-', '@']) && cell.parse::<f64>().is_err();
    if is_formula { format!("'{cell}") } else { cell }
}

#[cfg(test)]
mod tests {
    #[test]
    fn formulas_become_text_and_numbers_stay() {
        let record = ["=1+1", "-5", "@x", "a,b"].map(str::to_owned).to_vec();
        assert_eq!(super::to_csv([record].into_iter()), "'=1+1,-5,'@x,\"a,b\"\n");
    }
}
