//! The adjustment between two letters, from either table in which a font may keep it.

use skrifa::raw::TableProvider;
use skrifa::raw::tables::gpos::{PairPos, PositionSubtables};
use skrifa::raw::tables::kern::{Kern, SubtableKind};
use skrifa::{FontRef, GlyphId, Tag};

pub(crate) struct Kerning {
    /// The GPOS lookups that kern, which are read only if there is no simpler `kern` table.
    lookups: Vec<u16>,
}

impl Kerning {
    pub(crate) fn new(face: &FontRef<'_>) -> Self {
        let mut lookups = Vec::new();
        if let Ok(features) = face.gpos().and_then(|gpos| gpos.feature_list()) {
            let records = features.feature_records().iter();
            let kerning = records.filter(|record| record.feature_tag() == Tag::new(b"kern"));
            for feature in kerning.flat_map(|record| record.feature(features.offset_data())) {
                lookups.extend(feature.lookup_list_indices().iter().map(|index| index.get()));
            }
        }
        lookups.sort_unstable();
        lookups.dedup();
        Self { lookups }
    }

    /// In the font's own units.
    pub(crate) fn between(&self, face: &FontRef<'_>, left: GlyphId, right: GlyphId) -> f32 {
        let units = match face.kern() {
            Ok(kern) => in_kern(&kern, left, right),
            Err(_) => self.lookups.iter().find_map(|&index| in_lookup(face, index, left, right)),
        };
        units.unwrap_or(0) as f32
    }
}

fn in_kern(kern: &Kern<'_>, left: GlyphId, right: GlyphId) -> Option<i32> {
    kern.subtables()
        .map_while(Result::ok)
        .filter(|table| table.is_horizontal() && !table.is_variable() && !table.is_cross_stream())
        .find_map(|table| match table.kind().ok()? {
            SubtableKind::Format0(pairs) => pairs.kerning(left, right),
            SubtableKind::Format2(classes) => classes.kerning(left, right),
            SubtableKind::Format3(classes) => classes.kerning(left, right),
            SubtableKind::Format1(_) => None,
        })
}

fn in_lookup(face: &FontRef<'_>, index: u16, left: GlyphId, right: GlyphId) -> Option<i32> {
    let lookup = face.gpos().ok()?.lookup_list().ok()?.lookups().get(index.into()).ok()?;
    let PositionSubtables::Pair(tables) = lookup.subtables().ok()? else { return None };
    tables.iter().flatten().find_map(|table| in_pairs(&table, left, right)).map(i32::from)
}

fn in_pairs(table: &PairPos<'_>, left: GlyphId, right: GlyphId) -> Option<i16> {
    let advance = match table {
        PairPos::Format1(pairs) => {
            let set = pairs.pair_sets().get(pairs.coverage().ok()?.get(left)? as usize).ok()?;
            set.find_pair_value_record(right.try_into().ok()?)?.value_record1().x_advance()
        }
        PairPos::Format2(classes) => {
            classes.coverage().ok()?.get(left)?;
            let (first, second) = (classes.class_def1().ok()?, classes.class_def2().ok()?);
            let [first, second] = [first.get(left), second.get(right)].map(u16::try_from);
            classes.value_record_refs(first.ok()?, second.ok()?)?[0].x_advance()
        }
        _ => return None,
    };
    Some(advance.unwrap_or(0))
}
