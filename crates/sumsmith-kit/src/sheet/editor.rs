//! From a sheet to its picture, its faults, its code and how many solutions it has.

use super::{Draft, Form, Offer, Place, Sheet};
use crate::cells::{Cells, Fault, Spot};
use crate::erased::{AnyPuzzle, typed};
use crate::family::Family;
use crate::logic::{self, Logic};
use serde::Serialize;
use std::time::Duration;
use sumsmith_core::scene::Scene;
use sumsmith_core::words::sentence;
use sumsmith_core::{Budget, Result, Status};

/// What each stroke may spend on the rules, so that the picture keeps up with the hand.
const GLANCE: Duration = Duration::from_millis(200);
/// What a search for a second solution may spend.
const SEARCH: Duration = Duration::from_secs(3);

/// A puzzle that can be drawn.
pub trait Drawn: Cells {
    /// Its sizes, layers and fields.
    fn form() -> Form;
    /// It as a drawing.
    fn to_sheet(&self) -> Sheet;
    /// Offers the places and draws the picture. Where there is no puzzle yet, a fault says why.
    fn from_sheet(draft: &mut Draft<'_>) -> Option<Self>;
}

/// What a sheet comes to.
#[derive(Clone, Debug, Serialize)]
pub struct Reading {
    /// Its picture.
    pub scene: Scene,
    /// Each layer, with its places.
    pub layers: Vec<Offer>,
    /// What is wrong, and under the rule `missing` what is unfinished.
    pub faults: Vec<Fault>,
    /// The code, if it is a puzzle.
    pub code: Option<String>,
    /// The text, if it is a puzzle.
    pub puzzle: Option<String>,
    /// Where a player writes, if it is a puzzle whose drawing leaves those cells empty.
    pub open: Option<Open>,
    /// How many solutions it has, if that was asked and a search can tell.
    pub uniqueness: Option<Uniqueness>,
}

/// The cells of a puzzle's board.
#[derive(Clone, Debug, Serialize)]
pub struct Open {
    /// By the names that the board gives them.
    pub places: Vec<Place>,
    /// What may be written.
    pub symbols: String,
    /// The most symbols in one cell.
    pub length: usize,
}

/// How many solutions a bounded search found.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Uniqueness {
    /// One, several, none, or unknown.
    pub status: Status,
    /// Why, in a sentence, where the solver can say.
    pub reason: Option<String>,
    /// Where two solutions differ.
    pub cells: Vec<String>,
}

/// A family's [`Drawn`], with its type hidden.
#[derive(Clone, Copy)]
pub struct Editor {
    form: fn() -> Form,
    sheet_of: fn(&dyn AnyPuzzle) -> Result<Sheet>,
    read: fn(&Sheet, bool, &Budget) -> Result<Reading>,
}

impl Editor {
    /// For a puzzle whose solutions a search can count.
    pub const fn logic<P: Drawn + Logic>() -> Self {
        Self { read: read_and_judge::<P>, ..Self::plain::<P>() }
    }

    /// For a puzzle whose setter draws the answers too.
    pub const fn plain<P: Drawn>() -> Self {
        Self {
            form: P::form,
            sheet_of: |puzzle| Ok(typed::<P>(puzzle)?.to_sheet()),
            read: |sheet, _, _| Ok(read::<P>(sheet)?.0),
        }
    }

    /// Its sizes, layers and fields.
    pub fn form(&self) -> Form {
        (self.form)()
    }

    /// A puzzle as a drawing.
    pub fn sheet_of(&self, puzzle: &dyn AnyPuzzle) -> Result<Sheet> {
        (self.sheet_of)(puzzle)
    }

    /// What a drawing comes to. Only with `wants_search` are its solutions counted.
    pub fn read(
        &self,
        family: &dyn Family,
        sheet: &Sheet,
        wants_search: bool,
        budget: &Budget,
    ) -> Result<Reading> {
        let mut reading = (self.read)(sheet, wants_search, budget)?;
        // A code has limits of its own, and one that does not open must never be handed out.
        if let Some(Err(error)) = reading.code.as_ref().map(|code| family.decode(code)) {
            let text = sentence(&format!("this cannot be kept as a puzzle: {}", error.message()));
            reading.faults.push(Fault::new("drawing", None::<&str>, text));
            (reading.code, reading.puzzle, reading.uniqueness) = (None, None, None);
        }
        Ok(reading)
    }
}

fn read<P: Drawn>(sheet: &Sheet) -> Result<(Reading, Option<P>)> {
    let form = P::form();
    sheet.vet(&form)?;
    let mut draft = Draft::new(sheet, &form);
    let puzzle = P::from_sheet(&mut draft).filter(|_| !draft.is_refused);
    draft.draw_unread();
    let reading = Reading {
        scene: draft.scene,
        layers: draft.offers,
        faults: draft.faults,
        code: puzzle.as_ref().map(crate::Puzzle::code),
        puzzle: puzzle.as_ref().map(P::to_string),
        open: None,
        uniqueness: None,
    };
    Ok((reading, puzzle))
}

fn read_and_judge<P: Drawn + Logic>(
    sheet: &Sheet,
    wants_search: bool,
    budget: &Budget,
) -> Result<Reading> {
    let (mut reading, puzzle) = read::<P>(sheet)?;
    let Some(puzzle) = puzzle else { return Ok(reading) };
    // A broken rule that a glance misses still shows in the search, as no solution.
    let broken = puzzle.faults(&puzzle.givens(), &mut budget.share(GLANCE));
    reading.faults.extend(broken.unwrap_or_default());
    reading.open = open(&puzzle, &reading.scene, &mut budget.share(GLANCE));
    reading.uniqueness = wants_search.then(|| uniqueness(&puzzle, &mut budget.share(SEARCH)));
    Ok(reading)
}

fn open<P: Cells>(puzzle: &P, scene: &Scene, budget: &mut Budget) -> Option<Open> {
    let (layout, givens) = (puzzle.layout(budget).ok()?, puzzle.givens());
    let place = |(spot, area): (Spot, [f32; 4])| match spot {
        // A board may repeat its cells under the grid, as a codeword's key does.
        Spot::Slot(slot) if givens[slot].is_none() && area[1] < scene.height => {
            Some(Place { name: puzzle.slot_name(slot), label: puzzle.slot_name(slot), area })
        }
        _ => None,
    };
    let places = layout.boxes.into_iter().filter_map(place).collect();
    Some(Open { places, symbols: layout.symbols.into_iter().collect(), length: layout.length })
}

fn uniqueness<P: Logic>(puzzle: &P, budget: &mut Budget) -> Uniqueness {
    let solved = logic::solutions(puzzle, 2, false, budget);
    let cells = logic::differences(puzzle, &solved.solutions).unwrap_or_default();
    Uniqueness { status: solved.status, reason: solved.reason.as_deref().map(sentence), cells }
}
