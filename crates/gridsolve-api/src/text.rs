//! What the two games' `read` and `show` share.

use gridsolve::text::{Kind, ReadError};
use serde::Serialize;

use crate::call::Call;
use crate::error::{Code, Error};
use crate::game::Game;
use crate::msg;
use crate::reading::{self, FrontEnd};
use crate::wording::{Message, Translations};

const MOST_CASES: usize = 10_000;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "Cases"))]
pub struct CaseList<T> {
    cases: Vec<T>,
    warnings: Vec<String>,
    /// Each warning in every language, for the page alone.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional, type = "Record<string, string>[]"))]
    translations: Option<Vec<Translations>>,
}

/// Every case of a call's body, or its first error. Messages call the text `source`.
pub fn read<G: Game, T: for<'a> From<&'a G::Board>>(
    call: &Call,
    options: G::ReadOptions,
    source: Option<&str>,
) -> Result<CaseList<T>, Error> {
    let placed = |error: &ReadError| reading::show(error, source.unwrap_or("<text>"), call.locale.front_end);
    let is_page = call.locale.front_end == FrontEnd::Page;
    let mut cases = Vec::new();
    let mut warnings = Vec::new();
    let mut input = call.body;
    for case in G::read(&mut input, options) {
        let case = match case {
            Ok(case) => case,
            // People paste a statement's sample whole.
            Err(error) if is_page && *error.kind() == Kind::ExpectedOutput && !cases.is_empty() => {
                warnings.push(msg!("reading-output-skipped").on_line(error.place()));
                break;
            }
            Err(error) => return Err(Error { remedy: error.remedy(), ..Error::new(Code::BadText, placed(&error)) }),
        };
        if cases.len() == MOST_CASES {
            return Err(Error::new(Code::TooLarge, msg!("request-too-many-cases", most = MOST_CASES)));
        }
        warnings.extend(case.warnings.iter().map(placed));
        cases.push(T::from(&case.value));
    }
    Ok(CaseList {
        cases,
        warnings: warnings.iter().map(|warning| warning.text(call.locale.language)).collect(),
        translations: is_page.then(|| warnings.iter().map(Message::translations).collect()),
    })
}

/// A board in both text formats, and as a picture.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Drawing {
    pub picture: String,
    pub judge: Option<String>,
    pub svg: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub needs_to_move: Option<bool>,
    /// A level's `Stack` in a puzzle file of Panel Attack, if that can hold it.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub stack: Option<String>,
}
