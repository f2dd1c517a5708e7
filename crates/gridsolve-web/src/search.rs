//! Runs each search on a thread of its own, and streams its news as lines of JSON. Closing the connection cancels it.

use std::convert::Infallible;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

use axum::body::Body;
use axum::http::header;
use axum::response::{IntoResponse, Response};
use gridsolve_api::routes::{Locale, Search};
use gridsolve_api::{Code, Message, Refusal, msg};
use serde_json::Value;
use tokio::sync::{Semaphore, mpsc};

use crate::Settings;

/// A search that has just been cancelled needs a moment to give up its place.
const WAIT_FOR_A_PLACE: Duration = Duration::from_secs(1);

#[derive(Clone)]
pub struct Searches {
    settings: Settings,
    places: Arc<Semaphore>,
}

/// The client's end of a search. The time limit bounds how many lines can pile up.
struct Listener {
    lines: mpsc::UnboundedReceiver<Value>,
    cancel: Arc<AtomicBool>,
}

impl Drop for Listener {
    fn drop(&mut self) {
        self.cancel.store(true, Relaxed);
    }
}

impl Searches {
    pub fn new(settings: Settings) -> Searches {
        Searches { places: Arc::new(Semaphore::new(settings.searches)), settings }
    }

    pub async fn run(&self, search: Search<Value>, locale: Locale) -> Result<Response, Refusal> {
        let Ok(Ok(place)) = tokio::time::timeout(WAIT_FOR_A_PLACE, self.places.clone().acquire_owned()).await else {
            return Err(Refusal::new(Code::Busy, msg!("request-busy", most = self.settings.searches)));
        };
        let ((sender, lines), cancel) = (mpsc::unbounded_channel(), Arc::<AtomicBool>::default());
        let (limits, time) = (self.settings.limits.clone().cancel_on(cancel.clone()), self.settings.time);
        // A client that has gone is no failure: the search is about to be cancelled.
        let send = move |line| drop(sender.send(line));
        let work = move || {
            let last = search.run(limits, time, locale, send.clone());
            drop(place);
            send(last);
        };
        let no_thread = |error| Refusal::new(Code::Busy, msg!("request-no-thread", why = Message::from(&error)));
        std::thread::Builder::new().spawn(work).map_err(no_thread)?;

        let body = futures_util::stream::unfold(Listener { lines, cancel }, |mut listener| async {
            let line = listener.lines.recv().await?;
            Some((Ok::<_, Infallible>(format!("{line}\n")), listener))
        });
        Ok(([(header::CONTENT_TYPE, "application/x-ndjson")], Body::from_stream(body)).into_response())
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn a_search_that_panics_fails_alone_and_gives_up_its_place() {
        let searches = Searches::new(Settings { limits: Default::default(), time: Duration::MAX, searches: 1 });
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
        let last_line = |search: Result<_, _>| -> Value {
            let body = runtime.block_on(searches.run(search.unwrap(), Locale::default())).unwrap().into_body();
            serde_json::from_slice(&runtime.block_on(axum::body::to_bytes(body, 1000)).unwrap()).unwrap()
        };
        assert_eq!(last_line(Search::new(None, |_| panic!("on purpose")))["error"]["code"], "failed");
        assert_eq!(last_line(Search::new(None, |_| Ok(json!(1)))), json!({ "result": 1 }));
    }
}
