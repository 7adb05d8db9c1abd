//! Nim on the kit.

use super::{Puzzle, Solved, explain, verbs};
use serde_json::Value;
use sumsmith_core::say;
use sumsmith_core::scene::Scene;
use sumsmith_core::words::counted;
use sumsmith_core::{Budget, Difficulty, Result, Step};
use sumsmith_kit::{Answer, Kind, Opt, Plain, Prompt, Request, Shown, Worked};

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
        counted(self.heaps.len(), "heap")
    }

    fn variant(&self) -> Vec<String> {
        let games: Vec<_> = self.games.iter().map(|game| game.keyword()).collect();
        let misere = self.misere.then(|| "misere".into());
        [format!("game {}", games.join(" + "))].into_iter().chain(misere).collect()
    }

    fn rules(&self) -> String {
        say!(
            "nim-rules",
            "Two players take turns to move in one heap, by the rule under the heaps. It is your turn. Find a move that wins against best play, or say that there is none."
        )
    }

    fn picture(&self, shown: Shown<'_, Solved>) -> Result<Scene> {
        Ok(match shown {
            Shown::Puzzle => self.exercise(),
            Shown::Key(solved) => self.key_picture(solved),
            Shown::Solution(solved) => self.picture(Some(solved), super::draw::TO_PRINT),
        })
    }

    fn sketch(&self, shown: Shown<'_, Solved>) -> Result<String> {
        let best = shown.solution().and_then(|solved| solved.moves.first().copied());
        let question =
            || format!("{}\n{}", self.in_characters(best), self.rule_sentences().join(" "));
        Ok(match shown {
            Shown::Puzzle => question(),
            Shown::Key(solved) => self.key_line(solved),
            Shown::Solution(solved) => format!("{}\n{}", question(), self.key_line(solved)),
        })
    }

    fn prompt(&self) -> Result<Prompt> {
        let form = "one winning move, as `heap H: SIZE -> LEFT` (or `-> LEFT + LEFT` if it splits \
            the heap), or `none` if no move wins";
        Ok(Prompt::new(
            sumsmith_kit::Puzzle::rules(self),
            sumsmith_kit::Puzzle::sketch(self, Shown::Puzzle)?,
            form,
        ))
    }

    fn spell(&self, solved: &Solved) -> Value {
        solved.solution(self).into()
    }
}

impl Worked for Puzzle {
    const ANSWER: Opt = Opt::answer(
        "MOVE",
        Kind::Text,
        "Your move, as in \"take 2 from heap 1\" or \"7 to 3+2\", or \"none\" if no move wins",
    );

    fn key(&self, budget: &mut Budget) -> Result<Solved> {
        super::solve(self, budget)
    }

    fn difficulty(&self, _: &mut Budget) -> Result<Difficulty> {
        Ok(Difficulty { grade: self.grade(), score: self.score() })
    }

    fn steps(&self, budget: &mut Budget) -> Result<Vec<Step>> {
        explain::explain(self, budget)
    }

    fn solve(&self, request: &mut Request<'_>) -> Result<Answer> {
        verbs::solve::solve(self, request)
    }

    fn check(&self, request: &mut Request<'_>) -> Result<Answer> {
        verbs::solve::check(self, request)
    }
}
