//! The steps' nodes, as a bar chart and as a table.

use gridsolve_api::msg;
use gridsolve_judge::lesson::Step;
use indicatif::HumanCount;
use maud::{Markup, html};

/// A step's nodes for a person. One that ran out of time needs more than it visited.
pub fn shown_nodes(step: &Step) -> String {
    let more_than = if step.answer.is_err() { "> " } else { "" };
    format!("{more_than}{}", HumanCount(step.nodes))
}

/// A bar for the step at `index`, below one for its baseline.
pub fn bars(steps: &[Step], index: usize) -> Markup {
    let shown: Vec<usize> = steps[index].baseline.into_iter().chain([index]).collect();
    let most = shown.iter().map(|&at| steps[at].nodes).fold(1, u64::max);
    html! {
        .chart {
            @for at in shown {
                p { span { (at + 1) ". " (steps[at].title) } b { (shown_nodes(&steps[at])) } }
                (bar(steps[at].nodes as f64 / most as f64))
            }
            p.gain { (steps[index].remark(steps)) }
        }
    }
}

/// Every step. The bars are logarithmic, since the counts span many powers of ten.
pub fn table(steps: &[Step]) -> Markup {
    let length = |step: &Step| (step.nodes as f64).ln_1p();
    let longest = steps.iter().map(length).fold(1.0, f64::max);
    html! {
        table.steps {
            tr {
                th { (msg!("lesson-method")) }
                th { (msg!("lesson-nodes")) }
                th { (msg!("lesson-scale")) }
                th { (msg!("lesson-gain")) }
            }
            @for (number, step) in (1..).zip(steps) {
                tr {
                    td { (number) ". " (step.title) }
                    td { (shown_nodes(step)) }
                    td { (bar(length(step) / longest)) }
                    td { (step.remark(steps)) }
                }
            }
        }
    }
}

fn bar(fraction: f64) -> Markup {
    html! { .bar style=(format!("width:{:.1}%", 100.0 * fraction)) {} }
}
