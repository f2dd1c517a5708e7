//! Bug variants: the exact ways to write a program wrongly. A right program with one of them is a *mutant*.

use std::fmt::Debug;
use std::hash::Hash;

use crate::bug_class::{BugClass, Combinability, Games, OfficialTests};

/// With more misreadings at once, some combination would fit almost any program.
const MOST_MISREADINGS: usize = 3;

/// One exact way to write a program wrongly. Many classes can be written in several.
pub trait BugVariant: Copy + Debug + Eq + Hash + Send + 'static {
    /// Every variant of the game.
    fn all() -> Vec<Self>;

    /// The classes that it belongs to. A variant may have none: it then keeps test sets strong, and keeps a class's
    /// name from a program that only resembles that class.
    fn classes(&self) -> &[BugClass];

    /// With what it is combined, when a program's answers are to be explained.
    fn combinability(&self) -> Combinability {
        self.classes().first().map_or(Combinability::Never, |class| class.row().combinability)
    }

    /// Whether a lenient set has to let its mutant pass.
    fn is_tolerated(&self) -> bool {
        matches!(self.classes(), [class] if class.row().official_tests == OfficialTests::Pass)
    }
}

/// The bugs of one program.
#[derive(Clone, Copy)]
pub(crate) struct Bugs<'a, V>(pub &'a [V]);

impl<V: BugVariant> Bugs<'_, V> {
    pub fn has(self, variant: impl Into<V>) -> bool {
        self.0.contains(&variant.into())
    }

    pub fn has_class(self, class: BugClass) -> bool {
        self.0.iter().any(|variant| variant.classes().contains(&class))
    }
}

/// The classes of these variants, in the order of the table.
pub(crate) fn classes_of<V: BugVariant>(variants: &[V]) -> Vec<BugClass> {
    let mut classes: Vec<BugClass> = variants.iter().flat_map(V::classes).copied().collect();
    classes.sort_unstable();
    classes
}

/// The ways to write `class`.
pub(crate) fn variants_of<V: BugVariant>(class: BugClass) -> impl Iterator<Item = V> {
    V::all().into_iter().filter(move |variant| variant.classes().contains(&class))
}

/// Adds a `plain` variant for each class of `game` that has none among `variants`, so that no class is left out.
pub(crate) fn with_plain_variants<V: BugVariant>(game: Games, variants: Vec<V>, plain: fn(BugClass) -> V) -> Vec<V> {
    let missing = BugClass::of(game).filter(|&class| !Bugs(&variants).has_class(class));
    missing.map(plain).chain(variants.iter().copied()).collect()
}

/// Every set of variants that may explain a program, the smallest first. Sets with the same ordinary bug stand
/// together, so that an answer which refutes one is likely to refute the next.
pub(crate) fn combinations<V: BugVariant>() -> Vec<Vec<V>> {
    let combined = |how| V::all().into_iter().filter(move |variant| variant.combinability() == how);
    let extended = |set: &Vec<V>, variant| [set.as_slice(), &[variant]].concat();

    let mut misreading_sets = vec![Vec::new()];
    for misreading in combined(Combinability::Freely) {
        let with_room = misreading_sets.iter().filter(|set| set.len() < MOST_MISREADINGS);
        let larger: Vec<Vec<V>> = with_room.map(|set| extended(set, misreading)).collect();
        misreading_sets.extend(larger);
    }

    let mut sets = misreading_sets.clone();
    for bug in combined(Combinability::Once) {
        sets.extend(misreading_sets.iter().map(|set| extended(set, bug)));
    }
    sets.extend(combined(Combinability::Never).map(|variant| vec![variant]));

    let repeats_a_class = |set: &[V]| classes_of(set).windows(2).any(|pair| pair[0] == pair[1]);
    sets.retain(|set| !set.is_empty() && !repeats_a_class(set));
    sets.sort_by_key(Vec::len);
    sets
}

/// The combinations that a lenient set has to let pass.
pub(crate) fn tolerated_combinations<V: BugVariant>() -> Vec<Vec<V>> {
    combinations().into_iter().filter(|set| set.iter().all(V::is_tolerated)).collect()
}
