//! Block capitals, five strokes high.

use sumsmith_core::words::quoted;
use sumsmith_core::{Error, Result};

/// The cells across a stroke.
pub(super) const STROKE: usize = 3;

/// The rows of A to Z, and then of 0 to 9.
#[rustfmt::skip]
const GLYPHS: [&str; 36] = [
    "### #.# ### #.# #.#", "###. #.#. #### #..# ####", "### #.. #.. #.. ###", "###. #.## #..# #.## ###.",
    "### #.. ##. #.. ###", "### #.. ##. #.. #..", "#### #... #.## #..# ####", "#.# #.# ### #.# #.#",
    "### .#. .#. .#. ###", "..# ..# ..# #.# ###", "#..# #.## ###. #.## #..#", "#.. #.. #.. #.. ###",
    "##### #.#.# #.#.# #...# #...#", "##..# ###.# #.### #..## #...#", "### #.# #.# #.# ###",
    "### #.# ### #.. #..", "###. #.#. #.#. #### ...#", "###. #.#. #### #..# #..#", "### #.. ### ..# ###",
    "### .#. .#. .#. .#.", "#.# #.# #.# #.# ###", "#...# #...# ##.## .###. ..#..",
    "#...# #...# #.#.# #.#.# #####", "#...# ##.## .###. ##.## #...#", "#.# #.# ### .#. .#.",
    "#### ..## .##. ##.. ####",
    "### #.# #.# #.# ###", "##. .#. .#. .#. ###", "### ..# ### #.. ###", "### ..# .## ..# ###",
    "#.# #.# ### ..# ..#", "### #.. ### ..# ###", "### #.. ### #.# ###", "### ..# ..# ..# ..#",
    "### #.# ### #.# ###", "### #.# ### ..# ###",
];

/// Rows of strokes, with a gap of one between the letters.
pub(super) fn written(words: &str) -> Result<Vec<Vec<bool>>> {
    let mut rows = vec![Vec::new(); 5];
    for letter in words.chars() {
        let glyph = match letter.to_digit(36) {
            Some(value) => GLYPHS[(value as usize + 26) % 36],
            None if letter == ' ' => ". . . . .",
            None => {
                let letter = quoted(&letter.to_string());
                return Err(Error::bad_input(format!(
                    "{letter} is not a letter from A to Z, or a digit"
                )));
            }
        };
        for (row, strokes) in rows.iter_mut().zip(glyph.split(' ')) {
            row.extend(strokes.chars().map(|it| it == '#').chain([false]));
        }
    }
    Ok(rows)
}
