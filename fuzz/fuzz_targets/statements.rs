//! The reader of statements. What it prints must be the game that it read, and its marks must lie in the text.

#![no_main]

use fastrand::Rng;
use kamni::internal::{mark_statement, restate};
use kamni::{Language, Rules};

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let marked = mark_statement(input, Language::Russian).expect("an input is short");
    for sentence in &marked.sentences {
        assert!(marked.text.contains(&sentence.parts.concat()));
        assert!(sentence.parts[1].is_empty() || marked.error.is_some(), "ignored: {sentence:?}");
    }
    match kamni::read("fuzz.txt", input) {
        Err(error) => assert!(!error.render(Language::Russian).is_empty() && !error.to_string().is_empty()),
        Ok(answer) if marked.is_statement => {
            assert!(marked.error.is_none());
            let rules = in_words(input);
            assert_eq!(in_words(answer.game().as_bytes()), rules);
            assert_eq!(in_words(marked.rules.as_bytes()), rules);
        }
        Ok(_) => {}
    }
});

libfuzzer_sys::fuzz_mutator!(|bytes: &mut [u8], size: usize, most: usize, seed: u32| {
    let text = str::from_utf8(&bytes[..size]).ok().filter(|_| !seed.is_multiple_of(4));
    match text.map(|text| mutate(text, seed)).filter(|text| text.len() <= most) {
        Some(text) => {
            bytes[..text.len()].copy_from_slice(text.as_bytes());
            text.len()
        }
        None => libfuzzer_sys::fuzzer_mutate(bytes, size, most),
    }
});

fn in_words(text: &[u8]) -> String {
    let rules = Rules::builder().file("", text).build().expect("it has been read");
    restate(&rules, Language::English).to_text(100)
}

/// Replaces a few words with a few from the seeds, or with a number. Nearly every change of a byte spoils a word.
fn mutate(text: &str, seed: u32) -> String {
    let mut random = Rng::with_seed(seed.into());
    let mut stretch = |length: usize| {
        let start = random.usize(..length);
        start..length.min(start + random.usize(..6))
    };
    let seeds =
        Vec::from_iter(include_str!("../statements.seeds").lines().skip(1).flat_map(|line| line.split(' ')));
    let mut words = Vec::from_iter(text.split(' '));
    let (old, new) = (stretch(words.len()), stretch(seeds.len()));
    let number = (random.u64(..) >> random.u32(..64)).to_string();
    match words.iter().skip(old.start).position(|word| word.parse::<u64>().is_ok()) {
        Some(offset) if random.u8(..5) == 0 => words[old.start + offset] = &number,
        _ => drop(words.splice(old, seeds[new].iter().copied())),
    }
    words.join(" ")
}
