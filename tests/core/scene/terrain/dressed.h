#pragma once

#include "core/level/art/level_art.h"
#include "core/math/polygon.h"
#include "core/scene/stage.h"
#include "tests/support/motion.h"
#include "tests/support/scratch.h"

/// A style whose parts are told apart by their files, and what a scene shows of each.
namespace apsis::test::dressed {

constexpr const char* fill = "flat.png";
constexpr const char* floor = "hill.png";
constexpr const char* wall = "pit.png";
constexpr const char* ceiling = "gap.png";
constexpr const char* cap = "step.png";
constexpr const char* plant = "ramp.png";

constexpr double repeat = 64;
constexpr double above = 4;
constexpr double below = 12;

inline Cutout cutout(const char* file, Vec2 size) {
    return {source_path(std::string("samples/sprites/") + file), Rect{{}, size}};
}

inline Strip strip(const char* file) {
    const Cutout whole = cutout(file, {repeat, above + below});
    return {.image = whole.image, .region = whole.region, .line = above};
}

/// It has no ends and no scatter.
inline TerrainStyle plain_style() {
    return {.fill = cutout(fill, {32, 32}), .floor = strip(floor), .wall = strip(wall), .ceiling = strip(ceiling)};
}

inline TerrainStyle full_style() {
    TerrainStyle style = plain_style();
    style.floor = strip(floor);
    style.floor->left_end = cutout(cap, {8, above + below});
    style.scatter = Scatter{.spacing = 30, .chance = 0.7, .pieces = {cutout(plant, {10, 14})}};
    return style;
}

inline Level in_style(Level level, Art art) {
    Settings settings = level.settings();
    set_art(settings, {}, std::move(art));
    level.set(std::move(settings));
    return level;
}

inline Level in_style(Level level, TerrainStyle style = plain_style()) {
    return in_style(std::move(level), Art{.styles = {{"ground", std::move(style)}}});
}

constexpr Box everywhere = Box::around({}, 1e7);

/// The pictures of a scene, back to front.
struct SeenGround {
    std::vector<Picture> pictures;
    std::size_t other_shapes = 0;

    explicit SeenGround(const Stage& stage, const Moment* moment = nullptr) { take(stage, moment); }
    explicit SeenGround(const Level& level) {
        Stage stage;
        stage.show(level);
        take(stage, nullptr);
    }

    std::vector<Picture> of(const char* file) const {
        std::vector<Picture> found = pictures;
        std::erase_if(found, [&](const Picture& picture) { return !picture.path.ends_with(file); });
        return found;
    }
    /// Those of a file that cover the point.
    std::vector<Picture> at(const char* file, Vec2 point) const {
        std::vector<Picture> found;
        for (const Picture& picture : pictures) {
            if (!picture.path.ends_with(file)) continue;
            if (picture.outline ? ring_contains(picture.outline->front(), point) : picture.frame.contains(point))
                found.push_back(picture);
        }
        return found;
    }
    bool has(const char* file, Vec2 point) const { return !at(file, point).empty(); }
    /// From 0 to 1: how far into a repeat the point is. Something of the file must cover it.
    double phase(const char* file, Vec2 point) const {
        const Picture picture = at(file, point).at(0);
        const double length = (picture.flip_x ? -2 : 2) * picture.frame.half.x;
        const double repeats = picture.frame.pose.to_local(point).x / length + 0.5;
        return repeats - std::floor(repeats);
    }
    /// Of what each covers.
    Points corners() const {
        Points all;
        for (const Picture& picture : pictures)
            std::ranges::copy(picture.outline ? picture.outline->front() : picture.frame.outline(),
                              std::back_inserter(all));
        return all;
    }
    /// Those, and where each one's picture lies.
    Points points() const {
        Points all = corners();
        for (const Picture& picture : pictures) std::ranges::copy(picture.frame.corners(), std::back_inserter(all));
        return all;
    }

private:
    void take(const Stage& stage, const Moment* moment) {
        Scene scene;
        stage.draw(scene, everywhere, moment);
        for (const auto& part : scene.parts) {
            for (const Shape& shape : *part) {
                if (const auto* picture = std::get_if<Picture>(&shape)) {
                    pictures.push_back(*picture);
                } else {
                    ++other_shapes;
                }
            }
        }
    }
};

inline Moment moment_of(const Run& run, int tick) {
    return {*run.compiled, run.states.at(tick), run.states.at(tick)};
}

}  // namespace apsis::test::dressed
