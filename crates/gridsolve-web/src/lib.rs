//! The local server and page of the gridsolve command; internal, with no stable interface.
