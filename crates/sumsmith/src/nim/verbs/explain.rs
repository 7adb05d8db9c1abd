//! `explain`.

use crate::nim::{self, Puzzle};
use sumsmith_core::Result;
use sumsmith_core::registry::{Action, Answer, Opt, Request, Verb};
use sumsmith_core::reports::HintReport;

pub(super) fn verb() -> Verb {
    Verb::new("explain", "Work out the winning move, with the reasons", Action::on_puzzle(explain))
        .options([Opt::HINT])
        .example("3 4 3")
        .example("21 --game take:4 --hint")
}

fn explain(puzzle: &Puzzle, request: &mut Request<'_>) -> Result<Answer> {
    let steps = if request.args.flag(Opt::HINT.name) { nim::hint } else { nim::explain };
    steps(puzzle, &mut request.budget).map(HintReport::answer)
}
