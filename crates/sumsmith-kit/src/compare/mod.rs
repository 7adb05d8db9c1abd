//! `compare`: each method of a family's `solve` on the same puzzle, or on puzzles that grow.

mod plot;
mod report;
mod scale;

pub use scale::Scale;

use crate::{
    Action, Answer, AnyPuzzle, Args, Family, Kind, OneThread, Opt, Outcome, Request, Verb,
};
use report::{Report, Run};
use std::time::Duration;
use sumsmith_core::{Error, ErrorKind, Result};

const SIZES: Opt = Opt::new(
    "sizes",
    "LIST",
    Kind::Text,
    "Make a puzzle of each size, as in 3,4,5 or 3-8 or `usual`, and show the growth",
);
const EACH: Opt = Opt::new(
    "each",
    "MS",
    Kind::Number(1, 3_600_000),
    "The most milliseconds for one method on one puzzle",
)
.or("2000");
/// A quick method is repeated for this long, so that the clock can measure it.
const LEAST_TIMED: Duration = Duration::from_millis(10);
const MOST_REPEATS: u32 = 1000;

pub(crate) fn verb() -> Verb {
    let about = "Run each method on one puzzle, and tabulate candidates tried and time";
    let verb = Verb::new("compare", about, Action::Compare).options([SIZES, EACH]);
    verb.example("--sizes usual -o growth.png").example("").pictured().seeded().timeout(600)
}

/// The values of `solve`'s option `method`.
fn methods(solve: &Verb) -> Option<(Opt, &'static [&'static str])> {
    solve.options.iter().find_map(|option| match option.kind {
        Kind::Choice(names) if option.name == Opt::METHOD.name => Some((*option, names)),
        _ => None,
    })
}

fn run(
    (family, solve): (&dyn Family, &Verb),
    args: &Args,
    puzzle: &dyn AnyPuzzle,
    outer: &Request<'_>,
    mut run: Run,
) -> Run {
    let answer = |request: &mut Request<'_>| solve.answer(family, Some(puzzle), request);
    let time = Duration::from_millis(outer.args.number(EACH.name).unwrap_or(2000));
    let request = &mut Request::new(args, outer.budget.share(time), &OneThread, outer.seed);
    let (clock, first) = (&outer.budget, outer.budget.elapsed());
    let since = || Some(clock.elapsed()? - first?);
    let answered = answer(request);
    let (mut elapsed, mut repeats) = (since(), 1);
    let tried = answered.as_ref().ok().and_then(|answer| answer.tried.as_ref());
    run.tried = tried.map_or(request.budget.tried().to_string(), ToString::to_string);
    run.finished = !request.budget.has_run_out() && answered.is_ok();
    run.note = match answered {
        Err(error) if error.kind() != ErrorKind::OutOfBudget => Some(error.to_string()),
        _ if !run.finished => Some("out of time".into()),
        Ok(answer) if answer.is_reckoned => {
            elapsed = None;
            Some("counted by arithmetic, and not run".into())
        }
        _ => None,
    };
    if run.finished && elapsed.is_some_and(|it| it < LEAST_TIMED) {
        let before = since().unwrap_or_default();
        repeats = 0;
        while repeats == 0 || repeats < MOST_REPEATS && elapsed < Some(LEAST_TIMED) {
            let again = &mut Request::new(args, clock.share(time), &OneThread, outer.seed);
            drop(answer(again));
            (elapsed, repeats) = (since().map(|it| it - before), repeats + 1);
        }
    }
    Run { seconds: elapsed.map(|it| (it / repeats).as_secs_f64()), ..run }
}

/// Compares a family's methods on a puzzle, on those of the option `sizes`, or on its example.
pub(crate) fn compare(
    family: &dyn Family,
    puzzle: Option<&dyn AnyPuzzle>,
    request: &mut Request<'_>,
) -> Result<Answer> {
    let lacks = |what| Error::bad_input(format!("{} has no {what} to compare", family.name()));
    let solve = family.verb("solve").ok_or_else(|| lacks("methods"))?;
    let (option, names) = methods(&solve).ok_or_else(|| lacks("methods"))?;
    let mut report = Report::default();
    let made = match (request.args.text(SIZES.name), puzzle) {
        (Some(_), Some(_)) => return Err(Error::bad_input("give a puzzle or `sizes`, not both")),
        (Some(sizes), None) => {
            let scale = family.scale().ok_or_else(|| lacks("sizes"))?;
            (report.unit, report.seed) = (Some(scale.unit), Some(request.seed.to_string()));
            scale.puzzles(family, sizes, request)?
        }
        (None, None) => vec![(None, family.read(family.example(), request.args)?)],
        (None, Some(_)) => Vec::new(),
    };
    let puzzles =
        made.iter().map(|(size, it)| (*size, it.as_ref())).chain(puzzle.map(|it| (None, it)));
    for (size, puzzle) in puzzles {
        for &method in names {
            let mut args = Args::defaults(&family.options_of(&solve));
            args.set(&option, method)?;
            let blank = Run::new(method, size, puzzle.code());
            request.budget.spend(sumsmith_core::POLL_INTERVAL)?;
            report.runs.push(run((family, &solve), &args, puzzle, request, blank));
        }
    }
    let drawn = report.clone();
    Ok(Answer::new(Outcome::Answered, report).with_picture(move || plot::picture(&drawn)))
}
