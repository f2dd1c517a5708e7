//! The docs as HTML, for Windows, which has nothing that shows Markdown.

use anyhow::{Context, Result};
use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd, html};

use super::archive::Entry;

/// The page that a user is to open first. It goes to the top of the archive, under a name that says so.
const FIRST_PAGE: &str = "docs/start.zh-CN.md";
const FIRST_PAGE_NAME: &str = "使用说明.html";
const STYLE: &str = include_str!("../../../gridsolve-cli/src/contest/html/document.css");

/// The entries with an HTML page in place of each Markdown one, and the first page before all others.
pub fn for_windows(entries: Vec<Entry>) -> Result<Vec<Entry>> {
    let first = entries.iter().find(|entry| entry.path == FIRST_PAGE).context("the first page is missing")?;
    let mut converted = vec![Entry::new(FIRST_PAGE_NAME, page(first, "docs/")?)];
    for entry in entries {
        converted.push(match entry.path.strip_suffix(".md") {
            Some(stem) => Entry::new(&format!("{stem}.html"), page(&entry, "")?),
            None => entry,
        });
    }
    Ok(converted)
}

/// `way_back` leads from the folder that the page goes to, to the one that its links start from.
fn page(entry: &Entry, way_back: &str) -> Result<String> {
    let mut events: Vec<Event> = Parser::new_ext(str::from_utf8(&entry.bytes)?, Options::ENABLE_TABLES).collect();
    let mut title = None;
    for index in 0..events.len() {
        let (event, rest) = events[index..].split_first_mut().expect("the index is in range");
        match event {
            Event::Start(Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. }) => {
                *dest_url = link(dest_url, way_back).into();
            }
            Event::Start(Tag::Heading { id, .. }) => {
                let text = heading_text(rest);
                *id = Some(anchor(&text).into());
                title.get_or_insert(text);
            }
            _ => {}
        }
    }
    let language = if entry.path.contains(".zh-CN.") { "zh" } else { "en" };
    let mut page = format!(
        r#"<!DOCTYPE html><html lang="{language}"><meta charset="utf-8"><meta name="viewport" content="width=device-width"><title>"#
    );
    html::push_html(&mut page, title.into_iter().map(|title| Event::Text(title.into())));
    page += &format!("</title><style>{STYLE}img {{ max-width: 100%; }}</style>\n");
    html::push_html(&mut page, events.into_iter());
    Ok(page)
}

fn link(target: &str, way_back: &str) -> String {
    if target.starts_with('#') || target.contains("://") {
        return target.to_owned();
    }
    format!("{way_back}{}", target.replace(".md", ".html"))
}

/// The text of the heading whose contents start `events`.
fn heading_text(events: &[Event]) -> String {
    let inside = events.iter().take_while(|event| !matches!(event, Event::End(TagEnd::Heading(_))));
    inside
        .filter_map(|event| if let Event::Text(text) | Event::Code(text) = event { Some(&**text) } else { None })
        .collect()
}

/// The id that GitHub gives a heading, which the docs' links use.
fn anchor(heading: &str) -> String {
    heading.to_lowercase().replace(' ', "-").chars().filter(|&c| c.is_alphanumeric() || "-_".contains(c)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::repository::root;

    #[test]
    fn the_first_page_comes_first_names_no_cargo_and_links_to_html() {
        let entries = for_windows(Entry::all_under(root(), "docs").unwrap()).unwrap();
        let text = |path: &str| str::from_utf8(&entries.iter().find(|it| it.path == path).unwrap().bytes).unwrap();
        assert_eq!(entries[0].path, FIRST_PAGE_NAME);
        assert!(text(FIRST_PAGE_NAME).contains(r#"href="docs/contest.zh-CN.html""#));
        assert!(!text(FIRST_PAGE_NAME).contains("cargo"));
        assert!(text("docs/contest.html").contains(r#"<h2 id="known-faults">"#));
        for entry in &entries {
            let has_source_link = String::from_utf8_lossy(&entry.bytes).contains(r#"href="../crates/"#);
            assert!(!entry.path.ends_with(".md") && !has_source_link, "{}", entry.path);
        }
    }
}
