use type_object::*;

use super::exercise::*;

// SAFETY: the type goes straight into a static.
static LOCAL: StaticType = unsafe { StaticType::subtype(c"Local", &SETTINGS_TYPE) };

fn with_types(check: fn() -> PyResult<()>) {
    run(|| {
        SETTINGS_TYPE.tp_new.set(settings_new);
        SETTINGS_TYPE.tp_init.set(|obj, _| {
            cast::<Settings>(obj)?.inits.update(|n| n + 1);
            Ok(())
        });
        ready(&LOCAL)?;
        check()?;
        drop(INSTANCES.with(|all| all.take()));
        Ok(())
    });
}

#[test]
fn two_calls_give_one_object() {
    with_types(|| {
        let (a, b) = (call(&SETTINGS_TYPE, &[])?, call(&SETTINGS_TYPE, &[])?);
        same!(
            "Settings() is Settings()",
            a.is(&b),
            true,
            "Remember the first instance, and return it from then on."
        );
        same!(
            "Counting the live objects",
            live_objects().len(),
            1,
            "Make an instance only when there is none to return."
        );
        Ok(())
    });
}

#[test]
fn the_instance_outlives_its_callers_and_is_initialised_each_time() {
    with_types(|| {
        drop(call(&SETTINGS_TYPE, &[])?);
        let again = call(&SETTINGS_TYPE, &[])?;
        same!(
            "Counting the runs of tp_init in two calls",
            cast::<Settings>(&again)?.inits.get(),
            2,
            "`type` calls `tp_init` on whatever instance `tp_new` returns, new or not."
        );
        Ok(())
    });
}

fn each_has_its_own(order: [&PyTypeObject; 2]) -> PyResult<()> {
    let first = [call(order[0], &[])?, call(order[1], &[])?];
    for (ty, obj) in order.into_iter().zip(first) {
        let why =
            "`Local` derives from `Settings`. Look for an instance of exactly `ty`.";
        same!(format!("type({ty}())"), type_of(&obj), ty, why);
        same!(format!("{ty}() is {ty}()"), call(ty, &[])?.is(&obj), true, why);
    }
    Ok(())
}

#[test]
fn a_subtype_called_second_has_its_own_instance() {
    with_types(|| each_has_its_own([&SETTINGS_TYPE, &LOCAL]));
}

#[test]
fn a_subtype_called_first_does_not_stand_in_for_its_base() {
    with_types(|| each_has_its_own([&LOCAL, &SETTINGS_TYPE]));
}
