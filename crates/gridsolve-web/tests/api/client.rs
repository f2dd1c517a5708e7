use std::io::{BufRead, BufReader};
use std::time::Duration;

use gridsolve::Limits;
use gridsolve_web::{Server, Settings};
use serde_json::Value;
use ureq::http::Response;
use ureq::{Agent, Body};

pub struct Client {
    pub url: String,
    pub agent: Agent,
}

impl Client {
    /// A client of a new server, whose time limit no test reaches.
    pub fn start() -> Client {
        Client::with_limits(Duration::from_secs(3600), 4)
    }

    pub fn with_limits(time: Duration, searches: usize) -> Client {
        let server = Server::bind(0).unwrap();
        let url = server.url();
        std::thread::spawn(move || server.run(Settings { limits: Limits::default().memory(8 << 20), time, searches }));
        Client { url, agent: Agent::config_builder().http_status_as_error(false).proxy(None).build().into() }
    }

    pub fn send(&self, route: &str, body: impl AsRef<[u8]>) -> Response<Body> {
        self.agent.post(format!("{}api/v1/{route}", self.url)).send(body.as_ref()).unwrap()
    }

    /// The reply of a route that answers at once.
    pub fn ask(&self, route: &str, request: Value) -> Value {
        let response = self.send(route, request.to_string());
        assert_eq!(response.status(), 200);
        lines(response).next().unwrap()
    }

    /// The result on the last line of a search.
    pub fn search(&self, route: &str, request: Value) -> Value {
        let last = lines(self.send(route, request.to_string())).last().unwrap();
        last.get("result").unwrap_or_else(|| panic!("{last}")).clone()
    }

    /// The error for a request that must be refused as bad.
    pub fn bad_request(&self, route: &str, body: impl ToString) -> Value {
        error(self.send(route, body.to_string()), 400)
    }
}

pub fn lines(response: Response<Body>) -> impl Iterator<Item = Value> {
    BufReader::new(response.into_body().into_reader()).lines().map(|line| serde_json::from_str(&line.unwrap()).unwrap())
}

pub fn error(response: Response<Body>, status: u16) -> Value {
    assert_eq!(response.status(), status);
    lines(response).next().unwrap()["error"].take()
}
