//! The anchors that mdBook gives to headings.

/// The anchor of the first heading on a page to have this text.
pub fn anchor(text: &str) -> String {
    let text = text.trim().to_lowercase().replace(char::is_whitespace, "-");
    text.replace(|c: char| !c.is_alphanumeric() && c != '_' && c != '-', "")
}

/// The Markdown of the heading that has an anchor, by its text or by a `{#name}`.
pub fn find<'a>(markdown: &'a str, wanted: &str) -> Option<&'a str> {
    let lines = markdown.lines().filter(|line| line.starts_with('#'));
    let mut titles =
        lines.filter_map(|line| line.trim_start_matches('#').strip_prefix(' '));
    let chosen = format!(" {{#{wanted}}}");
    titles.find_map(|title| {
        title.strip_suffix(&chosen).or((anchor(title) == wanted).then_some(title))
    })
}
