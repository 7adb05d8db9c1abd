//! The codeword's entry in the registry.

use super::code::{self, NAME};
use super::generate::Maker;
use super::puzzle::Key;
use super::{Puzzle, check, text};
use crate::lexicon::{self, WORDS};
use crate::wordfit::{self, Fault, Fitted, Model};
use sumsmith_core::grid::{Grid, Marks};
use sumsmith_core::registry::{
    Action, AnyPuzzle, Args, Board, BoardCell, Difficulty, Entries, Family, Generator, Kind, Opt,
    Scale, Verb, View, Written,
};
use sumsmith_core::scene::Scene;
use sumsmith_core::text::tidy;
use sumsmith_core::{Budget, Error, Grade, Result};

const SIZE: Opt =
    Opt::new("size", "WxH", Kind::Text, "The size, with odd sides from 11 to 21").or("13x13");

pub(crate) struct Codeword;

impl Family for Codeword {
    fn name(&self) -> &'static str {
        NAME
    }

    fn title(&self) -> &'static str {
        "Codewords"
    }

    fn about(&self) -> &'static str {
        "Find the letter that each number stands for, so that every entry is a word"
    }

    fn written(&self) -> Written {
        Written::AsFile
    }

    fn verbs(&self) -> Vec<Verb> {
        let mut verbs =
            wordfit::verbs::<Puzzle>("codeword.txt", "codeword.txt --answer \"1=L 2=E\"");
        verbs.extend([
            Verb::new(
                "generate",
                "Make codewords with all 26 letters and one solution",
                Action::Generate,
            )
            .options([SIZE, Opt::GRADE, WORDS])
            .example("--grade easy --count 4 -o codewords.pdf")
            .example("--size 15x15 --words words.txt"),
            Verb::new("draw", "Draw the grid and its key", Action::Draw)
                .example("codeword.txt -o codeword.png"),
        ]);
        verbs
    }

    fn puzzle_options(&self) -> Vec<Opt> {
        vec![WORDS]
    }

    fn read(&self, text: &str, args: &Args) -> Result<Box<dyn AnyPuzzle>> {
        Ok(Box::new(text.parse::<Puzzle>()?.with_words(lexicon::chosen(args)?)))
    }

    fn decode(&self, code: &str) -> Result<Box<dyn AnyPuzzle>> {
        Ok(Box::new(code::decode(code)?))
    }

    fn generator(&self, args: &Args) -> Result<Box<dyn Generator>> {
        let size = Grid::read_size(args.text(SIZE.name).unwrap_or("13"), 11..=21)?;
        if size.iter().any(|side| side % 2 == 0) {
            return Err(Error::bad_input("a codeword has odd sides, such as 13x13"));
        }
        let words = lexicon::chosen(args)?;
        let has =
            |letter| (3..=11).any(|it| words.shelf(it).words().any(|it| it.contains(&letter)));
        if let Some(letter) = (b'A'..=b'Z').find(|&it| !has(it)).map(char::from) {
            return Err(Error::bad_input(format!(
                "a codeword needs all 26 letters, and no listed word of 3 to 11 letters has {letter}"
            )));
        }
        Ok(Box::new(Maker { size, grade: args.grade(), words }))
    }

    fn scale(&self) -> Option<Scale> {
        Some(Scale::by_option("cells to a side", "11,13,15", "size"))
    }

    fn example(&self) -> &'static str {
        "1 2 3 2 1\n2 # # # 7\n4 # # # 8\n5 # # # 4\n6 7 6 4 1\ngiven 1=L, 5=S, 8=C"
    }

    fn notation(&self) -> Option<&'static str> {
        Some("r2c3 is the cell in row 2, column 3.")
    }
}

impl Fitted for Puzzle {
    const CORRECT: &'static str =
        "Correct: each number has its own letter, and every entry is a word.";

    fn model(&self) -> Model<'_> {
        self.as_model()
    }

    /// Rows of letters, or pairs such as `5=S`.
    fn answer(&self, answer: &str) -> Result<Marks> {
        let written = if answer.contains('=') {
            let mut key = Key::default();
            (1..)
                .zip(tidy(answer).lines())
                .try_for_each(|(at, line)| text::read_pairs(line, at, &mut key))?;
            self.marks(&key)
        } else {
            self.grid.read_answer(answer)?
        };
        Ok(written
            .into_iter()
            .zip(self.marks(&self.givens))
            .map(|(written, given)| written.or(given))
            .collect())
    }

    fn faults(&self, answer: &Marks) -> Vec<Fault> {
        check::faults(self, answer)
    }

    fn note(&self) -> Option<String> {
        self.words.note()
    }

    fn remark(&self, is_solved: bool) -> Option<String> {
        let advice = "If the puzzle has a word that the list lacks, add a line `also WORD`, or give another list as `words`.";
        let notes: Vec<_> =
            (!is_solved).then(|| advice.to_owned()).into_iter().chain(self.words.note()).collect();
        Some(notes.join(" ")).filter(|it| !it.is_empty())
    }
}

impl AnyPuzzle for Puzzle {
    fn code(&self) -> String {
        code::encode(self)
    }

    /// Numbers are renamed in the order that they are met, and the givens do not count.
    fn fingerprint(&self) -> u128 {
        let cells: Vec<_> = (0..self.grid.len())
            .map(|it| self.grid.is_white(it).then_some(self.numbers[it]))
            .collect();
        let canonical = |cells: &[Option<usize>], width: usize| -> Vec<u8> {
            let first = |cell: &Option<usize>| {
                cell.and(cells.iter().position(|it| it == cell)).map_or(0, |it| it as u16 + 1)
            };
            cells.iter().map(first).chain([width as u16]).flat_map(u16::to_le_bytes).collect()
        };
        let transposed = canonical(&self.grid.transpose(&cells), self.grid.height());
        sumsmith_core::code::fingerprint(&canonical(&cells, self.grid.width()).min(transposed))
    }

    fn size(&self) -> String {
        self.grid.size()
    }

    fn rules(&self) -> String {
        "Each number stands for a different letter. Find the letters, so that every entry across and down is a word.".into()
    }

    fn difficulty(&self, budget: &mut Budget) -> Result<Difficulty> {
        Ok(self.model().climb(Grade::Expert, budget)?.0)
    }

    fn draw(&self, view: View, budget: &mut Budget) -> Result<Scene> {
        let solution = self.shown(view, budget)?;
        if view != View::Key {
            return Ok(self.picture(solution.as_ref()));
        }
        let mut scene = self.grid.picture(&self.marks(&self.givens), solution.as_deref(), false);
        scene.least_scale = 0.0;
        Ok(scene)
    }

    fn sketch(&self, view: View, budget: &mut Budget) -> Result<String> {
        Ok(self.shown(view, budget)?.map_or_else(|| self.to_string(), |it| self.grid.write(&it)))
    }

    fn board(&self, budget: &mut Budget) -> Result<Option<Board>> {
        let in_grid =
            self.grid.white_cells().map(|cell| (self.numbers[cell], self.grid.cell_area(cell)));
        let in_key =
            self.key_numbers().filter(|&it| self.has(it)).map(|it| (it, self.key_area(it)));
        let open: Vec<_> = in_grid.chain(in_key).filter(|it| self.givens[it.0].is_none()).collect();
        let cells = open.iter().map(|&(number, area)| BoardCell::new(number + 1, area)).collect();
        let letters = ('A'..='Z').filter(|&it| !self.givens.contains(&Some(it)));
        let mut board = Board::new(self.picture(None), cells, letters);
        if let [only] = &self.model().solutions(2, budget)?[..] {
            let key = self.key_of(only);
            let entry =
                |&(number, _): &(usize, _)| Some(((number + 1).to_string(), key[number]?.into()));
            board.solution = open.iter().map(entry).collect();
        }
        Ok(Some(board).filter(|it| !it.cells.is_empty()))
    }

    fn answer_from(&self, entries: &Entries) -> Result<String> {
        let mut key = self.givens;
        for (name, entry) in entries.iter().filter(|it| !it.1.trim().is_empty()) {
            let number = self.key_numbers().find(|it| (it + 1).to_string() == *name);
            let letter = entry.trim().to_uppercase().parse().ok().filter(char::is_ascii_alphabetic);
            key[number.ok_or_else(|| Board::no_such_cell(name))?] =
                Some(letter.ok_or_else(|| Board::bad_entry(name, entry))?);
        }
        Ok(self.grid.solution_text(&self.marks(&key)))
    }
}
