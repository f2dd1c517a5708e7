//! A request as it arrives, and who is to read the answer.

use gridsolve::text::Remedy;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use ts_rs::TS;

use crate::reading::FrontEnd;
use crate::{Code, Language, Refusal, msg};

/// The most bytes in a request's body.
pub const LARGEST_BODY: usize = 1 << 20;

/// The refusal of a body past [`LARGEST_BODY`].
pub fn too_large() -> Refusal {
    Refusal::new(Code::TooLarge, msg!("request-too-large", mebibytes = LARGEST_BODY >> 20))
}

/// Who reads the messages: the query's `lang` and `door`, which every route takes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Locale {
    /// Their language.
    pub language: Language,
    /// How they would ask for a remedy.
    pub front_end: FrontEnd,
}

#[derive(Serialize, TS)]
pub(super) struct Failure {
    code: Code,
    message: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    cells: Option<Vec<(usize, usize)>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    kind: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional, type = "string")]
    remedy: Option<Remedy>,
}

impl Locale {
    const KEYS: [&str; 2] = ["lang", "door"];

    /// The locale that a query names.
    pub fn of(query: &str) -> Locale {
        let [language, door] = Locale::KEYS.map(|key| pairs(query).find(|pair| pair.0 == key).map(|pair| pair.1));
        Locale {
            language: language.and_then(|code| Language::of_locale(&code)).unwrap_or_default(),
            front_end: if door.is_some_and(|door| door == "page") { FrontEnd::Page } else { FrontEnd::CommandLine },
        }
    }

    /// A refusal as `{"error": …}`. The page also learns its kind and its remedy.
    pub fn refuse(self, Refusal { code, message, cells, remedy }: Refusal) -> Value {
        let is_at_page = self.front_end == FrontEnd::Page;
        let failure = Failure {
            code,
            message: message.text(self.language),
            cells: Some(cells).filter(|cells| !cells.is_empty()),
            kind: message.id().filter(|_| is_at_page).map(str::to_owned),
            remedy: remedy.filter(|_| is_at_page),
        };
        json!({ "error": failure })
    }
}

/// One request to a route.
pub struct Call<'a> {
    /// Who asks.
    pub locale: Locale,
    pub(super) body: &'a [u8],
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

    pub(super) fn json<T: DeserializeOwned>(&self) -> Result<T, Refusal> {
        let refuse = |error| Refusal::new(Code::BadRequest, msg!("request-bad-json", why = format!("{error}")));
        serde_json::from_slice(self.body).map_err(refuse)
    }

    /// The rest of the query.
    pub(super) fn options<T: DeserializeOwned>(&self) -> Result<T, Refusal> {
        let rest = pairs(self.query).filter(|(key, _)| !Locale::KEYS.contains(&&**key));
        let rest = form_urlencoded::Serializer::new(String::new()).extend_pairs(rest).finish();
        serde_path_to_error::deserialize(serde_urlencoded::Deserializer::new(pairs(&rest)))
            .map_err(|error| Refusal::new(Code::BadRequest, msg!("request-bad-query", why = error.to_string())))
    }
}
