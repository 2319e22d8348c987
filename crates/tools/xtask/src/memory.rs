//! Drawing a struct as rows of eight bytes.

use anyhow::{Context, Result, ensure};
use html_escape::encode_text;
use layouts::Cell;

const WORD: usize = 8;

/// `NAME`, or `NAME: FIRST..LAST` for the fields from one to another.
pub fn diagram(argument: &str) -> Result<String> {
    let parts = argument
        .rsplit_once(": ")
        .and_then(|(name, range)| Some((name, range.split_once("..")?)));
    let name = parts.map_or(argument, |(name, _)| name);
    let (layout, cells) = layouts::cells_of(name)
        .with_context(|| format!("no struct or specimen is called `{name}`"))?;
    let position = |field: &str| {
        cells
            .iter()
            .position(|cell| cell.name == field)
            .with_context(|| format!("{layout} has no field `{field}`"))
    };
    let (first, last) = match parts {
        Some((_, (first, last))) => (position(first)?, position(last)?),
        None => (0, cells.len() - 1),
    };
    ensure!(first <= last, "those fields are in the wrong order");
    let shown = &cells[first..=last];
    let rows: String =
        shown.chunk_by(|a, b| a.offset / WORD == b.offset / WORD).map(row).collect();
    let subject = if name == layout {
        String::new()
    } else {
        format!("<code>{}</code> as a ", encode_text(name))
    };
    let (start, end) = (shown[0].offset, cells[last].offset + cells[last].size - 1);
    let columns = "<col>".repeat(WORD + 1);
    Ok(format!(
        "<table class=\"memory\"><caption>{subject}<code>{layout}</code>: bytes {start} to {end}, \
         eight to a row</caption><colgroup>{columns}</colgroup><tbody>{rows}</tbody></table>"
    ))
}

fn row(cells: &[Cell]) -> String {
    let start = cells[0].offset / WORD * WORD;
    let mut html = format!("<tr><th scope=\"row\">{start}</th>");
    let mut reached = start;
    for cell in cells {
        html += &gap(cell.offset - reached);
        let class = if cell.inherited { "inherited" } else { "own" };
        let value = cell
            .value
            .as_deref()
            .map(|value| format!(" <span>{}</span>", encode_text(value)));
        if cell.size > WORD {
            // A table of slots is too tall to draw to scale.
            let (name, size) = (&cell.name, cell.size);
            return format!(
                "{html}<td colspan=\"8\" class=\"{class} tall\"><b>{name}</b> ({size} bytes)</td></tr>"
            );
        }
        let (size, name, value) = (cell.size, &cell.name, value.unwrap_or_default());
        html += &format!(
            "<td colspan=\"{size}\" class=\"{class}\"><b>{name}</b>{value}</td>"
        );
        reached = cell.offset + cell.size;
    }
    html + &gap((start + WORD).saturating_sub(reached)) + "</tr>"
}

fn gap(bytes: usize) -> String {
    if bytes == 0 {
        String::new()
    } else {
        format!("<td colspan=\"{bytes}\" class=\"gap\"></td>")
    }
}
