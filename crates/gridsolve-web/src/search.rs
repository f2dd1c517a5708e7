//! Runs each search on a thread of its own, and streams its progress events as lines of JSON. Closing the connection
//! cancels it.

use std::convert::Infallible;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

use axum::body::Body;
use axum::http::header;
use axum::response::{IntoResponse, Response};
use gridsolve::Limits;
use gridsolve_api::call::Locale;
use gridsolve_api::routes::Search;
use gridsolve_api::{Code, Error, Message, msg};
use tokio::sync::{Semaphore, mpsc};

/// A search that has just been cancelled needs a moment to give up its permit.
const WAIT_FOR_A_PERMIT: Duration = Duration::from_secs(1);

/// What the server's searches may take.
#[derive(Clone, Debug)]
pub struct Settings {
    /// The threads, memory and CPU path of each search.
    pub limits: Limits,
    /// The longest that one request may search.
    pub time: Duration,
    /// How many searches may run at once.
    pub searches: usize,
}

#[derive(Clone)]
pub struct Searches {
    settings: Settings,
    /// A permit for each search that may run at once.
    permits: Arc<Semaphore>,
}

/// The client's end of a search. The time limit bounds how many lines can pile up.
struct Client {
    lines: mpsc::UnboundedReceiver<String>,
    cancel: Arc<AtomicBool>,
}

impl Drop for Client {
    fn drop(&mut self) {
        self.cancel.store(true, Relaxed);
    }
}

impl Searches {
    pub fn new(settings: Settings) -> Searches {
        Searches { permits: Arc::new(Semaphore::new(settings.searches)), settings }
    }

    pub async fn run(&self, search: Search, locale: Locale) -> Result<Response, Error> {
        let Ok(Ok(permit)) = tokio::time::timeout(WAIT_FOR_A_PERMIT, self.permits.clone().acquire_owned()).await else {
            return Err(Error::new(Code::Busy, msg!("request-busy", most = self.settings.searches)));
        };
        let (sender, lines) = mpsc::unbounded_channel();
        let cancel = Arc::<AtomicBool>::default();
        let limits = self.settings.limits.clone().cancel_on(cancel.clone());
        let time = self.settings.time;
        // A client that has gone is no failure: the search is about to be cancelled.
        let send = move |line| drop(sender.send(line));
        let work = move || {
            let last = search.run(limits, time, locale, Arc::new(send.clone()));
            drop(permit);
            send(last);
        };
        let no_thread = |error| Error::new(Code::Busy, msg!("request-no-thread", why = Message::from(&error)));
        std::thread::Builder::new().spawn(work).map_err(no_thread)?;

        let body = futures_util::stream::unfold(Client { lines, cancel }, |mut client| async {
            let line = client.lines.recv().await?;
            Some((Ok::<_, Infallible>(format!("{line}\n")), client))
        });
        Ok(([(header::CONTENT_TYPE, "application/x-ndjson")], Body::from_stream(body)).into_response())
    }
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::*;

    #[test]
    fn a_search_that_panics_fails_alone_and_gives_up_its_permit() {
        let searches = Searches::new(Settings { limits: Default::default(), time: Duration::MAX, searches: 1 });
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
        let last_line = |search: Result<_, _>| -> Value {
            let body = runtime.block_on(searches.run(search.unwrap(), Locale::default())).unwrap().into_body();
            serde_json::from_slice(&runtime.block_on(axum::body::to_bytes(body, 1000)).unwrap()).unwrap()
        };
        assert_eq!(last_line(Search::new(None, Box::new(|_| panic!("on purpose"))))["error"]["code"], "failed");
        assert_eq!(last_line(Search::new(None, Box::new(|_| Ok("1".to_owned())))), json!({ "result": 1 }));
    }
}
