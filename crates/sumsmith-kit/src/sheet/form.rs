//! What a family declares: its sizes, its layers and its fields.

use serde::Serialize;

/// The keys for a whole number, in the order of a keypad.
pub const DIGITS: &str = "1234567890";
/// The keys for a number that may be negative, a fraction or a decimal.
pub const RATIONAL: &str = "1234567890-/.";
/// The keys for a letter.
pub const LETTERS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";

/// All that can be drawn for a family.
#[derive(Clone, Debug, Serialize)]
pub struct Form {
    /// The lengths that a side may have, ascending.
    pub sides: Vec<usize>,
    /// Whether the width and the height are one number.
    pub is_square: bool,
    /// The width and height of a new sheet.
    pub usual: [usize; 2],
    /// In the order in which a person would fill them.
    pub layers: Vec<Layer>,
    /// What is written beside the grid.
    pub fields: &'static [Field],
}

impl Form {
    /// A form whose width and height are one number.
    pub fn square(sides: impl IntoIterator<Item = usize>, usual: usize, layers: &[Layer]) -> Self {
        Self { is_square: true, ..Self::oblong(sides, usual, layers) }
    }

    /// A form whose width and height may differ.
    pub fn oblong(sides: impl IntoIterator<Item = usize>, usual: usize, layers: &[Layer]) -> Self {
        let (sides, layers) = (sides.into_iter().collect(), layers.to_vec());
        Self { sides, is_square: false, usual: [usual; 2], layers, fields: &[] }
    }

    /// With these fields.
    #[must_use]
    pub fn with(self, fields: &'static [Field]) -> Self {
        Self { fields, ..self }
    }
}

/// How a layer is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Tool {
    /// A tap or a drag switches places on and off.
    Paint,
    /// Each tap gives a place its next mark.
    Cycle,
    /// A place is chosen, and typed in.
    Write,
    /// A drag joins cells, and their clue is typed.
    Cages,
    /// Each place has a line of prose, in a list beside the grid.
    Lines,
}

/// One kind of mark, such as the blocks or the sums.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Layer {
    /// Its key in [`Sheet::marks`](super::Sheet::marks).
    pub name: &'static str,
    /// Its name on a button.
    pub label: &'static str,
    /// How to draw it, in a sentence or two.
    pub help: &'static str,
    /// How it is drawn.
    pub tool: Tool,
    /// The keys that may follow one another in a mark.
    pub symbols: &'static str,
    /// The most of those in one mark.
    pub length: usize,
    /// The keys that are a whole mark by themselves.
    pub whole: &'static str,
}

impl Layer {
    /// The cells that take nothing.
    pub const BLOCKS: Self =
        Self::paint("blocks", "Blocks", "Tap or drag over the cells that are black.");
    /// What is printed in the cells. A family adds its [`keys`](Self::keys).
    pub const GIVENS: Self =
        Self::new("givens", "Givens", Tool::Write, "Type what the puzzle prints in its cells.");

    /// A layer with no keys yet.
    pub const fn new(
        name: &'static str,
        label: &'static str,
        tool: Tool,
        help: &'static str,
    ) -> Self {
        Self { name, label, help, tool, symbols: "", length: 0, whole: "" }
    }

    /// A layer whose places are on or off.
    pub const fn paint(name: &'static str, label: &'static str, help: &'static str) -> Self {
        Self::new(name, label, Tool::Paint, help).whole("#")
    }

    /// With marks of up to `length` of these symbols.
    #[must_use]
    pub const fn keys(self, symbols: &'static str, length: usize) -> Self {
        Self { symbols, length, ..self }
    }

    /// With each of these characters as a mark.
    #[must_use]
    pub const fn whole(self, whole: &'static str) -> Self {
        Self { whole, ..self }
    }
}

/// What a field holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase", tag = "type", content = "values")]
pub enum FieldKind {
    /// One line of text.
    Line,
    /// Several lines.
    Lines,
    /// One of these, by default the first.
    Choice(&'static [&'static str]),
}

/// A part of a puzzle that has no place in the grid: a rule, a list, a title.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Field {
    /// Its key in [`Sheet::fields`](super::Sheet::fields).
    pub name: &'static str,
    /// What the page calls it, and so what messages do.
    pub label: &'static str,
    /// What to write in it.
    pub help: &'static str,
    /// What it holds.
    pub kind: FieldKind,
}

impl Field {
    /// Whether the clues are sums or products.
    pub const OPERATION: Self = Self::choice("operation", "Operation", &["sum", "product"]);

    /// One line of text.
    pub const fn line(name: &'static str, label: &'static str, help: &'static str) -> Self {
        Self { name, label, help, kind: FieldKind::Line }
    }

    /// Several lines of text.
    pub const fn lines(name: &'static str, label: &'static str, help: &'static str) -> Self {
        Self { name, label, help, kind: FieldKind::Lines }
    }

    /// One of some words.
    pub const fn choice(
        name: &'static str,
        label: &'static str,
        choices: &'static [&'static str],
    ) -> Self {
        Self { name, label, help: "", kind: FieldKind::Choice(choices) }
    }

    /// What it holds until it is filled in.
    pub(super) fn usual(&self) -> &'static str {
        if let FieldKind::Choice([first, ..]) = self.kind { first } else { "" }
    }
}
