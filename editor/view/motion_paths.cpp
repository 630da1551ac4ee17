#include "editor/view/motion_paths.h"

#include <algorithm>
#include <unordered_set>

#include "core/scene/motion_painter.h"
#include "editor/document/mover_edits.h"

namespace apsis {

Shapes draw_motion_paths(const Editing& editing, const Box& view, double pixel) {
    const Document& document = editing.document;
    const Level& level = document.level();
    const bool is_few = document.selection().size() <= MotionPainter::most_paths;
    const std::vector<const Entity*> selected =
        is_few ? entities_of(level, document.selection()) : std::vector<const Entity*>{};

    MotionPainter painter(document.carriers(), view, pixel);
    for (const Entity* entity : selected) {
        if (entity->is<Platform>()) painter.draw_platform_marks(*entity);
    }
    if (!level.entities().first_of(kinds_of<Mover>)) return painter.take_shapes();

    std::unordered_set<const Entity*> clear;
    for (const Entity* entity : selected)
        std::ranges::copy(movers_of(*entity, editing.family()), std::inserter(clear, clear.end()));
    const Stage& stage = editing.stage();
    for (const Frame& frame : document.forecast().tree().frames()) {
        if (frame.sort == Frame::Sort::mover && !stage.hides(*frame.entity))
            painter.draw_mover(*frame.entity, frame.timetable, editing.family(), clear.contains(frame.entity));
    }
    return painter.take_shapes();
}

}  // namespace apsis
