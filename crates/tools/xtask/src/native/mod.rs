//! Running a page's program on the server, for a site that has no WebAssembly module.
//!
//! The page posts `{source, traced, start, library}`. The answer is a line of JSON for each
//! message that the page's own worker would have sent: any number of `{output}`, a `{trace}` as
//! soon as that is full, and last a `{report}`.

mod guard;
mod relay;

use std::io::{Read, Write};
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;
use std::{io, thread};

use runner::Program;
use serde_json::{Value, json};
use tiny_http::{Request, Response};

/// Where a page posts its program.
pub const ADDRESS: &str = "/.run";

const MAX_AT_ONCE: usize = 4;

/// Enough for the longest program that the interpreter accepts, however it is escaped.
const MAX_REQUEST_BYTES: u64 = 2 << 20;

/// tiny_http would hold back a streamed body until it had a buffer's worth, so we write
/// the response ourselves.
const HEAD: &str = "HTTP/1.1 200 OK\r\nContent-Type: application/x-ndjson\r\n\
                    Transfer-Encoding: chunked\r\n\r\n";

/// Runs each program in a process of its own.
pub struct Runner {
    executable: PathBuf,
    time_limit: Duration,
}

impl Runner {
    /// A runner that starts `executable`, and stops a program after `time_limit`.
    pub fn new(executable: PathBuf, time_limit: Duration) -> Arc<Self> {
        Arc::new(Self { executable, time_limit })
    }

    /// Traces a program to its end, and gives its output and its report as JSON.
    pub fn record(&self, source: String) -> io::Result<Value> {
        let (mut output, mut report) = (String::new(), Value::Null);
        let program = Program { source, traced: true, ..Program::default() };
        relay::run(&self.executable, &program, self.time_limit, |line| {
            let mut message: Value = serde_json::from_str(line).unwrap_or_default();
            output += message["output"].as_str().unwrap_or("");
            if let Some(last) = message.get_mut("report") {
                report = last.take();
            }
            Ok(())
        })?;
        Ok(json!({"output": output, "report": report}))
    }

    /// Answers a request for [`ADDRESS`], on another thread.
    pub fn answer(self: &Arc<Self>, request: Request) {
        // Each thread holds a reference, besides the server's own.
        let is_busy = Arc::strong_count(self) > MAX_AT_ONCE;
        let runner = Arc::clone(self);
        // If writing fails, the page has gone, and there is nobody to tell.
        thread::spawn(move || runner.run(request, is_busy));
    }

    fn run(&self, mut request: Request, is_busy: bool) -> io::Result<()> {
        let program = match admit(&mut request, is_busy) {
            Ok(program) => program,
            Err((status, why)) => {
                return request
                    .respond(Response::from_string(why).with_status_code(status));
            }
        };
        let mut connection = request.into_writer();
        connection.write_all(HEAD.as_bytes())?;
        let mut chunk = |text: &str| {
            write!(connection, "{:x}\r\n{text}\r\n", text.len())?;
            connection.flush()
        };
        let send = |line: &str| chunk(&format!("{line}\n"));
        relay::run(&self.executable, &program, self.time_limit, send)?;
        // An empty chunk ends the body.
        chunk("")
    }
}

/// The program to run, or else a status and a sentence for the page to show.
fn admit(request: &mut Request, is_busy: bool) -> Result<Program, (u16, &'static str)> {
    if !guard::is_from_our_page(request) {
        let why =
            "The server runs programs only for its own pages, opened at localhost.";
        return Err((403, why));
    }
    if is_busy {
        return Err((
            503,
            "The server is running too many programs. Stop one, and try again.",
        ));
    }
    serde_json::from_reader(request.as_reader().take(MAX_REQUEST_BYTES)).map_err(|_| {
        (400, "The server could not read the program. It may be too long.")
    })
}
