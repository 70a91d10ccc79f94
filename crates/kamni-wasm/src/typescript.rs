//! Writes the page's types of requests and replies, and fails if they were out of date.

use std::collections::BTreeMap;
use std::fs;

use ts_rs::{Config, TS, TypeVisitor};

use crate::Jobs;
use crate::reply::Fault;

const PATH: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../web/src/solver/jobs.ts");
const OPENING: &str = "// Written by `cargo test -p kamni-wasm` from that crate's types. Do not edit.\n";

/// Each type that has been visited or that one of them uses, by its name.
#[derive(Default)]
struct Declarations(BTreeMap<String, String>);

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        let config = Config::new().with_large_int("number");
        if T::output_path().is_some() {
            let declaration = format!("\n{}export {}\n", T::docs().unwrap_or_default(), T::decl(&config));
            self.0.insert(T::ident(&config), declaration);
            T::visit_dependencies(self);
        }
    }
}

#[test]
fn the_page_has_the_types_of_the_jobs() {
    let mut declarations = Declarations::default();
    declarations.visit::<Jobs>();
    declarations.visit::<Fault>();
    let text = OPENING.to_owned() + &String::from_iter(declarations.0.into_values());
    if !fs::read_to_string(PATH).is_ok_and(|old| old.lines().eq(text.lines())) {
        fs::write(PATH, text).unwrap();
        panic!("web/src/solver/jobs.ts was out of date, and has been written again: commit it");
    }
}
