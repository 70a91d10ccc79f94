//! The files that a pattern such as `*.game` matches, in capitals or small letters.

use std::path::{Component, Path, PathBuf};

use glob::{MatchOptions, Pattern};

const OPTIONS: MatchOptions = MatchOptions {
    case_sensitive: false,
    require_literal_separator: true,
    require_literal_leading_dot: false,
};

/// Ignores the case of ASCII letters only.
pub fn find(pattern: &str) -> Vec<PathBuf> {
    glob::glob_with(pattern, OPTIONS).into_iter().flatten().flatten().collect()
}

/// Finds too many files, with `*` for each part that has other letters, and sifts them in small letters.
pub fn find_in_any_alphabet(pattern: &Path) -> Vec<PathBuf> {
    let widen = |part| match part {
        Component::Normal(name) if !name.is_ascii() && name.to_string_lossy().contains(['*', '?', '[']) => {
            Component::Normal("*".as_ref())
        }
        _ => part,
    };
    let wide: PathBuf = pattern.components().map(widen).collect();
    if wide == pattern {
        return find(&pattern.to_string_lossy());
    }
    let Ok(sieve) = Pattern::new(&in_small_letters(pattern)) else { return Vec::new() };
    let mut files = find(&wide.to_string_lossy());
    files.retain(|file| sieve.matches_with(&in_small_letters(file), OPTIONS));
    files
}

/// Without `./`, which the paths that are found may have lost.
fn in_small_letters(path: &Path) -> String {
    let path: PathBuf = path.components().filter(|&part| part != Component::CurDir).collect();
    path.to_string_lossy().chars().flat_map(char::to_lowercase).collect()
}
