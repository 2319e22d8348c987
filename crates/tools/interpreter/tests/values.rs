//! What the built-in values lack is refused by name, and they have nothing extra.

use std::collections::{BTreeSet, HashMap};

use built_ins::prelude::{as_str, builtin_types, own_attributes};
use interpreter::{Ending, capture};

#[test]
fn what_the_model_lacks_is_refused_by_name() {
    for (code, what) in [
        ("'a'.encode('big5')", "the encoding 'big5'"),
        ("memoryview(bytes(1))[0]", "memoryview.__getitem__"),
        ("open('x')", "the built-in open"),
        ("help(1)", "builtins.help"),
        ("callable(vars(__builtins__)['__spec__'])", "builtins.__spec__"),
        ("import sys; vars(sys)['stdin'].read", "sys.stdin"),
        ("import sys; vars(sys); sys.pycache_prefix", "sys.pycache_prefix"),
        ("from time import *; strftime('')", "time.strftime"),
        ("int.__doc__", "int.__doc__"),
        ("getattr(int, '__doc__', None)", "int.__doc__"),
        ("staticmethod(len).__doc__", "staticmethod.__doc__"),
        ("vars(staticmethod(len))", "staticmethod.__doc__"),
        ("OSError(11, 'again')", "the error number 11"),
        ("s = 'a' * 2**24; f'{s}{s}'", "making more than"),
        ("s = 'a' * 2**24; '%s%s' % (s, s)", "making more than"),
        ("s = 'a' * 2**24; '{0}{0}'.format(s)", "making more than"),
        ("BaseException.__suppress_context__", "<attribute '__suppress_context__'"),
        ("(int | str).__doc__", "typing.Union.__doc__"),
        ("vars(type('A', (), {})) == type('B', (), {})()", "handing a class's own"),
        ("list(range(10**12))", "making more than"),
        ("tuple(range(10**12))", "making more than"),
        ("[*range(10**12)]", "making more than"),
        ("sorted(range(10**12))", "making more than"),
        ("dict.fromkeys(range(10**12))", "making more than"),
        ("'a'.center(10**12)", "making more than"),
        ("'%*d' % (10**12, 1)", "making more than"),
        ("[0] * 10**10", "sequences of more than"),
    ] {
        let source =
            format!("try:\n    {code}\nexcept BaseException:\n    print('caught')");
        let (output, report) = capture("", &source, false);
        assert_eq!((report.ending, &*output), (Ending::Unsupported, ""), "{code}");
        assert!(report.errors.contains(what), "{code}: {}", report.errors);
    }
}

#[test]
fn every_built_in_type_has_exactly_the_names_that_cpython_gives_it() {
    let recorded: HashMap<_, BTreeSet<_>> =
        include_str!("../../built-ins/src/cpython_names.txt")
            .lines()
            .filter_map(|line| line.split_once(' '))
            .map(|(ty, rest)| {
                (
                    ty,
                    rest.split(' ')
                        .filter_map(|entry| Some(entry.split_once(':')?.0.to_owned()))
                        .collect(),
                )
            })
            .collect();
    let mut faults = Vec::new();
    interpreter::CHAPTER.enter(|| {
        for ty in builtin_types() {
            let Some(real) = recorded.get(&*ty.name()) else {
                continue;
            };
            let ours: BTreeSet<_> = own_attributes(ty)
                .iter()
                .filter_map(|(key, _)| Some(as_str(key)?.to_owned()))
                .collect();
            let inherited = |name: &&String| {
                ty.ancestors()[1..]
                    .iter()
                    .any(|base| recorded[&*base.name()].contains(*name))
            };
            let extra = ours.difference(real).filter(|name| !inherited(name));
            faults.extend(extra.map(|name| format!("{ty} has {name}")));
            faults.extend(
                real.difference(&ours).map(|name| format!("{ty} lacks {name}")),
            );
        }
    });
    assert!(faults.is_empty(), "{faults:?}");
}
