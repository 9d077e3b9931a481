//! The `stackproof` command.

/// A scan makes millions of small allocations on all threads.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    stackproof::run_command_line()
}
