//! Which clues an answer breaks, by their definitions alone.

use super::brute::Brute;
use super::exact::holds;
use super::puzzle::{Puzzle, write_in};
use super::solve::Model;
use sumsmith_core::words::list;
use sumsmith_core::{Budget, Result};
use sumsmith_kit::Fault;

pub(super) fn faults(
    puzzle: &Puzzle,
    answer: &[Option<char>],
    budget: &mut Budget,
) -> Result<Vec<Fault>> {
    let (grid, mut faults) = (&puzzle.grid, Vec::new());
    for cell in
        grid.white_cells().filter(|&it| answer[it] == Some('0') && grid.number(it).is_some())
    {
        let started = grid.entries().iter().filter(|it| it.cells[0] == cell);
        let text = format!("{} cannot start with 0.", list(started.map(|it| it.name), "and"));
        faults.push(Fault::new("zero", [grid.cell_name(cell)], text));
    }
    let count = grid.entries().len();
    let is_whole = |var: usize| {
        grid.entries().get(var).is_none_or(|it| it.cells.iter().all(|&cell| answer[cell].is_some()))
    };
    let values: Vec<u64> =
        grid.entries().iter().map(|it| it.text(answer).parse().unwrap_or(0)).collect();
    // The rules about unknowns must hold together, so each is tried with those before it.
    let mut story = Model { rules: Vec::new(), ..puzzle.model.clone() };
    story.start.fill(u16::MAX);
    write_in(&mut story.start, answer);
    let mut rules: Vec<_> = puzzle.model.rules.iter().collect();
    rules.retain(|rule| rule.vars.iter().all(|&var| is_whole(var)));
    rules.sort_by_key(|rule| rule.vars.iter().any(|&var| var < count));
    let mut broken = Vec::new();
    for rule in rules {
        let is_story = rule.vars.iter().any(|&var| var >= count);
        if is_story {
            story.rules.push(rule.clone());
            let mut vars: Vec<_> = story.rules.iter().flat_map(|it| it.vars.clone()).collect();
            vars.sort_unstable();
            vars.dedup();
            if !Brute::new(&story, vars).search(budget, &mut |_| false)? {
                continue;
            }
            story.rules.pop();
        } else if holds(&rule.claim, &values) {
            continue;
        }
        if !broken.contains(&rule.clue) {
            broken.push(rule.clue);
            let entries = || rule.vars.iter().copied().filter(|&var| var < count);
            let said =
                list(entries().map(|it| format!("{} = {}", puzzle.name(it), values[it])), "and");
            let said = if said.is_empty() { said } else { format!(" with {said}") };
            let why = if is_story { ", for any unknowns that fit the other clues" } else { "" };
            let text = format!("The clue {} fails{said}{why}.", puzzle.cited(rule.clue));
            faults.push(Fault::new("clue", entries().flat_map(|it| grid.cell_names(it)), text));
        }
    }
    Ok(faults)
}
