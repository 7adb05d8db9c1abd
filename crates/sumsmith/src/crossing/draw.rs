//! Pictures of a position and of a plan.

use super::puzzle::{Move, Position, Puzzle, World};
use super::river::River;
use sumsmith_core::say;
use sumsmith_core::scene::{Ink, Item, Pen, Scene, Text};

pub(super) const WIDTH: f32 = 270.0;
const SIZE: f32 = 10.0;
const ROW: f32 = 22.0;
/// The most people drawn one by one.
const MOST_DRAWN: usize = 16;

pub(super) fn tile(scene: &mut Scene, area: [f32; 4], label: &str, fill: Ink, width: f32) {
    let pen = Some(Pen::new(Ink::Black, width));
    scene.items.push(Item::Rect { area, corner: 4.0, fill: Some(fill), pen });
    scene.write(
        Text::new(label, [area[0] + area[2] / 2.0, area[1] + area[3] / 2.0], SIZE)
            .within(area[2] - 3.0),
    );
}

const BOAT: [(&[[f32; 2]], Ink); 1] =
    [(&[[-22.0, 0.0], [22.0, 0.0], [13.0, 11.0], [-13.0, 11.0]], Ink::Black)];
const TORCH: [(&[[f32; 2]], Ink); 2] = [
    (&[[-20.0, 3.0], [-4.0, 3.0], [2.0, 0.0], [2.0, 11.0], [-4.0, 8.0], [-20.0, 8.0]], Ink::Black),
    (&[[4.0, 1.0], [20.0, -2.0], [20.0, 13.0], [4.0, 10.0]], Ink::Heat(255)),
];

/// Planks from bank to bank, seen from above.
fn bridge(scene: &mut Scene, [from, to]: [f32; 2], y: f32) {
    const PLANKS: usize = 14;
    let wide = (to - from) / PLANKS as f32;
    for plank in 0..PLANKS {
        let area = [from + plank as f32 * wide, y - 9.0, wide, 18.0];
        let pen = Some(Pen::new(Ink::Grey, 0.75));
        scene.items.push(Item::Rect { area, corner: 0.0, fill: Some(Ink::Paper), pen });
    }
    [y - 9.0, y + 9.0].into_iter().for_each(|y| scene.line([from, y], [to, y], Ink::Black, 1.5));
}

/// The banks, with the area of each one drawn. Those in `aboard` are marked.
pub(super) fn banks(
    river: &River,
    position: &Position,
    aboard: &[usize],
) -> (Scene, Vec<(usize, [f32; 4])>) {
    const BANK: f32 = 78.0;
    let is_few = river.people.len() <= MOST_DRAWN;
    let across = if river.people.iter().all(|it| it.0.len() <= 3) { 2 } else { 1 };
    let rows = if is_few { river.people.len().div_ceil(across) } else { river.kinds.len() };
    let height = rows as f32 * ROW + 22.0;
    let (mut scene, mut areas) = (Scene::new(WIDTH, height, 0.75), Vec::new());
    scene.fill([BANK, 0.0, WIDTH - 2.0 * BANK, height], Ink::Heat(70));
    if river.is_timed() {
        bridge(&mut scene, [BANK, WIDTH - BANK], height / 2.0);
    }
    for (place, left) in (0..river.places()).zip([0.0, WIDTH - BANK, (WIDTH - BANK) / 2.0]) {
        scene.fill([left, 0.0, BANK, height], Ink::Pale);
        let company = river.at(position, place);
        if position.last() == Some(&place) {
            let (x, y) = (left + BANK / 2.0, height - 15.0);
            let parts: &[(&[[f32; 2]], Ink)] = if river.is_timed() { &TORCH } else { &BOAT };
            for &(outline, fill) in parts {
                let points = outline.iter().map(|point| [x + point[0], y + point[1]]).collect();
                scene.items.push(Item::Polygon { points, fill });
            }
        }
        for &person in company.iter().filter(|_| is_few) {
            let (wide, column, row) = ((BANK - 4.0) / across as f32, person / rows, person % rows);
            let area =
                [left + 3.0 + column as f32 * wide, 3.0 + row as f32 * ROW, wide - 2.0, ROW - 3.0];
            let fill = if aboard.contains(&person) { Ink::Heat(200) } else { Ink::Paper };
            tile(&mut scene, area, &river.people[person].0, fill, 1.0);
            areas.push((person, area));
        }
        for (index, kind) in river.kinds.iter().enumerate().filter(|_| !is_few) {
            let count = company.iter().filter(|&&person| river.people[person].1 == index).count();
            let area = [left + 3.0, 3.0 + index as f32 * ROW, BANK - 6.0, ROW - 3.0];
            tile(&mut scene, area, &format!("{count} {}", kind.name), Ink::Paper, 1.0);
        }
    }
    (scene, areas)
}

impl Puzzle {
    pub(super) fn position_picture(&self, position: &Position) -> Scene {
        const TALL: f32 = 64.0;
        let jugs = match &self.world {
            World::River(river) => return banks(river, position, &[]).0,
            World::Jugs(jugs) => jugs,
        };
        let (mut scene, step) =
            (Scene::new(WIDTH, TALL + 20.0, 0.75), WIDTH / jugs.sizes.len() as f32);
        let unit = TALL / f32::from(jugs.sizes[jugs.sizes.len() - 1]);
        for (index, (&size, &held)) in jugs.sizes.iter().zip(position).enumerate() {
            let middle = (index as f32 + 0.5) * step;
            let up_to = |amount| {
                [
                    middle - 17.0,
                    TALL + 1.0 - f32::from(amount) * unit,
                    34.0,
                    f32::from(amount) * unit,
                ]
            };
            scene.fill(up_to(held), Ink::Heat(160));
            scene.frame(up_to(size), 0.0, Ink::Black, 1.5);
            scene.write(
                Text::new(
                    say!("crossing-held", "{held} of {size}", held = held, size = size),
                    [middle, TALL + 12.0],
                    SIZE,
                )
                .within(step),
            );
        }
        scene
    }

    /// Each move as an arrow over the river, between those left on the banks.
    pub(super) fn plan_picture(&self, plan: &[Move]) -> Scene {
        const WIDE: f32 = 330.0;
        let mut scene = Scene::new(WIDE, ROW * plan.len() as f32, 0.75);
        let mut from = 0;
        for (index, made) in plan.iter().enumerate() {
            let y = ROW * (index as f32 + 0.5);
            let World::River(river) = &self.world else {
                let held: Vec<_> = made.after.iter().map(u16::to_string).collect();
                scene.write(Text::new(&made.text, [WIDE * 0.3, y], SIZE).ink(Ink::Answer));
                scene.write(Text::new(held.join(", "), [WIDE * 0.75, y], SIZE).within(WIDE / 2.0));
                continue;
            };
            let to = made.after[river.people.len()];
            let [start, end] = [from, to].map(|place| WIDE * [0.36, 0.64, 0.5][usize::from(place)]);
            let (low, back) = (y + 7.0, (start - end).signum() * 6.0);
            scene.line([start, low], [end + back, low], Ink::Answer, 1.0);
            let points = vec![[end, low], [end + back, low - 3.0], [end + back, low + 3.0]];
            scene.items.push(Item::Polygon { points, fill: Ink::Answer });
            scene.write(
                Text::new(made.who.join(" "), [WIDE / 2.0, y - 1.0], SIZE)
                    .ink(Ink::Answer)
                    .within(WIDE * 0.28),
            );
            for (place, x) in [(0, 0.17), (1, 0.83)] {
                let company = river.at(&made.after, place);
                let who = Some(river.names(&company).join(" ")).filter(|it| it.len() <= 24);
                let who = who.unwrap_or_else(|| format!("{} people", company.len()));
                scene.write(Text::new(who, [WIDE * x, y + 3.0], SIZE).within(WIDE * 0.34));
            }
            from = to;
        }
        scene
    }
}
