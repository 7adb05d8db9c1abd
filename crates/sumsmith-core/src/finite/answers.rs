//! The verbs' answers, and a player's grid, as every family on this engine has them.

use super::model::{Model, Set, cell_name, is_single};
use crate::mixed::{Spaced, improper};
use crate::registry::{Answer, Board, Entries, Outcome};
use crate::reports::{ExplainReport, GradeReport, HintReport};
use crate::text::{is_aside, tidy, without_lines, without_title};
use crate::words::{counted, grouped, list, sentence};
use crate::{Budget, Error, Grade, Result, Status, Step};
use serde::Serialize;
use std::fmt;

/// A player's cells in reading order. `.`, `_` or `?` is a blank.
pub fn read_cells(text: &str, cells: usize) -> Result<Vec<Option<String>>> {
    let text = without_lines(text, |line| is_aside(line) || line.starts_with('#'));
    let text = tidy(&without_title(&text)).replace('−', "-");
    let split = |spaced| {
        let text = improper(&text, spaced);
        let lines = text.lines().map(|line| line.split('#').next().unwrap_or(line));
        let words = lines.flat_map(|line| line.split([' ', '\t', ',', ';', '|', '[', ']', '"']));
        let mut words: Vec<_> = words.filter(|it| !it.is_empty()).map(str::to_owned).collect();
        // A slash between rows is not a cell.
        if words.len() > cells {
            words.retain(|word| word != "/");
        }
        words
    };
    // The number of cells tells whether `2 1/2` is one of them or two.
    let words = Some(split(Spaced::OneNumber))
        .filter(|words| words.len() == cells)
        .unwrap_or_else(|| split(Spaced::TwoNumbers));
    if words.len() != cells {
        return Err(Error::bad_input(format!(
            "expected {}, not {}",
            counted(cells, "cell"),
            words.len()
        )));
    }
    Ok(words
        .into_iter()
        .map(|word| (![".", "_", "?"].contains(&word.as_str())).then_some(word))
        .collect())
}

/// A board's entries as a grid that [`read_cells`] reads.
pub fn entries_text(entries: &Entries, width: usize, cells: usize) -> Result<String> {
    let names: Vec<_> = (0..cells).map(|cell| cell_name(width, cell)).collect();
    if let Some(name) = entries.keys().find(|name| !names.contains(name)) {
        return Err(Board::no_such_cell(name));
    }
    let entry = |name: &String| {
        let typed = entries.get(name).map(|it| it.trim()).filter(|it| !it.is_empty());
        improper(typed.unwrap_or("."), Spaced::OneNumber)
    };
    Ok(names
        .chunks(width)
        .map(|row| row.iter().map(entry).collect::<Vec<_>>().join(" "))
        .collect::<Vec<_>>()
        .join("\n"))
}

#[derive(Serialize)]
struct SolveReport {
    status: Status,
    #[serde(skip_serializing_if = "Option::is_none")]
    solution: Option<String>,
    solutions: Vec<String>,
    complete: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    tried: Option<String>,
}

/// The answer of `solve`. It is complete if there are no other solutions.
pub fn answer_solve(
    solutions: Vec<String>,
    complete: bool,
    reason: Option<String>,
    tried: Option<u64>,
) -> Answer {
    let status = match solutions.len() {
        2.. => Status::Multiple,
        _ if !complete => Status::Unknown,
        1 => Status::Unique,
        0 => Status::None,
    };
    let (solution, tried) = (solutions.first().cloned(), tried.map(|it| it.to_string()));
    Answer::new(status, SolveReport { status, solution, solutions, complete, reason, tried })
}

impl fmt::Display for SolveReport {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for solution in &self.solutions {
            let width = solution.split_whitespace().map(|it| it.chars().count()).max().unwrap_or(0);
            let row = |row: &str| {
                row.split(' ').map(|it| format!("{it:>width$}")).collect::<Vec<_>>().join(" ")
            };
            writeln!(f, "{}\n", solution.lines().map(row).collect::<Vec<_>>().join("\n"))?;
        }
        match (self.status, grouped(self.solutions.len())) {
            (Status::Unique, _) => write!(f, "This is the only solution."),
            (Status::Multiple, count) if self.complete => write!(f, "There are {count} solutions."),
            (Status::Multiple, count) => write!(f, "These are {count} of the solutions."),
            (Status::None, _) => write!(f, "No solution."),
            (Status::Unknown, _) => write!(f, "The search was not complete."),
        }?;
        self.reason.iter().try_for_each(|reason| write!(f, " {}", sentence(reason)))?;
        self.tried
            .iter()
            .try_for_each(|tried| write!(f, " Brute force tried {}.", counted(tried, "candidate")))
    }
}

impl Model {
    /// The steps from these domains, and whether they fill every cell.
    fn steps(
        &self,
        domains: Vec<Set>,
        is_hint: bool,
        budget: &mut Budget,
    ) -> Result<(Vec<Step>, bool)> {
        let mut trail = self.trail(domains, Grade::Expert, budget)?;
        let places =
            |it: &super::explain::Deduction| it.changed().any(|cell| is_single(it.after[cell]));
        let first = trail.deductions.iter().position(places).filter(|_| is_hint);
        trail.deductions.truncate(first.map_or(usize::MAX, |at| at + 1));
        let mut steps: Vec<_> = trail.deductions.iter().map(|it| self.step(it)).collect();
        let is_finished = trail.dead.is_none() && trail.end.iter().all(|&it| is_single(it));
        match trail.dead {
            _ if is_finished || first.is_some() => {}
            Some(dead) => steps.push(Step::new(
                "contradiction",
                format!("There is no solution: {}.", self.contradiction(dead)),
            )),
            None => steps.push(Step::new(
                "stuck",
                "Nothing more is forced. There may be several solutions: `solve` lists them.",
            )),
        }
        Ok((steps, is_finished))
    }

    fn rating(&self, steps: &[Step], budget: &mut Budget) -> Result<GradeReport> {
        let mut uses = std::collections::BTreeMap::new();
        steps.iter().for_each(|step| *uses.entry(step.technique).or_insert(0) += 1);
        self.difficulty(budget).map(|it| GradeReport::new(it.grade, it.score, uses))
    }

    /// The answer of `grade`.
    pub fn answer_grade(&self, budget: &mut Budget) -> Result<Answer> {
        let (steps, _) = self.steps(self.domains.clone(), false, budget)?;
        Ok(Answer::new(Outcome::Answered, self.rating(&steps, budget)?))
    }

    /// The answer of `explain`, from what a player has written so far.
    pub fn answer_explain(
        &self,
        so_far: &[Option<i64>],
        is_hint: bool,
        budget: &mut Budget,
    ) -> Result<Answer> {
        let written: Vec<_> = (0..self.domains.len())
            .zip(so_far)
            .filter_map(|(cell, it)| Some((cell, (*it)?)))
            .collect();
        let mut begun = self.clone();
        written.iter().for_each(|&(cell, value)| begun.give(cell, value));
        let mut first = |model: &Self| -> Result<Option<Vec<i64>>> {
            let mut found = None;
            model.search(budget, &mut |it| found.replace(it.to_vec()).is_some())?;
            Ok(found)
        };
        if begun.domains != self.domains
            && first(&begun)?.is_none()
            && let Some(right) = first(self)?
        {
            let wrong = written
                .iter()
                .filter(|(cell, value)| right[*cell] != *value)
                .map(|(cell, _)| 1 << cell)
                .sum();
            let cells = self.cell_names(wrong);
            let text = format!(
                "No solution has all of your entries. Look again at {}.",
                list(&cells, "and")
            );
            return Ok(HintReport::answer(vec![Step { cells, ..Step::new("mistake", text) }]));
        }
        let (steps, finished) = self.steps(begun.domains, is_hint, budget)?;
        if is_hint || steps.is_empty() {
            return Ok(HintReport::answer(steps));
        }
        let rating = self.rating(&steps, budget)?;
        Ok(ExplainReport::answer(steps, finished, rating))
    }
}
