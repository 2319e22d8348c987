use object_header::sketch::*;

#[test]
fn an_integer_keeps_its_value() {
    let why = "Put the parameter `value` in the field of the same name.";
    same!("slim_int(6).value", slim_int(6).value, 6, why);
    same!("slim_int(-7).value", slim_int(-7).value, -7, why);
}

#[test]
fn all_integers_share_one_table() {
    let (six, seven) = (slim_int(6), slim_int(7));
    let why = "Point `methods` at the table that exists already, `&INT_METHODS`.";
    let is_shared = std::ptr::eq(six.methods, seven.methods);
    same!("six.methods is seven.methods", is_shared, true, why);
    same!("six.add(seven)", (six.methods.add)(&six, &seven).value, 13, why);
    same!("six.multiply(seven)", (six.methods.multiply)(&six, &seven).value, 42, why);
    same!("six.equals(seven)", (six.methods.equals)(&six, &seven), false, why);
}
