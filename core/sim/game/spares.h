#pragma once

#include "core/sim/compiled_level.h"

/// Memory that a game's run sets aside, so that its ticks need allocate none. The solver, which keeps millions of
/// states, goes without.
namespace apsis {

/// Values that states share, each of which is used again once no state holds it. A copy of the pool is empty.
template <class T>
class SparePool {
public:
    SparePool() = default;
    SparePool(const SparePool&) {}
    SparePool& operator=(const SparePool&) = delete;
    ~SparePool() = default;

    /// Sees that it has that many, and calls `enlarge(value)` for each that is free.
    template <class Enlarge>
    void stock(std::size_t count, Enlarge enlarge) {
        while (values_.size() < count) values_.push_back(std::make_shared<T>());
        for (const std::shared_ptr<T>& value : values_) {
            if (is_free(value)) enlarge(*value);
        }
    }

    /// One that nothing else holds, with whatever was last put in it. It is new only if copies of the run hold all.
    std::shared_ptr<T> take() {
        const auto found = std::ranges::find_if(values_, is_free);
        return found == values_.end() ? std::make_shared<T>() : *found;
    }

private:
    static bool is_free(const std::shared_ptr<T>& value) {
        if (value.use_count() > 1) return false;
        // To drop a pointer is to wait for all that another thread did before it dropped its own.
        std::shared_ptr<T>(value).reset();
        return true;
    }

    std::vector<std::shared_ptr<T>> values_;
};

struct Spares {
    /// Call before the first tick, and again when the level or the game's orders have changed.
    void stock(const CompiledLevel& compiled, const State& state);

    SparePool<DynamicState> worlds;    ///< For what a checkpoint keeps.
    SparePool<GrantedTuning> tunings;  ///< For what a power-up makes.
};

/// Reserves room in the lists that grow and shrink from tick to tick. It is cheap if they have that already.
void make_room_in(const CompiledLevel& compiled, State& state);

/// As many as the player or a puppet could have in any tick but a freak.
constexpr std::size_t usual_most_events = 64;

}  // namespace apsis
