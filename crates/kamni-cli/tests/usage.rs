//! Help, usage errors and closed pipes.

mod common;

use common::{finish, kamni};

fn has_cyrillic(text: &str) -> bool {
    text.contains(|letter| ('а'..='я').contains(&letter))
}

/// The commands as the help lists them, so that a new one is tested too.
fn commands() -> Vec<String> {
    let help = finish(&mut kamni(&["--help"])).stdout;
    let lines = help.lines().skip_while(|&line| line != "Commands:").skip(1);
    let entries = lines.take_while(|line| !line.is_empty()).filter(|line| !line.starts_with("   "));
    entries.map(|line| line.split_whitespace().next().unwrap().to_owned()).collect()
}

#[test]
fn every_command_has_help_in_both_languages() {
    let commands = commands();
    assert!(commands.contains(&"segment".to_owned()), "{commands:?}");
    for command in commands.iter().map(Some).chain([None]) {
        let help = |language| finish(kamni(&[]).args(command).args(["--help", "--lang", language]));
        let (english, russian) = (help("en"), help("ru"));
        assert_eq!((english.status, russian.status), (Some(0), Some(0)));
        assert!(english.stdout.contains("Usage: kamni"), "{english:?}");
        assert!(russian.stdout.contains("Вызов: kamni"), "{russian:?}");
        for word in ["Usage", "Options", "Arguments", "default", "possible values", "Print"] {
            assert!(!russian.stdout.contains(word), "{word} in {}", russian.stdout);
        }
    }
}

#[test]
fn the_locale_sets_the_language_and_the_flag_overrides_it() {
    let under_russian = |arguments| finish(kamni(arguments).env("LC_ALL", "ru_RU.UTF-8")).stdout;
    assert!(has_cyrillic(&under_russian(&["--help"])));
    assert!(!has_cyrillic(&under_russian(&["--help", "--lang=en"])));
}

#[test]
fn usage_errors_name_the_fault_in_both_languages() {
    let faults: [(&[&str], &str); 7] = [
        (&["segmnet"], "`segment`"),
        (&["row", "--valeus", "1"], "`--values`"),
        (&["row", "--values"], "`--values`"),
        (&["row", "--line", "--line"], "`--line`"),
        (&["row", "--missing", "guess"], "error, skip, zero"),
        (&["row", "--max-memory", "lots"], "`lots`"),
        (&["row", "no-such-file.txt"], "`no-such-file.txt`"),
    ];
    for (arguments, named) in faults {
        for (language, label) in [("en", "error: "), ("ru", "ошибка: ")] {
            let run = finish(kamni(&["--lang", language]).args(arguments));
            assert_eq!((run.status, run.stdout.as_str()), (Some(2), ""), "{run:?}");
            assert!(run.stderr.starts_with(label) && run.stderr.contains(named), "{run:?}");
            assert_eq!(has_cyrillic(&run.stderr), language == "ru", "{run:?}");
        }
    }
}

#[test]
fn no_command_shows_the_help_and_fails() {
    let run = finish(&mut kamni(&[]));
    assert!(run.status == Some(2) && run.stderr.contains("Usage: kamni"), "{run:?}");
}

fn closed_pipe() -> std::io::PipeWriter {
    std::io::pipe().unwrap().1
}

#[test]
fn a_closed_pipe_is_no_fault() {
    for arguments in [&["--help"][..], &["row", "--values", "1,2"], &["segment", "--values", "1", "--json"]] {
        let run = finish(kamni(arguments).stdout(closed_pipe()));
        assert_eq!((run.status, run.stderr.as_str()), (Some(0), ""), "{arguments:?}");
    }
    for form in ["--grundy", "--json", "--csv"] {
        let run = finish(kamni(&["table", "--take", "1,2", "--heaps", "50000", form]).stdout(closed_pipe()));
        assert_eq!((run.status, run.stderr.as_str()), (Some(0), ""), "{form}");
    }
    assert_eq!(finish(kamni(&["row", "--values", "x"]).stderr(closed_pipe())).status, Some(2));
}

#[test]
fn a_closed_pipe_changes_no_status() {
    let folder = tempfile::tempdir().unwrap();
    for (name, answer) in [("a.game", 3), ("b.game", 4)] {
        let game =
            format!("take: 1, 2\nheaps: S\nrange: S in 1..5\nask: min S where second wins\nanswer: {answer}");
        std::fs::write(folder.path().join(name), game).unwrap();
    }
    let runs = [
        ("ask|a.game", 0),
        ("ask|b.game", 1),
        ("ask|b.game|--json", 1),
        ("ask|a.game|b.game|--explain", 1),
        ("ask|a.game|absent.game", 2),
        ("check|--take|1,2|--heaps|5|--player|first|--strategy|take 1", 1),
        ("tree|--take|1,2|--heaps|5|--svg|-", 0),
        ("play|--take|1,2|--heaps|5", 0),
    ];
    for (arguments, status) in runs {
        let run = finish(kamni(&[]).args(arguments.split('|')).current_dir(&folder).stdout(closed_pipe()));
        assert_eq!(run.status, Some(status), "{arguments}: {run:?}");
    }
}

#[test]
fn the_completions_and_the_man_page_know_every_command_and_flag() {
    let shells = ["bash", "zsh", "fish", "powershell", "elvish"].map(|shell| vec!["completions", shell]);
    for arguments in shells.into_iter().chain([vec!["man"]]) {
        for language in ["en", "ru"] {
            let run = finish(kamni(&arguments).args(["--lang", language]));
            let text = run.stdout.replace("\\-", "-");
            assert!(
                ["worksheet", "segment", "divisible-by", "no-repeat"].iter().all(|word| text.contains(word)),
                "{run:?}"
            );
            assert!(!arguments.contains(&"powershell") || text.is_ascii());
        }
    }
}
