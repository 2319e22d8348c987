//! Why an object is still there.

use crate::{check, trace_of, traced};

#[test]
fn a_cycle_is_named() {
    check(
        "\
import gc
class Connection:
    def __init__(self):
        self.on_close = self.close
    def close(self): pass
    def __del__(self): pass
c = Connection()
del c  #> falls to 1: it is still held by the method in `c.on_close`, which is a cycle
def use():
    local = Connection()
use()  #: the count of its `local` falls to 1 #: `local.on_close`
gc.collect()  #: only a cycle was holding, among them a `Connection`
",
    );
}

#[test]
fn each_kind_of_holder_is_named() {
    check(
        "\
import functools, gc
class Data:
    def __del__(self): pass
    @functools.cache
    def size(self): pass
a = b = Data()
del a  #: falls to 1: it is still held by `b`
registry = {'key': [b]}
b = None  #: held by `registry['key'][0]`
del registry  #: so its `__del__` is called at once
def capture(data):
    return lambda: data
c = Data()
callback = capture(c)
del c  #: the captured variable `data` of `callback`
d = Data()
d.size()
del d  #: record of a call, in the cache of `Data.size`
def fail(data):
    raise ValueError
e = Data()
try:
    fail(e)
except ValueError as error:
    saved = error  #: That keeps the call of `fail`, with its variables: `data`
del e  #: the variable `data` of a call of `fail`, kept by the traceback of `saved`
def pause(data):
    yield
f = Data()
paused = pause(f)
del f  #: kept by the generator `paused`
gc.collect()  #: The collector cannot free the `Data`
",
    );
}

#[test]
fn a_weak_reference_says_when_its_object_went() {
    check(
        "\
import weakref
class View:
    def draw(self): pass
view = View()
views = [view]
weak = weakref.ref(view)
weakref.ref(view.draw)
handler = weakref.ref(view.draw)  #: A bound method is made afresh at each read
del view
weak()  #: still held by `views[0]`
views.clear()
weak()  #: freed during line 11 #< 11
",
    );
}

#[test]
fn a_search_that_is_cut_short_claims_no_cycle() {
    check(
        "\
class Node: pass
node = Node()
node.me = node
crowd = [0] * 100_000 + [node]
del node  #: falls to 2 #! cycle
",
    );
}

#[test]
fn the_end_says_whose_finalizer_has_not_run() {
    let source = "class File:\n    def __del__(self): pass\nopened = [File()]\n";
    let steps = trace_of(traced(source)).steps;
    let end = steps.iter().find(|step| step.line == 0).unwrap();
    assert_eq!(
        end.answer[0].text,
        "The `File` from line 3 lives until Python shuts down: it is still held by \
         `opened[0]`."
    );
}

#[test]
fn the_end_says_which_generator_has_not_tidied_up() {
    let ends = |body: &str| {
        let source = format!("def rows():\n    {body}\nleft = rows()\nnext(left)\n");
        let steps = trace_of(traced(&source)).steps;
        steps.into_iter().find(|step| step.line == 0).unwrap().answer
    };
    assert!(ends("try: yield\n    finally: pass")[0].text.ends_with("held by `left`."));
    assert_eq!(ends("yield"), []);
}

#[test]
fn a_finalizer_is_called_only_once() {
    check(
        "\
class Phoenix:
    def __del__(self):
        global saved
        saved = self
bird = Phoenix()
del bird  #: is called at once #! twice
del saved  #: is never called twice #! at once
",
    );
}
