//! Short chains of candidates that are false and true in turn, so that one of the two ends is true.

use crate::reason::{Candidate, Reason, Technique};
use crate::set::{MOST_CELLS, Set, bits, count, is_single};
use crate::sheet::{Found, Sheet};

/// The most strong links in a chain.
const MOST_LINKS: usize = 4;

#[derive(Clone, Copy)]
struct Link {
    off: Candidate,
    on: Candidate,
    house: Option<usize>,
    /// The link before it, by its place in the search.
    before: Option<usize>,
    length: usize,
}

/// Strikes what the shortest chain rules out.
pub fn narrow(sheet: &mut Sheet<'_>) -> Found {
    let (shape, sets) = (sheet.shape, sheet.sets);
    let places = Vec::from_iter((0..shape.house_count()).map(|house| sheet.places_in(house)));
    let forced = |(cell, digit): Candidate| {
        let (places, bit) = (&places, digit.trailing_zeros() as usize);
        let pairs =
            bits(shape.houses_of[cell]).filter(move |&house| count(places[house][bit]) == 2);
        let partners = pairs.filter_map(move |house| {
            let partner = bits(places[house][bit])
                .map(|place| shape.nth(house, place))
                .find(|&it| it != cell)?;
            Some(((partner, digit), Some(house)))
        });
        (count(sets[cell]) == 2)
            .then_some(((cell, sets[cell] ^ digit), None))
            .into_iter()
            .chain(partners)
    };
    let each = |cell: usize, digits: Set| bits(digits).map(move |bit| (cell, 1 << bit));
    let mut linked = [0; MOST_CELLS];
    for cell in (0..shape.area()).filter(|&cell| !is_single(sets[cell])) {
        linked[cell] = each(cell, sets[cell])
            .filter(|&it| forced(it).next().is_some())
            .fold(0, |all, it| all | it.1);
    }
    let (mut best, mut most, mut links) = (None, MOST_LINKS, Vec::<Link>::new());
    for start in (0..shape.area()).flat_map(|cell| each(cell, linked[cell])) {
        let (mut left, mut next) = (linked, 0);
        left[start.0] &= !start.1;
        links.clear();
        links.extend(forced(start).map(|(on, house)| Link {
            off: start,
            on,
            house,
            before: None,
            length: 1,
        }));
        while let Some(&Link { on: (cell, digit), length, .. }) =
            links.get(next).filter(|it| it.length <= most)
        {
            let lost = ruled_out(sheet, start, (cell, digit));
            if !lost.is_empty() {
                let back = std::iter::successors(Some(links[next]), |link| {
                    link.before.map(|at| links[at])
                });
                (best, most) = (Some((lost, Vec::from_iter(back))), length - 1);
                break;
            }
            let offs = shape
                .peers(cell)
                .map(|peer| (peer, digit))
                .chain(each(cell, linked[cell] & !digit));
            for off in offs.take(if length < most { usize::MAX } else { 0 }) {
                if left[off.0] & off.1 != 0 {
                    left[off.0] ^= off.1;
                    links.extend(forced(off).map(|(on, house)| Link {
                        off,
                        on,
                        house,
                        before: Some(next),
                        length: length + 1,
                    }));
                }
            }
            next += 1;
        }
    }
    let Some((lost, back)) = best else { return Ok(false) };
    let chain = || {
        back.iter().rev().flat_map(|link| [(link.off, link.house), (link.on, link.house)]).collect()
    };
    sheet.strike(Technique::Chain, lost, || Reason::Chain(chain()))
}

/// The candidates that either of two would rule out.
fn ruled_out(
    sheet: &Sheet<'_>,
    (cell, digit): Candidate,
    (other, its): Candidate,
) -> Vec<Candidate> {
    let (shape, is_left) =
        (sheet.shape, |&(cell, digits): &Candidate| sheet.sets[cell] & digits != 0);
    match (cell == other, digit == its) {
        (true, _) => Vec::from_iter(Some((cell, !(digit | its))).filter(is_left)),
        (_, true) => shape
            .peers(cell)
            .map(|it| (it, digit))
            .filter(is_left)
            .filter(|it| shape.sees(it.0, other))
            .collect(),
        _ if shape.sees(cell, other) => {
            [(cell, its), (other, digit)].into_iter().filter(is_left).collect()
        }
        _ => Vec::new(),
    }
}
