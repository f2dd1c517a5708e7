//! The TypeScript declarations of requests and replies. Only the tests write them, so only the tests build `ts-rs`.

#[cfg(test)]
pub use ts_rs::TS;

/// Stands in for the trait of `ts-rs`, so that a bound on it holds in every build.
#[cfg(not(test))]
pub trait TS {}

#[cfg(not(test))]
impl<T> TS for T {}

/// The declarations of the types that have been named, and of all that those use.
#[cfg(test)]
pub struct Declarations {
    config: ts_rs::Config,
    pub by_name: std::collections::BTreeMap<String, String>,
}

#[cfg(test)]
impl Declarations {
    pub fn new() -> Declarations {
        Declarations { config: ts_rs::Config::new().with_large_int("number"), by_name: Default::default() }
    }

    /// Declares `T`, and returns its name.
    pub fn name<T: TS + 'static>(&mut self) -> String {
        ts_rs::TypeVisitor::visit::<T>(self);
        T::name(&self.config)
    }
}

#[cfg(test)]
impl ts_rs::TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        T::visit_generics(self);
        // Only the types that derive `TS` have a path; the others are built in.
        if T::output_path().is_some() && self.by_name.insert(T::ident(&self.config), T::decl(&self.config)).is_none() {
            T::visit_dependencies(self);
        }
    }
}

/// Declares a verb's types, and returns the names of its request and its reply.
#[cfg(test)]
pub type Declare = fn(&mut Declarations) -> [String; 2];
