//! Folds the page's styles, its bundled script and its engine into its HTML.

use std::io::Write;
use std::process::Command;

use anyhow::{Context, Result, ensure};
use base64::prelude::{BASE64_STANDARD, Engine as _};
use flate2::Compression;
use flate2::write::GzEncoder;

use super::engine::Engine;
use crate::repository::{web_crate, web_source};
use crate::tools::run;

const CHARSET: &str = r#"<meta charset="utf-8" />"#;

/// The page in one file.
pub fn in_one_file(engine: &Engine) -> Result<String> {
    let mut html = gridsolve_api::svg::with_pieces(&web_source("page/index.html")?);
    html = add_to_head(&html, &web_source("site/head.html")?)?;

    let icon = BASE64_STANDARD.encode(web_source("page/icon.svg")?);
    html = replace(&html, r#"href="icon.svg""#, &format!(r#"href="data:image/svg+xml;base64,{icon}""#))?;

    if !web_crate().join("node_modules/esbuild").exists() {
        npm(&["ci", "--no-audit", "--no-fund"]).context("the page's bundler needs Node.js, with npm")?;
    }
    let style = format!("<style>{}</style>", bundle("page/style/all.css")?);
    html = replace(&html, r#"<link rel="stylesheet" href="style/all.css" />"#, &style)?;
    let notice = format!("<script>{}</script>", web_source("page/too-old.js")?);
    html = replace(&html, r#"<script src="too-old.js"></script>"#, &notice)?;
    let script = format!(r#"<script type="module">{}</script>"#, bundle("page/main.js")?);
    html = replace(&html, r#"<script type="module" src="main.js"></script>"#, &script)?;

    let wasm = packed("engine-wasm", &engine.wasm)?;
    let worker = packed("engine-worker", engine.worker.as_bytes())?;
    let licences = engine.licences.replace('&', "&amp;").replace('<', "&lt;");
    replace(&html, "</body>", &format!("{wasm}{worker}<template id=\"licences\">\n{licences}</template>\n</body>"))
}

pub fn add_to_head(html: &str, elements: &str) -> Result<String> {
    replace(html, CHARSET, &format!("{CHARSET}\n{elements}"))
}

/// Replaces `old`, which must be there once: a page that has changed shape must not be packed in part.
fn replace(html: &str, old: &str, new: &str) -> Result<String> {
    ensure!(html.matches(old).count() == 1, "the page must have one {old}");
    Ok(html.replace(old, new))
}

/// `entry` with all that it imports. The `browser` field of `package.json` swaps in the transport that needs no server.
fn bundle(entry: &str) -> Result<String> {
    npm(&["run", "--silent", "bundle", "--", entry])
}

fn npm(arguments: &[&str]) -> Result<String> {
    run(Command::new(if cfg!(windows) { "npm.cmd" } else { "npm" }).args(arguments).current_dir(web_crate()))
}

/// An element for `unpack` in `site/transport.js`.
fn packed(id: &str, bytes: &[u8]) -> Result<String> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::best());
    encoder.write_all(bytes)?;
    let text = BASE64_STANDARD.encode(encoder.finish()?);
    Ok(format!("<script type=\"application/gzip\" id=\"{id}\">{text}</script>\n"))
}
