use object_header::{toys::*, *};

use crate::live_types;

#[test]
fn each_name_counts_once() {
    run(|| {
        let number = new_int(7000);
        assert_eq!(number.ob_refcnt.get(), 1);
        let alias = number.clone();
        assert_eq!(number.ob_refcnt.get(), 2);
        drop(alias);
        assert_eq!(number.ob_refcnt.get(), 1);
    });
}

#[test]
fn borrowing_does_not_count() {
    run(|| {
        let owned = [new_int(7000)];
        let borrowed = borrow_all(&owned);
        assert!(borrowed[0].is(&owned[0]));
        assert_eq!(borrowed[0].ob_refcnt.get(), 1);
    });
}

#[test]
fn an_object_lives_until_its_last_reference_goes() {
    run(|| {
        let number = new_int(7000);
        let list = new_list(&[&number]);
        drop(number);
        assert_eq!(live_types(), ["int", "list"]);
        drop(list);
        assert!(live_types().is_empty());
    });
}

#[test]
fn a_long_chain_is_freed_from_its_head() {
    run(|| {
        let mut head = new_node();
        for _ in 1..10_000 {
            let node = new_node();
            node.next.set(head.into_object());
            head = node;
        }
        assert_eq!(live_types().len(), 10_000);
        drop(head);
        assert!(live_types().is_empty());
    });
}
