//! The border of some cells, as closed lines.

/// Right, down, left and up: a walk clockwise round a cell.
const WAYS: [[i32; 2]; 4] = [[1, 0], [0, 1], [-1, 0], [0, -1]];

/// Each loop's corners, in cells from the top left, moved inwards by `inset`.
pub fn outlines(side: usize, cells: &[usize], inset: f32) -> Vec<Vec<[f32; 2]>> {
    let cells =
        Vec::from_iter(cells.iter().map(|&cell| [cell % side, cell / side].map(|it| it as i32)));
    let step = |[x, y]: [i32; 2], way: usize| [x + WAYS[way % 4][0], y + WAYS[way % 4][1]];
    // An edge is a cell and the way along one of its sides, with the outside on the left.
    let edges = cells.iter().flat_map(|&cell| (0..4).map(move |way| (cell, way)));
    let (mut edges, mut loops) = (
        Vec::from_iter(edges.filter(|&(cell, way)| !cells.contains(&step(cell, way + 3)))),
        Vec::new(),
    );
    while let Some(&(mut edge)) = edges.first() {
        let mut corners = Vec::new();
        while let Some(at) = edges.iter().position(|&it| it == edge) {
            let (cell, way) = edges.remove(at);
            let (ahead, round) = (step(cell, way), step(step(cell, way), way + 3));
            edge = match [ahead, round].map(|it| cells.contains(&it)) {
                [false, _] => (cell, (way + 1) % 4),
                [true, false] => (ahead, way),
                [true, true] => (round, (way + 3) % 4),
            };
            let (forward, outward) = (WAYS[way], WAYS[(way + 3) % 4]);
            let along = if edge.0 == cell { 0.5 - inset } else { 0.5 + inset };
            let corner = |axis: usize| {
                cell[axis] as f32
                    + 0.5
                    + along * forward[axis] as f32
                    + (0.5 - inset) * outward[axis] as f32
            };
            corners.extend((edge.1 != way).then(|| [corner(0), corner(1)]));
        }
        // It starts and ends halfway along a side, where no join shows.
        let middle = [0, 1].map(|axis| corners[0][axis].midpoint(corners[corners.len() - 1][axis]));
        loops.push([vec![middle], corners, vec![middle]].concat());
    }
    loops
}
