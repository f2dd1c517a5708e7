//! The program, run as a user runs it. The contest verbs have a test program of their own.

mod common;
mod docs;
mod folder;
mod journal;
mod language;
mod options;
mod panels;
mod released;
mod serve;
mod show;
mod signals;
mod solve;
mod sweep;
mod windows;
