//! A square as a drawing: its givens, and its cages or its signs.

use super::cage_text::{SIGNS as OPERATIONS, read_clue};
use super::cages::{cage, pairs};
use super::{Look, Puzzle, Rules, draw};
use sumsmith_core::words::quoted;
use sumsmith_engine::Model;
use sumsmith_kit::Shown;
use sumsmith_kit::sheet::{Cage, DIGITS, Draft, Drawn, Form, Layer, Sheet, Tool};

const GIVENS: Layer = Layer::GIVENS.keys(DIGITS, 2);
const SUMS: Layer =
    Layer::new("cages", "Cages", Tool::Cages, "Drag across a cage's cells, then type its sum.")
        .keys(DIGITS, 2);
const CAGES: Layer = Layer {
    help: "Drag across a cage's cells, then type its number and sign. ? is a hidden sign.",
    ..SUMS.keys("1234567890+-x/?", 10)
};
const SIGNS: Layer =
    Layer::new("signs", "Signs", Tool::Cycle, "Tap between two cells. Tap again to turn the sign.")
        .whole("<>");

fn sign_place(model: &Model, pair: [usize; 2]) -> String {
    pair.map(|cell| model.shape.cell_name(cell)).join(" to ")
}

impl<R: Rules> Drawn for Puzzle<R> {
    fn form() -> Form {
        let (usual, layers): (_, &[Layer]) = match R::LOOK {
            Look::Boxes => (9, &[GIVENS]),
            Look::BoxesAndSums => (9, &[SUMS, GIVENS]),
            Look::Cages => (6, &[CAGES, GIVENS]),
            Look::Signs => (5, &[SIGNS, GIVENS]),
        };
        Form::square(R::SIDES.iter().copied(), usual, layers)
    }

    fn to_sheet(&self) -> Sheet {
        let (model, mut sheet) = (&self.model, Sheet::new(self.side(), self.side()));
        for (cell, given) in self.givens().into_iter().enumerate() {
            sheet.mark(&GIVENS, model.shape.cell_name(cell), given);
        }
        for &[less, more] in &model.signs {
            let place = sign_place(model, [less.min(more), less.max(more)]);
            sheet.mark(&SIGNS, place, Some(if less < more { '<' } else { '>' }));
        }
        for cage in &model.cages {
            let has_sign = !cage.is_distinct && cage.cells.len() > 1;
            let sign = if has_sign { &OPERATIONS[cage.op as usize][..1] } else { "" };
            let cells = cage.cells.iter().map(|&cell| model.shape.cell_name(cell)).collect();
            let clue = format!("{}{}", cage.target, sign.replace('*', "x"));
            sheet.cages.push(Cage { cells, clue });
        }
        sheet
    }

    fn from_sheet(draft: &mut Draft<'_>) -> Option<Self> {
        let mut model = Model::new(draft.accept(R::shape(draft.size()[0]))?);
        read_givens(draft, &mut model, R::LOOK);
        if R::LOOK == Look::Signs {
            read_signs(draft, &mut model);
        }
        draft.scene = draw::picture(&model, R::LOOK, &Shown::Puzzle);
        let is_whole = !R::LOOK.has_cages() || read_cages::<R>(draft, &mut model);
        is_whole.then(|| Self::new(model))
    }
}

fn read_givens(draft: &mut Draft<'_>, model: &mut Model, look: Look) {
    let side = model.shape.side;
    draft.set_keys(&GIVENS, &DIGITS[..side.min(DIGITS.len())], 1 + usize::from(side > 9));
    let wanted = format!("a number from 1 to {side}");
    let read = |text: &str| text.parse().ok().filter(|&it: &u8| (1..=side).contains(&it.into()));
    for (cell, given) in model.givens.iter_mut().enumerate() {
        let name = draft.cell_name(cell);
        draft.offer(&GIVENS, &name, draw::cell_area(look, side, cell));
        *given = draft.value(&GIVENS, &name, &wanted, read).unwrap_or(0);
    }
}

fn read_signs(draft: &mut Draft<'_>, model: &mut Model) {
    let side = model.shape.side;
    let mut pairs = Vec::from_iter(pairs(side));
    pairs.sort_by_key(|&[one, other]| (one / side, other - one, one));
    for pair @ [one, other] in pairs {
        let name = sign_place(model, pair);
        draft.offer(&SIGNS, &name, draw::sign_area(side, pair));
        model.signs.extend(draft.value(&SIGNS, &name, "< or >", |text| match text {
            "<" => Some([one, other]),
            ">" => Some([other, one]),
            _ => None,
        }));
    }
}

/// Adds the cages to the model and the picture, and says whether each has its clue.
fn read_cages<R: Rules>(draft: &mut Draft<'_>, model: &mut Model) -> bool {
    let side = model.shape.side;
    let names = Vec::from_iter((0..side * side).map(|cell| draft.cell_name(cell)));
    for (cell, name) in names.iter().enumerate() {
        draft.offer(&CAGES, name, draw::cell_area(R::LOOK, side, cell));
    }
    let (mut is_caged, mut unclued) = (vec![false; names.len()], Vec::new());
    for Cage { cells: drawn, clue } in draft.cages() {
        let cells = Vec::from_iter((0..names.len()).filter(|&cell| drawn.contains(&names[cell])));
        let Some(first) = cells.first().map(|&cell| &names[cell]) else { continue };
        if let Some(&cell) = cells.iter().find(|&&cell| is_caged[cell]) {
            draft.refuse([&names[cell]], &format!("{} is in two cages", names[cell]));
            continue;
        }
        cells.iter().for_each(|&cell| is_caged[cell] = true);
        let unread = || format!("{} is not a number with at most one sign", quoted(clue));
        let read = read_clue(clue).ok_or_else(unread);
        let read = read.and_then(|(op, target)| cage::<R>(model.shape, cells.clone(), op, target));
        let shown = read.as_ref().map_or_else(|_| clue.clone(), |cage| cage.clue());
        draw::cage(&mut draft.scene, R::LOOK, side, &cells, shown);
        match read {
            Ok(cage) => model.cages.push(cage),
            Err(_) if clue.is_empty() => unclued.push(first.clone()),
            Err(why) => draft.refuse(drawn, &format!("the cage at {first}: {why}")),
        }
    }
    !draft.lacks(unclued, "clue")
}
