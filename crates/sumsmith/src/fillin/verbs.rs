//! The fill-in's entry in the registry.

use super::code::{self, NAME};
use super::generate::Maker;
use super::{Puzzle, check};
use crate::lexicon::{self, WORDS};
use crate::wordfit::{self, Fault, Fitted, Model};
use sumsmith_core::grid::{Grid, Marks, with_lists};
use sumsmith_core::registry::{
    Action, AnyPuzzle, Args, Board, Difficulty, Entries, Family, Generator, Kind, Opt, Scale, Verb,
    View, Written,
};
use sumsmith_core::scene::Scene;
use sumsmith_core::{Budget, Grade, Result};

const SIZE: Opt = Opt::new("size", "WxH", Kind::Text, "The size, from 5x5 to 25x25").or("9x9");
const KIND: Opt =
    Opt::new("kind", "KIND", Kind::Choice(&["numbers", "words"]), "What the list holds")
        .or("numbers");

pub(crate) struct FillIn;

impl Family for FillIn {
    fn name(&self) -> &'static str {
        NAME
    }

    fn title(&self) -> &'static str {
        "Fill-ins"
    }

    fn about(&self) -> &'static str {
        "Put each listed number or word into the grid once"
    }

    fn written(&self) -> Written {
        Written::AsFile
    }

    fn verbs(&self) -> Vec<Verb> {
        let mut verbs = wordfit::verbs::<Puzzle>("fillin.txt", "fillin.txt --answer so-far.txt");
        verbs.extend([
            Verb::new(
                "generate",
                "Make fill-ins with one solution that logic alone finds",
                Action::Generate,
            )
            .options([SIZE, Opt::GRADE, KIND, WORDS])
            .example("--size 13x13 --grade hard")
            .example("--kind words --count 8 -o fillins.pdf"),
            Verb::new("draw", "Draw the grid and its list", Action::Draw)
                .example("fillin.txt -o fillin.png"),
        ]);
        verbs
    }

    fn puzzle_options(&self) -> Vec<Opt> {
        Vec::new()
    }

    fn read(&self, text: &str, _args: &Args) -> Result<Box<dyn AnyPuzzle>> {
        Ok(Box::new(text.parse::<Puzzle>()?))
    }

    fn decode(&self, code: &str) -> Result<Box<dyn AnyPuzzle>> {
        Ok(Box::new(code::decode(code)?))
    }

    fn generator(&self, args: &Args) -> Result<Box<dyn Generator>> {
        let has_words = args.text(KIND.name) == Some("words") || args.text(WORDS.name).is_some();
        Ok(Box::new(Maker {
            size: Grid::read_size(args.text(SIZE.name).unwrap_or("9"), 5..=25)?,
            grade: args.grade(),
            words: has_words.then(|| lexicon::chosen(args)).transpose()?,
        }))
    }

    fn scale(&self) -> Option<Scale> {
        Some(Scale::by_option("cells to a side", "5,7,9,11,13", "size"))
    }

    fn example(&self) -> &'static str {
        ".4.\n.#.\n...\n\n247 258 713 863"
    }

    fn notation(&self) -> Option<&'static str> {
        Some("r2c3 is the cell in row 2, column 3.")
    }
}

impl Fitted for Puzzle {
    const CORRECT: &'static str = "Correct: everything in the list is used once.";

    fn model(&self) -> Model<'_> {
        self.as_model()
    }

    fn answer(&self, text: &str) -> Result<Marks> {
        let written = self.grid.read_answer(text)?;
        Ok(written
            .into_iter()
            .zip(&self.givens)
            .map(|(written, &given)| written.or(given))
            .collect())
    }

    fn faults(&self, answer: &Marks) -> Vec<Fault> {
        check::faults(self, answer)
    }
}

impl AnyPuzzle for Puzzle {
    fn code(&self) -> String {
        code::encode(self)
    }

    fn fingerprint(&self) -> u128 {
        let (grid, givens) = (self.grid.transposed(), self.grid.transpose(&self.givens));
        let transposed = Self { grid, givens, items: self.items.clone() };
        sumsmith_core::code::fingerprint(self.code().min(transposed.code()).as_bytes())
    }

    fn size(&self) -> String {
        self.grid.size()
    }

    fn variant(&self) -> Vec<String> {
        Vec::from_iter((!self.is_numbers()).then(|| "kind words".into()))
    }

    fn rules(&self) -> String {
        let (noun, symbol) =
            if self.is_numbers() { ("number", "digit") } else { ("word", "letter") };
        format!(
            "Write each {noun} of the list into the grid once, across or down, one {symbol} to a cell."
        )
    }

    fn difficulty(&self, budget: &mut Budget) -> Result<Difficulty> {
        Ok(self.model().climb(Grade::Expert, budget)?.0)
    }

    fn draw(&self, view: View, budget: &mut Budget) -> Result<Scene> {
        let mut scene =
            self.grid.picture(&self.givens, self.shown(view, budget)?.as_deref(), false);
        if view == View::Key {
            scene.least_scale = 0.0;
            return Ok(scene);
        }
        let rows = |items: &[String]| items.iter().map(|it| [String::new(), it.clone()]).collect();
        Ok(with_lists(
            scene,
            &self.lists().map(|(heading, items)| (heading, rows(items))).collect::<Vec<_>>(),
        ))
    }

    fn sketch(&self, view: View, budget: &mut Budget) -> Result<String> {
        Ok(self.shown(view, budget)?.map_or_else(|| self.to_string(), |it| self.grid.write(&it)))
    }

    fn board(&self, budget: &mut Budget) -> Result<Option<Board>> {
        let mut symbols: Vec<_> = self.items.concat().chars().collect();
        symbols.sort_unstable();
        symbols.dedup();
        let label = |entry: usize| {
            let entry = &self.grid.entries()[entry];
            format!(
                "{} cells {}",
                entry.cells.len(),
                entry.name.direction.to_string().to_lowercase()
            )
        };
        let mut board =
            self.grid.board(self.draw(View::Puzzle, budget)?, &self.givens, symbols, label);
        if let [only] = &self.model().solutions(2, budget)?[..] {
            board.solution = Some(self.grid.board_solution(&self.givens, only));
        }
        Ok(Some(board).filter(|it| !it.cells.is_empty()))
    }

    fn answer_from(&self, entries: &Entries) -> Result<String> {
        self.grid.answer_from(entries, &self.givens)
    }
}
