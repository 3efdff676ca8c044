//! Standard input, output and error.

use super::*;
use std::io::{Write, pipe};
use std::process::Stdio;

const LESSON: &str = include_str!("../released/lesson-format-1.toml");

fn command(arguments: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_timestep-lab"));
    command.args(arguments).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

fn fed(arguments: &[&str], input: &str) -> Output {
    let mut child = command(arguments).stdin(Stdio::piped()).spawn().unwrap();
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    child.wait_with_output().unwrap()
}

fn broken_pipe() -> Stdio {
    pipe().unwrap().1.into()
}

#[test]
fn a_dash_reads_standard_input_as_it_would_a_file() {
    let rule = "double x; void Update() { x += 2; }";
    for (arguments, input) in [
        (&["run", "scene=sandbox", "--rule"][..], rule),
        (&["print", "--as=godot", "--rule"], rule),
        (&["run", "--frames"], "16.6\n16.7\n33.3\n16.6\n"),
        (&["check"], LESSON),
        (&["answers"], LESSON),
    ] {
        let from_file = printed(&[arguments, &[&scratch_file("fed.txt", input.as_bytes())]].concat());
        assert_eq!(String::from_utf8(fed(&[arguments, &["-"]].concat(), input).stdout).unwrap(), from_file);
    }
    assert!(String::from_utf8_lossy(&fed(&["check", "-"], "format = ").stderr).contains("<stdin>"));
    assert!(complaint(&["run", "--rule", "-", "--frames", "-"], 2).contains("standard input"));
}

#[test]
fn a_reader_that_has_left_changes_no_status() {
    let hinted = ["run", "rule.delta=double x; void Update() { x += 2; }"];
    for (arguments, status) in [(&hinted[..], 0), (&["run", "fps=0"], 2), (&["--help"], 0), (&["list"], 0)] {
        let unheard = command(arguments).stderr(broken_pipe()).output().unwrap();
        assert_eq!((unheard.status.code(), unheard.stdout), (Some(status), lab(arguments).stdout));
        let unread = command(arguments).stdout(broken_pipe()).stderr(broken_pipe()).status().unwrap();
        assert_eq!(unread.code(), Some(status));
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_has_status_1() {
    let full = || std::fs::File::options().write(true).open("/dev/full").unwrap();
    assert_eq!(command(&["run"]).stdout(full()).stderr(full()).status().unwrap().code(), Some(1));
}

#[test]
fn no_text_of_the_users_steers_the_terminal() {
    let lesson = r#"format = 1
title = "a\u001b[2J\u009b\u202e\r\u0007"
[[step]]
link = "fps=4"
text = "b\u001b[2J"
"#;
    let mut outputs = vec![fed(&["check", "-"], lesson), fed(&["answers", "-"], lesson)];
    assert!(outputs.iter().all(|output| output.status.success()));
    for arguments in [
        &["run", "--\u{1b}[2J"][..],
        &["run", "--rule", "no\u{1b}[2J\u{9b}"],
        &["check", "no\u{1b}[2J.toml"],
        &["run", "fps=\u{202e}1\u{1b}"],
        &["print", "--as=unity", "rule.custom=double x; // \u{202e}\u{1b}[2J"],
    ] {
        outputs.push(lab(arguments));
    }
    for output in outputs {
        let said = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
        assert!(
            !said.is_empty() && !said.contains(['\u{1b}', '\u{9b}', '\u{202e}', '\r', '\u{7}']),
            "{said:?}"
        );
    }
}
