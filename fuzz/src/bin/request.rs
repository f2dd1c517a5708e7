//! Any request, written as `ROUTE?QUERY BODY`, is answered or refused. None makes the program fail.

#![no_main]

use std::sync::{Arc, LazyLock};
use std::time::Duration;

use gridsolve::Limits;
use gridsolve_api::call::Call;
use gridsolve_api::routes::{self, Route, Work};

static ROUTES: LazyLock<Vec<Route>> = LazyLock::new(routes::all);

// The routes survive a panic, but libFuzzer's hook sees it first.
libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let (address, body) = bytes.split_at(bytes.iter().position(|&byte| byte == b' ').unwrap_or(0));
    let address = String::from_utf8_lossy(address);
    let (name, query) = address.split_once('?').unwrap_or((&address, ""));
    let Some(route) = ROUTES.iter().find(|route| route.name == name) else { return };
    let call = Call::new(query, body.get(1..).unwrap_or_default());
    let reply = match route.accept(&call) {
        Ok(Work::Done(reply)) => reply,
        Ok(Work::Search(search)) => {
            let limits = Limits::default().threads(1).memory(1 << 16).nodes(50);
            search.run(limits, Duration::from_millis(5), call.locale, Arc::new(drop))
        }
        Err(error) => call.locale.error_line(error),
    };
    let reply: serde_json::Value = serde_json::from_str(&reply).unwrap();
    assert!(reply.is_object() && reply["error"]["code"] != "failed", "{reply}");
});
