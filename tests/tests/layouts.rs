//! Our structs against the measurements of CPython's.
#![cfg(target_pointer_width = "64")]

use layouts::{Measurements, Struct, differences};
use pages::Page;
use xtask::cpython::{FREE_THREADED, MODELLED, recorded_layouts, stable_abi};

fn measured() -> Measurements {
    recorded_layouts(pages::repository(), MODELLED).unwrap()
}

/// The differences, each after the first place where a page lists or draws the struct.
fn complaints(ours: &Struct) -> Vec<String> {
    let pages = Page::all(pages::repository()).unwrap();
    let shows = |argument: &str| {
        argument.split([':', ',']).any(|word| word.trim() == ours.name)
    };
    let place = pages.iter().find_map(|page| {
        let directive = page.directives().into_iter().find(|d| shows(d.argument))?;
        Some(page.place(directive.range.start))
    });
    let place = place.unwrap_or("crates".into());
    differences(ours, &measured())
        .iter()
        .map(|what| format!("{place}: {what}"))
        .collect()
}

fn header() -> Struct {
    layouts::structs().into_iter().find(|s| s.name == "PyObject").unwrap()
}

#[test]
fn every_field_is_where_cpython_has_it() {
    let mirrors = layouts::structs().into_iter().filter(|s| s.mirrors_cpython);
    let found: Vec<_> = mirrors.flat_map(|s| complaints(&s)).collect();
    assert!(found.is_empty(), "\n{}", found.join("\n"));
}

#[test]
fn what_the_extension_assumes_holds_in_each_version_that_imports_it() {
    let root = pages::repository();
    for version in stable_abi::VERSIONS {
        let theirs = recorded_layouts(root, version).unwrap();
        for ours in layouts::stable_structs().into_iter().chain([header()]) {
            assert_eq!(differences(&ours, &theirs), [""; 0], "in {version}");
        }
        let theirs = stable_abi::recorded(root, version).unwrap();
        for (name, ours) in layouts::stable_numbers() {
            assert_eq!(Some(&ours), theirs.get(name), "{name} in {version}");
        }
    }
}

#[test]
fn the_header_of_chapter_15_is_that_of_the_free_threaded_build() {
    let ours = layouts::structs().into_iter().find(|s| s.name == "PyObject (3.14t)");
    let ours = Struct { name: "PyObject", ..ours.unwrap() };
    let theirs = recorded_layouts(pages::repository(), FREE_THREADED).unwrap();
    assert_eq!(differences(&ours, &theirs), [""; 0]);
}

#[test]
fn a_misplaced_field_is_named_with_the_page_that_shows_it() {
    let mut ours = header();
    ours.fields[3].offset = 0;
    let [complaint] = &complaints(&ours)[..] else { panic!("expected one complaint") };
    assert!(complaint.starts_with("src/") && complaint.contains(".md:"), "{complaint}");
    assert!(
        complaint
            .ends_with("PyObject.ob_type is 8 bytes at 0, but in CPython 8 bytes at 8")
    );
}

#[test]
fn a_missing_field_an_extra_field_and_a_wrong_size_are_each_named() {
    let mut ours = header();
    ours.fields[1].name = "ob_spare";
    ours.size = 24;
    let expected = [
        "PyObject lacks ob_overflow",
        "PyObject.ob_spare is not in CPython",
        "PyObject is 24 bytes, but in CPython 16",
    ];
    assert_eq!(differences(&ours, &measured()), expected);
}

#[test]
fn every_specimen_can_be_made_and_read_without_a_leak() {
    for specimen in layouts::specimens() {
        let (layout, cells) = layouts::cells_of(specimen.name).unwrap();
        assert_eq!(layout, specimen.layout);
        assert!(cells.iter().all(|cell| cell.value.is_some()), "{}", specimen.name);
    }
}
