//! Running code that is not a function: a module, a class body, and `exec` and `eval`.

use built_ins::module::PyModuleObject;
use compiler::Instruction::{ImportName, LoadConst, Mark};
use compiler::Mode;

use crate::import::builtins_dict;
use crate::instructions::docstring_of;
use crate::loading::Source;
use crate::namespaces::{locals, running};
use crate::prelude::*;
use crate::{decode, eval, trace, with_plain_newlines};

const ONLY_TREE: i64 = 0x400;
const CO_FUTURE_ANNOTATIONS: u32 = 0x100_0000;

/// A function with this code, which finds its built-ins by way of its globals.
pub(crate) fn function_for(
    code: &PyCodeObject,
    globals: &PyDictObject,
) -> PyResult<Owned<Function>> {
    let builtins = match look_up(globals, name!("__builtins__"))? {
        Some(given) => match downcast::<PyModuleObject>(&given) {
            Some(module) => module.dict().into_object(),
            None => given,
        },
        None => current_builtins()?,
    };
    let make =
        if is_specialising() { crate::calling::quick_function } else { new_function };
    let new = make(code, globals, builtins)?;
    new.base.func_doc.set(docstring_of(code));
    Ok(new)
}

pub(crate) fn current_builtins() -> PyResult {
    current_frame()
        .map_or_else(builtins_dict, |frame| Ok(frame.function.builtins().new_ref()))
}

/// Calls a function with no arguments, and with a mapping for its names.
pub(crate) fn run_in(
    function: Owned<Function>,
    namespace: Option<&PyObject>,
) -> PyResult {
    let frame = Frame::new(function)?;
    frame.namespace.set(namespace.map(PyObject::new_ref));
    bind_arguments(&frame, [].into_iter(), Vec::new())?;
    recursing(|| start(frame))
}

/// Runs a module's source in its dictionary.
pub(crate) fn run_module(
    file_name: &str,
    text: &str,
    globals: &PyDictObject,
) -> PyResult<()> {
    let text = &with_plain_newlines(text);
    host::add_source(file_name, text);
    let marked = trace::shows_library();
    let (code, _) = Source { marked, ..Source::file(file_name, text) }.compile()?;
    add_builtins(globals)?;
    run_in(function_for(&code, globals)?, Some(globals.as_object())).map(drop)
}

/// The program itself, compiled.
pub struct Main {
    code: Owned<PyCodeObject>,
    /// CPython keeps its syntax tree while it runs, and these count for that.
    _literals: Vec<Owned>,
}

impl Main {
    /// `text` has plain newlines. `marked` says whether it is going to be traced.
    pub fn compile(file_name: &str, text: &str, marked: bool) -> PyResult<Self> {
        let (code, _literals) =
            Source { marked, ..Source::file(file_name, text) }.compile()?;
        Ok(Self { code, _literals })
    }

    /// The modules that it names in full in an `import`, each with its line.
    pub fn imports(&self) -> Vec<(u32, String)> {
        let (mut found, mut waiting) = (Vec::new(), vec![&self.code]);
        while let Some(routine) = waiting.pop().and_then(|code| routine_of(code)) {
            waiting.extend(&routine.children);
            let real =
                routine.compiled.instructions.iter().zip(&routine.compiled.lines);
            let real =
                Vec::from_iter(real.filter(|(each, _)| !matches!(each, Mark(_))));
            for window in real.windows(3) {
                if let [(&LoadConst(level), _), _, (&ImportName(name), &line)] = *window
                    && routine.constants[level as usize].is(&int(0))
                {
                    found.push((line, routine.names[name as usize].to_string()));
                }
            }
        }
        found.sort();
        found
    }

    /// Runs it, with nothing of the model's waiting underneath.
    pub fn run(self, globals: &PyDictObject) -> PyResult<()> {
        let routine = routine_of(&self.code).ok_or_else(blank)?;
        CALL_LIMIT.set(1000);
        // CPython's globals are a generation older than anything that the program makes,
        // which decides the order in which the first full collection leaves things.
        collect_generation(0);
        let frame = Frame::new(function_for(&self.code, globals)?)?;
        frame.namespace.set(globals.as_object().new_ref());
        frame.add_cells()?;
        enter_frame(frame.clone())?;
        let exit = eval::run(&frame, routine, Ok(none()));
        trace::note_the_end(&frame, exit.as_ref().err());
        leave_frame();
        finish(frame);
        exit.map(drop)
    }
}

fn add_builtins(globals: &PyDictObject) -> PyResult<()> {
    if globals.get(intern("__builtins__"))?.is_none() {
        globals.insert(intern("__builtins__"), &*current_builtins()?)?;
    }
    Ok(())
}

/// The text of some source, which may be given as bytes.
fn source_text(function: &str, source: &PyObject, kinds: &str) -> PyResult<String> {
    let text = match (as_str(source), buffer(source)?) {
        (Some(text), _) if text.starts_with('\u{feff}') => {
            raise!(SYNTAX_ERROR, "invalid non-printable character U+FEFF")
        }
        (Some(text), _) => text.to_owned(),
        (None, Some(data)) => decode(data.to_vec()).map_err(|why| {
            PyErr::new(&UNSUPPORTED, format!("source of which {why}"))
        })?,
        (None, None) => {
            raise!(TYPE_ERROR, "{function}() arg 1 must be a {kinds} object")
        }
    };
    if text.contains('\0') {
        raise!(SYNTAX_ERROR, "source code string cannot contain null bytes");
    }
    Ok(with_plain_newlines(&text))
}

fn inherits_future_annotations() -> bool {
    current_frame()
        .is_some_and(|frame| frame.code.label.flags & CO_FUTURE_ANNOTATIONS != 0)
}

pub(crate) fn builtin_compile(_: &PyObject, args: Args) -> PyResult {
    let names = [
        "source",
        "filename",
        "mode",
        "flags",
        "dont_inherit",
        "optimize",
        "*_feature_version",
    ];
    let [Some(source), Some(file), Some(mode), flags, alone, optimize, version] =
        signature("compile", names, 3, args)?
    else {
        unreachable!("three are required")
    };
    let Some(file_name) = as_str(file) else {
        raise!(
            TYPE_ERROR,
            "expected str, bytes or os.PathLike object, not {}",
            type_of(file)
        );
    };
    let mode = match text_argument("compile() argument 'mode'", mode)? {
        "exec" => Mode::Exec,
        "eval" => Mode::Eval,
        "single" => Mode::Single,
        _ => raise!(VALUE_ERROR, "compile() mode must be 'exec', 'eval' or 'single'"),
    };
    let flags = flags.map_or(Ok(0), word)?;
    if flags & !i64::from(CO_FUTURE_ANNOTATIONS) != 0
        && (flags != ONLY_TREE || matches!(mode, Mode::Single))
        || version.map_or(Ok(-1), word)? >= 0
        || optimize.map_or(Ok(0), word)? > 0
    {
        unsupported!("compile() with these flags");
    }
    let inherited = !alone.map_or(Ok(false), is_true)? && inherits_future_annotations();
    let text = &source_text("compile", source, "string, bytes or AST")?;
    let future_annotations = flags & !ONLY_TREE != 0 || inherited;
    let source = Source { file_name, text, mode, marked: false, future_annotations };
    if flags == ONLY_TREE {
        syntax_tree(source)
    } else {
        Ok(source.compile()?.0.into_object())
    }
}

/// Gives the tree of a module or, if asked, an expression, unless it cannot be parsed.
pub static SYNTAX_TREE: Hook<Parser> = Hook::new(|_, _| unsupported!("syntax trees"));

type Parser = fn(&str, bool) -> PyResult<Option<Owned>>;

/// It is the compiler that words a syntax error, and that stops at too deep a nesting.
fn syntax_tree(source: Source) -> PyResult {
    let (text, is_expression) = (source.text, matches!(source.mode, Mode::Eval));
    let parse = || SYNTAX_TREE.get()(text, is_expression);
    match source.compile() {
        Ok(_) if let Some(tree) = parse()? => Ok(tree),
        Err(error) if text.len() < 1000 && parse()?.is_none() => Err(error),
        _ => unsupported!("the syntax tree of source that does not compile"),
    }
}

/// The globals and the locals that `exec` or `eval` is to use.
fn namespaces(
    function: &str,
    globals: Given,
    own: Given,
) -> PyResult<(Owned<PyDictObject>, Owned)> {
    let (globals, own, is_exec) =
        (unless_none(globals), unless_none(own), function == "exec");
    let is_mapping = |obj| mapping_slot(obj, |mp| &mp.mp_subscript).is_some();
    let dict = match globals.map(|given| (given, downcast::<PyDictObject>(given))) {
        None => running()?.function.globals()?.new_ref(),
        Some((_, Some(dict))) => dict.new_ref(),
        Some((other, _)) if is_exec => {
            raise!(TYPE_ERROR, "exec() globals must be a dict, not {}", type_of(other))
        }
        Some((other, _)) if is_mapping(other) => {
            raise!(
                TYPE_ERROR,
                "globals must be a real dict; try eval(expr, {{}}, mapping)"
            )
        }
        Some(_) => raise!(TYPE_ERROR, "globals must be a dict"),
    };
    let own = match own.or(globals) {
        None => locals()?,
        Some(given) if is_mapping(given) => given.new_ref(),
        Some(other) if is_exec => {
            raise!(
                TYPE_ERROR,
                "locals must be a mapping or None, not {}",
                type_of(other)
            )
        }
        Some(_) => raise!(TYPE_ERROR, "locals must be a mapping"),
    };
    add_builtins(&dict).map(|()| (dict, own))
}

fn evaluate(mode: Mode, [source, globals, own, closure]: [Given; 4]) -> PyResult {
    let name = if mode == Mode::Exec { "exec" } else { "eval" };
    let (source, closure) = (source.unwrap_or(&NONE), unless_none(closure));
    let (globals, own) = namespaces(name, globals, own)?;
    let (code, _literals) = match downcast::<PyCodeObject>(source) {
        Some(code) => (code.new_ref(), Vec::new()),
        None if closure.is_some() => {
            raise!(TYPE_ERROR, "closure can only be used when source is a code object")
        }
        None => {
            let text = source_text(name, source, "string, bytes or code")?;
            let text = if mode == Mode::Eval {
                text.trim_start_matches([' ', '\t'])
            } else {
                &text
            };
            let future_annotations = inherits_future_annotations();
            Source { mode, future_annotations, ..Source::file("<string>", text) }
                .compile()?
        }
    };
    let free = code.variables.iter().filter(|v| v.kind == VariableKind::Free).count();
    let cells =
        closure.and_then(downcast_exact::<PyTupleObject>).map(PyTupleObject::items);
    let fits = |cells: &[Owned]| {
        cells.len() == free && cells.iter().all(|c| type_of(c).is(&CELL_TYPE))
    };
    if free > 0 && mode == Mode::Eval {
        raise!(
            TYPE_ERROR,
            "code object passed to eval() may not contain free variables"
        );
    } else if free == 0 && closure.is_some() {
        raise!(TYPE_ERROR, "cannot use a closure with this code object");
    } else if free > 0 && !cells.is_some_and(fits) {
        raise!(TYPE_ERROR, "code object requires a closure of exactly length {free}");
    }
    let function = function_for(&code, &globals)?;
    function.base.func_closure.set(closure.map(PyObject::new_ref));
    run_in(function, Some(&own))
}

pub(crate) fn builtin_exec(_: &PyObject, args: Args) -> PyResult {
    let given = signature("exec", ["", "globals", "locals", "*closure"], 1, args)?;
    evaluate(Mode::Exec, given).map(|_| none())
}

pub(crate) fn builtin_eval(_: &PyObject, args: Args) -> PyResult {
    let [source, globals, own] = signature("eval", ["", "globals", "locals"], 1, args)?;
    evaluate(Mode::Eval, [source, globals, own, None])
}
