//! The entry of polynomial roots in the registry.

mod solve;

use super::generate::Maker;
use super::graph::Graph;
use super::{Polynomial, check, draw, explain, read};
use dashu_ratio::RBig;
use serde::Serialize;
use std::fmt::{self, Display};
use sumsmith_core::registry::{
    Action, Answer, AnyPuzzle, Args, Difficulty, Family, Generator, Kind, Opt, Outcome, Request,
    Scale, Verb, View, Written,
};
use sumsmith_core::reports::HintReport;
use sumsmith_core::scene::Scene;
use sumsmith_core::text::without_title;
use sumsmith_core::{Budget, Error, Grade, Result, Step, code, write_steps};

const NAME: &str = "roots";
const VERSION: u32 = 1;

const ANSWER: Opt =
    Opt::new("answer", "ROOTS", Kind::Text, "The roots, such as `-7/3, 1 ± √2, 2.09`, or `none`")
        .per_line();
const DEGREE: Opt =
    Opt::new("degree", "N", Kind::Number(1, 40), "The degree (without it, 2 to 4 by grade)");
const FROM: Opt = Opt::new("from", "X", Kind::Text, "Where the scan or graph starts").per_line();
const TO: Opt = Opt::new("to", "X", Kind::Text, "Where it ends").per_line();

pub(crate) struct Roots;

impl Family for Roots {
    fn name(&self) -> &'static str {
        NAME
    }

    fn title(&self) -> &'static str {
        "Roots of polynomials"
    }

    fn about(&self) -> &'static str {
        "Find every real root of a polynomial, and the shape of its graph"
    }

    fn written(&self) -> Written {
        Written::AsWords
    }

    fn verbs(&self) -> Vec<Verb> {
        vec![
            solve::verb(),
            Verb::new("explain", "Solve it step by step, as at school", Action::on_puzzle(steps))
                .options([Opt::HINT])
                .example("\"2x^2 - 3x - 1\""),
            Verb::new(
                "check",
                "Say whether an answer gives every real root",
                Action::on_puzzle(verdict),
            )
            .options([ANSWER])
            .example("\"x^2 = x + 1\" --answer \"(1 ± √5)/2\""),
            Verb::new(
                "graph",
                "Plot it, with its roots, turning points and inflections",
                Action::on_puzzle(graph),
            )
            .options([FROM, TO])
            .pictured()
            .example("\"x^3 - 3x + 1\" --from -1 --to 2 -o graph.png"),
            Verb::new("generate", "Make equations with tidy roots", Action::Generate)
                .options([DEGREE, Opt::GRADE])
                .example("--grade hard --count 12 -o equations.pdf")
                .example("--degree 3"),
            Verb::new("draw", "Draw the exercise, or with its solution the graph", Action::Draw)
                .example("\"x^3 - 3x + 1\" --solution -o graph.png"),
        ]
    }

    fn puzzle_options(&self) -> Vec<Opt> {
        Vec::new()
    }

    fn read(&self, text: &str, _args: &Args) -> Result<Box<dyn AnyPuzzle>> {
        Ok(Box::new(without_title(text).parse::<Polynomial>()?))
    }

    fn decode(&self, code: &str) -> Result<Box<dyn AnyPuzzle>> {
        self.read(&code::text_of(code, NAME, VERSION)?, &Args::default())
    }

    fn generator(&self, args: &Args) -> Result<Box<dyn Generator>> {
        Ok(Box::new(Maker::new(args.grade(), args.number(DEGREE.name))?))
    }

    fn scale(&self) -> Option<Scale> {
        Some(Scale::by_option("roots, at most", "2-6", "degree"))
    }

    fn example(&self) -> &'static str {
        "x^3 - 4x^2 + 3x + 2"
    }

    fn text_field(&self) -> Option<&'static str> {
        Some("polynomial")
    }
}

impl AnyPuzzle for Polynomial {
    fn code(&self) -> String {
        code::of_text(&self.to_string(), NAME, VERSION)
    }

    fn fingerprint(&self) -> u128 {
        code::fingerprint(Self::whole(self.top.primitive(), 'x').to_string().as_bytes())
    }

    fn size(&self) -> String {
        format!("degree {}", self.degree())
    }

    fn rules(&self) -> String {
        "Find every real root. Give exact answers, with fractions and square roots where needed."
            .into()
    }

    fn difficulty(&self, budget: &mut Budget) -> Result<Difficulty> {
        explain::difficulty(self, budget)
    }

    fn draw(&self, view: View, budget: &mut Budget) -> Result<Scene> {
        draw::view(self, view, budget)
    }

    fn sketch(&self, view: View, budget: &mut Budget) -> Result<String> {
        Ok(match view {
            View::Puzzle => format!("{} = 0", self.typeset()),
            View::Key => explain::answer(self, budget)?,
            _ => format!("{} = 0\n{}", self.typeset(), explain::answer(self, budget)?),
        })
    }
}

/// The exact value of an option, if it is given.
fn number(args: &Args, option: &Opt) -> Result<Option<RBig>> {
    let read =
        |text| read::number(text).map_err(|error| error.within(&format!("`{}`", option.name)));
    args.text(option.name).filter(|text| !text.is_empty()).map(read).transpose()
}

#[derive(Serialize)]
struct Steps {
    steps: Vec<Step>,
    grade: Grade,
}

impl Display for Steps {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_steps(f, &self.steps)
    }
}

fn steps(polynomial: &Polynomial, request: &mut Request<'_>) -> Result<Answer> {
    let mut steps = explain::explain(polynomial, &mut request.budget)?;
    if request.args.flag(Opt::HINT.name) {
        steps.truncate(1);
        return Ok(HintReport::answer(steps));
    }
    let grade = explain::difficulty(polynomial, &mut request.budget)?.grade;
    Ok(Answer::new(Outcome::Answered, Steps { steps, grade }))
}

fn verdict(polynomial: &Polynomial, request: &mut Request<'_>) -> Result<Answer> {
    let answer = request
        .args
        .text(ANSWER.name)
        .ok_or_else(|| Error::bad_input("give the roots with --answer"))?;
    Ok(check::check(polynomial, answer, &mut request.budget)?.answer())
}

impl Display for Graph {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}, from {} to {}", self.equation, self.from, self.to)?;
        let mut marks = self.marks.iter().filter_map(|it| Some((it.kind?.name(), it)));
        marks.try_for_each(|(kind, it)| write!(f, "\n{kind:>12}  ({}, {})", it.x, it.y))
    }
}

fn graph(polynomial: &Polynomial, request: &mut Request<'_>) -> Result<Answer> {
    let window = [number(request.args, &FROM)?, number(request.args, &TO)?];
    let graph = Graph::new(polynomial, window, &mut request.budget)?;
    Ok(Answer::new(Outcome::Answered, graph.clone()).with_picture(move || draw::graph(&graph)))
}
