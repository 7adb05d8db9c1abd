//! The help of every command and verb, as a snapshot.

use crate::run::{command, finish};
use crate::snapshot;
use std::collections::HashMap;

const LISTS: [&str; 3] = ["Families and commands", "Verbs", "Commands"];

/// Adds the help of a command and of all below it. A long part that repeats is only named.
fn add_help(path: &str, seen: &mut HashMap<String, String>, all: &mut String) {
    let mut asked = command(format!("{path} --help").trim_start());
    let help = finish(asked.env_remove("COLUMNS").env("NO_COLOR", "1"), "");
    assert_eq!(help.status, 0, "{path}: {}", help.err);
    let (help, name) = (help.out.replace("sumsmith.exe", "sumsmith"), format!("sumsmith{path}"));
    *all += &format!("==== {name}\n");
    for part in help.trim_end().split("\n\n") {
        let first = seen.entry(part.to_owned()).or_insert_with(|| name.clone());
        *all += &match part.split_once('\n') {
            Some((heading, _)) if *first != name => format!("{heading} as for `{first}`\n\n"),
            _ => format!("{part}\n\n"),
        };
    }
    let lists = help.split("\n\n").filter(|part| LISTS.iter().any(|it| part.starts_with(it)));
    let names =
        lists.flat_map(str::lines).filter_map(|it| it.strip_prefix("  ")?.split(' ').next());
    for below in names.filter(|it| !["", "help"].contains(it)) {
        add_help(&format!("{path} {below}"), seen, all);
    }
}

#[test]
fn help_matches_its_snapshot() {
    let mut all = String::new();
    add_help("", &mut HashMap::new(), &mut all);
    for family in sumsmith::registry::families() {
        for verb in family.all_verbs() {
            assert!(all.contains(&format!("==== sumsmith {} {}\n", family.name(), verb.name)));
        }
    }
    snapshot::assert_matches("help.txt", &all);
}

#[test]
fn every_verb_has_a_manual_page() {
    let folder = tempfile::tempdir().unwrap();
    assert_eq!(finish(command("manpages man/man1").current_dir(&folder), "").status, 0);
    let page = |name| std::fs::read_to_string(folder.path().join(format!("man/man1/{name}.1")));
    assert!(page("sumsmith".into()).unwrap().contains("Exit status"));
    for family in sumsmith::registry::families() {
        for verb in family.all_verbs() {
            let page = page(format!("sumsmith-{}-{}", family.name(), verb.name)).unwrap();
            assert!(page.contains(r"\-\-timeout"), "{page}");
        }
    }
}
