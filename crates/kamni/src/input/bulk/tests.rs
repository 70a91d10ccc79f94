//! Every back end, on one thread and many, forwards and from the end, against the plain reader.

use std::io::{Seek, Write};

use proptest::prelude::*;
use proptest::sample::{Index, select};

use super::samples::{FORMS, Form, Numbers, RECORDS, SLIPS, numbers};
use super::trial::{Entry, PLAIN, entries, every_level, row_fault as fault};
use super::*;
use crate::heaps::testing::seeded;
use crate::input::Row;
use crate::input::encoding::Text;
use crate::{Answer, Budget, Language, RowOptions, SegmentOptions};

fn fast(level: Level, chunk: usize, threads: usize) -> Tuning {
    Tuning { level: Some(level), chunk, threads: Some(threads), ..PLAIN }
}

fn tunings() -> impl Strategy<Value = Tuning> {
    let chunks = prop_oneof![1..200_usize, 200..4000_usize];
    (select(every_level()), chunks, 1..4_usize)
        .prop_map(|(level, chunk, threads)| fast(level, chunk, threads))
}

/// Each number with its spot and label, and the notes.
type Found = std::result::Result<(Vec<Entry>, String), String>;

/// Also counts the numbers that came in bulk.
fn read(form: &Form, bytes: &[u8], tuning: Tuning) -> (Found, usize) {
    let mut in_bulk = 0;
    let found = entries(form.with_flags(Row::from_reader(bytes)).tuning(tuning), &mut in_bulk);
    (found.map(|(found, reading)| (found, format!("{reading:?}"))).map_err(fault), in_bulk)
}

fn saved(bytes: &[u8]) -> Row<'static> {
    let mut file = tempfile::tempfile().unwrap();
    file.write_all(bytes).and_then(|()| file.rewind()).unwrap();
    Row::from_file(file)
}

fn play(row: Row, takes: &str) -> std::result::Result<(String, Vec<String>), String> {
    let answer = crate::row(row, &RowOptions::default().take(takes), &Budget::default()).map_err(fault)?;
    Ok((answer.to_json(), answer.notes(Language::English)))
}

fn texts() -> impl Strategy<Value = (Form, Vec<u8>)> {
    let slips = prop::collection::vec((select(&SLIPS[..]), any::<Index>()), 0..3);
    (select(&FORMS[..]), numbers(), slips, any::<[bool; 2]>()).prop_map(
        |(form, numbers, slips, [is_cut, is_1251])| {
            let mut text = form.text(&numbers);
            for (slip, place) in slips {
                let mut places = text.len() / 2 + place.index(text.len() / 2)..;
                text.insert_str(places.find(|&at| text.is_char_boundary(at)).unwrap(), slip);
            }
            let text = if is_cut { text.trim_end() } else { &text };
            (form, if is_1251 { encoding_rs::WINDOWS_1251.encode(text).0.into_owned() } else { text.into() })
        },
    )
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn bulk_gives_what_the_plain_reader_does((form, bytes) in texts(), tuning in tunings()) {
        prop_assert_eq!(read(&form, &bytes, tuning).0, read(&form, &bytes, PLAIN).0);
    }

    #[test]
    fn a_file_read_from_its_end_is_played_alike(
        (form, bytes) in texts(),
        tuning in tunings(),
        takes in select(&["1..3", "2, 5", "1..40", "900", "2.."][..]),
    ) {
        let plain = play(form.with_flags(Row::from_reader(&bytes[..])).tuning(PLAIN), takes);
        prop_assert_eq!(play(form.with_flags(saved(&bytes)).tuning(tuning), takes), plain);
    }
}

#[test]
fn every_form_is_read_in_bulk_by_every_back_end() {
    for (form, numbers) in FORMS.iter().flat_map(|form| [(7, 0), (18, 0), (4, 2)].map(|sizes| (form, sizes)))
    {
        let text = form.text(&Numbers::steady(numbers.0, numbers.1));
        let plain = read(form, text.as_bytes(), PLAIN);
        assert_eq!(plain.1, 0);
        for level in every_level() {
            let (found, in_bulk) = read(form, text.as_bytes(), fast(level, 100, 1));
            assert!(
                found.is_ok() && in_bulk > RECORDS / 4,
                "{form:?} {numbers:?}: {in_bulk} {:?}",
                found.err()
            );
            assert_eq!(found, plain.0, "{form:?} {numbers:?}");
        }
    }
}

#[test]
fn a_slip_is_seen_at_every_place_of_a_chunk_and_a_window() {
    for (form, places) in FORMS.iter().zip([0, 2, 3, 0]) {
        let clean = &form.text(&Numbers::steady(3, places))[..1600];
        for slip in ["-", ".", ",", "\r", "\n", " ", "1.2.", "12345678"] {
            for at in 1200..1330 {
                let text = [&clean[..at], slip, &clean[at..]].concat();
                let found = read(form, text.as_bytes(), fast(Level::new(), 100, 1)).0;
                assert_eq!(found, read(form, text.as_bytes(), PLAIN).0, "{form:?} {slip:?} at {at}");
            }
        }
    }
}

#[test]
fn totals_count_what_was_read_in_bulk() {
    let (form, tuning) = (&FORMS[0], fast(Level::new(), 100, 2));
    let table = |end: &str| format!("Kind,Sum\n{}{end}", "a,2.5\n".repeat(RECORDS));
    let told = |end| read(form, table(end).as_bytes(), tuning).0.map_or_else(|fault| fault, |found| found.1);
    assert!(told("Total,1750\n").contains("\"input-note-totals\""));
    assert!(told("Total,1751\n").contains("input-note-totals-kept"));
    let notes = play(saved(table("a,1750").as_bytes()).tuning(tuning), "1").unwrap().1;
    assert!(notes[0].contains("702"), "{notes:?}");
}

#[test]
fn a_long_file_is_played_without_being_stored() {
    let text = "12\n-7\n300\n".repeat(200_000);
    let (options, budget) = (RowOptions::default(), Budget::default().max_memory(200_000));
    let answer = crate::row(saved(text.as_bytes()), &options, &budget).unwrap();
    let stored = crate::row(Row::from_integers(&[12, -7, 300].repeat(200_000)), &options, &Budget::default());
    assert_eq!(answer.to_json(), stored.unwrap().to_json());
    assert!(crate::row(Row::from_reader(text.as_bytes()), &options, &budget).is_err());
}

#[test]
fn a_bad_byte_deep_in_a_long_file_is_named_with_its_place() {
    let half = "12\r\n-7\r\n".repeat(200_000);
    let text = format!("{half}4x\r\n{half}");
    let best = crate::segment(saved(text.as_bytes()), &SegmentOptions::default(), &Budget::default());
    let game = crate::row(saved(text.as_bytes()), &RowOptions::default(), &Budget::default());
    for fault in [best.unwrap_err(), game.unwrap_err()].map(|error| error.to_string()) {
        assert!(fault.contains("`4x`") && fault.contains("line 400001"), "{fault}");
    }
}

/// The two may quote the word differently, since the encoding is guessed from as much as each has read.
#[test]
fn utf8_followed_by_other_bytes_is_refused_at_its_line_by_both_readers() {
    let half = "12\n-7\n".repeat(500);
    let text = [half.as_bytes(), "я\n".as_bytes(), half.as_bytes(), b"\xff\n"].concat();
    for tuning in [PLAIN, fast(Level::new(), 33, 1)] {
        let row = Row::from_reader(&text[..]).tuning(tuning);
        let fault = crate::segment(row, &SegmentOptions::default(), &Budget::default()).unwrap_err();
        assert!(fault.to_string().contains("line 1001"), "{fault}");
    }
}

#[test]
fn a_short_text_starts_no_threads() {
    struct Spy(std::sync::mpsc::Sender<std::thread::ThreadId>);
    impl Parser for Spy {
        fn is_cut(&self, _: u8) -> bool {
            true
        }

        fn parse(&self, _: Level, _: &Chunk, _: &mut Batch) -> Option<()> {
            self.0.send(std::thread::current().id()).ok().and(None)
        }
    }
    let (sender, threads) = std::sync::mpsc::channel();
    let tuning = Tuning { threads: Some(4), ..Tuning::default() };
    let mut text =
        Text::open(Box::new(std::io::Read::take(std::io::repeat(b'1'), 1 << 20)), tuning, None).unwrap();
    text.parse_ahead(std::sync::Arc::new(Spy(sender)));
    while !text.is_whole {
        text.read_more().unwrap();
    }
    let threads = Vec::from_iter(threads.try_iter());
    assert!(threads.len() > 5 && threads.iter().all(|&thread| thread == std::thread::current().id()));
}
