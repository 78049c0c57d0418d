/* Written by `levelsmith sdk`: this prelude, wabt's runtime, the core as wasm2c translates it, and the binding. */

/* Memory is checked by comparisons, so that no signal handler is installed in the game. wabt has two sets of names. */
#define WASM_RT_USE_MMAP 0
#define WASM_RT_MEMCHECK_BOUNDS_CHECK 1
#define WASM_RT_MEMCHECK_SIGNAL_HANDLER 0
/* No kernel recurses deeply, and the count would be shared between threads. */
#define WASM_RT_USE_STACK_DEPTH_COUNT 0
#define WASM_RT_NONCONFORMING_UNCHECKED_STACK_EXHAUSTION 1
#define WASM_RT_TRAP_HANDLER levelsmith_trapped
#ifndef _DEFAULT_SOURCE
#define _DEFAULT_SOURCE 1
#endif

#include "levelsmith.h"

#ifdef __GNUC__
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wunused-but-set-variable"
#pragma GCC diagnostic ignored "-Wunused-function"
#pragma GCC diagnostic ignored "-Wunused-label"
#pragma GCC diagnostic ignored "-Wunused-parameter"
#pragma GCC diagnostic ignored "-Wunused-variable"
#pragma GCC diagnostic ignored "-Wtype-limits"
#pragma GCC diagnostic ignored "-Wsign-compare"
#endif
