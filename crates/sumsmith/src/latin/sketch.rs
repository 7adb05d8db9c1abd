//! A square in characters, for a terminal.

use sumsmith_engine::{Model, Shape};

fn written(digit: u8) -> String {
    if digit == 0 { ".".into() } else { digit.to_string() }
}

/// Rows of numbers, with any boxes ruled off. It can be read back.
pub fn boxed(shape: &Shape, digits: &[u8]) -> String {
    let ([tall, wide], width) =
        (shape.boxes.unwrap_or([shape.side; 2]), 1 + usize::from(shape.side > 9));
    let part = |cells: &[u8]| {
        Vec::from_iter(cells.iter().map(|&it| format!("{:>width$}", written(it)))).join(" ")
    };
    let row = |row: &[u8]| Vec::from_iter(row.chunks(wide).map(part)).join(" | ");
    let band = |band: &[u8]| Vec::from_iter(band.chunks(shape.side).map(row)).join("\n");
    let rule = vec!["-".repeat(wide * (width + 1) - 1); shape.side / wide].join("-+-");
    Vec::from_iter(digits.chunks(tall * shape.side).map(band)).join(&format!("\n{rule}\n"))
}

/// Walls round each cage, with its clue in its first cell and each digit below that line.
pub fn caged(model: &Model, digits: &[u8]) -> String {
    let side = model.shape.side;
    let width = model.cages.iter().map(|cage| cage.clue().chars().count()).fold(3, usize::max);
    // Rows and columns count from 1 here, so that there is an outside.
    let owner = |row: usize, column: usize| {
        let cell = [row, column]
            .iter()
            .all(|it| (1..=side).contains(it))
            .then(|| (row - 1) * side + column - 1)?;
        Some(model.cage_of(cell).ok_or(cell))
    };
    let mut lines = Vec::new();
    for row in 0..=side {
        let [mut wall, mut clues, mut numbers] = [(); 3].map(|()| String::new());
        for column in 0..=side {
            let [a, b, c, d] = [(0, 0), (0, 1), (1, 0), (1, 1)]
                .map(|(down, right)| owner(row + down, column + right));
            let ways = [a != b, c != d, a != c, b != d]
                .iter()
                .rfold(0, |ways, &is_wall| 2 * ways + usize::from(is_wall));
            wall.extend(" ╵╷│╴┘┐┤╶└┌├─┴┬┼".chars().nth(ways));
            wall += &if b != d { "─" } else { " " }.repeat(width);
            let (cell, bar) = (row * side + column, if c != d { '│' } else { ' ' });
            let clue = d
                .and_then(Result::ok)
                .map(|it| &model.cages[it])
                .filter(|cage| cage.cells[0] == cell);
            clues += &format!("{bar}{:<width$}", clue.map_or(String::new(), |cage| cage.clue()));
            numbers +=
                &format!("{bar}{:^width$}", d.map_or(String::new(), |_| written(digits[cell])));
        }
        lines.extend([wall, clues, numbers].map(|line| line.trim_end().to_owned()));
    }
    lines.join("\n").trim_end().to_owned()
}
