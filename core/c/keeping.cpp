// Saving a run, as bytes or as a replay.

#include "core/c/handles.h"

using namespace apsis;
using namespace apsis::c;

extern "C" {

int32_t apsis_sim_save(apsis_sim* sim, const void** out) {
    return apsis_sim_save_with_note(sim, "", 0, out);
}

int32_t apsis_sim_save_with_note(apsis_sim* sim, const void* note, int32_t note_size, const void** out) {
    return guarded([&] {
        check_not_null(sim, "sim");
        check_not_null(out, "out");
        sim->saved_bytes = sim->save(bytes_at(note, note_size, "note"));
        *out = sim->saved_bytes.data();
        return sim->saved_bytes.size();
    });
}

int32_t apsis_note_in(const void* bytes, int32_t size, void* note, int32_t room) {
    return guarded([&] {
        check_not_null(note, "note");
        check_not_negative(room, "room");
        const std::string whole = value_or_throw(Simulation::note_in(bytes_at(bytes, size, "bytes")));
        whole.copy(static_cast<char*>(note), room);
        return whole.size();
    });
}

int32_t apsis_sim_restore(apsis_sim* sim, const void* bytes, int32_t size) {
    return guarded([&] {
        check_not_null(sim, "sim");
        succeed_or_throw(sim->restore(bytes_at(bytes, size, "bytes")));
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
