use std::fs;
use std::path::Path;
use std::time::Duration;

use serde_json::{Value, json};

use crate::client::{Client, error, lines};

/// A search that outlasts any test: an open board with no symmetry.
fn endless() -> Value {
    let mut rows = vec!["..........."; 11];
    rows[3] = "..0.....1..";
    rows[4] = "...1..0....";
    json!({ "start": { "rows": rows } })
}

#[test]
fn every_file_of_the_page_is_served() {
    let client = Client::start();
    let page = Path::new(env!("CARGO_MANIFEST_DIR")).join("page");
    let get = |path: &str| client.agent.get(format!("{}{path}", client.url)).call().unwrap();
    let mut index = get("");
    assert!(index.headers()["content-security-policy"].to_str().unwrap().starts_with("default-src 'self'"));
    assert!(index.body_mut().read_to_string().unwrap().contains(r#"id="block-15""#));

    let mut unvisited = vec![page.clone()];
    while let Some(path) = unvisited.pop() {
        if path.is_dir() {
            unvisited.extend(fs::read_dir(path).unwrap().map(|entry| entry.unwrap().path()));
        } else if !path.ends_with("index.html") {
            let name = path.strip_prefix(&page).unwrap().to_str().unwrap().replace('\\', "/");
            let served = get(&name).body_mut().read_to_string().unwrap();
            assert!(served == fs::read_to_string(&path).unwrap(), "{name} is not served");
        }
    }
    assert_eq!(error(get("Cargo.toml"), 404)["code"], "not-found");
    assert_eq!(error(get("api/v1/mayan/play"), 405)["code"], "wrong-method");
}

#[test]
fn only_its_own_host_and_origin_are_answered() {
    let client = Client::start();
    assert!(client.url.starts_with("http://127.0.0.1:"));
    let status = |name, value| client.agent.get(&client.url).header(name, value).call().unwrap().status();
    for host in ["localhost", "localhost:8080", "127.0.0.1:1"] {
        assert_eq!(status("host", host), 200, "{host}");
    }
    for host in ["site.example", "localhost.site.example", "127.0.0.1.site.example:80", "localhost:x"] {
        assert_eq!(status("host", host), 403, "{host}");
    }
    assert_eq!(status("origin", client.url.trim_end_matches('/')), 200);
    for origin in ["http://site.example", "null", "http://127.0.0.1:1"] {
        assert_eq!(status("origin", origin), 403, "{origin}");
    }
    let request = client.agent.post(format!("{}api/v1/stake/read", client.url)).header("origin", "http://site.example");
    assert_eq!(error(request.send(".").unwrap(), 403)["code"], "forbidden");
}

#[test]
fn size_is_bounded() {
    let client = Client::start();
    assert_eq!(error(client.send("mayan/play", vec![b' '; (1 << 20) + 1]), 413)["message"], "expected at most 1 MiB");
    assert_eq!(client.send("stake/read", ".\n\n".repeat(10_000)).status(), 200);
    assert_eq!(
        error(client.send("stake/read", ".\n\n".repeat(10_001)), 413)["message"],
        "expected at most 10000 cases"
    );
}

#[test]
fn a_request_cannot_lift_the_time_limit() {
    let client = Client::with_limits(Duration::from_millis(20), 1);
    let mut request = endless();
    request["seconds"] = json!(1e300);
    let outcome = client.search("stake/solve", request.clone());
    assert_eq!((&outcome["status"], outcome.get("margin")), (&json!("stopped"), None));
    request["seconds"] = json!(0);
    assert_eq!(client.bad_request("stake/solve", request)["code"], "bad-request");
}

#[test]
fn a_request_can_shorten_the_time_limit() {
    let mut request = endless();
    request["seconds"] = json!(0.02);
    let analysis = Client::start().search("stake/analyze", request);
    assert_eq!((&analysis["best"]["status"], &analysis["line"]), (&json!("stopped"), &Value::Null));
    assert!(analysis["moves"][0]["at_least"].as_i64().unwrap() < analysis["moves"][0]["at_most"].as_i64().unwrap());
}

#[test]
fn a_search_holds_its_place_until_its_client_leaves() {
    let client = Client::with_limits(Duration::from_secs(3600), 1);
    let mut running = lines(client.send("stake/solve", endless().to_string()));
    assert!(running.next().unwrap()["progress"]["nodes"].is_u64());
    let quick = json!({ "start": { "rows": ["..."] } });
    assert_eq!(error(client.send("stake/solve", quick.to_string()), 503)["code"], "busy");
    assert_eq!(client.ask("stake/play", quick.clone())["status"], "playing", "only searches have to wait");
    drop(running);
    assert!((0..60).any(|_| client.send("stake/solve", quick.to_string()).status() == 200));
}

#[test]
fn messages_suit_their_reader() {
    let client = Client::start();
    let floating = "moves: 1\naa...\n.a...\n";
    let plain = client.bad_request("mayan/read", floating);
    assert!(plain["message"].as_str().unwrap().contains("--bottom-up") && plain.get("kind").is_none(), "{plain}");
    let for_page = client.bad_request("mayan/read?lang=zh&door=page", floating);
    let message = for_page["message"].as_str().unwrap();
    assert!(message.contains("悬空") && !message.contains("--"), "{message}");
    assert_eq!((&for_page["kind"], &for_page["remedy"]), (&json!("error-read-floating"), &json!("bottom-up")));
    assert!(message.starts_with("第 2 行："), "{message}");
    assert_eq!(for_page["translations"]["zh"], message);
    assert!(for_page["translations"]["en"].as_str().unwrap().starts_with("Line 2: expected a board at rest"));
    let sample = "1\n1 0\n1 0\n0\n1 0\n0\n3 0 -1\n";
    assert_eq!(client.bad_request("mayan/read", sample)["code"], "bad-text");
    let read = lines(client.send("mayan/read?door=page", sample)).next().unwrap();
    assert!(read["warnings"][0].as_str().unwrap().starts_with("Line 7: skipped the sample's output"), "{read}");
    let read = lines(client.send("mayan/read?bottom_up=true&lang=zh", floating)).next().unwrap();
    assert_eq!(read["cases"][0]["columns"], json!([[1], [1, 1], [], [], []]));

    let game = json!({ "start": { "rows": ["0."] } });
    assert!(client.ask("stake/show?lang=zh", game)["svg"].as_str().unwrap().contains("轮到玩家 1"));
    assert_eq!(error(client.send("nothing?lang=zh", ""), 404)["message"], "/api/v1/nothing 不存在");
}
