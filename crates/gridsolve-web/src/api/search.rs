//! Runs each search on a thread of its own, and streams its news as lines of JSON. Closing the connection cancels it.

use std::convert::Infallible;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::{Duration, Instant};

use axum::body::Body;
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use gridsolve::{Limits, Progress};
use serde_json::{Value, json};
use tokio::sync::{Semaphore, mpsc};

use super::Refusal;
use crate::Settings;

/// A search that has just been cancelled needs a moment to give up its place.
const WAIT_FOR_A_PLACE: Duration = Duration::from_secs(1);

#[derive(Clone)]
pub struct Searches {
    settings: Settings,
    places: Arc<Semaphore>,
}

/// One request's allowance, and its way to the client. The time limit bounds how many lines can pile up.
pub struct Search {
    limits: Limits,
    time: Duration,
    start: Instant,
    lines: mpsc::UnboundedSender<Value>,
}

struct Listener {
    lines: mpsc::UnboundedReceiver<Value>,
    cancel: Arc<AtomicBool>,
}

impl Drop for Listener {
    fn drop(&mut self) {
        self.cancel.store(true, Relaxed);
    }
}

impl Search {
    /// Limits with the time that is left.
    pub fn limits(&self) -> Limits {
        let (lines, start) = (self.lines.clone(), self.start);
        let report = move |progress: &Progress| {
            let progress = json!({
                "nodes": progress.nodes,
                "seconds": start.elapsed().as_secs_f64(),
                "none_within": progress.none_within,
                "margins": progress.margins,
            });
            let _ = lines.send(json!({ "progress": progress }));
        };
        self.limits.clone().time(self.time.saturating_sub(start.elapsed())).on_progress(report)
    }

    /// A client that has gone is no failure: the search is about to be cancelled.
    pub fn send(&self, line: Value) {
        let _ = self.lines.send(line);
    }
}

impl Searches {
    pub fn new(settings: Settings) -> Searches {
        Searches { places: Arc::new(Semaphore::new(settings.searches)), settings }
    }

    /// Starts `job`, which may take `seconds` or the server's limit, whichever is less.
    pub async fn run(
        &self,
        seconds: Option<f64>,
        job: impl FnOnce(&Search) -> Result<Value, Refusal> + Send + 'static,
    ) -> Result<Response, Refusal> {
        if seconds.is_some_and(|seconds| seconds <= 0.0) {
            return Err(Refusal::bad("bad-request", "expected a number of seconds above 0"));
        }
        let asked = seconds.and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
        let time = asked.map_or(self.settings.time, |asked| asked.min(self.settings.time));
        let busy = |message| Refusal::new(StatusCode::SERVICE_UNAVAILABLE, "busy", message);
        let Ok(Ok(place)) = tokio::time::timeout(WAIT_FOR_A_PLACE, self.places.clone().acquire_owned()).await else {
            return Err(busy(format!("too many searches at once (the most is {}); stop one", self.settings.searches)));
        };

        let ((sender, lines), cancel) = (mpsc::unbounded_channel(), Arc::<AtomicBool>::default());
        let limits = self.settings.limits.clone().cancel_on(cancel.clone());
        let search = Search { limits, time, start: Instant::now(), lines: sender };
        let work = move || {
            let last =
                job(&search).map_or_else(|error| json!({ "error": error }), |result| json!({ "result": result }));
            drop(place);
            search.send(last);
        };
        std::thread::Builder::new().spawn(work).map_err(|error| busy(format!("cannot start a search: {error}")))?;

        let body = futures_util::stream::unfold(Listener { lines, cancel }, |mut listener| async {
            let line = listener.lines.recv().await?;
            Some((Ok::<_, Infallible>(format!("{line}\n")), listener))
        });
        Ok(([(header::CONTENT_TYPE, "application/x-ndjson")], Body::from_stream(body)).into_response())
    }
}
