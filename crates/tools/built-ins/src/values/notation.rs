//! A float in the notations `e` and `g`.

/// The text, and the exponent in it.
pub fn scientific(x: f64, precision: usize) -> (String, i32) {
    let text = format!("{x:.precision$e}");
    let (mantissa, exponent) =
        text.split_once('e').map_or((&*text, 0), |(m, e)| (m, e.parse().unwrap_or(0)));
    (format!("{mantissa}e{exponent:+03}"), exponent)
}

/// So many significant digits, with no trailing zeros but perhaps one after the point.
pub fn general(x: f64, precision: usize, keep_point: bool, keep_zeros: bool) -> String {
    let precision = precision.max(1);
    let trimmed = |text: &str| {
        if text.contains('.') && !keep_zeros {
            text.trim_end_matches('0').trim_end_matches('.').to_owned()
        } else {
            text.into()
        }
    };
    let (text, exponent) = scientific(x, precision - 1);
    if !(-4..precision as i32 - i32::from(keep_point)).contains(&exponent) {
        return text.split_once('e').map_or(text.clone(), |(mantissa, exponent)| {
            format!("{}e{exponent}", trimmed(mantissa))
        });
    }
    let text = trimmed(&format!("{x:.*}", (precision as i32 - 1 - exponent) as usize));
    if keep_point && !text.contains('.') { text + ".0" } else { text }
}
