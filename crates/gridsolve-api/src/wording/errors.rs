//! The library's errors and the system's, as messages.
//!
//! In English each is the error's own `Display`. For the other languages, an error of the library is serialized as
//! `{TAG: VARIANT, "fields": …}`, which names the message `error-TAG-VARIANT` and fills it.

use std::io;

use gridsolve::text::Kind;
use gridsolve::{mayan, stake};
use serde_json::{Map, Value, json};

use super::message::{Field, Message};
use crate::msg;

/// The fields that every translation has, because the library's errors take them from constants.
const LIMITS: [(&str, usize); 6] = [
    ("max_columns", mayan::MAX_COLUMNS),
    ("max_rows", mayan::MAX_ROWS),
    ("max_colours", mayan::MAX_COLOURS as usize),
    ("max_colours_with_inert", mayan::MAX_COLOURS as usize - 1),
    ("max_moves", mayan::MAX_MOVES as usize),
    ("max_cells", stake::MAX_CELLS),
];

fn translation(mut error: Map<String, Value>) -> Message {
    let own_fields = match error.remove("fields") {
        // The keys of an error inside another are a tag with a hyphen, which no field's name has.
        Some(Value::Object(fields)) if !fields.keys().any(|key| key.contains('-')) => fields,
        unnamed => unnamed.into_iter().map(|value| ("value".to_owned(), value)).collect(),
    };
    let (tag, variant) = error.into_iter().next().expect("an error serializes with its tag");
    let id = format!("error-{tag}-{}", variant.as_str().unwrap_or_default());
    let own_fields = own_fields.into_iter().map(|(name, value)| (name.into(), field(value)));
    let limits = LIMITS.map(|(name, limit)| (name.into(), limit.into()));
    Message::new(id, own_fields.chain(limits).collect())
}

fn field(value: Value) -> Field {
    match value {
        Value::Object(error) => translation(error).into(),
        Value::String(text) => text.into(),
        Value::Array(cells) => cell_list(&cells).into(),
        number => number.as_u64().map_or_else(|| number.to_string().into(), Field::from),
    }
}

/// One cell as `(1,2)`, or several with spaces between them.
fn cell_list(values: &[Value]) -> String {
    match values {
        [Value::Number(a), Value::Number(b)] => format!("({a},{b})"),
        cells => cells.iter().filter_map(Value::as_array).map(|cell| cell_list(cell)).collect::<Vec<_>>().join(" "),
    }
}

macro_rules! library_errors {
    ($($error:ty),* $(,)?) => {
        $(impl From<&$error> for Message {
            fn from(error: &$error) -> Message {
                let Value::Object(serialized) = json!(error) else { unreachable!("an error serializes with its tag") };
                Message::translated(error, translation(serialized))
            }
        })*
    };
}

library_errors! {
    Kind,
    mayan::BoardError,
    mayan::GenerateError,
    mayan::IllegalMove,
    mayan::RecipeError,
    stake::BoardError,
    stake::GenerateError,
    stake::IllegalMove,
    stake::RecipeError,
}

impl From<&mayan::UnknownRules> for Message {
    fn from(_: &mayan::UnknownRules) -> Message {
        Message::from(&Kind::UnknownRules)
    }
}

impl From<&stake::FullBoard> for Message {
    fn from(error: &stake::FullBoard) -> Message {
        let [zero, one] = error.scores;
        Message::translated(error, msg!("error-full-board", zero, one))
    }
}

impl From<&io::Error> for Message {
    fn from(error: &io::Error) -> Message {
        Message::translated(error, msg!("error-system", kind = format!("{:?}", error.kind()), text = error.to_string()))
    }
}
