//! The files that the program finds and writes: none is lost, and none is left half written.

mod common;

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::fs;

use common::{Finished, finish, kamni};
use tempfile::{TempDir, tempdir};

const TREE: &str = "tree --take 1,2 --heaps 4 --svg";
const DRAWINGS: [&str; 3] = [TREE, "table --take 1,2 --heaps 4 --svg", "segment --values 1,-2,3 --plot"];
const WORKSHEET: &str = "worksheet t.game --count 3 --out set --force";

fn run(folder: &TempDir, line: &str) -> Finished {
    finish(kamni(&[]).args(line.split(' ')).current_dir(folder))
}

fn read(folder: &TempDir, name: &str) -> String {
    fs::read_to_string(folder.path().join(name)).unwrap()
}

fn contents(folder: &TempDir) -> BTreeMap<OsString, Option<Vec<u8>>> {
    let entries = fs::read_dir(folder).unwrap().map(Result::unwrap);
    entries.map(|entry| (entry.file_name(), fs::read(entry.path()).ok())).collect()
}

fn folder_with_a_class_set() -> TempDir {
    let folder = tempdir().unwrap();
    let template = "heaps: S\ntake: 1..N\nrange: S in 1..30\nvary: N in 2..9\nask: min S where second wins";
    fs::write(folder.path().join("t.game"), template).unwrap();
    let made = run(&folder, WORKSHEET);
    assert_eq!(made.status, Some(0), "{made:?}");
    folder
}

#[test]
fn a_picture_replaces_only_a_picture_or_nothing_unless_forced() {
    let edited = "\u{feff}<?xml version=\"1.0\"?>\n<!-- mine -->\n<!DOCTYPE svg>\n<svg\n width=\"1\"/>";
    let others = ["day,price\n1,2\n", "<html><svg/></html>", "see <svg/>", "<svgs/>", "\0\0"];
    let olds =
        ["", "<svg></svg>", edited].map(|old| (old, true)).into_iter().chain(others.map(|old| (old, false)));
    for (old, may_go) in olds {
        for drawing in DRAWINGS {
            let folder = tempdir().unwrap();
            fs::write(folder.path().join("a.svg"), old).unwrap();
            let mut last = run(&folder, &format!("{drawing} a.svg"));
            if !may_go {
                assert!(last.status == Some(2) && last.stderr.contains("--force"), "{old}: {last:?}");
                assert_eq!(read(&folder, "a.svg"), old);
                last = run(&folder, &format!("{drawing} a.svg --force"));
            }
            assert_eq!(last.status, Some(0), "{old}: {last:?}");
            assert!(read(&folder, "a.svg").contains("<title>"));
        }
    }
}

#[test]
fn a_dash_prints_the_picture_alone() {
    for drawing in DRAWINGS {
        let folder = tempdir().unwrap();
        let printed = run(&folder, &format!("{drawing} -"));
        let with_json = run(&folder, &format!("{drawing} - --json"));
        assert!(with_json.status == Some(2) && with_json.stderr.contains("`--json`"), "{with_json:?}");
        assert!(contents(&folder).is_empty());
        run(&folder, &format!("{drawing} a.svg"));
        assert_eq!((printed.status, printed.stdout), (Some(0), read(&folder, "a.svg")));
    }
}

#[test]
fn a_set_with_one_unwritable_file_stays_as_it_was() {
    let folder = folder_with_a_class_set();
    let keys = folder.path().join("set-keys.csv");
    fs::remove_file(&keys).and_then(|()| fs::create_dir(&keys)).unwrap();
    let before = contents(&folder);
    let failed = run(&folder, &format!("{WORKSHEET} --seed 2"));
    assert!(failed.status == Some(2) && failed.stderr.contains("set-keys.csv"), "{failed:?}");
    assert_eq!(contents(&folder), before);
}

#[test]
fn excel_gets_its_own_form_and_scripts_keep_theirs() {
    let folder = tempdir().unwrap();
    let table = |flags| run(&folder, &format!("table --take 1,2 --heaps 1 {flags}")).stdout;
    assert!(table("--csv --lang ru").ends_with("\n1,выигрыш,1,0\n"));
    assert_eq!(table("--excel --lang ru"), table("--csv --lang ru").replace(',', ";"));
    assert_eq!(table("--csv --excel"), format!("\u{feff}{}", table("--csv")));
}

#[test]
fn patterns_ignore_case_in_any_alphabet() {
    let folder = tempdir().unwrap();
    fs::create_dir(folder.path().join("Класс")).unwrap();
    for name in ["Задача1.GAME", "задача2.game", "Ёж.game", "Класс/ЗАДАЧА3.game"] {
        fs::write(
            folder.path().join(name),
            "take: 1\nheaps: S\nrange: S in 1..5\nask: min S where second wins",
        )
        .unwrap();
    }
    let counts = [
        ("зАДАЧА*.game", 2),
        ("./ё*", 1),
        ("[Ж-И]*.game", 2),
        ("[!з]*.game", 1),
        ("кл*/з*", 1),
        ("Класс/з*", 1),
        ("**/за*", 3),
    ];
    for (pattern, count) in counts {
        let found = finish(kamni(&["ask", pattern, "--json"]).current_dir(&folder));
        assert_eq!(
            (found.status, found.stdout.matches("\"file\"").count()),
            (Some(0), count),
            "{pattern}: {found:?}"
        );
    }
}

#[cfg(unix)]
mod unix {
    use std::os::unix::fs::{PermissionsExt, symlink};
    use std::process::Command;

    use super::*;

    /// `$0` is the program.
    fn shell(folder: &TempDir, script: &str) -> Finished {
        finish(Command::new("sh").args(["-c", script, env!("CARGO_BIN_EXE_kamni")]).current_dir(folder))
    }

    #[test]
    fn running_out_of_room_leaves_the_old_files() {
        let folder = folder_with_a_class_set();
        fs::write(folder.path().join("class.csv"), "name,variant,1\nA,1,3\n").unwrap();
        let mark = "mark set-keys.csv class.csv --out scores.csv --force";
        let picture = format!("{TREE} a.svg");
        assert_eq!([mark, &picture].map(|line| run(&folder, line).status), [Some(0); 2]);
        let before = contents(&folder);
        // The problems fit, in blocks of 512 bytes, and the keys do not.
        let blocks = read(&folder, "set.html").len() / 512 + 2;
        for (blocks, line) in [(blocks, &format!("{WORKSHEET} --seed 2")[..]), (0, mark), (0, &picture)] {
            let failed = shell(&folder, &format!("ulimit -f {blocks}; \"$0\" {line}"));
            assert_eq!(failed.status, Some(2), "{failed:?}");
            assert_eq!(contents(&folder), before, "{line}");
        }
    }

    #[test]
    fn links_and_permissions_are_kept() {
        let folder = tempdir().unwrap();
        let at = |name| folder.path().join(name);
        let mode = |name| fs::metadata(at(name)).unwrap().permissions().mode() & 0o777;
        fs::create_dir(at("links")).unwrap();
        symlink("../real.svg", at("links/a.svg")).unwrap();
        symlink("loop.svg", at("loop.svg")).unwrap();
        shell(&folder, &format!("umask 027; \"$0\" {TREE} links/a.svg"));
        assert_eq!(mode("real.svg"), 0o640);
        fs::write(at("real.svg"), "").unwrap();
        fs::set_permissions(at("real.svg"), fs::Permissions::from_mode(0o606)).unwrap();
        run(&folder, &format!("{TREE} links/a.svg"));
        assert!(at("links/a.svg").is_symlink() && read(&folder, "real.svg").starts_with("<svg"));
        assert_eq!(mode("real.svg"), 0o606);
        assert_eq!(run(&folder, &format!("{TREE} loop.svg")).status, Some(2));
    }

    #[test]
    fn devices_pipes_and_descriptors_are_written_to() {
        let folder = tempdir().unwrap();
        let svg = run(&folder, &format!("{TREE} -")).stdout;
        let scripts = [
            format!("\"$0\" {TREE} /dev/stdout"),
            format!("mkfifo pipe; cat pipe & \"$0\" {TREE} pipe; wait; test -p pipe"),
            format!("exec 3>held 4<held; \"$0\" {TREE} /dev/fd/3; cat <&4"),
        ];
        for script in scripts {
            let run = shell(&folder, &script);
            assert_eq!((run.status, &run.stdout), (Some(0), &svg), "{script}");
        }
        shell(&folder, &format!("(echo before; \"$0\" {TREE} /dev/stdout; echo after) > log"));
        assert_eq!(read(&folder, "log"), format!("before\n{svg}after\n"));
    }
}
