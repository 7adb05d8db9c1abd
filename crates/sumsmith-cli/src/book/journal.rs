//! Changing a lock, a PDF and banks together, so that a killed run can be run again.
//!
//! The new lock is first written as a journal. The banks record their puzzles, the PDF takes its
//! place, and last the journal becomes the lock. A run that finds a journal goes on from it.

use crate::failure::Failure;
use crate::files::{self, Draft};
use crate::lock::Lock;
use crate::output;
use std::fs::{self, File, TryLockError};
use std::path::Path;
use sumsmith::Result;

pub struct Journal<'a> {
    lock_path: &'a str,
    path: &'a str,
    /// Held so that the books of one folder are made in turn, each seeing the others' locks.
    _folder: Option<File>,
}

/// A lock's path, and its journal's. That ends in `.lock`, so other books avoid its puzzles.
pub fn paths(lock_path: String) -> [String; 2] {
    let lock = files::real(&lock_path);
    let name = lock.file_stem().unwrap_or_default().to_string_lossy();
    let journal = lock.with_file_name(format!(".{name}.pending.lock"));
    [lock_path, journal.to_string_lossy().into_owned()]
}

impl<'a> Journal<'a> {
    /// Waits for any other book of the folder, where the system can lock a folder.
    pub fn new([lock_path, path]: &'a [String; 2]) -> Self {
        let folder = File::open(files::folder_of(Path::new(path))).ok();
        if let Some(folder) = &folder
            && let Err(TryLockError::WouldBlock) = folder.try_lock()
        {
            output::remark("note: waiting for another book in this folder");
            let _ = folder.lock();
        }
        Self { lock_path, path, _folder: folder }
    }

    /// The lock as it was last printed.
    pub fn settled(&self) -> Result<Lock, Failure> {
        Ok(existing(self.lock_path)?.unwrap_or_default())
    }

    /// The lock that an unfinished run meant to leave.
    pub fn pending(&self) -> Result<Option<Lock>, Failure> {
        existing(self.path)
    }

    /// Leaves the PDFs and the lock's `text`, which is absent where the lock stays as it is.
    pub fn commit(
        &self,
        text: Option<&str>,
        record: impl FnOnce() -> Result<(), Failure>,
        pdfs: impl IntoIterator<Item = Draft>,
    ) -> Result<(), Failure> {
        let Some(text) = text else {
            let _ = fs::remove_file(self.path);
            return Ok(pdfs.into_iter().try_for_each(Draft::keep)?);
        };
        let mut draft = Draft::of_lock(self.path)?;
        draft.write(text.as_bytes())?;
        draft.keep()?;
        if let Ok(old) = fs::metadata(self.lock_path) {
            let _ = fs::set_permissions(self.path, old.permissions());
        }
        // Puzzles that a bank refuses must not be tried again.
        record().inspect_err(|_| drop(fs::remove_file(self.path)))?;
        pdfs.into_iter().try_for_each(Draft::keep)?;
        files::rename(Path::new(self.path), self.lock_path)?;
        files::sync_folder_of(self.lock_path);
        Ok(())
    }
}

fn existing(path: &str) -> Result<Option<Lock>, Failure> {
    Path::new(path).exists().then(|| Lock::open(path)).transpose()
}
