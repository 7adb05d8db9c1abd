//! The adjustment between two letters, from either table in which a font may keep it.

use ttf_parser::gpos::{PairAdjustment, PositioningSubtable};
use ttf_parser::{Face, GlyphId, Tag};

pub(crate) struct Kerning {
    /// The GPOS lookups that kern, which are read only if there is no simpler `kern` table.
    lookups: Vec<u16>,
}

impl Kerning {
    pub(crate) fn new(face: &Face<'_>) -> Self {
        let gpos = face.tables().gpos.filter(|_| face.tables().kern.is_none());
        let features = gpos.into_iter().flat_map(|gpos| gpos.features);
        let mut lookups: Vec<u16> = features
            .filter(|feature| feature.tag == Tag::from_bytes(b"kern"))
            .flat_map(|feature| feature.lookup_indices)
            .collect();
        lookups.sort_unstable();
        lookups.dedup();
        Self { lookups }
    }

    /// In ems.
    pub(crate) fn between(&self, face: &Face<'_>, left: GlyphId, right: GlyphId) -> f32 {
        let tables = face.tables();
        let units = match tables.kern {
            Some(kern) => (kern.subtables.into_iter())
                .filter(|table| table.horizontal && !table.variable && !table.has_cross_stream)
                .find_map(|table| table.glyphs_kerning(left, right)),
            None => (self.lookups.iter())
                .filter_map(|&index| tables.gpos?.lookups.get(index))
                .flat_map(|lookup| lookup.subtables.into_iter())
                .find_map(|table| pair(&table, left, right)),
        };
        f32::from(units.unwrap_or(0)) / f32::from(face.units_per_em())
    }
}

fn pair(table: &PositioningSubtable<'_>, left: GlyphId, right: GlyphId) -> Option<i16> {
    let PositioningSubtable::Pair(table) = table else { return None };
    let index = table.coverage().get(left)?;
    let (first, _) = match table {
        PairAdjustment::Format1 { sets, .. } => sets.get(index)?.get(right),
        PairAdjustment::Format2 { classes, matrix, .. } => {
            matrix.get((classes.0.get(left), classes.1.get(right)))
        }
    }?;
    Some(first.x_advance)
}
