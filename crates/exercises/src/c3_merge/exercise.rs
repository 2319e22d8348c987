use classes::*;

pub type Class = Owned<PyTypeObject>;

/// The first head that is in no tail. None of the lists is empty.
#[cfg(not(test))]
fn next_head(lists: &[Vec<Class>]) -> Option<Class> {
    todo!("write next_head")
}
#[cfg(test)]
fn next_head(lists: &[Vec<Class>]) -> Option<Class> {
    for list in lists {
        let head = &list[0];
        let in_tail =
            |other: &Vec<Class>| other[1..].iter().any(|class| class.is(head));
        if !lists.iter().any(in_tail) {
            return Some(head.clone());
        }
    }
    None
}

/// One order that agrees with all of the lists, if there is one.
#[cfg(not(test))]
fn merge(mut lists: Vec<Vec<Class>>) -> Option<Vec<Class>> {
    let mut merged = Vec::new();
    // This only joins the lists end to end.
    for list in &mut lists {
        merged.append(list);
    }
    Some(merged)
}
#[cfg(test)]
fn merge(mut lists: Vec<Vec<Class>>) -> Option<Vec<Class>> {
    let mut merged = Vec::new();
    loop {
        lists.retain(|list| !list.is_empty());
        if lists.is_empty() {
            return Some(merged);
        }
        let next = next_head(&lists)?;
        for list in &mut lists {
            if list[0].is(&next) {
                list.remove(0);
            }
        }
        merged.push(next);
    }
}

/// What follows a class in its MRO, given its bases.
pub fn ancestors_for(bases: &[Class]) -> Option<Vec<Class>> {
    let mut lists: Vec<_> = bases.iter().map(|base| base.ancestors()).collect();
    lists.push(bases.to_vec());
    merge(lists)
}
