//! Slides in chapters, and the parts that both games' slides are made of.

use std::fmt::Display;

use gridsolve_api::{Message, msg};
use gridsolve_judge::Contest;
use gridsolve_judge::lesson::Lesson;
use gridsolve_judge::lesson::examples::Pitfall;
use maud::{Markup, Render, html};

use crate::contest::html::document::prose;

/// A game's own slides. The page puts the code and the chart of a step between its `teach` and its `warn`.
pub trait Slides: Lesson {
    fn title() -> Message;
    fn subtitle() -> Message;
    /// A picture of an input, with a caption.
    fn figure(input: &Self::Input) -> Markup;
    /// Adds the chapters that come before the first step.
    fn introduce(deck: &mut Deck);
    /// Adds a classroom method's idea, the `reason` why it is safe, and its search tree.
    fn teach(deck: &mut Deck, method: Self::Method, reason: &Message);
    /// What to say of a method's gain. It has to hold for any input.
    fn moral(method: Self::Method) -> Message;
    /// Adds the wrong ideas that lie close to a classroom method.
    fn warn(deck: &mut Deck, method: Self::Method);
    fn exercises() -> Vec<Message>;
}

#[derive(Default)]
pub struct Deck {
    /// Each chapter's title, and the number of its first slide.
    chapters: Vec<(Message, usize)>,
    slides: Vec<Markup>,
}

impl Deck {
    /// The cover is slide 1.
    fn next_number(&self) -> usize {
        self.slides.len() + 2
    }

    pub fn chapter(&mut self, title: Message) {
        self.chapters.push((title, self.next_number()));
    }

    pub fn add(&mut self, title: Message, body: Markup) {
        let number = self.next_number();
        self.slides.push(html! {
            section #(number) {
                header {
                    @if let Some((chapter, _)) = self.chapters.last() { span { (chapter) } }
                    a href="#1" { (number) }
                }
                h2 { (prose(&title)) }
                .content { (body) }
            }
        });
    }

    /// Adds the slide that opens a step.
    pub fn add_idea(&mut self, title: Message, idea: Message, picture: Markup, reason: &Message) {
        self.add(title, html! { p { (prose(&idea)) } .row { (picture) } (safe(reason)) });
    }

    pub fn add_pitfall<C: Contest>(&mut self, pitfall: &Pitfall<C>, picture: Markup) {
        let body = html! {
            .row {
                (picture)
                .outputs {
                    .right { (listing(&msg!("lesson-right-output"), &pitfall.right)) }
                    .wrong { (listing(&msg!("lesson-wrong-output"), &pitfall.wrong)) }
                }
            }
            (unsafe_because(&pitfall.reason))
        };
        self.add(msg!("lesson-pitfall", title = &pitfall.title), body);
    }

    /// The slides, behind a cover that lists the chapters.
    pub fn finish(self, title: &str, subtitle: &Message) -> Markup {
        html! {
            section.cover id="1" {
                h1 { (title) }
                p { (subtitle) }
                nav { @for (chapter, number) in &self.chapters { a href={ "#" (number) } { (chapter) } } }
                p.aside { (msg!("lesson-keys")) }
            }
            @for slide in self.slides { (slide) }
        }
    }
}

pub fn safe(reason: &Message) -> Markup {
    html! { p.safe { b { (msg!("lesson-safe")) } " " (prose(reason)) } }
}

pub fn unsafe_because(reason: &Message) -> Markup {
    html! { p.unsafe { b { (msg!("lesson-unsafe")) } " " (prose(reason)) } }
}

pub fn captioned(picture: impl Render, caption: impl Display) -> Markup {
    html! { figure { (picture) figcaption { (caption) } } }
}

/// An input or an output under its title.
pub fn listing(title: &Message, text: &str) -> Markup {
    html! { figure.listing { figcaption { (title) } pre { (text) } } }
}
