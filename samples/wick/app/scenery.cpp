#include "app/scenery.h"

#include <algorithm>

#include "rules/rules.h"
#include "rules/soot.h"

namespace wick {
namespace {

using apsis::Shapes;

apsis::Disc glow(Vec2 centre, double radius) {
    return {centre, radius, apsis::rgb(0xffb347).faded(0.5), apsis::Disc::Shading::glow};
}

apsis::Pose pose_of(const Game& game, std::string_view id) {
    return *game.pilot().drawn_pose(game.level(), id);
}

/// From -1 to 1 and back, once in so many seconds of play.
double pulse(const Simulation& level, double period) {
    return std::sin(apsis::tau * level.tick() / Simulation::ticks_per_second / period);
}

/// A trigger shows only in the editor, so the lanterns are ours to draw. Wick's own light dims as it is hurt.
Shapes lights(const Game& game) {
    const Simulation& level = game.level();
    const double flicker = 1 + 0.04 * pulse(level, 0.7);
    Shapes shapes{glow(pose_of(game, apsis::the_player).position, (40 + 25 * hearts_left(level)) * flicker)};
    for (const apsis::EntityView& lantern : level.entities_of_type("Lantern")) {
        const apsis::Pose pose = pose_of(game, lantern.id);
        if (lantern.on) shapes.emplace_back(glow(pose.to_world({0, -8}), 110 * flicker));
        const char* path = lantern.on ? "pictures/lit-lantern.png" : "pictures/lantern.png";
        shapes.emplace_back(apsis::Picture{.path = path, .frame = {pose, lantern.size / 2}});
    }
    return shapes;
}

/// It is faint while Wick has no use for it, and beats when Wick has.
Shapes heart_sprite(const Game& game, std::string_view id) {
    const Simulation& level = game.level();
    if (level.entity(*level.find(id)).gone) return {};
    const bool is_needed = hearts_left(level) < most_hearts;
    const double half = is_needed ? 15 + 2 * pulse(level, 0.8) : 12;
    return {apsis::Picture{.path = "pictures/heart.png",
                           .frame = {pose_of(game, id), {half, half}},
                           .tint = apsis::rgb(0xffffff).faded(is_needed ? 1 : 0.5)}};
}

Shapes alarms(const Game& game) {
    Shapes shapes;
    for (const std::string_view id : game.level().walkers()) {
        if (!sees_wick(game.level(), id)) continue;
        const apsis::Pose soot = pose_of(game, id);
        shapes.emplace_back(apsis::Text{{soot.to_world({0, -28}), soot.turn}, "!", 22, apsis::rgb(0xffd866)});
    }
    return shapes;
}

}  // namespace

apsis::Drawing draw_scenery(const Game& game, const Sparks& sparks) {
    apsis::Drawing drawing = game.pilot().draw_parts(game.level()).value.value_or(apsis::Drawing{});
    std::vector<apsis::DrawnPart>& parts = drawing.parts;
    const auto is_in_level = [](const apsis::DrawnPart& part) { return part.depth >= 0; };
    if (game.screen() == Screen::title || parts.empty()) {
        std::erase_if(parts, is_in_level);
        return drawing;
    }
    const auto own_part = [](int depth, Shapes shapes) {
        return apsis::DrawnPart{.role = "own", .depth = depth, .shapes = std::make_shared<Shapes>(std::move(shapes))};
    };

    // In an entity's place.
    for (apsis::DrawnPart& part : parts) {
        if (part.type == "Heart") part.shapes = std::make_shared<Shapes>(heart_sprite(game, part.entity));
    }
    // Between the backdrop and the first layer.
    parts.insert(std::ranges::find_if(parts, is_in_level), own_part(-1, lights(game)));
    // In front of all.
    parts.push_back(own_part(parts.back().depth, alarms(game)));
    parts.push_back(own_part(parts.back().depth, sparks.shapes()));
    return drawing;
}

}  // namespace wick
