//! A file's bytes as text, in the encoding of `--encoding`, with a note where that was a guess.

use crate::output;
use crate::paths::name;
use std::borrow::Cow;
use std::io::Read;
use std::sync::{Mutex, OnceLock, PoisonError};
use sumsmith::Result;
use sumsmith_core::encoding::{self, Encoding};

static CHOSEN: OnceLock<Encoding> = OnceLock::new();

/// Sets the encoding of every file that this run reads.
pub fn choose_encoding(label: &str) -> Result<()> {
    let _ = CHOSEN.set(label.parse()?);
    Ok(())
}

pub fn chosen_encoding() -> Option<Encoding> {
    CHOSEN.get().copied()
}

/// The text of a file, or of a part of one.
pub fn decode<'a>(bytes: &'a [u8], path: &str, chosen: Option<Encoding>) -> Result<Cow<'a, str>> {
    static NOTED: Mutex<Vec<String>> = Mutex::new(Vec::new());
    let decoded = encoding::decode(bytes, chosen)?;
    if let Some(note) = decoded.note() {
        let note = format!("note: {}: {note} with --encoding", name(path));
        let mut noted = NOTED.lock().unwrap_or_else(PoisonError::into_inner);
        if !noted.contains(&note) {
            output::remark(&note);
            noted.push(note);
        }
    }
    Ok(decoded.text)
}

/// What can be read of the start of a file, which may end inside a character.
pub fn glance(head: &[u8]) -> String {
    let mut bytes = Vec::new();
    let _ = encoding::settled(head, None).read_to_end(&mut bytes);
    String::from_utf8_lossy(&bytes).into_owned()
}
