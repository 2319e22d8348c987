use super::*;

#[test]
fn each_sequence_words_its_own_errors() {
    run(|| {
        let (row, text) = (list([int(1)]), string("é!"));
        assert_eq!(shown(get_item(&text, &int(-1))), "'!'");
        assert_eq!(
            shown(get_item(&row, &int(-2))),
            "IndexError: list index out of range"
        );
        assert_eq!(
            shown(get_item(&text, &NONE)),
            "TypeError: string indices must be integers, not 'NoneType'"
        );
        Ok(())
    });
}

#[test]
fn a_tuple_looks_at_the_position_before_it_refuses_to_change() {
    run(|| {
        let refusal = |key: Owned| error_of(del_item(&tuple([]), &key)).to_string();
        assert_eq!(
            refusal(int(0)),
            "TypeError: 'tuple' object doesn't support item deletion"
        );
        assert_eq!(
            refusal(none()),
            "TypeError: 'tuple' object does not support item deletion"
        );
        assert_eq!(
            refusal(two_to(70)?),
            "IndexError: cannot fit 'int' into an index-sized integer"
        );
        Ok(())
    });
}

#[test]
fn a_list_inside_itself_prints_as_dots() {
    run(|| {
        let row = list([none()]);
        let outer = tuple([row.clone()]);
        set_item(&row, &int(0), &outer)?;
        assert_eq!([repr(&row)?, repr(&outer)?], ["[([...],)]", "([(...)],)"]);
        del_item(&row, &int(0))
    });
}
