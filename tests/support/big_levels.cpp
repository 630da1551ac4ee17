#include "tests/support/big_levels.h"

#include <fmt/core.h>
#include <cstdlib>
#include "core/base/text.h"
#include "core/level/geometry.h"
#include "core/level/level_bounds.h"
#include "core/math/noise.h"

namespace apsis::test {
namespace {

Vec2 grid_place(int n, int side, double pitch) {
    const auto [row, column] = std::div(n, side);
    return Vec2{1.0 * column, 1.0 * row} * pitch;
}

double in_steps(double number, double steps) {
    return std::round(number * steps) / steps;
}

Kind mixed_kind(int n, Noise& noise) {
    const Vec2 size{in_steps(noise.between(16, 48), 1), in_steps(noise.between(16, 48), 1)};
    if (n % 4 == 1) return Pickup{size.x / 2};
    if (n % 4 == 2) return Decor{.size = size};
    if (n % 4 == 3) return Marker{"note"};
    Solid solid;
    for (int degrees = 0; degrees < 360; degrees += 45) {
        const Vec2 point = Vec2{24, 24} + direction(degrees) * noise.between(14, 24);
        solid.points.push_back({in_steps(point.x, 100), in_steps(point.y, 100)});
    }
    return solid;
}

}  // namespace

Level mixed_level(int count) {
    Noise noise(1);
    std::vector<Entity> entities{{"start", Spawn{}, {32, -40}}};
    for (int n = 0; n < count; ++n) {
        const int columns = static_cast<int>(std::ceil(std::sqrt(count)));
        const Vec2 at = grid_place(n, columns, 64.0);
        Entity& entity = entities.emplace_back(
            Entity{"e" + std::to_string(n),
                   mixed_kind(n, noise),
                   {in_steps(at.x + noise.between(0, 16), 100), in_steps(at.y + noise.between(0, 16), 100)}});
        entity.properties = {{"friction", {}, in_steps(noise.between(0, 1), 1000)},
                             {"lit", {}, noise.between(0, 1) < 0.5},
                             {"material", {}, std::array{"rock", "ice", "metal"}[n % 3]}};
    }
    return {{.gravity = {0, 1500}}, std::move(entities)};
}

std::string mixed_tmx(const Level& mixed) {
    const int side = static_cast<int>(content_bounds(mixed).size().x / 32);
    std::string text = fmt::format(
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<map version=\"1.8\" orientation=\"orthogonal\" width=\"{0}\" "
        "height=\"{0}\" tilewidth=\"32\" tileheight=\"32\">\n<objectgroup id=\"1\" name=\"objects\">\n",
        side);
    int id = 0;
    for (const Entity* entity : mixed.entities().of(~kinds_of<Spawn>)) {
        std::string shape = entity->is<Pickup>() ? "<ellipse/>" : entity->is<Marker>() ? "<point/>" : "";
        if (const auto* solid = entity->as<Solid>()) {
            for (const Vec2 point : solid->points)
                shape += fmt::format("{}{},{}", shape.empty() ? "<polygon points=\"" : " ", point.x, point.y);
            shape += "\"/>";
        }
        const Vec2 size = bounds_of(*entity, mixed.settings()).size();
        const Properties& own = entity->properties;
        text += fmt::format(
            R"(<object id="{}" x="{}" y="{}"{}><properties><property name="friction" type="float" value="{}"/><property name="lit" type="bool" value="{}"/><property name="material" value="{}"/></properties>{}</object>)"
            "\n",
            ++id, entity->position.x, entity->position.y,
            entity->is<Pickup>() || entity->is<Decor>()
                ? fmt::format(R"( width="{:.0f}" height="{:.0f}")", size.x, size.y)
                : "",
            std::get<double>(own[0].value), std::get<bool>(own[1].value), std::get<std::string>(own[2].value), shape);
    }
    return text + "</objectgroup>\n</map>\n";
}

Level wells_level(int count) {
    std::vector<Entity> entities{{"start", Spawn{}, {0, -120}}};
    for (int n = 0; n < count; ++n)
        entities.push_back({"e" + std::to_string(n), Well{{.range = 280, .solid = true}}, grid_place(n, 32, 500)});
    return {{}, std::move(entities)};
}

Level blocks_level(int count) {
    const Points hill{{0, 64},   {20, 63},  {40, 56},  {84, 26},  {104, 18}, {128, 16},
                      {152, 18}, {172, 26}, {216, 56}, {236, 63}, {256, 64}};
    std::vector<Entity> entities{{"start", Spawn{}, {10, 40}}};
    for (int n = 0; n < count; ++n)
        entities.push_back({"e" + std::to_string(n), Ground{"hill"}, grid_place(n, 100, 256)});
    return {{.gravity = {0, 1500}, .sprites = {{"hill", {"", {256, 144}, {hill}}}}}, std::move(entities)};
}

Level clockwork_level(int systems) {
    constexpr double spacing = 1600;
    constexpr int things_on_a_planet = 19;
    std::vector<Entity> entities{{.id = "start", .kind = Spawn{}, .position = {0, -167}}};
    const auto add_planet = [&](const std::string& id, Vec2 centre, double radius, const Mover& mover) {
        entities.push_back({id + " mover", mover, centre});
        const Pull pull{.radius = radius, .falloff = Falloff::none, .range = radius + 160, .solid = true};
        entities.push_back({.id = id, .kind = Well{pull}, .position = centre, .parent = id + " mover"});
        for (int i = 0; i < things_on_a_planet; ++i) {
            const double angle = 360.0 * (i + 0.5) / things_on_a_planet;
            const std::array<Kind, 4> kinds{Pickup{}, Solid{{{-10, 4}, {0, 0}, {10, 4}, {0, 12}}}, Checkpoint{},
                                            Sign{"Hi"}};
            const Vec2 position = centre + rotated(screen_up, direction(angle)) * (radius + 4);
            entities.push_back({.id = id + " " + std::to_string(i),
                                .kind = kinds[i % kinds.size()],
                                .position = position,
                                .angle = angle,
                                .parent = id});
        }
    };
    for (int i = 0; i < systems; ++i) {
        const auto [row, column] = std::div(i, 10);
        const Vec2 centre{column * spacing, row * spacing};
        add_planet("sun" + std::to_string(i), centre, 150, {.spin = 10.0 + i % 20});
        add_planet("moon" + std::to_string(i), centre + Vec2{600, 0}, 70,
                   {.spin = -30, .ellipse = {600, 500}, .period = 12});
    }
    return {{}, std::move(entities)};
}

}  // namespace apsis::test
