use crate::alphametic::{Explanation, Puzzle, Rules, explain, hint, rate, solutions, solve};
use sumsmith_core::Rng;
use sumsmith_core::Status;
use sumsmith_core::{Budget, Grade};

fn explained(text: &str) -> Explanation {
    explain(&text.parse().unwrap(), &mut Budget::unlimited()).unwrap()
}

/// Holds an explanation and a hint against every solution.
fn verify(puzzle: &Puzzle) -> Status {
    let budget = &mut Budget::unlimited();
    let (all, told) = (solutions(puzzle, 3000, budget), explain(puzzle, budget).unwrap());
    let rating = rate(puzzle, budget).unwrap();
    assert_eq!(
        (rating.grade, rating.score, &rating.techniques),
        (told.grade, told.score, &told.techniques),
        "{puzzle}"
    );
    assert_eq!(told.finished, all.status == Status::Unique, "{puzzle}");
    assert!(told.finished || told.grade == Grade::Beyond, "{puzzle}");
    let is_refuted = told.steps.last().unwrap().technique == "contradiction";
    assert_eq!(is_refuted, all.status == Status::None, "{puzzle}");
    let hinted = hint(puzzle, "", budget).unwrap();
    for solution in &all.solutions {
        let holds = |mark: &sumsmith_core::Mark| {
            let letter = puzzle.letters.iter().position(|it| *it == mark.cell).unwrap();
            Some(solution[letter].into()) == mark.digit
        };
        for step in told.steps.iter().chain(&hinted) {
            assert!(step.places.iter().all(holds) && !step.removes.iter().any(holds), "{puzzle}");
        }
    }
    let placed = told.steps.iter().map(|step| step.places.len()).sum::<usize>();
    assert!(!told.finished || placed == puzzle.letters.len(), "{puzzle}");
    all.status
}

#[test]
fn no_step_contradicts_a_solution_and_the_rating_agrees() {
    let mut random = Rng::new(4);
    let shapes = [
        "#+#=#",
        "#+#=#",
        "#+#+#=#",
        "#-#=#",
        "#+#=#+#",
        "#*#=#",
        "#/#=#",
        "#^#=#",
        "#*#-#=#",
        "#+#=#;#+#=#",
    ];
    let mut unique = 0;
    for _ in 0..4000 {
        let base = 2 + random.below(9) as u8;
        let (shape, letters) =
            (shapes[random.index(shapes.len())], 1 + random.index(base.min(7).into()));
        let mut text = String::new();
        for sign in shape.chars() {
            if sign != '#' {
                text.push(sign);
                continue;
            }
            for _ in 0..=random.below(3) {
                let letter = (b'A' + random.index(letters) as u8).into();
                text.push(if random.chance(1, 15) { '1' } else { letter });
            }
        }
        let rules =
            Rules { base, leading_zeros: random.chance(1, 4), single_zero: random.chance(3, 4) };
        if let Ok(puzzle) = Puzzle::parse(&text, |it| *it = rules) {
            unique += u32::from(verify(&puzzle) == Status::Unique);
        }
    }
    assert!(unique > 100, "{unique}");
}

#[test]
fn the_classics_are_finished() {
    for text in [
        "i did too",
        "hes the best",
        "no no too late",
        "base ball games",
        "usa ussr peace",
        "three three two two one eleven",
        "double double toil trouble",
        "world trade center",
        "this isa great time waster",
        "saturn uranus neptune pluto planets",
        "two * two = three",
    ] {
        assert_eq!(verify(&text.parse().unwrap()), Status::Unique);
    }
}

#[test]
fn send_more_money_needs_no_guess() {
    let told = explained("send more money");
    assert_eq!(told.grade, Grade::Medium);
    let order = told.steps.iter().flat_map(|step| &step.places).map(|mark| mark.cell.as_str());
    assert!(order.collect::<String>().starts_with("MOSR"));
}

#[test]
fn hints_lead_to_the_solution_and_catch_a_mistake() {
    let (puzzle, budget) = (&"world trade center".parse().unwrap(), &mut Budget::unlimited());
    let solution = solve(puzzle, budget).solutions.remove(0);
    let mut answer = vec![None; solution.len()];
    while let Some(step) = hint(puzzle, &answer, budget).unwrap().pop() {
        assert!(!step.places.is_empty());
        for mark in step.places {
            let letter = puzzle.letters.iter().position(|it| *it == mark.cell).unwrap();
            assert!(answer[letter].replace(mark.digit.unwrap() as u8).is_none());
        }
    }
    assert_eq!(answer.iter().flatten().copied().collect::<Vec<_>>(), solution);
    answer[2] = Some(solution[0]);
    let steps = hint(puzzle, &answer, budget).unwrap();
    assert_eq!((steps[0].technique, &steps[0].cells[..]), ("mistake", &["R".to_owned()][..]));
}

#[test]
fn the_budget_binds() {
    assert!(explain(&"send more money".parse().unwrap(), &mut Budget::nodes(10)).is_err());
}
