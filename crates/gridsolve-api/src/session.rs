//! A search that runs for a client of the routes, and the progress events that it sends on the way.

use std::sync::Arc;
use std::time::Duration;

use gridsolve::Limits;
use gridsolve::mayan::Move;
use gridsolve::stake::MoveValue;
use serde::Serialize;
use web_time::Instant;

use crate::json;
use crate::wording::Language;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Progress {
    nodes: u64,
    seconds: f64,
    none_within: Option<u32>,
    best: Option<u32>,
    margins: Option<(i32, i32)>,
}

/// A line of a search's reply before the last.
#[derive(Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub(crate) struct ProgressEvent {
    #[serde(skip_serializing_if = "Option::is_none")]
    progress: Option<Progress>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional, type = "MoveValue"))]
    value: Option<MoveValue>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional, type = "Move[]"))]
    found: Option<Vec<Move>>,
}

/// Receives each progress event as a line of JSON, from any thread.
pub type EventSink = Arc<dyn Fn(String) + Send + Sync>;

/// A running search's limits, and its way to the client.
pub struct Session {
    pub(crate) language: Language,
    limits: Limits,
    /// The time limit of the whole request, which may take several searches.
    time: Duration,
    start: Instant,
    events: EventSink,
}

impl Session {
    pub(crate) fn start(language: Language, limits: Limits, time: Duration, events: EventSink) -> Session {
        Session { language, limits, time, start: Instant::now(), events }
    }

    pub(crate) fn time_left(&self) -> Duration {
        self.time.saturating_sub(self.start.elapsed())
    }

    /// Limits with the time that is left, which send their progress to the client.
    pub(crate) fn limits(&self) -> Limits {
        let events = self.events.clone();
        let start = self.start;
        let report = move |&gridsolve::Progress { nodes, none_within, best, margins, .. }: &_| {
            let progress = Progress { nodes, seconds: start.elapsed().as_secs_f64(), none_within, best, margins };
            events(json::to_string(&ProgressEvent { progress: Some(progress), ..ProgressEvent::default() }));
        };
        self.limits.clone().time(self.time_left()).on_progress(report)
    }

    /// Sends a solution that is shorter than any before it.
    pub(crate) fn send_found(&self, moves: &[Move]) {
        (self.events)(json::to_string(&ProgressEvent { found: Some(moves.to_vec()), ..ProgressEvent::default() }));
    }

    /// Sends a narrower bound on the margin of one move.
    pub(crate) fn send_value(&self, value: MoveValue) {
        (self.events)(json::to_string(&ProgressEvent { value: Some(value), ..ProgressEvent::default() }));
    }
}
