// Reading and playing replays.

#include "core/c/handles.h"
#include "core/c/sized.h"

using namespace apsis;
using namespace apsis::c;

extern "C" {

apsis_replay* apsis_replay_load(const char* path) {
    return guarded([&] {
        check_not_null(path, "path");
        return new apsis_replay{value_or_throw(InputTrack::load(path))};
    });
}

void apsis_replay_free(apsis_replay* replay) {
    delete replay;
}

int32_t apsis_replay_ticks(const apsis_replay* replay) {
    return guarded([&] {
        check_not_null(replay, "replay");
        return replay->ticks();
    });
}

int32_t apsis_replay_input(const apsis_replay* replay, int32_t tick, apsis_input* out) {
    return guarded([&] {
        check_not_null(replay, "replay");
        check_not_null(out, "out");
        check_not_negative(tick, "tick");
        *out = flat(replay->at(tick));
    });
}

int32_t apsis_replay_input_sized(const apsis_replay* replay, int32_t tick, apsis_sized_input* out) {
    return guarded([&] {
        check_not_null(replay, "replay");
        check_not_negative(tick, "tick");
        write_sized(flat_sized(replay->at(tick)), out);
    });
}

int32_t apsis_replay_begin(const apsis_replay* replay, apsis_sim* sim) {
    return guarded([&] {
        check_not_null(replay, "replay");
        check_not_null(sim, "sim");
        restart(*sim, replay->start());
    });
}

int32_t apsis_replay_step(const apsis_replay* replay, apsis_sim* sim) {
    return guarded([&] {
        check_not_null(replay, "replay");
        check_not_null(sim, "sim");
        const bool was_won = sim->won();
        succeed_or_throw(replay->step(*sim));
        return keep_events(*sim, was_won);
    });
}

}  // extern "C"
