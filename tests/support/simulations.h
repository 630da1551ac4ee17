#pragma once

#include "apsis/apsis.h"
#include "core/format/level_file.h"
#include "tests/support/levels.h"
#include "tests/support/scratch.h"

/// Runs through the interface that games use.
namespace apsis::test {

inline Simulation game_on(const Level& level) {
    Loaded<Simulation> loaded = Simulation::from_text(write_level(level));
    REQUIRE(loaded.error == "");
    return std::move(*loaded);
}

inline Simulation game_on_file(const std::string& name) {
    Loaded<Simulation> loaded = Simulation::load(source_path(name));
    REQUIRE(loaded.error == "");
    return std::move(*loaded);
}

#define CHECK_DONE(command) CHECK((command).error == "")

inline EntityView entity_in(const Simulation& run, std::string_view id) {
    return run.entity(run.find(id).value());
}

/// An event whose text outlasts its tick.
struct Told {
    int tick = 0;
    std::string type;
    std::string entity;
    std::string walker;
    Vec2 position;
    Vec2 normal;
    double strength = 0;
};

/// Steps, and gives the events of one type, or of all.
inline std::vector<Told> play_for(Simulation& run, int ticks, Input input = {}, std::string_view type = "") {
    std::vector<Told> told;
    for (int i = 0; i < ticks; ++i) {
        run.step(input);
        for (const EventDetail& event : run.event_details()) {
            if (!type.empty() && event.type != type) continue;
            told.push_back({run.tick(), std::string(event.type), std::string(event.entity), std::string(event.walker),
                            event.position, event.normal, event.strength});
        }
    }
    return told;
}

/// "entered zone; left zone; ", without landings.
inline std::string story_of(const std::vector<Told>& told) {
    std::string story;
    for (const Told& event : told) {
        if (event.type != "landed") story += event.type + " " + event.entity + "; ";
    }
    return story;
}

}  // namespace apsis::test
