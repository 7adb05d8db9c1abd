//! The puzzles that a book must not repeat: those of its neighbours, and those of `exclude`.

use super::order::beside;
use crate::bank;
use crate::failure::Failure;
use crate::files;
use crate::lock::{self, Lock};
use std::collections::HashSet;
use std::fs;
use std::path::Path;
use sumsmith::Result;
use sumsmith_bank::Bank;
use sumsmith_kit::table::{Place, Table};

pub struct Series {
    /// The book's own lock and its journal, which are no neighbours of it.
    own: [String; 2],
    /// The folders whose locks are avoided.
    folders: Vec<String>,
    /// The locks, banks, files and folders of `exclude`.
    excluded: Vec<(Place, String)>,
}

impl Series {
    pub fn read(book: &Table, folder: &Path, own: [String; 2]) -> Result<Self> {
        let mut folders = Vec::new();
        if book.flag("series")?.unwrap_or(true) {
            let lock_folder = files::folder_of(Path::new(&own[0])).to_string_lossy().into_owned();
            folders = vec![beside(folder, "."), lock_folder];
            folders.dedup_by_key(|folder| files::real(folder));
        }
        let items = book.items("exclude").iter();
        let excluded = items.map(|item| Ok((item.place, beside(folder, item.text()?))));
        Ok(Self { own, folders, excluded: excluded.collect::<Result<_>>()? })
    }

    /// The fingerprints that no new puzzle may have. An error in `exclude` is shown by `in_book`.
    pub fn fingerprints(
        &self,
        in_book: &dyn Fn(sumsmith::Error) -> Failure,
    ) -> Result<HashSet<u128>, Failure> {
        let mut found = HashSet::new();
        let is_folder = |path: &&String| Path::new(path).is_dir();
        let excluded_folders = self.excluded.iter().map(|it| &it.1).filter(is_folder);
        for folder in self.folders.iter().chain(excluded_folders) {
            for path in self.locks_in(folder)? {
                found.extend(Lock::open(&path)?.fingerprints());
            }
        }
        for (place, path) in self.excluded.iter().filter(|it| !is_folder(&&it.1)) {
            let blame = |error| in_book(place.blame(error));
            if lock::is_one(path) {
                found.extend(Lock::open(path)?.fingerprints());
            } else if files::is_bank(path) {
                let bank = Bank::open(Path::new(path)).map_err(blame)?;
                found.extend(bank::fingerprints(bank).map_err(blame)?);
            } else {
                found.extend(bank::fingerprints_in(path).map_err(blame)?);
            }
        }
        Ok(found)
    }

    /// Each neighbour that prints some of these puzzles too, and their numbers, counted from 1.
    /// A neighbour that cannot be read does not stop a reprint.
    pub fn repeats(&self, puzzles: &[u128]) -> Vec<(String, Vec<usize>)> {
        let repeats = |path: String| {
            let theirs: HashSet<_> = Lock::open(&path).ok()?.printed().collect();
            let numbered = (1..).zip(puzzles).filter(|(_, puzzle)| theirs.contains(puzzle));
            let numbers: Vec<_> = numbered.map(|(number, _)| number).collect();
            (!numbers.is_empty()).then_some((path, numbers))
        };
        self.neighbours().filter_map(repeats).collect()
    }

    /// The locks beside its own that have no book file of their name.
    pub fn orphans(&self) -> Vec<String> {
        self.neighbours().filter(|lock| !Path::new(lock).with_extension("toml").exists()).collect()
    }

    /// The other books' locks, in those of its folders that can be listed.
    fn neighbours(&self) -> impl Iterator<Item = String> {
        self.folders.iter().flat_map(|folder| self.locks_in(folder)).flatten()
    }

    /// The other books' locks in a folder. Other programs have `.lock` files too.
    fn locks_in(&self, folder: &str) -> Result<Vec<String>> {
        let entries =
            fs::read_dir(folder).map_err(|error| files::cannot("list", folder, &error))?;
        let own = self.own.each_ref().map(|path| files::real(path));
        let path = |entry: fs::DirEntry| entry.path().to_string_lossy().replace("/./", "/");
        let paths = entries.flatten().map(path).map(|path| match path.strip_prefix("./") {
            Some(name) => name.to_owned(),
            None => path,
        });
        let is_other = |path: &String| {
            files::extension(path) == "lock"
                && !own.contains(&files::real(path))
                && lock::is_one(path)
        };
        let mut paths: Vec<_> = paths.filter(is_other).collect();
        paths.sort();
        Ok(paths)
    }
}
