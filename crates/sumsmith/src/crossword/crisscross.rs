//! Lays a list of words out so that they cross, and touch nowhere else.

use std::cmp::Reverse;
use sumsmith_core::{Budget, Result, Rng};

/// Layouts are tried until about this many words have been placed in all.
const EFFORT: usize = 3000;

/// Words on a rectangle that is no larger than they need.
pub(super) struct Layout {
    pub width: usize,
    pub height: usize,
    pub symbols: Vec<Option<char>>,
    /// The words that found no place, by index.
    pub left_out: Vec<usize>,
}

/// A word's first cell, and the step to its next.
#[derive(Clone, Copy)]
struct Place {
    start: usize,
    step: usize,
}

/// Room to grow by the greatest size in every direction from the middle.
#[derive(Clone)]
struct Canvas {
    most: [usize; 2],
    stride: usize,
    symbols: Vec<u8>,
    /// The cells that just one word uses, each with the step of a word that would cross it.
    open: Vec<Place>,
    /// The least and greatest column, and the least and greatest row.
    bounds: [[usize; 2]; 2],
    crossings: usize,
    left_out: Vec<usize>,
}

impl Canvas {
    fn new(most: [usize; 2]) -> Self {
        let stride = 2 * most[0] + 3;
        let symbols = vec![0; stride * (2 * most[1] + 3)];
        let bounds = most.map(|side| [side + 1; 2]);
        Self { most, stride, symbols, open: Vec::new(), bounds, crossings: 0, left_out: Vec::new() }
    }

    /// The bounds with a word of this length, whose letter `at` is in the cell of `place`.
    fn bounds_with(&self, place: Place, at: usize, length: usize) -> Option<[[usize; 2]; 2]> {
        let mut bounds = self.bounds;
        let point = [place.start % self.stride, place.start / self.stride];
        for axis in 0..2 {
            let is_along = (place.step == 1) == (axis == 0);
            let (before, after) = if is_along { (at, length - 1 - at) } else { (0, 0) };
            let [least, most] = bounds[axis];
            bounds[axis] =
                [least.min(point[axis].checked_sub(before)?), most.max(point[axis] + after)];
        }
        (0..2).all(|axis| bounds[axis][1] - bounds[axis][0] < self.most[axis]).then_some(bounds)
    }

    /// How many words this one would cross here, if it may go here.
    fn crossings_at(&self, word: &[u8], Place { start, step }: Place) -> Option<usize> {
        let (side, is_empty) = (self.stride + 1 - step, |cell: usize| self.symbols[cell] == 0);
        let mut crossings = 0;
        for (at, &symbol) in word.iter().enumerate() {
            let cell = start + at * step;
            // Two filled cells in a row are part of a word that runs the same way.
            if self.symbols[cell] == symbol && is_empty(cell + step) {
                crossings += 1;
            } else if !(is_empty(cell) && is_empty(cell - side) && is_empty(cell + side)) {
                return None;
            }
        }
        (is_empty(start - step) && is_empty(start + word.len() * step)).then_some(crossings)
    }

    /// Puts a word where it crosses most and makes the grid grow least. Says whether it went in.
    fn cross(&mut self, word: &[u8], rng: &mut Rng) -> bool {
        let mut best = None;
        for &open in &self.open {
            for at in (0..word.len()).filter(|&at| word[at] == self.symbols[open.start]) {
                let Some(bounds) = self.bounds_with(open, at, word.len()) else { continue };
                let place = Place { start: open.start - at * open.step, ..open };
                let Some(crossings) = self.crossings_at(word, place) else { continue };
                let merit = 8 * crossings as i64 - sprawl(bounds) + i64::from(rng.below(4));
                if best.is_none_or(|(most, _)| merit > most) {
                    best = Some((merit, place));
                }
            }
        }
        best.is_some_and(|(_, place)| self.write(word, place))
    }

    /// Puts a word by itself, under any others. Says whether there was room.
    fn start(&mut self, word: &[u8], rng: &mut Rng) -> bool {
        let row = self.bounds[1][1] + if self.open.is_empty() { 0 } else { 2 };
        let mut steps = [1, self.stride];
        rng.shuffle(&mut steps);
        let start = row * self.stride + self.bounds[0][0];
        steps.into_iter().any(|step| self.write(word, Place { start, step }))
    }

    fn write(&mut self, word: &[u8], place: Place) -> bool {
        let Some(bounds) = self.bounds_with(place, 0, word.len()) else { return false };
        self.bounds = bounds;
        for (at, &symbol) in word.iter().enumerate() {
            let cell = place.start + at * place.step;
            if std::mem::replace(&mut self.symbols[cell], symbol) == 0 {
                self.open.push(Place { start: cell, step: self.stride + 1 - place.step });
            } else {
                self.open.retain(|open| open.start != cell);
                self.crossings += 1;
            }
        }
        true
    }

    /// Whether a word can never meet those placed: a number meets words only through an answer
    /// that has both digits and letters.
    fn is_foreign(&self, word: &[u8], words: &[&[u8]]) -> bool {
        let mut placed = self.open.iter().map(|open| self.symbols[open.start].is_ascii_digit());
        let is_mixed =
            |it: &&[u8]| it.iter().any(u8::is_ascii_digit) && !it.iter().all(u8::is_ascii_digit);
        placed.all(|is_digit| word[0].is_ascii_digit() != is_digit)
            && (self.open.is_empty() || !words.iter().any(is_mixed))
    }

    /// Places words in this order, coming back to those that must wait for a crossing.
    fn fill(&mut self, words: &[&[u8]], mut waiting: Vec<usize>, rng: &mut Rng) {
        loop {
            let before = waiting.len();
            waiting.retain(|&word| !self.cross(words[word], rng));
            if waiting.len() == before {
                let starts = |&word: &usize| {
                    self.is_foreign(words[word], words) && self.start(words[word], rng)
                };
                let Some(started) = waiting.iter().position(starts) else { break };
                waiting.remove(started);
            }
        }
        waiting.sort_unstable();
        self.left_out = waiting;
    }

    fn merit(&self) -> impl Ord + use<> {
        (Reverse(self.left_out.len()), 3 * self.crossings as i64 - sprawl(self.bounds))
    }
}

/// Grows with the size, and more with the longer side.
fn sprawl(bounds: [[usize; 2]; 2]) -> i64 {
    let [width, height] = bounds.map(|[least, most]| (most - least) as i64);
    width + height + width.max(height)
}

/// The best of many layouts within a width and height: most words, most crossings, least room.
pub(super) fn lay_out(
    words: &[&[u8]],
    most: [usize; 2],
    rng: &mut Rng,
    budget: &mut Budget,
) -> Result<Layout> {
    let mut best: Option<Canvas> = None;
    let mut urgency = vec![0; words.len()];
    let tries = (EFFORT / words.len().max(15)).max(20);
    for attempt in 0..10 * tries {
        if attempt >= tries && best.as_ref().is_some_and(|best| best.left_out.is_empty()) {
            break;
        }
        let mut order: Vec<_> = (0..words.len()).collect();
        let rank: Vec<_> =
            order.iter().map(|&it| words[it].len() + urgency[it] + rng.index(6)).collect();
        order.sort_by_key(|&word| Reverse(rank[word]));
        let mut canvas = Canvas::new(most);
        canvas.fill(words, order, rng);
        budget.spend((words.len() * words.len()) as u64 / 4 + 1)?;
        // A word that was left out goes in earlier next time.
        urgency.iter_mut().for_each(|urgency| *urgency = urgency.saturating_sub(1));
        canvas.left_out.iter().for_each(|&word| urgency[word] = 4);
        if best.as_ref().is_none_or(|best| canvas.merit() > best.merit()) {
            best = Some(canvas);
        }
    }
    let Canvas { bounds: [[left, right], [top, bottom]], symbols, stride, left_out, .. } =
        best.expect("a layout was tried");
    let cells = (top..=bottom).flat_map(|row| &symbols[row * stride..][left..=right]);
    let symbols = cells.map(|&symbol| (symbol != 0).then_some(symbol.into())).collect();
    Ok(Layout { width: right - left + 1, height: bottom - top + 1, symbols, left_out })
}
