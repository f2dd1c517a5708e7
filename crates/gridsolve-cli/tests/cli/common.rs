//! Runs the program as a user would: the one that cargo built, or the one that `GRIDSOLVE` names.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Child, Command, Stdio};

use serde_json::Value;

/// A level that takes one move, and allows exactly two.
pub const WASTED_SWAP: &str = "2\n0\n0\n0\n1 1 0\n1 0\n";
/// A level that no test has the time to solve.
pub const HARD_MAYAN: &str =
    "30\n3 7 2 6 2 5 4 0\n7 1 5 4 3 4 2 0\n4 6 4 5 7 5 6 0\n5 6 6 3 5 4 2 0\n1 3 3 1 2 5 7 0\n";

pub fn program() -> String {
    std::env::var("GRIDSOLVE").unwrap_or_else(|_| env!("CARGO_BIN_EXE_gridsolve").to_owned())
}

pub fn command(arguments: &[impl AsRef<str>]) -> Command {
    let mut command = Command::new(program());
    command.args(arguments.iter().map(AsRef::as_ref)).env("NO_COLOR", "1").env_remove("GRIDSOLVE_LANG");
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

/// The exit status, standard output and standard error.
pub fn finish(command: &mut Command, input: &str) -> (i32, String, String) {
    let mut child = command.spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    let input = input.to_owned();
    std::thread::spawn(move || stdin.write_all(input.as_bytes()));
    let output = child.wait_with_output().unwrap();
    let answers = String::from_utf8(output.stdout).unwrap();
    let errors = String::from_utf8(output.stderr).unwrap();
    (output.status.code().unwrap_or_else(|| panic!("{command:?}: {}\n{errors}", output.status)), answers, errors)
}

pub fn run_with(arguments: &[&str], input: &str) -> (i32, String, String) {
    finish(&mut command(arguments), input)
}

pub fn run(arguments: &str, input: &str) -> (i32, String, String) {
    finish(&mut command(&shlex::split(arguments).unwrap()), input)
}

/// The output of a run that has nothing else to say.
pub fn answer(arguments: &str, input: &str) -> String {
    let (status, output, errors) = run(arguments, input);
    assert_eq!((status, errors.as_str()), (0, ""), "{arguments}");
    output
}

pub fn object(arguments: &str, input: &str) -> Value {
    serde_json::from_str(&run(&format!("{arguments} --json"), input).1).unwrap()
}

pub fn objects(arguments: &str, input: &str) -> Vec<Value> {
    answer(&format!("{arguments} --json"), input).lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// The verbs that the help of `command` lists.
pub fn verbs(command: &str) -> Vec<String> {
    let help = answer(&format!("{command} --help"), "");
    let listed = help.lines().skip_while(|&line| line != "Commands:").skip(1).take_while(|line| !line.is_empty());
    let names = listed.filter_map(|line| line.strip_prefix("  ")?.split(' ').next());
    let verbs: Vec<String> = names.filter(|&name| !name.is_empty() && name != "help").map(str::to_owned).collect();
    assert!(!verbs.is_empty(), "{help}");
    verbs
}

/// `gridsolve serve` on a free port, until it is dropped.
pub struct Server {
    child: Child,
    port: u16,
}

impl Server {
    pub fn start() -> Server {
        let mut child = command(&["serve", "--no-open", "--port", "0"]).stderr(Stdio::null()).spawn().unwrap();
        let url = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        let port = url.strip_prefix("http://127.0.0.1:").unwrap().trim_end_matches('/').parse().unwrap();
        Server { child, port }
    }

    /// The status and the body. HTTP/1.0 keeps the body in one piece.
    pub fn request(&self, method: &str, path: &str, body: &str) -> (u16, String) {
        let mut stream = TcpStream::connect(("127.0.0.1", self.port)).unwrap();
        let mut response = String::new();
        let head = format!("{method} {path} HTTP/1.0\r\nHost: localhost\r\nContent-Length: {}", body.len());
        stream.write_all(format!("{head}\r\n\r\n{body}").as_bytes()).unwrap();
        stream.read_to_string(&mut response).unwrap();
        let (head, body) = response.split_once("\r\n\r\n").unwrap();
        (head.split(' ').nth(1).unwrap().parse().unwrap(), body.to_owned())
    }

    /// The status, and the reply or a search's last line.
    pub fn ask(&self, route: &str, body: &str) -> (u16, Value) {
        let (status, reply) = self.request("POST", &format!("/api/v1/{route}"), body);
        (status, serde_json::from_str(reply.lines().last().unwrap()).unwrap())
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.child.kill().and_then(|()| self.child.wait());
    }
}
