//! `cargo xtask`: the single-file page, the site, the release archive and packages, and the check on licences.

mod bindings;
mod dist;
mod engine;
mod licences;
mod notices;
mod packages;
mod web;

use engine::Engine;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode, Stdio};
use std::{env, fs};

const USAGE: &str = "usage:
  cargo xtask page [-o FILE.html]
  cargo xtask site [-o FOLDER]
  cargo xtask dist [--binary FILE] [--page FILE.html] [--profile NAME] [-o FOLDER]
  cargo xtask licences";

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

fn main() -> ExitCode {
    let root = &Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
    let arguments: Vec<_> = env::args().skip(1).collect();
    let write_page = |path| write(Path::new(path), &web::page(root, &Engine::compile(root)?)?);
    let write_site = |folder: &Path| web::site(root, &Engine::compile(root)?, folder);
    let done = match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["page"] => write_page("sumsmith.html"),
        ["page", "-o" | "--output", path] => write_page(path),
        ["site"] => write_site(&root.join("target/site")),
        ["site", "-o" | "--output", folder] => write_site(Path::new(folder)),
        ["dist", ref options @ ..] => dist::build(root, options),
        ["licences"] => licences::check(root),
        _ => Err(USAGE.into()),
    };
    done.inspect_err(|error| eprintln!("error: {error}"))
        .map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}

fn cargo(root: &Path) -> Command {
    let mut cargo = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
    cargo.current_dir(root);
    cargo
}

fn rustc_path() -> PathBuf {
    env::var_os("RUSTC").unwrap_or("rustc".into()).into()
}

/// What a command prints, if it succeeds.
fn output(command: &mut Command) -> Result<String> {
    let ran = command.stderr(Stdio::inherit()).output();
    let ran = ran.map_err(|cause| format!("cannot run {:?}: {cause}", command.get_program()))?;
    match ran.status.success() {
        true => Ok(String::from_utf8(ran.stdout)?),
        false => Err(format!("{command:?} failed").into()),
    }
}

fn read(path: &Path) -> Result<Vec<u8>> {
    Ok(fs::read(path).map_err(|cause| format!("cannot read {}: {cause}", path.display()))?)
}

fn write(path: &Path, bytes: &[u8]) -> Result<()> {
    fs::write(path, bytes).map_err(|cause| format!("cannot write {}: {cause}", path.display()))?;
    eprintln!("wrote {} ({:.2} MB)", path.display(), bytes.len() as f64 / 1e6);
    Ok(())
}

/// The files in a folder and below it, in order, by their paths from it.
fn files_in(folder: &Path) -> Result<Vec<String>> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().into_owned();
        match entry.file_type()?.is_dir() {
            true => files.extend(files_in(&entry.path())?.iter().map(|it| format!("{name}/{it}"))),
            false => files.push(name),
        }
    }
    files.sort();
    Ok(files)
}
