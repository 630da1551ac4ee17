#include <map>

#include "core/level/geometry.h"
#include "core/level/kind_fields.h"
#include "core/level/level_bounds.h"
#include "core/math/noise.h"
#include "tests/support/levels.h"

using namespace apsis;
using namespace apsis::test;

TEST_CASE("the entity list behaves as a sorted map, and a diff tells each change") {
    Noise noise(3);
    EntityList list;
    std::map<std::string, double> model;
    for (int i = 0; i < 3000; ++i) {
        const EntityList before = list;
        const std::string id = std::to_string(static_cast<int>(noise.between(0, 1500)));
        const bool existed = model.contains(id);
        const bool erasing = noise.between(0, 1) < 0.25;
        if (erasing) {
            list.erase({id});
            model.erase(id);
        } else {
            list.put({.id = id, .angle = model[id] = i});
        }
        if (i % 50 != 0) continue;
        std::vector<const Entity*> changes;
        EntityList::diff(before, list, any_kind, [&](const Entity*, const Entity* after) {
            changes.push_back(after);
            return true;
        });
        CHECK(EntityList::same(before, list, kinds_of<Door>));
        REQUIRE(changes.size() == (erasing && !existed ? 0 : 1));
        CHECK((before.find(id) != nullptr) == existed);
        if (!changes.empty()) CHECK((changes[0] == nullptr) == erasing);
    }
    REQUIRE(list.size() == model.size());
    auto wanted = model.begin();
    for (const Entity& entity : list) {
        CHECK(entity.id == wanted->first);
        CHECK(entity.angle == wanted->second);
        ++wanted;
    }
}

TEST_CASE("a change to a copy leaves the original, and shares the rest") {
    const Level first = flat({spawn_at(), floor_block()});
    Level second = first;
    second.put(spawn_at({5, 5}));
    CHECK(first.entities().find("start")->position.x == 0);
    CHECK(first.entities().find("floor") == second.entities().find("floor"));
    CHECK_FALSE(first == second);
}

TEST_CASE("every kind has its own table, and every field a label, help and a default in range") {
    CHECK(known_kinds().size() + 1 == std::variant_size_v<Kind>);
    for (const KindInfo& kind : known_kinds()) {
        CHECK(&info_of(kind.blank.kind) == &kind);
        for (const Field<Entity>& field : kind.fields) {
            CAPTURE(std::string(field.key));
            CHECK_FALSE(field.label.empty());
            CHECK_FALSE(field.help.empty());
            CHECK(find_field(fields_of(kind.blank), field.key) == &field);
            const Value value = field.get(kind.blank);
            if (const auto* number = std::get_if<double>(&value)) CHECK(field.range.contains(*number));
        }
    }
}

TEST_CASE("a ground block is flipped, scaled and then turned about its top-left corner") {
    const Sprite sprite{.size = {100, 40}};
    const SpritePlacement placement({.position = {10, 20}, .angle = 90}, {"s", true, {2, 3}}, sprite);
    CHECK(placement.to_world(Vec2{0, 10}) == Vec2{-20, 220});
    CHECK(distance(placement.to_pixel({-20, 220}), {0, 10}) < 1e-9);
}

TEST_CASE("a wave's first crest is up when the right checker is to the right") {
    const LineWell well{.left_checker = {0, 0}, .right_checker = {400, 0}};
    CHECK(distance(wave_point(well, {30, 1}, 0.25), {100, -30}) < 1e-9);
}

TEST_CASE("bounds default to the content and 2,000 px") {
    CHECK(death_bounds(flat({block("b", 0, 0, 10, 20)})) == Box{{-2000, -2000}, {2010, 2020}});
}
