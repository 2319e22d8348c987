use cycle_collector::*;

use super::exercise::*;

fn tree() -> PyResult<Owned<Tree>> {
    // SAFETY: the type was declared with `Tree` and with `HAVE_GC`.
    unsafe { make_collectable::<Tree>(&TREE_TYPE) };
    ready(&TREE_TYPE)?;
    new_instance(&TREE_TYPE)
}

fn survivors() -> usize {
    collect();
    live_objects().len()
}

#[test]
fn the_collector_is_shown_each_field_once() {
    run(|| {
        let node = tree()?;
        node.left.set(int(1000));
        node.right.set(float(0.5));
        node.parent.set(string("root"));
        let mut seen = referent_types(node.as_object());
        seen.sort();
        same!(
            "Listing the types in gc.get_referents(tree)",
            seen.join(", "),
            "float, int, str",
            "Visit each once. One that is missed seems to come from outside the cycle."
        );
        Ok(())
    });
}

#[test]
fn a_family_is_freed_only_when_nobody_holds_it() {
    run(|| {
        let (root, child) = (tree()?, tree()?);
        root.left.set(child.clone().into_object());
        child.parent.set(root.into_object());
        same!(
            "Counting the survivors while we hold the child",
            survivors(),
            2,
            "The child keeps its parent alive."
        );
        drop(child);
        same!(
            "Counting the survivors once we let go",
            survivors(),
            0,
            "`traverse` has to show both halves of the cycle, and `clear` to cut one."
        );
        Ok(())
    });
}

#[test]
fn a_cycle_through_any_one_field_is_broken() {
    run(|| {
        for (i, name) in ["left", "right", "parent"].into_iter().enumerate() {
            let node = tree()?;
            [&node.left, &node.right, &node.parent][i].set(node.clone().into_object());
            drop(node);
            same!(
                format!("Counting the survivors of tree.{name} = tree"),
                survivors(),
                0,
                "`traverse` finds the garbage, but it is `clear` that breaks the cycle."
            );
        }
        Ok(())
    });
}
