#pragma once

#include "apsis/files.h"
#include "apsis/input.h"
#include "apsis/loaded.h"

namespace apsis {

/// The inputs of a replay's file.
class InputTrack {
public:
    static Loaded<InputTrack> load(const std::string& path);
    static Loaded<InputTrack> load_with(const FileReader& reader, const std::string& path);
    static Loaded<InputTrack> from_text(std::string text);

    int ticks() const { return ends_.empty() ? 0 : ends_.back(); }
    /// What to step with when the simulation is at this tick. Outside the replay, nothing is pressed.
    Input at(int tick) const;
    /// For `Simulation::restart`, if the run did not begin at the spawn.
    std::optional<Vec2> start() const { return start_; }

private:
    /// `name` starts any error.
    static Loaded<InputTrack> from_named_text(std::string text, const std::string& name);

    std::vector<Input> inputs_;
    std::vector<int> ends_;
    std::optional<Vec2> start_;
};

}  // namespace apsis
