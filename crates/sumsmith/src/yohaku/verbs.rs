//! Yohaku's entry in the registry.

use super::generate::{self, Maker};
use super::model::Reasoning;
use super::number::whole;
use super::puzzle::{Grid, Puzzle};
use serde_json::{Value, json};
use sumsmith_core::finite;
use sumsmith_core::registry::{
    Action, Answer, AnyPuzzle, Args, Board, Difficulty, Entries, Family, Generator, Kind, Opt,
    Outcome, Request, Scale, Verb, View, Written,
};
use sumsmith_core::reports::{CheckReport, CountReport};
use sumsmith_core::scene::Scene;
use sumsmith_core::words::{counted, sentence};
use sumsmith_core::{Budget, Error, ErrorKind, OutOfBudget, Result};

/// The most solutions shown without and with `--all`.
const FEW: u64 = 20;
const MANY: u64 = 100_000;

const ALL: Opt = Opt::flag("all", "List every solution, up to 100,000, and not only 20");
const ANSWER: Opt =
    Opt::new("answer", "GRID", Kind::FileOrText, "Your numbers row by row, with _ for a blank")
        .per_line();

pub(crate) struct Yohaku;

impl Family for Yohaku {
    fn name(&self) -> &'static str {
        "yohaku"
    }

    fn title(&self) -> &'static str {
        "Yohaku"
    }

    fn about(&self) -> &'static str {
        "Fill a square to make the sum or product of each row and column"
    }

    fn written(&self) -> Written {
        Written::AsFile
    }

    fn verbs(&self) -> Vec<Verb> {
        vec![
            Verb::new("solve", "Find the solutions", Action::on_puzzle(solve))
                .options([Opt::METHOD, ALL])
                .example("puzzle.txt"),
            Verb::new("count", "Count the solutions exactly", Action::on_puzzle(count))
                .options([Opt::METHOD])
                .example("puzzle.txt"),
            Verb::new(
                "explain",
                "Solve step by step, with the reasons",
                Action::on_puzzle(explain),
            )
            .options([Opt::HINT, ANSWER])
            .example("puzzle.txt --hint"),
            Verb::new("grade", "Say how hard a puzzle is", Action::on_puzzle(grade))
                .example("puzzle.txt"),
            Verb::new("check", "Check an answer: any that fits is right", Action::on_puzzle(check))
                .options([ANSWER])
                .example("puzzle.txt --answer \"2 7 13 11\""),
            generate::verb(),
            Verb::new("draw", "Draw the grid", Action::Draw).example("puzzle.txt -o puzzle.png"),
        ]
    }

    fn mixed_rules(&self) -> &'static [&'static str] {
        &["operation"]
    }

    fn puzzle_options(&self) -> Vec<Opt> {
        Vec::new()
    }

    fn read(&self, text: &str, _args: &Args) -> Result<Box<dyn AnyPuzzle>> {
        Ok(Box::new(text.parse::<Puzzle>()?))
    }

    fn decode(&self, code: &str) -> Result<Box<dyn AnyPuzzle>> {
        Ok(Box::new(Puzzle::from_code(code)?))
    }

    fn generator(&self, args: &Args) -> Result<Box<dyn Generator>> {
        Ok(Box::new(Maker::new(args)?))
    }

    fn scale(&self) -> Option<Scale> {
        Some(Scale::by_option("cells to a side", "2-4", "size"))
    }

    fn example(&self) -> &'static str {
        "_ _ _ 60\n_ _ _ 14\n_ _ _ 432\n40 48 189 x\nuse all of 1 to 9"
    }
}

fn solve(puzzle: &Puzzle, request: &mut Request<'_>) -> Result<Answer> {
    let is_brute = request.args.is_brute();
    let most = if request.args.flag(ALL.name) { MANY } else { FEW };
    let found = puzzle.search([most, most + 1], is_brute, &mut request.budget)?;
    if found.is_endless {
        let (solutions, reason) = (found.solutions, found.reason.unwrap_or_default());
        let text = format!("{}\n\n{}", solutions.join("\n\nor\n\n"), sentence(&reason));
        let fields = json!({
            "status": "multiple", "solution": solutions[0], "solutions": solutions,
            "complete": false, "infinite": true, "reason": reason,
        });
        return Ok(Answer::of(Outcome::Answered, fields, text));
    }
    let tried = is_brute.then_some(found.tried);
    Ok(finite::answer_solve(found.solutions, found.is_complete, found.reason, tried))
}

fn count(puzzle: &Puzzle, request: &mut Request<'_>) -> Result<Answer> {
    let is_brute = request.args.is_brute();
    let found = puzzle.search([0, u64::MAX], is_brute, &mut request.budget)?;
    if found.is_endless {
        let reason = found.reason.unwrap_or_default();
        let fields =
            json!({"exact": true, "count": "infinite", "infinite": true, "reason": reason});
        return Ok(Answer::of(Outcome::Answered, fields, sentence(&reason)));
    }
    let effort = format!("Brute force made {}.", counted(found.tried, "attempt"));
    let tried = is_brute.then_some((found.tried, effort));
    Ok(CountReport::answer(found.count, found.is_complete, found.reason, tried))
}

fn explain(puzzle: &Puzzle, request: &mut Request<'_>) -> Result<Answer> {
    let Reasoning { model, scale, opening } = puzzle.reasoning(&mut request.budget)?;
    let mut so_far = vec![None; puzzle.cells()];
    if let Some(answer) = request.args.text(ANSWER.name) {
        for (cell, entry) in puzzle.read_answer(answer)?.iter().enumerate() {
            let Some(value) = entry else { continue };
            let entry = puzzle.write(value);
            if !model.labels.contains(&entry) {
                let name = finite::cell_name(puzzle.size, cell);
                let text = format!("{name} cannot hold {entry}: no solution uses that number.");
                let fields = json!({"steps": [remark("mistake", &[name], &text)]});
                return Ok(Answer::of(Outcome::Answered, fields, text));
            }
            so_far[cell] = whole(&(value * &scale));
        }
    }
    let is_hint = request.args.flag(Opt::HINT.name);
    let answer = model.answer_explain(&so_far, is_hint, &mut request.budget)?;
    let Some(opening) = opening.filter(|_| !is_hint) else { return Ok(answer) };
    let mut fields = answer.fields();
    if let Some(steps) = fields["steps"].as_array_mut() {
        steps.insert(0, remark("numbers", &[], &opening));
    }
    Ok(Answer::of(answer.outcome(), fields, format!("{opening}\n\n{answer}")))
}

/// A step that changes no cell.
fn remark(technique: &str, cells: &[String], text: &str) -> Value {
    json!({"technique": technique, "cells": cells, "text": text, "places": [], "removes": []})
}

fn grade(puzzle: &Puzzle, request: &mut Request<'_>) -> Result<Answer> {
    puzzle.reasoning(&mut request.budget)?.model.answer_grade(&mut request.budget)
}

fn check(puzzle: &Puzzle, request: &mut Request<'_>) -> Result<Answer> {
    let answer = request.args.text(ANSWER.name);
    let answer = answer.ok_or_else(|| Error::bad_input("give the `answer` to check"))?;
    let grid = puzzle.read_answer(answer)?;
    let blanks = grid.iter().filter(|cell| cell.is_none()).count();
    let left = (blanks > 0).then(|| counted(blanks, "cell"));
    let if_correct = "Right: every row and column makes its total.";
    Ok(CheckReport::answer(puzzle.faults(&grid), |fault| &fault.text, left, if_correct))
}

impl AnyPuzzle for Puzzle {
    fn code(&self) -> String {
        self.code()
    }

    fn fingerprint(&self) -> u128 {
        self.fingerprint()
    }

    fn size(&self) -> String {
        format!("{0}x{0}", self.size)
    }

    fn variant(&self) -> Vec<String> {
        let operation = if self.is_product { "operation product" } else { "operation sum" };
        let numbers = self.rule.unusual_numbers().map(|numbers| format!("numbers {numbers}"));
        [operation.to_owned()].into_iter().chain(numbers).collect()
    }

    fn rules(&self) -> String {
        "Fill the cells so that each row and column makes the number at its end. The corner says \
         whether to add or multiply, and the note below says which numbers to use."
            .to_owned()
    }

    fn difficulty(&self, budget: &mut Budget) -> Result<Difficulty> {
        self.reasoning(budget)?.model.difficulty(budget)
    }

    fn draw(&self, view: View, budget: &mut Budget) -> Result<Scene> {
        Ok(self.picture(&self.grid_for(view, budget)?, view == View::Key))
    }

    fn sketch(&self, view: View, budget: &mut Budget) -> Result<String> {
        let grid = self.grid_for(view, budget)?;
        Ok(if view == View::Key { self.written(&grid) } else { self.text_with(&grid) })
    }

    fn board(&self, budget: &mut Budget) -> Result<Option<Board>> {
        self.to_board(budget).map(Some)
    }

    fn answer_from(&self, entries: &Entries) -> Result<String> {
        finite::entries_text(entries, self.size, self.cells())
    }
}

impl Puzzle {
    fn grid_for(&self, view: View, budget: &mut Budget) -> Result<Grid> {
        if view == View::Puzzle {
            return Ok(self.givens.clone());
        }
        let found = self.search([1, 1], false, budget)?;
        match found.solutions.first() {
            Some(solution) => self.read_answer(solution),
            None if found.is_complete => {
                Err(Error::new(ErrorKind::Impossible, "it has no solution to draw"))
            }
            None => Err(OutOfBudget.into()),
        }
    }
}
