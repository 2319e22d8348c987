//! Every object that can hold another, and every reference between them.
//!
//! A *node* is a number. The first is the target, the next are the threads and the
//! frames that they are running, and the rest are objects.

use std::hash::BuildHasher;
use std::iter::once;
use std::ops::Range;

use hashbrown::HashTable;
use rustc_hash::FxBuildHasher;

use crate::objects::{Count, Dict, Frame, Object, Reference, Thread};

pub const TARGET: u32 = 0;

/// A node that refers to the target, and how many times it does.
pub struct Holder {
    pub node: u32,
    pub references: usize,
}

pub struct Census<'a> {
    target: Object<'a>,
    /// Each thread by itself, and then with each of its frames.
    running: Vec<(Thread<'a>, Option<Frame<'a>>)>,
    /// Of each node. One that is not an object has 0.
    addresses: Vec<usize>,
    /// The nodes of the objects, by their addresses.
    nodes: HashTable<u32>,
    /// For each node, how much of its count no reference that we found explains.
    unexplained: Vec<i32>,
    /// What each node refers to, one node after another, and where each one's end.
    edges: Vec<u32>,
    ends: Vec<usize>,
    /// The frame objects of our own scripts, which a traceback may have kept.
    own_frames: Vec<u32>,
    /// The edges that may lead to the target, from objects that report no references.
    guesses: Vec<usize>,
}

fn hash(address: usize) -> u64 {
    FxBuildHasher.hash_one(address)
}

impl<'a> Census<'a> {
    pub fn take(target: Object<'a>, tracked: Object<'a>) -> Self {
        let running = target.py.threads().into_iter().flat_map(|thread| {
            once(None)
                .chain(thread.frames().map(Some))
                .map(move |frame| (thread, frame))
        });
        let mut census = Self {
            target,
            running: running.collect(),
            addresses: Vec::new(),
            nodes: HashTable::with_capacity(tracked.live.ob_size().unwrap_or(0)),
            unexplained: Vec::new(),
            edges: Vec::new(),
            ends: Vec::new(),
            own_frames: Vec::new(),
            guesses: Vec::new(),
        };
        census.add(target);
        census.addresses.resize(1 + census.running.len(), 0);
        census.unexplained.resize(1 + census.running.len(), 0);
        // The list explains one reference to each of its items, and leads nowhere.
        for obj in tracked.items().flatten() {
            let node = census.find(obj.address()).unwrap_or_else(|| census.add(obj));
            census.unexplained[node as usize] -= 1;
        }
        // The untracked tuples and dictionaries are added as they are met.
        while census.ends.len() < census.addresses.len() {
            let node = census.ends.len() as u32;
            match (census.running(node), census.object(node)) {
                (Some((_, Some(frame))), _) => census.look_into_frame(frame, tracked),
                (Some((thread, None)), _) => {
                    thread.belongings().for_each(|(_, held)| census.link(held, true));
                }
                (_, Some(obj)) if obj != tracked => census.look_into(node, obj),
                _ => {}
            }
            census.ends.push(census.edges.len());
        }
        census.settle_guesses();
        census
    }

    pub fn len(&self) -> usize {
        self.addresses.len()
    }

    pub fn target(&self) -> Object<'a> {
        self.target
    }

    pub fn object(&self, node: u32) -> Option<Object<'a>> {
        // SAFETY: each address is 0 or that of an object, and nothing has run since.
        unsafe { self.target.py.object(self.addresses[node as usize]) }
    }

    pub fn running(&self, node: u32) -> Option<(Thread<'a>, Option<Frame<'a>>)> {
        self.running.get((node as usize).checked_sub(1)?).copied()
    }

    pub fn running_nodes(&self) -> Range<u32> {
        1..1 + self.running.len() as u32
    }

    /// The frames and the globals of our own scripts.
    pub fn own_nodes(&self) -> Vec<u32> {
        let is_ours = |&node: &u32| matches!(self.running(node), Some((thread, Some(_))) if thread.is_ours());
        let running = self.running_nodes().filter(is_ours);
        let globals = self.find(self.target.py.host.own_globals);
        running.chain(globals).chain(self.own_frames.iter().copied()).collect()
    }

    pub fn find(&self, address: usize) -> Option<u32> {
        let is_it = |&node: &u32| self.addresses[node as usize] == address;
        self.nodes.find(hash(address), is_it).copied()
    }

    pub fn referents(&self, node: u32) -> &[u32] {
        let start =
            (node as usize).checked_sub(1).map_or(0, |before| self.ends[before]);
        &self.edges[start..self.ends[node as usize]]
    }

    /// How many of its references come from something that we cannot see.
    pub fn unexplained(&self, node: u32) -> usize {
        self.unexplained[node as usize].max(0) as usize
    }

    fn add(&mut self, obj: Object) -> u32 {
        let node = u32::try_from(self.len()).expect("fewer than 2**32 objects");
        self.addresses.push(obj.address());
        self.unexplained.push(match obj.count() {
            Count::Immortal => i32::MAX,
            Count::Exact(count) | Count::Deferred(count) => {
                count.clamp(0, i32::MAX.into()) as i32
            }
        });
        let rehash = |&node: &u32| hash(self.addresses[node as usize]);
        self.nodes.insert_unique(hash(obj.address()), node, rehash);
        node
    }

    /// Notes a reference from the node that is being looked into.
    fn link(&mut self, to: Object, counted: bool) {
        // Numbers and strings hold nothing, and there are a great many of them.
        let class = to.class();
        let can_hold = class.has("HAVE_GC")
            || class.as_object() == self.target
            || class.own_struct_name() == Some("PyCodeObject")
            || to.hidden_field(self.target).is_some();
        if can_hold || to == self.target {
            let node = self.find(to.address()).unwrap_or_else(|| self.add(to));
            self.edges.push(node);
            self.explain(node, i32::from(counted));
        }
    }

    fn explain(&mut self, node: u32, references: i32) {
        let unexplained = &mut self.unexplained[node as usize];
        *unexplained = unexplained.saturating_sub(references);
    }

    fn look_into(&mut self, node: u32, obj: Object<'a>) {
        let dict = self.target.text().and_then(|_| obj.dict());
        if dict.is_some_and(is_table_of_interned_strings) {
            return;
        }
        if obj.is_collectable() {
            obj.traverse(&mut |held| self.link(held, true));
        } else if obj.class().has("HEAPTYPE") {
            self.link(obj.class().as_object(), true);
        }
        if obj.hidden_field(self.target).is_some() {
            // For now it leads nowhere but back.
            self.guesses.push(self.edges.len());
            self.edges.push(node);
        }

        // What follows is where `tp_traverse` and the counts disagree. It passes over
        // what cannot be part of a cycle: keys that are strings, and code's fields.
        if let Some(keys) = dict.map(Dict::keys)
            && !(keys.is_general() || keys.is_shared())
        {
            keys.entries().filter_map(|e| e.key).for_each(|key| self.link(key, true));
        }
        match obj.class().own_struct_name() {
            Some("PyCodeObject") => {
                let traversed = |name| name == "co_consts" && obj.is_collectable();
                let fields = obj.body().into_iter().flat_map(|code| code.objects());
                for (_, held) in fields.filter(|(field, _)| !traversed(field.name)) {
                    self.link(held, true);
                }
            }
            Some("PyGenObject") => self.allow_for_borrowing(obj),
            Some("PyFrameObject") => {
                let globals = obj.frame().map(|frame| frame.0.address("f_globals"));
                if globals == Some(obj.py.host.own_globals) {
                    self.own_frames.push(node);
                }
            }
            _ => {}
        }
    }

    /// A word with the target's address in it may be no reference at all. We believe such
    /// words only if the count has enough left over for all of them.
    fn settle_guesses(&mut self) {
        if self.guesses.len() <= self.unexplained(TARGET) {
            self.guesses.iter().for_each(|&edge| self.edges[edge] = TARGET);
            self.explain(TARGET, self.guesses.len() as i32);
        }
    }

    /// A generator reports what its frame has only borrowed, which no count includes.
    fn allow_for_borrowing(&mut self, generator: Object) {
        let Some(frame) = generator.frame().filter(|frame| frame.top().is_some())
        else {
            return;
        };
        for (_, word) in frame.words().filter(|(_, word)| word.borrowed) {
            if let Some(node) = self.find(word.address) {
                self.explain(node, -1);
            }
        }
    }

    fn look_into_frame(&mut self, frame: Frame<'a>, tracked: Object) {
        // A generator reports these itself, as long as it knows where the stack ends.
        let in_generator = frame.is_in_generator();
        let words_reported = in_generator && frame.top().is_some();
        let variables = frame.variable_count();
        let specials = frame.specials().map(|(_, word)| (word, in_generator, false));
        let words =
            frame.words().map(|(i, word)| (word, words_reported, i >= variables));
        for (Reference { address, borrowed }, reported, on_stack) in
            specials.chain(words)
        {
            // An instruction that is under way may have freed what is on its stack.
            if on_stack && self.find(address).is_none() {
                continue;
            }
            // SAFETY: a frame keeps its variables alive, and the census has the rest.
            let held = unsafe { self.target.py.object(address) };
            if let Some(held) = held.filter(|held| *held != tracked) {
                self.link(held, !borrowed && !reported);
            }
        }
    }
}

/// CPython's own dictionary of interned strings has each as its own value, and leaves
/// both references out of the count.
fn is_table_of_interned_strings(dict: Dict) -> bool {
    let is_interned = |key: Object| key.text().is_some_and(|text| text.interned > 0);
    // Starting CPython interns far more than this.
    dict.0.count("ma_used") > 1000
        && dict.items().all(|(key, value)| key == value && is_interned(key))
}
