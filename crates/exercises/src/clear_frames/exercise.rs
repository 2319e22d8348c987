use std::rc::Rc;

use frames::*;

/// The frame that one entry of a traceback is about.
pub fn frame_of(entry: &PyTracebackObject) -> Rc<Frame> {
    let object = entry.tb_frame.get().expect("an entry has a frame object");
    object.frame().expect("a frame object has a frame").clone()
}

#[cfg(not(test))]
pub fn clear_frames(exception: &Exception) {
    todo!()
}
#[cfg(test)]
pub fn clear_frames(exception: &Exception) {
    let mut next = exception.traceback.get();
    while let Some(entry) = next {
        let frame = frame_of(&entry);
        if frame.owner() == Owner::FrameObject {
            frame.clear();
        }
        next = entry.tb_next.get();
    }
}
