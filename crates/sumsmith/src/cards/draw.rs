//! A deal as a picture, and as a line of characters.

use super::notation::prettified;
use super::variant::Variant;
use super::{Expr, Number, Puzzle, Solved};
use sumsmith_core::language;
use sumsmith_core::say;
use sumsmith_core::scene::{Anchor, Ink, Item, Pen, Scene, Text};
use sumsmith_kit::Shown;

const CARD: [f32; 2] = [34.0, 46.0];
const GAP: f32 = 5.0;
const TARGET_WIDTH: f32 = 52.0;
const LINE: f32 = 21.0;
const MARGIN: f32 = 2.0;

/// The answer in a line.
pub(super) fn answer_line(solved: &Solved) -> String {
    let sum = |expr: &Expr| Some(prettified(&format!("{expr} = {}", expr.value().ok()?)));
    match (solved.solvable, solved.solutions.first().and_then(sum)) {
        (Some(true), Some(sum)) => sum,
        (_, Some(nearest)) => say!("cards-nearest", "Impossible. Nearest: {sum}", sum = nearest),
        (_, None) => say!("impossible", "Impossible."),
    }
}

impl Puzzle {
    /// The target, or what stands in its place.
    pub(super) fn aim(&self) -> (&'static str, String) {
        let target =
            self.target.as_ref().map_or("?".to_owned(), |target| prettified(&target.to_string()));
        match &self.variant {
            Variant::Rule(goal) => ("Make", goal.name()),
            Variant::Possible => ("Possible?", target),
            Variant::Closest => ("Closest to", target),
            _ => ("Target", target),
        }
    }

    /// The sum with blanks, if that is the question.
    fn blank_sum(&self) -> Option<String> {
        let (Variant::Cards(pattern, _) | Variant::Operators(pattern)) = &self.variant else {
            return None;
        };
        Some(prettified(&format!("{pattern} = {}", self.target.as_ref()?)))
    }

    /// The question for a terminal.
    pub(super) fn in_characters(&self) -> String {
        let (label, aim) = self.aim();
        let cards: Vec<_> = self.cards.iter().map(|card| format!("[{card}]")).collect();
        self.blank_sum().unwrap_or_else(|| format!("{}   {label} {aim}", cards.join(" ")))
    }

    /// The question, with lines to work on, which hold the solution if it is given.
    pub(super) fn picture(&self, shown: Shown<'_, Solved>) -> Scene {
        let solved = shown.solution();
        let mut lines = solved.map_or(Vec::new(), |solved| vec![answer_line(solved)]);
        if let (true, Some(answer)) = (shown.is_key(), lines.first()) {
            let mut scene = Scene::new(230.0, 16.0, 0.8);
            scene.write(Text::new(answer, [0.0, 8.0], 10.0).anchor(Anchor::Start).within(230.0));
            return scene;
        }
        let (mut scene, line_count) = match self.blank_sum() {
            Some(sum) => (blanks(&sum), 1),
            None => (self.cards_and_target(), (self.cards.len() - 1).clamp(2, 5)),
        };
        let steps = solved
            .filter(|solved| solved.solvable == Some(true))
            .map(|solved| solved.solutions[0].steps());
        if let Some(steps) = steps.filter(|steps| (2..=line_count).contains(&steps.len())) {
            lines = steps.iter().map(|step| prettified(step)).collect();
        }
        let (top, right) = (scene.height + GAP, scene.width - MARGIN);
        for line in 0..line_count {
            let y = top + LINE * (line + 1) as f32;
            scene.line([MARGIN, y], [right, y], Ink::Grey, 0.75);
            if let Some(text) = lines.get(line) {
                let text = Text::new(text, [MARGIN + 4.0, y - 8.0], 13.0).anchor(Anchor::Start);
                scene.write(text.ink(Ink::Answer).within(right - 8.0));
            }
            scene.height = y + MARGIN;
        }
        scene
    }

    fn cards_and_target(&self) -> Scene {
        let [width, height] = CARD;
        let left = MARGIN + (width + GAP) * self.cards.len() as f32 + GAP;
        let (label, aim) = self.aim();
        let target_width = if aim.len() > 5 { 2.0 * TARGET_WIDTH } else { TARGET_WIDTH };
        let mut scene = Scene::new(left + target_width + MARGIN, height + 2.0 * MARGIN, 0.75);
        for (index, card) in self.cards.iter().enumerate() {
            let x = MARGIN + (width + GAP) * index as f32;
            scene.frame([x, MARGIN, width, height], 4.0, Ink::Black, 1.2);
            face(&mut scene, card, [x + width / 2.0, MARGIN + height / 2.0]);
        }
        let (area, pen) = ([left, MARGIN, target_width, height], Pen::new(Ink::Black, 2.0));
        scene.items.push(Item::Rect { area, corner: 4.0, fill: Some(Ink::Pale), pen: Some(pen) });
        let middle = left + target_width / 2.0;
        let label = language::word(label);
        scene.write(Text::new(label, [middle, MARGIN + 10.0], 9.5).within(target_width - 4.0));
        scene
            .write(Text::new(aim, [middle, MARGIN + 29.0], 19.0).bold().within(target_width - 7.0));
        scene
    }
}

/// A card's number, a fraction as one part above the other.
fn face(scene: &mut Scene, card: &Number, [x, y]: [f32; 2]) {
    let written = prettified(&card.to_string());
    let text = |text: &str, y, size| Text::new(text, [x, y], size).bold().within(CARD[0] - 5.0);
    let Some((above, below)) = written.split_once('/') else {
        return scene.write(text(&written, y, 17.0));
    };
    scene.write(text(above, y - 10.0, 14.0));
    scene.line([x - 9.0, y], [x + 9.0, y], Ink::Black, 1.2);
    scene.write(text(below, y + 10.0, 14.0));
}

/// A sum with a box for each blank.
fn blanks(sum: &str) -> Scene {
    const BOX: f32 = 28.0;
    let mut scene = Scene::new(MARGIN, BOX + 2.0 * MARGIN, 0.75);
    let spaced = sum.replace('?', " ? ");
    for word in spaced.split_whitespace() {
        let is_blank = word == "?";
        let width = if is_blank {
            BOX
        } else {
            word.chars().map(|c| if "()/".contains(c) { 7.0 } else { 12.0 }).sum()
        };
        match is_blank {
            true => scene.frame([scene.width, MARGIN, BOX, BOX], 4.0, Ink::Black, 1.0),
            false => scene.write(
                Text::new(word, [scene.width + width / 2.0, MARGIN + BOX / 2.0], 17.0)
                    .within(width + 3.0),
            ),
        }
        scene.width += width + 4.0;
    }
    scene
}
