#include "core/api/parts.h"

#include "core/level/geometry.h"
#include "core/level/level_bounds.h"
#include "core/level/links.h"
#include "core/level/typing.h"
#include "core/sim/carry_over.h"

namespace apsis {

LoadedLevel::LoadedLevel(const Level& level, std::shared_ptr<const LevelFiles> read_from)
    : compiled(with_absolute_paths(level)),
      extent(shown_bounds(level)),
      types(types_within(level)),
      files(with_files_of_prefabs(std::move(read_from), level)),
      reader(files->source.reader()) {
    for (const Entity& entity : compiled.level.entities()) entities.push_back(&entity);
}

Simulation::Parts::Parts(std::shared_ptr<const LoadedLevel> loaded, std::optional<Vec2> from)
    : level(std::move(loaded)),
      state(initial_state(compiled(), from)),
      before(state),
      creature(state.player.body.up),
      cues(compiled(), state, Cues::Memory::latest) {
    add_to_hash(hash, state);
}

void Simulation::Parts::take_level(std::shared_ptr<const LoadedLevel> edited) {
    state = carried_over(compiled(), state, edited->compiled);
    before = state;
    cues.resume(edited->compiled, state);
    cached_stage.reset();
    level = std::move(edited);
    ++levels_taken;
}

const Stage& Simulation::Parts::stage() const {
    if (!cached_stage) {
        cached_stage = std::make_shared<Stage>(pictures_among(level->files));
        cached_stage->show(compiled().level);
    }
    return *cached_stage;
}

std::shared_ptr<const Stage> Simulation::Parts::shared_stage() const {
    stage();
    return cached_stage;
}

}  // namespace apsis
