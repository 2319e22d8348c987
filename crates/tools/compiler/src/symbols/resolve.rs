//! Decides where each name lives, once every scope has been seen.

use indexmap::IndexSet;

use super::*;

fn find_homes(
    source: &Source,
    scopes: &mut [Scope],
    id: ScopeId,
) -> Result<(), Rejection> {
    for index in 0..scopes[id].symbols.len() {
        let (name, symbol) =
            scopes[id].symbols.get_index(index).expect("it is in range");
        let home = home(scopes, id, name, symbol.flags).map_err(|message| {
            let node = scopes[id].declarations.get(name).copied();
            source.error(node.unwrap_or_default(), message)
        })?;
        scopes[id].symbols[index].home = home;
    }
    Ok(())
}

fn home(scopes: &[Scope], id: ScopeId, name: &str, flags: u16) -> Result<Home, String> {
    if flags & NONLOCAL != 0 {
        return Err(match outer_binding(scopes, id, name) {
            _ if flags & GLOBAL != 0 => format!("name '{name}' is nonlocal and global"),
            _ if id == 0 => "nonlocal declaration not allowed at module level".into(),
            None => format!("no binding for nonlocal '{name}' found"),
            Some(flags) if flags & TYPE_PARAMETER != 0 => {
                format!("nonlocal binding not allowed for type parameter '{name}'")
            }
            Some(_) => return Ok(Home::Free),
        });
    }
    let class = || ancestors(scopes, id).find(|scope| scope.kind == Kind::Class);
    let class = scopes[id].sees_class.then(class).flatten();
    let in_class = class.map_or(0, |class| class.symbol(name).flags);
    Ok(if flags & GLOBAL != 0 {
        Home::DeclaredGlobal
    } else if flags & BOUND != 0 {
        Home::Local
    } else if in_class & GLOBAL != 0 {
        Home::DeclaredGlobal
    } else if in_class & BOUND != 0 && in_class & NONLOCAL == 0 {
        Home::Unbound
    } else {
        outer_binding(scopes, id, name).map_or(Home::Unbound, |_| Home::Free)
    })
}

fn ancestors(scopes: &[Scope], id: ScopeId) -> impl Iterator<Item = &Scope> {
    let parent = |scope: &Scope| scope.parent.map(|parent| &scopes[parent]);
    std::iter::successors(parent(&scopes[id]), move |scope| parent(scope))
}

/// The flags that a name has in the enclosing function that binds it.
fn outer_binding(scopes: &[Scope], id: ScopeId, name: &str) -> Option<u16> {
    for scope in ancestors(scopes, id) {
        match scope.kind {
            Kind::Class if CLASS_CELLS.contains(&name) => return Some(ASSIGNED),
            Kind::Class | Kind::Module => {}
            _ => match scope.symbol(name).flags {
                flags if flags & LENT != 0 => {}
                flags if flags & GLOBAL != 0 => return None,
                flags if flags & BOUND != 0 && flags & NONLOCAL == 0 => {
                    return Some(flags);
                }
                _ => {}
            },
        }
    }
    None
}

/// Finds a home for each name, and makes cells of the variables that inner scopes use. It
/// answers with the names that this scope, or any inside it, needs from further out.
pub fn resolve(
    source: &Source,
    scopes: &mut [Scope],
    id: ScopeId,
) -> Result<IndexSet<Name>, Rejection> {
    find_homes(source, scopes, id)?;
    let own = scopes[id].symbols.iter().filter(|(_, symbol)| symbol.home == Home::Free);
    let own: Vec<_> = own.map(|(name, _)| name.clone()).collect();
    let (mut wanted, mut children) = (IndexSet::new(), Vec::new());
    for child in std::mem::take(&mut scopes[id].children) {
        let mut free = resolve(source, scopes, child)?;
        if scopes[child].is_inlined {
            inline(scopes, id, child, &mut free);
            children.append(&mut scopes[child].children);
        } else {
            children.push(child);
        }
        wanted.extend(free);
    }
    let scope = &mut scopes[id];
    scope.children = children;
    if scope.kind.is_like_function() {
        for (name, symbol) in &mut scope.symbols {
            if symbol.home == Home::Local
                && (wanted.swap_remove(name) || symbol.flags & INLINED_CELL != 0)
            {
                symbol.home = Home::Cell;
            }
        }
    } else if scope.kind == Kind::Class {
        for (name, needed) in CLASS_CELLS.iter().zip(&mut scope.needs_cell) {
            *needed |= wanted.swap_remove(*name);
        }
    }
    let is_like_class = scope.kind == Kind::Class || scope.sees_class;
    for name in &wanted {
        let known = scope.symbols.entry(name.clone());
        known
            .and_modify(|symbol| {
                symbol.flags |= if is_like_class { HANDED_DOWN } else { 0 }
            })
            .or_insert(Symbol { flags: 0, home: Home::Free });
    }
    wanted.extend(own);
    Ok(wanted)
}

/// Gives a scope the names of a comprehension that runs in its frame.
fn inline(
    scopes: &mut [Scope],
    id: ScopeId,
    inner: ScopeId,
    free: &mut IndexSet<Name>,
) {
    let is_class = scopes[id].kind == Kind::Class;
    for (name, mut symbol) in scopes[inner].symbols.clone() {
        if symbol.flags & PARAMETER != 0 {
            continue;
        }
        let mut closures = scopes[inner].children.iter().map(|&child| &scopes[child]);
        let is_captured = symbol.home == Home::Free
            && closures.any(|scope| scope.symbol(&name).home == Home::Free);
        if is_class && symbol.home == Home::Free && CLASS_CELLS.contains(&name.as_str())
        {
            // A class's own frame cannot read the cells that it makes for its methods.
            symbol.home = Home::Unbound;
            scopes[inner].symbols.shift_remove(&name);
            if !is_captured {
                free.swap_remove(&name);
            }
        }
        if scopes[id].symbol(&name).flags & BOUND != 0 && !is_captured && !is_class {
            free.swap_remove(&name);
        }
        let lent = Symbol { flags: symbol.flags | LENT, ..symbol };
        let outer = scopes[id].symbols.entry(name).or_insert(lent);
        if symbol.home == Home::Cell || symbol.flags & INLINED_CELL != 0 {
            outer.flags |= INLINED_CELL;
        }
    }
}
