//! The commands in the README, the manual and the lessons are run, as a reader would run them.

use std::path::{Path, PathBuf};
use std::process::{Command, Output, Stdio};
use std::{env, fs};
use tempfile::TempDir;

const ROOT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../..");

/// The commands in a page's `sh` blocks, with continued lines joined.
fn commands(page: &str) -> Vec<String> {
    let blocks = page.split("```sh\n").skip(1).filter_map(|it| it.split("```").next());
    let joined = blocks.collect::<String>().replace("\\\n", " ").replace("|\n", "| ");
    // The server runs until it is stopped, and has tests of its own.
    let is_run = |it: &&str| it.starts_with("sumsmith ") && !it.starts_with("sumsmith serve");
    joined.lines().filter(is_run).map(String::from).collect()
}

/// A folder with the examples in it.
fn desk() -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("examples")).unwrap();
    for example in fs::read_dir(format!("{ROOT}/examples")).unwrap().map(Result::unwrap) {
        fs::copy(example.path(), folder.path().join("examples").join(example.file_name())).unwrap();
    }
    folder
}

fn run(line: &str, folder: &TempDir) -> Output {
    let binaries = Path::new(env!("CARGO_BIN_EXE_sumsmith")).parent().unwrap();
    let path = format!("{}:{}", binaries.display(), env::var("PATH").unwrap());
    let mut shell = Command::new("bash");
    shell.args(["-o", "pipefail", "-c", line]).current_dir(folder).env("PATH", &path);
    shell.stdin(Stdio::null()).output().unwrap()
}

/// Runs a page's commands in order, and gives their number.
fn run_page(page: &Path) -> usize {
    let (folder, commands) = (desk(), commands(&fs::read_to_string(page).unwrap()));
    for line in &commands {
        let status = line.split_once("# exits with ").map_or(0, |it| it.1[..1].parse().unwrap());
        let ran = run(line, &folder);
        let said = String::from_utf8_lossy(&ran.stderr);
        assert_eq!(ran.status.code(), Some(status), "{}: {line}\n{said}", page.display());
    }
    commands.len()
}

/// A page with what the commands of its `console` blocks really print.
fn with_real_output(page: &str) -> String {
    let (folder, mut parts) = (desk(), page.split("```console\n"));
    let start = parts.next().unwrap().to_owned();
    parts.fold(start, |page, part| {
        let (block, rest) = part.split_once("```").unwrap();
        let shown = block.lines().filter_map(|line| line.strip_prefix("$ ")).map(|line| {
            let printed = run(&format!("exec 2>&1; {line}"), &folder).stdout;
            format!("$ {line}\n{}", String::from_utf8(printed).unwrap())
        });
        format!("{page}```console\n{}```{rest}", shown.collect::<String>())
    })
}

#[test]
fn the_output_in_the_manual_is_real() {
    for page in [".", "docs", "docs/lessons"].into_iter().flat_map(pages_in) {
        let text = fs::read_to_string(&page).unwrap();
        match with_real_output(&text) {
            real if env::var_os("SUMSMITH_BLESS").is_some() => fs::write(&page, real).unwrap(),
            real => assert_eq!(real, text, "{}: SUMSMITH_BLESS=1 writes it in", page.display()),
        }
    }
}

fn pages_in(folder: &str) -> impl Iterator<Item = PathBuf> {
    let files = fs::read_dir(format!("{ROOT}/{folder}")).unwrap().map(|it| it.unwrap().path());
    files.filter(|it| it.extension().is_some_and(|it| it == "md"))
}

#[test]
fn every_lesson_has_commands_that_run() {
    assert_eq!(pages_in("docs/lessons").filter(|it| run_page(it) > 0).count(), 12);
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
