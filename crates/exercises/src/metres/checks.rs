use number_methods::*;

use super::exercise::*;

#[test]
fn two_lengths_make_a_third() {
    run(|| {
        set_up()?;
        let (a, b) = (metres(1.5)?, metres(2.0)?);
        let why = "`+` makes a new object, and leaves its operands as they were.";
        gives!(
            "Metres(1.5) + Metres(2.0)",
            binary_op(Op::Add, &a, &b),
            "Metres(3.5)",
            why
        );
        gives!("Metres(1.5) + itself", binary_op(Op::Add, &a, &a), "Metres(3.0)", why);
        gives!("the right operand", Ok(b.clone()), "Metres(2.0)", why);
        Ok(())
    });
}

#[test]
fn a_bare_number_is_declined_on_either_side() {
    run(|| {
        set_up()?;
        let m = metres(1.5)?;
        let refusal = "TypeError: unsupported operand type(s) for +:";
        gives!(
            "m + 1",
            binary_op(Op::Add, &m, &int(1)),
            format!("{refusal} 'Metres' and 'int'"),
            "Decline, and `binary_op` writes this error once everyone has been asked."
        );
        gives!(
            "1.0 + m",
            binary_op(Op::Add, &float(1.0), &m),
            format!("{refusal} 'float' and 'Metres'"),
            "The operands are never swapped, so here the `Metres` is `b`."
        );
        Ok(())
    });
}

#[test]
fn the_other_type_gets_its_turn() {
    // SAFETY: the type goes straight into a static.
    static FEET: StaticType = unsafe { StaticType::subtype(c"Feet", &OBJECT_TYPE) };
    run(|| {
        set_up()?;
        PyNumberMethods::add_to(&FEET).nb_add.set(|_, _| metres(1.3048));
        ready(&FEET)?;
        let foot = new_instance::<PyBaseObject>(&FEET)?.into_object();
        gives!(
            "Metres(1.0) + Feet(1.0)",
            binary_op(Op::Add, &*metres(1.0)?, &foot),
            "Metres(1.3048)",
            "`Feet` knows how to do this, but is asked only if you decline."
        );
        Ok(())
    });
}
