//! A request to the JSON interface, as the server and the page's engine get it.
#![no_main]

libfuzzer_sys::fuzz_target!(|request: &[u8]| {
    let budget = sumsmith_fuzz::budget();
    assert!(sumsmith_api::ask_bytes(request, &|| budget.clone()).is_object());
});
