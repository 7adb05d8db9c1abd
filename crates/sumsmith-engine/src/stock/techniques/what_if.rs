//! Supposing a number, and filling the last cells of lines until one cannot be met.

use super::reason::Snag;
use crate::stock::model::first;
use crate::stock::sheet::Sheet;

/// The most cells that follow from a supposition. Its dead end is one link more.
const MOST_FOLLOWING: usize = 5;

impl Sheet<'_> {
    /// Fills a line's last cell, if it has one and just one unused number will do.
    pub fn follow(&mut self, line: usize) -> Option<usize> {
        let only = (self.count_in(line) == 1).then(|| self.completions(line, self.free))?;
        let cell = first(self.open_in(line));
        only.is_power_of_two().then(|| self.place(cell, first(only))).map(|()| cell)
    }

    /// Whether a line with at most two empty cells can no longer be met.
    pub fn is_broken(&self, line: usize) -> bool {
        match self.count_in(line) {
            0 => {
                let (mut before, cell) = (self.clone(), first(self.model.lines[line].cells));
                before.open |= 1 << cell;
                before.completions(line, self.sets[cell]) == 0
            }
            1 | 2 => !self.has_way(line),
            _ => false,
        }
    }
}

/// The lines that lead from a supposition to a dead end, if a few do.
pub fn refutation(sheet: &Sheet<'_>, cell: usize, index: usize) -> Option<(Vec<usize>, Snag)> {
    let mut supposed = sheet.clone();
    supposed.place(cell, index);
    let (mut ahead, mut chain) = (supposed.clone(), Vec::new());
    let is_touched = |ahead: &Sheet<'_>, line| ahead.open_in(line) != sheet.open_in(line);
    let line = loop {
        let mut broken = ahead.lines().filter(|&it| is_touched(&ahead, it) && ahead.is_broken(it));
        if let Some(line) = broken.next() {
            break line;
        }
        let ready = ahead.lines_with(1..=1);
        let followed = chain.len();
        for line in ready {
            // The dead end may be a line that two of these cells fill at once.
            chain.extend(ahead.follow(line).map(|_| line));
        }
        if chain.len() == followed || followed > 2 * MOST_FOLLOWING {
            return None;
        }
    };
    for at in (0..chain.len()).rev() {
        let (link, mut ahead) = (chain.remove(at), supposed.clone());
        if !(chain.iter().all(|&it| ahead.follow(it).is_some()) && ahead.is_broken(line)) {
            chain.insert(at, link);
        }
    }
    (chain.len() <= MOST_FOLLOWING).then_some((chain, Snag { line }))
}
