//! The shade of each ink.

use sumsmith_core::scene::Ink;

/// A choice of shades for a scene's inks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Palette {
    /// Dark blocks and blue answers, for screens and colour printers.
    #[default]
    Colour,
    /// Black ink alone and no tint under 10%, for print on demand.
    Grey,
    /// Light blocks with dark clues, and no heavy fills.
    InkSaving,
}

impl Palette {
    pub(crate) fn rgb(self, ink: Ink) -> [u8; 3] {
        let between = |least: u32, most: u32, level: u8| {
            (least - (least - most) * u32::from(level) / 255) as u8
        };
        match (self, ink) {
            (_, Ink::Exact(rgb)) => rgb,
            (_, Ink::Paper) | (Self::Colour, Ink::OnBlock) => [255; 3],
            (Self::Colour, Ink::Grey) => [100, 104, 110],
            (Self::Colour, Ink::Pale) => [226, 229, 233],
            (Self::Colour, Ink::Block) => [58, 63, 72],
            (Self::Colour, Ink::Answer) => [22, 78, 170],
            (Self::Colour, Ink::Heat(level)) => {
                [(214, 84), (229, 156), (245, 214)].map(|(least, most)| between(least, most, level))
            }
            (_, Ink::Grey) => [80; 3],
            (_, Ink::Pale) => [228; 3],
            // A press screens its greys into dots, which would break up small white clues.
            (Self::Grey, Ink::Block) => [188; 3],
            (Self::Grey, Ink::Heat(level)) => [between(228, 140, level); 3],
            (Self::InkSaving, Ink::Block) => [220; 3],
            (Self::InkSaving, Ink::Heat(level)) => [between(228, 180, level); 3],
            _ => [0; 3],
        }
    }
}
