//! The kinds of verb, and a row of a game's table of verbs, which takes and gives JSON.

use gridsolve::Limits;
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::call::Call;
use crate::error::{Code, Error};
use crate::game::Game;
use crate::json::{self, NoKeys, Object};
use crate::msg;
use crate::session::Session;
use crate::typescript::TS;

/// The request of a verb that searches one board.
pub trait Query<G: Game>: DeserializeOwned + TS + Send + Sync + 'static {
    /// What it finds.
    type Reply: Serialize + TS + 'static;

    /// Whether a reply that is not stopped is the same under any limits. Only then may a batch try it in a hurry.
    const IS_EXACT: bool = true;

    /// Refuses a board or a value that [`answer`](Query::answer) cannot take, without searching.
    fn check(&self, board: &G::Board) -> Result<(), Error>;

    /// Searches a board that has passed the check. Only the routes have a `session`.
    fn answer(&self, solver: &mut G::Solver, board: &G::Board, session: Option<&Session>)
    -> Result<Self::Reply, Error>;

    /// Whether a limit cut any part of `reply` short.
    fn is_stopped(reply: &Self::Reply) -> bool;

    /// A route's time limit for a search that has no end of its own, in place of the server's.
    fn default_seconds(&self) -> Option<f64> {
        None
    }
}

/// The request of a verb that makes new boards from a seed.
pub trait Generator: DeserializeOwned + TS + Send + 'static {
    /// One of the things that it makes.
    type Reply: Serialize + TS + 'static;

    /// Refuses a value that is out of range, without searching.
    fn check(&self) -> Result<(), Error> {
        Ok(())
    }

    /// The first `count` that the seed gives, each within `limits`. Only the routes have a `session`.
    fn generate(&self, count: usize, limits: Limits, session: Option<&Session>) -> Result<Vec<Self::Reply>, Error>;
}

/// A query's reply in JSON.
pub struct JsonReply {
    /// One line of JSON.
    pub text: String,
    /// Whether a limit cut any part of it short.
    pub is_stopped: bool,
}

/// Any [`Query`], with its reply in JSON.
#[expect(missing_docs, reason = "each method is that of `Query`")]
pub trait JsonQuery<G: Game>: Send + Sync {
    fn is_exact(&self) -> bool;
    fn check(&self, board: &G::Board) -> Result<(), Error>;
    fn answer(&self, solver: &mut G::Solver, board: &G::Board, session: Option<&Session>) -> Result<JsonReply, Error>;
    fn default_seconds(&self) -> Option<f64>;
}

impl<G: Game, Q: Query<G>> JsonQuery<G> for Q {
    fn is_exact(&self) -> bool {
        Q::IS_EXACT
    }

    fn check(&self, board: &G::Board) -> Result<(), Error> {
        Query::check(self, board)
    }

    fn answer(&self, solver: &mut G::Solver, board: &G::Board, session: Option<&Session>) -> Result<JsonReply, Error> {
        let reply = Query::answer(self, solver, board, session)?;
        Ok(JsonReply { text: json::to_string(&reply), is_stopped: Q::is_stopped(&reply) })
    }

    fn default_seconds(&self) -> Option<f64> {
        Query::default_seconds(self)
    }
}

/// [`Generator::generate`] of a checked request, with its replies in JSON.
pub type JsonGenerator = Box<dyn Fn(usize, Limits, Option<&Session>) -> Result<Vec<String>, Error> + Send>;

type ImmediateHandler = dyn Fn(&Call) -> Result<String, Error> + Send + Sync;
type QueryParser<G> = fn(Object) -> Result<Box<dyn JsonQuery<G>>, Error>;

pub(crate) enum Handler<G> {
    /// The verb needs no search.
    Immediate(Box<ImmediateHandler>),
    Query(QueryParser<G>),
    Generator(fn(Object) -> Result<JsonGenerator, Error>),
}

/// One verb of a game, under its name.
pub struct Verb<G> {
    pub(crate) name: &'static str,
    pub(crate) handler: Handler<G>,
    #[cfg(test)]
    pub(crate) declare: crate::typescript::Declare,
}

impl<G: Game> Verb<G> {
    pub(crate) fn query<Q: Query<G>>(name: &'static str) -> Verb<G> {
        Verb {
            name,
            handler: Handler::Query(|request| Ok(Box::new(json::from_object::<Q>(request)?))),
            #[cfg(test)]
            declare: |all| [format!("{} & {}", all.name::<G::Record>(), all.name::<Q>()), all.name::<Q::Reply>()],
        }
    }

    pub(crate) fn generator<Q: Generator>(name: &'static str) -> Verb<G> {
        let parse = |request| -> Result<JsonGenerator, Error> {
            let request: Q = json::from_object(request)?;
            request.check()?;
            Ok(Box::new(move |count, limits, session| {
                Ok(request.generate(count, limits, session)?.iter().map(json::to_string).collect())
            }))
        };
        Verb {
            name,
            handler: Handler::Generator(parse),
            #[cfg(test)]
            declare: |all| [format!("{} & {{ seconds?: number }}", all.name::<Q>()), all.name::<Q::Reply>()],
        }
    }

    /// A verb whose body is a text, and whose request is in the URL's query.
    pub(crate) fn of_text<Q: DeserializeOwned + TS + 'static, R: Serialize + TS + 'static>(
        name: &'static str,
        answer: fn(Q, &Call) -> Result<R, Error>,
    ) -> Verb<G> {
        let handle = move |call: &Call| Ok(json::to_string(&answer(call.options()?, call)?));
        Verb {
            name,
            handler: Handler::Immediate(Box::new(handle)),
            #[cfg(test)]
            declare: |all| [all.name::<Q>(), all.name::<R>()],
        }
    }

    /// A verb that describes a record's board, and takes no keys of its own.
    pub(crate) fn of_record<R: Serialize + TS + 'static>(
        name: &'static str,
        answer: fn(&G::Record, &Call) -> Result<R, Error>,
    ) -> Verb<G> {
        let handle = move |call: &Call| {
            let record = json::from_bytes(call.body)?;
            let reply = answer(&record, call)?;
            let NoKeys {} = json::from_object(G::body(record)?.request)?;
            Ok(json::to_string(&reply))
        };
        Verb {
            name,
            handler: Handler::Immediate(Box::new(handle)),
            #[cfg(test)]
            declare: |all| [all.name::<G::Record>(), all.name::<R>()],
        }
    }
}

/// The error for a name that is no verb's or route's.
pub fn not_found(path: &str) -> Error {
    Error::new(Code::NotFound, msg!("request-not-found", path))
}

/// The query called `name` among `verbs`, with the JSON `request`.
pub fn query<G: Game>(verbs: &[Verb<G>], name: &str, request: &str) -> Result<Box<dyn JsonQuery<G>>, Error> {
    match verbs.iter().find(|verb| verb.name == name) {
        Some(Verb { handler: Handler::Query(parse), .. }) => parse(json::object(request)?),
        _ => Err(not_found(name)),
    }
}

/// The generator called `name` among `verbs`, with the JSON `request`.
pub fn generator<G: Game>(verbs: &[Verb<G>], name: &str, request: &str) -> Result<JsonGenerator, Error> {
    match verbs.iter().find(|verb| verb.name == name) {
        Some(Verb { handler: Handler::Generator(parse), .. }) => parse(json::object(request)?),
        _ => Err(not_found(name)),
    }
}
