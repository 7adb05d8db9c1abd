//! The families that can be drawn by hand. They are listed apart from their entries, so that an
//! engine which only plays one family carries no editor.

use sumsmith_kit::Family;
use sumsmith_kit::sheet::Editor;

/// How a family's puzzles are drawn, if they have a grid.
pub fn editor(family: &dyn Family) -> Option<Editor> {
    Some(match family.name() {
        "kakuro" => Editor::logic::<crate::kakuro::Puzzle>(),
        "sudoku" => Editor::logic::<crate::sudoku::Puzzle>(),
        "killer" => Editor::logic::<crate::killer::Puzzle>(),
        "calcudoku" => Editor::logic::<crate::calcudoku::Puzzle>(),
        "futoshiki" => Editor::logic::<crate::futoshiki::Puzzle>(),
        "magic" => Editor::logic::<crate::magic::Puzzle>(),
        "yohaku" => Editor::logic::<crate::yohaku::Puzzle>(),
        "square" => Editor::logic::<crate::square::Puzzle>(),
        "pyramid" => Editor::logic::<crate::pyramid::Puzzle>(),
        "crossmath" => Editor::logic::<crate::crossmath::Puzzle>(),
        "crossnumber" => Editor::logic::<crate::crossnumber::Puzzle>(),
        "codeword" => Editor::logic::<crate::codeword::Puzzle>(),
        "fillin" => Editor::logic::<crate::fillin::Puzzle>(),
        "crossword" => Editor::plain::<crate::crossword::Puzzle>(),
        _ => return None,
    })
}
