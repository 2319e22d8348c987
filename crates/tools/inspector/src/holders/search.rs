//! The shortest way to each node, breadth first, from each kind of start in turn.

use std::iter::successors;

use super::census::{Census, Holder, TARGET};

/// What a node can be reached from. If several apply, it is the first.
#[derive(Clone, Copy, PartialEq)]
pub enum Origin {
    /// A module, a thread, or a frame that another thread is running.
    Program,
    /// An object whose count has references that we cannot find.
    Unseen,
    /// Our own scripts.
    Pyobj,
    /// Nothing but a cycle that the target cannot reach.
    Garbage,
    /// Nothing but the target.
    Itself,
}

pub struct Search<'a> {
    census: &'a Census<'a>,
    origins: Vec<Option<Origin>>,
    /// The node that each was reached from. One that a path starts at is its own.
    parents: Vec<u32>,
    /// Every node that has been reached, in order. The last are still to be followed.
    queue: Vec<u32>,
    followed: usize,
    holders: Vec<Holder>,
}

impl<'a> Search<'a> {
    pub fn of(census: &'a Census<'a>) -> Self {
        let mut search = Self {
            census,
            origins: vec![None; census.len()],
            parents: (0..census.len() as u32).collect(),
            queue: Vec::with_capacity(census.len()),
            followed: 0,
            holders: Vec::new(),
        };
        // No path may lead through the target, or through anything of ours.
        let own = census.own_nodes();
        own.iter()
            .for_each(|&node| search.origins[node as usize] = Some(Origin::Pyobj));
        search.origins[TARGET as usize] = Some(Origin::Itself);

        let mut modules = census.target().py.modules();
        modules.sort_by_key(|(name, _)| name != "__main__");
        let modules =
            modules.iter().filter_map(|(_, module)| census.find(module.address()));
        search.spread(Origin::Program, modules.chain(census.running_nodes()));

        let nodes = 0..census.len() as u32;
        search.spread(
            Origin::Unseen,
            nodes.clone().filter(|&n| census.unexplained(n) > 0),
        );

        search.queue.extend(own.iter().filter(|&&node| node != TARGET));
        search.spread(Origin::Pyobj, []);
        search.queue.push(TARGET);
        search.spread(Origin::Itself, []);
        search.spread_from_garbage();
        search
    }

    /// Those that refer to the target, apart from ours, nearest first within each origin.
    pub fn holders(&self) -> &[Holder] {
        &self.holders
    }

    pub fn origin(&self, holder: &Holder) -> Origin {
        self.origins[holder.node as usize].expect("it has been reached")
    }

    /// The nodes from where a path starts, up to and including this one.
    pub fn path_to(&self, node: u32) -> Vec<u32> {
        let parent =
            |&node: &u32| Some(self.parents[node as usize]).filter(|&p| p != node);
        let mut path: Vec<_> = successors(Some(node), parent).collect();
        path.reverse();
        path
    }

    /// Whatever is left is garbage. Only that which leads to the target matters, and a
    /// path through it is best begun on the cycle that keeps it.
    fn spread_from_garbage(&mut self) {
        let census = self.census;
        let is_left =
            |search: &Self, node: u32| search.origins[node as usize].is_none();
        let left: Vec<_> =
            (0..census.len() as u32).filter(|&n| is_left(self, n)).collect();
        let holds_target = |node: &&u32| census.referents(**node).contains(&TARGET);
        // One holder of each. Going back from holder to holder has to come round.
        let mut held_by = Vec::new();
        for &start in left.iter().filter(holds_target) {
            if !is_left(self, start) {
                continue;
            }
            if held_by.is_empty() {
                held_by = (0..census.len() as u32).collect();
                for &node in &left {
                    census
                        .referents(node)
                        .iter()
                        .for_each(|&n| held_by[n as usize] = node);
                }
            }
            // Each step is made into a dead end, so the walk stops on meeting itself.
            let mut node = start;
            while held_by[node as usize] != node {
                node = std::mem::replace(&mut held_by[node as usize], node);
            }
            self.spread(Origin::Garbage, [node]);
        }
    }

    fn spread(&mut self, origin: Origin, starts: impl IntoIterator<Item = u32>) {
        starts.into_iter().for_each(|node| self.reach(node, node, origin));
        while let Some(&node) = self.queue.get(self.followed) {
            self.followed += 1;
            let referents = self.census.referents(node);
            referents.iter().for_each(|&next| self.reach(next, node, origin));
            let references = referents.iter().filter(|&&next| next == TARGET).count();
            if references > 0 && origin != Origin::Pyobj {
                self.holders.push(Holder { node, references });
            }
        }
    }

    fn reach(&mut self, node: u32, parent: u32, origin: Origin) {
        if self.origins[node as usize].is_none() {
            self.origins[node as usize] = Some(origin);
            self.parents[node as usize] = parent;
            self.queue.push(node);
        }
    }
}
