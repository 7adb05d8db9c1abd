//! A file of puzzles: JSON Lines, codes or text.

use super::plan::{MAX_PUZZLES, too_many_puzzles};
use super::source::Order;
use super::{Graded, Tools};
use crate::failure::Failure;
use crate::{files, output};
use serde_json::Value;
use std::collections::HashSet;
use sumsmith::registry::{self, Action, AnyPuzzle, Args, Family, OneThread, Request, Written};
use sumsmith::{Error, ErrorKind, Result};
use sumsmith_core::text::tidy;
use sumsmith_core::words::counted;
use sumsmith_core::{OutOfBudget, code};

pub struct PuzzleFile {
    path: String,
    text: String,
}

/// The text of one puzzle, and the number of its first line.
struct Piece {
    line: usize,
    text: String,
}

impl PuzzleFile {
    pub fn open(path: String) -> Result<Self> {
        Ok(Self { text: tidy(&files::read(&path)?).into_owned(), path })
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    /// The family that its first code or JSON line names.
    pub fn family(&self) -> Option<&'static dyn Family> {
        self.text.lines().find_map(|line| match json_in(line) {
            Some(json) => family_in(&json),
            None => registry::family(code::family_of(code_in(line)?)?),
        })
    }

    /// The first puzzles that suit the order, each proved sound and graded.
    pub fn take(
        &self,
        family: &dyn Family,
        args: &Args,
        order: &Order<'_>,
        tools: &Tools,
    ) -> Result<Vec<Graded>, Failure> {
        let work = |piece: Piece| {
            let graded = piece.read(family, args).and_then(|puzzle| {
                let fingerprint = puzzle.fingerprint();
                if order.without.contains(&fingerprint) {
                    return Ok((fingerprint, None));
                }
                prove_sound(family, puzzle.as_ref(), tools)?;
                let difficulty = puzzle.difficulty(&mut tools.budget())?;
                let (grade, score) = (difficulty.grade, Some(difficulty.score));
                Ok((fingerprint, Some(Graded { puzzle, grade, score })))
            });
            graded.map_err(|error| piece.blame(error))
        };
        let (mut taken, mut seen, mut repeats, mut failed) = (Vec::new(), HashSet::new(), 0, None);
        tools.threads.in_order(self.pieces(family, args).into_iter(), work, |result| {
            match result {
                Ok((fingerprint, Some(graded))) if seen.insert(fingerprint) => {
                    if order.grade.is_none_or(|grade| grade == graded.grade) {
                        tools.count_one();
                        taken.push(graded);
                    }
                }
                Ok(_) => repeats += 1,
                Err(error) => failed = Some(error),
            }
            if taken.len() > MAX_PUZZLES {
                failed = Some(too_many_puzzles());
            }
            failed.is_none() && Some(taken.len()) != order.count
        });
        if let Some(error) = failed {
            return Err(Failure::in_text(error, &self.path, &self.text));
        }
        if repeats > 0 && order.count.is_none() {
            let repeats = counted(repeats, "repeated or rejected puzzle");
            output::remark(&format!("note: {}: left out {repeats}", self.path));
        }
        Ok(taken)
    }

    /// A puzzle to a line, or for grids a puzzle to each run of lines between blank ones.
    fn pieces(&self, family: &dyn Family, args: &Args) -> Vec<Piece> {
        let (mut pieces, mut is_open) = (Vec::<Piece>::new(), false);
        for (line, text) in (1..).zip(self.text.lines()) {
            let stands_alone = family.written() == Written::AsWords
                || text.trim_start().starts_with("http")
                || code_in(text).is_some()
                || json_in(text).is_some();
            let is_blank = text.trim_matches([' ', '\t', ',', ';']).is_empty();
            match pieces.last_mut() {
                _ if is_blank => {}
                Some(piece) if is_open && !stands_alone => piece.text.extend(["\n", text]),
                _ => pieces.push(Piece { line, text: text.to_owned() }),
            }
            is_open = !is_blank && !stands_alone;
        }
        pieces.retain(|piece| !piece.text.lines().all(is_remark));
        // A lone puzzle may have a title, or blank lines inside it.
        let whole = Piece { line: 1, text: self.text.clone() };
        let is_text = |it: &Piece| code_in(&it.text).is_none() && json_in(&it.text).is_none();
        let is_one = pieces.len() > 1
            && family.written() == Written::AsFile
            && pieces.iter().all(is_text)
            && pieces.iter().filter(|piece| piece.read(family, args).is_ok()).nth(1).is_none()
            && whole.read(family, args).is_ok();
        if is_one { vec![whole] } else { pieces }
    }
}

impl Piece {
    fn read(&self, family: &dyn Family, args: &Args) -> Result<Box<dyn AnyPuzzle>> {
        let json = json_in(&self.text).filter(|json| {
            let names = ["puzzle", "code"].into_iter().chain(family.text_field());
            names.filter_map(|name| json.get(name)).next().is_some()
        });
        let Some(json) = json else {
            return match code_in(&self.text) {
                Some(code) => family.read_code(code, args),
                None => family.read(&self.text, args),
            };
        };
        if let Some(other) = family_in(&json).filter(|other| other.name() != family.name()) {
            let (its, ours) = (other.name(), family.name());
            return Err(Error::bad_input(format!("this is {its}, and the section is {ours}")));
        }
        let mut args = args.clone();
        args.set_from_json(family.puzzle_options().iter().filter(|it| it.per_line), &json)?;
        family.read_json(&json, &args).map_err(|error| error.within("its puzzle"))
    }

    /// The error at its place in the whole file.
    fn blame(&self, error: Error) -> Error {
        let bare = Error::new(error.kind(), error.message());
        if let Some(at) = error.position() {
            return bare.at(self.line + at.line - 1, at.column, at.width);
        }
        let first = (self.line..).zip(self.text.lines()).find(|(_, text)| !is_remark(text));
        let (line, text) = first.unwrap_or((self.line, ""));
        bare.at(line, 1, text.chars().count())
    }
}

/// Refuses a puzzle whose `solve` reports a status, unless that is `unique`.
fn prove_sound(family: &dyn Family, puzzle: &dyn AnyPuzzle, tools: &Tools) -> Result<()> {
    let Some(verb) = family.verb("solve") else { return Ok(()) };
    let Action::OnPuzzle(solve) = &verb.action else { return Ok(()) };
    let args = Args::defaults(&family.options_of(&verb));
    let answer = solve(puzzle, &mut Request::new(&args, tools.budget(), &OneThread, 0))?;
    let fault = match json_in(&answer.json()).unwrap_or_default()["status"].as_str() {
        Some("multiple") => "more than one solution",
        Some("none") => "no solution",
        Some("unknown") => return Err(OutOfBudget.into()),
        _ => return Ok(()),
    };
    let message = format!("this puzzle has {fault}: `sumsmith {} solve` says more", family.name());
    Err(Error::new(ErrorKind::BadInput, message))
}

fn is_remark(line: &str) -> bool {
    let line = line.trim();
    // A row of a grid may start with # for a black cell, and then has no word in it.
    let has_word = || line.as_bytes().windows(3).any(|it| it.iter().all(u8::is_ascii_alphabetic));
    line.is_empty()
        || line.starts_with("//")
        || line.starts_with("```")
        || (line.starts_with('#') && (has_word() || !line.contains(['\\', '.'])))
}

fn json_in(text: &str) -> Option<Value> {
    let text = text.trim().trim_end_matches(',');
    text.starts_with('{').then(|| serde_json::from_str(text).ok())?
}

fn code_in(line: &str) -> Option<&str> {
    let word = line.split([' ', '\t', ',', ';', '"']).find(|word| !word.is_empty())?;
    registry::family(code::family_of(word)?).map(|_| word)
}

fn family_in(json: &Value) -> Option<&'static dyn Family> {
    registry::family(json["family"].as_str().or_else(|| code::family_of(json["code"].as_str()?))?)
}
