//! A request as it arrives at a route, and who is to read the reply.

use gridsolve::text::Remedy;
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::error::{Code, Error};
use crate::reading::FrontEnd;
use crate::wording::{Language, Translations};
use crate::{json, msg};

/// The keys of a URL's query that every route takes.
const LANGUAGE_KEY: &str = "lang";
const FRONT_END_KEY: &str = "door";

/// How messages are worded for a client.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Locale {
    /// Their language.
    pub language: Language,
    /// The front end whose flags or controls a remedy names.
    pub front_end: FrontEnd,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub(crate) struct ErrorReply {
    code: Code,
    message: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    cells: Option<Vec<(usize, usize)>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    kind: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional, type = "string"))]
    remedy: Option<Remedy>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional, type = "Record<string, string>"))]
    translations: Option<Translations>,
}

impl Locale {
    /// The locale that a URL's query names.
    pub fn of(query: &str) -> Locale {
        let value_of = |wanted| pairs(query).find(|(key, _)| key == wanted).map(|(_, value)| value);
        let is_page = value_of(FRONT_END_KEY).is_some_and(|name| name == "page");
        Locale {
            language: value_of(LANGUAGE_KEY).and_then(|code| Language::of_locale(&code)).unwrap_or_default(),
            front_end: if is_page { FrontEnd::Page } else { FrontEnd::CommandLine },
        }
    }

    /// An error as `{"error": …}`. The page also learns its kind, its remedy and its translations.
    pub fn error_line(self, Error { code, message, cells, remedy }: Error) -> String {
        let is_page = self.front_end == FrontEnd::Page;
        let reply = ErrorReply {
            code,
            message: message.text(self.language),
            cells: Some(cells).filter(|cells| !cells.is_empty()),
            kind: message.id().filter(|_| is_page).map(str::to_owned),
            remedy: remedy.filter(|_| is_page),
            translations: is_page.then(|| message.translations()),
        };
        format!(r#"{{"error":{}}}"#, json::to_string(&reply))
    }
}

/// One request to a route.
pub struct Call<'a> {
    /// How to word the reply.
    pub locale: Locale,
    pub(crate) body: &'a [u8],
    query: &'a str,
}

fn pairs(query: &str) -> form_urlencoded::Parse<'_> {
    form_urlencoded::parse(query.as_bytes())
}

impl<'a> Call<'a> {
    /// `query` is encoded as in a URL, without the `?`.
    pub fn new(query: &'a str, body: &'a [u8]) -> Call<'a> {
        Call { locale: Locale::of(query), body, query }
    }

    /// The query without the locale's keys.
    pub(crate) fn options<T: DeserializeOwned>(&self) -> Result<T, Error> {
        let rest = pairs(self.query).filter(|(key, _)| key != LANGUAGE_KEY && key != FRONT_END_KEY);
        let rest = form_urlencoded::Serializer::new(String::new()).extend_pairs(rest).finish();
        serde_path_to_error::deserialize(serde_urlencoded::Deserializer::new(pairs(&rest)))
            .map_err(|error| Error::new(Code::BadRequest, msg!("request-bad-query", why = error.to_string())))
    }
}
