//! What the two games' routes for text share.

use gridsolve::text::{Case, Format, ReadError};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::Locale;
use crate::{Code, Refusal, msg, reading};

const MOST_CASES: usize = 10_000;

#[derive(Clone, Copy, Deserialize, TS)]
#[serde(rename_all = "lowercase")]
pub enum FormatName {
    Judge,
    Picture,
}

impl From<FormatName> for Format {
    fn from(name: FormatName) -> Format {
        match name {
            FormatName::Judge => Format::Judge,
            FormatName::Picture => Format::Picture,
        }
    }
}

#[derive(Serialize, TS)]
pub struct Cases<T> {
    cases: Vec<T>,
    warnings: Vec<String>,
}

/// Every case of a text that messages call `source`, or its first error.
pub fn list<T, S: for<'a> From<&'a T>>(
    reader: impl Iterator<Item = Result<Case<T>, ReadError>>,
    source: Option<&str>,
    locale: Locale,
) -> Result<Cases<S>, Refusal> {
    let placed = |error: &ReadError| reading::show(error, source.unwrap_or("<text>"), locale.front_end);
    let (mut cases, mut warnings) = (Vec::new(), Vec::new());
    for case in reader {
        let case =
            case.map_err(|error| Refusal { remedy: error.remedy(), ..Refusal::new(Code::BadText, placed(&error)) })?;
        if cases.len() == MOST_CASES {
            return Err(Refusal::new(Code::TooLarge, msg!("request-too-many-cases", most = MOST_CASES)));
        }
        warnings.extend(case.warnings.iter().map(|warning| placed(warning).text(locale.language)));
        cases.push(S::from(&case.value));
    }
    Ok(Cases { cases, warnings })
}

/// A board in both text formats, and as a picture.
#[derive(Serialize, TS)]
pub struct Drawing {
    pub picture: String,
    pub judge: Option<String>,
    pub svg: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub needs_to_move: Option<bool>,
}
