//! The first line of a recording, which holds a checksum of a program and its output
//! together, so that a change to either shows without Python at hand.

/// The text of a recording of what CPython `version` printed for `program`.
pub fn seal(version: &str, program: &str, output: &str) -> String {
    let (program, output) = (unix(program), unix(output));
    let checksum = crc32fast::hash([&*program, &output].join("\0").as_bytes());
    format!("# Printed by CPython {version}. Checksum {checksum:08x}.\n{output}")
}

/// The output in a recording, unless it or the program has changed since it was sealed.
pub fn unseal(version: &str, program: &str, recording: &str) -> Option<String> {
    let recording = unix(recording);
    let (_, output) = recording.split_once('\n')?;
    (seal(version, program, output) == recording).then(|| output.into())
}

/// The same text, however its lines ended.
pub(crate) fn unix(text: &str) -> String {
    text.replace("\r\n", "\n")
}
