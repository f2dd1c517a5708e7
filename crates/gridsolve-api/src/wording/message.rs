//! A message as data, which takes its words only when its language is known.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::fmt;

use fluent_bundle::{FluentArgs, FluentValue};
use gridsolve::text::Place;

use super::catalogue;
use super::language::Language;

/// A [`Message`] from its id in the catalogue and its fields. A bare `name` is short for `name = name`.
///
/// ```
/// use gridsolve_api::{Language, msg};
///
/// let message = msg!("cli-seed", seed = 7);
/// assert_eq!(message.to_string(), "seed: 7");
/// assert_eq!(message.text(Language::Zh), "种子：7");
/// ```
#[macro_export]
macro_rules! msg {
    ($id:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::Message::new($id, ::std::vec![$((stringify!($name).into(), $crate::msg!(@field $name $($value)?))),*])
    };
    (@field $name:ident) => { $crate::wording::Field::from($name) };
    (@field $name:ident $value:expr) => { $crate::wording::Field::from($value) };
}

/// Something to tell a person, not yet in any language. It displays in [`Language::current`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Message(Content);

#[derive(Clone, Debug, PartialEq, Eq)]
enum Content {
    Catalogued {
        id: Cow<'static, str>,
        fields: Vec<(Cow<'static, str>, Field)>,
    },
    /// An error that has its own English.
    Translated {
        english: String,
        translation: Box<Message>,
    },
    Verbatim(String),
    Joined {
        parts: Vec<Message>,
        separator: Box<Message>,
    },
    Placed {
        message: Box<Message>,
        place: Box<Place>,
        source: String,
    },
    OnLine {
        message: Box<Message>,
        place: Box<Place>,
    },
}

/// A message's words under each language's code, for a client whose reader may change language.
pub type Translations = BTreeMap<&'static str, String>;

impl Message {
    /// Prefer [`msg!`], which the catalogue's test can check.
    pub fn new(id: impl Into<Cow<'static, str>>, fields: Vec<(Cow<'static, str>, Field)>) -> Message {
        Message(Content::Catalogued { id: id.into(), fields })
    }

    /// `error` as it displays in English, and `translation` in any other language.
    pub(super) fn translated(error: &dyn fmt::Display, translation: Message) -> Message {
        Message(Content::Translated { english: error.to_string(), translation: Box::new(translation) })
    }

    /// Text that is the same in every language.
    pub fn verbatim(text: impl fmt::Display) -> Message {
        Message(Content::Verbatim(text.to_string()))
    }

    /// `parts` with `separator` between them.
    pub fn join(parts: impl IntoIterator<Item = Message>, separator: Message) -> Message {
        Message(Content::Joined { parts: parts.into_iter().collect(), separator: Box::new(separator) })
    }

    /// The message under the name `source`, with the line of `place` and a mark under its column.
    #[must_use]
    pub fn at(self, place: &Place, source: &str) -> Message {
        Message(Content::Placed { message: Box::new(self), place: Box::new(place.clone()), source: source.to_owned() })
    }

    /// As [`Message::at`], for a reader who knows no compiler's notation: it names the line in words.
    #[must_use]
    pub fn on_line(self, place: &Place) -> Message {
        Message(Content::OnLine { message: Box::new(self), place: Box::new(place.clone()) })
    }

    /// Its id in the catalogue. A message whose first field is a `problem` has the id of that problem.
    pub fn id(&self) -> Option<&str> {
        match &self.0 {
            Content::Catalogued { id, fields } => match fields.first() {
                Some((name, Field::Message(problem))) if name == "problem" => problem.id(),
                _ => Some(id),
            },
            Content::Placed { message, .. }
            | Content::OnLine { message, .. }
            | Content::Translated { translation: message, .. } => message.id(),
            Content::Verbatim(_) | Content::Joined { .. } => None,
        }
    }

    /// Its words. An id that the catalogue lacks stands for itself.
    pub fn text(&self, language: Language) -> String {
        match &self.0 {
            Content::Catalogued { id, fields } => {
                let fields: FluentArgs = fields.iter().map(|(name, field)| (&**name, field.value(language))).collect();
                catalogue::word(id, &fields, language).unwrap_or_else(|| id.to_string())
            }
            Content::Translated { english, .. } if language == Language::En => english.clone(),
            Content::Translated { translation, .. } => translation.text(language),
            Content::Verbatim(text) => text.clone(),
            Content::Placed { message, place, source } => place.show(source, &message.text(language)),
            Content::OnLine { message, place } => {
                let shown = place.show("", &message.text(language));
                let problem = shown.split_once(": ").map_or(&*shown, |(_notation, problem)| problem);
                msg!("reading-on-line", line = place.line(), problem).text(language)
            }
            Content::Joined { parts, separator } => {
                parts.iter().map(|part| part.text(language)).collect::<Vec<_>>().join(&separator.text(language))
            }
        }
    }

    /// Its words in every language.
    pub fn translations(&self) -> Translations {
        Language::ALL.into_iter().map(|language| (language.code(), self.text(language))).collect()
    }
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.text(Language::current()))
    }
}

impl std::error::Error for Message {}

/// What fills a gap in a message.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Field {
    /// A number, which can choose a plural.
    Number(i32),
    /// Text, as it is.
    Text(String),
    /// Another message, in the same language.
    Message(Message),
}

impl Field {
    fn value(&self, language: Language) -> FluentValue<'_> {
        match self {
            Field::Number(number) => number.into(),
            Field::Text(text) => text.as_str().into(),
            Field::Message(message) => message.text(language).into(),
        }
    }
}

macro_rules! fields {
    ($($source:ty),* => |$value:ident| $field:expr) => {
        $(impl From<$source> for Field {
            fn from($value: $source) -> Field {
                $field
            }
        })*
    };
}

// Fluent's numbers are floating-point, and would round a seed or a count of solutions.
fields!(u32, u64, u128, usize, i64 => |n| i32::try_from(n).map_or_else(|_| Field::Text(n.to_string()), Field::Number));
fields!(u8, u16 => |number| Field::Number(number.into()));
fields!(i32 => |number| Field::Number(number));
fields!(String => |text| Field::Text(text));
fields!(Message => |message| Field::Message(message));
fields!(&str, char, bool => |value| Field::Text(value.to_string()));
fields!(gridsolve::stake::Cell, gridsolve::stake::Player, gridsolve::mayan::Rules => |value| Field::Text(value.to_string()));

impl<T: Clone + Into<Field>> From<&T> for Field {
    fn from(value: &T) -> Field {
        value.clone().into()
    }
}
