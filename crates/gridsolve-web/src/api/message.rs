//! Request bodies, replies and refusals.

use std::fmt::Display;

use axum::body::{Bytes, to_bytes};
use axum::extract::{FromRequest, Request};
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::json;

const LARGEST_BODY: usize = 1 << 20;

/// Why a request was not answered.
#[derive(Debug, Serialize)]
pub struct Refusal {
    #[serde(skip)]
    status: StatusCode,
    code: &'static str,
    message: String,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    cells: Vec<(usize, usize)>,
}

impl Refusal {
    pub fn new(status: StatusCode, code: &'static str, message: impl Display) -> Refusal {
        Refusal { status, code, message: message.to_string(), cells: Vec::new() }
    }

    pub fn bad(code: &'static str, message: impl Display) -> Refusal {
        Refusal::new(StatusCode::BAD_REQUEST, code, message)
    }

    pub fn too_large(message: impl Display) -> Refusal {
        Refusal::new(StatusCode::PAYLOAD_TOO_LARGE, "too-large", message)
    }

    /// `index` counts from 0.
    pub fn illegal_move(index: usize, why: impl Display) -> Refusal {
        Refusal::bad("illegal-move", format_args!("move {} cannot be played: {why}", index + 1))
    }

    pub fn at(self, cells: &[(usize, usize)]) -> Refusal {
        Refusal { cells: cells.to_vec(), ..self }
    }
}

impl IntoResponse for Refusal {
    fn into_response(self) -> Response {
        (self.status, Json(json!({ "error": self }))).into_response()
    }
}

/// A request's body, within the limit on size.
pub struct Bounded(pub Bytes);

impl<S: Sync> FromRequest<S> for Bounded {
    type Rejection = Refusal;

    async fn from_request(request: Request, _: &S) -> Result<Bounded, Refusal> {
        let body = to_bytes(request.into_body(), LARGEST_BODY).await;
        body.map(Bounded).map_err(|_| Refusal::too_large(format_args!("expected at most {} MiB", LARGEST_BODY >> 20)))
    }
}

/// JSON in either direction. Unlike axum's own, it needs no `Content-Type` and fails as a [`Refusal`].
pub struct Json<T>(pub T);

impl<S: Sync, T: DeserializeOwned> FromRequest<S> for Json<T> {
    type Rejection = Refusal;

    async fn from_request(request: Request, state: &S) -> Result<Json<T>, Refusal> {
        let Bounded(body) = Bounded::from_request(request, state).await?;
        serde_json::from_slice(&body).map(Json).map_err(|error| Refusal::bad("bad-request", error))
    }
}

impl IntoResponse for Json<serde_json::Value> {
    fn into_response(self) -> Response {
        ([(header::CONTENT_TYPE, "application/json")], format!("{}\n", self.0)).into_response()
    }
}

pub type Reply = Result<Json<serde_json::Value>, Refusal>;
