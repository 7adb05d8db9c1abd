//! The pseudocode of `docs/lessons`, transcribed, and the figures that the lessons draw from it.

use dashu_ratio::RBig;
use std::collections::{HashSet, VecDeque};

include!("add.rs");

fn digits(number: u32) -> Vec<u8> {
    number.to_string().bytes().rev().map(|digit| digit - b'0').collect()
}

#[test]
fn the_printed_column_sum_is_right_up_to_its_last_column() {
    let lesson = include_str!("../../../../../docs/lessons/1-algorithms.md");
    assert!(lesson.contains(include_str!("add.rs")));
    for (top, bottom) in (0..1100).flat_map(|top| (0..130).map(move |bottom| (top, bottom))) {
        assert_eq!(add(&digits(top), &digits(bottom)), digits(top + bottom));
    }
}

#[test]
fn five_papers_are_ranked_in_ten_comparisons() {
    let (mut pile, mut ranking, mut comparisons) = (vec![7, 9, 2, 9, 5], Vec::new(), 0);
    while !pile.is_empty() {
        let mut best = 0;
        for other in 1..pile.len() {
            comparisons += 1;
            if pile[other] > pile[best] {
                best = other;
            }
        }
        ranking.push(pile.remove(best));
    }
    assert_eq!((ranking, comparisons), (vec![9, 9, 7, 5, 2], 10));
}

#[test]
fn eight_of_192_expressions_make_four() {
    let apply = |a: Option<RBig>, operator, b: Option<RBig>| match (a?, operator, b?) {
        (a, '+', b) => Some(a + b),
        (a, '-', b) => Some(a - b),
        (a, '*', b) => Some(a * b),
        (a, _, b) => (!b.is_zero()).then(|| a / b),
    };
    let card = |number: u8| Some(RBig::from(number));
    let mut values = Vec::new();
    for [a, b, c] in [[8, 6, 3], [8, 3, 6], [6, 8, 3], [6, 3, 8], [3, 8, 6], [3, 6, 8]] {
        for first in "+-*/".chars() {
            for second in "+-*/".chars() {
                values.push(apply(apply(card(a), first, card(b)), second, card(c)));
                values.push(apply(card(a), first, apply(card(b), second, card(c))));
            }
        }
    }
    let hits = |target| values.iter().filter(|&value| *value == card(target)).count();
    assert_eq!((values.len(), hits(4), hits(7)), (192, 8, 0));
}

fn try_letters(given: &mut Vec<u32>, tried: &mut u32, printed: &mut Vec<[u32; 4]>) {
    if let [t, o, g, u] = given[..] {
        *tried += 1;
        if ![t, g, o].contains(&0) && 10 * t + o + 10 * g + o == 100 * o + 10 * u + t {
            printed.push([t, o, g, u]);
        }
        return;
    }
    for digit in 0..10 {
        if !given.contains(&digit) {
            given.push(digit);
            try_letters(given, tried, printed);
            given.pop();
        }
    }
}

#[test]
fn one_of_5040_permutations_solves_to_go_out() {
    let (mut tried, mut printed) = (0, Vec::new());
    try_letters(&mut Vec::new(), &mut tried, &mut printed);
    assert_eq!((tried, printed), (5040, vec![[2, 1, 8, 0]]));
}

/// The runs of a 2x2 Kakuro: its rows, then its columns.
const RUNS: [[usize; 2]; 4] = [[0, 1], [2, 3], [0, 2], [1, 3]];

fn count_solutions(cells: &mut Vec<u32>, clues: [u32; 4]) -> u32 {
    if cells.len() == 4 {
        return 1;
    }
    let mut found = 0;
    for digit in 1..=9 {
        cells.push(digit);
        let mut full = RUNS.into_iter().zip(clues).filter(|([_, last], _)| *last < cells.len());
        if full.all(|([a, b], clue)| cells[a] != cells[b] && cells[a] + cells[b] == clue) {
            found += count_solutions(cells, clues);
        }
        cells.pop();
    }
    found
}

#[test]
fn of_4104_fillings_580_make_a_kakuro() {
    let count = |clues| count_solutions(&mut Vec::new(), clues);
    assert_eq!([[3, 7, 4, 6], [5; 4]].map(count), [1, 4]);
    let fillings = (0..9 * 9 * 9 * 9).map(|index| [1, 9, 81, 729].map(|unit| 1 + index / unit % 9));
    let valid: Vec<_> = fillings.filter(|it| RUNS.iter().all(|&[a, b]| it[a] != it[b])).collect();
    let unique = valid.iter().filter(|it| count(RUNS.map(|[a, b]| it[a] + it[b])) == 1);
    assert_eq!((valid.len(), unique.count()), (4104, 580));
}

/// Whether chameleons can become one colour, and how many positions were seen.
fn search(start: [i32; 3]) -> (bool, usize) {
    let (mut seen, mut queue) = (HashSet::from([start]), VecDeque::from([start]));
    while let Some(position) = queue.pop_front() {
        if position.iter().filter(|&&count| count == 0).count() == 2 {
            return (true, seen.len());
        }
        for third in 0..3 {
            let next = [0, 1, 2].map(|it| position[it] + if it == third { 2 } else { -1 });
            if !next.contains(&-1) && seen.insert(next) {
                queue.push_back(next);
            }
        }
    }
    (false, seen.len())
}

#[test]
fn the_search_agrees_with_the_chameleons_invariant() {
    assert_eq!(search([13, 15, 17]), (false, 360));
    assert!(search([13, 16, 17]).0);
}

fn is_winning(counters: u32, takes: [u32; 3]) -> bool {
    takes.iter().any(|&take| take <= counters && !is_winning(counters - take, takes))
}

#[test]
fn the_losing_positions_are_those_that_the_lesson_lists() {
    let losing = |takes| (0..=14).filter(|&it| !is_winning(it, takes)).collect::<Vec<_>>();
    assert_eq!(losing([1, 2, 3]), [0, 4, 8, 12]);
    assert_eq!(losing([1, 3, 4]), [0, 2, 7, 9, 14]);
}
