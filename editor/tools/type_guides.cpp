#include "editor/tools/type_guides.h"

#include "core/level/geometry.h"
#include "core/level/typing.h"
#include "core/scene/palette.h"
#include "core/scene/shapes.h"

namespace apsis {

void draw_type_guides(Shapes& shapes, const Entity& entity, const Level& level, double pixel) {
    constexpr double arrow_head = 10;  // px of the interface.
    const EntityType* type = type_of(entity);
    if (!type) return;
    const Pen dashed{color_of(entity).faded(0.8), 0, 1.3, 5};
    const Pen solid{color_of(entity).faded(0.8), 0, 1.5};
    for (const TypeField& field : type->fields) {
        const FieldItems items = items_in(entity, field);
        if (items.empty()) continue;
        if (field.has_radius_handle()) {
            shapes.emplace_back(Ring{entity.position, std::abs(std::get<double>(items.front())), dashed});
        } else if (field.type == ValueType::point) {
            Points path{entity.position};
            for (const FieldItem& item : items) path.push_back(entity.pose().to_world(std::get<Vec2>(item)));
            shapes.emplace_back(Line{std::move(path), dashed});
        } else if (field.type == ValueType::entity) {
            for (const FieldItem& id : items) {
                const Entity* target = level.entities().find(std::get<std::string>(id));
                if (!target || target->id.empty() || !has_place(*target) || target->position == entity.position)
                    continue;
                add_arrow(shapes, entity.position, wire_anchor(*target, level.settings()), arrow_head * pixel, solid);
            }
        }
    }
}

}  // namespace apsis
