//! The shade of each ink.

use sumsmith_core::scene::Ink;

pub(crate) fn rgb(ink: Ink) -> [u8; 3] {
    match ink {
        Ink::Paper | Ink::OnBlock => [255, 255, 255],
        Ink::Grey => [100, 104, 110],
        Ink::Pale => [226, 229, 233],
        Ink::Block => [58, 63, 72],
        Ink::Answer => [22, 78, 170],
        Ink::Heat(level) => [(222u32, 84), (235, 156), (247, 214)]
            .map(|(least, most)| (least - (least - most) * u32::from(level) / 255) as u8),
        _ => [0, 0, 0],
    }
}
