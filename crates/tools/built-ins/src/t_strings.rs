//! What a t-string makes: a `Template`, and an `Interpolation` for each pair of braces.

use crate::prelude::*;
use crate::values::generic_alias::make_generic;
use crate::values::iterators::install_iterator;

native_type! {
    TEMPLATE_TYPE = c"string.templatelib.Template", struct Template {
        strings: PyTupleObject, interpolations: PyTupleObject
    }
}
native_type! {
    INTERPOLATION_TYPE = c"string.templatelib.Interpolation", struct Interpolation {
        value, expression, conversion, format_spec
    }
}
native_type! {
    TEMPLATE_ITERATOR = c"string.templatelib.TemplateIter", struct TemplateIterator {
        strings, interpolations; is_after_string: Cell<bool>
    }
}

const FIELDS: [&str; 4] = ["value", "expression", "conversion", "format_spec"];

impl Interpolation {
    fn fields(&self) -> [&Field; 4] {
        [&self.value, &self.expression, &self.conversion, &self.format_spec]
    }

    fn with(parts: [Owned; 4]) -> PyResult {
        let new = Self::blank()?;
        new.fields().into_iter().zip(parts).for_each(|(field, part)| field.set(part));
        Ok(new.into_object())
    }
}

/// One pair of braces, with the text of its expression.
pub fn new_interpolation(
    value: Owned,
    source: Owned,
    conversion: Option<char>,
    spec: Owned,
) -> PyResult {
    let conversion = conversion.map_or_else(none, |c| name_object(&c.to_string()));
    Interpolation::with([value, source, conversion, spec])
}

/// A whole t-string, from two tuples. There is one more string than interpolations.
pub fn new_template(strings: Owned, interpolations: Owned) -> PyResult {
    let new = Template::blank()?;
    new.strings.set(cast::<PyTupleObject>(&strings)?.new_ref());
    new.interpolations.set(cast::<PyTupleObject>(&interpolations)?.new_ref());
    Ok(new.into_object())
}

fn interpolation_new(_: &PyTypeObject, args: Args) -> PyResult {
    let [value, expression, conversion, spec] =
        signature("Interpolation", FIELDS, 1, args)?;
    for (name, given) in
        FIELDS[1..].iter().zip([expression, unless_none(conversion), spec])
    {
        let Some(given) = given else { continue };
        let which = format!("Interpolation() argument '{name}'");
        if !matches!(text_argument(&which, given)?, "a" | "r" | "s")
            && *name == "conversion"
        {
            raise!(VALUE_ERROR, "{which} must be one of 's', 'a' or 'r'");
        }
    }
    let empty = name_object("");
    let parts = [
        value.unwrap_or(&NONE),
        expression.unwrap_or(&empty),
        conversion.unwrap_or(&NONE),
        spec.unwrap_or(&empty),
    ];
    Interpolation::with(parts.map(PyObject::new_ref))
}

/// An interpolation's four fields.
fn parts(obj: &PyObject) -> PyResult {
    Ok(tuple(cast::<Interpolation>(obj)?.fields().map(or_none)))
}

/// A template's strings and its interpolations.
fn rows(obj: &PyObject) -> PyResult<[Owned<PyTupleObject>; 2]> {
    let template = cast::<Template>(obj)?;
    Ok([filled(&template.strings)?, filled(&template.interpolations)?])
}

/// A template of these strings and interpolations. Strings that meet are joined.
fn assemble(pieces: &mut dyn Iterator<Item = &PyObject>) -> PyResult {
    let (mut strings, mut interpolations, mut run) =
        (Vec::new(), Vec::new(), Vec::new());
    let joined = |run: Vec<&PyObject>| match run[..] {
        [] => name_object(""),
        [only] => only.new_ref(),
        _ => string(run.iter().filter_map(|text| as_str(text)).collect::<String>()),
    };
    for piece in pieces {
        if as_str(piece).is_some() {
            run.push(piece);
        } else if type_of(piece).is(&INTERPOLATION_TYPE) {
            strings.push(joined(std::mem::take(&mut run)));
            interpolations.push(piece.new_ref());
        } else {
            raise!(
                TYPE_ERROR,
                "Template.__new__ *args need to be of type 'str' or 'Interpolation', got {}",
                full_name(type_of(piece))?
            );
        }
    }
    strings.push(joined(run));
    new_template(tuple(strings), tuple(interpolations))
}

fn template_new(_: &PyTypeObject, args: Args) -> PyResult {
    if !args.keywords.is_empty() {
        raise!(TYPE_ERROR, "Template.__new__ only accepts *args arguments");
    }
    assemble(&mut args.positional.iter().copied())
}

fn concatenate(a: &PyObject, b: &PyObject) -> PyResult {
    let ty = type_of(a);
    if !type_of(b).is(ty) {
        let other = full_name(type_of(b))?;
        raise!(TYPE_ERROR, "can only concatenate {ty} (not \"{other}\") to {ty}");
    }
    let both = [rows(a)?, rows(b)?];
    assemble(&mut both.iter().flat_map(|[strings, interpolations]| {
        let strings = strings.items().iter().enumerate();
        strings
            .flat_map(|(i, text)| [Some(text), interpolations.items().get(i)])
            .flatten()
            .map(|piece| &**piece)
    }))
}

fn template_repr(obj: &PyObject) -> PyResult<String> {
    let [strings, interpolations] = rows(obj)?;
    let (strings, interpolations) =
        (repr(strings.as_object())?, repr(interpolations.as_object())?);
    Ok(format!("Template(strings={strings}, interpolations={interpolations})"))
}

fn values(obj: &PyObject) -> PyResult {
    let [_, interpolations] = rows(obj)?;
    let value = |each: &Owned| Ok(or_none(&cast::<Interpolation>(each)?.value));
    interpolations.items().iter().map(value).collect::<PyResult<Vec<_>>>().map(tuple)
}

fn template_iter(obj: &PyObject) -> PyResult {
    let ([strings, interpolations], new) = (rows(obj)?, TemplateIterator::blank()?);
    new.strings.set(get_iter(strings.as_object())?);
    new.interpolations.set(get_iter(interpolations.as_object())?);
    Ok(new.into_object())
}

/// Strings and interpolations by turns, less the strings that are empty.
fn next_piece(obj: &PyObject) -> PyResult<Option<Owned>> {
    let it = cast::<TemplateIterator>(obj)?;
    if !it.is_after_string.replace(true) {
        let text = iter_next(&*filled(&it.strings)?)?;
        if text.as_deref().and_then(as_str) != Some("") {
            return Ok(text);
        }
    }
    it.is_after_string.set(false);
    iter_next(&*filled(&it.interpolations)?)
}

fn template_reduce(obj: &PyObject) -> PyResult {
    let rebuild =
        get_attr(&*IMPORT.get()("string.templatelib")?, "_template_unpickle")?;
    Ok(tuple([rebuild, tuple(rows(obj)?.map(Owned::into_object))]))
}

pub(crate) fn install() {
    let ty = Template::install();
    ty.tp_new.set(template_new);
    ty.tp_repr.set(template_repr);
    ty.tp_iter.set(template_iter);
    PySequenceMethods::add_to(ty).sq_concat.set(concatenate);
    methods0(ty, &[("__reduce__", template_reduce)]);
    getters(ty, &[("values", values)]);
    members!(Template: strings, interpolations);
    make_generic(ty);

    let ty = Interpolation::install();
    ty.tp_new.set(interpolation_new);
    ty.tp_repr.set(|obj| Ok(format!("Interpolation{}", repr(&*parts(obj)?)?)));
    methods0(
        ty,
        &[("__reduce__", |obj| {
            Ok(tuple([type_of(obj).as_object().new_ref(), parts(obj)?]))
        })],
    );
    members!(Interpolation: value, expression, conversion, format_spec);
    make_generic(ty);
    add_step(Stage::AfterInheriting, |ty| {
        if ty.is(&INTERPOLATION_TYPE) {
            let names = tuple(FIELDS.map(name_object));
            set_own_attribute(ty, intern("__match_args__"), Some(&names))?;
        }
        Ok(())
    });

    install_iterator(TemplateIterator::install(), next_piece);
}
