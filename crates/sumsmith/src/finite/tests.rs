use super::{Model, Uses};
use sumsmith_core::{Budget, Grade, Rng};

/// A 2x3 grid with random lines, most of which a hidden filling meets.
fn random_model(rng: &mut Rng) -> Model {
    let uses = [Uses::Freely, Uses::AtMostOnce, Uses::EachOnce][rng.index(3)];
    let (start, step) = (rng.index(5) as i64 - 3, 1 + rng.index(2) as i64);
    let values: Vec<i64> =
        (0..if uses == Uses::AtMostOnce { 7 } else { 6 }).map(|it| start + it * step).collect();
    let mut hidden = values.clone();
    rng.shuffle(&mut hidden);
    let mut model = Model::new(3, 6, values.clone(), uses).unwrap();
    for cells in [&[0, 1, 2][..], &[3, 4, 5], &[0, 3], &[1, 4], &[5, 2], &[0, 4, 2, 5]] {
        let (own, slip) = (cells.iter().map(|&it| hidden[it]), i64::from(rng.index(20) == 0));
        match rng.index(8) {
            0..3 => model.sum("a", cells, own.sum::<i64>() + slip, "it"),
            3..6 => model.product("b", cells, (own.product::<i64>() + slip).into(), "it"),
            6 => {
                let rows = (0..20).map(|_| cells.iter().map(|_| values[rng.index(6)]).collect());
                let rows: Vec<Vec<i64>> = rows.chain([own.collect()]).collect();
                model.table("c".into(), cells.to_vec(), &rows.concat(), "must fit".into());
            }
            _ => model.less(cells[0], cells[1]),
        }
    }
    model
}

#[test]
fn search_ladder_and_explanation_agree_with_brute_force() {
    let (mut rng, budget, mut unique) = (Rng::new(1), &mut Budget::unlimited(), 0);
    for _ in 0..1500 {
        let model = random_model(&mut rng);
        let (mut fast, mut brute) = (Vec::new(), Vec::new());
        let keep = |all: &mut Vec<Vec<i64>>, it: &[i64]| {
            all.push(it.to_vec());
            true
        };
        model.search(budget, &mut |it| keep(&mut fast, it)).unwrap();
        model.search_brute(budget, &mut |it| keep(&mut brute, it)).0.unwrap();
        fast.sort();
        assert_eq!(fast, brute, "{model:?}");
        assert_eq!(
            model.random_solution(&mut rng, budget).unwrap().is_some_and(|it| fast.contains(&it)),
            !fast.is_empty()
        );

        let is_graded = model.difficulty(budget).unwrap().grade != Grade::Beyond;
        let trail = model.trail(model.domains.clone(), Grade::Expert, budget).unwrap();
        assert_eq!(
            is_graded,
            trail.dead.is_none() && trail.end.iter().all(|it| it.count_ones() == 1),
            "{model:?}"
        );
        assert!(!is_graded || fast.len() == 1, "{model:?}");
        unique += usize::from(is_graded);
        assert!(trail.deductions.iter().all(|it| model.step(it).text.contains(" So ")));
        for solution in &fast {
            assert!(
                trail.dead.is_none()
                    && solution.iter().zip(&trail.end).all(|(&it, end)| end & model.bit(it) != 0)
            );
        }
    }
    assert!(unique > 300, "{unique}");
}
