use super::{Ending, Formula, Model, Names, Sign, Uses};
use sumsmith_core::{Budget, Grade, Rng};

struct Plain;

impl Names for Plain {
    fn cell(&self, cell: usize) -> String {
        cell.to_string()
    }

    fn line(&self, line: usize) -> String {
        format!("line {line}")
    }

    fn value(&self, value: i64) -> String {
        value.to_string()
    }
}

/// A 2x3 grid with random lines, most of which a hidden filling meets.
fn random_model(rng: &mut Rng) -> Model {
    let uses = [Uses::Freely, Uses::AtMostOnce, Uses::EachOnce][rng.index(3)];
    let (start, step) = (rng.index(5) as i64 - 3, 1 + rng.index(2) as i64);
    let mut values = Vec::from_iter((0..6).map(|it| start + it * step));
    values[5] += i64::from(rng.chance(1, 4));
    let mut hidden = values.clone();
    rng.shuffle(&mut hidden);
    let is_wide = uses == Uses::AtMostOnce && rng.chance(1, 8);
    let spare = if is_wide { 30 } else { i64::from(uses == Uses::AtMostOnce) };
    let top = values[5];
    values.extend((1..=spare).map(|it| top + it));
    let mut model = Model::new(6, values.clone(), uses).unwrap();
    for cells in [&[0, 1, 2][..], &[3, 4, 5], &[0, 3], &[1, 4], &[2, 5], &[0, 2, 4, 5]] {
        let (own, slip) = (cells.iter().map(|&it| hidden[it]), i64::from(rng.index(20) == 0));
        let line = cells.iter().copied();
        match rng.index(if is_wide { 6 } else { 9 }) {
            0..3 => model.sum(line, own.sum::<i64>() + slip),
            3..6 => model.product(line, (own.product::<i64>() + slip).into()),
            6 => {
                let rows = Vec::from_iter((0..20 * cells.len()).map(|_| rng.index(6) as u8));
                let own = own.map(|it| model.index_of(it).unwrap() as u8);
                let rows = rows.into_iter().chain(own).collect();
                model.table(line, rows);
            }
            7 if start > 0 => {
                let signs = Vec::from_iter(cells[1..].iter().map(|_| Sign::ALL[rng.index(4)]));
                let (mut numbers, has_precedence) = ([0; 4], rng.chance(1, 2));
                numbers.iter_mut().zip(own).for_each(|(it, own)| *it = own);
                let with = |result| Formula::new(signs.clone(), result, has_precedence);
                let result = (-500..500).find(|&it| with(it).excess(&numbers) == 0);
                model.formula(line, with(result.unwrap_or(1)));
            }
            _ => {}
        }
    }
    if rng.chance(1, 4) {
        model.give(rng.index(6), Some(hidden[0]));
    }
    if rng.chance(1, 4) {
        model.allow(1, |it| it % 2 == hidden[1] % 2);
    }
    model
}

fn solutions(model: &Model, is_brute: bool) -> Vec<Vec<i64>> {
    let (mut all, budget) = (Vec::new(), &mut Budget::unlimited());
    let keep = &mut |it: &[i64]| {
        all.push(it.to_vec());
        true
    };
    if is_brute { model.search_brute(budget, keep).0 } else { model.search(budget, keep) }.unwrap();
    all.sort();
    all
}

#[test]
fn search_ladder_and_explanation_agree_with_brute_force() {
    let (mut rng, budget, mut unique) = (Rng::new(1), &mut Budget::unlimited(), 0);
    for _ in 0..2500 {
        let mut model = random_model(&mut rng);
        let all = solutions(&model, true);
        assert_eq!(solutions(&model, false), all, "{model:?}");
        let any = model.random_solution(&mut rng, budget).unwrap();
        assert_eq!(any.is_some_and(|it| all.contains(&it)), !all.is_empty());

        let is_graded = model.difficulty(budget).unwrap().grade != Grade::Beyond;
        let (steps, ending) = model.explain(&Plain, false, budget).unwrap();
        assert_eq!(is_graded, ending == Ending::Finished, "{model:?}");
        assert!(!is_graded || all.len() == 1, "{model:?}");
        assert!(all.is_empty() || !matches!(ending, Ending::Dead(_)), "{model:?}");
        unique += usize::from(is_graded);
        for (solution, step) in all.iter().flat_map(|it| steps.iter().map(move |step| (it, step))) {
            let holds = |mark: &sumsmith_core::Mark| {
                mark.digit == Some(solution[mark.cell.parse::<usize>().unwrap()])
            };
            assert!(step.places.iter().all(holds) && !step.removes.iter().any(holds), "{step:?}");
        }

        model.less(2, 1);
        let ordered = Vec::from_iter(all.into_iter().filter(|it| it[2] < it[1]));
        assert_eq!(solutions(&model, false), ordered, "{model:?}");
    }
    assert!(unique > 500, "{unique}");
}
