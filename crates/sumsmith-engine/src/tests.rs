//! The kernel, the search, brute force and the ladder, held to each other on random models.

use crate::make::{Style, caged, filled};
use crate::{Cage, Model, Op, Shape};
use sumsmith_core::{Budget, Grade, Rng};

fn all(
    search: impl FnOnce(
        &mut Budget,
        &mut dyn FnMut(&[u8]) -> bool,
    ) -> Result<(), sumsmith_core::OutOfBudget>,
) -> Option<Vec<Vec<u8>>> {
    let mut found = Vec::new();
    let visit = &mut |digits: &[u8]| {
        found.push(digits.to_vec());
        found.len() < 300
    };
    search(&mut Budget::nodes(2_000_000), visit).ok()?;
    found.sort();
    Some(found).filter(|it| it.len() < 300)
}

/// Some of a square's digits, cages and signs, now and then with a lie among them.
fn random_model(shape: &'static Shape, given: u32, has_rules: bool, rng: &mut Rng) -> Model {
    let solution = filled(shape, rng, &mut Budget::unlimited()).unwrap();
    let mut model = Model::new(shape);
    model.givens =
        solution.iter().map(|&digit| if rng.chance(given, 100) { digit } else { 0 }).collect();
    for cell in (0..shape.area()).filter(|_| has_rules) {
        let others = shape.neighbours(cell).filter(|_| rng.chance(1, 8));
        model.signs.extend(others.filter(|&it| solution[cell] < solution[it]).map(|it| [cell, it]));
        let near = shape.neighbours(cell).filter(|_| rng.chance(2, 3)).chain([cell]);
        let cells = Vec::from_iter(near.filter(|&it| model.cage_of(it).is_none()));
        let (op, digits) =
            (Op::ALL[rng.index(4)], Vec::from_iter(cells.iter().map(|&it| solution[it])));
        if let Some(target) = op.value(&digits).filter(|_| cells.contains(&cell) && cells.len() > 1)
        {
            let op = if rng.chance(1, 5) { Op::Hidden } else { op };
            model.cages.extend(Cage::new(
                shape,
                cells,
                op,
                target,
                op == Op::Add && rng.chance(1, 2),
            ));
        }
    }
    if rng.chance(1, 4) {
        model.givens[rng.index(shape.area())] = 1 + rng.index(shape.side) as u8;
    }
    model
}

#[test]
fn the_kernel_finds_what_the_search_does() {
    let (rng, mut seen) = (&mut Rng::new(1), [0; 3]);
    for given in (30..100).cycle().take(2000) {
        let model = random_model(Shape::boxed(9).unwrap(), given, false, rng);
        let plain = all(|budget, visit| model.search_plainly(None, budget, visit));
        assert_eq!(all(|budget, visit| model.search(budget, visit)), plain, "{:?}", model.givens);
        plain.inspect(|it| seen[it.len().min(2)] += 1);
    }
    assert!(seen.iter().all(|&times| times > 100), "{seen:?}");
}

#[test]
fn the_search_finds_what_brute_force_does_and_no_step_loses_a_solution() {
    let (rng, mut seen) = (&mut Rng::new(2), [0; 3]);
    let shapes =
        [Shape::plain(4), Shape::boxed(4), Shape::plain(5), Shape::boxed(6)].map(Option::unwrap);
    for shape in shapes.into_iter().cycle().take(1200) {
        let model = random_model(shape, rng.below(20), true, rng);
        let Some(plain) = all(|budget, visit| model.search_brute(budget, visit)) else { continue };
        assert_eq!(all(|budget, visit| model.search(budget, visit)).unwrap(), plain, "{model:?}");
        seen[plain.len().min(2)] += 1;
        let grade = model.difficulty(false, &mut Budget::unlimited()).unwrap().grade;
        assert!(grade == Grade::Beyond || plain.len() == 1, "{model:?}");
        assert_eq!(model.difficulty(true, &mut Budget::unlimited()).unwrap().grade, grade);
        if !plain.is_empty() {
            assert_sound(&model, &plain, grade);
        }
    }
    assert!(seen.iter().all(|&times| times > 100), "{seen:?}");
}

fn assert_sound(model: &Model, solutions: &[Vec<u8>], grade: Grade) -> Vec<&'static str> {
    let (steps, is_done) = model.explain(&model.givens, false, &mut Budget::unlimited()).unwrap();
    assert_eq!(is_done, grade != Grade::Beyond);
    for (step, solution) in steps.iter().flat_map(|step| solutions.iter().map(move |it| (step, it)))
    {
        let holds = |mark: &sumsmith_core::Mark| {
            (0..solution.len()).any(|cell| {
                model.shape.cell_name(cell) == mark.cell
                    && mark.digit == Some(solution[cell].into())
            })
        };
        assert!(step.places.iter().all(holds) && !step.removes.iter().any(holds), "{step:?}");
        assert!(step.text[1..].starts_with(&step.technique[1..]), "{step:?}");
        assert!(!["  ", " .", " ,", "()"].iter().any(|gap| step.text.contains(gap)), "{step:?}");
    }
    steps.iter().map(|step| step.technique).collect()
}

#[test]
fn every_technique_is_met_and_is_true() {
    let (rng, budget, mut met) =
        (&mut Rng::new(3), &mut Budget::unlimited(), std::collections::BTreeSet::new());
    let (boxed, plain) = (Shape::boxed(9).unwrap(), Shape::plain(7).unwrap());
    let sums = Style {
        sizes: vec![0, 4, 3, 2, 1],
        most_lone: 0,
        ops: vec![Op::Add],
        is_hidden: false,
        is_distinct: true,
    };
    let mixed = Style { ops: Op::ALL[..4].into(), is_distinct: false, ..sums.clone() };
    for turn in 0..1500 {
        let shape = if turn % 60 < 2 { plain } else { boxed };
        let square = (shape, &filled(shape, rng, budget).unwrap()[..]);
        let model = match turn % 60 {
            0 => crate::make::signed(square, Grade::Expert, rng, budget).unwrap().map(|it| it.0),
            1 | 2 => caged(
                square,
                if shape == plain { &mixed } else { &sums },
                Grade::Expert,
                rng,
                budget,
            )
            .unwrap(),
            _ => crate::make::carved(
                square,
                (0..81).map(|it| [it; 2]).collect(),
                (Grade::Expert, 0),
                rng,
                budget,
            )
            .unwrap()
            .map(|it| it.0),
        };
        if let Some(model) = model {
            assert_eq!(all(|budget, visit| model.search(budget, visit)).unwrap(), [square.1]);
            met.extend(assert_sound(&model, &[square.1.to_vec()], Grade::Expert));
        }
    }
    assert!(met.len() >= 27, "{met:?}");
}
