//! The routes of `gridsolve-api` for a browser's worker, which is `crates/gridsolve-web/site/worker.js`.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, LazyLock};
use std::time::Duration;

use gridsolve::Limits;
use gridsolve_api::call::{Call, Locale};
use gridsolve_api::routes::{self, Route, Work};
use gridsolve_api::verb;
use wasm_bindgen::prelude::wasm_bindgen;

/// The time limit is the default of `gridsolve serve`.
const LONGEST_SEARCH: Duration = Duration::from_secs(60);

static ROUTES: LazyLock<Vec<Route>> = LazyLock::new(routes::all);

#[wasm_bindgen]
extern "C" {
    /// Posts a progress event, and tells whether the search is still wanted.
    fn tell(line: &str) -> bool;
}

/// The last line of a route's answer, with its `result` or its `error`. A search runs only if it is given `memory`
/// for its tables, and otherwise the line is `null`.
#[wasm_bindgen]
pub fn answer(route: &str, query: &str, body: &[u8], memory: Option<usize>) -> String {
    let call = Call::new(query, body);
    let found = ROUTES.iter().find(|known| known.name == route).ok_or_else(|| verb::not_found(route));
    match (found.and_then(|route| route.accept(&call)), memory) {
        (Err(error), _) => call.locale.error_line(error),
        (Ok(Work::Done(reply)), _) => routes::result_line(&reply),
        (Ok(Work::Search(_)), None) => "null".to_owned(),
        (Ok(Work::Search(search)), Some(memory)) => {
            let cancel = Arc::<AtomicBool>::default();
            let limits = Limits::default().memory(memory).cancel_on(cancel.clone());
            let post = move |event: String| {
                let is_wanted = tell(&event);
                cancel.fetch_or(!is_wanted, Relaxed);
            };
            search.run(limits, LONGEST_SEARCH, call.locale, Arc::new(post))
        }
    }
}

/// The last line for a request that trapped, since WebAssembly cannot catch its own panic.
#[wasm_bindgen]
pub fn failure(query: &str) -> String {
    Locale::of(query).error_line(routes::failed())
}
