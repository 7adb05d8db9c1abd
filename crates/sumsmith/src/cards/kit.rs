//! The card games on the kit.

use super::draw::answer_line;
use super::variant::Variant;
use super::{Number, Options, Puzzle, Rules, Solved, chance, explain, grade, verbs};
use serde_json::{Map, Value};
use sumsmith_core::scene::Scene;
use sumsmith_core::words::counted;
use sumsmith_core::{Budget, Difficulty, Grade, OutOfBudget, Result, Step};
use sumsmith_kit::{Answer, Hand, Kind, Opt, Plain, Prompt, Request, Shown, Worked};

impl sumsmith_kit::Puzzle for Puzzle {
    type Solution = Solved;
    type Tier = Plain;

    fn code(&self) -> String {
        self.code()
    }

    fn fingerprint(&self) -> u128 {
        self.fingerprint()
    }

    fn size(&self) -> String {
        counted(self.cards.len(), "card")
    }

    fn variant(&self) -> Vec<String> {
        let game = self.rules.game;
        let switches = self.rules.clauses(&Rules::of(game));
        let fixed_target = Options::of(game).target;
        let target = self.target.iter().filter(|&it| fixed_target.iter().any(|fixed| fixed != it));
        (switches.iter().map(|clause| clause.replace("no ", "no-")))
            .chain(target.map(|target| format!("target {target}")))
            .chain(self.variant.name().map(|name| format!("variant {name}")))
            .collect()
    }

    fn rules(&self) -> String {
        self.task()
    }

    fn picture(&self, shown: Shown<'_, Solved>) -> Result<Scene> {
        Ok(self.picture(shown))
    }

    fn sketch(&self, shown: Shown<'_, Solved>) -> Result<String> {
        Ok(match shown {
            Shown::Puzzle => self.in_characters(),
            Shown::Key(solved) => answer_line(solved),
            Shown::Solution(solved) => format!("{}\n{}", self.in_characters(), answer_line(solved)),
        })
    }

    fn prompt(&self) -> Result<Prompt> {
        let (hand, rules) = (self.to_hand(), sumsmith_kit::Puzzle::rules(self));
        Ok(match hand.pattern {
            Some(pattern) => Prompt::new(rules, pattern, "the whole sum with its blanks filled"),
            None => {
                let form = match hand.variant {
                    "classic" | "possible" => {
                        "one expression, written with + - * / and brackets, or `impossible` if there is none"
                    }
                    _ => "one expression, written with + - * / and brackets",
                };
                let deal =
                    format!("Cards: {}\n{}: {}", hand.cards.join(", "), hand.label, hand.aim);
                Prompt::new(rules, deal, form)
            }
        })
    }

    fn spell(&self, solved: &Solved) -> Value {
        let is_answered = solved.solvable == Some(true) || self.variant == Variant::Closest;
        let best = solved.solutions.first().filter(|_| is_answered);
        best.map_or("impossible".to_owned(), ToString::to_string).into()
    }

    fn details(&self, solved: &Solved) -> Map<String, Value> {
        Map::from_iter([
            ("numbers".into(), self.cards.iter().map(Number::to_string).collect()),
            ("target".into(), self.target().map(Number::to_string).into()),
            ("solvable".into(), solved.solvable.into()),
            ("question".into(), self.in_characters().into()),
        ])
    }

    fn hand(&self) -> Option<Hand> {
        Some(self.to_hand())
    }
}

impl Worked for Puzzle {
    const ANSWER: Opt =
        Opt::answer("SUM", Kind::Text, "An expression, working in steps, or `impossible`");

    /// The best answer, or an error if the search did not settle it.
    fn key(&self, budget: &mut Budget) -> Result<Solved> {
        Ok(Some(super::solve(self, budget)?)
            .filter(|solved| solved.solvable.is_some())
            .ok_or(OutOfBudget)?)
    }

    fn difficulty(&self, budget: &mut Budget) -> Result<Difficulty> {
        let solved = self.key(budget)?;
        let Some(simplest) = solved.solutions.first().filter(|_| solved.solvable == Some(true))
        else {
            return Ok(Difficulty { grade: Grade::Beyond, score: 0 });
        };
        Ok(Difficulty {
            grade: grade::of_solved(self, simplest, budget)?,
            score: chance::score(self, simplest, budget)?,
        })
    }

    fn steps(&self, budget: &mut Budget) -> Result<Vec<Step>> {
        Ok(explain::explained(self, budget)?.1)
    }

    fn solve(&self, request: &mut Request<'_>) -> Result<Answer> {
        verbs::solve::solve(self, request)
    }

    fn check(&self, request: &mut Request<'_>) -> Result<Answer> {
        verbs::check::check(self, request)
    }

    fn explain(&self, request: &mut Request<'_>) -> Result<Answer> {
        verbs::explain::explain(self, request)
    }
}
