/// An example to copy from: `[-n for n in numbers if n < 0]`.
pub fn debts(numbers: &[i64]) -> Vec<i64> {
    numbers.iter().copied().filter(|&n| n < 0).map(|n| -n).collect()
}

/// `[n * factor for n in numbers]`.
#[cfg(not(test))]
pub fn scaled(numbers: &[i64], factor: i64) -> Vec<i64> {
    todo!("write scaled")
}
#[cfg(test)]
pub fn scaled(numbers: &[i64], factor: i64) -> Vec<i64> {
    numbers.iter().map(|n| n * factor).collect()
}

/// `[n * n for n in numbers if n > limit]`.
#[cfg(not(test))]
pub fn squares_above(numbers: &[i64], limit: i64) -> Vec<i64> {
    todo!("write squares_above")
}
#[cfg(test)]
pub fn squares_above(numbers: &[i64], limit: i64) -> Vec<i64> {
    numbers.iter().copied().filter(|&n| n > limit).map(|n| n * n).collect()
}

/// Half of the number, if there is one and it is even.
#[cfg(not(test))]
pub fn half_if_even(number: Option<i64>) -> Option<i64> {
    todo!("write half_if_even")
}
#[cfg(test)]
pub fn half_if_even(number: Option<i64>) -> Option<i64> {
    number.filter(|&n| n % 2 == 0).map(|n| n / 2)
}
