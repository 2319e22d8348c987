//! Where arithmetic rounds.

use super::prelude::*;

fn as_float(obj: &PyObject) -> Option<f64> {
    downcast::<PyFloatObject>(obj).map(PyFloatObject::value)
}

/// A float's slot, or `float` itself, has been given an integer.
pub fn to_float(act: &Act, heard: &Heard) -> Said {
    let is_asked = match act.verb {
        Verb::Binary(_) | Verb::InPlace(_) => {
            matches!(&*heard.function, "binary_op1" | "ternary_op")
        }
        Verb::Function("float") => {
            heard.function == "type_call" && act.heard("type_call").is_none()
        }
        _ => false,
    };
    only_if(is_asked && heard.class(0)?.is(&FLOAT_TYPE))?;
    let (_, obj) =
        act.all().find(|(_, each)| downcast::<PyLongObject>(each).is_some())?;
    let (whole, shown) = (downcast::<PyLongObject>(&obj)?, value(&obj));
    let finding = match whole.to_f64() {
        Err(_) => on::TO_FLOAT.surprising(
            "The `int` must become a `float` first, and is too large.".into(),
        ),
        Ok(x) if format!("{x:.0}") == whole.to_big().to_string() => {
            on::TO_FLOAT.plain(format!(
                "The `int` {shown} is turned into the `float` `{}`.",
                float_text(x)
            ))
        }
        Ok(x) => on::TO_FLOAT.surprising(format!(
            "A `float` has only 53 bits, so the `int` {shown} is rounded to `{}`.",
            float_text(x)
        )),
    };
    Some(finding.step_in(if act.verb == Verb::Function("float") {
        "to_float"
    } else {
        "operand"
    }))
}

/// A float, and what it is to more places than `repr` shows, if that is something else.
fn really(x: f64) -> Option<String> {
    let (short, long) = (float_text(x), format!("{x:.20}"));
    let is_exact = long.trim_end_matches('0') == short.trim_end_matches('0');
    (!is_exact && (1e-4..1e9).contains(&x.abs()))
        .then(|| format!("`{short}` is really {long}…"))
}

/// Short decimals have given a long one, or two that look alike are unequal.
pub fn inexact(act: &Act, result: &PyObject) -> Said {
    let is_long = |x: f64| float_text(x).len() > 15;
    let floats = Vec::from_iter(act.all().filter_map(|(_, each)| as_float(&each)));
    let text = match (act.verb, &floats[..]) {
        (Verb::Compare(_), &[x, y]) if x != y && (x - y).abs() < 1e-9 * x.abs() => {
            format!(
                "`{}` and `{}` are near, but are different floats.",
                float_text(x),
                float_text(y)
            )
        }
        (
            Verb::Binary(Operator::Add | Operator::Subtract)
            | Verb::InPlace(Operator::Add | Operator::Subtract),
            &[x, ..],
        ) if x.is_finite()
            && as_float(result) == Some(x)
            && act
                .all()
                .all(|(_, each)| peek::number(&each).is_some_and(|y| y != 0.0)) =>
        {
            format!(
                "A `float` has only 53 bits, and the nearest one to the result is \
                 `{}` itself.",
                float_text(x)
            )
        }
        (Verb::Binary(_) | Verb::InPlace(_), _)
            if !floats.iter().any(|&x| is_long(x)) =>
        {
            let x = as_float(result).filter(|&x| is_long(x))?;
            let operand = floats.iter().find_map(|&x| really(x))?;
            format!(
                "Floats are binary fractions, so {operand} The result is rounded too, \
                 to `{}`.",
                float_text(x)
            )
        }
        _ => return None,
    };
    Some(on::FLOATS.surprising(text))
}

pub fn floored(act: &Act, result: &PyObject) -> Said {
    let (Verb::Binary(op) | Verb::InPlace(op)) = act.verb else { return None };
    let (x, y) = (peek::number(&*act.get(0)?)?, peek::number(&*act.get(1)?)?);
    let (whole, shown) = (act.whole(), value(result));
    let is_odd = x * y < 0.0 && x % y != 0.0 && act.call_count == 0;
    Some(match op {
        Operator::FloorDivide if is_odd => on::FLOOR.surprising(format!(
            "`//` rounds down, and not towards zero, so {whole} is {shown}."
        )),
        Operator::Remainder if is_odd => on::FLOOR.surprising(format!(
            "`%` goes with a `//` that rounds down, so it has the sign of the \
             divisor: {whole} is {shown}."
        )),
        Operator::TrueDivide
            if act.all().all(|(_, each)| as_float(&each).is_none()) =>
        {
            as_float(result)?;
            on::TO_FLOAT.plain(format!("`/` always gives a `float`, here {shown}."))
        }
        _ => return None,
    })
}

pub fn rounded(act: &Act, _: &PyObject) -> Said {
    let x = as_float(&*act.get(0).filter(|_| act.verb == Verb::Function("round"))?)?;
    let places = act.get(1).map_or(Some(0.0), |places| peek::number(&places))?;
    let decimals = float_text(x).split_once('.')?.1.to_owned();
    only_if(decimals.ends_with('5') && decimals.len() as f64 == places + 1.0)?;
    Some(on::FLOATS.surprising(match really(x) {
        Some(truth) => format!("This is no tie, since {truth}"),
        None => format!(
            "`{}` is exactly halfway, and a tie goes to the even neighbour.",
            float_text(x)
        ),
    }))
}
