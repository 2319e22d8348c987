//! For each function of the model, the C function that does its work in CPython 3.14.
//!
//! The rows are in `counterparts.tsv`, a chapter at a time.

/// One of our functions, and where the same work is done in C.
///
/// Several of ours may share a counterpart, because the model cuts long C functions up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Counterpart {
    /// The chapter's crate, such as `number-methods`.
    pub chapter: &'static str,
    /// The file under that crate's `src/`, such as `binary.rs`.
    pub file: &'static str,
    /// The function as a listing names it, such as `binary_op1` or `ClassPlan::build`.
    pub anchor: &'static str,
    /// The C function or macro.
    pub c_name: &'static str,
    /// The file that defines it, from the root of CPython's repository.
    pub c_file: &'static str,
}

/// Every row of the table, in the order of the chapters.
///
/// ```
/// let row = counterparts::counterparts().find(|row| row.anchor == "merge").unwrap();
/// assert_eq!((row.c_name, row.c_file), ("pmerge", "Objects/typeobject.c"));
/// ```
pub fn counterparts() -> impl Iterator<Item = Counterpart> {
    include_str!("counterparts.tsv").lines().skip(1).map(|line| {
        let [chapter, file, anchor, c_name, c_file] =
            line.split('\t').collect::<Vec<_>>()[..]
        else {
            panic!("counterparts.tsv: not five fields with tabs between: {line}");
        };
        Counterpart { chapter, file, anchor, c_name, c_file }
    })
}
