//! Replays `edge_cases.txt`, which `edge_cases.py` writes under CPython 3.14.

use number_methods::CompareOp::*;
use number_methods::Op::*;
use number_methods::*;

use crate::shown;

/// A literal, or an integer written as `M<<N` or `M<<N+K`.
fn operand(text: &str) -> PyResult {
    if let Some((mantissa, rest)) = text.split_once("<<") {
        let (shift, offset) = rest.split_once('+').unwrap_or((rest, "0"));
        let parse = |text: &str| text.parse::<BigInt>().unwrap();
        let shifted = parse(mantissa) << shift.parse::<u32>().unwrap();
        return big_int(&(shifted + parse(offset)));
    }
    match (text, text.parse::<BigInt>()) {
        ("None", _) => Ok(none()),
        ("True" | "False", _) => Ok(boolean(text == "True")),
        (_, Ok(value)) => big_int(&value),
        _ => Ok(float(text.parse().unwrap())),
    }
}

fn binary(symbol: &str, a: &PyObject, b: &PyObject) -> PyResult {
    let comparisons = ["<", "<=", "==", "!=", ">", ">="];
    if let Some(i) = comparisons.iter().position(|&known| known == symbol) {
        let slot = type_of(a).tp_richcompare.get().unwrap();
        return slot(a, b, [Lt, Le, Eq, Ne, Gt, Ge][i]);
    }
    let sums = [Add, Subtract, Multiply, MatrixMultiply, TrueDivide, FloorDivide];
    for op in sums.into_iter().chain([Remainder, Lshift, Rshift, And, Xor, Or]) {
        match symbol.strip_prefix(op.symbol()) {
            Some("") => return binary_op(op, a, b),
            Some("=") => return inplace_op(op, a, b),
            _ => {}
        }
    }
    panic!("no operator is spelt {symbol}")
}

pub fn evaluate(case: &str) -> PyResult {
    let (name, operands) = case.split_once(' ').unwrap();
    let operands = operands.split(' ').map(operand).collect::<PyResult<Vec<_>>>()?;
    match (name, borrow_all(&operands)) {
        ("repr", [a]) => Ok(a.new_ref()),
        ("neg", [a]) => negative(a),
        ("pos", [a]) => positive(a),
        ("abs", [a]) => absolute(a),
        ("invert", [a]) => invert(a),
        ("bool", [a]) => Ok(boolean(number_truth(a)?.unwrap())),
        ("index", [a]) => Ok(index(a)?.into_object()),
        ("int", arguments) => call(&INT_TYPE, arguments),
        ("float", arguments) => call(&FLOAT_TYPE, arguments),
        ("pow", [a, b]) => power(a, b, &NONE),
        ("pow", [a, b, c]) => power(a, b, c),
        ("**=", [a, b]) => inplace_power(a, b),
        (symbol, [a, b]) => binary(symbol, a, b),
        _ => panic!("cannot read {case}"),
    }
}

#[test]
fn edge_cases_come_out_as_they_do_in_cpython() {
    run(|| {
        for line in include_str!("edge_cases.txt").lines() {
            let (case, expected) = line.split_once(" -> ").unwrap();
            assert_eq!(shown(evaluate(case)), expected, "{case}");
        }
        Ok(())
    });
}

#[test]
fn enormous_results_are_refused_before_they_are_worked_out() {
    run(|| {
        for case in [
            "pow 9 387420489",
            "pow 3 2646312",
            "pow 2 4194304",
            "pow -2 1<<100",
            "pow 1<<3000000 2",
            "<< 1 4194304",
            "<< -1 1<<62",
            "* 1<<3000000 -1<<3000000",
        ] {
            let refusal = "Unsupported: integers of more than 4194304 bits";
            assert_eq!(shown(evaluate(case)), refusal, "{case}");
        }
        let largest = evaluate("<< 1 4194303")?;
        assert_eq!(cast::<PyLongObject>(&largest)?.to_big().bits(), MAX_INT_BITS);
        Ok(())
    });
}

#[test]
fn a_complex_result_is_refused_by_name() {
    run(|| {
        assert_eq!(shown(evaluate("pow -8 0.5")), "Unsupported: complex numbers");
        Ok(())
    });
}
