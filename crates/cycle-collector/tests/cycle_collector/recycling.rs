//! `run` lists the live objects, which turns recycling off, so these do without it.

use crate::*;

fn unwatched(program: impl FnOnce() -> PyResult<()> + Send) {
    with_gil(|| {
        start(9, install);
        assert!(!is_watched());
        program().unwrap();
    });
}

#[test]
fn the_address_of_a_dead_object_is_reused_by_the_next_of_its_kind() {
    unwatched(|| {
        let makers: [fn() -> Owned; 5] = [
            || int(1000),
            || float(2.5),
            || list([]),
            || tuple([none(), none()]),
            || dict(&[]).unwrap(),
        ];
        for make in makers {
            let first = make().id();
            assert_eq!(make().id(), first, "{}", repr(&make())?);
        }
        Ok(())
    });
}

#[test]
fn recycled_containers_start_empty_and_let_go_of_all_that_they_held() {
    unwatched(|| {
        let (witness, mut kept) = (float(2.5), Vec::new());
        for n in 0..3000 {
            let (row, table) = (list([]), dict(&[])?);
            assert_eq!((len(&row)?, len(&table)?), (0, 0));
            let mut items = vec![witness.clone(); n % 40];
            items.extend([row.clone(), table.clone()]);
            let items = tuple(items);
            set_item(&table, &int(1000), &witness)?;
            append(&row, if n % 3 == 0 { &items } else { &witness });
            kept.extend((n % 7 == 0).then_some(items));
        }
        assert!(
            kept.iter()
                .enumerate()
                .all(|(i, items)| len(items).unwrap() == i * 7 % 40 + 2)
        );
        drop(kept);
        collect();
        assert_eq!(witness.ob_refcnt.get(), 1);
        Ok(())
    });
}

#[test]
fn a_plain_instance_made_by_short_cut_is_tracked_and_lets_go_of_everything() {
    unwatched(|| {
        let (dog, bone) = (new_class("Dog", &[], &[])?, float(2.5));
        let before = dog.ob_refcnt.get();
        for n in 0..100 {
            let rex = call(&dog, &[])?;
            assert!(is_tracked(&rex));
            set_attr(&rex, "bone", &bone)?;
            if n % 2 == 0 {
                instance_dict(&rex)?;
            }
        }
        assert_eq!((dog.ob_refcnt.get(), bone.ob_refcnt.get()), (before, 1));
        Ok(())
    });
}
