//! Finds a message's words. A topic is parsed when its first message is worded, so an answer for a judge parses none.

use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};

use super::language::Language;

/// One file of messages in each language. The arrays are in the order of [`Language::ALL`].
struct Topic {
    name: &'static str,
    sources: [&'static str; Language::ALL.len()],
    bundles: [OnceLock<FluentBundle<FluentResource>>; Language::ALL.len()],
}

macro_rules! topics {
    ($($name:literal),* $(,)?) => {
        static TOPICS: [Topic; [$($name),*].len()] = [$(Topic {
            name: $name,
            sources: [
                include_str!(concat!("../../locales/en/", $name, ".ftl")),
                include_str!(concat!("../../locales/zh/", $name, ".ftl")),
            ],
            bundles: [const { OnceLock::new() }; Language::ALL.len()],
        }),*];
    };
}

topics! {
    "bug",
    "cli",
    "contest",
    "error",
    "failure",
    "grade",
    "help",
    "help-contest",
    "journal",
    "layout",
    "lesson",
    "purpose",
    "mayan",
    "reading",
    "report",
    "request",
    "run",
    "stake",
    "suspect",
    "symptom",
    "usage",
}

impl Topic {
    /// The topic with the longest name that starts `id`.
    fn of(id: &str) -> Option<&'static Topic> {
        let starts_id = |topic: &&Topic| id.strip_prefix(topic.name).is_some_and(|rest| rest.starts_with('-'));
        TOPICS.iter().filter(starts_id).max_by_key(|topic| topic.name.len())
    }

    fn bundle(&self, language: Language) -> &FluentBundle<FluentResource> {
        self.bundles[language as usize].get_or_init(|| {
            let mut bundle = FluentBundle::new_concurrent(language.code().parse().into_iter().collect());
            // The marks that isolate a field's direction would show in terminals and in judges' logs.
            bundle.set_use_isolating(false);
            let resource = FluentResource::try_new(self.sources[language as usize].to_owned());
            bundle.add_resource_overriding(resource.unwrap_or_else(|(readable, _)| readable));
            bundle
        })
    }
}

/// The words of the message `id`, or `None` if the catalogue lacks it.
pub fn word(id: &str, fields: &FluentArgs, language: Language) -> Option<String> {
    let bundle = Topic::of(id)?.bundle(language);
    let mut errors = Vec::new();
    let text = bundle.format_pattern(bundle.get_message(id)?.value()?, Some(fields), &mut errors);
    debug_assert!(errors.is_empty(), "{id}: {errors:?}");
    Some(text.into_owned())
}
