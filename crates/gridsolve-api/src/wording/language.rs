//! The languages, and which of them a message displays in.

use std::cell::Cell;
use std::sync::OnceLock;

/// The whole program's language, once it has chosen one.
static DEFAULT: OnceLock<Language> = OnceLock::new();

thread_local! {
    /// This thread's language while [`Language::during`] runs.
    static OVERRIDE: Cell<Option<Language>> = const { Cell::new(None) };
}

/// A language of the catalogue.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Language {
    /// English.
    #[default]
    En,
    /// Simplified Chinese.
    Zh,
}

impl Language {
    /// Every language.
    pub const ALL: [Language; 2] = [Language::En, Language::Zh];

    /// Its code, as `--lang` takes it.
    pub fn code(self) -> &'static str {
        match self {
            Language::En => "en",
            Language::Zh => "zh",
        }
    }

    /// The language of a code or a locale, such as `zh`, `zh-CN` or `zh_CN.UTF-8`.
    pub fn of_locale(locale: &str) -> Option<Language> {
        let code = locale.split(['-', '_', '.']).next()?;
        Language::ALL.into_iter().find(|language| language.code().eq_ignore_ascii_case(code))
    }

    /// The language in which a [`Message`](super::Message) displays: English, until a program chooses another.
    pub fn current() -> Language {
        OVERRIDE.get().or(DEFAULT.get().copied()).unwrap_or_default()
    }

    /// Makes this the whole program's current language. Only the first call counts.
    pub fn set_default(self) {
        let _ = DEFAULT.set(self);
    }

    /// Makes this the current language of this thread while `work` runs.
    pub fn during<T>(self, work: impl FnOnce() -> T) -> T {
        let before = OVERRIDE.replace(Some(self));
        let result = work();
        OVERRIDE.set(before);
        result
    }
}
