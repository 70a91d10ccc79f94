//! Workbooks as people save them.

use rust_xlsxwriter::{ExcelDateTime, Format, Formula, Workbook, Worksheet};

use super::tests::{labels, notes};
use crate::base::error::ErrorKind;
use crate::input::Row;
use crate::input::tests::{numbers, read, refusal};

/// A title, and below it a table of two days that starts in B3.
fn prices() -> Worksheet {
    let mut sheet = Worksheet::new();
    sheet.set_name("Март").unwrap().write(0, 0, "Отчёт").unwrap().write_row(2, 1, ["Дата", "Цена"]).unwrap();
    let date = Format::new().set_num_format("dd.mm.yyyy");
    for (row, moment, price) in [(3, "2024-03-01", 1.234), (5, "2024-03-02 09:30:00", -7.0)] {
        sheet.write_with_format(row, 1, ExcelDateTime::parse_from_str(moment).unwrap(), &date).unwrap();
        sheet.write(row, 2, price).unwrap();
    }
    sheet
}

fn save(sheets: impl IntoIterator<Item = Worksheet>) -> Vec<u8> {
    let mut workbook = Workbook::new();
    sheets.into_iter().for_each(|sheet| workbook.push_worksheet(sheet));
    workbook.save_to_buffer().unwrap()
}

fn book(bytes: &[u8]) -> Row<'_> {
    Row::from_reader(bytes)
}

#[test]
fn a_sheet_gives_its_numbers_dates_and_lines() {
    let mut sheet = prices();
    sheet.write(6, 2, "1 000,5").unwrap().write(7, 2, 0.1 + 0.2).unwrap();
    sheet.write(8, 2, Formula::new("=1+1").set_result("2")).unwrap();
    sheet.write(8, 1, "2024-03-05").unwrap();
    let mut remarks = Worksheet::new();
    remarks.write(0, 0, "Цены без НДС").unwrap();
    let bytes = save([remarks, sheet]);
    assert_eq!(numbers(book(&bytes)), "1.234 -7 1000.5 0.3 2");
    assert_eq!(notes(book(&bytes)), ["input-note-header", "input-note-undated", "input-note-shown-digits"]);
    assert_eq!(labels(book(&bytes).label("дата"))[..3], ["2024-03-01", "2024-03-02 09:30:00", "none"]);
    assert_eq!(read(book(&bytes).column("3")).unwrap().0[1].1.line.unwrap().get(), 6);
}

#[test]
fn times_are_rounded_to_the_second() {
    let (mut sheet, format) = (Worksheet::new(), Format::new().set_num_format("dd.mm.yyyy hh:mm:ss"));
    sheet.write_row(0, 0, ["Date", "Price"]).unwrap();
    for (row, seconds) in (1..).zip([-0.6, -0.4, -0.001, 0.4, 34_199.7]) {
        sheet.write_with_format(row, 0, 45_658.0 + seconds / 86_400.0, &format).unwrap();
        sheet.write(row, 1, 1).unwrap();
    }
    assert_eq!(
        labels(book(&save([sheet])).label("Date")),
        ["2024-12-31 23:59:59", "2025-01-01", "2025-01-01", "2025-01-01", "2025-01-01 09:30:00"]
    );
}

#[test]
fn one_of_several_sheets_must_be_chosen() {
    let mut other = Worksheet::new();
    other.write_column(0, 0, [5, 6]).unwrap();
    let bytes = save([prices(), other]);
    assert!(refusal(book(&bytes)).contains("1 `Март`, 2 `Sheet2`"));
    assert!(refusal(book(&bytes).sheet("3")).contains("no sheet `3`"));
    assert_eq!(numbers(book(&bytes).sheet("МАРТ")), "1.234 -7");
    assert_eq!(numbers(book(&bytes).sheet("2")), "5 6");
}

#[test]
fn a_bad_cell_is_named_by_its_address() {
    let mut sheet = prices();
    sheet.write(6, 2, Formula::new("=1/0").set_result("#DIV/0!")).unwrap();
    let bytes = save([sheet]);
    let bad_cell = refusal(book(&bytes));
    assert!(bad_cell.contains("`#DIV/0!`") && bad_cell.contains("Март!C7\n"), "{bad_cell}");
    assert_eq!(
        read(book(&bytes)).unwrap_err().location().map(|at| (at.line, at.column)),
        Some((Some(7), None))
    );
    assert!(refusal(book(&bytes).column("Дата")).contains("`2024-03-01` in column"));
    assert!(refusal(book(&bytes[..bytes.len() / 2])).contains("damaged"));
}

#[test]
fn the_size_in_the_index_is_limited_and_checked() {
    let with_stated_size = |size: u32| {
        let mut bytes = save([prices()]);
        let entry = bytes.windows(4).position(|mark| mark == b"PK\x01\x02").unwrap();
        bytes[entry + 24..][..4].copy_from_slice(&size.to_le_bytes());
        read(book(&bytes)).unwrap_err()
    };
    assert_eq!(with_stated_size(1 << 30).kind(), ErrorKind::Limit);
    assert!(with_stated_size(10).to_string().contains("damaged"));
}

#[test]
fn short_strings_count_for_more_memory_than_their_xml() {
    let mut sheet = Worksheet::new();
    sheet
        .write_column(0, 0, (0..5000).map(|n| format!("n{n}")))
        .unwrap()
        .write_column(0, 1, 0..5000)
        .unwrap();
    let bytes = save([sheet]);
    let within = |memory: usize| {
        let budget = crate::Budget::default().max_memory((bytes.len() + memory) as u64);
        crate::segment(book(&bytes), &Default::default(), &budget).map(drop).map_err(|error| error.kind())
    };
    assert_eq!([within(5000 * 40), within(5000 * 100)], [Err(ErrorKind::Limit), Ok(())]);
}

#[test]
fn other_archives_are_named() {
    for (part, cause) in [("content.xml", ".ods"), ("prices.csv", "an archive")] {
        let mut archive = zip::ZipWriter::new(std::io::Cursor::new(Vec::new()));
        archive.start_file(part, zip::write::SimpleFileOptions::default()).unwrap();
        assert!(refusal(book(archive.finish().unwrap().get_ref())).contains(cause));
    }
}

#[test]
fn formulas_that_were_never_calculated_are_not_zeros() {
    let with_results = |results: [&str; 2]| {
        let mut sheet = prices();
        for (row, result) in (6..).zip(results) {
            sheet.write(row, 2, Formula::new("=C4-C6").set_result(result)).unwrap();
        }
        save([sheet])
    };
    let refused = refusal(book(&with_results(["0", "0"])));
    assert!(refused.contains("without being calculated") && refused.contains("Март!C7"), "{refused}");
    assert_eq!(numbers(book(&with_results(["0", "4"]))), "1.234 -7 0 4");
    let is_noted = |results| notes(book(&with_results(results))).contains(&"input-note-uncalculated");
    assert_eq!([["0", "4"], ["3", "4"]].map(is_noted), [true, false]);
}

#[test]
fn merged_cells_join_a_header_and_carry_labels_down() {
    let (mut sheet, plain) = (Worksheet::new(), Format::new());
    sheet.merge_range(0, 0, 1, 0, "Town", &plain).unwrap().merge_range(0, 1, 0, 2, "Profit", &plain).unwrap();
    sheet.merge_range(2, 0, 3, 0, "Omsk", &plain).unwrap().write(4, 0, "Ufa").unwrap();
    sheet.write_column(1, 1, [2023, -5, 3, 4]).unwrap().write_column(1, 2, [2024, 1, -4, 2]).unwrap();
    let bytes = save([sheet]);
    assert_eq!(numbers(book(&bytes).column("Profit")), "-5 3 4");
    assert_eq!(numbers(book(&bytes).column("2024")), "1 -4 2");
    assert_eq!(labels(book(&bytes).column("2").label("Town")), ["Omsk", "Omsk", "Ufa"]);
}
