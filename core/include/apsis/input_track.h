#pragma once

#include <memory>

#include "apsis/files.h"
#include "apsis/input.h"
#include "apsis/loaded.h"
#include "apsis/outcome.h"

namespace apsis {

class Simulation;
struct TimedCommand;

/// The inputs of a replay's file, and the commands of the game that recorded it.
class InputTrack {
public:
    static Loaded<InputTrack> load(const std::string& path);
    static Loaded<InputTrack> load_with(const FileReader& reader, const std::string& path);
    static Loaded<InputTrack> from_text(std::string text);

    int ticks() const { return ends_.empty() ? 0 : ends_.back(); }
    /// What to step with when the simulation is at this tick. Outside the replay, nothing is pressed.
    Input at(int tick) const;
    /// Gives the simulation the commands of the tick that it is at, and steps it with that tick's input. If one of them
    /// would be refused, as on an edited level, it does nothing.
    Outcome step(Simulation& simulation) const;
    /// For `Simulation::restart`, if the run did not begin at the spawn.
    std::optional<Vec2> start() const { return start_; }

private:
    /// `name` starts any error.
    static Loaded<InputTrack> from_named_text(std::string text, const std::string& name);

    std::vector<Input> inputs_;
    std::vector<int> ends_;
    std::optional<Vec2> start_;
    std::shared_ptr<const std::vector<TimedCommand>> commands_;
};

}  // namespace apsis
