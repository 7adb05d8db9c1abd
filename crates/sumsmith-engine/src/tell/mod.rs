//! Moves as steps, in words.

mod filters;
mod patterns;
mod phrases;

use crate::model::Model;
use crate::reason::{Filter, Move, Reason};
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

/// Where a move is found.
fn look(model: &Model, made: &Move) -> String {
    let shape = model.shape;
    match made.reason {
        Reason::OnlyPlace { house }
        | Reason::Locked { houses: [house, _], .. }
        | Reason::Subset { house, .. } => shape.house_name(house),
        Reason::OnlyDigit => phrases::cells(shape, made.places.map(|it| it.0), "and"),
        Reason::Fish { lines: [lines, _], .. } => phrases::houses(shape, lines),
        Reason::Wing([(cell, _), ..]) | Reason::Filter(Filter::WhatIf((cell, _))) => {
            shape.cell_name(cell)
        }
        Reason::Colours { digit, .. } => format!("the places for {}", lowest(digit)),
        Reason::Chain(ref chain) => shape.cell_name(chain[0].0.0),
        Reason::Filter(Filter::Sign(sign)) => {
            format!("the sign between {}", phrases::cells(shape, sign, "and"))
        }
        Reason::Filter(Filter::Total(total)) => phrases::houses(shape, total.houses),
        Reason::Filter(
            Filter::Combinations { cage }
            | Filter::Fillings { cage }
            | Filter::Pointing { cage }
            | Filter::Claiming { cage, .. }
            | Filter::Rival { cage, .. }
            | Filter::LineTotal { cage, .. }
            | Filter::Rest { cage, .. },
        ) => model.cage_name(cage),
    }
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
        let confined = filters::confined(model, &made.reason, known);
        let name = made.technique.name();
        let text = |why: &str, most_clauses: usize| {
            let outcome = phrases::outcome(shape, known, losses, confined, most_clauses);
            let outcome = outcome
                .map(|it| format!("{}So {it}.", if why.contains('\n') { '\n' } else { ' ' }));
            format!("{} {}{}", sentence(name), sentence(why), outcome.unwrap_or_default())
        };
        let look = look(model, made);
        // A long reason gives way to the technique's own words, and a long outcome to its first part.
        let gist = format!("Look at {look}. {}", made.technique.tip());
        let forms = [(&why, usize::MAX), (&why, 2), (&gist, usize::MAX), (&gist, 2), (&gist, 1)];
        let mut texts = forms.into_iter().map(|(why, most)| text(why, most));
        let text = texts
            .find(|it| Step::has_room_for(it) || it.contains('\n'))
            .unwrap_or_else(|| text(&why, 1));
        let mut step = Step::new(name, text).nudging(look, made.technique.tip());
        let changed = made.places.iter().chain(losses).map(|it| it.0);
        // A cage that narrows its own cells would be lost among the many others that it narrows.
        let is_own = |cell: &usize| confined.0 == 0 || confined.0 >> cell & 1 == 1;
        let (mut cells, mut others): (Vec<_>, Vec<_>) = changed.partition(is_own);
        if cells.is_empty() {
            std::mem::swap(&mut cells, &mut others);
        }
        let marks = |&(cell, lost)| {
            digits(lost).map(move |digit| Mark::written(shape.cell_name(cell), digit))
        };
        step.context = context
            .into_iter()
            .filter(|it| !cells.contains(it))
            .chain(others)
            .map(|it| shape.cell_name(it))
            .collect();
        step.cells = cells.into_iter().map(|cell| shape.cell_name(cell)).collect();
        (step.places, step.removes) = (places, losses.iter().flat_map(marks).collect());
        steps.push(step);
    }
    steps
}
