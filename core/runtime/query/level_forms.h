#pragma once

#include <memory>

#include "core/runtime/query/form_set.h"
#include "core/sim/compiled_level.h"

namespace apsis {

/// The forms of all in a level that stands still or is only carried. It never changes, so threads may share it.
class LevelForms {
public:
    /// Ground that never crumbles. It names no place in a CompiledLevel, so several versions of a level may share it.
    struct LastingGround {
        std::vector<EntityRef> entities;
        FormSet forms;
    };

    /// What one frame carries, or what stands still.
    struct Cargo {
        FrameIndex frame = no_frame;
        std::shared_ptr<const LastingGround> ground;  ///< Never null.
        FormSet others;
    };

    /// It shares what ground it can with `earlier`, which may be null, and is of a level with the same settings.
    LevelForms(const CompiledLevel& compiled, const LevelForms* earlier);

    const Cargo& fixed() const { return cargoes_.front(); }
    std::span<const Cargo> carried() const { return std::span(cargoes_).subspan(1); }

private:
    std::vector<Cargo> cargoes_;  ///< In order of frame, so the fixed one is first.
};

}  // namespace apsis
