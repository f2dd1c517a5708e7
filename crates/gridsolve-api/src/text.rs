//! What the two games' `read` and `show` share.

use gridsolve::text::ReadError;
use serde::Serialize;

use crate::call::Call;
use crate::error::{Code, Error};
use crate::game::Game;
use crate::{msg, reading};

const MOST_CASES: usize = 10_000;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "Cases"))]
pub struct CaseList<T> {
    cases: Vec<T>,
    warnings: Vec<String>,
}

/// Every case of a call's body, or its first error. Messages call the text `source`.
pub fn read<G: Game, T: for<'a> From<&'a G::Board>>(
    call: &Call,
    options: G::ReadOptions,
    source: Option<&str>,
) -> Result<CaseList<T>, Error> {
    let placed = |error: &ReadError| reading::show(error, source.unwrap_or("<text>"), call.locale.front_end);
    let mut list = CaseList { cases: Vec::new(), warnings: Vec::new() };
    let mut input = call.body;
    for case in G::read(&mut input, options) {
        let case =
            case.map_err(|error| Error { remedy: error.remedy(), ..Error::new(Code::BadText, placed(&error)) })?;
        if list.cases.len() == MOST_CASES {
            return Err(Error::new(Code::TooLarge, msg!("request-too-many-cases", most = MOST_CASES)));
        }
        list.warnings.extend(case.warnings.iter().map(|warning| placed(warning).text(call.locale.language)));
        list.cases.push(T::from(&case.value));
    }
    Ok(list)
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
}
