//! What to tell a player whose digits break no rule, and yet lead nowhere.

use sumsmith_core::Budget;
use sumsmith_core::words::list;
use sumsmith_engine::Model;

/// The most digits that are named as suspects.
const MOST_SUSPECTS: usize = 4;

/// Why `cell` cannot be `digit`, if scanning the `right` digits shows it.
pub fn objection(model: &Model, right: &[Option<u8>], cell: usize, digit: u8) -> Option<String> {
    let shape = model.shape;
    let houses_of = |cell: usize| shape.houses_through([cell]);
    let peers = |cell: usize| houses_of(cell).flat_map(|house| shape.house(house));
    let may_hold = |cell: usize, digit: u8| {
        right[cell].is_none() && peers(cell).all(|peer| right[peer] != Some(digit))
    };
    let only_place = |house: usize, digit: u8| {
        let mut places = shape.house(house).filter(|&it| may_hold(it, digit));
        places.next().filter(|_| places.next().is_none())
    };
    let digits = || 1..=shape.side as u8;
    let needed_here = || {
        let pairs = houses_of(cell).flat_map(|house| digits().map(move |other| (house, other)));
        let (house, other) = pairs
            .into_iter()
            .find(|&(house, it)| it != digit && only_place(house, it) == Some(cell))?;
        Some(format!("{} has no other place for its {other}", shape.house_name(house)))
    };
    let needed_elsewhere = || {
        let shared =
            |place: usize| houses_of(cell).find(|&it| shape.house(it).any(|it| it == place));
        (0..shape.house_count()).find_map(|house| {
            let place = only_place(house, digit).filter(|&it| it != cell)?;
            let (shared, place) = (shared(place)?, shape.cell_name(place));
            let (house, shared) = (shape.house_name(house), shape.house_name(shared));
            Some(format!(
                "the {digit} of {house} can go only in {place}, and {shared} cannot have two"
            ))
        })
    };
    let last_for_a_peer = || {
        let needs_it = |&peer: &usize| digits().all(|it| may_hold(peer, it) == (it == digit));
        let peer = peers(cell).filter(|&it| it != cell).find(needs_it)?;
        Some(format!(
            "it would leave no digit for {}, which can only be {digit}",
            shape.cell_name(peer)
        ))
    };
    needed_here().or_else(needed_elsewhere).or_else(last_for_a_peer)
}

/// For a square with no solution, the digits without any one of which it has just one.
pub fn suspects(model: &Model, budget: &mut Budget) -> Option<String> {
    let (mut trial, mut suspects) = (model.clone(), Vec::new());
    for cell in (0..model.givens.len()).filter(|&cell| model.givens[cell] != 0) {
        trial.givens[cell] = 0;
        let mut found = 0;
        let mut count = |_: &[u8]| {
            found += 1;
            found < 2
        };
        trial.search(budget, &mut count).ok()?;
        trial.givens[cell] = model.givens[cell];
        if found == 1 {
            suspects.push(format!("the {} in {}", model.givens[cell], model.shape.cell_name(cell)));
        }
    }
    (1..=MOST_SUSPECTS).contains(&suspects.len()).then(|| list(suspects, "or"))
}
