#include <algorithm>

#include "core/level/kind_info.h"
#include "core/scene/moved_shapes.h"
#include "core/scene/stage.h"
#include "core/scene/terrain/dresser.h"

// How a stage draws the ground that terrain styles dress.
namespace apsis {

void Stage::note_style(Item& item) const {
    const std::optional<double> reach = dresser_->reach_of(**item.entity, pictures_);
    item.is_styled = reach.has_value();
    if (reach) item.margin = std::max(item.margin, static_cast<float>(*reach));
}

bool Stage::share_coats(const Item& a, const Item& b) {
    const auto band_of = [](const Item& item) {
        const auto depth = static_cast<DrawDepth>(item.depth);
        return std::tuple(item.layer, item.order, depth == DrawDepth::planet ? DrawDepth::ground : depth);
    };
    return band_of(a) == band_of(b);
}

bool Stage::draw_styled(Scene& scene, DressingPass& pass, const Item& item, const Box& area,
                        const Travel& travel) const {
    const Entity& entity = **item.entity;
    const Moment* moment = pass.moment;
    // Most of a large level is plain ground, and nothing need be asked about it.
    const bool may_change = moment && (item.changes_in_play || is_gravity_source(entity));
    Condition condition = may_change ? moment->condition_of(entity) : Condition{};
    if (condition.gone) return false;
    const Shift shift = shift_of(item, area.centre(), moment);
    condition.area = area_at_rest(area, shift);
    dresser_->draw(pass, entity, condition, shift);
    if (!entity.is<Platform>()) return true;

    Entity at_start = entity;
    if (travel) at_start.position -= travel(entity);
    scene.add(moved_shapes(look_behind(at_start, level_.settings(), condition), shift));
    return true;
}

}  // namespace apsis
