use object_header::sketch::*;

#[test]
fn sharing_a_table_changes_the_size_and_not_the_answers() {
    let (a, b) = (fat_int(6), fat_int(7));
    let fat = ((a.add)(&a, &b).value, (a.multiply)(&a, &b).value, (a.equals)(&a, &b));
    let (a, b) = (slim_int(6), slim_int(7));
    let IntMethods { add, multiply, equals } = a.methods;
    let slim = (add(&a, &b).value, multiply(&a, &b).value, equals(&a, &b));
    assert_eq!([fat, slim], [(13, 42, false); 2]);
    assert_eq!((size_of::<FatInt>(), size_of::<SlimInt>()), (32, 16));
}

#[test]
fn str_takes_an_integer_or_a_string() {
    let number = TaggedInt { tag: Tag::Int, value: 3 };
    let text = TaggedStr { tag: Tag::Str, text: "three" };
    // SAFETY: each struct has its own tag.
    unsafe {
        assert_eq!(str_by_tag((&raw const number).cast()), "3");
        assert_eq!(str_by_tag((&raw const text).cast()), "three");
    }
}
