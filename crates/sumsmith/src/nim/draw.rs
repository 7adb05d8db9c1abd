//! Heaps as rows of matches, in a picture or in characters.

use super::game::Game;
use super::{Move, Player, Puzzle, Solved};
use sumsmith_core::language;
use sumsmith_core::say;
use sumsmith_core::scene::{Anchor, Ink, Item, Scene, Text};
use sumsmith_core::words::sentence;

/// A larger heap is drawn as its number alone.
pub(super) const MAX_DRAWN: u64 = 60;
/// The most winning moves that a key lists.
const KEYED_MOVES: usize = 7;
const WIDTH: f32 = 244.0;
const LEFT: f32 = 68.0;
const ROW: f32 = 26.0;
const FONT: f32 = 10.0;
const LINE: f32 = 13.0;
const LINE_LENGTH: usize = 44;
const LEAST_SCALE: f32 = 0.8;

/// How many matches stand in a row, and how far apart.
#[derive(Clone, Copy)]
pub(super) struct Spacing {
    per_row: u64,
    pitch: f32,
}

pub(super) const TO_PRINT: Spacing = Spacing { per_row: 20, pitch: 8.0 };
/// Wide enough for a finger, on a phone.
pub(super) const TO_TAP: Spacing = Spacing { per_row: 10, pitch: 17.1 };

/// Writes sentences from this height, and gives the height below them.
fn paragraph(scene: &mut Scene, text: &str, top: f32, ink: Ink) -> f32 {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split(' ') {
        match lines.last_mut() {
            Some(line) if line.len() + word.len() < LINE_LENGTH => line.extend([" ", word]),
            _ => lines.push(word.to_owned()),
        }
    }
    lines.into_iter().fold(top, |top, line| {
        let text = Text::new(line, [0.0, top + LINE / 2.0], FONT).anchor(Anchor::Start);
        scene.write(text.ink(ink).within(WIDTH));
        top + LINE
    })
}

/// Whether the move takes this match. Matches go from between the parts that are left.
fn is_taken(index: u64, size: u64, [large, small]: [u64; 2]) -> bool {
    (large..size - small).contains(&index)
}

impl Puzzle {
    /// The answer in a sentence.
    pub(super) fn key_line(&self, solved: &Solved) -> String {
        match (solved.moves.first(), solved.winner) {
            (Some(&best), _) => sentence(&self.say_move(best)),
            (None, Player::First) => "No move is left: the first player has won.".to_owned(),
            (None, Player::Second) => say!("nim-no-win", "No move wins."),
        }
    }

    /// The matches drawn for a heap: none for a token or a large heap.
    pub(super) fn drawn(&self, heap: usize) -> u64 {
        let size = self.heaps[heap].size;
        if matches!(self.game_of(heap), Game::Heap(_)) && size <= MAX_DRAWN { size } else { 0 }
    }

    fn top_of(&self, heap: usize, Spacing { per_row, .. }: Spacing) -> f32 {
        (0..heap).map(|it| self.drawn(it).div_ceil(per_row).max(1) as f32 * ROW + 4.0).sum()
    }

    /// Where a match is in the picture. Matches stand in fives.
    pub(super) fn match_area(&self, heap: usize, index: u64, spacing: Spacing) -> [f32; 4] {
        let Spacing { per_row, pitch } = spacing;
        let column = index % per_row;
        let left = LEFT + column as f32 * pitch + (column / 5) as f32 * 5.0;
        [left, self.top_of(heap, spacing) + (index / per_row) as f32 * ROW, pitch, ROW]
    }

    fn draw_heap(&self, scene: &mut Scene, heap: usize, marked: Option<Move>, spacing: Spacing) {
        let (middle, size) = (self.top_of(heap, spacing) + ROW / 2.0, self.heaps[heap].size);
        let label = sentence(&self.label(heap));
        let label = Text::new(label.trim_end_matches('.'), [0.0, middle], FONT);
        scene.write(label.anchor(Anchor::Start).ink(Ink::Grey).within(44.0));
        let name = self.game_of(heap).name(size);
        let name = match self.drawn(heap) {
            0 if size > 0 => {
                Text::new(name, [LEFT, middle], FONT).anchor(Anchor::Start).within(WIDTH - LEFT)
            }
            _ => Text::new(name, [LEFT - 6.0, middle], FONT).anchor(Anchor::End),
        };
        scene.write(name.bold());
        let leaves = marked.filter(|it| it.heap == heap).map(|it| it.leaves);
        for index in 0..self.drawn(heap) {
            let [left, top, pitch, _] = self.match_area(heap, index, spacing);
            let (centre, is_gone) =
                (left + pitch / 2.0, leaves.is_some_and(|it| is_taken(index, size, it)));
            let ink = if is_gone { Ink::Answer } else { Ink::Black };
            scene.line([centre, top + 6.0], [centre, top + ROW - 3.0], Ink::Grey, 1.6);
            let area = [centre - 2.0, top + 3.0, 4.0, 6.0];
            scene.items.push(Item::Rect { area, corner: 2.0, fill: Some(ink), pen: None });
            if is_gone {
                scene.line([left, top + 19.0], [left + pitch, top + 12.0], ink, 1.4);
            } else if leaves.is_some_and(|[large, _]| index == large) {
                scene.line([left, top], [left, top + ROW], Ink::Answer, 1.4);
            }
        }
    }

    /// The heaps and the rules, with the winning move marked if it is given.
    pub(super) fn picture(&self, solved: Option<&Solved>, spacing: Spacing) -> Scene {
        let mut scene = Scene::new(WIDTH, 0.0, LEAST_SCALE);
        let best = solved.and_then(|it| it.moves.first().copied());
        (0..self.heaps.len()).for_each(|heap| self.draw_heap(&mut scene, heap, best, spacing));
        let mut top = self.top_of(self.heaps.len(), spacing);
        for rule in self.rule_sentences() {
            top = paragraph(&mut scene, &rule, top, Ink::Black);
        }
        if let Some(solved) = solved {
            top = paragraph(&mut scene, &self.key_line(solved), top + 6.0, Ink::Answer);
        }
        scene.height = top;
        scene
    }

    /// The picture with a line to answer on.
    pub(super) fn exercise(&self) -> Scene {
        let mut scene = self.picture(None, TO_PRINT);
        scene.height += 22.0;
        scene.line([0.0, scene.height - 1.0], [WIDTH, scene.height - 1.0], Ink::Grey, 0.5);
        scene
    }

    pub(super) fn key_picture(&self, solved: &Solved) -> Scene {
        let mut scene = Scene::new(WIDTH, 0.0, LEAST_SCALE);
        let best = solved.moves.iter().take(KEYED_MOVES).map(|&it| self.say_move(it));
        let text = match solved.moves.len() {
            0 | 1 => self.key_line(solved),
            2..=KEYED_MOVES => {
                sentence(&best.collect::<Vec<_>>().join(&format!("; {} ", language::word("or"))))
            }
            count => [
                self.key_line(solved),
                say!("nim-one-of", "It is one of {count} winning moves.", count = count),
            ]
            .join(" "),
        };
        scene.height = paragraph(&mut scene, &text, 0.0, Ink::Answer);
        scene
    }

    /// A line for each heap, with `x` for the matches that a move takes.
    pub(super) fn in_characters(&self, marked: Option<Move>) -> String {
        let row = |heap: usize| {
            let size = self.heaps[heap].size;
            let leaves = marked.filter(|it| it.heap == heap).map(|it| it.leaves);
            let mut row = format!("{:<8} {:>2} ", self.label(heap), self.game_of(heap).name(size));
            for index in 0..self.drawn(heap) {
                row.extend((index % 5 == 0).then_some(' '));
                row.push(if leaves.is_some_and(|it| is_taken(index, size, it)) {
                    'x'
                } else {
                    '|'
                });
            }
            row.trim_end().to_owned()
        };
        (0..self.heaps.len()).map(row).collect::<Vec<_>>().join("\n")
    }
}
