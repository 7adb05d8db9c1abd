//! Names for unknowns, columns and relations.

use super::sheet::{Relation, Sheet, each, is_known, sides, symbols_at};
use crate::alphametic::Puzzle;
use crate::alphametic::puzzle::Symbol;
use sumsmith_core::words::list;

const PLACES: [&str; 7] =
    ["units", "tens", "hundreds", "thousands", "ten-thousands", "hundred-thousands", "millions"];

impl Sheet<'_> {
    pub(super) fn name(&self, unknown: usize) -> String {
        match self.puzzle.letters.get(unknown) {
            Some(letter) => letter.clone(),
            None => format!("the carry into {}", self.place_name(self.column_after(unknown))),
        }
    }

    /// The column that a carry goes into.
    pub(super) fn column_after(&self, carry: usize) -> usize {
        self.columns
            .iter()
            .position(|it| it.carry_in == Some(carry))
            .expect("a carry has its column")
    }

    /// `the tens`, or `column 9`.
    fn place_name(&self, column: usize) -> String {
        self.column_name(column).replacen(" column", "", 1).replace(" from the right", "")
    }

    /// An unknown inside an equation, where `own` is the column that is being spoken of.
    fn term(&self, unknown: usize, own: Option<usize>) -> String {
        match unknown < self.letters {
            true => self.name(unknown),
            false if own == Some(self.column_after(unknown)) => "carry".into(),
            false => format!("({})", self.name(unknown).replace("the ", "")),
        }
    }

    pub(super) fn names(&self, unknowns: impl IntoIterator<Item = usize>) -> Vec<String> {
        unknowns.into_iter().map(|it| self.name(it)).collect()
    }

    /// `tens column`, with its equation's number if there are several.
    pub(super) fn column_name(&self, column: usize) -> String {
        let column = &self.columns[column];
        let name = match PLACES.get(column.place).filter(|_| self.base == 10 || column.place == 0) {
            Some(place) => format!("the {place} column"),
            None => format!("column {} from the right", column.place + 1),
        };
        match self.puzzle.equations.len() {
            1 => name,
            _ => format!("{name} of line {}", column.equation + 1),
        }
    }

    pub(super) fn equation(&self, index: usize) -> String {
        Puzzle::equation(&self.puzzle.equations[index], &|word| self.puzzle.word(word))
    }

    /// The two sides of a column, with the digits that are known put in and no carry out.
    fn sides_of(&self, index: usize, notes: &[u64], with_letters: bool) -> [Vec<String>; 2] {
        let column = &self.columns[index];
        let known = |it: usize| is_known(notes[it]).then(|| self.span(notes, it).0);
        let words = sides(self.puzzle, column.equation).unwrap_or_default();
        let mut sides = words.map(|words| {
            let mut tally: Vec<(Symbol, usize)> = Vec::new();
            for symbol in symbols_at(&words, column.place) {
                match tally.iter_mut().find(|it| it.0 == symbol) {
                    Some(entry) => entry.1 += 1,
                    None => tally.push((symbol, 1)),
                }
            }
            let terms = tally.into_iter().map(|(symbol, times)| {
                let one = match symbol {
                    Symbol::Letter(letter) => (known(letter.into()).filter(|_| !with_letters))
                        .map_or_else(|| self.name(letter.into()), |it| it.to_string()),
                    Symbol::Digit(digit) => digit.to_string(),
                };
                if times <= 2 { vec![one; times].join("+") } else { format!("{times}×{one}") }
            });
            Vec::from_iter(terms)
        });
        let carry = column.carry_in.map(|it| {
            known(it).filter(|_| !with_letters).map_or("carry".into(), |it| it.to_string())
        });
        sides[0].extend(carry.filter(|it| it != "0"));
        sides
    }

    /// A column as it stands: `N+R+1 ends in E`, or `D+E = 10+Y` once its carry is known.
    pub(super) fn column(&self, index: usize, notes: &[u64]) -> String {
        let ([left, mut right], carry) =
            (self.sides_of(index, notes, false), self.columns[index].carry_out);
        match carry.map(|it| (it, is_known(notes[it]).then(|| self.span(notes, it).0))) {
            Some((_, None)) if right.len() == 1 && !right[0].contains(['+', '×']) => {
                return format!("{} ends in {}", added(left), right[0]);
            }
            Some((carry, None)) => right.push(self.multiple(carry, self.base, Some(index))),
            Some((_, Some(carried))) => {
                match right.iter().map(|it| it.parse::<i32>()).sum::<Result<i32, _>>() {
                    Ok(digit) => right = vec![(carried * self.base + digit).to_string()],
                    Err(_) if carried != 0 => right.insert(0, (carried * self.base).to_string()),
                    Err(_) => {}
                }
            }
            None => {}
        }
        format!("{} = {}", added(left), added(right))
    }

    /// `In the tens, N+R+1 ends in E`, with its letters first if digits have replaced any.
    pub(super) fn reading(&self, index: usize, notes: &[u64], is_full: bool) -> String {
        let [letters, now] = [true, false]
            .map(|it| self.sides_of(index, notes, it).concat().join("+").replace("+carry", ""));
        let top = added(self.sides_of(index, notes, true)[0].clone());
        let has_digits = letters.chars().any(|it| it.is_alphabetic() && !now.contains(it));
        let plain = if is_full && has_digits && top != "carry" {
            format!(" ({})", top.replace("+carry", ""))
        } else {
            String::new()
        };
        format!("in {}{plain}, {}", self.column_name(index), self.column(index, notes))
    }

    fn multiple(&self, unknown: usize, times: i32, own: Option<usize>) -> String {
        if times == 1 {
            self.term(unknown, own)
        } else {
            format!("{times}×{}", self.term(unknown, own))
        }
    }

    /// A relation with the known digits put in and gathered: `N = E+1`.
    pub(super) fn tidy(&self, relation: &Relation, notes: &[u64], own: Option<usize>) -> String {
        let (mut sides, mut constant) = ([Vec::new(), Vec::new()], relation.constant);
        for &(unknown, times) in &relation.terms {
            if is_known(notes[unknown]) {
                constant += times * self.span(notes, unknown).0;
            } else {
                sides[usize::from(times < 0)].push(self.multiple(unknown, times.abs(), own));
            }
        }
        let is_bare = sides[0].is_empty();
        if constant != 0 {
            sides[usize::from(constant < 0)].push(constant.abs().to_string());
        }
        if is_bare {
            sides.swap(0, 1);
        }
        sides.map(added).join(" = ")
    }

    /// `5`, `5 or 6`, `2 to 7`.
    pub(super) fn values(&self, unknown: usize, bits: u64) -> String {
        let values: Vec<i32> = each(bits).map(|bit| self.value(unknown, bit)).collect();
        let runs = values.chunk_by(|a, b| a + 1 == *b).flat_map(|run| match run {
            [first, _, _, .., last] => vec![format!("{first} to {last}")],
            _ => run.iter().map(i32::to_string).collect(),
        });
        list(runs, "or")
    }

    /// `E is 5`, or `E is 5 or 6`.
    pub(super) fn standing(&self, unknown: usize, bits: u64) -> String {
        format!("{} is {}", self.name(unknown), self.values(unknown, bits))
    }

    /// What has changed for an unknown, in the fewer words.
    pub(super) fn change(&self, unknown: usize, before: u64, after: u64) -> String {
        match before & !after {
            lost if after.count_ones() > 3 && lost.count_ones() <= 2 => {
                format!("{} is not {}", self.name(unknown), self.values(unknown, lost))
            }
            _ => self.standing(unknown, after),
        }
    }
}

fn added(terms: Vec<String>) -> String {
    if terms.is_empty() {
        "0".into()
    } else {
        terms.join("+").replace("+-", "-").replace('-', "−")
    }
}
