//! The entry of polynomial roots in the registry.

pub(super) mod solve;

use super::graph::Graph;
use super::{Options, Polynomial, draw, read};
use dashu_ratio::RBig;
use std::fmt::{self, Display};
use sumsmith_core::Result;
use sumsmith_core::text::without_title;
use sumsmith_kit::{
    About, Action, Answer, Args, Entry, Kind, Opt, Outcome, Request, Scale, Verb, Verbs, Written,
};

pub(super) const NAME: &str = "roots";

const DEGREE: Opt =
    Opt::new("degree", "N", Kind::Number(1, 40), "The degree (without it, 2 to 4 by grade)");
const FROM: Opt = Opt::new("from", "X", Kind::Text, "Where the scan or graph starts").per_line();
const TO: Opt = Opt::new("to", "X", Kind::Text, "Where it ends").per_line();

const ABOUT: About = About {
    name: NAME,
    title: "Roots of polynomials",
    about: "Find every real root of a polynomial, and the shape of its graph",
    written: Written::AsWords,
    example: "x^3 - 4x^2 + 3x + 2",
};

pub(crate) static ENTRY: Entry<Options> = Entry {
    scale: Some(Scale::by_option("roots, at most", "2-6", "degree")),
    text_field: Some("polynomial"),
    ages: &[(7, &[("grade", "easy")]), (15, &[("grade", "medium")])],
    ..Entry::new(ABOUT, |text, _| without_title(text).parse(), Polynomial::from_code, recipe, verbs)
};

fn verbs() -> Verbs {
    let generate = Verb::generate("Make equations with tidy roots", [DEGREE, Opt::GRADE])
        .example("--grade hard --count 12 -o equations.pdf")
        .example("--degree 3");
    let about = "Plot it, with its roots, turning points and inflections";
    let graph = Verb::new("graph", about, Action::on_puzzle(graph))
        .options([FROM, TO])
        .pictured()
        .example("\"x^3 - 3x + 1\" --from -1 --to 2 -o graph.png");
    Verbs::worked::<Polynomial>("\"x^2 = x + 1\"", "\"(1 ± √5)/2\"")
        .amend("solve", solve::amend)
        .amend("check", |verb| verb.about("Say whether an answer gives every real root"))
        .amend("draw", |verb| verb.about("Draw the exercise, or with its solution the graph"))
        .and(generate)
        .and(graph)
}

fn recipe(args: &Args) -> Result<Options> {
    let options = args.grade().into_iter().fold(Options::default(), Options::grade);
    Ok(args.number(DEGREE.name).into_iter().fold(options, Options::degree))
}

/// The exact value of an option, if it is given.
fn number(args: &Args, option: &Opt) -> Result<Option<RBig>> {
    let read =
        |text| read::number(text).map_err(|error| error.within(&format!("`{}`", option.name)));
    args.text(option.name).filter(|text| !text.is_empty()).map(read).transpose()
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
