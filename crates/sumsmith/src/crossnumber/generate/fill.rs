//! Digits for a grid, such that many entries are numbers worth a clue.

use super::super::claim::Kind;
use super::super::puzzle::{bare_model, write_in};
use super::super::solve::{State, is, reversed};
use super::{Level, Style, Topic};
use sumsmith_core::Rng;
use sumsmith_core::grid::Grid;

/// The most values that are looked through for one entry.
const MOST_LISTED: u64 = 1000;

/// The values that would follow neatly from the entries so far.
fn relatives(known: &[u64], style: Style, rng: &mut Rng) -> Vec<u64> {
    let mut values = Vec::new();
    for (at, &a) in known.iter().enumerate() {
        values
            .extend((2..10).flat_map(|it| [a * it, if a.is_multiple_of(it) { a / it } else { 0 }]));
        if style.covers(Topic::Digits) {
            values.extend([reversed(a) as u64; 3]);
        }
        if style.covers(Topic::Squares) {
            values.extend([a.saturating_mul(a), if is(a, Kind::Power(2)) { a.isqrt() } else { 0 }]);
        }
        for &b in known[..at].iter().filter(|_| rng.chance(1, 2)) {
            values.extend([a + b, a.abs_diff(b), a.saturating_mul(b)]);
        }
    }
    values
}

/// The values of one kind for an entry, which may not fit its cells.
fn of_some_kind(
    state: &State<'_>,
    var: usize,
    known: &[u64],
    style: Style,
    rng: &mut Rng,
) -> Vec<u64> {
    let most = state.model.vars[var].most.min(99_999);
    let terms = |term: &dyn Fn(u64) -> u64| (2..).map(term).take_while(|&it| it <= most).collect();
    let passing = |kind| match state.size(var) <= MOST_LISTED {
        true => state.listed(var).iter().copied().filter(|&it| is(it, kind)).collect(),
        false => Vec::new(),
    };
    let (has_squares, is_older) = (style.covers(Topic::Squares), style.level > Level::Primary);
    match rng.below(12) {
        0 | 1 if has_squares => terms(&|n| n * n),
        2 if has_squares => terms(&|n| n * n * n),
        3 if has_squares => passing(Kind::Prime),
        4 if has_squares && is_older => {
            let base = [2u64, 3, 5, 7][rng.index(4)];
            terms(&|n| base.pow(n as u32))
        }
        5 if style.topic == Topic::Mixed && is_older => terms(&|n| n * (n + 1) / 2),
        6 if style.topic == Topic::Mixed && is_older => {
            terms(&|n| (0..n).fold((0, 1), |(a, b), _| (b, a + b)).0)
        }
        7 if style.covers(Topic::Digits) => passing(Kind::Palindrome),
        ..7 if style.topic == Topic::Tables => {
            let table = 3 + u64::from(rng.below(10));
            (2..=style.most_factor()).map(|it| it * table).collect()
        }
        8.. => relatives(known, style, rng),
        _ => Vec::new(),
    }
}

/// A value for each entry, which agrees with the digits that are given.
pub(super) fn fill(grid: &Grid, givens: &[Option<char>], style: Style, rng: &mut Rng) -> Vec<u64> {
    let mut model = bare_model(grid);
    write_in(&mut model.start, givens);
    let (mut state, mut known) = (State::new(&model), Vec::new());
    let mut order: Vec<_> = (0..model.vars.len()).collect();
    rng.shuffle(&mut order);
    for var in order {
        let neat = (0..12).find_map(|_| {
            let mut values = of_some_kind(&state, var, &known, style, rng);
            values.retain(|&it| state.fits(var, it) && !known.contains(&it));
            values.get(rng.index(values.len())).copied()
        });
        let mut digit = |set: u16| loop {
            let digit = rng.below(10);
            if set >> digit & 1 == 1 {
                return u64::from(digit);
            }
        };
        let any = |_| state.pattern(var).fold(0, |so_far, set| so_far * 10 + digit(set));
        let tries: Vec<_> = (0..4).map(any).collect();
        let value =
            neat.or(tries.iter().copied().find(|it| !known.contains(it))).unwrap_or(tries[0]);
        for (&cell, digit) in model.vars[var].cells.iter().zip(value.to_string().bytes()) {
            state.cells[cell] = 1 << (digit - b'0');
        }
        state.values[var] = value;
        known.push(value);
    }
    state.values
}
