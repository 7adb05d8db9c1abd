//! A setter's grid against the customs: symmetry, connection, crossings and repeats.

use super::Puzzle;
use super::puzzle::some_of;
use serde::Serialize;
use std::collections::BTreeMap;
use std::fmt::{self, Display};
use sumsmith_core::grid::{Direction, Grid};
use sumsmith_core::words::counted;
use sumsmith_kit::{Answer, Fault, Outcome};

#[derive(Serialize)]
struct Report {
    correct: bool,
    size: String,
    style: &'static str,
    symmetric: bool,
    connected: bool,
    entries: usize,
    blocks: usize,
    /// The cells that are in just one entry.
    unchecked: usize,
    lengths: BTreeMap<usize, usize>,
    faults: Vec<Fault>,
}

/// The entries that no chain of crossings joins to the first.
fn cut_off(grid: &Grid) -> Vec<usize> {
    let mut reached = vec![0];
    let mut is_reached: Vec<_> = (0..grid.entries().len()).map(|entry| entry == 0).collect();
    while let Some(entry) = reached.pop() {
        let crossing =
            (0..grid.entries()[entry].cells.len()).filter_map(|at| grid.crossing(entry, at));
        reached.extend(
            crossing.map(|it| it.0).filter(|&it| !std::mem::replace(&mut is_reached[it], true)),
        );
    }
    (0..is_reached.len()).filter(|&entry| !is_reached[entry]).collect()
}

fn asymmetry(grid: &Grid) -> Fault {
    let lone = grid.white_cells().find(|cell| !grid.is_white(grid.len() - 1 - cell));
    let cells = lone.map(|cell| [cell, grid.len() - 1 - cell].map(|it| grid.cell_name(it)));
    let cause = cells.as_ref().map_or("its bars differ".into(), |[white, block]| {
        format!("{block} is a block and {white} is not")
    });
    Fault::new(
        "symmetry",
        cells.into_iter().flatten(),
        format!("The grid is not the same after a half turn: {cause}."),
    )
}

pub(super) fn inspect(puzzle: &Puzzle) -> Answer {
    let (grid, entries) = (&puzzle.grid, puzzle.grid.entries());
    let is_unchecked =
        |&cell: &usize| Direction::BOTH.iter().any(|&it| grid.entry_at(cell, it).is_none());
    let unchecked: Vec<_> = grid.white_cells().filter(is_unchecked).collect();
    let style = match unchecked.len() * 5 < grid.white_cells().count() {
        _ if grid.is_barred() => "barred",
        true => "american",
        false if puzzle.is_criss_cross() => "criss-cross",
        false => "british",
    };
    let mut faults = Vec::new();
    faults.extend((!grid.is_symmetric() && style != "criss-cross").then(|| asymmetry(grid)));
    let mut blame = |rule, text: &str, at_fault: Vec<usize>| {
        let names = at_fault.iter().map(|&entry| entries[entry].name.to_string()).collect();
        let cells: Vec<_> = at_fault.iter().flat_map(|&entry| grid.cell_names(entry)).collect();
        let text = format!("{text}: {}.", some_of(names, "and"));
        faults.extend((!cells.is_empty()).then(|| Fault::new(rule, cells, text)));
    };
    let those =
        |is_so: &dyn Fn(usize) -> bool| (0..entries.len()).filter(|&it| is_so(it)).collect();
    blame(
        "connection",
        &format!("The grid is not connected. Cut off from {}", entries[0].name),
        cut_off(grid),
    );
    if style != "criss-cross" {
        blame("length", "Shorter than three cells", those(&|it| entries[it].cells.len() < 3));
    }
    if style == "american" {
        blame(
            "crossing",
            "With a cell that nothing crosses",
            those(&|it| entries[it].cells.iter().any(is_unchecked)),
        );
    }
    let answers: Vec<_> = entries.iter().map(|entry| puzzle.answer(entry)).collect();
    let times = |entry: usize| {
        answers.iter().flatten().filter(|&it| Some(it) == answers[entry].as_ref()).count()
    };
    blame("repeat", "With an answer that is used twice", those(&|it| times(it) > 1));
    blame("clue", "With no clue", those(&|it| puzzle.has_clues() && puzzle.clues[it].is_empty()));
    let mut lengths = BTreeMap::new();
    entries.iter().for_each(|entry| *lengths.entry(entry.cells.len()).or_default() += 1);
    let report = Report {
        correct: faults.is_empty(),
        size: grid.size(),
        style,
        symmetric: grid.is_symmetric(),
        connected: grid.is_connected(),
        entries: entries.len(),
        blocks: grid.len() - grid.white_cells().count(),
        unchecked: unchecked.len(),
        lengths,
        faults,
    };
    Answer::new(if report.correct { Outcome::Answered } else { Outcome::No }, report)
}

impl Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { size, style, entries, blocks, unchecked, .. } = self;
        let yes = |is_so| if is_so { "yes" } else { "no" };
        writeln!(f, "Size: {size}. Style: {style}. Entries: {entries}. Blocks: {blocks}.")?;
        let lengths = self.lengths.iter().map(|(length, count)| format!("{count} of {length}"));
        writeln!(f, "Lengths: {}.", lengths.collect::<Vec<_>>().join(", "))?;
        write!(f, "Symmetric: {}. Connected: {}. ", yes(self.symmetric), yes(self.connected))?;
        write!(f, "In one entry only: {}.", counted(unchecked, "cell"))?;
        self.faults.iter().try_for_each(|fault| write!(f, "\n{}", fault.text))
    }
}
