//! Every game in `examples` has its two title lines, and is restated and answered as the snapshots show.

use std::fs;
use std::path::Path;

use kamni::{Answer, Language, Rules};

#[test]
fn every_example_is_restated_in_both_languages() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../examples");
    let mut paths: Vec<_> = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect();
    paths.retain(|path| path.extension().is_some_and(|extension| extension == "game"));
    paths.sort();
    for (name, language) in [("english", Language::English), ("russian", Language::Russian)] {
        let mut pages = String::new();
        for path in &paths {
            let text = fs::read_to_string(path).unwrap();
            let titles: Vec<_> = text.lines().map_while(|line| line.strip_prefix("# ")).collect();
            assert!(titles.len() == 2 && titles.iter().all(|title| title.contains(". ")), "{path:?}");
            let rules: Rules = text.parse().unwrap();
            let document = if text.contains("\nask:") || text.contains("\nвопрос:") {
                kamni::ask(&rules, &Default::default(), &Default::default()).unwrap().document(language)
            } else {
                kamni::solve(&rules, &Default::default(), &Default::default()).unwrap().document(language)
            };
            pages += &format!("=== {}\n{}\n", path.file_name().unwrap().display(), document.to_text(100));
        }
        insta::assert_snapshot!(name, pages);
    }
}
