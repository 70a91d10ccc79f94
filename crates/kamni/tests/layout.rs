//! The sources keep their layers, and no files import each other in a circle. Test code is exempt.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use regex_lite::Regex;

/// A folder of the library uses only those before it.
const LAYERS: [&str; 7] = ["base", "document", "input", "heaps", "rows", "classroom", "internal"];

/// A path such as `input::table`, in parts.
type Name = Vec<String>;
/// For each module, the paths in its file, with the names that `use` gives them.
type Modules = BTreeMap<Name, Vec<(Option<String>, Name)>>;

/// The words and signs of a file, without comments, literals and what only tests compile.
fn tokens(file: &Path) -> Vec<String> {
    let pattern = r##"//.*|r#"(?s:.*?)"#|'(?:\\.|[^\\'])'|"(?:\\(?s:.)|[^"\\])*"|#\[cfg\((?:all\()?test\b.*|\w+|::|\S"##;
    let text = std::fs::read_to_string(file).unwrap();
    let (mut kept, mut depth_in_test) = (Vec::new(), None);
    for token in Regex::new(pattern).unwrap().find_iter(&text).map(|found| found.as_str()) {
        if let Some(depth) = depth_in_test {
            let depth = depth + i32::from(token == "{") - i32::from(token == "}");
            depth_in_test = (depth > 0 || !matches!(token, ";" | "}")).then_some(depth);
        } else if token.starts_with("#[") {
            depth_in_test = Some(0);
        } else if !token.starts_with("//") {
            kept.push(token.to_owned());
        }
    }
    kept
}

fn load(file: PathBuf, module: Name, modules: &mut Modules) {
    let tokens = tokens(&file);
    let (mut paths, mut path, mut prefixes, mut is_use) = (Vec::new(), Name::new(), Vec::new(), false);
    for window in tokens.windows(3) {
        match [0, 1, 2].map(|at| window[at].as_str()) {
            ["mod", child, ";"] => {
                let flat = file.with_file_name(format!("{child}.rs"));
                let found = if flat.exists() { flat } else { file.with_file_name(child).join("mod.rs") };
                load(found, [&module[..], &[child.to_owned()]].concat(), modules);
            }
            ["::", "{", _] => prefixes.push(std::mem::take(&mut path)),
            [_, "}", _] => drop(prefixes.pop()),
            [_, ";", _] => is_use = false,
            [_, "::" | ",", _] | ["as", ..] => {}
            [before, word, after] if is_use || before == "::" || after == "::" => {
                is_use |= before == "use";
                if before != "::" {
                    path = prefixes.last().cloned().unwrap_or_default();
                }
                path.push(word.to_owned());
                if after != "::" {
                    paths.push((is_use.then(|| word.to_owned()), std::mem::take(&mut path)));
                }
            }
            _ => {}
        }
    }
    modules.insert(module, paths);
}

/// The module that defines what `path` means in `module`.
fn resolve(modules: &Modules, mut module: Name, path: &[String]) -> Name {
    for (at, part) in path.iter().enumerate() {
        let child = [&module[..], &path[at..=at]].concat();
        let import =
            modules[&module].iter().find(|(name, path)| name.as_ref() == Some(part) && path[0] != *part);
        match (part.as_str(), import) {
            ("crate", _) => module.clear(),
            ("super", _) => drop(module.pop()),
            ("self", _) => {}
            _ if modules.contains_key(&child) => module = child,
            (_, Some((_, source))) => return resolve(modules, module, &[source, &path[at + 1..]].concat()),
            _ => break,
        }
    }
    module
}

/// For each module, those that it uses, apart from what lies inside it.
fn imports(root: &str) -> BTreeMap<Name, BTreeSet<Name>> {
    let mut modules = Modules::new();
    load(Path::new(env!("CARGO_MANIFEST_DIR")).join(root), Name::new(), &mut modules);
    let used_by = |module: &Name| {
        let used = modules[module].iter().map(|(_, path)| resolve(&modules, module.clone(), path));
        used.filter(|used| !used.starts_with(module)).collect()
    };
    modules.keys().map(|module| (module.clone(), used_by(module))).collect()
}

#[test]
fn no_files_import_each_other_in_a_circle() {
    for root in ["src/lib.rs", "../kamni-cli/src/main.rs", "../kamni-wasm/src/lib.rs"] {
        let mut left = imports(root);
        assert!(left.values().any(|used| !used.is_empty()), "{root}: no imports were found");
        // What remains both uses and is used, which takes a circle.
        while let Some(end) = left.keys().find(|&module| {
            left[module].iter().all(|used| !left.contains_key(used))
                || left.values().all(|used| !used.contains(module))
        }) {
            left.remove(&end.clone());
        }
        assert!(left.is_empty(), "{root}: {:#?}", Vec::from_iter(left.keys().map(|name| name.join("::"))));
    }
}

#[test]
fn a_folder_uses_only_the_layers_before_it() {
    let layer =
        |module: &Name| LAYERS.iter().position(|layer| module.first().is_some_and(|top| top == layer));
    let mut faults = Vec::new();
    for (module, used) in imports("src/lib.rs") {
        for used in used {
            let Some((own, other)) = layer(&module).zip(layer(&used)) else { continue };
            if other > own || [LAYERS[own], LAYERS[other]] == ["rows", "heaps"] {
                faults.push(format!("{} uses {}", module.join("::"), used.join("::")));
            }
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}
