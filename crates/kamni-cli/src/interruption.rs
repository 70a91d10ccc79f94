//! Puts off Ctrl-C until a short piece of work is done.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};

use signal_hook::consts::{SIGINT, SIGTERM};
use signal_hook::{flag, low_level};

/// Runs `work`, and only then obeys a request to stop. It serves once in a run of the program.
pub fn put_off<T>(work: impl FnOnce() -> T) -> T {
    let (is_done, received) = (Arc::new(AtomicBool::new(false)), Arc::new(AtomicUsize::new(0)));
    // Where a signal cannot be caught, the work is still worth doing.
    for signal in [SIGINT, SIGTERM] {
        let _ = flag::register_usize(signal, received.clone(), signal as usize);
        let _ = flag::register_conditional_default(signal, is_done.clone());
    }
    // Passing the limit on a file's size is then an error like a full disk, and not the program's end.
    #[cfg(unix)]
    let _ = flag::register(signal_hook::consts::SIGXFSZ, Arc::default());
    let result = work();
    is_done.store(true, Ordering::SeqCst);
    if let signal @ 1.. = received.load(Ordering::SeqCst) {
        let _ = low_level::emulate_default_handler(signal as i32);
    }
    result
}
