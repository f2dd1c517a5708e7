//! The questions by name, in JSON, as `docs/api.md` describes them. The server and the page's worker only carry the
//! bytes, so a line in [`all`] gives a new question to both.

mod call;
mod cases;
mod mayan;
mod search;
mod stake;
#[cfg(test)]
mod typescript;

use std::panic::{AssertUnwindSafe, catch_unwind};

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use ts_rs::TS;

pub use call::{Call, LARGEST_BODY, Locale, too_large};
pub use search::{Search, Session};

use crate::{Code, Refusal, msg};

/// Every route.
pub fn all() -> Vec<Route> {
    vec![
        Route::of_text("mayan/read", mayan::read),
        Route::at_once("mayan/play", mayan::play),
        Route::at_once("mayan/show", mayan::show),
        Route::search("mayan/solve", mayan::solve),
        Route::search("mayan/analyze", mayan::analyze),
        Route::search("mayan/generate", mayan::generate),
        Route::of_text("stake/read", stake::read),
        Route::at_once("stake/play", stake::play),
        Route::at_once("stake/show", stake::show),
        Route::search("stake/solve", stake::solve),
        Route::search("stake/analyze", stake::analyze),
        Route::search("stake/choose", stake::choose),
        Route::search("stake/estimate", stake::estimate),
        Route::search("stake/drill", stake::drill),
        Route::search("stake/generate", stake::generate),
    ]
}

/// The refusal of a path that is no route's.
pub fn not_found(path: &str) -> Refusal {
    Refusal::new(Code::NotFound, msg!("request-not-found", path))
}

/// The refusal of a request on which the program itself went wrong.
pub fn failed() -> Refusal {
    Refusal::new(Code::Failed, msg!("request-failed"))
}

/// What a route makes of a request that it accepts.
pub enum Work {
    /// The reply.
    Done(Value),
    /// A search, which the door runs where it will hold up nothing else.
    Search(Search<Value>),
}

type Handler = dyn Fn(&Call) -> Result<Work, Refusal> + Send + Sync;

/// One question under its name.
pub struct Route {
    /// `GAME/VERB`.
    pub name: &'static str,
    handler: Box<Handler>,
    #[cfg(test)]
    types: typescript::Declare,
}

impl Route {
    /// Checks a request, and answers it unless that takes a search.
    pub fn accept(&self, call: &Call) -> Result<Work, Refusal> {
        if call.body.len() > LARGEST_BODY { Err(too_large()) } else { surviving(|| (self.handler)(call)) }
    }

    #[cfg_attr(not(test), expect(clippy::extra_unused_type_parameters, reason = "the page's types come from them"))]
    fn new<Q: TS + 'static, R: TS + 'static>(name: &'static str, handler: Box<Handler>) -> Route {
        Route {
            name,
            handler,
            #[cfg(test)]
            types: typescript::declare::<Q, R>,
        }
    }

    /// A route whose body is a text, and whose request is in the query.
    fn of_text<Q: Request, R: Reply>(name: &'static str, answer: fn(Q, &Call) -> Result<R, Refusal>) -> Route {
        Route::new::<Q, R>(name, Box::new(move |call| Ok(Work::Done(json!(answer(call.options()?, call)?)))))
    }

    fn at_once<Q: Request, R: Reply>(name: &'static str, answer: fn(Q, Locale) -> Result<R, Refusal>) -> Route {
        Route::new::<Q, R>(name, Box::new(move |call| Ok(Work::Done(json!(answer(call.json()?, call.locale)?)))))
    }

    fn search<Q: Request, R: Reply>(name: &'static str, plan: fn(Q) -> Result<Search<R>, Refusal>) -> Route {
        Route::new::<Q, R>(name, Box::new(move |call| Ok(Work::Search(plan(call.json()?)?.in_json()))))
    }
}

trait Request: DeserializeOwned + TS + 'static {}
impl<T: DeserializeOwned + TS + 'static> Request for T {}

trait Reply: Serialize + TS + 'static {}
impl<T: Serialize + TS + 'static> Reply for T {}

/// Makes a panic one request's failure. Requests share no state that it could leave broken.
fn surviving<T>(work: impl FnOnce() -> Result<T, Refusal>) -> Result<T, Refusal> {
    catch_unwind(AssertUnwindSafe(work)).unwrap_or_else(|_| Err(failed()))
}
