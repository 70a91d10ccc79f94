//! Runs the `console` examples of the READMEs and the manual from the root of the repository.
//! `TRYCMD=overwrite cargo test --test docs` rewrites their output.

use std::path::Path;

#[test]
fn the_examples_print_what_the_docs_show() {
    std::env::set_current_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")).unwrap();
    let pages = ["README*.md", "docs/**/*.md"].into_iter().flat_map(|pattern| glob::glob(pattern).unwrap());
    let (russian, english): (Vec<_>, Vec<_>) = pages
        .map(Result::unwrap)
        .partition(|page| page.starts_with("docs/ru") || page.ends_with("README.ru.md"));
    for (pages, locale) in [(english, "en_US.UTF-8"), (russian, "ru_RU.UTF-8")] {
        assert!(!pages.is_empty(), "no pages for {locale}");
        let examples = trycmd::TestCases::new();
        examples.register_bin("kamni", Path::new(env!("CARGO_BIN_EXE_kamni"))).env("LC_ALL", locale);
        for page in pages {
            examples.case(page);
        }
        examples.run();
    }
}
