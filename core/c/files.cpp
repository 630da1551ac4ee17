// Loading from memory or through the game's own reader, and reloading.

#include "core/c/handles.h"
#include "core/c/sized.h"

using namespace apsis;
using namespace apsis::c;

/// What a reader's callback has handed over so far.
struct apsis_file {
    std::string bytes;
    bool has_lost_bytes = false;
};

namespace {

std::optional<std::string> read_by_callback(const apsis_reader& reader, const std::string& path) {
    apsis_file file;
    const bool is_there = reader.read(reader.context, path.c_str(), &file) == 1;
    if (!is_there) return std::nullopt;
    if (file.has_lost_bytes) throw std::runtime_error("a call of apsis_file_write failed.");
    return std::move(file.bytes);
}

/// Null stands for the disk.
FileReader unflat_reader(const apsis_reader* given) {
    if (!given) return {};
    const apsis_reader flat_reader = read_sized(given, "reader");
    if (!flat_reader.read) refuse("reader", "has no read function");
    FileReader reader{.read = [flat_reader](const std::string& path) { return read_by_callback(flat_reader, path); }};
    if (!flat_reader.stamp) return reader;
    reader.stamp = [flat_reader](const std::string& path) {
        return flat_reader.stamp(flat_reader.context, path.c_str());
    };
    return reader;
}

std::int32_t flags_after_reload(apsis_sim& sim, Loaded<Reloaded> outcome) {
    const Reloaded reloaded = value_or_throw(std::move(outcome));
    if (reloaded.level) sim.last_events.clear();
    return (reloaded.level ? APSIS_RELOADED_LEVEL : 0) | (reloaded.pictures ? APSIS_RELOADED_PICTURES : 0);
}

}  // namespace

extern "C" {

int32_t apsis_file_write(apsis_file* file, const void* bytes, int32_t size) {
    const std::int32_t status = guarded([&] {
        check_not_null(file, "file");
        file->bytes += bytes_at(bytes, size, "bytes");
    });
    if (file && status < 0) file->has_lost_bytes = true;
    return status;
}

apsis_sim* apsis_sim_load_with(const apsis_reader* reader, const char* path) {
    return guarded([&] {
        check_not_null(reader, "reader");
        check_not_null(path, "path");
        return new apsis_sim{value_or_throw(Simulation::load_with(unflat_reader(reader), path))};
    });
}

apsis_campaign* apsis_campaign_open_with(const apsis_reader* reader, const char* path) {
    return guarded([&] {
        check_not_null(reader, "reader");
        check_not_null(path, "path");
        return new apsis_campaign{value_or_throw(Campaign::open_with(unflat_reader(reader), path))};
    });
}

apsis_replay* apsis_replay_load_with(const apsis_reader* reader, const char* path) {
    return guarded([&] {
        check_not_null(reader, "reader");
        check_not_null(path, "path");
        return new apsis_replay{value_or_throw(InputTrack::load_with(unflat_reader(reader), path))};
    });
}

apsis_sim* apsis_sim_from_text(const char* text, int32_t size, const char* path, const apsis_reader* reader) {
    return guarded([&] {
        std::string copy(bytes_at(text, size, "text"));
        return new apsis_sim{
            value_or_throw(Simulation::from_text(std::move(copy), path ? path : "", unflat_reader(reader)))};
    });
}

apsis_campaign* apsis_campaign_from_text(const char* text, int32_t size, const char* path) {
    return guarded([&] {
        check_not_null(path, "path");
        return new apsis_campaign{value_or_throw(Campaign::from_text(std::string(bytes_at(text, size, "text")), path))};
    });
}

apsis_replay* apsis_replay_from_text(const char* text, int32_t size) {
    return guarded([&] {
        return new apsis_replay{value_or_throw(InputTrack::from_text(std::string(bytes_at(text, size, "text"))))};
    });
}

int32_t apsis_sim_reload(apsis_sim* sim) {
    return guarded([&] {
        check_not_null(sim, "sim");
        return flags_after_reload(*sim, sim->reload());
    });
}

int32_t apsis_sim_reload_from_text(apsis_sim* sim, const char* text, int32_t size) {
    return guarded([&] {
        check_not_null(sim, "sim");
        return flags_after_reload(*sim, sim->reload_from_text(std::string(bytes_at(text, size, "text"))));
    });
}

int32_t apsis_sim_reload_if_changed(apsis_sim* sim) {
    return guarded([&] {
        check_not_null(sim, "sim");
        return flags_after_reload(*sim, sim->reload_if_changed());
    });
}

}  // extern "C"
