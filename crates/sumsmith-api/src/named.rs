//! Which families a request is about, for a server that closes some of them for a while.

use serde_json::Value;
use sumsmith::registry::{self, Family};
use sumsmith_core::code::family_of;
use sumsmith_print::Worksheet;

/// Every family that a request names or spells. What cannot be read is left for `ask` to refuse.
pub fn families_named(request: &Value) -> Vec<&'static dyn Family> {
    let items = |name| request[name].as_array().into_iter().flatten();
    let names = items("parts").chain([request]).filter_map(|it| it["family"].as_str());
    let codes = items("codes").chain([&request["code"]]).filter_map(|it| family_of(it.as_str()?));
    let recalled = request["sheet"].as_str().map(|it| Worksheet::recall(it, registry::family));
    let sheets = recalled.into_iter().flatten().flat_map(|(_, sheets)| sheets);
    let printed = sheets.flat_map(|sheet| sheet.parts).map(|part| part.family);
    names.chain(codes).filter_map(registry::family).chain(printed).collect()
}
