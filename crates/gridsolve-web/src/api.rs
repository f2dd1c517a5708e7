//! Puts the routes of `gridsolve-api` on HTTP. It keeps no state: every request carries its position.

use std::sync::Arc;

use axum::Router;
use axum::body::{Body, to_bytes};
use axum::http::{StatusCode, Uri, header};
use axum::response::{IntoResponse, Response};
use axum::routing::post;
use gridsolve_api::call::{Call, Locale};
use gridsolve_api::routes::{self, LARGEST_BODY, Route, Work};
use gridsolve_api::{Code, Error, msg, verb};

use crate::search::{Searches, Settings};

pub fn routes(settings: Settings) -> Router {
    let searches = Searches::new(settings);
    routes::all().into_iter().map(Arc::new).fold(Router::new(), |router, route| {
        let path = format!("/{}", route.name);
        let searches = searches.clone();
        let handle = move |uri: Uri, body: Body| async move {
            answer(&route, &searches, &uri, body).await.unwrap_or_else(|error| error_response(&uri, error))
        };
        router.route(&path, post(handle))
    })
}

async fn answer(route: &Route, searches: &Searches, uri: &Uri, body: Body) -> Result<Response, Error> {
    let body = to_bytes(body, LARGEST_BODY).await.map_err(|_| routes::too_large())?;
    let call = Call::new(uri.query().unwrap_or_default(), &body);
    match route.accept(&call)? {
        Work::Done(reply) => Ok(json(StatusCode::OK, &reply)),
        Work::Search(search) => searches.run(search, call.locale).await,
    }
}

fn json(status: StatusCode, line: &str) -> Response {
    (status, [(header::CONTENT_TYPE, "application/json")], format!("{line}\n")).into_response()
}

pub fn error_response(uri: &Uri, error: Error) -> Response {
    let status = match error.code {
        Code::Forbidden => StatusCode::FORBIDDEN,
        Code::NotFound => StatusCode::NOT_FOUND,
        Code::WrongMethod => StatusCode::METHOD_NOT_ALLOWED,
        Code::TooLarge => StatusCode::PAYLOAD_TOO_LARGE,
        Code::Failed => StatusCode::INTERNAL_SERVER_ERROR,
        Code::Busy => StatusCode::SERVICE_UNAVAILABLE,
        _ => StatusCode::BAD_REQUEST,
    };
    json(status, &Locale::of(uri.query().unwrap_or_default()).error_line(error))
}

pub async fn not_found(uri: Uri) -> Response {
    error_response(&uri, verb::not_found(uri.path()))
}

pub async fn wrong_method(uri: Uri) -> Response {
    error_response(&uri, Error::new(Code::WrongMethod, msg!("request-wrong-method")))
}
