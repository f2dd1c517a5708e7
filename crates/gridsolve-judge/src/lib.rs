//! The contest workbench of the gridsolve command; internal, with no stable interface.
