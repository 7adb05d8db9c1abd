//! Judges a list of roots, by putting each in and by counting how many there are.

use super::sturm::Sturm;
use super::{Polynomial, read};
use dashu_int::UBig;
use dashu_int::ops::SquareRoot;
use dashu_ratio::RBig;
use sumsmith_core::mixed::{Spaced, improper};
use sumsmith_core::text::tidy;
use sumsmith_core::words::{counted, quoted};
use sumsmith_core::{Budget, Error, Result};
use sumsmith_kit::reports::Verdict;

const NONE: [&str; 7] = [
    "none",
    "no roots",
    "no real roots",
    "no real root",
    "no solution",
    "no solutions",
    "no real solutions",
];
const MOST_VALUES: usize = 1000;
/// The binary places to which a surd is worked out, to tell which root it is.
const SURD_PLACES: usize = 400;

/// Judges a list of all the real roots.
///
/// The answer is `none` or a list such as `x = -7/3 or 1 ± √2`, in any order. A decimal with two
/// or more places may be a root rounded to those places. A repeated root need be given only once.
pub fn check(polynomial: &Polynomial, answer: &str, budget: &mut Budget) -> Result<Verdict> {
    let answer = tidy(answer);
    let [mixed, listed] = [Spaced::OneNumber, Spaced::TwoNumbers].map(|it| improper(&answer, it));
    let mut found = mistake(polynomial, &mixed, budget)?;
    // In a list with no commas, `2 1/2` may as well be two roots.
    if found.is_some() && listed != mixed && mistake(polynomial, &listed, budget) == Ok(None) {
        found = None;
    }
    Ok(match found {
        Some(mistake) => Verdict::new(false, mistake),
        None => Verdict::new(true, "No real root is missing."),
    })
}

fn mistake(polynomial: &Polynomial, answer: &str, budget: &mut Budget) -> Result<Option<String>> {
    let values = values(answer, polynomial.letter)?;
    let (sturm, mut spans) = (Sturm::new(&polynomial.top.0, budget)?, Vec::new());
    for text in &values {
        let (centre, reach, fault) = judged(polynomial, text)?;
        let first = sturm.up_to(&(&centre - &reach), budget)?[0];
        let past = sturm.up_to(&(centre + reach), budget)?[1];
        match fault {
            Some(Fault::Certain(why)) => return Ok(Some(why)),
            Some(Fault::UnlessRounded(why)) if first == past => return Ok(Some(why)),
            _ => spans.push((past, first)),
        }
    }
    // Each value stands for one root, the first that it may be and that no other has taken.
    spans.sort_unstable();
    let mut is_given = vec![false; sturm.count()];
    for (past, first) in spans {
        is_given[first..past].iter_mut().filter(|it| !**it).take(1).for_each(|it| *it = true);
    }
    let (given, all) = (is_given.iter().filter(|&&it| it).count(), is_given.len());
    Ok((given < all)
        .then(|| format!("It has {}, and the answer gives {given}.", counted(all, "real root"))))
}

enum Fault {
    Certain(String),
    UnlessRounded(String),
}

/// The values of a list, with each `±` written both ways.
fn values(answer: &str, letter: char) -> Result<Vec<String>> {
    let answer = answer.to_lowercase().replace("sqrt", "√").replace("+/-", "±").replace("+-", "±");
    let answer = answer.trim().trim_end_matches('.').trim_matches(['{', '}', '[', ']']);
    if NONE.contains(&answer) {
        return Ok(Vec::new());
    }
    let list = answer.replace("or", ",").replace("and", ",");
    let is_bare = !list.contains([',', ';', '\n', '=', '√', '±', '(']) && !list.contains(" /");
    let is_bare = is_bare && list.split(' ').all(|it| it.is_empty() || read::number(it).is_ok());
    let mut values = Vec::new();
    for item in list.split(|c| matches!(c, ',' | ';' | '\n') || (is_bare && c == ' ')) {
        let item = item.rsplit(['=', '≈']).next().unwrap_or(item).trim();
        match item.contains('±') {
            true => values.extend(["-", "+"].map(|sign| item.replace('±', sign))),
            false => values.extend((!item.is_empty()).then(|| item.to_owned())),
        }
    }
    match values.len() {
        0 => {
            Err(Error::bad_input(format!("give the roots, as in `{letter} = 2, -1/3`, or `none`")))
        }
        1..=MOST_VALUES => Ok(values),
        _ => Err(Error::bad_input("an answer may list at most 1,000 values")),
    }
}

/// A value, how far from it its root may lie, and why it is not exactly a root.
fn judged(polynomial: &Polynomial, text: &str) -> Result<(RBig, RBig, Option<Fault>)> {
    let (plain, times, inside) = surd(text).ok_or_else(|| {
        let text = quoted(text);
        Error::bad_input(format!("{text} is not a number such as -7/3, 1.41 or (1 + √5)/2"))
    })?;
    let square = RBig::from(inside.clone());
    let (mut a, mut b) = (RBig::ZERO, RBig::ZERO);
    for term in polynomial.top.0.iter().rev() {
        (a, b) = (
            &a * &plain + &b * &times * &square + RBig::from(term.clone()),
            a * &times + b * &plain,
        );
    }
    let is_root = a.is_zero() && b.is_zero();
    if !times.is_zero() {
        let unit = RBig::from_parts(1.into(), UBig::ONE << SURD_PLACES);
        let near = plain + &times * RBig::from((inside << (2 * SURD_PLACES)).sqrt()) * &unit;
        let reach = if times < RBig::ZERO { -times * unit } else { times * unit };
        return Ok((
            near,
            reach,
            (!is_root).then(|| Fault::Certain(format!("{text} is not a root."))),
        ));
    }
    let value = (a / RBig::from(polynomial.bottom.clone())).to_string();
    let why = match value.len() <= 12 {
        true => format!("{text} is not a root: it makes the polynomial {value}, not 0."),
        false => format!("{text} is not a root."),
    };
    let fraction = text.split_once('.').map_or("", |it| it.1);
    if fraction.len() >= 2 && fraction.bytes().all(|it| it.is_ascii_digit()) {
        let half = RBig::from_parts(5.into(), UBig::from(10u8).pow(fraction.len() + 1));
        return Ok((plain, half, (!is_root).then_some(Fault::UnlessRounded(why))));
    }
    let advice = if fraction.is_empty() { "" } else { " A rounded root needs two decimal places." };
    Ok((plain, RBig::ZERO, (!is_root).then(|| Fault::Certain(why + advice))))
}

/// `a`, `b` and `d` of a number `a + b√d`, in which `d` is no square unless `b` is 0.
fn surd(text: &str) -> Option<(RBig, RBig, UBig)> {
    let Some((before, after)) = text.split_once('√').filter(|_| text.len() < 4000) else {
        return Some((read::number(text).ok()?, RBig::ZERO, UBig::ZERO));
    };
    let after = after.trim_start();
    let (inside, after) = match after.strip_prefix('(') {
        Some(bracketed) => bracketed.split_once(')')?,
        None => after.split_at(after.find(|c: char| !c.is_ascii_digit()).unwrap_or(after.len())),
    };
    let inside = read::number(inside).ok()?;
    // √(p/q) is √(pq)/q.
    let (under, inside) = (inside.denominator(), inside.numerator() * inside.denominator());
    let inside = UBig::try_from(inside).ok()?;
    let line = read::equation(&format!("{before}(r/{under}){after}"))
        .ok()
        .filter(|it| it.degree() <= 1)?;
    let term = |power| {
        RBig::from_parts(line.top.0.get(power).cloned().unwrap_or_default(), line.bottom.clone())
    };
    Some(match inside.sqrt() {
        root if root.sqr() == inside => (term(0) + term(1) * RBig::from(root), RBig::ZERO, inside),
        _ => (term(0), term(1), inside),
    })
}
