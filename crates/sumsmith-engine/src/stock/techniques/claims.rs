//! What can be said of a line in one sentence.

use super::reason::{Claim, Ground};
use crate::stock::model::{Rule, Set, quotient};
use crate::stock::sheet::Sheet;
use crate::stock::ways::{MOST_LISTED, Way};
use sumsmith_core::Grade;

impl Claim {
    /// What it leaves one of its line's empty cells.
    pub fn of(&self, sheet: &Sheet<'_>, cell: usize) -> Set {
        self.sets[(sheet.open_in(self.line) & ((1 << cell) - 1)).count_ones() as usize]
    }

    pub fn grade(&self, sheet: &Sheet<'_>) -> Grade {
        let own = match &self.ground {
            Ground::Ways(ways) if ways.len() == 1 && sheet.is_unordered(self.line) => Grade::Medium,
            Ground::Ways(_) if self.sets.len() > 2 => Grade::Hard,
            _ => Grade::Medium,
        };
        own.max(sheet.model.lines[self.line].rung)
    }

    pub fn effort(&self) -> u32 {
        match &self.ground {
            Ground::Ways(ways) => {
                ((ways.len() + 1) * self.sets.len() * (self.sets.len() + 1) / 4) as u32
            }
            Ground::Partner(_) => 4,
            Ground::AtMost(_) | Ground::AtLeast(_) => 2 + self.sets.len() as u32,
            Ground::Divides => 2,
        }
    }
}

/// What these ways leave each empty cell.
fn sets_of(ways: &[Way], count: usize, is_unordered: bool) -> Vec<Set> {
    let at = |place: usize| ways.iter().fold(0, |all: Set, way| all | 1 << way[place]);
    let any = (0..count).fold(0, |all, place| all | at(place));
    (0..count).map(|place| if is_unordered { any } else { at(place) }).collect()
}

/// Every claim that rules something out, and that the sheet's rung can make.
pub fn all(sheet: &Sheet<'_>) -> Vec<Claim> {
    let (model, mut claims) = (sheet.model, Vec::new());
    for line in sheet.lines().filter(|&line| sheet.count_in(line) > 0 && !sheet.is_met(line)) {
        let count = sheet.count_in(line);
        let mut alike = |ground, set| claims.push(Claim { line, ground, sets: vec![set; count] });
        match (sheet.rule(line), sheet.rest(line)) {
            (Rule::Sum(_), Some(rest)) if count > 1 && sheet.free != 0 => {
                let [least, most] = model.extremes(sheet.free, count - 1);
                let (top, bottom) = (rest as i64 - least, rest as i64 - most);
                alike(Ground::AtMost([least, top]), model.such(sheet.free, |it| it <= top));
                alike(Ground::AtLeast([most, bottom]), model.such(sheet.free, |it| it >= bottom));
            }
            (Rule::Product(_), Some(rest)) if rest != 0 && model.is_whole => {
                alike(Ground::Divides, model.such(sheet.free, |it| quotient(rest, it).is_some()));
            }
            _ => {}
        }
        let most = match count {
            ..=2 => usize::MAX,
            _ if sheet.rung == Grade::Medium && !sheet.is_unordered(line) => continue,
            _ if sheet.rung == Grade::Medium => 1,
            3 => MOST_LISTED,
            _ => MOST_LISTED - 1,
        };
        if let Some(ways) = sheet.plain_ways(line, most) {
            let sets = sets_of(&ways, count, sheet.is_unordered(line));
            let ground =
                if ways.len() > MOST_LISTED { Ground::Partner(ways) } else { Ground::Ways(ways) };
            claims.push(Claim { line, ground, sets });
        }
    }
    claims.retain(|claim| claim.sets.iter().any(|&set| sheet.free & !set != 0));
    claims
}
