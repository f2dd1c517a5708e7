//! A request that takes time, and the news that it sends on the way.

use std::sync::Arc;
use std::time::Duration;

use gridsolve::Limits;
use gridsolve::stake::MoveValue;
use serde::Serialize;
use serde_json::{Value, json};
use ts_rs::TS;
use web_time::Instant;

use super::{Locale, surviving};
use crate::{Code, Language, Refusal, msg};

#[derive(Serialize, TS)]
pub(super) struct Progress {
    nodes: u64,
    seconds: f64,
    none_within: Option<u32>,
    best: Option<u32>,
    margins: Option<(i32, i32)>,
}

/// A line before the last.
#[derive(Default, Serialize, TS)]
#[ts(optional_fields)]
pub(super) struct News {
    #[serde(skip_serializing_if = "Option::is_none")]
    progress: Option<Progress>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional, type = "MoveValue")]
    value: Option<MoveValue>,
}

/// A running search's allowance, and its way to the client.
pub struct Session {
    pub(super) language: Language,
    limits: Limits,
    time: Duration,
    start: Instant,
    hear: Arc<dyn Fn(Value) + Send + Sync>,
}

impl Session {
    /// Limits with the time that is left.
    pub fn limits(&self) -> Limits {
        let (hear, start) = (self.hear.clone(), self.start);
        let report = move |&gridsolve::Progress { nodes, none_within, best, margins, .. }: &_| {
            let progress = Progress { nodes, seconds: start.elapsed().as_secs_f64(), none_within, best, margins };
            hear(json!(News { progress: Some(progress), ..News::default() }));
        };
        self.limits.clone().time(self.time.saturating_sub(start.elapsed())).on_progress(report)
    }

    pub(super) fn tell(&self, value: MoveValue) {
        (self.hear)(json!(News { value: Some(value), ..News::default() }));
    }
}

type Job<T> = dyn FnOnce(&Session) -> Result<T, Refusal> + Send;

/// A request that has been checked, and is ready to run.
pub struct Search<T> {
    time: Duration,
    job: Box<Job<T>>,
}

impl<T: Serialize + 'static> Search<T> {
    /// A search that asks to be stopped after `seconds`.
    pub fn new(
        seconds: Option<f64>,
        job: impl FnOnce(&Session) -> Result<T, Refusal> + Send + 'static,
    ) -> Result<Search<T>, Refusal> {
        if seconds.is_some_and(|seconds| seconds <= 0.0) {
            return Err(Refusal::new(Code::BadRequest, msg!("usage-expected-seconds")));
        }
        let time = seconds.and_then(|seconds| Duration::try_from_secs_f64(seconds).ok()).unwrap_or(Duration::MAX);
        Ok(Search { time, job: Box::new(job) })
    }

    pub(super) fn in_json(self) -> Search<Value> {
        Search { time: self.time, job: Box::new(|session| (self.job)(session).map(|reply| json!(reply))) }
    }
}

impl Search<Value> {
    /// Searches for at most `time`, and returns the last line. `hear` gets the lines before it, from any thread.
    pub fn run(
        self,
        limits: Limits,
        time: Duration,
        locale: Locale,
        hear: impl Fn(Value) + Send + Sync + 'static,
    ) -> Value {
        let session = Session {
            language: locale.language,
            limits,
            time: time.min(self.time),
            start: Instant::now(),
            hear: Arc::new(hear),
        };
        match surviving(|| (self.job)(&session)) {
            Ok(result) => json!({ "result": result }),
            Err(refusal) => locale.refuse(refusal),
        }
    }
}
