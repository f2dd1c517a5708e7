//! Fit
