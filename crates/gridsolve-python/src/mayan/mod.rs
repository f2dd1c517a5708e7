//! The native part of `gridsolve.mayan`.

pub mod board;
pub mod verbs;
