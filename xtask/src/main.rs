//! `cargo xtask page`: the page and its engine as one HTML file.

mod engine;
mod page;

use std::path::Path;
use std::process::ExitCode;
use std::{env, fs};

const USAGE: &str = "usage: cargo xtask page [-o FILE.html]";
/// Small enough to send by mail.
const MAX_BYTES: usize = 5_000_000;

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

fn main() -> ExitCode {
    let arguments: Vec<_> = env::args().skip(1).collect();
    let built = match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["page"] => build("sumsmith.html"),
        ["page", "-o" | "--output", output] => build(output),
        _ => Err(USAGE.into()),
    };
    built
        .inspect_err(|error| eprintln!("error: {error}"))
        .map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}

fn build(output: &str) -> Result<()> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
    let html = page::single_file(&root.join("crates/sumsmith-web/page"), &engine::build(&root)?)?;
    let size = html.len();
    if size > MAX_BYTES {
        return Err(format!("the page has {size} bytes, and the limit is {MAX_BYTES}").into());
    }
    fs::write(output, html).map_err(|cause| format!("cannot write {output}: {cause}"))?;
    eprintln!("wrote {output} ({:.2} MB)", size as f64 / 1e6);
    Ok(())
}
