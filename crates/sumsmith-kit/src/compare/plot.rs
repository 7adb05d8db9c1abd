//! Two charts of growth, for candidates and for time. Each level is a power of ten.

use super::report::{Report, Run, time};
use sumsmith_core::scene::{Anchor, Ink, Item, Pen, Scene, Text};
use sumsmith_core::words::grouped;

const LEFT: f32 = 66.0;
const WIDTH: f32 = 280.0;
const HEIGHT: f32 = 150.0;
const MARGIN: f32 = 22.0;
const INKS: [Ink; 3] = [Ink::Answer, Ink::Black, Ink::Grey];

/// The methods differ by shape as well as ink, for grey printers. A hollow mark was cut short.
fn mark(scene: &mut Scene, [x, y]: [f32; 2], method: usize, is_solid: bool) {
    let (ink, corner) = (INKS[method % 3], if method.is_multiple_of(2) { 3.0 } else { 0.0 });
    let (fill, pen) = (Some(if is_solid { ink } else { Ink::Paper }), Some(Pen::new(ink, 1.0)));
    scene.items.push(Item::Rect { area: [x - 3.0, y - 3.0, 6.0, 6.0], corner, fill, pen });
}

fn chart(
    report: &Report,
    methods: &[&str],
    title: &str,
    level: fn(&Run) -> Option<f64>,
    label: fn(i32) -> String,
) -> Scene {
    let mut scene = Scene::new(LEFT + WIDTH, HEIGHT + 2.0 * MARGIN, 0.8);
    scene.write(Text::new(title, [LEFT, 7.0], 11.0).bold().anchor(Anchor::Start));
    let levels = || report.runs.iter().filter_map(level);
    let low = levels().reduce(f64::min).unwrap_or(0.0).floor() as i32;
    let high = (levels().reduce(f64::max).unwrap_or(0.0).ceil() as i32).max(low + 1);
    let y_of = |it: f64| MARGIN + HEIGHT * (high as f32 - it as f32) / (high - low) as f32;
    for power in (low..=high).step_by((high - low) as usize / 9 + 1) {
        let y = y_of(power.into());
        scene.line([LEFT, y], [LEFT + WIDTH, y], Ink::Pale, 0.75);
        scene.write(Text::new(label(power), [LEFT - 5.0, y], 8.0).anchor(Anchor::End));
    }
    let sizes = || report.runs.iter().filter_map(|it| it.size);
    let (least, most) = (sizes().min().unwrap_or(0), sizes().max().unwrap_or(0));
    for (index, &method) in methods.iter().enumerate() {
        let x_of = |run: &Run| match run.size.filter(|_| least < most) {
            Some(size) => {
                LEFT + 10.0 + (WIDTH - 20.0) * (size - least) as f32 / (most - least) as f32
            }
            None => LEFT + WIDTH * (index as f32 + 0.5) / methods.len() as f32,
        };
        let runs = || report.runs.iter().filter(|it| it.method == method);
        for run in runs().filter(|_| index == 0 || least == most) {
            let name = run.size.filter(|_| least < most).map_or(method.into(), |it| it.to_string());
            scene.write(Text::new(name, [x_of(run), MARGIN + HEIGHT + 11.0], 9.0));
        }
        let points: Vec<_> =
            runs().filter_map(|it| Some(([x_of(it), y_of(level(it)?)], it.finished))).collect();
        points.windows(2).for_each(|it| scene.line(it[0].0, it[1].0, INKS[index % 3], 1.25));
        points.iter().for_each(|&(point, is_solid)| mark(&mut scene, point, index, is_solid));
    }
    scene
}

pub(super) fn picture(report: &Report) -> Scene {
    let first = report.runs.iter().take_while(|it| it.size == report.runs[0].size);
    let methods: Vec<_> = first.map(|it| it.method).collect();
    let count = |power| match power {
        ..=7 => grouped(10u32.pow(power as u32)),
        _ => format!("10^{power}"),
    };
    let tried = |it: &Run| (it.finished || it.tried != "0").then(|| it.magnitude());
    let mut scene = chart(report, &methods, "Candidates tried", tried, count);
    if report.runs.iter().any(|it| it.seconds.is_some()) {
        let level = |it: &Run| Some(it.seconds?.max(1e-6).log10());
        let times = chart(report, &methods, "Time", level, |power| time(10f64.powi(power)));
        scene.place(times, [0.0, scene.height], 1.0, 0.0);
        scene.height *= 2.0;
    }
    if let Some(unit) = report.unit {
        scene.write(Text::new(unit, [LEFT + WIDTH / 2.0, scene.height + 3.0], 9.0));
        scene.height += 14.0;
    }
    for (row, methods) in methods.chunks(4).enumerate() {
        for (at, method) in methods.iter().enumerate() {
            let [x, y] = [LEFT + 4.0 + 70.0 * at as f32, scene.height + 7.0];
            mark(&mut scene, [x, y], row * 4 + at, true);
            scene.write(Text::new(method, [x + 8.0, y], 9.0).anchor(Anchor::Start));
        }
        scene.height += 15.0;
    }
    if report.runs.iter().any(|it| !it.finished) {
        let note = Text::new(
            "A hollow mark is a run that did not finish.",
            [LEFT, scene.height + 6.0],
            8.0,
        );
        scene.write(note.anchor(Anchor::Start).ink(Ink::Grey));
        scene.height += 13.0;
    }
    scene
}
