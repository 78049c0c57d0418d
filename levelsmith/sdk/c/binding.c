#ifdef __GNUC__
#pragma GCC diagnostic pop
#endif

/* The binding. It only carries text to the core and back. */

#include <setjmp.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#ifdef LEVELSMITH_WABT_1_0_32
#define CORE(name) Z_coreZ_##name
#define CORE_DO(name) Z_core_##name
typedef Z_core_instance_t core_instance;
typedef int core_trap;
#else
#define CORE(name) w2c_core_##name
#define CORE_DO(name) wasm2c_core_##name
typedef w2c_core core_instance;
typedef wasm_rt_trap_t core_trap;
#endif

#ifdef _MSC_VER
static __declspec(thread) jmp_buf *way_out;
#else
static __thread jmp_buf *way_out;
#endif

struct levelsmith {
    core_instance instance;
    int32_t fault;
    const char *error;
    char *options;
};

void levelsmith_trapped(core_trap trap) {
    (void)trap;
    longjmp(*way_out, 1);
}

/* The parts of a request have a NUL between them. A part may be the last answer, so they are copied first. */
static const char *exchange(core_instance *instance, const char *request, size_t length) {
    uint32_t at = CORE(request)(instance, length < INT32_MAX ? (uint32_t)length : INT32_MAX);
    if (at) memcpy(CORE(memory)(instance)->data + at, request, length);
    at = CORE(answer)(instance);
    return (const char *)CORE(memory)(instance)->data + at;
}

/* NULL if the core trapped. */
static const char *guarded(core_instance *instance, const char *request, size_t length) {
    jmp_buf here;
    way_out = &here;
    if (setjmp(here)) return NULL;
    return exchange(instance, request, length);
}

static const char *ask(levelsmith *core, const char *name, const char *first, const char *second, const char *third) {
    const char *parts[] = {name, first ? first : "", second ? second : "", third ? third : ""};
    size_t length = 0;
    for (int part = 0; part < 4; part++) length += strlen(parts[part]) + 1;
    char *request = malloc(length), *end = request;
    if (!request) return NULL;
    for (int part = 0; part < 4; part++) end += strlen(strcpy(end, parts[part])) + 1;
    const char *answer = guarded(&core->instance, request, length);
    free(request);
    return answer;
}

static int start(levelsmith *core) {
    CORE_DO(instantiate)(&core->instance);
    return CORE(memory)(&core->instance)->data && ask(core, "configure", BUILT_IN, core->options, NULL);
}

static const char *call(levelsmith *core, const char *name, const char *first, const char *second, const char *third) {
    if (!core) return NULL;
    const char *answer = ask(core, name, first, second, third);
    if (!answer) { /* Nothing in this instance can be trusted. */
        CORE_DO(free)(&core->instance);
        start(core);
        answer = "3the core ran out of memory, or failed";
    }
    core->fault = answer[0] == '{' ? LEVELSMITH_NONE : answer[0] - '0';
    core->error = core->fault ? answer + 1 : "";
    return core->fault ? NULL : answer;
}

levelsmith *levelsmith_open(void) {
    static int is_ready;
    if (!is_ready) {
        wasm_rt_init();
#ifdef LEVELSMITH_WABT_1_0_32
        Z_core_init_module();
#endif
        is_ready = 1;
    }
    levelsmith *core = calloc(1, sizeof *core);
    if (!core) return NULL;
    core->error = "";
    if (start(core)) return core;
    levelsmith_close(core);
    return NULL;
}

void levelsmith_close(levelsmith *core) {
    if (!core) return;
    CORE_DO(free)(&core->instance);
    free(core->options);
    free(core);
}

const char *levelsmith_generate(levelsmith *core, const char *settings, const char *seed, int32_t n) {
    char number[12];
    snprintf(number, sizeof number, "%ld", (long)n);
    return call(core, "generate", settings, seed, number);
}

const char *levelsmith_solve(levelsmith *core, const char *level) { return call(core, "solve", level, NULL, NULL); }

const char *levelsmith_check(levelsmith *core, const char *level) { return call(core, "check", level, NULL, NULL); }

const char *levelsmith_hint(levelsmith *core, const char *level, const char *position) {
    return call(core, "hint", level, position, NULL);
}

const char *levelsmith_review(levelsmith *core, const char *level, const char *position) {
    return call(core, "review", level, position, NULL);
}

const char *levelsmith_configure(levelsmith *core, const char *options) {
    char *kept = options ? malloc(strlen(options) + 1) : NULL;
    if (kept) strcpy(kept, options);
    const char *answer = call(core, "configure", BUILT_IN, options, NULL);
    if (answer) {
        free(core->options);
        core->options = kept;
    } else {
        free(kept);
    }
    return answer;
}

const char *levelsmith_error(const levelsmith *core) { return core ? core->error : "there is no core"; }

int32_t levelsmith_error_kind(const levelsmith *core) { return core ? core->fault : LEVELSMITH_INTERNAL; }
