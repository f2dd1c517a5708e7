//! The JSON API. It keeps no state: every request carries its position.

mod cases;
mod mayan;
mod message;
mod search;
mod stake;

use axum::Router;
use axum::http::{StatusCode, Uri};
use axum::routing::post;

pub use message::Refusal;

use crate::Settings;

pub fn routes(settings: Settings) -> Router {
    Router::new()
        .route("/mayan/read", post(mayan::read))
        .route("/mayan/play", post(mayan::play))
        .route("/mayan/show", post(mayan::show))
        .route("/mayan/solve", post(mayan::solve))
        .route("/mayan/analyze", post(mayan::analyze))
        .route("/mayan/generate", post(mayan::generate))
        .route("/stake/read", post(stake::read))
        .route("/stake/play", post(stake::play))
        .route("/stake/show", post(stake::show))
        .route("/stake/solve", post(stake::solve))
        .route("/stake/analyze", post(stake::analyze))
        .route("/stake/generate", post(stake::generate))
        .with_state(search::Searches::new(settings))
}

pub async fn not_found(uri: Uri) -> Refusal {
    Refusal::new(StatusCode::NOT_FOUND, "not-found", format!("there is nothing at {}", uri.path()))
}

pub async fn wrong_method() -> Refusal {
    Refusal::new(StatusCode::METHOD_NOT_ALLOWED, "wrong-method", "expected POST for the API, and GET for the page")
}
