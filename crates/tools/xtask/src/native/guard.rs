//! Telling the book's own pages from those of any other site that the reader has open.

use tiny_http::{Method, Request};

/// A browser names the page's site in `Origin`. That is not enough, because another site
/// can point its own name at this machine, and then only `Host` gives it away.
pub fn is_from_our_page(request: &Request) -> bool {
    let header = |name| {
        let found = request.headers().iter().find(|header| header.field.equiv(name));
        found.map_or("", |header| header.value.as_str())
    };
    let host = header("Host");
    // The port may be another, if it has been forwarded.
    let name = host.rsplit_once(':').map_or(host, |(name, _)| name);
    *request.method() == Method::Post
        && matches!(name, "127.0.0.1" | "localhost")
        && header("Origin").strip_prefix("http://") == Some(host)
}
