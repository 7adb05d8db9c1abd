//! Exercises with tidy roots, multiplied out from their factors.

use super::poly::Poly;
use super::{Generated, Options, Polynomial, explain};
use dashu_int::IBig;
use sumsmith_core::{Budget, Error, Grade, Result, Rng};
use sumsmith_kit::{Recipe, on_ladder};

/// A product of factors that is likely to have this grade.
fn draft(grade: Grade, degree: u32, rng: &mut Rng) -> Poly {
    // Small roots keep a cubic's coefficients small enough to find them by trial.
    let reach = if degree <= 2 { 12 } else { degree.max(5) };
    let (has_surd, has_twist) =
        (grade >= Grade::Hard, matches!(grade, Grade::Medium | Grade::Expert));
    let signed = |rng: &mut Rng, reach: u32| i64::from(rng.below(2 * reach + 1)) - i64::from(reach);
    let mut wholes: Vec<_> = (-i64::from(reach)..=i64::from(reach)).collect();
    rng.shuffle(&mut wholes);
    let mut factors: Vec<Vec<i64>> = Vec::new();
    if has_surd {
        let lead = if has_twist && degree == 2 { 2 + rng.below(4) } else { 1 };
        factors.push(vec![signed(rng, 9), signed(rng, 8), lead.into()]);
    }
    let left = |factors: &[Vec<i64>]| {
        degree as usize - factors.iter().map(|it| it.len() - 1).sum::<usize>()
    };
    match (has_twist, left(&factors), rng.below(4)) {
        (false, ..) | (_, 0, _) => {}
        (_, 2.., 0) => factors.extend([vec![wholes[0], 1], vec![wholes[0], 1]]),
        (_, 2.., 1) if degree > 2 => {
            factors.push(vec![(1 + rng.below(5)).into(), signed(rng, 1), 1])
        }
        _ => factors.push(vec![signed(rng, 7), (2 + rng.below(4)).into()]),
    }
    factors.extend(wholes[1..=left(&factors)].iter().map(|&it| vec![it, 1]).collect::<Vec<_>>());
    let poly = |factor: Vec<i64>| Poly::new(factor.into_iter().map(IBig::from).collect());
    factors.into_iter().fold(poly(vec![1]), |all, it| all.times(&poly(it))).primitive()
}

impl Recipe for Options {
    type Puzzle = Polynomial;

    fn validate(&self) -> Result<()> {
        let cause = match self.degree {
            Some(0 | 41..) => "the degree must be from 1 to 40",
            Some(1) if self.grade > Some(Grade::Medium) => {
                "hard and expert exercises have surds, which need degree 2 or more"
            }
            _ => return on_ladder(self.grade),
        };
        Err(Error::bad_input(cause))
    }

    fn make(&self, seed: u64, budget: &mut Budget) -> Result<Generated> {
        let mut rng = Rng::new(seed);
        let any = Grade::LADDER[rng.index(if self.degree == Some(1) { 2 } else { 4 })];
        let grade = self.grade.unwrap_or(any);
        let degree = self.degree.unwrap_or(match grade {
            Grade::Easy => 2,
            Grade::Medium | Grade::Hard => 2 + rng.below(2),
            _ => 3 + rng.below(2),
        });
        loop {
            let polynomial = Polynomial::whole(draft(grade, degree, &mut rng), 'x');
            if explain::difficulty(&polynomial, budget)?.grade == grade {
                let solution = explain::key(&polynomial, budget)?;
                return Ok(Generated::new(polynomial, solution, grade));
            }
        }
    }

    fn show(&self, made: &Generated, with_solution: bool) -> Result<String> {
        let solution = with_solution.then(|| explain::answer(&made.puzzle, &made.solution));
        Ok(format!("{} = 0{}", made.puzzle, solution.map_or(String::new(), |it| format!("\n{it}"))))
    }
}
