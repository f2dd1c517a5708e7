//! The lesson as slides for a projector. Each step has its idea, its search tree, its code, its gain and its pitfalls.

mod chart;
mod code;
mod deck;
mod diagram;
mod mayan;
mod stake;
mod tree;

use gridsolve_api::{Language, msg, svg};
use gridsolve_judge::lesson::{Lesson, Step};
use maud::{PreEscaped, html};

pub use self::chart::shown_nodes;
pub use self::deck::Slides;
use self::deck::{Deck, listing};
use super::document::{document, prose};

/// The whole page, in the current language. `steps` are the results on `input`; the other cases are the lesson's own.
pub fn page<L: Slides>(input: &L::Input, steps: &[Step]) -> String {
    let mut deck = Deck::default();
    L::introduce(&mut deck);
    for (index, &method) in L::classroom_methods().iter().enumerate() {
        deck.chapter(msg!("lesson-step", number = L::number(method), title = &steps[index].title));
        L::teach(&mut deck, method, &steps[index].reason);
        add_code::<L>(&mut deck, method);
        let title = if index == 0 { msg!("lesson-first-chart") } else { msg!("lesson-chart") };
        let chart = html! { .row.measured { (L::figure(input)) (chart::bars(steps, index)) } p { (L::moral(method)) } };
        deck.add(title, chart);
        L::warn(&mut deck, method);
    }
    deck.chapter(msg!("lesson-review"));
    add_review::<L>(&mut deck, input, steps);

    let title = L::title().to_string();
    let body = html! {
        svg.pieces { defs { (PreEscaped(svg::with_pieces("<!-- pieces -->"))) } }
        (deck.finish(&title, &L::subtitle()))
    };
    document(&title, include_str!("lesson.css"), body)
}

/// The search function of the first step, or what a later one changes. The last screen offers the whole program.
fn add_code<L: Lesson>(deck: &mut Deck, method: L::Method) {
    let program = L::program(method, Language::current());
    let whole = code::whole(&program, &format!("{}{}.cpp", L::NAME, L::number(method)));
    let Some(baseline) = L::baseline(method) else {
        return deck.add(msg!("lesson-first-code"), html! { (code::definitions(&program, &["dfs("])) (whole) });
    };
    let screens = code::changes(&program);
    let count = screens.len();
    for (part, screen) in (1..).zip(screens) {
        let title = msg!("lesson-code", step = L::number(baseline), part, count);
        deck.add(title, html! { (screen) @if part == count { (whole) } });
    }
}

fn add_review<L: Slides>(deck: &mut Deck, input: &L::Input, steps: &[Step]) {
    let table = html! {
        (chart::table(steps))
        @if let Some(engine) = steps.last() { p.aside { (msg!("lesson-beyond", reason = &engine.reason)) } }
    };
    deck.add(msg!("lesson-table"), table);

    // The programs read the judge's format, which cannot say that a player moves out of turn.
    let text = L::write(input);
    if L::read(text.as_bytes()).is_ok_and(|read| read == *input) {
        let answer = steps.iter().find_map(|step| step.answer.as_ref().ok());
        let case = html! {
            p { (prose(&msg!("lesson-check-idea"))) }
            .row.measured {
                (L::figure(input))
                (listing(&msg!("lesson-input"), &text))
                @if let Some(answer) = answer { (listing(&msg!("lesson-output"), answer)) }
            }
            p { (code::download(&format!("{}.in", L::NAME), &text)) }
        };
        deck.add(msg!("lesson-check"), case);
    }

    let exercises = html! {
        ol { @for exercise in L::exercises() { li { (prose(&exercise)) } } }
        p.aside { (prose(&msg!("lesson-stress", game = L::NAME))) }
    };
    deck.add(msg!("lesson-exercises"), exercises);
}
