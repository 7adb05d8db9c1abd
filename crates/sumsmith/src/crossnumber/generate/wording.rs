//! The true things that can be said of an entry, in English.

use super::super::claim::Kind;
use super::super::solve::{digits, is, reversed, tally};
use super::{Level, Style, Topic};
use num_integer::nth_root;
use sumsmith_core::Rng;
use sumsmith_core::primes::prime_factors;
use {Level::*, Topic::*};

/// A clue that might be used.
pub(super) struct Draft {
    pub text: String,
    /// What it shares with the clues that read like it.
    pub form: &'static str,
    /// How welcome it is, from 1 to 100.
    pub charm: u32,
    /// The entries that it names.
    pub names: Vec<usize>,
    /// The two clues that it joins, if it does.
    pub halves: Option<[String; 2]>,
}

impl Draft {
    /// Whether it leaves many values, even once any entry that it names is known.
    pub fn is_vague(&self) -> bool {
        [
            "multiple",
            "Divisible",
            "prime",
            "remainder {}",
            "its digits",
            "Its digits",
            "same digit",
            "than a",
        ]
        .iter()
        .any(|it| self.form.contains(it))
    }
}

pub(super) struct Writer<'a> {
    pub style: Style,
    pub values: &'a [u64],
    pub names: &'a [String],
    pub entry: usize,
    pub drafts: Vec<Draft>,
}

fn digit_sum(value: u64) -> u64 {
    digits(value).sum()
}

pub(super) fn pick(choices: impl IntoIterator<Item = u64>, rng: &mut Rng) -> Option<u64> {
    let choices: Vec<_> = choices.into_iter().collect();
    choices.get(rng.index(choices.len())).copied()
}

/// `plus 3` or `minus 3`: what turns `from` into `to`.
pub(super) fn step(from: u64, to: u64) -> String {
    format!("{} {}", if to > from { "plus" } else { "minus" }, from.abs_diff(to))
}

/// `3 more than` or `3 less than`.
fn gap(from: u64, to: u64) -> String {
    format!("{} {} than", from.abs_diff(to), if to > from { "more" } else { "less" })
}

impl Writer<'_> {
    /// Offers a form, where `{}` stands for each number or phrase and `@` for each entry.
    fn offer(&mut self, charm: u32, form: &'static str, parts: &[&dyn ToString], names: &[usize]) {
        let text =
            parts.iter().fold(form.to_owned(), |text, it| text.replacen("{}", &it.to_string(), 1));
        let text = names.iter().fold(text, |text, &it| text.replacen('@', &self.names[it], 1));
        self.drafts.push(Draft { text, form, charm, names: names.to_vec(), halves: None });
    }

    pub fn allows(&self, topic: Topic, level: Level) -> bool {
        self.style.covers(topic) && self.style.level >= level
    }

    /// What kind of number it is.
    fn kinds(&mut self, rng: &mut Rng) {
        let value = self.values[self.entry];
        for (kind, topic, level, charm, form) in [
            (Kind::Power(2), Squares, Primary, 100, "A square"),
            (Kind::Power(3), Squares, Primary, 100, "A cube"),
            (Kind::Prime, Squares, Primary, 70, "A prime number"),
            (Kind::Triangular, Mixed, Secondary, 90, "A triangular number"),
            (Kind::Fibonacci, Mixed, Secondary, 100, "A Fibonacci number"),
            (Kind::Palindrome, Digits, Primary, 70, "A palindrome"),
        ] {
            if self.allows(topic, level) && is(value, kind) {
                self.offer(charm, form, &[], &[]);
            }
        }
        let is_power = |base: &u64| base.pow(value.ilog(*base)) == value;
        if let Some(base) = (2..10).find(is_power).filter(|_| self.allows(Squares, Secondary)) {
            self.offer(100, "A power of {}", &[&base], &[]);
        }
        let most = [12, 19, 40][self.style.level as usize];
        if let Some(factor) = (3..=most).rev().find(|&it| value.is_multiple_of(it) && it < value) {
            let charm = if self.style.covers(Tables) { 40 } else { 8 };
            self.offer(
                charm,
                ["A multiple of {}", "Divisible by {}"][rng.index(2)],
                &[&factor],
                &[],
            );
        }
    }

    /// What else is true of it alone.
    fn properties(&mut self, rng: &mut Rng) {
        let (value, topic) = (self.values[self.entry], self.style.topic);
        let divisor = 6 + u64::from(rng.below(7));
        if self.allows(Tables, Primary) && value > divisor && value % divisor > 0 {
            let (rest, near) = (value % divisor, (value + divisor / 2) / divisor * divisor);
            self.offer(10, "Leaves remainder {} when divided by {}", &[&rest, &divisor], &[]);
            self.offer(10, "{} a multiple of {}", &[&gap(near, value), &divisor], &[]);
        }
        if self.allows(Tables, Primary) && value <= self.style.most_factor() {
            self.offer(20, "A factor of {}", &[&(value * (2 + u64::from(rng.below(6))))], &[]);
        }
        if self.allows(Digits, Primary) {
            let form = ["Its digits add up to {}", "The sum of its digits is {}"][rng.index(2)];
            self.offer(14, form, &[&digit_sum(value)], &[]);
            if let product @ 2..1000 = digits(value).product::<u64>() {
                self.offer(16, "The product of its digits is {}", &[&product], &[]);
            }
            for (kind, form) in [
                (Kind::RisingDigits, "Each of its digits is larger than the one before"),
                (Kind::FallingDigits, "Each of its digits is smaller than the one before"),
                (Kind::DigitsAmong(0b10_1010_1010), "Its digits are all odd"),
                (Kind::DigitsAmong(0b01_0101_0101), "Its digits are all even"),
            ] {
                if value > 99 && is(value, kind) {
                    self.offer(25, form, &[], &[]);
                }
            }
        }
        if !self.allows(Squares, Primary) {
            return;
        }
        for (degree, form) in [(2, "{} a square"), (3, "{} a cube")] {
            let near = [0, 1].map(|it| (nth_root(value, degree) + it).pow(degree));
            let most = if topic == Squares { 20 } else { 9 };
            if let Some(near) =
                pick(near.into_iter().filter(|it| (1..=most).contains(&it.abs_diff(value))), rng)
            {
                self.offer(22, form, &[&gap(near, value)], &[]);
            }
        }
        for (kind, form) in [(Kind::Power(2), "{} a perfect square"), (Kind::Prime, "{} a prime")] {
            let fits = |&it: &u64| value.is_multiple_of(it) && value > it && is(value / it, kind);
            if let Some(times) = [2, 3, 5, 6, 7].into_iter().find(fits) {
                let times = if times == 2 { "Twice".into() } else { format!("{times} times") };
                self.offer(if kind == Kind::Prime { 14 } else { 50 }, form, &[&times], &[]);
            }
        }
        if self.style.level == Contest && value < 100_000 {
            // Some would say that 49 is the product of only one prime.
            if matches!(prime_factors(value)[..], [first, second] if first != second) {
                self.offer(25, "The product of two primes", &[], &[]);
            }
            let n = (value - 1).isqrt();
            if let Some(rest @ 1..10) = value.checked_sub(n * n + n) {
                self.offer(30, "n^2 + n + {} for some whole number n", &[&rest], &[]);
            }
        }
    }

    /// How it stands to one other entry.
    fn links(&mut self, other: usize, rng: &mut Rng) {
        let (value, its, names) = (self.values[self.entry], self.values[other], &[other]);
        let (large, small) = (value.max(its), value.min(its));
        if large == small {
            return self.offer(5, "The same as @", &[], names);
        }
        let (times, is_larger) = (large / small, value > its);
        if large.is_multiple_of(small) {
            self.offer(50, if is_larger { "A multiple of @" } else { "A factor of @" }, &[], names);
            match (times, is_larger) {
                (2, true) => self.offer(50, "Twice @", &[], names),
                (2, false) => self.offer(50, "Half of @", &[], names),
                (..=12, true) => self.offer(45, "{} times @", &[&times], names),
                (..=12, false) => self.offer(45, "@ divided by {}", &[&times], names),
                _ => {}
            }
        } else if is_larger && (2..10).contains(&times) && value % its <= 12 {
            self.offer(9, "{} times @, plus {}", &[&times, &(value % its)], names);
        }
        let charm = match large - small {
            ..=20 => 8,
            difference if difference.is_multiple_of(10) => 6,
            21..=200 => 2,
            _ => 1,
        };
        match rng.chance(1, 2) {
            true => self.offer(charm, "@ {}", &[&step(its, value)], names),
            false => self.offer(charm, "{} @", &[&gap(its, value)], names),
        }
        let (has_digits, has_squares) =
            (self.allows(Digits, Primary), self.allows(Squares, Primary));
        let is_contest = |topic| self.allows(topic, Contest);
        let is_reverse = reversed(its) == value.into() && !its.is_multiple_of(10);
        for (is_true, charm, form) in [
            (has_digits && is_reverse, 90, "@ reversed"),
            (has_digits && tally(its) == tally(value), 70, "The digits of @ in a different order"),
            (has_digits && digit_sum(its) == value, 60, "The sum of the digits of @"),
            (
                has_digits && digits(its).product::<u64>() == value,
                70,
                "The product of the digits of @",
            ),
            (has_digits && digit_sum(its) == digit_sum(value), 12, "Has the same digit sum as @"),
            (has_squares && its.checked_mul(its) == Some(value), 100, "The square of @"),
            (has_squares && value.checked_mul(value) == Some(its), 100, "The square root of @"),
            (
                is_contest(Squares) && is_larger && is(large - small, Kind::Power(2)),
                20,
                "A square plus @",
            ),
            (
                is_contest(Digits) && digit_sum(its) > 6 && value.is_multiple_of(digit_sum(its)),
                14,
                "A multiple of the digit sum of @",
            ),
        ] {
            if is_true {
                self.offer(charm, form, &[], names);
            }
        }
    }

    /// How it follows from two others.
    fn sums(&mut self, names: [usize; 2]) {
        let (value, [a, b]) = (self.values[self.entry], names.map(|it| self.values[it]));
        let is_older = self.style.level > Primary;
        for (is_true, charm, form) in [
            (a + b == value, 60, "The sum of @ and @"),
            (a.abs_diff(b) == value, 45, "The difference between @ and @"),
            (a.checked_mul(b) == Some(value), 90, "The product of @ and @"),
            (is_older && a + b == 2 * value && a != b, 70, "The mean of @ and @"),
        ] {
            if is_true {
                self.offer(charm, form, &[], &names);
            }
        }
        if is_older && a.max(b) > 2 * a.min(b) && a.max(b) % a.min(b) == value {
            let names = if a > b { names } else { [names[1], names[0]] };
            self.offer(30, "The remainder when @ is divided by @", &[], &names);
        }
    }

    /// Every draft, where the entries in `others` may be named.
    pub fn drafts(mut self, others: &[usize], rng: &mut Rng) -> Vec<Draft> {
        self.kinds(rng);
        if self.allows(Digits, Primary) || self.allows(Squares, Secondary) {
            let sum = digit_sum(self.values[self.entry]);
            let joined =
                self.drafts.iter().filter(|it| it.text.starts_with("A ")).map(|it| Draft {
                    text: format!("{} with digit sum {sum}", it.text),
                    form: "with digit sum",
                    charm: it.charm / 2,
                    names: Vec::new(),
                    halves: Some([it.text.clone(), format!("Its digits add up to {sum}")]),
                });
            self.drafts.extend(joined.collect::<Vec<_>>());
        }
        self.properties(rng);
        for (at, &other) in others.iter().enumerate() {
            self.links(other, rng);
            others[..at].iter().for_each(|&first| self.sums([first, other]));
        }
        self.drafts
    }
}
