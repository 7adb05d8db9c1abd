//! Curves that more than one painter needs.

/// A rounded rectangle's corners, clockwise from the top left. Each is a cubic curve (start, two
/// control points, end), and a straight side joins it to the next.
pub(crate) fn corners([x, y, width, height]: [f32; 4], radius: f32) -> [[[f32; 2]; 4]; 4] {
    let r = radius.min(width / 2.0).min(height / 2.0);
    // How far from the corner a quarter circle's control points lie.
    let c = r * 0.4477;
    let (right, bottom) = (x + width, y + height);
    [
        [[x, y + r], [x, y + c], [x + c, y], [x + r, y]],
        [[right - r, y], [right - c, y], [right, y + c], [right, y + r]],
        [[right, bottom - r], [right, bottom - c], [right - c, bottom], [right - r, bottom]],
        [[x + r, bottom], [x + c, bottom], [x, bottom - c], [x, bottom - r]],
    ]
}
