/* Follows plain.txt with the C player and the C export; see conformance_set.js. */
#include "shots.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void report(const arcsketch_clip* clip, arcsketch_cursor* cursor, uint32_t ms) {
    const double one = ARCSKETCH_ONE;
    arcsketch_pose pose;
    for (const arcsketch_event* event; (event = arcsketch_next_event(clip, cursor, ms)) != NULL;)
        printf("event %s\n", event->name);
    if (arcsketch_sample(clip, ms, &pose))
        printf("body %s %.8f %.8f %.8f %.8f %.8f %.8f %.8f %.8f\n", clip->name, pose.x / one, pose.y / one,
               pose.angle / one, pose.size / one, pose.alpha / one, pose.r / one, pose.g / one, pose.b / one);
}

int main(void) {
    FILE* script = fopen("plain.txt", "r");
    const arcsketch_clip* clip = NULL;
    arcsketch_cursor cursor = {0};
    uint32_t ms = 0;
    char command[16], word[64];
    while (fscanf(script, "%15s %63s", command, word) == 2) {
        if (strcmp(command, "step") == 0) {
            ms += (uint32_t)atol(word);
            report(clip, &cursor, ms);
            continue;
        }
        for (clip = arcsketch_clips; strcmp(clip->name, word) != 0;)
            ++clip;
        cursor = (arcsketch_cursor){0};
        ms = 0;
        printf("launch %s\n", word);
    }
    return fclose(script);
}
