//! Requests from JSON, and replies to it.

use std::fmt::Display;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::error::{Code, Error};
use crate::msg;

/// A request's keys and values, before they are given to its struct.
pub type Object = serde_json::Map<String, Value>;

/// The request of a verb that takes nothing but its board.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct NoKeys {}

fn bad_json(why: &dyn Display) -> Error {
    Error::new(Code::BadRequest, msg!("request-bad-json", why = why.to_string()))
}

pub(crate) fn from_bytes<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, Error> {
    serde_json::from_slice(bytes).map_err(|error| bad_json(&error))
}

/// The object that `text` holds.
pub fn object(text: &str) -> Result<Object, Error> {
    from_bytes(text.as_bytes())
}

/// The request that `object` spells. An error names the key at fault.
pub fn from_object<T: DeserializeOwned>(object: Object) -> Result<T, Error> {
    serde_path_to_error::deserialize(Value::Object(object)).map_err(|error| bad_json(&error))
}

/// A reply as one line of JSON.
pub fn to_string(reply: &impl Serialize) -> String {
    serde_json::to_string(reply).expect("the keys of a reply are strings")
}
