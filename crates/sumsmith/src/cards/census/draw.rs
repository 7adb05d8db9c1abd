//! A census as a chart: how often each target is impossible.

use super::{Census, Tally};
use sumsmith_core::scene::{Anchor, Ink, Scene, Text};

/// The left, top, width and height of the plot.
const PLOT: [f32; 4] = [40.0, 46.0, 450.0, 170.0];
/// Past this many targets, a bar stands for several in a row.
const MAX_BARS: usize = 1000;
/// Up to this many bars, each is named, and they stand apart.
const MAX_NAMED: usize = 25;

impl Census {
    /// A bar for each target, or for each number of large cards if there is only one target.
    pub(in crate::cards) fn picture(&self, title: &str) -> Scene {
        let (bars, across) = self.bars();
        let [left, top, width, height] = PLOT;
        let (right, bottom) = (left + width, top + height);
        let mut scene = Scene::new(right + 16.0, bottom + 38.0, 0.8);
        let line = |text: &str, y, size| Text::new(text, [4.0, y], size).anchor(Anchor::Start);
        scene.write(line(title, 10.0, 13.0).bold().within(right));
        let measure = if self.bound.is_some() { "were not solved" } else { "are impossible" };
        scene.write(line(&format!("The share of games that {measure}"), 28.0, 10.0));

        let tallest = bars.iter().map(|&(_, percent)| percent).fold(0.0, f32::max);
        let steps = [0.1, 0.2, 0.5, 1.0, 2.0, 5.0, 10.0];
        let step = steps.into_iter().find(|step| tallest <= 5.0 * step).unwrap_or(20.0);
        let rungs = (tallest / step).ceil().max(1.0);
        for rung in 0..=rungs as u8 {
            let y = bottom - height * f32::from(rung) / rungs;
            let label = format!("{:.*}%", usize::from(step < 1.0), f32::from(rung) * step);
            scene.line([left, y], [right, y], Ink::Grey, 0.3);
            scene.write(Text::new(label, [left - 5.0, y], 9.0).anchor(Anchor::End));
        }

        let pitch = width / bars.len() as f32;
        let is_sparse = bars.len() <= MAX_NAMED;
        let thickness = if is_sparse { (0.7 * pitch).min(60.0) } else { pitch };
        let named_every = if is_sparse { 1 } else { bars.len().div_ceil(10).next_multiple_of(5) };
        let named_every = if named_every > 50 { 100 } else { named_every };
        for (index, (name, percent)) in bars.iter().enumerate() {
            let (x, rise) = (left + pitch * (index as f32 + 0.5), height * percent / step / rungs);
            if rise > 0.0 {
                scene.fill([x - thickness / 2.0, bottom - rise, thickness, rise], Ink::Answer);
            }
            if index % named_every == 0 {
                scene.line([x, bottom], [x, bottom + 3.0], Ink::Black, 0.5);
                let room = pitch * named_every as f32 - 2.0;
                scene.write(Text::new(name, [x, bottom + 11.0], 9.0).within(room));
            }
        }
        scene.line([left, bottom], [right, bottom], Ink::Black, 0.75);
        scene.write(Text::new(across, [left + width / 2.0, bottom + 28.0], 10.0));
        scene
    }

    /// Each bar's name and percentage, and what the names are.
    fn bars(&self) -> (Vec<(String, f32)>, String) {
        let percent = |tally: &Tally| (100.0 - 100.0 * tally.share()) as f32;
        if self.by_target.len() == 1 {
            let groups = self.by_large.iter();
            let bars = groups.map(|(large, group)| (large.to_string(), percent(&group.tally)));
            return (bars.collect(), "cards over 10 in the hand".to_owned());
        }
        let each = self.by_target.len().div_ceil(MAX_BARS).max(1);
        let bars = self.by_target.chunks(each).map(|targets| {
            let mut together = Tally::default();
            targets.iter().for_each(|&(_, tally)| together.add(tally));
            (targets[0].0.to_string(), percent(&together))
        });
        let across = if each == 1 { "target".into() } else { format!("target, {each} to a bar") };
        (bars.collect(), across)
    }
}
