//! Pictures as files.

use crate::files;
use crate::job::Job;
use std::path::Path;
use sumsmith::{Error, Result};
use sumsmith_core::scene::Scene;

/// Where pictures go, and in what form.
pub struct Pictures {
    stem: String,
    extension: String,
    dpi: u32,
}

/// A path's extension, in lower case.
pub fn extension(path: &str) -> String {
    Path::new(path)
        .extension()
        .map_or(String::new(), |end| end.to_string_lossy().to_ascii_lowercase())
}

impl Pictures {
    pub fn new(job: &Job<'_>, path: &str) -> Result<Self> {
        let (stem, end) = path.split_at(path.len() - extension(path).len());
        if !["pdf", "png", "svg"].contains(&extension(path).as_str()) {
            return Err(Error::bad_input(format!(
                "cannot draw {path}: end its name in .pdf, .png or .svg"
            )));
        }
        let dpi = job.number("dpi", 18, 2400)?.unwrap_or(150) as u32;
        Ok(Self { stem: stem.trim_end_matches('.').to_owned(), extension: end.to_owned(), dpi })
    }

    pub fn paint(&self, scene: &Scene) -> Result<Vec<u8>> {
        match self.extension.to_ascii_lowercase().as_str() {
            "pdf" => sumsmith_print::pdf(scene),
            "png" => sumsmith_print::png(scene, self.dpi),
            _ => sumsmith_print::svg(scene).map(String::into_bytes),
        }
    }

    /// The file of one picture among several, or of its key.
    pub fn path(&self, number: Option<u64>, is_key: bool) -> String {
        let number = number.map_or(String::new(), |number| format!("-{number:03}"));
        format!("{}{number}{}.{}", self.stem, if is_key { "-key" } else { "" }, self.extension)
    }

    /// Writes a picture and gives its file's name.
    pub fn save(&self, scene: &Scene, number: Option<u64>, is_key: bool) -> Result<String> {
        let path = self.path(number, is_key);
        files::write(&path, &self.paint(scene)?)?;
        Ok(path)
    }
}
