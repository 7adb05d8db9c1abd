//! Moves as steps, in words.

mod filters;
mod patterns;
mod phrases;

use crate::model::Model;
use crate::reason::{Move, Reason};
use crate::set::{Sets, digits, lowest};
use crate::sheet::Losses;
use sumsmith_core::words::sentence;
use sumsmith_core::{Mark, Step};

/// A move to tell, what the reader knows before it, and what it takes from that.
pub struct Told {
    pub made: Move,
    pub known: Sets,
    pub losses: Losses,
}

/// The steps of one proof, which ends in a placement.
pub fn steps(model: &Model, told: &[Told], is_filled: &[bool]) -> Vec<Step> {
    let mut steps: Vec<Step> = Vec::new();
    for (at, one) in told.iter().enumerate() {
        let (shape, Told { made, known, losses }) = (model.shape, one);
        let places = Vec::from_iter(
            made.places.map(|(cell, digit)| Mark::written(shape.cell_name(cell), lowest(digit))),
        );
        // A step that leaves a cell one candidate has said so, and places it too.
        let narrowed = |(cell, digit)| {
            told[..at].last().is_some_and(|it| it.losses.iter().any(|lost| lost.0 == cell))
                && known[cell] == digit
        };
        if let Some(last) = steps.last_mut().filter(|_| made.places.is_some_and(narrowed)) {
            last.places = places;
            continue;
        }
        let (why, context) = match &made.reason {
            Reason::Filter(filter) => filters::why(model, filter, known, losses),
            _ => patterns::why(model, made, known, is_filled),
        };
        let outcome =
            phrases::outcome(shape, known, losses, filters::confined(model, &made.reason, known))
                .map(|outcome| format!(" So {outcome}."));
        let name = made.technique.name();
        let text = format!("{} {}{}", sentence(name), sentence(&why), outcome.unwrap_or_default());
        let mut step = Step::new(name, text);
        let cells = Vec::from_iter(made.places.iter().chain(losses).map(|it| it.0));
        let marks = |&(cell, lost)| {
            digits(lost).map(move |digit| Mark::written(shape.cell_name(cell), digit))
        };
        step.context = context
            .into_iter()
            .filter(|it| !cells.contains(it))
            .map(|it| shape.cell_name(it))
            .collect();
        step.cells = cells.into_iter().map(|cell| shape.cell_name(cell)).collect();
        (step.places, step.removes) = (places, losses.iter().flat_map(marks).collect());
        steps.push(step);
    }
    steps
}
