#include "editor/document/sprite_edits.h"

#include <algorithm>

#include "apsis/box.h"
#include "core/level/overrides.h"
#include "core/math/polygon.h"
#include "editor/document/edits.h"

namespace apsis {
namespace {

/// The part of a line with x up to `edge`, or from it on. A wall right on the edge goes with the stretch that is cut
/// out.
Points part_of(Points line, double edge, bool before) {
    if (!before) std::reverse(line.begin(), line.end());
    const auto beyond =
        std::find_if(line.begin(), line.end(), [&](Vec2 p) { return before ? p.x >= edge : p.x <= edge; });
    Points part(line.begin(), beyond);
    if (beyond != line.end() && !part.empty()) {
        const Vec2 last = part.back();
        part.push_back({edge, tidy(std::lerp(last.y, beyond->y, (edge - last.x) / (beyond->x - last.x)))});
    }
    if (!before) std::reverse(part.begin(), part.end());
    return part;
}

}  // namespace

void change_sprite(Level& level, const std::string& name, const std::function<void(Sprite&)>& change) {
    change_settings(level, [&](Settings& settings) {
        if (Sprite* sprite = settings.find_sprite(name)) change(*sprite);
    });
}

bool rename_sprite(Level& level, const std::string& name, const std::string& new_name) {
    if (new_name.empty() || level.settings().find_sprite(new_name) || !level.settings().sprites.contains(name))
        return false;
    change_settings(level, [&](Settings& settings) {
        auto node = settings.sprites.extract(name);
        node.key() = new_name;
        settings.sprites.insert(std::move(node));
    });
    const EntityList entities = level.entities();
    const auto rename = [&](Entity& entity) {
        auto* ground = entity.as<Ground>();
        if (ground && ground->sprite == name) ground->sprite = new_name;
    };
    for (const Entity* old : entities.of(kinds_of<Ground, Instance>)) {
        Entity entity = *old;
        rename(entity);
        change_overridden_values(entity, rename);
        if (!entity.is_part && entity != *old) level.put(std::move(entity));
    }
    return true;
}

void put_point(Points& line, std::size_t index, Vec2 point, Vec2 size) {
    const double left = index > 0 ? line[index - 1].x : 0;
    const double right = index + 1 < line.size() ? line[index + 1].x : size.x;
    line[index] = {std::max(left, std::min(point.x, right)), std::max(0.0, std::min(point.y, size.y))};
}

void replace_stretch(PointLists& lines, double from, double to, const Points& with) {
    PointLists kept;
    Points joined = with;
    for (const Points& line : lines) {
        Points left = part_of(line, from, true);
        Points right = part_of(line, to, false);
        if (!with.empty() && !left.empty() && left.back().x == from && joined.front().x == from) {
            joined.insert(joined.begin(), left.begin(), left.end());
            left.clear();
        }
        if (!with.empty() && !right.empty() && right.front().x == to && joined.back().x == to) {
            joined.insert(joined.end(), right.begin(), right.end());
            right.clear();
        }
        kept.insert(kept.end(), {left, right});
    }
    kept.push_back(without_repeats(joined, false));
    std::erase_if(kept, [](const Points& line) { return line.size() < 2; });
    std::stable_sort(kept.begin(), kept.end(),
                     [](const Points& a, const Points& b) { return a.front().x < b.front().x; });
    lines = std::move(kept);
}

void mend_height_lines(Sprite& sprite) {
    std::erase_if(sprite.height_lines, [](const Points& line) { return line.size() < 2; });
    if (sprite.height_lines.empty()) sprite.height_lines = {{{0, 0}, {sprite.size.x, 0}}};
    for (Points& line : sprite.height_lines) {
        for (Vec2& point : line) point = Box::between({}, sprite.size).nearest(point);
        std::stable_sort(line.begin(), line.end(), [](Vec2 a, Vec2 b) { return a.x < b.x; });
    }
}

}  // namespace apsis
