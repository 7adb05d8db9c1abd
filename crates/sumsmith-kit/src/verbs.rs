//! The verbs that mean the same in every family, with their flags and help.

use crate::cells;
use crate::logic::{self, Logic};
use crate::options::Opt;
use crate::verb::{Action, Verb};
use crate::worked::{self, Worked};

/// A family's verbs, in the order of its help.
pub struct Verbs(Vec<Verb>);

impl Verbs {
    /// Those of a logic puzzle. Their examples use this `puzzle` and this value of `--answer`.
    pub fn logic<P: Logic>(puzzle: &str, answer: &str) -> Self {
        let solve = Action::on_puzzle(logic::answer_solve::<P>);
        let count = Action::on_puzzle(logic::answer_count::<P>);
        let verbs = vec![
            Verb::new("solve", "Find the solution, and whether it is the only one", solve)
                .options([Opt::METHOD, Opt::ALL].into_iter().chain(P::FORMAT))
                .example(puzzle),
            Verb::new("count", "Count the solutions exactly", count)
                .options([Opt::METHOD])
                .example(puzzle),
            explain(Action::on_puzzle(logic::answer_explain::<P>), puzzle)
                .options([P::ANSWER])
                .example(format!("{puzzle} --hint --answer {answer}")),
            grade(Action::on_puzzle(logic::answer_grade::<P>), puzzle),
            check(Action::on_puzzle(cells::answer_check::<P>), P::ANSWER, puzzle, answer),
            draw(puzzle),
        ];
        Self(verbs)
    }

    /// Those of a puzzle with reports of its own. Their examples are made as in [`Verbs::logic`].
    pub fn worked<P: Worked>(puzzle: &str, answer: &str) -> Self {
        Self(vec![
            Verb::new("solve", "Find the answer", Action::on_puzzle(P::solve)).example(puzzle),
            explain(Action::on_puzzle(P::explain), puzzle),
            grade(Action::on_puzzle(worked::answer_grade::<P>), puzzle),
            check(Action::on_puzzle(P::check), P::ANSWER, puzzle, answer),
            draw(puzzle),
        ])
    }

    /// With answers for the family's [`Second`](crate::Second) type of puzzle too.
    #[must_use]
    pub fn or_worked<P: Worked>(self) -> Self {
        self.amend("solve", |verb| verb.or(P::solve))
            .amend("explain", |verb| verb.or(P::explain))
            .amend("grade", |verb| verb.or(worked::answer_grade::<P>))
            .amend("check", |verb| verb.or(P::check))
    }

    /// With one more verb. `generate` stands before `draw`, and any other at the end.
    #[must_use]
    pub fn and(mut self, verb: Verb) -> Self {
        let draw = self.0.iter().position(|it| it.name == "draw" && verb.name == "generate");
        self.0.insert(draw.unwrap_or(self.0.len()), verb);
        self
    }

    /// With more options, examples or help for one of them.
    #[must_use]
    pub fn amend(mut self, name: &str, change: impl FnOnce(Verb) -> Verb) -> Self {
        let at = self.0.iter().position(|verb| verb.name == name).expect("a verb of the kit");
        let verb = change(self.0.remove(at));
        self.0.insert(at, verb);
        self
    }
}

impl From<Verbs> for Vec<Verb> {
    fn from(verbs: Verbs) -> Self {
        verbs.0
    }
}

fn explain(action: Action, puzzle: &str) -> Verb {
    let verb = Verb::new("explain", "Solve step by step, with the reasons", action);
    verb.options([Opt::HINT, Opt::NUDGE, Opt::STAGE])
        .pictured()
        .example(puzzle)
        .example(format!("{puzzle} -o steps.pdf"))
}

fn grade(action: Action, puzzle: &str) -> Verb {
    Verb::new("grade", "Say how hard a puzzle is", action).example(puzzle)
}

fn check(action: Action, option: Opt, puzzle: &str, answer: &str) -> Verb {
    let verb = Verb::new("check", "Judge an answer, and name each rule that it breaks", action);
    verb.options([option]).example(format!("{puzzle} --answer {answer}"))
}

fn draw(puzzle: &str) -> Verb {
    Verb::new("draw", "Draw the puzzle on the terminal or as a picture", Action::Draw)
        .example(format!("{puzzle} -o puzzle.png"))
        .example(format!("{puzzle} --solution"))
}
