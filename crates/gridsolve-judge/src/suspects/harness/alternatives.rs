//! The pieces of code that the schemata can switch to, and those of them that the compiler refuses.

use std::collections::{HashMap, HashSet};

use super::sites::{Hosting, Switch};

/// The names that `#line` gives to an alternative's code, and to the code around it. The line is the alternative's
/// number or the site's, so that a compiler's error says what it refuses.
const ALTERNATIVE_FILE: &str = "gs-alternative";
const SITE_FILE: &str = "gs-site";

/// The code of all alternatives, by site.
#[derive(Default)]
pub struct Alternatives {
    /// Each has a number from 1, which no other site has.
    by_site: HashMap<usize, Vec<(usize, String)>>,
    count: usize,
    /// The numbers of those that the compiler has refused.
    refused: HashSet<usize>,
}

impl Alternatives {
    pub fn add(&mut self, site: usize, code: String) -> Switch {
        let listed = self.by_site.entry(site).or_default();
        let value = listed.iter().find(|(_, known)| *known == code).map(|&(value, _)| value).unwrap_or_else(|| {
            self.count += 1;
            listed.push((self.count, code));
            self.count
        });
        Switch { site, value }
    }

    pub fn has(&self, site: usize) -> bool {
        self.by_site.get(&site).is_some_and(|listed| listed.iter().any(|(value, _)| !self.refused.contains(value)))
    }

    pub fn is_refused(&self, switch: &Switch) -> bool {
        self.by_site.contains_key(&switch.site) && self.refused.contains(&switch.value)
    }

    /// Drops what a compiler's log complains of, and says whether that is anything.
    pub fn refuse(&mut self, log: &str) -> bool {
        let lines_of = |file: &str| -> Vec<usize> {
            let places = log.lines().filter_map(|line| line.strip_prefix(file)?.split(':').nth(1));
            places.filter_map(|number| number.parse().ok()).collect()
        };
        let before = self.refused.len();
        self.refused.extend(lines_of(ALTERNATIVE_FILE));
        // A note on an alternative's error may point to any site, so sites are blamed only if no alternative is.
        if self.refused.len() == before {
            let listed = lines_of(SITE_FILE).into_iter().filter_map(|site| self.by_site.get(&site));
            self.refused.extend(listed.flatten().map(|&(value, _)| value));
        }
        self.refused.len() > before
    }

    /// The code that runs the site's chosen alternative, or else `original`.
    pub fn choice(&self, site: usize, hosting: Hosting, original: &str, plain_original: &str) -> String {
        let switch = format!("gs_switches[{site}]");
        let mut chain = String::new();
        for (value, code) in self.by_site[&site].iter().filter(|(value, _)| !self.refused.contains(value)) {
            chain += &format!("\n#line {value} \"{ALTERNATIVE_FILE}\"\n");
            chain += &match hosting {
                Hosting::Statement => format!("if({switch}=={value}){{{code}}}else "),
                Hosting::Test => format!("{switch}=={value}?!!({code}):"),
                Hosting::Integer => format!("{switch}=={value}?(long long)({code}):"),
                Hosting::Effect => format!("{switch}=={value}?(void)({code}):"),
            };
        }
        let own_line = format!("\n#line {site} \"{SITE_FILE}\"\n");
        chain += &own_line;
        match hosting {
            Hosting::Statement => format!("if({switch}){{{chain};}}else{{{original}}}"),
            Hosting::Test => format!("({switch}?({chain}!1):!!({original}))"),
            // The node's type is a guess. If it is no number, the error comes before the chain, and must name this site.
            Hosting::Integer => {
                format!("{own_line}({switch}?(__typeof__(+({plain_original})))({chain}0):({original}))")
            }
            Hosting::Effect => format!("({switch}?({chain}(void)0):(void)({original}))"),
        }
    }
}
