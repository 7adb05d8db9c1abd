use super::*;
use crate::Rng;
use crate::code::{CodeReader, CodeWriter};

fn names(grid: &Grid) -> String {
    grid.entries().iter().map(|it| it.name.short()).collect::<Vec<_>>().join(" ")
}

#[test]
fn a_grid_is_found_however_it_is_typed() {
    for text in [
        ".4.\n.#.\n...",
        ". 4 . / . # . / . . .",
        "Puzzle\n\n.,4,.\n.,#,.\n.,.,.\n\n247\n258",
        "# my first grid\n_4_\n\n_#_\n\n___\nAcross\n1 a cube",
    ] {
        let Page { grid, marks, .. } = read(text).unwrap();
        assert_eq!(
            (grid.write(&marks).as_str(), names(&grid).as_str()),
            (".4.\n.#.\n...", "1A 3A 1D 2D")
        );
    }
    let error = |text| read(text).unwrap_err().to_string();
    assert_eq!(
        error("...\n..\n..."),
        "line 2, column 1: this row has 2 cells, and the first has 3"
    );
    assert!(error("...\n.@.\n...").starts_with("line 2, column 2: a cell is"));
    assert_eq!(error("..#\n##."), "the white cell r2c3 is in no entry");
}

#[test]
fn bars_survive_text_and_code() {
    let Page { grid, marks, .. } = read("..|..\n._7._|.\n....").unwrap();
    assert_eq!(names(&grid), "1A 3A 5A 6A 1D 2D 3D 4D");
    assert_eq!(read(&grid.write(&marks)).unwrap().grid, grid);
    let mut writer = CodeWriter::default();
    grid.write_code(&marks, &mut writer);
    let mut reader = CodeReader::open(&writer.finish("demo", 1), "demo", 1).unwrap();
    assert_eq!(Grid::read_code(&mut reader).unwrap(), (grid.clone(), marks));
    assert_eq!(grid.transposed().transposed(), grid);
}

#[test]
fn clues_find_their_entries() {
    let clues = |lines: &str| {
        let text = format!("...\n.#.\n...\n{lines}");
        let page = read(&text).unwrap();
        let all = clue_lines(&page).and_then(|it| it.all(&page.grid));
        all.map_or_else(
            |it| it.to_string(),
            |it| it.iter().map(|it| it.text).collect::<Vec<_>>().join("|"),
        )
    };
    let typed = "ACROSS:\n1 a cube\n3. 1 Down plus 360\nD1 = odd\n2 Down: Down 1";
    assert_eq!(clues(typed), "a cube|1 Down plus 360|odd|Down 1");
    assert_eq!(clues("1A: x\n2ac: y"), "line 5, column 1: the grid has no 2 Across");
    assert_eq!(clues("1A: x\n3A: y\n1D: z"), "there is no clue for 2 Down");
    assert!(clues("1A: x\n1-Across y").ends_with("1 Across has a clue already, on line 4"));
}

#[test]
fn an_answer_may_leave_out_the_blocks() {
    let grid = read(".../.#./...").unwrap().grid;
    for answer in ["216/5#2/6.6", "216 5.2 6_6", "216\n52\n6?6"] {
        assert_eq!(grid.solution_text(&grid.read_answer(answer).unwrap()), "216\n5#2\n6.6");
    }
    assert!(grid.read_answer("216 552 616").is_err());
}

#[test]
fn patterns_are_symmetric_and_connected() {
    let rng = &mut Rng::new(1);
    for side in [5, 7, 9, 13, 15] {
        let lattice = Grid::lattice(side, side, 9, rng).unwrap();
        let scattered = Grid::scattered(side, side - 1, 2..=5, rng).unwrap();
        for (grid, lengths) in [(lattice, 3..=9), (scattered, 2..=5)] {
            assert!(grid.is_symmetric() && grid.is_connected(), "{}", grid.write(&grid.blank()));
            assert!(grid.entries().iter().all(|it| lengths.contains(&it.cells.len())));
        }
    }
    assert!(!read("..#/.../...").unwrap().grid.is_symmetric());
    assert!(!read("../##/..").unwrap().grid.is_connected());
}
