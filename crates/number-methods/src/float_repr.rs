//! Writing a float as Python does.

/// The shortest text that reads back as `x`, in Python's notation.
pub fn float_text(x: f64) -> String {
    if !x.is_finite() {
        return x.to_string().to_lowercase();
    }
    let text = shortest(x);
    let (mantissa, exponent) = text.split_once('e').unwrap_or((&text, "0"));
    let exponent: i32 = exponent.parse().unwrap_or(0);
    if !(-4..16).contains(&exponent) {
        return format!("{mantissa}e{exponent:+03}");
    }
    let (sign, digits) =
        (if x.is_sign_negative() { "-" } else { "" }, mantissa.replace(['-', '.'], ""));
    let Ok(point) = usize::try_from(exponent) else {
        return format!("{sign}0.{}{digits}", "0".repeat((-exponent - 1) as usize));
    };
    let padded = format!("{digits:0<width$}", width = point + 2);
    format!("{sign}{}.{}", &padded[..=point], &padded[point + 1..])
}

/// Where two shortest texts are equally near, Rust rounds up and Python to even.
fn shortest(x: f64) -> String {
    let rusts = format!("{x:e}");
    let digits = rusts.chars().take_while(|&c| c != 'e').filter(char::is_ascii_digit);
    let to_even = format!("{x:.*e}", digits.count() - 1);
    if to_even.parse() == Ok(x) { to_even } else { rusts }
}
