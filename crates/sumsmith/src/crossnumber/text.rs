//! A crossnumber's text: a title, the grid, any `Let` and `Fact` lines, and the clues.

use super::claim::{Claim, Expr, Link, MOST_DIGITS};
use super::clue::{Declared, Names};
use super::puzzle::{Puzzle, bare_model, write_in};
use super::solve::Var;
use super::wrapped::unwrapped;
use std::fmt;
use std::str::FromStr;
use sumsmith_core::grid::{self, Grid, clue_lines};
use sumsmith_core::text::{Token, tidy};
use sumsmith_core::words::{counted, quoted};
use sumsmith_core::{Budget, Error, Result};

const MOST_STATEMENTS: usize = 100;
const MOST_NOTES: usize = 40;
/// What reading may spend to tell given digits from clue numbers.
const PATIENCE: u64 = 300_000;

/// What follows these words at the start of a text, in either case.
fn after<'a>(text: &'a str, words: &str) -> Option<&'a str> {
    let (start, rest) = text.split_at_checked(words.len())?;
    start.eq_ignore_ascii_case(words).then_some(rest.trim())
}

/// The text with spaces for any `Grid:` that starts a line, so that columns keep their numbers.
fn without_label(text: &str) -> String {
    let blanked = |line: &str| match after(line, "grid:") {
        Some(_) => format!("     {}", &line[5..]),
        None => line.to_owned(),
    };
    text.lines().map(blanked).collect::<Vec<_>>().join("\n")
}

fn spaced(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ").replace(" ,", ",")
}

/// `Across: 1 a cube; 3 a square. Down: 1 a prime` as a heading or a clue to a line.
fn unfolded(line: &str) -> Vec<&str> {
    let is_heading = |text| ["across:", "down:"].iter().any(|it| after(text, it).is_some());
    if !is_heading(line.trim_start()) {
        return vec![line];
    }
    let (mut pieces, mut start) = (Vec::new(), 0);
    for (at, sign) in line.match_indices([':', ';', '.']) {
        let next = line[at + 1..].trim_start();
        let ends_piece = match sign {
            ":" => is_heading(line[start..].trim_start()),
            _ => is_heading(next) || sign == ";" && next.starts_with(|c: char| c.is_ascii_digit()),
        };
        if ends_piece {
            pieces.push(&line[start..at]);
            start = at + 1;
        }
    }
    pieces.push(&line[start..]);
    pieces.retain(|it| !it.trim().is_empty());
    pieces
}

/// A line that names no entry.
enum Statement<'a> {
    Let(&'a str, &'a str),
    Fact(&'a str),
    AllDifferent,
}

impl<'a> Statement<'a> {
    fn of(line: &'a str) -> Option<Self> {
        let fact = after(line, "fact:").or(after(line, "rule:"));
        let plain = fact.unwrap_or(line).to_lowercase().replace("answers", "entries");
        let plain = plain.replace("distinct", "different").replace("the entries", "entries");
        if ["all entries are different", "entries are all different", "no two entries are the same"]
            .contains(&plain.trim_end_matches('.'))
        {
            return Some(Self::AllDifferent);
        }
        let Some(rest) = after(line, "let ") else { return fact.map(Self::Fact) };
        let parts = [" be ", "=", ":"].into_iter().filter_map(|it| rest.split_once(it));
        parts.min_by_key(|it| it.0.len()).map(|(name, text)| Self::Let(name.trim(), text.trim()))
    }
}

/// A clue without the `(3)` or `(3 digits)` that contests print after it.
fn without_length(clue: &str, length: usize) -> Result<&str, String> {
    let Some((before, inside)) = clue.trim_end_matches('.').rsplit_once(" (") else {
        return Ok(clue);
    };
    let stated = inside.strip_suffix(')').map(|it| it.trim_end_matches(" digits"));
    match stated.filter(|it| it.bytes().all(|it| it.is_ascii_digit())).map(str::parse::<usize>) {
        _ if before.ends_with(['+', '-', '*', '/', '^', '×', '÷', '=']) => Ok(clue),
        Some(Ok(stated)) if stated == length => Ok(before),
        Some(Ok(stated)) => {
            Err(format!("the clue says {}, and the grid has {length}", counted(stated, "digit")))
        }
        _ => Ok(clue),
    }
}

/// Refuses what no crossnumber's grid can have, whatever its clues.
pub(super) fn vet(grid: &Grid, marks: &[Option<char>]) -> Result<()> {
    for entry in grid.entries() {
        let fault = match entry.cells.iter().find(|&&it| marks[it].is_some_and(char::is_alphabetic))
        {
            Some(&cell) => {
                format!("has a letter in {}: a cell is `.`, `#` or a digit", grid.cell_name(cell))
            }
            None if entry.cells.len() > MOST_DIGITS => {
                format!("has {} digits, and the limit is {MOST_DIGITS}", entry.cells.len())
            }
            None if marks[entry.cells[0]] == Some('0') => {
                "starts with 0, which no entry may".into()
            }
            None => continue,
        };
        return Err(Error::bad_input(format!("{} {fault}", entry.name)));
    }
    Ok(())
}

impl Puzzle {
    /// A [vetted](vet) grid, before any clue is read.
    pub(super) fn unclued(grid: &Grid, givens: &[Option<char>]) -> Self {
        let mut model = bare_model(grid);
        write_in(&mut model.start, givens);
        Self {
            grid: grid.clone(),
            givens: givens.to_vec(),
            notes: Vec::new(),
            clues: vec![String::new(); grid.entries().len()],
            unknowns: Vec::new(),
            model,
        }
    }

    /// Takes in a line that names no entry: a statement, or where that may stand, prose.
    pub(super) fn add_line(
        &mut self,
        line: &str,
        is_prose: bool,
        names: &mut Names<'_>,
    ) -> Result<(), String> {
        let lines = match Statement::of(line) {
            Some(_) if self.statements().len() == MOST_STATEMENTS => {
                Err(format!("the limit is {MOST_STATEMENTS} `Let` and `Fact` lines"))
            }
            Some(it) => self.state(it, names).map(|()| &mut self.clues),
            None if is_prose && self.notes.len() < MOST_NOTES => Ok(&mut self.notes),
            None if is_prose => Err(format!("the limit is {MOST_NOTES} lines of prose")),
            None => Err(format!(
                "{} is no clue: start a line with an entry such as `1A:`, or with `Let`, \
                 `Fact:` or `Note:`",
                quoted(line)
            )),
        };
        lines.map(|lines| lines.push(spaced(line)))
    }

    /// Takes in the clue of the entry with this index.
    pub(super) fn add_clue(
        &mut self,
        index: usize,
        clue: &str,
        names: &mut Names<'_>,
    ) -> Result<(), String> {
        let (entry, typed) = (&self.grid.entries()[index], spaced(clue));
        let words = without_length(&typed, entry.cells.len());
        let claim = words.and_then(|words| names.read(words, Some(index)));
        self.model.add(index, claim.map_err(|cause| format!("{}: {cause}", entry.name))?);
        self.clues[index] = typed;
        Ok(())
    }

    fn state(&mut self, statement: Statement<'_>, names: &mut Names<'_>) -> Result<(), String> {
        let claim = match statement {
            Statement::Fact(text) => names.read(text, None)?,
            Statement::Let(name, text) => match names.declare(name, text)? {
                Declared::Formula => return Ok(()),
                Declared::Unknown([least, most], claim) => {
                    self.model.vars.push(Var { cells: Vec::new(), least, most });
                    self.unknowns.push(name.to_owned());
                    claim
                }
            },
            Statement::AllDifferent => {
                let entries = self.grid.entries();
                let pairs = (0..entries.len()).flat_map(|b| (0..b).map(move |a| (a, b)));
                let pairs =
                    pairs.filter(|&(a, b)| entries[a].cells.len() == entries[b].cells.len());
                let differ = |(a, b)| Expr::Var(a).linked(Link::Equal, Expr::Var(b)).negated();
                Claim::All(pairs.map(differ).collect())
            }
        };
        self.model.add(self.clues.len(), claim);
        Ok(())
    }
}

impl FromStr for Puzzle {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let typed = Self::read(text, true);
        let Some(blank) = grid::unnumbered(&tidy(text)) else { return typed };
        // Digits that look like the clue numbers are givens only if a solution has them.
        let is_solvable = |it: &Self| {
            it.solved(&it.givens, 1, &mut Budget::nodes(PATIENCE)).is_ok_and(|it| !it.is_empty())
        };
        if typed.as_ref().is_ok_and(is_solvable) { typed } else { Self::read(&blank, true) }
    }
}

impl Puzzle {
    /// With `questions_reach`, a clue such as "the square root of 36 + 64" is refused as unclear.
    pub(super) fn read(text: &str, questions_reach: bool) -> Result<Self> {
        let text = unwrapped(&without_label(&tidy(text)));
        let mut page = grid::read(&text)?;
        vet(&page.grid, &page.marks)?;
        let unfold = |&(number, line)| unfolded(line).into_iter().map(move |it| (number, it));
        page.rest = page.rest.iter().flat_map(unfold).collect();
        let (grid, lines) = (&page.grid, clue_lines(&page)?);
        let error = |token: &Token<'_>, message: String| {
            let whole = text.lines().nth(token.line - 1).unwrap_or(token.text);
            Token::new(token.text, whole, token.line).error(message)
        };
        let mut puzzle = Self::unclued(grid, &page.marks);
        let mut names = Names::new(grid);
        names.questions_reach = questions_reach;
        for line in &lines.others {
            let is_prose = line.line < page.first_line || after(line.text, "note:").is_some();
            puzzle.add_line(line.text, is_prose, &mut names).map_err(|it| error(line, it))?;
        }
        for (index, clue) in lines.all(grid)?.iter().enumerate() {
            puzzle.add_clue(index, clue.text, &mut names).map_err(|it| error(clue, it))?;
        }
        puzzle.model.rules.sort_by_key(|it| it.clue);
        Ok(puzzle)
    }
}

/// The text form of a puzzle with these parts.
pub(super) fn written(
    notes: &[String],
    grid: &Grid,
    marks: &[Option<char>],
    clues: &[String],
) -> String {
    let (clues, statements) = clues.split_at(grid.entries().len());
    let line = |(entry, clue): (&grid::Entry, _)| format!("{}: {clue}", entry.name.short());
    let clues: Vec<_> = grid.entries().iter().zip(clues).map(line).collect();
    let parts = [notes.join("\n"), grid.write(marks), statements.join("\n"), clues.join("\n")];
    parts.into_iter().filter(|it| !it.is_empty()).collect::<Vec<_>>().join("\n\n")
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&written(&self.notes, &self.grid, &self.givens, &self.clues))
    }
}
