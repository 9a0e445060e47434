/* ArcSketch player for microcontrollers: C99 with no heap, floats or library calls. MIT licence.
 *
 * It plays the tables of `arcsketch-cli export --format c` as they were drawn: no aim, no spawns.
 * Functions take whole milliseconds since the launch. Times in the tables are microseconds.
 * Everything else is fixed point, in 1/256: pixels with y down, degrees clockwise from +x, size, alpha and tint.
 */
#ifndef ARCSKETCH_H
#define ARCSKETCH_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define ARCSKETCH_ONE 256
#define ARCSKETCH_ENDLESS UINT32_MAX

enum { ARCSKETCH_STOP, ARCSKETCH_CONTINUE, ARCSKETCH_LOOP, ARCSKETCH_CHAIN, ARCSKETCH_PINGPONG };

typedef struct {
    uint32_t t;
    int32_t x, y, angle;
} arcsketch_key;

typedef struct {
    uint32_t t;
    int32_t size, alpha, r, g, b;
} arcsketch_look;

typedef struct {
    uint32_t t;
    const char* name;
} arcsketch_event;

typedef struct {
    const char* name;
    uint32_t duration, loop_start;
    uint32_t life;            /* or ARCSKETCH_ENDLESS */
    int32_t exit_vx, exit_vy; /* a second */
    uint8_t after;
    bool faces_travel;
    const arcsketch_key* keys;
    uint32_t key_count;
    const arcsketch_look* looks;
    uint32_t look_count;
    const arcsketch_event* events;
    uint32_t event_count;
} arcsketch_clip;

typedef struct {
    int32_t x, y, angle, size, alpha, r, g, b;
} arcsketch_pose;

/* How far a body's events have been read. Start it at {0, 0}. */
typedef struct {
    uint32_t pass, index;
} arcsketch_cursor;

/* A moment of a clip: its place among the keys, and the pass, which is 0 up to the duration. */
typedef struct {
    uint32_t t, pass;
} arcsketch_phase;

/* a * b / c and its remainder, bit by bit, as small cores can neither divide nor multiply to 64 bits. */
static inline uint32_t arcsketch_ratio(uint32_t a, uint32_t b, uint32_t c, uint32_t* remainder) {
    uint64_t rest = 0;
    uint32_t quotient = 0;
    for (uint32_t bit = UINT32_C(1) << 31; bit != 0; bit >>= 1) {
        rest += rest + ((a & bit) != 0 ? b : 0);
        for (quotient <<= 1; rest >= c; rest -= c)
            ++quotient;
    }
    *remainder = (uint32_t)rest;
    return quotient;
}

#endif
