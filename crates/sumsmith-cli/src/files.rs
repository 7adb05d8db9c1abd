//! Reading the user's files, and replacing them safely.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::Path;
use sumsmith::registry::{Args, Installed};
use sumsmith::{Error, Result};
use sumsmith_core::text;
use tempfile::NamedTempFile;

/// The most bytes in a file that is read whole.
pub const MAX_BYTES: u64 = 32 << 20;

/// A file's name for a message.
pub fn name(path: &str) -> &str {
    if path == "-" { "standard input" } else { path }
}

pub fn cannot(action: &str, path: &str, cause: &io::Error) -> Error {
    let cause = cause.to_string();
    let cause = cause.split(" (os error").next().unwrap_or("").to_lowercase();
    Error::bad_input(format!("cannot {action} {}: {cause}", name(path)))
}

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
    if path == "-" {
        return Ok(Box::new(io::stdin()));
    }
    Ok(Box::new(File::open(path).map_err(|error| cannot("read", path, &error))?))
}

/// The text of a file, in whatever encoding it has.
pub fn read(path: &str) -> Result<String> {
    Ok(text::decode(&read_bytes(path)?).map_err(|error| error.within(name(path)))?.into_owned())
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

/// A file being written. An existing one is untouched until [`Draft::keep`].
pub struct Draft {
    path: String,
    file: File,
    /// Absent for a device or a pipe, which is written directly.
    temporary: Option<tempfile::TempPath>,
}

impl Draft {
    pub fn new(path: &str) -> Result<Self> {
        let start = || -> io::Result<_> {
            let existing = fs::metadata(path).ok();
            if existing.as_ref().is_some_and(|existing| !existing.is_file()) {
                return Ok((File::create(path)?, None));
            }
            let target = fs::canonicalize(path).unwrap_or(path.into());
            let folder = target.parent().filter(|folder| !folder.as_os_str().is_empty());
            // Created as any file is, so that it gets the usual permissions.
            let made = tempfile::Builder::new()
                .prefix(".sumsmith-")
                .make_in(folder.unwrap_or(Path::new(".")), |path| File::create_new(path));
            let (file, temporary) = made.map(NamedTempFile::into_parts)?;
            if let Some(existing) = existing {
                file.set_permissions(existing.permissions())?;
            }
            Ok((file, Some(temporary)))
        };
        let (file, temporary) = start().map_err(|error| cannot("write", path, &error))?;
        crate::output::remove_on_interrupt(temporary.as_deref());
        Ok(Self { path: path.to_owned(), file, temporary })
    }

    pub fn write(&mut self, bytes: &[u8]) -> Result<()> {
        self.file.write_all(bytes).map_err(|error| cannot("write", &self.path, &error))
    }

    /// Puts the file in its place.
    pub fn keep(self) -> Result<()> {
        let Some(temporary) = self.temporary else { return Ok(()) };
        let target = fs::canonicalize(&self.path).unwrap_or(self.path.clone().into());
        temporary.persist(target).map_err(|failed| cannot("write", &self.path, &failed.error))
    }
}

/// Writes a whole file, or leaves the old one as it was.
pub fn write(path: &str, bytes: &[u8]) -> Result<()> {
    let mut draft = Draft::new(path)?;
    draft.write(bytes)?;
    draft.keep()
}
