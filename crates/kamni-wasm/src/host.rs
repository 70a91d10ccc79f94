//! The border with the worker's JavaScript.

use std::io::{self, Read};
use std::ops::ControlFlow;
use std::time::Duration;

use kamni::Budget;
use kamni::internal::{say, with_reports};
use wasm_bindgen::prelude::*;

/// A phone's browser ends a page that takes much more.
const MAX_MEMORY: u64 = 512 << 20;

#[wasm_bindgen(js_namespace = kamniHost)]
extern "C" {
    /// The milliseconds since the job began.
    fn elapsed() -> u32;

    fn progress(line: &str);

    /// Fills `buffer` with the file's next bytes, and says how many there were.
    #[wasm_bindgen(catch)]
    fn read(buffer: &mut [u8]) -> Result<usize, JsValue>;
}

struct HostFile;

impl Read for HostFile {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        read(buffer).map_err(|error| io::Error::other(error.as_string().unwrap_or_default()))
    }
}

/// Does one job. It throws only if the request is not of the protocol.
#[wasm_bindgen]
pub fn respond(request: &str) -> Result<String, JsError> {
    let budget = |language| {
        with_reports(Budget::default().max_memory(MAX_MEMORY), move |report| {
            progress(&say(language, &report.message(Duration::from_millis(elapsed().into()))));
            ControlFlow::Continue(())
        })
    };
    Ok(crate::respond(request, HostFile, budget)?)
}
