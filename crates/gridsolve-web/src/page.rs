//! The page's files, embedded in the binary.

use axum::Router;
use axum::http::header::CONTENT_TYPE;
use axum::response::Html;
use axum::routing::get;

use crate::svg;

macro_rules! embed {
    ($($path:literal),* $(,)?) => {
        &[$((concat!("/", $path), include_str!(concat!("../page/", $path)))),*]
    };
}

const FILES: &[(&str, &str)] = embed![
    "api.js",
    "controls.js",
    "dialog.js",
    "dom.js",
    "editor.js",
    "grid.js",
    "header.js",
    "help.js",
    "icon.svg",
    "icons.js",
    "language.js",
    "line.js",
    "link.js",
    "main.js",
    "mayan/board.js",
    "mayan/drag.js",
    "mayan/edit.js",
    "mayan/new.js",
    "mayan/play.js",
    "preferences.js",
    "shelf.js",
    "stake/analysis.js",
    "stake/board.js",
    "stake/edit.js",
    "stake/new.js",
    "stake/play.js",
    "stake/review.js",
    "stake/scores.js",
    "status.js",
    "style/base.css",
    "style/board.css",
    "style/layout.css",
    "text/en.js",
    "text/zh.js",
    "transfer.js",
];

fn media_type(path: &str) -> &'static str {
    match path.rsplit('.').next() {
        Some("css") => "text/css; charset=utf-8",
        Some("svg") => "image/svg+xml",
        _ => "text/javascript; charset=utf-8",
    }
}

pub fn routes() -> Router {
    // The page draws with the same pieces as a downloaded picture.
    let index = include_str!("../page/index.html").replace("<!-- pieces -->", &svg::all_pieces());
    FILES.iter().fold(Router::new().route("/", get(Html(index))), |routes, &(path, text)| {
        routes.route(path, get(([(CONTENT_TYPE, media_type(path))], text)))
    })
}
