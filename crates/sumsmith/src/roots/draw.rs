//! The exercise, its key, and the graph with its labels.

use super::graph::{Feature, Graph, PLOT, Spot};
use super::{Polynomial, Root, explain};
use sumsmith_core::language;
use sumsmith_core::scene::{Anchor, Ink, Item, Pen, Scene, Text};
use sumsmith_core::{Budget, Result};
use sumsmith_kit::Shown;

const SIZE: f32 = 9.0;
/// A generous width of a label's character.
const CHARACTER: f32 = SIZE * 0.62;
const WIDTH: f32 = 410.0;
const MOST_CHARACTERS: usize = 400;
/// The bound on finding the turning points of a solved equation: some seconds of work.
const GRAPH_NODES: u64 = 60_000_000;
const TOP: f32 = PLOT[1];
const BOTTOM: f32 = PLOT[1] + PLOT[3];

/// Left, top, right and bottom.
type Bounds = [f32; 4];

pub(super) fn view(polynomial: &Polynomial, shown: Shown<'_, Vec<Root>>) -> Result<Scene> {
    if let Shown::Solution(roots) = shown {
        let mut scene =
            graph(&Graph::new(polynomial, [None, None], &mut Budget::nodes(GRAPH_NODES))?);
        scene.append_prose(&cut_short(&explain::answer(polynomial, roots)), 11.0, Ink::Answer);
        return Ok(scene);
    }
    let mut scene = Scene::new(240.0, 0.0, 0.8);
    if let Shown::Key(roots) = shown {
        let answer = explain::answer(polynomial, roots)
            .replace(&format!(" {} ", language::word("or")), ", ");
        let longest = answer.split(", ").map(|it| it.chars().count()).max().unwrap_or(0);
        scene.width = (longest as f32 * 7.0).clamp(120.0, 240.0);
        answer.split(", ").for_each(|root| scene.append_prose(root, 11.0, Ink::Answer));
        return Ok(scene);
    }
    scene.append_prose(
        &format!("{} = 0", polynomial.typeset().replace('-', "−")),
        12.0,
        Ink::Black,
    );
    scene.append_lines(3 + polynomial.degree().min(5));
    Ok(scene)
}

fn cut_short(text: &str) -> String {
    let more = text.chars().nth(MOST_CHARACTERS).map(|_| '…');
    text.chars().take(MOST_CHARACTERS).chain(more).collect()
}

pub(super) fn graph(graph: &Graph) -> Scene {
    let mut scene = Scene::new(WIDTH, BOTTOM + 20.0, 0.8);
    let mut obstacles = axes(&mut scene, graph);
    let axis_count = obstacles.len();
    for pair in graph.curve.windows(2) {
        let [from, to] = [pair[0].at, pair[1].at];
        if from[1].max(to[1]) >= TOP && from[1].min(to[1]) <= BOTTOM {
            let [from, to] = [from, to].map(|[x, y]| [x, y.clamp(TOP, BOTTOM)]);
            scene.line(from, to, Ink::Answer, 1.4);
            obstacles.push([from[0], from[1].min(to[1]), to[0], from[1].max(to[1])]);
        }
    }
    let mut taken: Vec<_> = graph.marks.iter().map(|it| around(it.at, 8.0, 8.0)).collect();
    let mut unlabelled = Vec::new();
    for spot in &graph.marks {
        // Where there is no other room, a label may cover an axis.
        let mut place = |obstacles| label(&mut scene, spot, &mut taken, obstacles);
        if !place(&obstacles) && !place(&obstacles[axis_count..]) {
            unlabelled
                .extend(spot.kind.map(|it| format!("{} ({}, {})", it.name(), spot.x, spot.y)));
        }
    }
    for spot in graph.marks.iter().rev() {
        spot.kind.into_iter().for_each(|kind| mark(&mut scene, kind, spot.at));
    }
    legend(&mut scene, graph);
    scene.append_prose(&cut_short(&graph.equation), 11.0, Ink::Black);
    if !unlabelled.is_empty() {
        let note = cut_short(&format!("Also marked: {}.", unlabelled.join("; ")));
        scene.append_prose(&note, SIZE, Ink::Grey);
    }
    scene
}

/// Draws the grid, with its numbers outside it, and gives where the axes run.
fn axes(scene: &mut Scene, graph: &Graph) -> Vec<Bounds> {
    let (left, right) = (PLOT[0], PLOT[0] + PLOT[2]);
    let mut axes = Vec::new();
    let mut line = |scene: &mut Scene, label: &str, from: [f32; 2], to: [f32; 2]| match label {
        "0" => axes.push([from[0], from[1], to[0], to[1]]),
        _ => scene.fill(
            [from[0] - 0.4, from[1] - 0.4, to[0] - from[0] + 0.8, to[1] - from[1] + 0.8],
            Ink::Pale,
        ),
    };
    let mut free_from = 0.0;
    for (label, x) in &graph.ticks[0] {
        line(scene, label, [*x, TOP], [*x, BOTTOM]);
        let half = label.len() as f32 * CHARACTER / 2.0 + 2.0;
        if x - half >= free_from && x + half <= WIDTH {
            scene.write(Text::new(label, [*x, BOTTOM + 10.0], SIZE).ink(Ink::Grey));
            free_from = x + half;
        }
    }
    for (label, y) in &graph.ticks[1] {
        line(scene, label, [left, *y], [right, *y]);
        let text = Text::new(label, [left - 4.0, *y], SIZE).anchor(Anchor::End);
        scene.write(text.ink(Ink::Grey).within(left - 4.0));
    }
    scene.frame(PLOT, 0.0, Ink::Grey, 0.75);
    axes.iter().for_each(|it| scene.line([it[0], it[1]], [it[2], it[3]], Ink::Black, 0.75));
    axes
}

fn around([x, y]: [f32; 2], width: f32, height: f32) -> Bounds {
    [x - width / 2.0, y - height / 2.0, x + width / 2.0, y + height / 2.0]
}

fn overlap(a: &Bounds, b: &Bounds) -> bool {
    a[0] <= b[2] && b[0] <= a[2] && a[1] <= b[3] && b[1] <= a[3]
}

/// Writes a point's label in the nearest clear place, if there is one. A far one has a pointer.
fn label(scene: &mut Scene, spot: &Spot, taken: &mut Vec<Bounds>, obstacles: &[Bounds]) -> bool {
    let text = match spot.kind {
        Some(Feature::Root) => spot.x.clone(),
        _ if spot.y == "0" => return true,
        _ => format!("({}, {})", spot.x, spot.y),
    };
    let (width, height) = (text.len() as f32 * CHARACTER * 0.94 + 3.0, SIZE + 3.0);
    let up = if spot.kind == Some(Feature::Minimum) { 1.0 } else { -1.0 };
    let slants = [0.0, 1.0, -1.0, 0.3, -0.3, 0.6, -0.6].into_iter();
    let ways = [up, -up].into_iter().flat_map(|down| slants.clone().map(move |it| [it, down]));
    let ways: Vec<_> = ways.chain([[1.0, 0.0], [-1.0, 0.0]]).collect();
    let is_inside =
        |it: &Bounds| it[0] > PLOT[0] && it[2] < PLOT[0] + PLOT[2] && it[1] > TOP && it[3] < BOTTOM;
    for gap in [4.5, 10.0, 18.0, 28.0, 40.0, 55.0, 72.0, 90.0, 110.0] {
        for &[across, down] in &ways {
            let corner = [spot.at[0] + across * gap, spot.at[1] + down * gap];
            let centre = [corner[0] + across * width / 2.0, corner[1] + down * height / 2.0];
            let bounds = around(centre, width, height);
            let along = |step: u8| {
                [0, 1].map(|it| spot.at[it] + (corner[it] - spot.at[it]) * f32::from(step) / 16.0)
            };
            let pointer: Vec<_> = (1..16)
                .filter(|&step| gap * f32::from(step) > 16.0 * 9.0)
                .map(|step| around(along(step), 1.0, 1.0))
                .collect();
            let is_clear = is_inside(&bounds)
                && !taken.iter().chain(obstacles).any(|it| overlap(it, &bounds))
                && !pointer
                    .iter()
                    .any(|part| taken.iter().any(|it| it[3] - it[1] > 2.0 && overlap(it, part)));
            if is_clear {
                if gap > 5.0 {
                    scene.line(spot.at, corner, Ink::Grey, 0.75);
                }
                scene.fill([bounds[0], bounds[1], width, height], Ink::Paper);
                scene.write(Text::new(text, centre, SIZE).within(width));
                taken.extend(pointer.into_iter().chain([bounds]));
                return true;
            }
        }
    }
    false
}

fn mark(scene: &mut Scene, kind: Feature, [x, y]: [f32; 2]) {
    let triangle = |down: f32| Item::Polygon {
        points: vec![[x - 4.0, y - 3.0 * down], [x + 4.0, y - 3.0 * down], [x, y + 4.0 * down]],
        fill: Ink::Black,
    };
    let pen = Some(Pen::new(Ink::Black, 0.9));
    let disc = |fill| Item::Rect {
        area: [x - 2.5, y - 2.5, 5.0, 5.0],
        corner: 2.5,
        fill: Some(fill),
        pen,
    };
    scene.items.push(match kind {
        Feature::Root => disc(Ink::Black),
        Feature::Maximum => triangle(-1.0),
        Feature::Minimum => triangle(1.0),
        Feature::Inflection => disc(Ink::Paper),
    });
}

fn legend(scene: &mut Scene, graph: &Graph) {
    let kinds = [Feature::Root, Feature::Maximum, Feature::Minimum, Feature::Inflection];
    let (mut x, y) = (PLOT[0] + 4.0, scene.height + 6.0);
    for kind in kinds.into_iter().filter(|&kind| graph.marks.iter().any(|it| it.kind == Some(kind)))
    {
        mark(scene, kind, [x, y]);
        scene.write(Text::new(kind.name(), [x + 8.0, y], SIZE).anchor(Anchor::Start));
        x += 28.0 + kind.name().len() as f32 * CHARACTER;
    }
    scene.height += 18.0;
}
