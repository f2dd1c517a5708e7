//! Both games' boards, drawn for a terminal.

pub mod mayan;
pub mod stake;
