//! Reading the user's files, and replacing them safely.

mod draft;
mod guard;
mod picture;
pub mod text;

pub use crate::paths::{cannot, extension, head, name};
pub use draft::{Draft, folder_of, real, rename, sync_folder_of, write};
pub use guard::{has_sections, is_bank};
pub use picture::{on_paper, read_option};

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;
use sumsmith::registry::{Args, Installed};
use sumsmith::{Error, Result};

/// The most bytes in a file that is read whole.
pub const MAX_BYTES: u64 = 32 << 20;

/// Whether a word that may be either a file's name or the text itself is a name.
pub fn is_meant(word: &str) -> bool {
    let extension = Path::new(word).extension().and_then(|extension| extension.to_str());
    let looks_like_one = !word.contains(['\n', '?', '\\'])
        && extension
            .is_some_and(|end| end.len() > 1 && end.starts_with(|c: char| c.is_ascii_alphabetic()));
    word == "-" || looks_like_one || Path::new(word).exists()
}

/// A file, or standard input for `-`.
pub fn open(path: &str) -> Result<Box<dyn Read + Send>> {
    guard::note_input(path);
    if path == "-" {
        return Ok(Box::new(io::stdin()));
    }
    Ok(Box::new(File::open(path).map_err(|error| cannot("read", path, &error))?))
}

/// The text of a file, in whatever encoding it has.
pub fn read(path: &str) -> Result<String> {
    text_of(&read_bytes(path)?, path).map_err(|error| error.within(name(path)))
}

/// The text in the bytes of the file of this name.
pub fn text_of(bytes: &[u8], path: &str) -> Result<String> {
    Ok(text::decode(bytes, path, text::chosen_encoding())?.into_owned())
}

/// The text of the file or folder that was named, or else of the files that are installed.
pub fn read_installed(
    installed: &Installed,
    named: Option<&str>,
    args: &Args,
) -> Result<Option<String>> {
    let paths = |folder: &str| -> Vec<_> {
        installed.files.iter().map(|file| format!("{folder}/{file}")).collect()
    };
    let has_all = |folder: &&str| paths(folder).iter().all(|path| Path::new(path).is_file());
    let folder = match named {
        Some("none") => None,
        Some(path) if !Path::new(path).is_dir() => return read(path).map(Some),
        None if (installed.is_wanted)(args) => installed.folders.iter().copied().find(has_all),
        named => named,
    };
    folder.map(|folder| paths(folder).iter().map(|path| read(path)).collect()).transpose()
}

pub fn read_bytes(path: &str) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let read = open(path)?.take(MAX_BYTES + 1).read_to_end(&mut bytes);
    if read.map_err(|error| cannot("read", path, &error))? as u64 > MAX_BYTES {
        return Err(Error::bad_input(format!("{} is past the limit of 32 MB", name(path))));
    }
    Ok(bytes)
}
