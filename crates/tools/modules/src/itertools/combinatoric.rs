//! `product`, `permutations` and the two kinds of combination.

use super::{Next, Tool, install_tool};
use crate::prelude::*;

/// Which items make up the latest result.
pub struct Choice {
    positions: Vec<usize>,
    has_begun: bool,
    is_over: bool,
}

type State = Payload<RefCell<Choice>>;

native_type! {
    PRODUCT = c"itertools.product", struct Product { pools: PyTupleObject, latest; choice: State }
}
native_type! {
    COMBINATIONS = c"itertools.combinations", struct Combinations { pool: PyTupleObject, latest; choice: State }
}
native_type! {
    WITH_REPLACEMENT = c"itertools.combinations_with_replacement", struct WithReplacement {
        pool: PyTupleObject, latest; choice: State
    }
}
native_type! {
    /// `tried` says how many of the items to its right each position has had.
    PERMUTATIONS = c"itertools.permutations", struct Permutations {
        pool: PyTupleObject, latest; choice: State, tried: Payload<Box<[Cell<usize>]>>
    }
}

fn begin(state: &State, positions: Vec<usize>, is_over: bool) {
    state.init(RefCell::new(Choice { positions, has_begun: false, is_over }));
}

/// Moves on to the next choice, and makes a tuple of it. `advance` fails after the last.
/// `pick` gives the item for each place in the tuple, and a position in its pool.
fn next_choice<'a>(
    state: &State,
    latest: &Field,
    length: Option<usize>,
    advance: impl Fn(&mut [usize]) -> Option<()>,
    pick: impl Fn(usize, usize) -> &'a PyObject,
) -> Option<Owned> {
    let choice = &mut *state.get()?.borrow_mut();
    if std::mem::replace(&mut choice.has_begun, true) && !choice.is_over {
        choice.is_over = advance(&mut choice.positions).is_none();
    }
    if choice.is_over {
        return None;
    }
    let (length, mut few) = (length.unwrap_or(choice.positions.len()), [&*NONE; 12]);
    let items = match few.get_mut(..length) {
        Some(enough) => enough,
        None => &mut vec![&*NONE; length],
    };
    for (i, (item, &position)) in items.iter_mut().zip(&choice.positions).enumerate() {
        *item = pick(i, position);
    }
    // CPython keeps its latest result. The pools have every item, so none can die here.
    latest.set(filled_tuple(items));
    latest.get()
}

fn pool_of(iterable: &PyObject) -> PyResult<Owned<PyTupleObject>> {
    Ok(cast::<PyTupleObject>(&*call(&TUPLE_TYPE, &[iterable])?)?.new_ref())
}

fn length_of_each(r: i64) -> PyResult<usize> {
    if r < 0 {
        raise!(VALUE_ERROR, "r must be non-negative");
    }
    check_size(size_from(r))
}

/// Fills `pool`, and gives its size and the length of each result.
fn take_pool(
    name: &str,
    args: Args,
    pool: &Field<PyTupleObject>,
) -> PyResult<(usize, usize)> {
    let [iterable, r] = with_nones(name, ["iterable", "r"], 2, args)?;
    let r = word(r)?;
    pool.set(pool_of(iterable)?);
    Ok((filled(pool)?.count(), length_of_each(r)?))
}

impl Tool for Product {
    fn start(&self, args: Args) -> PyResult<()> {
        if let given @ 2.. = args.keywords.len() {
            raise!(
                TYPE_ERROR,
                "product() takes at most 1 keyword argument ({given} given)"
            );
        }
        let [repeat] =
            signature("product", ["*repeat"], 0, Args { positional: &[], ..args })?;
        let repeat @ 0.. = repeat.map_or(Ok(1), word)? else {
            raise!(VALUE_ERROR, "repeat argument cannot be negative")
        };
        let size = check_size(args.positional.len().saturating_mul(size_from(repeat)))?;
        let pools = args.positional.iter().take(size).map(|iterable| pool_of(iterable));
        let pools = pools.collect::<PyResult<Vec<_>>>()?;
        let all: Vec<_> =
            pools.iter().cycle().take(size).map(Owned::as_object).collect();
        self.pools.set(PyTupleObject::new(&TUPLE_TYPE, &all)?);
        begin(&self.choice, vec![0; size], pools.iter().any(|pool| pool.count() == 0));
        Ok(())
    }

    fn step(&self) -> Next {
        let pools = filled(&self.pools)?;
        let pool = |i: usize| downcast::<PyTupleObject>(&pools.items()[i]);
        let advance = |at: &mut [usize]| {
            let i = (0..at.len())
                .rfind(|&i| pool(i).is_some_and(|pool| at[i] + 1 < pool.count()))?;
            at[i] += 1;
            at[i + 1..].fill(0);
            Some(())
        };
        let pick = |i, at: usize| pool(i).map_or(&*NONE, |pool| &*pool.items()[at]);
        Ok(next_choice(&self.choice, &self.latest, None, advance, pick))
    }
}

/// The next combination in which each position is at least `gap` past the one before.
fn next_combination(
    pool: &Field<PyTupleObject>,
    choice: &State,
    latest: &Field,
    gap: usize,
) -> Next {
    let pool = filled(pool)?;
    let advance = |at: &mut [usize]| {
        let r = at.len();
        let i = (0..r).rfind(|&i| at[i] + 1 + (r - 1 - i) * gap < pool.count())?;
        at[i] += 1;
        (i + 1..r).for_each(|j| at[j] = at[j - 1] + gap);
        Some(())
    };
    Ok(next_choice(choice, latest, None, advance, |_, at| &pool.items()[at]))
}

impl Tool for Combinations {
    fn start(&self, args: Args) -> PyResult<()> {
        let (n, r) = take_pool("combinations", args, &self.pool)?;
        begin(&self.choice, (0..r).collect(), r > n);
        Ok(())
    }

    fn step(&self) -> Next {
        next_combination(&self.pool, &self.choice, &self.latest, 1)
    }
}

impl Tool for WithReplacement {
    fn start(&self, args: Args) -> PyResult<()> {
        let (n, r) = take_pool("combinations_with_replacement", args, &self.pool)?;
        begin(&self.choice, vec![0; r], n == 0 && r > 0);
        Ok(())
    }

    fn step(&self) -> Next {
        next_combination(&self.pool, &self.choice, &self.latest, 0)
    }
}

impl Tool for Permutations {
    fn start(&self, args: Args) -> PyResult<()> {
        let [iterable, r] = with_nones("permutations", ["iterable", "r"], 1, args)?;
        let pool = pool_of(iterable)?;
        let r = match downcast::<PyLongObject>(r) {
            _ if r.is(&NONE) => pool.count(),
            Some(_) => length_of_each(word(r)?)?,
            None => raise!(TYPE_ERROR, "Expected int as r"),
        };
        begin(&self.choice, (0..pool.count()).collect(), r > pool.count());
        self.tried.init(vec![Cell::new(0); r].into());
        self.pool.set(pool);
        Ok(())
    }

    fn step(&self) -> Next {
        let (pool, Some(tried)) = (filled(&self.pool)?, self.tried.get()) else {
            return Ok(None);
        };
        let advance = |at: &mut [usize]| {
            for (i, tried) in tried.iter().enumerate().rev() {
                tried.update(|n| if i + n + 1 < at.len() { n + 1 } else { 0 });
                if tried.get() > 0 {
                    at.swap(i, i + tried.get());
                    return Some(());
                }
                (i + 1..at.len()).for_each(|j| at.swap(j - 1, j));
            }
            None
        };
        Ok(next_choice(
            &self.choice,
            &self.latest,
            Some(tried.len()),
            advance,
            |_, at| &pool.items()[at],
        ))
    }
}

pub fn install() {
    install_tool::<Product>(Product::install());
    install_tool::<Combinations>(Combinations::install());
    install_tool::<WithReplacement>(WithReplacement::install());
    install_tool::<Permutations>(Permutations::install());
}
