//! Pictures as files, and puzzles in other programs' formats.

use crate::files;
use crate::job::Job;
use crate::paths::extension;
use sumsmith::registry::{Answer, AnyPuzzle, View};
use sumsmith::{Budget, Error, Result};
use sumsmith_core::scene::Scene;
use sumsmith_core::words::list;
use sumsmith_print::{DPI, PICTURES, Walkthrough, painted};

/// Where pictures go, and in what form.
pub struct Pictures {
    stem: String,
    extension: String,
    dpi: u32,
    /// The family's own format that the files are in, where they are not pictures.
    pub format: Option<&'static str>,
}

impl Pictures {
    pub fn new(job: &Job<'_>, path: &str) -> Result<Self> {
        let (stem, end) = path.split_at(path.len() - extension(path).len());
        let known = [&PICTURES, job.family.formats()].concat();
        if !known.contains(&extension(path).as_str()) {
            let known = list(known.iter().map(|end| format!(".{end}")), "or");
            return Err(Error::bad_input(format!("cannot draw {path}: end its name in {known}")));
        }
        let format = job.family.formats().iter().copied().find(|it| it.eq_ignore_ascii_case(end));
        let dpi = job.number("dpi", 18, 2400)?.map_or(DPI, |dpi| dpi as u32);
        Ok(Self {
            stem: stem.trim_end_matches('.').to_owned(),
            extension: end.to_owned(),
            dpi,
            format,
        })
    }

    /// The contents of a puzzle's file.
    pub fn of_puzzle(
        &self,
        puzzle: &dyn AnyPuzzle,
        view: View,
        budget: &mut Budget,
    ) -> Result<Vec<u8>> {
        match self.format {
            Some(format) => puzzle.export(format),
            None => self.paint(&puzzle.draw(view, budget)?),
        }
    }

    /// The contents of an answer's file, if it has anything to put there.
    pub fn of_answer(
        &self,
        job: &Job<'_>,
        puzzle: Option<&dyn AnyPuzzle>,
        answer: &Answer,
    ) -> Result<Option<Vec<u8>>> {
        if let Some(((steps, written), puzzle)) = answer.steps().zip(puzzle) {
            let title = &format!("{}, step by step", job.family.title());
            let (drawn, budget) =
                (Walkthrough { title, puzzle, written, steps }, &mut job.budget());
            return match (self.format, self.extension.eq_ignore_ascii_case("pdf")) {
                (Some(_), _) => Err(Error::bad_input("steps are drawn as .pdf, .png or .svg")),
                (_, true) => drawn.pdf(budget).map(Some),
                _ => self.paint(&drawn.picture(budget)?).map(Some),
            };
        }
        match self.format {
            Some(format) => answer.puzzle().map(|puzzle| puzzle.export(format)).transpose(),
            None => answer.picture().map(|scene| self.paint(&scene)).transpose(),
        }
    }

    fn paint(&self, scene: &Scene) -> Result<Vec<u8>> {
        painted(scene, &self.extension, self.dpi)
    }

    /// The file of one picture among several, or of its key.
    pub fn path(&self, number: Option<u64>, is_key: bool) -> String {
        let number = number.map_or(String::new(), |number| format!("-{number:03}"));
        format!("{}{number}{}.{}", self.stem, if is_key { "-key" } else { "" }, self.extension)
    }

    /// Writes a file and gives its name.
    pub fn save(&self, contents: &[u8], number: Option<u64>, is_key: bool) -> Result<String> {
        let path = self.path(number, is_key);
        files::write(&path, contents)?;
        Ok(path)
    }
}
