// Linked into every C or C++ program: it counts the work, follows the lines, and ends the run plainly
// at whatever cannot go on. sandbox/compiled.js has the imports, and engine/lab/compiling/tracing.py
// puts the calls into the program.
#include <stdarg.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/uio.h>
#include <unistd.h>

#define FROM_SANDBOX(name) __attribute__((import_module("nobrakes"), import_name(#name)))
FROM_SANDBOX(poll) void sandbox_poll(void);
FROM_SANDBOX(has_room) int sandbox_has_room(size_t bytes);
FROM_SANDBOX(is_watched) int sandbox_is_watched(void);
FROM_SANDBOX(reach) void sandbox_reach(const char *line);
FROM_SANDBOX(stop) _Noreturn void __nobrakes_stop(const char *reason, const char *detail);

// Grades depend on these two. docs/reference/sandbox.md explains them.
#define BLOCKS_A_POLL 1000
#define MOST_DEPTH 4000

// The stack comes first in memory and grows down. Nothing is ever kept below this address.
#define LOWEST_ADDRESS 0x10000
#define PAGE_BYTES 0x10000

extern char __stack_high;

const char *__nobrakes_line;  // The line that is running, as JSON.
int __nobrakes_depth;
static int blocks_left = BLOCKS_A_POLL;
static int is_watched;

__attribute__((constructor(101))) static void start(void) {
    static char buffer[BUFSIZ];
    setvbuf(stdout, buffer, _IOLBF, sizeof buffer);
    chdir(getenv("PWD"));
    is_watched = sandbox_is_watched();
}

// Clang calls this at the start of each basic block, in templates too.
void __sanitizer_cov_trace_pc(void) {
    if (--blocks_left > 0) return;
    blocks_left = BLOCKS_A_POLL;
    sandbox_poll();
}

void __nobrakes_reach(const char *line) {
    if (line == __nobrakes_line) return;
    __nobrakes_line = line;
    if (is_watched) sandbox_reach(line);
}

// Returns the caller's line, which `leave` puts back.
const char *__nobrakes_enter(void) {
    char *frame = __builtin_frame_address(0);
    if (frame < (char *)(2 * LOWEST_ADDRESS) || frame > &__stack_high) __nobrakes_stop("stack", "");
    if (++__nobrakes_depth > MOST_DEPTH) __nobrakes_stop("depth", "");
    return __nobrakes_line;
}

void __nobrakes_leave(const char *callers_line) {
    __nobrakes_depth--;
    if (callers_line) __nobrakes_line = callers_line;
}

// WebAssembly would let a program read and write at address 0.
void __nobrakes_check(const void *pointer) {
    if ((uintptr_t)pointer < LOWEST_ADDRESS) __nobrakes_stop("null", "");
}

// The linker's `--wrap` sends calls of these three here.
void *__real_sbrk(intptr_t more);
ssize_t __real_read(int file, void *bytes, size_t count);
ssize_t __real_readv(int file, const struct iovec *pieces, int count);

void *__wrap_sbrk(intptr_t more) {
    uint64_t bytes = (uint64_t)__builtin_wasm_memory_size(0) * PAGE_BYTES + (uintptr_t)more;
    if (bytes > INT32_MAX || !sandbox_has_room(bytes)) __nobrakes_stop("memory", "");
    return __real_sbrk(more);
}

// As in a terminal, a prompt is shown before its answer is awaited.
ssize_t __wrap_read(int file, void *bytes, size_t count) {
    fflush(stdout);
    return __real_read(file, bytes, count);
}

ssize_t __wrap_readv(int file, const struct iovec *pieces, int count) {
    fflush(stdout);
    return __real_readv(file, pieces, count);
}

_Noreturn void abort(void) {
    __nobrakes_stop("abort", "");
}

_Noreturn void __assert_fail(const char *test, const char *file, int line, const char *function) {
    __nobrakes_stop("assert", test);
}

int pthread_create(void *thread, const void *attributes, void *(*run)(void *), void *argument) {
    __nobrakes_stop("thread", "");
}

// The C++ library was built without exceptions, so a `throw` can only end the run.
void *__cxa_allocate_exception(size_t bytes) {
    return malloc(bytes);
}

_Noreturn void __cxa_throw(void *exception, const char **type_info, void *destructor) {
    __nobrakes_stop("throw", type_info[1]);
}

_Noreturn void __cxa_rethrow(void) {
    __nobrakes_stop("rethrow", "");
}

// The library calls this where it would have thrown.
_Noreturn void library_abort(const char *format, ...) __asm__("_ZNSt3__222__libcpp_verbose_abortEPKcz");

_Noreturn void library_abort(const char *format, ...) {
    char message[200];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    __nobrakes_stop("library", message);
}
