//! Starting the child process, passing its messages to the page, and seeing that it ends.

use std::io::{self, BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use runner::Program;
use serde_json::json;

/// A quiet program sends an empty line this often, since only a write can show that the
/// reader has pressed Stop or left.
const HEARTBEAT: Duration = Duration::from_millis(100);

/// A process that is killed when it is dropped.
struct Running(Child);

impl Drop for Running {
    fn drop(&mut self) {
        _ = self.0.kill();
        _ = self.0.wait();
    }
}

/// Runs a program until it ends, its time is up, or a line cannot be sent.
pub fn run(
    executable: &Path,
    program: &Program,
    time_limit: Duration,
    mut send: impl FnMut(&str) -> io::Result<()>,
) -> io::Result<()> {
    let (mut process, lines) = match start(executable, program) {
        Ok(started) => started,
        Err(error) => {
            let why = format!("The server could not start the program: {error}.");
            return send(&report("failed", &why));
        }
    };
    let started = Instant::now();
    while started.elapsed() < time_limit {
        match lines.recv_timeout(HEARTBEAT) {
            Ok(line) if line.starts_with(r#"{""#) => send(&line)?,
            // A learner's own `println!`.
            Ok(line) => send(&json!({"output": line + "\n"}).to_string())?,
            Err(RecvTimeoutError::Timeout) => send("")?,
            Err(RecvTimeoutError::Disconnected) => {
                // `wait` closes the child's input, which it would take for our death.
                let _input = process.0.stdin.take();
                return match process.0.wait()?.code() {
                    Some(0) => Ok(()),
                    Some(runner::EXHAUSTED) => {
                        send(&format!(r#"{{"report":{}}}"#, limits::EXHAUSTED))
                    }
                    _ => send(&report("crashed", "")),
                };
            }
        }
    }
    let why = format!(
        "The program was still running after {} seconds, and was stopped. To allow it \
         longer, start the server with `cargo xtask serve --time-limit SECONDS`.",
        time_limit.as_secs()
    );
    send(&report("failed", &why))
}

fn start(
    executable: &Path,
    program: &Program,
) -> io::Result<(Running, Receiver<String>)> {
    let mut command = Command::new(executable);
    command.arg(runner::COMMAND).stdin(Stdio::piped()).stdout(Stdio::piped());
    let mut process = Running(command.spawn()?);
    let line = serde_json::to_string(program)? + "\n";
    process.0.stdin.as_mut().expect("it is piped").write_all(line.as_bytes())?;
    let output = BufReader::new(process.0.stdout.take().expect("it is piped"));
    let (sender, lines) = mpsc::channel();
    thread::spawn(move || {
        output.lines().map_while(Result::ok).try_for_each(|line| sender.send(line))
    });
    Ok((process, lines))
}

fn report(ending: &str, errors: &str) -> String {
    json!({"report": {"ending": ending, "errors": errors, "trace": null}}).to_string()
}
