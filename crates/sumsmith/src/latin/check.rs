//! The rules that a player's digits break.

use sumsmith_core::words::{list, sentence};
use sumsmith_engine::{Model, Op};
use sumsmith_kit::Fault;

pub fn faults(model: &Model, so_far: &[Option<u8>]) -> Vec<Fault> {
    let (shape, mut faults) = (model.shape, Vec::new());
    let mut blame = |rule, cells: &[usize], text: String| {
        faults.push(Fault::new(
            rule,
            cells.iter().map(|&cell| shape.cell_name(cell)),
            sentence(&text),
        ));
    };
    for (cell, digit) in so_far.iter().enumerate().filter_map(|(cell, it)| Some((cell, (*it)?))) {
        if !(1..=shape.side).contains(&digit.into()) {
            blame(
                "range",
                &[cell],
                format!(
                    "{} holds {digit}, which is not from 1 to {}",
                    shape.cell_name(cell),
                    shape.side
                ),
            );
        }
    }
    let houses = (0..shape.house_count())
        .map(|house| (shape.house_name(house), shape.house(house).collect()));
    let sums = model
        .cages
        .iter()
        .enumerate()
        .filter(|it| it.1.is_distinct)
        .map(|(at, cage)| (model.cage_name(at), cage.cells.clone()));
    for (name, cells) in houses.chain(sums) {
        for digit in 1..=shape.side as u8 {
            let holders =
                Vec::from_iter(cells.iter().copied().filter(|&cell| so_far[cell] == Some(digit)));
            if holders.len() > 1 {
                let places = list(holders.iter().map(|&cell| shape.cell_name(cell)), "and");
                blame("repeat", &holders, format!("{name} has more than one {digit}: at {places}"));
            }
        }
    }
    for (at, cage) in model.cages.iter().enumerate() {
        let held = Vec::from_iter(
            cage.cells.iter().filter_map(|&cell| so_far[cell]).map(|digit| digit.clamp(1, 9)),
        );
        let (is_full, value) = (held.len() == cage.cells.len(), cage.op.value(&held));
        let fault = match (cage.op, value) {
            _ if is_full && cage.op.makes(&held, cage.target) => continue,
            (_, Some(value)) if is_full => format!("which make {value}"),
            _ if is_full => format!("which do not make {}", cage.target),
            (Op::Add, Some(sum)) if sum >= cage.target => {
                "which is too much with more to come".into()
            }
            (Op::Multiply, Some(product)) if !cage.target.is_multiple_of(product) => {
                format!("and {product} does not divide {}", cage.target)
            }
            _ => continue,
        };
        blame(
            "cage",
            &cage.cells,
            format!("{} holds {}, {fault}", model.cage_name(at), list(held, "and")),
        );
    }
    for sign @ [less, more] in &model.signs {
        let ([small, large], most) = (sign.map(|cell| shape.cell_name(cell)), shape.side as u8);
        let fault = match (so_far[*less], so_far[*more]) {
            (Some(one), Some(other)) if one >= other => format!("{one} is not less than {other}"),
            (Some(one), None) if one >= most => format!("nothing is more than {most}"),
            (None, Some(1)) => "nothing is less than 1".into(),
            _ => continue,
        };
        blame("sign", sign, format!("{small} must be less than {large}, but {fault}"));
    }
    faults
}

/// Why there is no solution, as a clause, where that is plain to see.
pub fn obstacle(model: &Model, givens: &[Option<u8>]) -> Option<String> {
    let (side, sums) =
        (model.shape.side as u64, model.cages.iter().filter(|cage| cage.op == Op::Add));
    let (cells, total) = sums.fold((0, 0), |(cells, total), cage| {
        (cells + cage.cells.len(), total + u64::from(cage.target))
    });
    let whole = side * side * (side + 1) / 2;
    let bare = model.cages.iter().position(|cage| cage.combinations().is_empty());
    (faults(model, givens)
        .first()
        .map(|fault| format!("the givens break a rule. {}", fault.text.trim_end_matches('.'))))
    .or_else(|| bare.map(|cage| format!("no digits make {}", model.cage_name(cage))))
    .or_else(|| {
        (cells == givens.len() && total != whole)
            .then(|| format!("the cages add up to {total}, and a full square to {whole}"))
    })
}
