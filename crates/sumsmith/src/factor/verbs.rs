//! Factoring's entry in the registry.

use super::generate::{self, Maker};
use super::puzzle::Puzzle;
use super::tree::Tree;
use super::{answers, check, explain};
use sumsmith_core::registry::{
    Action, Answer, AnyPuzzle, Args, Difficulty, Family, Generator, Kind, Opt, Request, Scale,
    Verb, View, Written,
};
use sumsmith_core::reports::HintReport;
use sumsmith_core::scene::{Anchor, Ink, Scene, Text};
use sumsmith_core::text::without_title;
use sumsmith_core::words::{counted, with_superscripts};
use sumsmith_core::{Budget, Error, Result, code};

const NAME: &str = "factor";
const ANSWER: Opt =
    Opt::new("answer", "PRODUCT", Kind::Text, "Your product, such as \"2^3 x 5\"").per_line();
const DIGITS: Opt = Opt::new("digits", "N", Kind::Number(2, 38), "The length of each number");
const SEMIPRIME: Opt = Opt::flag("semiprime", "Only products of two primes");

pub(crate) struct Factor;

fn explain(puzzle: &Puzzle, request: &mut Request<'_>) -> Result<Answer> {
    let mut steps = explain::steps(*puzzle, &super::solve(puzzle.size, &mut request.budget)?);
    steps.truncate(if request.args.flag(Opt::HINT.name) { 1 } else { usize::MAX });
    Ok(HintReport::answer(steps))
}

fn check(puzzle: &Puzzle, request: &mut Request<'_>) -> Result<Answer> {
    let answer = request.args.text(ANSWER.name);
    let answer =
        answer.ok_or_else(|| Error::bad_input("give the product to check, as `answer`"))?;
    Ok(check::verdict(*puzzle, answer, &mut request.budget)?.answer())
}

impl Family for Factor {
    fn name(&self) -> &'static str {
        NAME
    }

    fn title(&self) -> &'static str {
        "Prime factors"
    }

    fn about(&self) -> &'static str {
        "Write a number as a product of primes, with its factor tree"
    }

    fn written(&self) -> Written {
        Written::AsWords
    }

    fn verbs(&self) -> Vec<Verb> {
        let verb =
            |name, about, answer| Verb::new(name, about, Action::on_puzzle::<Puzzle>(answer));
        vec![
            verb(
                "solve",
                "Find the prime factors, and count the trials that school methods need",
                answers::solve,
            )
            .options([answers::METHOD])
            .example("221")
            .example("\"2^67 - 1\""),
            verb("explain", "Divide step by step, with the reasons", explain)
                .options([Opt::HINT])
                .example("1260"),
            verb("check", "Check a product", check)
                .options([ANSWER])
                .example("360 --answer \"2^3 x 3^2 x 5\""),
            Verb::new("generate", "Make numbers to factor", Action::Generate)
                .options([Opt::GRADE, DIGITS, SEMIPRIME])
                .example("--grade easy --count 12 -o trees.pdf")
                .example("--digits 30 --semiprime"),
            Verb::new("draw", "Draw the factor tree", Action::Draw)
                .example("360 --solution -o tree.png"),
        ]
    }

    fn puzzle_options(&self) -> Vec<Opt> {
        Vec::new()
    }

    fn read(&self, text: &str, _: &Args) -> Result<Box<dyn AnyPuzzle>> {
        Ok(Box::new(without_title(text).parse::<Puzzle>()?))
    }

    fn decode(&self, code: &str) -> Result<Box<dyn AnyPuzzle>> {
        self.read(&code::text_of(code, NAME, 1)?, &Args::default())
    }

    fn generator(&self, args: &Args) -> Result<Box<dyn Generator>> {
        let (digits, is_semiprime) = (args.number(DIGITS.name), args.flag(SEMIPRIME.name));
        Ok(Box::new(Maker { grade: args.grade(), digits, is_semiprime }))
    }

    fn scale(&self) -> Option<Scale> {
        Some(Scale::by_text("digits", "4,6,8,10,12,14", |digits, rng| match digits {
            ..=38 => generate::semiprime(digits, rng).to_string(),
            _ => "9".repeat(digits),
        }))
    }

    fn example(&self) -> &'static str {
        "1260"
    }

    fn text_field(&self) -> Option<&'static str> {
        Some("number")
    }
}

impl AnyPuzzle for Puzzle {
    fn code(&self) -> String {
        code::of_text(&self.to_string(), NAME, 1)
    }

    fn fingerprint(&self) -> u128 {
        code::fingerprint(self.code().as_bytes())
    }

    fn size(&self) -> String {
        counted(self.size.to_string().len(), "digit")
    }

    fn rules(&self) -> String {
        "Grow a factor tree from each number until every branch ends in a prime. Then write the product.".into()
    }

    fn difficulty(&self, budget: &mut Budget) -> Result<Difficulty> {
        Ok(generate::difficulty(&super::solve(self.size, budget)?.primes))
    }

    fn draw(&self, view: View, budget: &mut Budget) -> Result<Scene> {
        let line =
            self.sketch(view, budget)?.lines().next().unwrap_or_default().replace(" x ", " × ");
        let line = with_superscripts(&line);
        let mut scene = Scene::new((line.chars().count() as f32 * 8.0).max(150.0), 0.0, 0.8);
        if view == View::Puzzle {
            scene.write(Text::new(self, [scene.width / 2.0, 11.0], 12.0));
            scene.height = 120.0;
            scene.line([line.len() as f32 * 7.6, 135.0], [scene.width, 135.0], Ink::Grey, 0.75);
        } else if self.size > 1 {
            let tree = Tree::new(&super::solve(self.size, budget)?.primes);
            scene.width = scene.width.max(tree.width());
            let top = [scene.width / 2.0, 11.0];
            tree.draw(&mut scene, top, Ink::Black);
        }
        let text = Text::new(line, [0.0, scene.height + 10.0], 12.0);
        scene.write(text.anchor(Anchor::Start).within(scene.width));
        scene.height += 20.0;
        Ok(scene)
    }

    fn sketch(&self, view: View, budget: &mut Budget) -> Result<String> {
        if view == View::Puzzle {
            return Ok(format!("{self} ="));
        }
        let primes = super::solve(self.size, budget)?.primes;
        Ok(match self.remark().filter(|_| primes.is_empty()) {
            Some(remark) => remark.to_owned(),
            None => format!(
                "{self} = {}\n{}",
                self.product(&primes),
                Tree::new(&primes).lines().join("\n")
            ),
        })
    }
}
