/* Runs a contestant's main() again and again in one process, since Windows has no fork and starts a process slowly.
 * It is compiled as C or as C++, beside the schemata.
 *
 * harness.in holds two kinds of order:
 *     C LENGTH\nBYTES                 the input of the runs that follow
 *     R STEPS COUNT SITE VALUE ...    one run of at most STEPS steps, with COUNT switches set
 * harness.out gets a line for each run:
 *     ENDING STEPS JUMPS NODE NUMBER SIZE OUTPUT
 * where JUMPS has a bit for each `return`, `break` and `continue` that was taken,
 * and OUTPUT has `|` for the end of a line. */
#include <setjmp.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* MinGW's longjmp unwinds the stack, which fails after a stray write. */
#ifdef _WIN32
static void *gs_way_back[5];
#define GS_SETJMP() __builtin_setjmp(gs_way_back)
#define GS_LONGJMP() __builtin_longjmp(gs_way_back, 1)
#else
static jmp_buf gs_way_back;
#define GS_SETJMP() _setjmp(gs_way_back)
#define GS_LONGJMP() _longjmp(gs_way_back, 1)
#endif

enum { MOST_KEPT = 4096, MOST_SWITCHES = 1024, MOST_OUTPUT = 1000, STACK_BYTES = 6 << 20, BYTES_IN_A_STEP = 256 };

long gs_steps_left = 100000000;
int gs_statement;
unsigned long long gs_jumps;
static long step_limit;
static char *stack_floor;
static FILE *results;

static struct { char *place, *first_value; size_t size; } kept[MOST_KEPT];
static int kept_count;
static void (*starters[MOST_KEPT])(void);
static int starter_count;

static void report(const char *ending, int node, long number, long size) {
    static char output[MOST_OUTPUT];
    long length, at;
    fflush(stdout);
    length = ftell(stdout);
    rewind(stdout);
    length = (long)fread(output, 1, length < MOST_OUTPUT ? length : MOST_OUTPUT, stdout);
    fprintf(results, "%s %ld ", ending, step_limit - gs_steps_left);
    /* An old MinGW has no format for 64 bits in common with other systems. */
    fprintf(results, "%08x%08x ", (unsigned)(gs_jumps >> 32), (unsigned)gs_jumps);
    fprintf(results, "%d %ld %ld ", node, number, size);
    for (at = 0; at < length; at++) {
        char byte = output[at];
        int is_plain = byte >= ' ' && byte < '|';
        putc(byte == '\n' ? '|' : byte == '\r' || byte == '\t' ? ' ' : is_plain ? byte : '?', results);
    }
    putc('\n', results);
    fflush(results);
}

static void end_run(const char *ending, int node, long number, long size) __attribute__((noreturn, noinline));
static void end_run(const char *ending, int node, long number, long size) {
    /* A global object's constructor runs before there is anything to go back to. */
    if (!results) _Exit(1);
    report(ending, node, number, size);
    GS_LONGJMP();
}

static void on_crash(int number) {
    report("crash", gs_statement, number == SIGFPE, 0);
    _Exit(1);
}

void gs_exit(int status) { end_run("exit", 0, status, 0); }

/* The loop that has gone round the most, of those that are running, is the one that may never end. */
void gs_out_of_steps(void) {
    int node, longest = 0;
    for (node = 0; node < gs_node_count; node++)
        if (gs_rounds[node] > gs_rounds[longest]) longest = node;
    end_run("steps", longest, gs_rounds[longest], 0);
}

void gs_enter(int node) {
    if ((char *)__builtin_frame_address(0) < stack_floor) end_run("stack", node, 0, 0);
    GS_STEP;
}

long gs_index(long index, long size, int node) {
    if ((index < 0 || index >= size) && !gs_switches[GS_OWN_SITE(node)]) end_run("index", node, index, size);
    return index;
}

/* A fill may start in any row of its array, and has to end within the array. A long one counts as steps. */
static void check_room(void *target, long count, const void *array, long size, int node) {
    long room = (long)((const char *)array + size - (char *)target);
    if (count < 0 || count > room) end_run("fill", node, count, room);
    gs_steps_left -= count / BYTES_IN_A_STEP;
}

void gs_memset(void *target, int byte, long count, const void *array, long size, int node) {
    check_room(target, count, array, size, node);
    memset(target, byte, count);
}

void gs_memcpy(void *target, const void *origin, long count, const void *array, long size, int node) {
    check_room(target, count, array, size, node);
    memmove(target, origin, count);
}

void gs_no_return(int node) {
    if (!gs_switches[GS_OWN_SITE(node)]) end_run("return", node, 0, 0);
}

/* system("pause") prints a prompt on Windows, and elsewhere only an error. */
int gs_system(void) {
#ifdef _WIN32
    puts("pause");
#endif
    return 0;
}

/* Has a variable set back before each run to the value that it had when it first came here. */
void gs_keep(void *place, unsigned long size) {
    int index;
    size_t zeros = 0;
    for (index = 0; index < kept_count; index++)
        if (kept[index].place == place) return;
    if (kept_count == MOST_KEPT) return;
    while (zeros < size && !((char *)place)[zeros]) zeros++;
    kept[kept_count].place = (char *)place;
    kept[kept_count].size = size;
    kept[kept_count].first_value = zeros < size ? (char *)memcpy(malloc(size), place, size) : NULL;
    kept_count++;
}

void gs_at_each_start(void (*starter)(void)) {
    if (starter_count < MOST_KEPT) starters[starter_count++] = starter;
}

#ifdef __cplusplus
/* Containers get their memory from one block, so that it can be set back together with the variables that point into it.
 * Sizes are rounded up to powers of two, each with a list of free pieces. */
enum { HEAP_BYTES = 256 << 20, HEADER = 16, SIZE_CLASSES = 29 };
static char *heap;
static struct { size_t used; char *free_pieces[SIZE_CLASSES]; } heap_state;

void *operator new(size_t size) {
    int size_class = 5;
    if (!heap) heap = (char *)malloc(HEAP_BYTES);
    if (size > HEAP_BYTES - HEADER) end_run("memory", 0, 0, 0);
    while (((size_t)1 << size_class) < size + HEADER) size_class++;
    char *piece = heap_state.free_pieces[size_class];
    if (piece) {
        heap_state.free_pieces[size_class] = *(char **)piece;
    } else {
        piece = heap + heap_state.used;
        heap_state.used += (size_t)1 << size_class;
        if (heap_state.used > HEAP_BYTES) end_run("memory", 0, 0, 0);
    }
    piece[HEADER - 1] = (char)size_class;
    return piece + HEADER;
}

void operator delete(void *place) throw() {
    /* An old library's nothrow new takes its memory from malloc. */
    if (!heap || (char *)place < heap || (char *)place >= heap + HEAP_BYTES) return free(place);
    char *piece = (char *)place - HEADER;
    char **list = &heap_state.free_pieces[(unsigned char)piece[HEADER - 1] % SIZE_CLASSES];
    *(char **)piece = *list;
    *list = piece;
}

void operator delete(void *place, size_t) throw() { operator delete(place); }

static void keep_heap(void) {
    gs_keep(&heap_state, sizeof heap_state);
    gs_keep(heap, heap_state.used);
}
#else
static void keep_heap(void) {}
#endif

static void run(void) {
    int index;
    for (index = 0; index < kept_count; index++) {
        if (kept[index].first_value) memcpy(kept[index].place, kept[index].first_value, kept[index].size);
        else memset(kept[index].place, 0, kept[index].size);
    }
    for (index = 0; index < starter_count; index++) starters[index]();
    memset(gs_rounds, 0, gs_node_count * sizeof *gs_rounds);
    rewind(stdin);
    rewind(stdout);
    gs_steps_left = step_limit;
    gs_jumps = 0;
    if (!GS_SETJMP()) gs_exit(gs_run_main());
}

int main(void) {
    static int sites[MOST_SWITCHES];
    FILE *orders = fopen("harness.in", "rb");
    char order;
    long length;
    int count, index, value;
    results = fopen("harness.out", "wb");
    if (!orders || !results || !freopen("output", "w+b", stdout)) return 1;
    stack_floor = (char *)__builtin_frame_address(0) - STACK_BYTES;
    signal(SIGSEGV, on_crash);
    signal(SIGFPE, on_crash);
    signal(SIGILL, on_crash);
    signal(SIGABRT, on_crash);
    keep_heap();
    while (fscanf(orders, " %c %ld", &order, &length) == 2) {
        if (order == 'C') {
            if (getc(orders) != '\n' || !freopen("input", "w+b", stdin)) return 1;
            while (length--) putc(getc(orders), stdin);
            fflush(stdin);
            continue;
        }
        step_limit = length;
        if (fscanf(orders, "%d", &count) != 1 || count > MOST_SWITCHES) return 1;
        for (index = 0; index < count; index++) {
            if (fscanf(orders, "%d %d", &sites[index], &value) != 2) return 1;
            gs_switches[sites[index]] = value;
        }
        run();
        for (index = 0; index < count; index++) gs_switches[sites[index]] = 0;
    }
    /* The contestant's global objects are not in a state to be destroyed. */
    _Exit(0);
}
