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

/* How far a body's events have been read. Start it at {0}. */
typedef struct {
    uint64_t shift; /* microseconds by which the pass follows the first */
    uint32_t index;
    bool backwards;
} arcsketch_cursor;

/* a * b / c, bit by bit, as small cores can neither divide nor multiply to 64 bits. It is quickest where b <= c. */
static inline uint32_t arcsketch_ratio(uint32_t a, uint32_t b, uint32_t c, uint32_t* remainder) {
    uint64_t rest = 0;
    uint32_t quotient = 0;
    for (int bit = 0; bit < 32; ++bit, a <<= 1) {
        rest += rest + (a >> 31 ? b : 0);
        for (quotient <<= 1; rest >= c; rest -= c)
            ++quotient;
    }
    *remainder = (uint32_t)rest;
    return quotient;
}

/* value * part / whole, to the nearest. */
static inline int32_t arcsketch_share(int32_t value, uint32_t part, uint32_t whole) {
    uint32_t rest;
    uint32_t share = arcsketch_ratio((uint32_t)(value < 0 ? -value : value), part, whole, &rest);
    share += rest > whole / 2;
    return (int32_t)(value < 0 ? 0 - share : share);
}

/* Where a time falls among the keys, in microseconds. Pass 0 lasts until the duration, and a seam belongs to the
 * earlier pass. */
static inline uint32_t arcsketch_fold(const arcsketch_clip* clip, uint32_t ms, uint32_t* pass) {
    const uint32_t period = clip->duration - clip->loop_start;
    uint32_t into;
    uint32_t start;
    *pass = 0;
    if (ms <= UINT32_MAX / 1000 && ms * 1000 <= clip->duration)
        return ms * 1000;
    if (clip->after < ARCSKETCH_LOOP || period == 0)
        return clip->duration;
    *pass = arcsketch_ratio(ms, 1000, period, &into) - arcsketch_ratio(clip->loop_start, 1, period, &start);
    if (into <= start) {
        into += period;
        --*pass;
    }
    into -= start;
    return clip->after == ARCSKETCH_PINGPONG && (*pass & 1) ? clip->duration - into : clip->loop_start + into;
}

/* Interpolates a table whose rows are a time and `width` values. */
static inline void arcsketch_read(const void* table, uint32_t count, uint32_t width, uint32_t t, int32_t* values) {
    const uint32_t* rows = (const uint32_t*)table;
    uint32_t low = 0;
    uint32_t high = count;
    while (high - low > 1) {
        const uint32_t middle = (low + high) / 2;
        *(rows[middle * (width + 1)] <= t ? &low : &high) = middle;
    }
    const uint32_t* row = rows + low * (width + 1);
    const uint32_t* next = row + width + 1;
    for (uint32_t i = 1; i <= width; ++i) {
        values[i - 1] = (int32_t)row[i];
        if (high < count && t > *row)
            values[i - 1] += arcsketch_share((int32_t)(next[i] - row[i]), t - *row, *next - *row);
    }
}

static inline bool arcsketch_alive(const arcsketch_clip* clip, uint32_t ms) {
    return clip->life == ARCSKETCH_ENDLESS || (ms <= UINT32_MAX / 1000 && ms * 1000 <= clip->life);
}

/* Fills `pose`, and returns whether the body is alive. A position beyond 8,000,000 px wraps round, and so
 * does the time of a clip that continues, after 71 minutes. */
static inline bool arcsketch_sample(const arcsketch_clip* clip, uint32_t ms, arcsketch_pose* pose) {
    uint32_t pass;
    const uint32_t t = arcsketch_fold(clip, ms, &pass);
    int32_t now[8];
    uint32_t shift[2] = {0, 0};
    arcsketch_read(clip->keys, clip->key_count, 3, t, now);
    if (clip->after == ARCSKETCH_CHAIN) {
        const arcsketch_key* last = &clip->keys[clip->key_count - 1];
        arcsketch_read(clip->keys, clip->key_count, 3, clip->loop_start, now + 3);
        shift[0] = pass * (uint32_t)(last->x - now[3]);
        shift[1] = pass * (uint32_t)(last->y - now[4]);
    } else if (clip->after == ARCSKETCH_CONTINUE) {
        shift[0] = (uint32_t)arcsketch_share(clip->exit_vx, ms * 1000 - t, 1000000);
        shift[1] = (uint32_t)arcsketch_share(clip->exit_vy, ms * 1000 - t, 1000000);
    } else if (clip->after == ARCSKETCH_PINGPONG && clip->faces_travel && (pass & 1)) {
        now[2] += 180 * ARCSKETCH_ONE;
    }
    arcsketch_read(clip->looks, clip->look_count, 5, t, now + 3);
    pose->x = (int32_t)((uint32_t)now[0] + shift[0]);
    pose->y = (int32_t)((uint32_t)now[1] + shift[1]);
    pose->angle = now[2];
    pose->size = now[3];
    pose->alpha = now[4];
    pose->r = now[5];
    pose->g = now[6];
    pose->b = now[7];
    return arcsketch_alive(clip, ms);
}

/* The next event that has fired by this time, or NULL. Call it until it gives NULL. */
static inline const arcsketch_event* arcsketch_next_event(const arcsketch_clip* clip, arcsketch_cursor* cursor,
                                                          uint32_t ms) {
    const uint32_t period = clip->after < ARCSKETCH_LOOP ? 0 : clip->duration - clip->loop_start;
    const bool ping_pong = clip->after == ARCSKETCH_PINGPONG;
    const uint32_t low = (ms & 0xFFFF) * 1000;
    const uint64_t now = arcsketch_alive(clip, ms) ? ((uint64_t)((ms >> 16) * 1000) << 16) + low : clip->life;
    for (; cursor->shift <= now && clip->event_count > 0; ++cursor->index) {
        if (cursor->index == clip->event_count) {
            if (period == 0)
                break;
            cursor->index = 0;
            cursor->shift += period;
            cursor->backwards = ping_pong && !cursor->backwards;
        }
        const arcsketch_event* event =
            &clip->events[cursor->backwards ? clip->event_count - 1 - cursor->index : cursor->index];
        const uint32_t t = cursor->backwards ? clip->loop_start + (clip->duration - event->t) : event->t;
        const bool in_intro = event->t <= clip->loop_start && clip->loop_start > 0;
        /* At a turning point, an event belongs to the pass that arrives there. */
        if (cursor->shift > 0 && (in_intro || (ping_pong && t == clip->loop_start)))
            continue;
        if (cursor->shift + t > now)
            break;
        ++cursor->index;
        return event;
    }
    return NULL;
}

#endif
