//! A book file or a lock: its TOML, and each value as whatever a key could take it for. It opens
//! none of the files that a book names.
#![no_main]

use sumsmith::registry::{self, Args};
use sumsmith_core::encoding::decode;
use sumsmith_kit::table::Table;

fn walk(table: &Table) {
    let _ = (table.check_version(1), table.allow_only(&["title", "section"], "a key"));
    for field in &table.fields {
        let _ = (table.wording(&field.key), field.one_of(&["sans", "serif"], "a font"));
        let _ = field.text().and_then(sumsmith_print::paper_size);
        field.items().iter().filter_map(|item| item.table().ok()).for_each(walk);
    }
    let Some(family) = table.text("family").ok().flatten().and_then(registry::family) else {
        return;
    };
    let options = family.verb("generate").expect("every family generates").options;
    let mut args = Args::defaults(&options);
    for option in &options {
        let _ = table.text(option.name).map(|value| value.map(|value| args.set(option, value)));
    }
    let _ = family.generator(&args);
}

libfuzzer_sys::fuzz_target!(|file: &[u8]| {
    if let Ok(table) = decode(file, None).and_then(|it| Table::parse(&it.text)) {
        walk(&table);
    }
});
