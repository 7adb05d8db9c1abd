//! The alphametic's entry in the registry.

mod generate;

use super::{MAX_BASE, Puzzle, Rules};
use sumsmith_core::Result;
use sumsmith_kit::{About, Args, Entry, Kind, Opt, Scale, Verbs, Written};

const BASE: Opt = Opt::new("base", "B", Kind::Number(2, MAX_BASE as u64), "The base, if not 10");
const LEADING_ZEROS: Opt = Opt::flag("leading-zeros", "Let a word start with 0");
const NO_SINGLE_ZERO: Opt = Opt::flag("no-single-zero", "Forbid 0 to a word of one letter");
/// The options that set the rules.
const RULES: [Opt; 3] = [BASE, LEADING_ZEROS, NO_SINGLE_ZERO];

/// Changes the rules as the options of [`RULES`] say.
fn adjust(rules: &mut Rules, args: &Args) {
    rules.base = args.number(BASE.name).unwrap_or(rules.base);
    rules.leading_zeros |= args.flag(LEADING_ZEROS.name);
    rules.single_zero &= !args.flag(NO_SINGLE_ZERO.name);
}

/// A true sum, spelt with this many different letters. Past ten it has no solution.
fn sum_with_letters(count: usize, rng: &mut sumsmith_core::Rng) -> String {
    let least = 10u32.pow(count.min(10) as u32 / 3);
    let mut spelt = || {
        let [a, b] = [(); 2].map(|()| least + rng.below(9 * least));
        let letter = |it: char| it.to_digit(10).map_or(it, |digit| char::from(b'A' + digit as u8));
        format!("{a} + {b} = {}", a + b).chars().map(letter).collect::<String>()
    };
    let letters = |sum: &String| ('A'..='J').filter(|&it| sum.contains(it)).count();
    let found = (0..10_000).map(|_| spelt()).find(|sum| letters(sum) == count);
    found.unwrap_or_else(|| format!("{} + A = A", String::from_iter(('A'..='Z').take(count))))
}

const ABOUT: About = About {
    name: "alphametic",
    title: "Alphametics",
    about: "Letter sums, such as SEND + MORE = MONEY",
    written: Written::AsWords,
    example: "TO + GO = OUT",
};

pub(crate) static ENTRY: Entry<generate::Maker> = Entry {
    puzzle_options: || RULES.map(Opt::per_line).into(),
    scale: Some(Scale::by_text("letters", "3-10", sum_with_letters)),
    grade_scale: 2,
    variants: &[
        &[("base", "8")],
        &[("base", "12"), ("addends", "4")],
        &[("leading-zeros", "true")],
    ],
    ages: &[
        (7, &[("addends", "2"), ("grade", "easy")]),
        (12, &[("grade", "medium")]),
        (15, &[("grade", "hard")]),
    ],
    ..Entry::new(ABOUT, read, Puzzle::from_code, generate::recipe, verbs)
};

fn read(text: &str, args: &Args) -> Result<Puzzle> {
    Puzzle::parse(text, |rules| adjust(rules, args))
}

fn verbs() -> Verbs {
    Verbs::logic::<Puzzle>("send more money", "\"M=1 O=0\"")
        .amend("solve", |verb| verb.example("\"TWO * TWO = THREE\" --method brute"))
        .amend("count", |verb| verb.example("send more money --base 16"))
        .amend("check", |verb| verb.example("send more money --answer \"9567 + 1085 = 10652\""))
        .and(generate::verb())
}
