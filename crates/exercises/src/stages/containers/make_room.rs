use containers::*;

/// The room in a list after each of `count` appends.
fn rooms(count: usize) -> PyResult<Vec<isize>> {
    let row = list([]);
    let row = cast::<PyListObject>(&row)?;
    let mut rooms = Vec::new();
    for _ in 0..count {
        row.append(none());
        rooms.push(row.allocated.get());
    }
    Ok(rooms)
}

/// The room in a list that was exactly full, after `*=`.
fn room_after_repeating(length: usize, times: i64) -> PyResult<isize> {
    let row = list([]);
    cast::<PyListObject>(&row)?.replace(vec![none(); length]);
    inplace_op(Op::Multiply, &row, &int(times))?;
    Ok(cast::<PyListObject>(&row)?.allocated.get())
}

#[test]
fn the_array_grows_only_when_it_is_full() {
    run(|| {
        same!(
            "The room after each of nine appends",
            format!("{:?}", rooms(9)?),
            "[4, 4, 4, 4, 8, 8, 8, 8, 16]",
            "Do nothing if `size` fits. `reserve_exact` counts from the length."
        );
        Ok(())
    });
}

#[test]
fn the_spare_room_is_about_an_eighth() {
    run(|| {
        let mut rooms = rooms(100)?;
        rooms.dedup();
        same!(
            "The rooms that a list has on its way to 100 items",
            format!("{rooms:?}"),
            "[4, 8, 16, 24, 32, 40, 52, 64, 76, 92, 108]",
            "Take `size + size / 8 + 6`, rounded down to a multiple of 4."
        );
        Ok(())
    });
}

#[test]
fn a_leap_gets_next_to_no_spare() {
    run(|| {
        same!(
            "The room in x, after x = [None] * 10; x *= 10",
            room_after_repeating(10, 10)?,
            "100",
            "If `size + leap` is more than ample, do not over-allocate."
        );
        same!(
            "The room in x, after x = [None] * 2; x *= 5",
            room_after_repeating(2, 5)?,
            "12",
            "After a leap, round `size` up to a multiple of 4."
        );
        Ok(())
    });
}

#[test]
fn a_small_leap_is_given_ample_room() {
    run(|| {
        same!(
            "The room in x, after x = [None] * 3; x *= 3",
            room_after_repeating(3, 3)?,
            "16",
            "The leap is `size` less the present length: here, 6."
        );
        same!(
            "The room in x, after x = [None] * 4; x *= 2",
            room_after_repeating(4, 2)?,
            "12",
            "`size + leap` equals the ample room here, and is not more."
        );
        Ok(())
    });
}

#[test]
fn a_leap_is_measured_from_the_length() {
    run(|| {
        let row = list([]);
        cast::<PyListObject>(&row)?.append(none());
        inplace_op(Op::Multiply, &row, &int(9))?;
        same!(
            "The room in x, after x = []; x.append(None); x *= 9",
            cast::<PyListObject>(&row)?.allocated.get(),
            "12",
            "The leap is `size` less the length, and not less the room."
        );
        Ok(())
    });
}
