//! A picture or a puzzle as the contents of a file, by its extension.

use sumsmith_core::scene::Scene;
use sumsmith_core::words::{list, quoted};
use sumsmith_core::{Budget, Error, Result};
use sumsmith_kit::{AnyPuzzle, Family, View};

/// The extensions of pictures.
pub const PICTURES: [&str; 3] = ["pdf", "png", "svg"];
/// The pixels to the inch in a PNG, unless others are asked for.
pub const DPI: u32 = 150;

/// A scene in one of the [`PICTURES`].
pub fn painted(scene: &Scene, extension: &str, dpi: u32) -> Result<Vec<u8>> {
    match extension.to_ascii_lowercase().as_str() {
        "pdf" => crate::pdf(scene),
        "png" => crate::png(scene, dpi),
        _ => crate::svg(scene).map(String::into_bytes),
    }
}

/// A puzzle as a picture, or in one of its family's own formats.
pub fn puzzle_file(
    (family, puzzle): (&dyn Family, &dyn AnyPuzzle),
    extension: &str,
    view: View,
    budget: &mut Budget,
) -> Result<Vec<u8>> {
    match extension.to_ascii_lowercase().as_str() {
        own if family.formats().contains(&own) => puzzle.export(own),
        kind if PICTURES.contains(&kind) => painted(&puzzle.draw(view, budget)?, kind, DPI),
        _ => {
            let known = list([&PICTURES, family.formats()].concat(), "or");
            let extension = quoted(extension);
            Err(Error::bad_input(format!(
                "this puzzle cannot be written as {extension}: choose {known}"
            )))
        }
    }
}
