//! Every verb as a route, as `docs/api.md` describes them. The server and the page's worker only carry the bytes.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::time::Duration;

use gridsolve::Limits;
use serde::Deserialize;

use crate::call::{Call, Locale};
use crate::error::{Code, Error};
use crate::game::{Body, Game};
use crate::json::{self, Object};
use crate::session::{EventSink, Session};
use crate::verb::{Handler, Verb};
use crate::{mayan, msg, stake};

/// The most bytes in a request's body.
pub const LARGEST_BODY: usize = 1 << 20;

/// Every route.
pub fn all() -> Vec<Route> {
    mayan::verbs().into_iter().map(Route::of).chain(stake::verbs().into_iter().map(Route::of)).collect()
}

/// The error for a body past [`LARGEST_BODY`].
pub fn too_large() -> Error {
    Error::new(Code::TooLarge, msg!("request-too-large", mebibytes = LARGEST_BODY >> 20))
}

/// The error for a request on which the program itself went wrong.
pub fn failed() -> Error {
    Error::new(Code::Failed, msg!("request-failed"))
}

/// Runs `work`, and makes a panic its error. Requests share no state that a panic could leave broken.
pub fn catch_panic<T>(work: impl FnOnce() -> Result<T, Error>) -> Result<T, Error> {
    catch_unwind(AssertUnwindSafe(work)).unwrap_or_else(|_| Err(failed()))
}

/// The last line of a search, for a `reply` in JSON.
pub fn result_line(reply: &str) -> String {
    format!(r#"{{"result":{reply}}}"#)
}

/// What a route makes of a request that it accepts.
pub enum Work {
    /// The reply, in JSON.
    Done(String),
    /// A search, which the front end runs where it will hold up nothing else.
    Search(Search),
}

type Accept = dyn Fn(&Call) -> Result<Work, Error> + Send + Sync;

/// One verb under its path.
pub struct Route {
    /// `GAME/VERB`.
    pub name: String,
    accept: Box<Accept>,
    #[cfg(test)]
    pub(crate) declare: crate::typescript::Declare,
}

impl Route {
    fn of<G: Game>(verb: Verb<G>) -> Route {
        Route {
            name: format!("{}/{}", G::NAME, verb.name),
            #[cfg(test)]
            declare: verb.declare,
            accept: Box::new(move |call| accept(&verb.handler, call)),
        }
    }

    /// Checks a request, and answers it unless that takes a search.
    pub fn accept(&self, call: &Call) -> Result<Work, Error> {
        if call.body.len() > LARGEST_BODY { Err(too_large()) } else { catch_panic(|| (self.accept)(call)) }
    }
}

/// A route's body for a generator.
#[derive(Deserialize)]
struct GeneratorBody {
    seconds: Option<f64>,
    #[serde(flatten)]
    request: Object,
}

fn accept<G: Game>(handler: &Handler<G>, call: &Call) -> Result<Work, Error> {
    match handler {
        Handler::Immediate(answer) => answer(call).map(Work::Done),
        Handler::Query(parse) => {
            let Body { board, seconds, request } = G::body(json::from_bytes(call.body)?)?;
            let query = parse(request)?;
            query.check(&board)?;
            let seconds = seconds.or(query.default_seconds());
            let job = move |session: &Session| {
                let mut solver = G::solver(session.limits());
                Ok(query.answer(&mut solver, &board, Some(session))?.text)
            };
            Search::new(seconds, Box::new(job)).map(Work::Search)
        }
        Handler::Generator(parse) => {
            let GeneratorBody { seconds, request } = json::from_bytes(call.body)?;
            let generate = parse(request)?;
            let job = move |session: &Session| Ok(generate(1, session.limits(), Some(session))?.remove(0));
            Search::new(seconds, Box::new(job)).map(Work::Search)
        }
    }
}

/// Finds a reply in JSON.
type Job = Box<dyn FnOnce(&Session) -> Result<String, Error> + Send>;

/// A request that has been checked, and is ready to run.
pub struct Search {
    /// The time limit that the client asks for.
    time: Duration,
    job: Job,
}

impl Search {
    /// A search that asks to be stopped after `seconds`.
    pub fn new(seconds: Option<f64>, job: Job) -> Result<Search, Error> {
        if seconds.is_some_and(|seconds| seconds <= 0.0) {
            return Err(Error::new(Code::BadRequest, msg!("usage-expected-seconds")));
        }
        let time = seconds.and_then(|seconds| Duration::try_from_secs_f64(seconds).ok()).unwrap_or(Duration::MAX);
        Ok(Search { time, job })
    }

    /// Searches for at most `time`, and returns the last line. `events` gets the lines before it.
    pub fn run(self, limits: Limits, time: Duration, locale: Locale, events: EventSink) -> String {
        let session = Session::start(locale.language, limits, time.min(self.time), events);
        match catch_panic(|| (self.job)(&session)) {
            Ok(reply) => result_line(&reply),
            Err(error) => locale.error_line(error),
        }
    }
}
