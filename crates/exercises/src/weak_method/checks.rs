use weak_references::*;

use super::exercise::*;

/// Rex, and `WeakMethod(rex.bark)`. He barks his own name.
fn rex_and_bark() -> PyResult<(Owned, WeakMethod)> {
    let bark = def("Dog.bark", ["self"], |[this]| get_attr(this, "name"));
    let rex = call(&*new_class("Dog", &[], &[("bark", &bark)])?, &[])?;
    set_attr(&rex, "name", &string("Rex"))?;
    let weak = WeakMethod::new(&*get_attr(&rex, "bark")?)?;
    Ok((rex, weak))
}

#[test]
fn the_method_outlasts_the_line_that_made_it() {
    run(|| {
        let (_rex, weak) = rex_and_bark()?;
        let why = "Refer to the instance and the function, and bind them again.";
        gives!("weak()()", call(&*weak.get()?, &[]), "'Rex'", why);
        Ok(())
    });
}

#[test]
fn the_instance_can_die() {
    run(|| {
        let (rex, weak) = rex_and_bark()?;
        drop(rex);
        gives!(
            "weak(), after del rex",
            weak.get(),
            "None",
            "Hold the instance weakly."
        );
        Ok(())
    });
}

#[test]
fn the_function_can_die() {
    run(|| {
        let (rex, weak) = rex_and_bark()?;
        del_attr(type_of(&rex), "bark")?;
        let why = "Hold the function weakly too.";
        gives!("weak(), after del Dog.bark", weak.get(), "None", why);
        Ok(())
    });
}
