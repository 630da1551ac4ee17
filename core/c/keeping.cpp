// Saving a run, as bytes or as a replay.

#include "core/c/handles.h"

using namespace apsis;
using namespace apsis::c;

extern "C" {

int32_t apsis_sim_save(apsis_sim* sim, const void** out) {
    return guarded([&] {
        check_not_null(sim, "sim");
        check_not_null(out, "out");
        sim->saved_bytes = sim->save();
        *out = sim->saved_bytes.data();
        return sim->saved_bytes.size();
    });
}

int32_t apsis_sim_restore(apsis_sim* sim, const void* bytes, int32_t size) {
    return guarded([&] {
        check_not_null(sim, "sim");
        check_not_null(bytes, "bytes");
        check_not_negative(size, "size");
        succeed_or_throw(sim->restore({static_cast<const char*>(bytes), static_cast<std::size_t>(size)}));
        sim->last_events.clear();
    });
}

int32_t apsis_sim_start_recording(apsis_sim* sim) {
    return guarded([&] {
        check_not_null(sim, "sim");
        succeed_or_throw(sim->start_recording());
    });
}

const char* apsis_sim_replay(apsis_sim* sim) {
    return guarded([&] {
        check_not_null(sim, "sim");
        sim->replay_text = value_or_throw(sim->replay());
        return sim->replay_text.c_str();
    });
}

}  // extern "C"
