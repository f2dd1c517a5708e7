//! The native part of `gridsolve.stake`.

pub mod board;
pub mod verbs;
