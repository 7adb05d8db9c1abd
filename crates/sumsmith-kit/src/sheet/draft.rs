//! A sheet as a family reads it: the places that it offers, its picture, and its faults.

use super::{Cage, Field, Form, Layer, Sheet};
use crate::cells::Fault;
use serde::Serialize;
use sumsmith_core::Result;
use sumsmith_core::grid::cell_name;
use sumsmith_core::scene::{Ink, Scene, Text};
use sumsmith_core::words::{counted, quoted, sentence};

/// Where a mark may go.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Place {
    /// Its key in its layer. Places with one name share their mark.
    pub name: String,
    /// What a person is told that it is.
    pub label: String,
    /// Left, top, width and height in the scene.
    pub area: [f32; 4],
}

/// A layer as it stands on one sheet.
#[derive(Clone, Debug, Serialize)]
pub struct Offer {
    /// The layer, with the keys that suit this sheet.
    #[serde(flatten)]
    pub layer: Layer,
    /// Its places, in the order of typing.
    pub places: Vec<Place>,
}

/// A sheet that is being read. A mark that cannot be read is a fault, and the reading goes on.
pub struct Draft<'a> {
    sheet: &'a Sheet,
    /// The picture, which the family draws however unfinished the sheet is.
    pub scene: Scene,
    pub(super) offers: Vec<Offer>,
    pub(super) faults: Vec<Fault>,
    /// Whether some fault means that there is no puzzle.
    pub(super) is_refused: bool,
    /// The layer, place and text of each mark that could not be read.
    unread: Vec<(&'static str, String, &'a str)>,
}

impl<'a> Draft<'a> {
    pub(super) fn new(sheet: &'a Sheet, form: &Form) -> Self {
        let offers = form.layers.iter().map(|&layer| Offer { layer, places: Vec::new() }).collect();
        let scene = Scene::new(0.0, 0.0, 0.0);
        Self { sheet, scene, offers, faults: Vec::new(), is_refused: false, unread: Vec::new() }
    }

    /// The width and the height.
    pub fn size(&self) -> [usize; 2] {
        [self.sheet.width, self.sheet.height]
    }

    /// `r2c3`, for a cell counted in reading order.
    pub fn cell_name(&self, cell: usize) -> String {
        cell_name(self.sheet.width, cell)
    }

    /// The cages, as they were drawn.
    pub fn cages(&self) -> &'a [Cage] {
        &self.sheet.cages
    }

    fn offer_of(&mut self, layer: &Layer) -> &mut Offer {
        let offer = self.offers.iter_mut().find(|it| it.layer.name == layer.name);
        offer.expect("a family draws only the layers of its form")
    }

    /// Offers a place to mark.
    pub fn offer(&mut self, layer: &Layer, name: &str, area: [f32; 4]) {
        self.offer_as(layer, name, name.into(), area);
    }

    /// Offers a place that people know by something other than its name.
    pub fn offer_as(&mut self, layer: &Layer, name: &str, label: String, area: [f32; 4]) {
        self.offer_of(layer).places.push(Place { name: name.into(), label, area });
    }

    /// Gives a layer the keys that suit this sheet.
    pub fn set_keys(&mut self, layer: &Layer, symbols: &'static str, length: usize) {
        self.offer_of(layer).layer = layer.keys(symbols, length);
    }

    /// The mark at a place, if it has one.
    pub fn text(&self, layer: &Layer, name: &str) -> Option<&'a str> {
        Some(self.sheet.marks.get(layer.name)?.get(name)?.trim()).filter(|it| !it.is_empty())
    }

    /// Offers a place that is on or off, and says which it is.
    pub fn painted(&mut self, layer: &Layer, name: &str, area: [f32; 4]) -> bool {
        self.offer(layer, name, area);
        self.text(layer, name).is_some()
    }

    /// The value at a place. A mark that `read` refuses is a fault, which says what is `wanted`.
    pub fn value<T>(
        &mut self,
        layer: &Layer,
        name: &str,
        wanted: &str,
        read: impl FnOnce(&str) -> Option<T>,
    ) -> Option<T> {
        let text = self.text(layer, name)?;
        let value = read(text);
        if value.is_none() {
            self.unread.push((layer.name, name.into(), text));
            self.refuse([name], &format!("{} at {name} is not {wanted}", quoted(text)));
        }
        value
    }

    /// What a field holds.
    pub fn field(&self, field: &Field) -> &'a str {
        self.sheet.fields.get(field.name).map_or(field.usual(), |text| text.trim())
    }

    /// The value of a field that is filled in. An error is a fault that names the field.
    pub fn setting<T>(&mut self, field: &Field, read: impl FnOnce(&str) -> Result<T>) -> Option<T> {
        let value = read(Some(self.field(field)).filter(|it| !it.is_empty())?);
        value.map_err(|error| self.refuse_field(field, error.message())).ok()
    }

    /// A value, or else its error as a fault.
    pub fn accept<T>(&mut self, outcome: Result<T>) -> Option<T> {
        outcome.map_err(|error| self.refuse(None::<&str>, error.message())).ok()
    }

    /// Notes what keeps the sheet from being a puzzle, in a clause, and the places to blame.
    pub fn refuse(&mut self, places: impl IntoIterator<Item: ToString>, clause: &str) {
        self.is_refused = true;
        // Backticks set off the words of a text format, which a drawing does not have.
        self.faults.push(Fault::new("drawing", places, sentence(&clause.replace('`', ""))));
    }

    /// The same for a field.
    pub fn refuse_field(&mut self, field: &Field, clause: &str) {
        self.refuse(None::<&str>, &format!("{}: {clause}", field.label));
    }

    /// Notes the places where a `noun` is still to be drawn, and says whether there are any.
    pub fn lacks(&mut self, places: Vec<String>, noun: &str) -> bool {
        let count = places.len();
        if count > 0 {
            self.awaits(places, &format!("still to add: {}", counted(count, noun)));
        }
        count > 0
    }

    /// Notes, in a clause, something that is not wrong but only unfinished.
    pub fn awaits(&mut self, places: Vec<String>, clause: &str) {
        self.faults.push(Fault::new("missing", places, sentence(clause)));
    }

    /// Shows the marks that could not be read, such as the `3/` on the way to `3/4`.
    pub(super) fn draw_unread(&mut self) {
        for offer in &self.offers {
            let unread = self.unread.iter().filter(|it| it.0 == offer.layer.name);
            let unread = std::collections::BTreeMap::from_iter(unread.map(|it| (&it.1, it.2)));
            for Place { name, area, .. } in &offer.places {
                let (Some(text), [x, y, width, height]) = (unread.get(name), *area) else {
                    continue;
                };
                let (centre, size) = ([x + width / 2.0, y + height / 2.0], height.min(24.0) * 0.7);
                self.scene.fill([x + 1.0, y + 1.0, width - 2.0, height - 2.0], Ink::Paper);
                self.scene.write(Text::new(text, centre, size).within(width - 2.0));
            }
        }
    }
}
