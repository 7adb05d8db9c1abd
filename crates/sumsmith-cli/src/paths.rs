//! A path's name, its kind, and what to say when it cannot be used.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;
use sumsmith::Error;

const HEAD_BYTES: u64 = 1 << 16;

/// A file's name for a message.
pub fn name(path: &str) -> &str {
    if path == "-" { "standard input" } else { path }
}

/// A path's extension, in lower case.
pub fn extension(path: &str) -> String {
    let extension = Path::new(path).extension().unwrap_or_default();
    extension.to_string_lossy().to_ascii_lowercase()
}

pub fn cannot(action: &str, path: &str, cause: &io::Error) -> Error {
    let cause = cause.to_string();
    let cause = cause.split(" (os error").next().unwrap_or("").to_lowercase();
    Error::bad_input(format!("cannot {action} {}: {cause}", name(path)))
}

/// The start of a file, to tell what it is. One that cannot be read has none.
pub fn head(path: &str) -> Vec<u8> {
    let mut head = Vec::new();
    let _ = File::open(path).and_then(|file| file.take(HEAD_BYTES).read_to_end(&mut head));
    head
}
