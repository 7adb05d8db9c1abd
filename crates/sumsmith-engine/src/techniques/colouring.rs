//! A digit's pairs of only places, linked and coloured in turn: one colour holds it throughout.

use crate::reason::{Reason, Technique};
use crate::set::{bits, count};
use crate::sheet::{Found, Sheet};

pub fn narrow(sheet: &mut Sheet<'_>) -> Found {
    let (shape, mut found) = (sheet.shape, false);
    let places = Vec::from_iter((0..shape.house_count()).map(|house| sheet.places_in(house)));
    for bit in 0..shape.side {
        let (digit, mut left) = (
            1 << bit,
            Vec::from_iter((0..places.len()).filter(|&house| count(places[house][bit]) == 2)),
        );
        let ends =
            |house: usize| bits(places[house][bit]).map(move |place| shape.nth(house, place));
        while let Some(start) = left.first().and_then(|&house| ends(house).next()) {
            let (mut colours, mut houses) = ([vec![start], Vec::new()], Vec::new());
            let colour_of = |colours: &[Vec<usize>; 2], house| {
                (0..2).find(|&it| ends(house).any(|end| colours[it].contains(&end)))
            };
            while let Some((at, colour)) = left
                .iter()
                .enumerate()
                .find_map(|(at, &house)| Some((at, colour_of(&colours, house)?)))
            {
                let house = left.remove(at);
                if let Some(end) =
                    ends(house).find(|end| colours.iter().all(|it| !it.contains(end)))
                {
                    colours[1 - colour].push(end);
                    houses.push(house);
                }
            }
            let sees_some =
                |cell: usize, colour: &[usize]| colour.iter().any(|&it| shape.sees(cell, it));
            let clashes = |colour: &[usize]| colour.iter().any(|&cell| sees_some(cell, colour));
            if clashes(&colours[1]) {
                colours.swap(0, 1);
            }
            let is_clash = clashes(&colours[0]);
            let is_lost = |cell: &usize| {
                if is_clash {
                    colours[0].contains(cell)
                } else {
                    colours.iter().all(|it| sees_some(*cell, it))
                }
            };
            let lost = Vec::from_iter(
                (0..shape.area()).filter(|&cell| sheet.sets[cell] & digit != 0).filter(is_lost),
            );
            let reason = || Reason::Colours { digit, colours, houses, is_clash };
            found |= sheet.strike(
                Technique::Colouring,
                lost.into_iter().map(|cell| (cell, digit)),
                reason,
            )?;
        }
    }
    Ok(found)
}
