//! Writing a file so that it is whole or absent, whenever the run ends.

use super::guard;
use crate::output;
use crate::paths::cannot;
use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use sumsmith::Result;
use sumsmith_core::code::fingerprint;

/// A file being written. An existing one is untouched until [`Draft::keep`].
pub struct Draft {
    path: String,
    file: File,
    /// Absent for a device or a pipe, which is written directly.
    temporary: Option<PathBuf>,
    is_guarded: bool,
}

impl Draft {
    /// Every output starts here. It is never an input of this run, a bank, a lock or a book file.
    pub fn new(path: &str) -> Result<Self> {
        guard::refuse_stored(path)?;
        guard::refuse_input(path)?;
        let mut draft = Self::of_lock(path)?;
        draft.is_guarded = true;
        Ok(draft)
    }

    /// A book's own lock, which is the one input that a run may replace.
    pub fn of_lock(path: &str) -> Result<Self> {
        let mut draft = Self::start(path).map_err(|error| cannot("write", path, &error))?;
        output::remove_on_interrupt(draft.temporary.as_deref());
        if let Some(existing) = fs::metadata(path).ok().filter(fs::Metadata::is_file) {
            draft.attempt(|file| file.set_permissions(existing.permissions()))?;
        }
        Ok(draft)
    }

    fn start(path: &str) -> io::Result<Self> {
        let is_device = fs::metadata(path).is_ok_and(|existing| !existing.is_file());
        let temporary = (!is_device).then(|| temporary_for(path));
        let file = temporary.as_deref().map_or_else(|| File::create(path), claim)?;
        Ok(Self { path: path.to_owned(), file, temporary, is_guarded: false })
    }

    pub fn write(&mut self, bytes: &[u8]) -> Result<()> {
        self.attempt(|file| file.write_all(bytes))
    }

    fn attempt(&mut self, change: impl FnOnce(&mut File) -> io::Result<()>) -> Result<()> {
        change(&mut self.file).map_err(|error| cannot("write", &self.path, &error))
    }

    /// Puts the file in its place, and on the disk.
    pub fn keep(mut self) -> Result<()> {
        if self.temporary.is_none() {
            return Ok(());
        }
        self.attempt(|file| file.sync_all())?;
        self.put_in_place()?;
        sync_folder_of(&self.path);
        Ok(())
    }

    fn put_in_place(&mut self) -> Result<()> {
        // An input may have been opened since this draft was.
        if self.is_guarded {
            guard::refuse_input(&self.path)?;
        }
        self.temporary.iter().try_for_each(|temporary| rename(temporary, &self.path))?;
        self.temporary = None;
        Ok(())
    }
}

impl Drop for Draft {
    fn drop(&mut self) {
        let _ = self.temporary.as_ref().map(fs::remove_file);
    }
}

/// Writes a whole file, or leaves the old one as it was.
pub fn write(path: &str, bytes: &[u8]) -> Result<()> {
    let mut draft = Draft::new(path)?;
    draft.write(bytes)?;
    // Waiting for the disk would slow a batch of pictures, and only an old file can be lost.
    if Path::new(path).exists() { draft.keep() } else { draft.put_in_place() }
}

/// Replaces a file, or the file that it links to, by another in its folder.
pub fn rename(from: &Path, to: &str) -> Result<()> {
    fs::rename(from, real(to)).map_err(|error| cannot("write", to, &error))
}

/// Makes a rename last through a loss of power, on the systems that can open a folder.
pub fn sync_folder_of(path: &str) {
    let _ = File::open(folder_of(&real(path))).and_then(|folder| folder.sync_all());
}

/// The file that a path links to, or else the path.
pub fn real(path: &str) -> PathBuf {
    fs::canonicalize(path).unwrap_or_else(|_| path.into())
}

pub fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// Always the same name for one output, so that a rerun clears what a killed run left.
fn temporary_for(path: &str) -> PathBuf {
    let target = real(path);
    let name = fingerprint(target.file_name().unwrap_or_default().as_encoded_bytes()) as u64;
    target.with_file_name(format!(".sumsmith-{name:016x}.part"))
}

/// Creates the temporary file, and locks it to show that its writer is alive.
fn claim(temporary: &Path) -> io::Result<File> {
    let is_held = |file: &File| matches!(file.try_lock(), Err(TryLockError::WouldBlock));
    let busy = || io::Error::other("another process is writing it");
    let file = match File::create_new(temporary) {
        Err(error) if error.kind() == ErrorKind::AlreadyExists => {
            if File::open(temporary).is_ok_and(|file| is_held(&file)) {
                return Err(busy());
            }
            fs::remove_file(temporary)?;
            File::create_new(temporary)?
        }
        created => created?,
    };
    if is_held(&file) { Err(busy()) } else { Ok(file) }
}
