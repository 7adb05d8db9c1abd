//! The commands in the README, the manual and the lessons are run, as a reader would run them.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fs};

const ROOT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../..");

/// The commands in a page's `sh` blocks, with continued lines joined.
fn commands(page: &str) -> Vec<String> {
    let blocks = page.split("```sh\n").skip(1).filter_map(|it| it.split("```").next());
    let joined = blocks.collect::<String>().replace("\\\n", " ").replace("|\n", "| ");
    // The server runs until it is stopped, and has tests of its own.
    let is_run = |it: &&str| it.starts_with("sumsmith ") && !it.starts_with("sumsmith serve");
    joined.lines().filter(is_run).map(String::from).collect()
}

/// Runs a page's commands in order, in a folder with the examples, and gives their number.
fn run_page(page: &Path) -> usize {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("examples")).unwrap();
    for example in fs::read_dir(format!("{ROOT}/examples")).unwrap().map(Result::unwrap) {
        fs::copy(example.path(), folder.path().join("examples").join(example.file_name())).unwrap();
    }
    let binaries = Path::new(env!("CARGO_BIN_EXE_sumsmith")).parent().unwrap();
    let path = format!("{}:{}", binaries.display(), env::var("PATH").unwrap());
    let commands = commands(&fs::read_to_string(page).unwrap());
    for line in &commands {
        let status = line.split_once("# exits with ").map_or(0, |it| it.1[..1].parse().unwrap());
        let mut shell = Command::new("bash");
        shell.args(["-o", "pipefail", "-c", line]).current_dir(&folder).env("PATH", &path);
        let ran = shell.stdin(Stdio::null()).output().unwrap();
        let said = String::from_utf8_lossy(&ran.stderr);
        assert_eq!(ran.status.code(), Some(status), "{}: {line}\n{said}", page.display());
    }
    commands.len()
}

fn pages_in(folder: &str) -> impl Iterator<Item = PathBuf> {
    let files = fs::read_dir(format!("{ROOT}/{folder}")).unwrap().map(|it| it.unwrap().path());
    files.filter(|it| it.extension().is_some_and(|it| it == "md"))
}

#[test]
fn every_lesson_has_commands_that_run() {
    assert_eq!(pages_in("docs/lessons").filter(|it| run_page(it) > 0).count(), 6);
}

#[test]
fn the_commands_of_the_readme_and_the_manual_run() {
    assert!(pages_in(".").chain(pages_in("docs")).map(|it| run_page(&it)).sum::<usize>() > 70);
}

#[test]
fn every_link_between_pages_leads_to_a_file() {
    for page in [".", "docs", "docs/lessons"].into_iter().flat_map(pages_in) {
        let text = fs::read_to_string(&page).unwrap();
        let links = text.split("](").skip(1).filter_map(|it| it.split([')', '#']).next());
        for link in links.filter(|it| it.ends_with(".md")) {
            assert!(page.with_file_name(link).exists(), "{}: {link}", page.display());
        }
    }
}
