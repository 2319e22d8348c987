//! A list that is linked both ways through its members, and so needs no memory of its own.

use std::marker::PhantomData;
use std::{iter, ptr};

/// The first field of every member.
pub struct Links {
    next: *mut Links,
    prev: *mut Links,
}

impl Links {
    pub const NONE: Self = Self { next: ptr::null_mut(), prev: ptr::null_mut() };
}

/// `T` is a `repr(C)` struct that starts with its [`Links`].
pub struct List<T> {
    first: *mut Links,
    members: PhantomData<T>,
}

impl<T> List<T> {
    pub const EMPTY: Self = Self { first: ptr::null_mut(), members: PhantomData };

    pub fn first(&self) -> Option<*mut T> {
        (!self.first.is_null()).then_some(self.first.cast())
    }

    /// Puts a member at the front.
    ///
    /// # Safety
    /// It must start with its links, be in no list, and stay where it is until it is removed.
    pub unsafe fn push(&mut self, member: *mut T) {
        let links = member.cast::<Links>();
        // SAFETY: both are members, or about to be.
        unsafe {
            links.write(Links { next: self.first, prev: ptr::null_mut() });
            if let Some(next) = self.first.as_mut() {
                next.prev = links;
            }
        }
        self.first = links;
    }

    /// # Safety
    /// The member must be in this list.
    pub unsafe fn remove(&mut self, member: *mut T) {
        // SAFETY: its neighbours are members too.
        unsafe {
            let Links { next, prev } = member.cast::<Links>().read();
            match prev.as_mut() {
                Some(prev) => prev.next = next,
                None => self.first = next,
            }
            if let Some(next) = next.as_mut() {
                next.prev = prev;
            }
        }
    }

    pub fn pop(&mut self) -> Option<*mut T> {
        let member = self.first()?;
        // SAFETY: it is in this list.
        unsafe { self.remove(member) };
        Some(member)
    }

    pub fn iter(&self) -> impl Iterator<Item = &T> {
        // SAFETY: members stay where they are, and the list is borrowed.
        let follow = |links: *mut Links| unsafe { links.cast::<T>().as_ref() };
        iter::successors(follow(self.first), move |&member| {
            // SAFETY: a member starts with its links.
            follow(unsafe { (*ptr::from_ref(member).cast::<Links>()).next })
        })
    }
}
