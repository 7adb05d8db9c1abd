//! Moves as steps.

use super::reasons::Reason;
use super::rule::{CASES, Findings, Rule, TECHNIQUES, TIPS, TRIAL};
use super::sheet::{Sheet, each, is_known, sides};
use super::trim::Replay;
use super::tutor::{Failure, Move};
use sumsmith_core::words::{counted, list, numbered_chain};
use sumsmith_core::{Mark, Step};

const DEEPER: &str = "› ";

/// Says which way round a subtraction is read, and what the lines of several equations are.
pub(super) fn notation(sheet: &Sheet<'_>) -> Option<Step> {
    let mut text = Vec::new();
    let puzzle = sheet.puzzle;
    for first in sheet.columns.iter().filter(|column| column.place == 0) {
        let words = sides(puzzle, first.equation)?;
        let sum =
            words.map(|side| side.iter().map(|it| puzzle.word(it)).collect::<Vec<_>>().join(" + "));
        let (sum, written) = (sum.join(" = "), sheet.equation(first.equation));
        if puzzle.equations.len() > 1 {
            text.push(format!("Line {} is {sum}.", first.equation + 1));
        } else if written.contains('-') {
            text.push(format!("Read it as the sum {sum}."));
        }
    }
    if (sheet.letters..sheet.start.len()).any(|carry| sheet.value(carry, 0) < 0) {
        text.push("A carry is negative when the right side carries more than the left.".into());
    }
    (!text.is_empty()).then(|| {
        Step::new("notation", text.join(" "))
            .nudging("the whole puzzle", "Set it out as a sum in columns.")
    })
}

/// A move that has been made, in words.
struct Told {
    /// The steps that it takes, of which the last has its outcome.
    steps: Vec<Step>,
    /// The move as a link of a what-if, unless it is a what-if itself.
    link: Option<String>,
}

impl Replay<'_> {
    /// Makes the moves, and tells each that shows something.
    pub(super) fn steps(self, notes: &mut [u64], moves: &[Move]) -> Vec<Step> {
        self.told(notes, moves).into_iter().flat_map(|it| it.steps).collect()
    }

    fn told(self, notes: &mut [u64], moves: &[Move]) -> Vec<Told> {
        let (sheet, mut all) = (self.sheet, Vec::new());
        for step in moves {
            let before = notes.to_vec();
            let is_sound = self.play(notes, step);
            if is_sound && before == notes {
                continue;
            }
            let (mut told, found) = match step {
                Move::Apply(rule, unknowns) => self.applied(&before, &self.rules[*rule], unknowns),
                Move::Cases(unknown, failures) => self.cases(&before, *unknown, failures),
            };
            let step = told.steps.last_mut().expect("a move has a step");
            for unknown in (0..notes.len()).filter(|&it| is_sound && before[it] != notes[it]) {
                let mark = |digit| Mark::new(sheet.name(unknown), digit as u8);
                if unknown >= sheet.letters {
                    let column = &sheet.columns[sheet.column_after(unknown)];
                    let carry =
                        Mark::written(format!("c{}", column.place), sheet.span(notes, unknown).0);
                    step.working.extend(
                        (is_known(notes[unknown]) && column.equation == 0).then_some(carry),
                    );
                    continue;
                } else if is_known(notes[unknown]) {
                    step.places.push(mark(notes[unknown].ilog2()));
                } else if found.iter().any(|it| it.0 == unknown) {
                    step.removes.extend(each(before[unknown] & !notes[unknown]).map(mark));
                } else {
                    continue;
                }
                step.cells.push(sheet.name(unknown));
            }
            step.context.retain(|it| !step.cells.contains(it));
            all.push(told);
            if !is_sound {
                break;
            }
        }
        all
    }

    /// A rule's reason, and the candidates that it speaks of.
    fn applied(self, notes: &[u64], rule: &Rule, unknowns: &[usize]) -> (Told, Findings) {
        let (sheet, mut found) = (self.sheet, Vec::new());
        let is_sound = rule.find(sheet, notes, &mut found);
        found.retain(|it| is_sound && unknowns.contains(&it.0));
        found.sort_unstable();
        let reason =
            |is_brief| Reason { sheet, notes, rule, is_brief, found: is_sound.then_some(&found) };
        let aftermath = self.aftermath(notes, &found);
        let text = Some(reason(false).text() + &aftermath)
            .filter(|it| !self.is_supposed && Step::has_room_for(it));
        let text = text.unwrap_or_else(|| reason(true).text() + &aftermath);
        let look = match rule {
            Rule::Reserved | Rule::Needed => "the digits that are left".into(),
            _ if rule.columns().is_empty() => "the two sides".into(),
            _ => list(rule.columns().iter().map(|&it| sheet.column_name(it)), "and"),
        };
        let short = look.replace(" column", "");
        let link = match (is_sound, rule.columns()) {
            (true, _) => format!("by {short}, {}.{aftermath}", reason(true).conclusion()),
            (_, &[column]) => format!(
                "but {}, which the digits left cannot do",
                sheet.reading(column, notes, false)
            ),
            _ => format!("but {short} cannot work out"),
        };
        let technique = rule.technique();
        let mut step = Step::new(TECHNIQUES[technique].0, text).nudging(look, TIPS[technique]);
        let mut letters = 0;
        rule.reads(sheet, |it| letters |= if it < sheet.letters { 1 << it } else { 0 });
        step.context = sheet.names(each(letters).map(|it| it as usize));
        (Told { steps: vec![step], link: Some(link) }, found)
    }

    /// A step for each case that fails. A long one takes several.
    fn cases(self, notes: &[u64], unknown: usize, failures: &[(u32, Failure)]) -> (Told, Findings) {
        let (sheet, mut left, mut steps) = (self.sheet, notes[unknown], Vec::new());
        let step = |technique: usize, text: String| {
            let mut step = Step::new(TECHNIQUES[technique].0, text)
                .nudging(sheet.name(unknown), TIPS[technique]);
            step.context.extend((unknown < sheet.letters).then(|| sheet.name(unknown)));
            step
        };
        for (bit, failure) in failures.iter().filter(|it| notes[unknown] >> it.0 & 1 == 1) {
            if !self.fails(notes, unknown, *bit, failure) {
                continue;
            }
            let (before, case) = (left, sheet.standing(unknown, 1 << bit));
            left &= !(1 << bit);
            let end = match left {
                0 => "So every case fails.".into(),
                _ => format!(
                    "So {}.{}",
                    sheet.change(unknown, before, left),
                    self.aftermath(notes, &[(unknown, left)])
                ),
            };
            let moves = match failure {
                Failure::Shown(moves) => moves,
                Failure::Tried(cases) => {
                    let cases = counted(cases, "case");
                    let text = format!(
                        "If {case}, there is no short argument, but trying the other letters in turn fails in all {cases}. {end}"
                    );
                    steps.push(step(TRIAL, text));
                    continue;
                }
            };
            let mut supposed = notes.to_vec();
            let is_sound = sheet.narrow(&mut supposed, unknown, 1 << bit, &mut |_| {});
            let start = format!("Suppose {case}.{}", self.aftermath(notes, &[(unknown, 1 << bit)]));
            let told = Self { is_supposed: true, ..self }
                .told(&mut supposed, if is_sound { moves } else { &[] });
            let links: Option<Vec<_>> = told.iter().map(|it| it.link.clone()).collect();
            let chain = links.map(|links| match links.is_empty() {
                true => step(CASES, format!("{start} {end}")),
                false => step(CASES, numbered_chain(&start, &links, &end)),
            });
            if let Some(chain) = chain.filter(Step::is_brief) {
                steps.push(chain);
                continue;
            }
            steps.push(step(TRIAL, start));
            // Under a further case a step names only that one, and is set in further.
            let under = |it: Step| match it.text.starts_with("If ") || it.text.starts_with(DEEPER) {
                true => format!("{DEEPER}{}", it.text),
                false => format!("If {case}: {}", it.text),
            };
            steps.extend(told.into_iter().flat_map(|it| it.steps).map(|it| step(TRIAL, under(it))));
            steps.push(step(TRIAL, format!("It cannot be that {case}. {end}")));
        }
        if steps.is_empty() {
            steps.push(step(CASES, format!("So {}.", sheet.standing(unknown, left))));
        }
        (Told { steps, link: None }, vec![(unknown, left)])
    }

    /// The letters that are left with one digit, or none, because others have taken theirs.
    fn aftermath(self, before: &[u64], told: &[(usize, u64)]) -> String {
        let sheet = self.sheet;
        let mut notes = before.to_vec();
        told.iter().for_each(|&(it, bits)| notes[it] &= bits);
        let (stated, mut clauses) = (notes.clone(), Vec::new());
        let mut open: Vec<usize> =
            (0..sheet.letters).filter(|&it| !is_known(before[it]) && notes[it] != 0).collect();
        let urgency = |it: usize, notes: &[u64]| (notes[it].count_ones(), !is_known(stated[it]));
        while let Some(letter) = open.iter().copied().min_by_key(|&it| urgency(it, &notes)) {
            let (name, bits) = (sheet.name(letter), notes[letter]);
            match bits.count_ones() {
                0 => clauses.push(format!("no digit for {name}")),
                1 if bits != stated[letter] => {
                    clauses.push(format!("only {} for {name}", bits.ilog2()))
                }
                _ => {}
            }
            if !is_known(bits) {
                break;
            }
            open.retain(|&it| it != letter);
            open.iter().for_each(|&it| notes[it] &= !bits);
        }
        if clauses.is_empty() {
            String::new()
        } else {
            format!(" That leaves {}.", list(clauses, "and"))
        }
    }
}
