use cycle_collector::*;

/// A node of a binary tree.
#[repr(C)]
pub struct Tree {
    ob_base: PyObject,
    pub left: Field,
    pub right: Field,
    pub parent: Field,
}

#[cfg(not(test))]
// SAFETY: `traverse` visits only references that the tree owns, and none of them twice.
unsafe impl Traverse for Tree {
    fn traverse(&self, visit: Visit) {
        visit_field(&self.left, visit);
        visit_field(&self.right, visit);
    }

    fn clear(&self) {
        self.left.set(None);
        self.right.set(None);
    }
}
#[cfg(test)]
// SAFETY: `traverse` visits only references that the tree owns, and none of them twice.
unsafe impl Traverse for Tree {
    fn traverse(&self, visit: Visit) {
        for field in [&self.left, &self.right, &self.parent] {
            visit_field(field, visit);
        }
    }

    fn clear(&self) {
        for field in [&self.left, &self.right, &self.parent] {
            field.set(None);
        }
    }
}

// SAFETY: the type goes straight into a static.
pub static TREE_TYPE: StaticType =
    unsafe { StaticType::new::<Tree>(c"Tree").with_flags(flags::HAVE_GC) };

// SAFETY: `Tree` is `repr(C)`, starts with a header, and is valid when zeroed.
unsafe impl Layout for Tree {
    const TYPE: *const TypeHead = TREE_TYPE.address();
}
