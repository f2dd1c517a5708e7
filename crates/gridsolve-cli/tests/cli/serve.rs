//! The `serve` command. The API itself is tested in the web crate.

use crate::common;

#[test]
fn prints_an_address_that_serves_the_page() {
    let (status, page) = common::Server::start().request("GET", "/", "");
    assert!(status == 200 && page.contains("<title>gridsolve</title>"), "{page}");
}

#[test]
fn a_busy_port_is_named() {
    let holder = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    let port = holder.local_addr().unwrap().port();
    let (status, output, errors) = common::run(&format!("serve --no-open --port {port}"), "");
    assert_eq!((status, output.as_str()), (2, ""));
    assert!(errors.contains(&format!("port {port} is in use; choose another")), "{errors}");
}
