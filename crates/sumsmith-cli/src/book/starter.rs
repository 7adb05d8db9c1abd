//! `book init`: a book file to start from.

use crate::files;
use serde_json::json;
use std::fs::File;
use std::hash::{BuildHasher, RandomState};
use std::io::{ErrorKind, Write};
use sumsmith::{Error, Result};

const STARTER: &str = include_str!("starter.toml");

pub fn write(path: &str) -> Result<(serde_json::Value, String)> {
    // A seed of its own, so that no two authors publish the same puzzles.
    let seed = RandomState::new().hash_one(0) >> 16;
    let text = STARTER.replace("seed = 0", &format!("seed = {seed}"));
    match File::create_new(path).and_then(|mut file| file.write_all(text.as_bytes())) {
        Err(error) if error.kind() == ErrorKind::AlreadyExists => {
            Err(Error::bad_input(format!("{path} already exists: give another name")))
        }
        Err(error) => Err(files::cannot("write", path, &error)),
        Ok(()) => Ok((
            json!({"output": path}),
            format!("Wrote {path}. Edit it, then run: sumsmith book {path}"),
        )),
    }
}
