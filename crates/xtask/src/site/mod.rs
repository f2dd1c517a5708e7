//! `cargo xtask site`: the page with its engines inside, as one file and as a site that works offline.

mod engine;
mod page;

use anyhow::{Context, Result, ensure};
use resvg::tiny_skia::{Color, Pixmap, Transform};
use resvg::usvg::{Options, Tree};

use crate::repository::{web_source, write_to_dist};

/// Small enough for any chat or mail.
const LARGEST_FILE: usize = 3_000_000;

pub fn build() -> Result<()> {
    let page = page::in_one_file(&engine::build()?)?;
    ensure!(page.len() < LARGEST_FILE, "the page has grown to {} bytes", page.len());
    publish("gridsolve.html", &page)?;
    publish("site/index.html", page::add_to_head(&page, &web_source("site/hosted.html")?)?)?;
    for name in ["site/manifest.webmanifest", "site/offline.js"] {
        publish(name, web_source(name)?)?;
    }
    [192, 512].into_iter().try_for_each(|size| publish(&format!("site/icon-{size}.png"), icon(size)?))
}

fn publish(name: &str, bytes: impl AsRef<[u8]>) -> Result<()> {
    write_to_dist(name, bytes)?;
    println!("dist/{name}");
    Ok(())
}

/// The icon for a home screen, in the middle that no phone's mask cuts off.
fn icon(size: u32) -> Result<Vec<u8>> {
    let tree = Tree::from_str(&web_source("page/icon.svg")?, &Options::default())?;
    let scale = 0.6 * size as f32 / tree.size().width();
    let margin = 0.2 * size as f32;
    let mut pixels = Pixmap::new(size, size).context("an icon has no size")?;
    pixels.fill(Color::WHITE);
    resvg::render(&tree, Transform::from_scale(scale, scale).post_translate(margin, margin), &mut pixels.as_mut());
    Ok(pixels.encode_png()?)
}
