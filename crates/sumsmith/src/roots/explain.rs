//! The steps that a student would take, and the grade that they make.

use super::decimal::{Decimal, written};
use super::exact::{self, Exact, discriminant, simplified};
use super::poly::{Poly, bits, sign};
use super::real::Real;
use super::{Options, Polynomial, Root, isolate, solve};
use dashu_int::IBig;
use dashu_int::ops::UnsignedAbs;
use dashu_ratio::RBig;
use std::cmp::Ordering;
use sumsmith_core::language;
use sumsmith_core::say;
use sumsmith_core::words::counted;
use sumsmith_core::{Budget, Difficulty, Grade, Result, Step};

/// The significant digits of a root that has no exact form.
const DIGITS: usize = 6;

struct Known {
    real: Real,
    multiplicity: u32,
    form: Option<Exact>,
    text: String,
}

fn known(poly: &Poly, budget: &mut Budget) -> Result<Vec<Known>> {
    let mut roots = isolate::roots(poly, &mut 0, budget)?;
    let forms = exact::forms(&mut roots, budget)?;
    let known = roots.into_iter().zip(forms).map(|((mut real, multiplicity), form)| {
        let text = match &form {
            Some(form) => form.to_string(),
            None => real.rounded(DIGITS, budget)?.to_string(),
        };
        Ok(Known { real, multiplicity, form, text })
    });
    known.collect()
}

/// The roots for a key: exact where that can be done.
pub(super) fn key(polynomial: &Polynomial, budget: &mut Budget) -> Result<Vec<Root>> {
    Ok(solve(polynomial, &Options::default().digits(DIGITS).shape(false), budget)?.roots)
}

/// The roots as a person gives them.
pub(super) fn answer(polynomial: &Polynomial, roots: &[Root]) -> String {
    stated(
        roots.iter().map(|it| (it.exact.is_some(), it.exact.as_ref().unwrap_or(&it.value))),
        polynomial.letter,
    )
}

/// The roots of a factor, as a person gives them.
pub(super) fn roots_of(factor: &Poly, letter: char, budget: &mut Budget) -> Result<String> {
    Ok(listed(&known(factor, budget)?, letter))
}

fn listed(roots: &[Known], letter: char) -> String {
    stated(roots.iter().map(|it| (it.form.is_some(), &it.text)), letter)
}

/// Each root comes with whether it is exact.
fn stated<'a>(roots: impl ExactSizeIterator<Item = (bool, &'a String)>, letter: char) -> String {
    let one = |(is_exact, text)| format!("{letter} {} {text}", if is_exact { '=' } else { '≈' });
    if roots.len() == 0 {
        say!("roots-none", "no real roots")
    } else {
        language::list(roots.map(one), "or")
    }
}

/// Surds make it hard. A lead other than 1, or fewer real roots than the degree, adds a rung.
pub(super) fn difficulty(polynomial: &Polynomial, budget: &mut Budget) -> Result<Difficulty> {
    let roots = known(&polynomial.top, budget)?;
    let has_surd = roots.iter().any(|it| matches!(it.form, Some(Exact::Surd(..))));
    let has_twist =
        !polynomial.top.primitive().lead().is_one() || roots.len() < polynomial.degree();
    let grade = match roots.iter().all(|it| it.form.is_some()) {
        true => Grade::LADDER[2 * usize::from(has_surd) + usize::from(has_twist)],
        false => Grade::Beyond,
    };
    Ok(Difficulty { grade, score: (10 * polynomial.degree() + polynomial.top.height()) as u32 })
}

/// Solves a polynomial as at school: factors first, then the formula, then changes of sign.
pub(super) fn explain(polynomial: &Polynomial, budget: &mut Budget) -> Result<Vec<Step>> {
    let (letter, roots) = (polynomial.letter, known(&polynomial.top, budget)?);
    if polynomial.degree() == 0 {
        let step = Step::new("constant", format!("{polynomial} is never 0, so it has no roots."));
        return Ok(vec![step.nudging("the equation", "It has no unknown left in it.")]);
    }
    let mut tutor = Tutor { rest: polynomial.top.primitive(), letter, steps: Vec::new() };
    let sides = polynomial.sides.as_deref().filter(|it| it.iter().all(|side| side.degree() <= 1));
    if polynomial.degree() == 1 {
        let zero = Polynomial::whole(Poly::new(Vec::new()), letter);
        tutor.balance(sides.map_or([polynomial, &zero], |[left, right]| [left, right]));
        return Ok(tutor.steps);
    } else if polynomial.sides.is_some() {
        tutor.say(
            "rearrange",
            format!("Bring everything to the left: {} = 0.", polynomial.typeset()),
        );
    }
    let factor = RBig::from_parts(
        tutor.rest.lead() * &polynomial.bottom * polynomial.top.lead().signum(),
        polynomial.top.lead().unsigned_abs(),
    );
    if !factor.is_one() {
        let verb = match factor.numerator().unsigned_abs().is_one() {
            true => format!("Divide both sides by {}", RBig::ONE / factor),
            false => format!("Multiply both sides by {factor}"),
        };
        tutor.say("simplify", format!("{verb}: {} = 0.", tutor.shown(&tutor.rest)));
    }
    tutor.take_out_factors(&roots, budget)?;
    match tutor.rest.degree() {
        0 => {}
        1 => tutor.linear(),
        2 if tutor.factorise(budget)? => {}
        2 => tutor.quadratic(&tutor.rest.clone(), budget)?,
        _ => tutor.locate(&roots, budget)?,
    }
    let repeated = roots.iter().filter(|it| it.multiplicity > 1);
    let notes: String = repeated
        .map(|it| format!(" The root {} counts {} times.", it.text, it.multiplicity))
        .collect();
    let start = if roots.is_empty() { "So there are" } else { "So" };
    tutor.say("answer", format!("{start} {}.{notes}", listed(&roots, letter)));
    Ok(tutor.steps)
}

pub(super) struct Tutor {
    /// The factor that is still to be solved.
    pub rest: Poly,
    pub letter: char,
    steps: Vec<Step>,
}

/// Where to look for a technique, and what to do there.
fn nudge(technique: &str) -> (&'static str, &'static str) {
    match technique {
        "rearrange" => ("the right side", "Make it 0."),
        "simplify" => ("the coefficients", "Make them the smallest whole numbers that you can."),
        "balance" => ("both sides", "Do the same to each, to leave the unknown on its own."),
        "common factor" => ("all the terms", "They have a factor in common."),
        "difference of squares" => ("the two terms", "Each is a square."),
        "square root" => ("the two terms", "Get the square on its own, and take its root."),
        "product and sum" => {
            ("the last two coefficients", "Find two numbers with the right product and sum.")
        }
        "zero product" => ("the factors", "A product is 0 only if one of its factors is."),
        "rational roots" | "factor theorem" => {
            ("the constant term", "Try its factors in the polynomial.")
        }
        "quadratic factor" => ("the polynomial", "It is the product of two smaller ones."),
        "discriminant" | "formula" => {
            ("the three coefficients", "It does not factorise, so use the formula.")
        }
        "graph" | "touching" | "change of sign" => ("the graph", "Find where it meets the axis."),
        _ => ("what is left", "Read off the roots."),
    }
}

impl Tutor {
    pub fn say(&mut self, technique: &'static str, text: String) {
        let (look, tip) = nudge(technique);
        self.steps.push(Step::new(technique, text.replace('-', "−")).nudging(look, tip));
    }

    pub fn shown(&self, poly: &Poly) -> String {
        Polynomial::whole(poly.clone(), self.letter).typeset()
    }

    /// Divides by known factors until a quadratic is left, or none is known.
    fn take_out_factors(&mut self, roots: &[Known], budget: &mut Budget) -> Result<()> {
        let x = self.letter;
        let zeros = self.rest.0.iter().take_while(|it| it.is_zero()).count();
        if zeros > 0 && self.rest.degree() > 2 {
            self.rest.0.drain(..zeros);
            let power = self.shown(&Poly([vec![IBig::ZERO; zeros], vec![IBig::ONE]].concat()));
            let left = match self.rest.degree() {
                0 => "There is no other.".into(),
                _ => format!("Any other solves {} = 0.", self.shown(&self.rest)),
            };
            self.say(
                "common factor",
                format!("Every term has the factor {power}, so {x} = 0 is a root. {left}"),
            );
        }
        let fraction = |it: &Known| {
            if let Some(Exact::Fraction(it)) = &it.form { Some(it.clone()) } else { None }
        };
        let mut fractions: Vec<_> = roots.iter().filter_map(fraction).collect();
        fractions.sort_by_key(|it| (it.denominator().clone(), it.numerator().unsigned_abs(), -it));
        let mut is_first = true;
        for root in fractions {
            let factor = Poly::with_root(&root);
            while let Some(quotient) = self.rest.over(&factor).filter(|it| it.degree() >= 2) {
                budget.spend(10 * quotient.0.len() as u64)?;
                if std::mem::take(&mut is_first) {
                    let [last, lead] =
                        [&self.rest.0[0], self.rest.lead()].map(UnsignedAbs::unsigned_abs);
                    self.say("rational roots", match lead.is_one() {
                        true => format!("A whole root must divide the constant term, so try the factors of {last}, with either sign."),
                        false => format!("A root p/q in lowest terms has p dividing {last} and q dividing {lead}, so try those, with either sign."),
                    });
                }
                let [factor, left] = [&factor, &quotient].map(|it| self.shown(it));
                let whole = self.shown(&self.rest);
                self.say("factor theorem", format!("{x} = {root} makes {whole} zero, so {factor} is a factor. Dividing by it leaves {left}."));
                self.rest = quotient;
            }
        }
        for root in roots {
            let Some(Exact::Surd(factor, true)) = &root.form else { continue };
            let mut is_new = true;
            while let Some(quotient) = self.rest.over(factor).filter(|it| it.degree() > 0) {
                let how = match self.rest.is_even() && factor.is_even() {
                    true => format!("Only even powers occur, so factorise it as a polynomial in {x}²"),
                    false => "No fraction is a root. Look for a quadratic factor by comparing coefficients".into(),
                };
                let [whole, first, second] =
                    [&self.rest, factor, &quotient].map(|it| self.shown(it));
                self.say("quadratic factor", format!("{how}: {whole} = ({first})({second})."));
                self.rest = quotient;
                if std::mem::take(&mut is_new) && self.rest != *factor {
                    self.quadratic(factor, budget)?;
                }
            }
        }
        Ok(())
    }

    fn linear(&mut self) {
        let root = RBig::from_parts(-&self.rest.0[0], self.rest.lead().unsigned_abs());
        let text = format!("{} = 0 gives {} = {root}.", self.shown(&self.rest), self.letter);
        self.say("linear", text);
    }

    fn quadratic(&mut self, quadratic: &Poly, budget: &mut Budget) -> Result<()> {
        let (x, d) = (self.letter, discriminant(quadratic));
        let [c, b, a] = [0, 1, 2].map(|power| &quadratic.0[power]);
        let [in_b, in_c] =
            [b, c].map(|it| if sign(it).is_lt() { format!("({it})") } else { it.to_string() });
        let verdict = match sign(&d) {
            Ordering::Less => "It is negative, so this has no real root",
            Ordering::Equal => "It is zero, so this has one root, counted twice",
            Ordering::Greater => "It is positive, so this has two real roots",
        };
        let shown = self.shown(quadratic);
        self.say("discriminant", format!(
            "In {shown} = 0, a = {a}, b = {b} and c = {c}. The discriminant is b² - 4ac = {in_b}² - 4 × {a} × {in_c} = {d}. {verdict}."
        ));
        let (top, under) = (-b, a * 2);
        let roots = roots_of(quadratic, x, budget)?;
        let text = match sign(&d) {
            Ordering::Less => return Ok(()),
            Ordering::Equal => {
                format!("The formula gives {x} = -b/(2a) = {top}/{under}, so {roots}.")
            }
            Ordering::Greater => {
                let simpler = match simplified((&d).unsigned_abs()) {
                    (times, inside) if inside.is_one() => format!(" = ({top} ± {times})/{under}"),
                    (times, _) if times.is_one() => String::new(),
                    (times, inside) => format!(" = ({top} ± {times}√{inside})/{under}"),
                };
                format!(
                    "The formula gives {x} = (-b ± √(b² - 4ac))/(2a) = ({top} ± √{d})/{under}{simpler}, so {roots}."
                )
            }
        };
        self.say("formula", text);
        Ok(())
    }

    /// Brackets each root that has no exact form between short decimals.
    fn locate(&mut self, roots: &[Known], budget: &mut Budget) -> Result<()> {
        let (x, shown) = (self.letter, self.shown(&self.rest));
        let left: Vec<_> = roots.iter().filter(|it| it.form.is_none()).collect();
        let count = counted(left.len(), "place");
        self.say("graph", match left.len() {
            0 => format!("The graph of {shown} stays above the axis, even at its lowest turning point, so it gives no root."),
            _ => format!("No fraction or quadratic surd is a root of {shown}. Its graph meets the axis in {count}."),
        });
        for root in &left {
            if root.multiplicity % 2 == 0 {
                let text = format!(
                    "The graph touches the axis at a turning point, where the derivative is 0 too: {x} ≈ {}.",
                    root.text
                );
                self.say("touching", text);
                continue;
            }
            let (mut real, mut unit) = (root.real.clone(), RBig::ONE);
            let ends = loop {
                real.narrow_to(bits(&unit.denominator().clone().into()) + 4, budget)?;
                let mut low = RBig::from((&real.bounds()[0] / &unit).floor()) * &unit;
                if real.compare(&(&low + &unit)).is_gt() {
                    low += &unit;
                }
                let ends = [low.clone(), low + &unit];
                budget.spend(self.rest.cost_at(&ends[0]) + left.len() as u64)?;
                let is_inside = |it: &&&Known| {
                    it.real.compare(&ends[0]).is_gt() && it.real.compare(&ends[1]).is_lt()
                };
                if left.iter().filter(is_inside).count() == 1 {
                    break ends;
                }
                unit /= RBig::from(10);
            };
            let [first, second] = ends.map(|at| {
                format!(
                    "{} at {x} = {}",
                    Decimal::of(&self.rest.at(&at), DIGITS).short(),
                    written(&at)
                )
            });
            self.say("change of sign", format!(
                "It is {first} and {second}, so a root lies between. Halving that interval again and again gives {x} ≈ {}.", root.text
            ));
        }
        Ok(())
    }
}
