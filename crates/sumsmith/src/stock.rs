//! The engine's grids of numbers from a stock, in the terms of the kit.

use sumsmith_core::{Budget, Result};
use sumsmith_engine::stock::{Ending, Model, Names};
use sumsmith_kit::{End, Searched, Trail, Until};

/// A model with a player's entries as givens. `number` gives the engine's own for each, if it has one.
pub fn begun<V>(mut model: Model, from: &[Option<V>], number: impl Fn(&V) -> Option<i64>) -> Model {
    for (cell, value) in from.iter().enumerate() {
        value.iter().for_each(|value| model.give(cell, number(value)));
    }
    model
}

pub fn searched(
    model: &Model,
    is_brute: bool,
    budget: &mut Budget,
    visit: &mut dyn FnMut(&[i64]) -> bool,
) -> Searched {
    let (end, tried) = match is_brute {
        true => model.search_brute(budget, visit),
        false => (model.search(budget, visit), 0),
    };
    Searched::new(end, tried)
}

pub fn deduced<S>(
    model: &Model,
    names: &dyn Names,
    until: Until,
    budget: &mut Budget,
) -> Result<Trail<S>> {
    let (steps, ending) = model.explain(names, until == Until::Placed, budget)?;
    let end = match ending {
        Ending::Finished => End::Finished,
        Ending::Paused => End::Paused,
        Ending::Stuck => End::Stuck,
        Ending::Dead(why) => End::Dead(why),
    };
    Ok(Trail::new(steps, end))
}
