//! Pencil notes, made until they leave one number, and cut down to those that it needs.

use super::reason::{Move, Proof, Reason};
use super::what_if::refutation;
use crate::stock::model::{Set, Uses, first, has, members};
use crate::stock::sheet::Sheet;
use crate::stock::ways::{MOST_LISTED, MOST_OPEN, Way};
use sumsmith_core::{Budget, Grade, OutOfBudget};

/// A what-if is tried only in a cell with this few notes.
const MOST_CASES: u32 = 4;

/// How hard to try.
#[derive(Clone, Copy)]
pub struct Reach {
    /// The most trials for the ways of one line.
    pub breadth: u64,
    /// Whether a line may strike notes though its ways are too many to list.
    pub has_unlisted: bool,
    pub has_what_ifs: bool,
    /// The most moves, before they are cut down.
    pub most: usize,
}

#[derive(Clone, Copy)]
enum Note {
    Ways(usize),
    Reserved(usize),
    Unfit(usize, usize),
    WhatIf(usize, usize),
}

/// What the notes allow in a line.
struct Outlook {
    /// Its ways, if they can be listed.
    ways: Option<Vec<Way>>,
    kept: [Set; MOST_OPEN],
    needed: Set,
}

fn outlook(sheet: &Sheet<'_>, line: usize) -> Outlook {
    let (mut ways, mut kept, mut needed) = (Vec::<Way>::new(), [0; MOST_OPEN], Set::MAX);
    let is_unordered = sheet.is_unordered(line);
    sheet.each_way(line, &mut |way| {
        kept.iter_mut().zip(way).for_each(|(kept, index)| *kept |= 1 << index);
        needed &= way.iter().fold(0, |all, index| all | 1 << index);
        if ways.len() <= MOST_LISTED {
            let mut way = way.to_vec();
            if is_unordered {
                way.sort_unstable();
            }
            if !ways.contains(&way) {
                ways.push(way);
            }
        }
        true
    });
    ways.sort();
    Outlook { ways: (ways.len() <= MOST_LISTED).then_some(ways), kept, needed }
}

/// Makes a note, if it strikes anything.
fn make(sheet: &mut Sheet<'_>, note: Note, seen: Option<&Outlook>) -> Option<Move> {
    let (reason, mut removes) = match note {
        Note::WhatIf(cell, index) => {
            let found = has(sheet.options(cell), index).then(|| refutation(sheet, cell, index));
            let (chain, snag) = found??;
            (Reason::WhatIf { chain, snag }, vec![(cell, 1 << index)])
        }
        Note::Ways(line) | Note::Reserved(line) | Note::Unfit(line, _) => {
            let fresh = seen.is_none().then(|| outlook(sheet, line));
            let (Outlook { ways, kept, needed }, open) =
                (seen.or(fresh.as_ref())?, sheet.open_in(line));
            let unfit = members(open).zip(kept).map(|(cell, kept)| (cell, !kept));
            match note {
                Note::Unfit(_, cell) => {
                    (Reason::Unfit { line }, unfit.filter(|it| it.0 == cell).collect())
                }
                Note::Ways(_) => (Reason::Ways { line, ways: ways.clone()? }, unfit.collect()),
                _ if sheet.model.uses == Uses::Freely => return None,
                _ => {
                    let ways = ways.clone().filter(|it| !it.is_empty())?;
                    let others = members(sheet.open & !open).map(|cell| (cell, *needed));
                    (Reason::Reserved { line, ways, numbers: *needed }, others.collect())
                }
            }
        }
    };
    removes.iter_mut().for_each(|(cell, lost)| *lost &= sheet.options(*cell));
    removes.retain(|it| it.1 != 0);
    removes.iter().for_each(|&(cell, lost)| sheet.sets[cell] &= !lost);
    (!removes.is_empty()).then_some(Move { reason, places: None, removes })
}

/// A cell and the number that the notes leave it, and whether that is the number's only cell.
fn goal(sheet: &Sheet<'_>) -> Option<(usize, usize, bool)> {
    let (mut once, mut twice): (Set, Set) = (0, 0);
    for cell in members(sheet.open) {
        let set = sheet.options(cell);
        if set.is_power_of_two() {
            return Some((cell, first(set), false));
        }
        (once, twice) = (once | set, twice | once & set);
    }
    let index = members(once & !twice).next().filter(|_| sheet.model.uses == Uses::EachOnce)?;
    Some((members(sheet.open).find(|&cell| has(sheet.options(cell), index))?, index, true))
}

/// Notes that lead to a number.
fn gathered(
    sheet: &Sheet<'_>,
    reach: Reach,
    budget: &mut Budget,
) -> Result<Option<Vec<Note>>, OutOfBudget> {
    let (mut sheet, mut notes) = (sheet.clone(), Vec::new());
    while notes.len() <= reach.most {
        let (before, mut lines) = (notes.len(), sheet.lines_with(1..=MOST_OPEN));
        lines.sort_by_key(|&line| sheet.breadth(line));
        for line in lines {
            if sheet.breadth(line) > reach.breadth || sheet.is_met(line) {
                continue;
            }
            budget.spend(1 + sheet.breadth(line) / 16)?;
            let seen = outlook(&sheet, line);
            let unlisted = if reach.has_unlisted { sheet.open_in(line) } else { 0 };
            let unfit = members(unlisted).map(|cell| Note::Unfit(line, cell));
            for note in [Note::Ways(line), Note::Reserved(line)].into_iter().chain(unfit) {
                if make(&mut sheet, note, Some(&seen)).is_some() {
                    notes.push(note);
                    if members(sheet.open).any(|cell| sheet.options(cell) == 0) {
                        return Ok(None);
                    } else if goal(&sheet).is_some() {
                        return Ok(Some(notes));
                    }
                }
            }
        }
        if notes.len() == before {
            let note = reach.has_what_ifs.then(|| shortest_what_if(&sheet, budget)).transpose()?;
            let Some(note) = note.flatten() else { break };
            make(&mut sheet, note, None);
            notes.push(note);
            if goal(&sheet).is_some() {
                return Ok(Some(notes));
            }
        }
    }
    Ok(None)
}

fn shortest_what_if(sheet: &Sheet<'_>, budget: &mut Budget) -> Result<Option<Note>, OutOfBudget> {
    for size in 2..=MOST_CASES {
        let cells = members(sheet.open).filter(|&cell| sheet.options(cell).count_ones() == size);
        let cases =
            cells.flat_map(|cell| members(sheet.options(cell)).map(move |index| (cell, index)));
        budget.spend(4 * cases.clone().count() as u64)?;
        let refuted = cases.filter_map(|(cell, index)| {
            Some((refutation(sheet, cell, index)?.0.len(), Note::WhatIf(cell, index)))
        });
        if let Some((_, note)) = refuted.min_by_key(|it| it.0) {
            return Ok(Some(note));
        }
    }
    Ok(None)
}

/// The moves of these notes, as far as the number that they leave.
fn replayed(sheet: &Sheet<'_>, notes: &[Note], reach: Reach) -> Option<Vec<Move>> {
    let (mut sheet, mut moves) = (sheet.clone(), Vec::new());
    for &note in notes {
        if let Note::Ways(line) | Note::Reserved(line) | Note::Unfit(line, _) = note
            && sheet.breadth(line) > reach.breadth
        {
            return None;
        }
        moves.push(make(&mut sheet, note, None)?);
        if let Some((cell, index, is_hidden)) = goal(&sheet) {
            moves.extend(is_hidden.then(|| Move {
                reason: Reason::OnlyNote,
                places: None,
                removes: Vec::new(),
            }));
            moves.last_mut()?.places = Some((cell, index));
            return Some(moves);
        }
    }
    None
}

pub fn find(
    sheet: &Sheet<'_>,
    reach: Reach,
    budget: &mut Budget,
) -> Result<Option<Proof>, OutOfBudget> {
    let Some(mut notes) = gathered(sheet, reach, budget)? else { return Ok(None) };
    for at in (0..notes.len()).rev() {
        budget.spend(4 * notes.len() as u64)?;
        let note = notes.remove(at);
        if replayed(sheet, &notes, reach).is_none() {
            notes.insert(at, note);
        }
    }
    Ok(replayed(sheet, &notes, reach).map(|moves| {
        let effort = |made: &Move| match &made.reason {
            Reason::WhatIf { chain, .. } => 16 + 4 * chain.len() as u32,
            Reason::Unfit { .. } => 12,
            _ => 8,
        };
        Proof { effort: moves.iter().map(effort).sum(), moves, grade: sheet.rung }
    }))
}

/// What the hard rung may do.
pub const NEAR: Reach = Reach { breadth: 300, has_unlisted: true, has_what_ifs: false, most: 24 };
/// A what-if, after the notes that can be listed.
pub const SUPPOSING: Reach = Reach { has_unlisted: false, has_what_ifs: true, ..NEAR };
/// All that can be tried.
pub const FAR: Reach = Reach { breadth: 4100, has_unlisted: true, has_what_ifs: true, most: 150 };

/// The most moves for one number, in a puzzle of this grade that is fit to print.
pub fn most_moves(grade: Grade) -> usize {
    if grade == Grade::Expert { 4 } else { 3 }
}
