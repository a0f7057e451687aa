//! The traits that the features promise, and the least logger and allocator that let them run.

use core::alloc::{GlobalAlloc, Layout};
use core::hint::black_box;
use core::ptr;
use core::sync::atomic::AtomicUsize;
use core::sync::atomic::Ordering::Relaxed;

use ttt::{
    Board, Error, ErrorKind, MoveError, Player, Rules, Runs, Solution, Square, State, Status,
    Strategy, TextStats,
};

const fn logs<T: defmt::Format>() {}
const fn stores<T: serde::Serialize + serde::de::DeserializeOwned>() {}

type Stored = (State, Board<3, 3>, Runs, Status, Player, Square);

const _: () = {
    stores::<Stored>();
    logs::<Stored>();
    logs::<(Error, ErrorKind, MoveError, Rules, Solution, Strategy<3, 3>, TextStats)>();
};

static LOGGED: AtomicUsize = AtomicUsize::new(0);

/// Logs a value, and counts its bytes.
#[inline(always)]
pub fn log(value: impl defmt::Format) -> usize {
    LOGGED.store(0, Relaxed);
    defmt::println!("{}", value);
    LOGGED.load(Relaxed)
}

#[defmt::global_logger]
struct Logger;

// SAFETY: there is one thread, and no interrupt is enabled.
unsafe impl defmt::Logger for Logger {
    fn acquire() {}
    unsafe fn flush() {}
    unsafe fn release() {}
    unsafe fn write(bytes: &[u8]) {
        LOGGED.store(LOGGED.load(Relaxed) + black_box(bytes).len(), Relaxed);
    }
}

const HEAP_BLOCKS: usize = 512;
static mut HEAP: [u128; HEAP_BLOCKS] = [0; HEAP_BLOCKS];
static HEAP_USED: AtomicUsize = AtomicUsize::new(0);

/// It never frees.
struct Allocator;

#[global_allocator]
static ALLOCATOR: Allocator = Allocator;

// SAFETY: each block of the heap is given out once, by one thread, and is aligned as a `u128` is.
unsafe impl GlobalAlloc for Allocator {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        let start = HEAP_USED.load(Relaxed);
        let end = start + layout.size().div_ceil(size_of::<u128>());
        if end > HEAP_BLOCKS || layout.align() > align_of::<u128>() {
            return ptr::null_mut();
        }
        HEAP_USED.store(end, Relaxed);
        (&raw mut HEAP).cast::<u128>().wrapping_add(start).cast()
    }

    unsafe fn dealloc(&self, _: *mut u8, _: Layout) {}
}
