//! What `sys` says of the interpreter: the version that we model, started with no options.

use built_ins::values::limits;
use built_ins::values::namespace::new_namespace_object;
use built_ins::values::records::record_type;

use crate::prelude::*;

record_type!(VERSION = c"sys.version_info", major minor micro releaselevel serial);
record_type!(FLAGS = c"sys.flags",
    debug inspect interactive optimize dont_write_bytecode no_user_site no_site
    ignore_environment verbose bytes_warning quiet hash_randomization isolated dev_mode
    utf8_mode warn_default_encoding safe_path int_max_str_digits);

const RELEASE: [i64; 3] = [3, 14, 8];

fn flags() -> PyResult {
    let value = |name| match name {
        "hash_randomization" => int(1),
        "dev_mode" | "safe_path" => boolean(false),
        "int_max_str_digits" => count(MAX_STR_DIGITS),
        _ => int(0),
    };
    FLAGS.of::<18>(std::array::from_fn(|i| value(FLAGS.fields[i])))
}

fn platform() -> &'static str {
    match std::env::consts::OS {
        "macos" => "darwin",
        "windows" => "win32",
        "" => "wasi",
        other => other,
    }
}

pub fn describe(sys: &PyModuleObject) -> PyResult<()> {
    let [major, minor, micro] = RELEASE;
    let version =
        VERSION.of([int(major), int(minor), int(micro), string("final"), int(0)])?;
    let packed = int(major << 24 | minor << 16 | micro << 8 | 0xf0);
    let implementation = new_namespace_object(&[
        ("name", string("cpython")),
        ("cache_tag", string(format!("cpython-{major}{minor}"))),
        ("version", version.clone()),
        ("hexversion", packed.clone()),
    ])?;
    let values = [
        ("version_info", version),
        ("hexversion", packed),
        ("implementation", implementation),
        ("flags", flags()?),
        ("warnoptions", list([])),
        ("_xoptions", dict(&[])?),
        ("dont_write_bytecode", boolean(false)),
        ("platform", string(platform())),
        ("byteorder", string("little")),
        ("maxsize", int(i64::MAX)),
        ("maxunicode", int(u32::from(char::MAX).into())),
        ("float_repr_style", string("short")),
        ("float_info", limits::float_info()?),
        ("int_info", limits::int_info()?),
        ("hash_info", limits::hash_info()?),
    ];
    values.into_iter().try_for_each(|(name, value)| sys.add(name, value))
}

pub fn install() {
    VERSION.install();
    FLAGS.install();
    // These are not among the tuple's items.
    getters(
        FLAGS.ty,
        &[
            ("gil", |_| Ok(int(1))),
            ("thread_inherit_context", |_| Ok(int(0))),
            ("context_aware_warnings", |_| Ok(int(0))),
        ],
    );
}
