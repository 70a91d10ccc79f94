//! Parses chunks on several threads, and gives them back in order. The caller's thread is one of them.

use std::collections::VecDeque;
use std::sync::mpsc::{self, Receiver, Sender, SyncSender};
use std::sync::{Arc, Mutex};
use std::thread::{self, JoinHandle};

use fearless_simd::{Level, dispatch};

use super::{Batch, Chunk, Parser, Tuning};
use crate::input::sentinels::Extremes;

/// One thread reads and solves, and cannot keep more than this many busy.
const MOST_THREADS: usize = 4;
const JOBS_PER_THREAD: usize = 4;

#[derive(Default)]
pub(super) struct Job {
    pub chunk: Chunk,
    pub batch: Batch,
    pub is_parsed: bool,
}

type Task = (Box<Job>, SyncSender<Box<Job>>);

struct Shared {
    parser: Arc<dyn Parser>,
    level: Level,
    tasks: Mutex<Receiver<Task>>,
}

impl Shared {
    fn run(&self, (mut job, reply): Task) {
        job.batch.clear();
        job.is_parsed =
            job.chunk.is_cut && self.parser.parse(self.level, &job.chunk, &mut job.batch).is_some();
        if job.is_parsed {
            let (units, scale) = (job.batch.units(job.batch.scale), job.batch.scale);
            job.batch.digest.extremes = dispatch!(self.level, _ => Extremes::of(&units, scale));
        }
        // Nobody waits for it after an error.
        let _ = reply.send(job);
    }

    fn work(&self) {
        while let Some(task) = self.tasks.lock().ok().and_then(|tasks| tasks.recv().ok()) {
            self.run(task);
        }
    }
}

pub(super) struct Pool {
    shared: Arc<Shared>,
    /// Dropped to stop the workers.
    tasks: Option<Sender<Task>>,
    replies: VecDeque<Receiver<Box<Job>>>,
    workers: Option<Vec<JoinHandle<()>>>,
    pub tuning: Tuning,
}

impl Pool {
    pub fn new(parser: Arc<dyn Parser>, level: Level, tuning: Tuning) -> Self {
        let (tasks, queue) = mpsc::channel();
        let shared = Arc::new(Shared { parser, level, tasks: Mutex::new(queue) });
        Self { shared, tasks: Some(tasks), replies: VecDeque::new(), workers: None, tuning }
    }

    /// An empty pool for the same text.
    pub fn twin(&self) -> Self {
        Self::new(Arc::clone(&self.shared.parser), self.shared.level, self.tuning)
    }

    pub fn is_cut(&self, byte: u8) -> bool {
        self.shared.parser.is_cut(byte)
    }

    /// Starts the other threads, as far as the system allows, unless that has been done.
    pub fn spawn_workers(&mut self) {
        self.workers.get_or_insert_with(|| {
            let offered = || thread::available_parallelism().map_or(1, usize::from).min(MOST_THREADS);
            let threads =
                if cfg!(feature = "threads") { self.tuning.threads.unwrap_or_else(offered) } else { 1 };
            let start = |_| {
                let shared = Arc::clone(&self.shared);
                thread::Builder::new().spawn(move || shared.work()).ok()
            };
            (1..threads).map_while(start).collect()
        });
    }

    pub fn has_room(&self) -> bool {
        match self.workers.as_ref().map_or(0, Vec::len) {
            0 => self.replies.is_empty(),
            workers => self.replies.len() < JOBS_PER_THREAD * (workers + 1),
        }
    }

    pub fn submit(&mut self, job: Box<Job>) {
        let (reply, receiver) = mpsc::sync_channel(1);
        self.replies.push_back(receiver);
        let sent = self.tasks.as_ref().map(|tasks| tasks.send((job, reply)));
        assert!(matches!(sent, Some(Ok(()))), "the queue lasts as long as the pool");
    }

    /// The oldest job. Until it is done, this thread does others.
    pub fn next(&mut self) -> Option<Box<Job>> {
        let reply = self.replies.pop_front()?;
        loop {
            if let Ok(job) = reply.try_recv() {
                return Some(job);
            }
            let task = self.shared.tasks.try_lock().ok().and_then(|tasks| tasks.try_recv().ok());
            match task {
                Some(task) => self.shared.run(task),
                None => return Some(reply.recv().expect("parsers do not panic")),
            }
        }
    }
}

impl Drop for Pool {
    fn drop(&mut self) {
        self.tasks = None;
        for worker in self.workers.take().into_iter().flatten() {
            // A worker's panic has shown in `next`, if its chunk mattered.
            let _ = worker.join();
        }
    }
}
