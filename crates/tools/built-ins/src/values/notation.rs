//! A float in the notations `f`, `e` and `g`.

/// The size of `x` in units of `10 ** -places`, with halves to even, if 128 bits are enough
/// to work that out exactly and 64 to hold it.
pub fn in_units(x: f64, places: usize) -> Option<u64> {
    let (exponent, fraction) = (x.abs().to_bits() >> 52, x.to_bits() & ((1 << 52) - 1));
    let scale = 10u64.checked_pow(places.try_into().ok()?)?;
    let scaled = u128::from(fraction | 1 << 52) * u128::from(scale);
    let shift = 1075u64.checked_sub(exponent).filter(|&shift| shift > 0)?.min(127);
    let is_odd = scaled >> shift & 1;
    ((scaled + (1 << (shift - 1)) - 1 + is_odd) >> shift).try_into().ok()
}

/// The size of `x`, with so many digits after the point.
pub fn fixed(x: f64, precision: usize) -> String {
    let Some(mut units) = in_units(x, precision) else {
        return format!("{:.precision$}", x.abs());
    };
    let digits = (units.max(1).ilog10() as usize).max(precision) + 1;
    let mut text = vec![b'.'; digits + usize::from(precision > 0)];
    for (i, place) in text.iter_mut().rev().enumerate() {
        if i != precision || precision == 0 {
            (*place, units) = (b'0' + (units % 10) as u8, units / 10);
        }
    }
    String::from_utf8(text).expect("it is ASCII")
}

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
    let text = trimmed(&fixed(x, (precision as i32 - 1 - exponent) as usize));
    if keep_point && !text.contains('.') { text + ".0" } else { text }
}
