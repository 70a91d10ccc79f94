//! Holds the process itself to the memory limit. The library counts what it builds and refuses first; this catches
//! what it cannot count, such as the allocator's waste and the insides of other libraries.

use std::time::Duration;
use std::{process, thread};

use kamni::internal::memory_limit;
use kamni::{Budget, Language};

use crate::console;
use crate::failure::LIMIT;

const TIME_BETWEEN_LOOKS: Duration = Duration::from_millis(5);
/// The program's own code, messages and buffers.
const OWN_BYTES: u64 = 32 << 20;

pub fn start(budget: &Budget, language: Language) {
    let (limit, refusal) = memory_limit(budget);
    // The library's counts are estimates, and a search that uses all of its room may still answer.
    let most = limit.saturating_add(limit / 8 + OWN_BYTES);
    let watch = move || {
        while let Some(taken) = memory_stats::memory_stats() {
            if taken.physical_mem as u64 > most {
                console::uninterrupted(|| {
                    console::print_aside(&refusal.render(language));
                    process::exit(LIMIT.into())
                })
            }
            thread::sleep(TIME_BETWEEN_LOOKS);
        }
    };
    // Without a thread, the library's own count still holds.
    let _ = thread::Builder::new().spawn(watch);
}
