//! The iterators that need never end: `count`, `cycle` and `repeat`.

use built_ins::complex::as_complex;

use super::{Next, Tool, install_tool, pull};
use crate::prelude::*;

native_type! { COUNT = c"itertools.count", struct Count { next, step } }
native_type! {
    CYCLE = c"itertools.cycle", struct Cycle { source, seen: PyListObject; position: Cell<usize> }
}
native_type! {
    REPEAT = c"itertools.repeat", struct Repeat { item; left: Cell<i64>, is_limited: Cell<bool> }
}

fn is_number(obj: &PyObject) -> bool {
    let converts =
        number_slot(obj, |nb| &nb.nb_int).or(number_slot(obj, |nb| &nb.nb_float));
    converts.is_some() || has_index(obj) || as_complex(obj).is_some()
}

fn is_one(obj: &PyObject) -> bool {
    downcast(obj).and_then(PyLongObject::compact) == Some(1)
}

impl Tool for Count {
    fn start(&self, args: Args) -> PyResult<()> {
        let ([start, step], usual) =
            (signature("count", ["start", "step"], 0, args)?, [0, 1].map(int));
        let (start, step) = (start.unwrap_or(&usual[0]), step.unwrap_or(&usual[1]));
        if !is_number(start) || !is_number(step) {
            raise!(TYPE_ERROR, "a number is required");
        }
        // CPython counts these in a machine word, and so forgets any subclass.
        let plain = downcast(start).and_then(machine_word).filter(|_| is_one(step));
        self.next.set(plain.map_or_else(|| start.new_ref(), int));
        self.step.set(plain.map_or_else(|| step.new_ref(), |_| int(1)));
        Ok(())
    }

    fn step(&self) -> Next {
        let following =
            binary_op(Op::Add, &*filled(&self.next)?, &*filled(&self.step)?)?;
        Ok(self.next.replace(Some(following)))
    }
}

fn count_repr(obj: &PyObject) -> PyResult<String> {
    let (this, name) = (cast::<Count>(obj)?, name_of(type_of(obj)));
    let (next, step) = (repr(&*filled(&this.next)?)?, filled(&this.step)?);
    Ok(if is_one(&step) {
        format!("{name}({next})")
    } else {
        format!("{name}({next}, {})", repr(&step)?)
    })
}

impl Tool for Cycle {
    fn start(&self, args: Args) -> PyResult<()> {
        let [iterable] = self.positional(args).exactly("cycle")?;
        self.source.set(get_iter(iterable)?);
        self.seen.set(cast::<PyListObject>(&list([]))?.new_ref());
        Ok(())
    }

    fn step(&self) -> Next {
        let seen = filled(&self.seen)?;
        if let Some(item) = pull(&self.source)? {
            seen.append(item.clone());
            return Ok(Some(item));
        }
        self.source.set(None);
        let following =
            Some(self.position.get() + 1).filter(|&i| i < seen.count()).unwrap_or(0);
        Ok(seen.item(self.position.replace(following)))
    }
}

impl Tool for Repeat {
    fn start(&self, args: Args) -> PyResult<()> {
        let [item, times] = signature("repeat", ["object", "times"], 1, args)?;
        self.item.set(item.map(PyObject::new_ref));
        self.left.set(times.map_or(Ok(0), word)?.max(0));
        self.is_limited.set(times.is_some());
        Ok(())
    }

    fn step(&self) -> Next {
        let is_over = self.is_limited.get()
            && self.left.replace((self.left.get() - 1).max(0)) == 0;
        Ok(self.item.get().filter(|_| !is_over))
    }
}

fn repeat_repr(obj: &PyObject) -> PyResult<String> {
    let (this, name) = (cast::<Repeat>(obj)?, name_of(type_of(obj)));
    let left = this.is_limited.get().then(|| format!(", {}", this.left.get()));
    Ok(format!("{name}({}{})", repr(&*filled(&this.item)?)?, left.unwrap_or_default()))
}

fn repeats_left(obj: &PyObject) -> PyResult {
    match cast::<Repeat>(obj)? {
        this if this.is_limited.get() => Ok(int(this.left.get())),
        _ => raise!(TYPE_ERROR, "len() of unsized object"),
    }
}

pub fn install() {
    install_tool::<Count>(Count::install());
    install_tool::<Cycle>(Cycle::install());
    install_tool::<Repeat>(Repeat::install());
    COUNT.tp_repr.set(count_repr);
    REPEAT.tp_repr.set(repeat_repr);
    methods0(&REPEAT, &[("__length_hint__", repeats_left)]);
}
