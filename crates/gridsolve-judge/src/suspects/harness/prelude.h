/* What the schemata and the runtime share. It includes no header, whose names could clash with the contestant's. */
extern int gs_switches[], gs_rounds[], gs_node_count, gs_statement;
extern long gs_steps_left;
extern unsigned long long gs_jumps;
int gs_run_main(void);
void gs_exit(int status) __attribute__((noreturn));
void gs_out_of_steps(void);
void gs_enter(int node);
long gs_index(long index, long size, int node);
void gs_no_return(int node);
void gs_memset(void *target, int byte, long count, const void *array, long size, int node);
void gs_memcpy(void *target, const void *origin, long count, const void *array, long size, int node);
int gs_system(void);
void gs_keep(void *place, unsigned long size);
void gs_at_each_start(void (*starter)(void));

/* A node has four sites. This one waives its check, or zeroes its variable. */
#define GS_OWN_SITE(node) (4 * (node) + 3)
#define GS_STEP (--gs_steps_left < 0 ? gs_out_of_steps() : (void)0)
#define GS_COUNT(array) (long)(sizeof(array) / sizeof((array)[0]))
/* A variable without an initial value gets 1 in each byte, which is a valid `true` and a wrong count. */
#define GS_GARBAGE(node) (gs_switches[GS_OWN_SITE(node)] ? 0 : 0x01010101)

#ifdef __cplusplus
template <class C> typename C::reference gs_element(C &sequence, long index, int slack, int node) {
    return sequence[gs_index(index, (long)sequence.size() + slack, node)];
}
template <class C> typename C::const_reference gs_element(const C &sequence, long index, int slack, int node) {
    return sequence[gs_index(index, (long)sequence.size() + slack, node)];
}
#endif
