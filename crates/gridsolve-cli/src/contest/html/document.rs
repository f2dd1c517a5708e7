//! What all pages share: the frame around the body, and the way to set a message.

use gridsolve_api::{Language, Message};
use maud::{DOCTYPE, Markup, PreEscaped, html};

/// A page loads nothing and runs nothing, so it is safe to open and to pass on.
const CONTENT_SECURITY_POLICY: &str = "default-src 'none'; style-src 'unsafe-inline'; img-src data:";

/// A whole page in the current language, with `style` after the style that all pages share.
pub fn document(title: &str, style: &'static str, body: Markup) -> String {
    let page = html! {
        (DOCTYPE)
        html lang=(Language::current().code()) {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                meta http-equiv="Content-Security-Policy" content=(CONTENT_SECURITY_POLICY);
                title { (title) }
                style { (PreEscaped(include_str!("document.css"))) (PreEscaped(style)) }
            }
            body { (body) }
        }
    };
    page.into_string()
}

/// A message, with what it has between backticks as code.
pub fn prose(message: &Message) -> Markup {
    html! {
        @for (index, part) in message.to_string().split('`').enumerate() {
            @if index % 2 == 1 { code { (part) } } @else { (part) }
        }
    }
}
