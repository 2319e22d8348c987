/// An example to copy from: `"nothing" if value is None else f"just {value}"`.
pub fn describe(value: Option<i64>) -> String {
    match value {
        Some(n) => format!("just {n}"),
        None => "nothing".to_string(),
    }
}

/// `-old if new is None else new - old`. Use `match`.
#[cfg(not(test))]
pub fn change(old: i64, new: Option<i64>) -> i64 {
    todo!("write change")
}
#[cfg(test)]
pub fn change(old: i64, new: Option<i64>) -> i64 {
    match new {
        Some(new) => new - old,
        None => -old,
    }
}

/// `basic`, and `extra` too if there is any. Use `if let`.
#[cfg(not(test))]
pub fn size_with(basic: i64, extra: Option<i64>) -> i64 {
    todo!("write size_with")
}
#[cfg(test)]
pub fn size_with(basic: i64, extra: Option<i64>) -> i64 {
    let mut size = basic;
    if let Some(extra) = extra {
        size += extra;
    }
    size
}

/// Whether `used` is below the limit, if there is one. Use `let ... else`.
#[cfg(not(test))]
pub fn has_room(used: i64, limit: Option<i64>) -> bool {
    todo!("write has_room")
}
#[cfg(test)]
pub fn has_room(used: i64, limit: Option<i64>) -> bool {
    let Some(limit) = limit else { return true };
    used < limit
}
