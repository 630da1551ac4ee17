#include "core/level/kind_fields.h"
#include "core/math/noise.h"
#include "editor/actions/action_table.h"
#include "editor/commands/edit_commands.h"
#include "editor/commands/layer_commands.h"
#include "editor/commands/mode_commands.h"
#include "editor/commands/prefab_commands.h"
#include "editor/commands/selection_commands.h"
#include "editor/commands/undo_commands.h"
#include "editor/commands/workshop_commands.h"
#include "editor/document/fixes.h"
#include "tests/editor/desk.h"
#include "tests/support/check.h"

using namespace apsis;
using namespace apsis::test;

namespace {

class RandomUser {
public:
    explicit RandomUser(Desk& desk, int seed) : desk_(desk), noise_(seed) {
        for (const Action& action : all_actions()) {
            const bool edits = action.id.starts_with("arrange.") || action.id.starts_with("nudge.grid") ||
                               action.id.starts_with("level.add_b") || action.id == "level.add_layer";
            if (edits) actions_.push_back(action.id);
        }
        actions_.insert(actions_.end(), {"edit.cut", "edit.copy", "edit.paste", "edit.paste_in_place", "edit.duplicate",
                                         "edit.delete"});
    }

    void act() {
        const double roll = noise_.between(0, 1);
        if (desk_.level().entities().size() > 40) {
            // With a tool that selects tiles, Delete would mean those.
            choose_tool(desk_.state, "select");
            select_some(0.5);
            desk_.key("Delete");
        } else if (roll < 0.3) {
            use_a_tool();
        } else if (roll < 0.55) {
            select_some(0.2);
            desk_.act(pick(actions_));
        } else if (roll < 0.62) {
            set_a_number();
        } else if (roll < 0.66) {
            mend_or_reorder();
        } else if (roll < 0.67) {
            go_to_step(desk_.state, std::max<std::size_t>(desk_.state.document().steps_done(), 8) - below(8));
        } else {
            desk_.key(roll < 0.87 ? "Ctrl+Z" : "Ctrl+Y");
        }
        cancel_gesture(desk_.state);
    }

    Vec2 point() { return {noise_.between(-100, 500), noise_.between(-300, 100)}; }

private:
    std::size_t below(std::size_t count) {
        return std::min(static_cast<std::size_t>(noise_.between(0, static_cast<double>(count))), count - 1);
    }
    template <class List>
    auto pick(const List& list) -> decltype(list[0]) {
        return list[below(list.size())];
    }

    void select_some(double share) {
        select_where(desk_.state, [&](const Entity&) { return noise_.between(0, 1) < share; });
    }

    void use_a_tool() {
        const Tool& tool = pick(all_tools());
        if (tool.shelf == Tool::Shelf::prefabs) choose_prefab(desk_.state, pick(desk_.state.toolbox.prefabs));
        if (tool.shelf == Tool::Shelf::workshop) open_workshop(desk_.state, "hill");
        desk_.state.toolbox.canvas.choose(desk_.state.editing(), tool);
        const Handles handles = tool.handles ? tool.handles(desk_.state.editing(), {}) : Handles{};
        const Vec2 from = handles.empty() || below(2) == 0 ? point() : pick(handles).at;
        desk_.drag(from, point(), {.shift = below(5) == 0, .ctrl = below(7) == 0});
        close_workshop(desk_.state);
    }

    void set_a_number() {
        select_some(0.2);
        const KindInfo& kind = pick(known_kinds());
        const Field<Entity>& field = pick(kind.fields);
        if (field.type == FieldType::number)
            set_entity_field(desk_.state.editing(), desk_.state.document().selection(), field,
                             set_to(noise_.between(-20, 200)));
        if (field.type == FieldType::boolean)
            edit_settings(desk_.state.editing(), "gravity",
                          [&](Settings& settings) { settings.gravity = below(3) == 0 ? Vec2{} : point(); });
    }

    void mend_or_reorder() {
        const std::vector<Layer> layers = desk_.level().settings().layers;
        if (layers.size() > 3) return remove_layer(desk_.state.tab(), pick(layers).id);
        if (!layers.empty() && below(3) == 0) return move_layer(desk_.state.tab(), pick(layers).id, 1);
        if (desk_.problems().empty()) return;
        if (const auto fix = fix_for(pick(desk_.problems()), desk_.level()))
            edit_level(desk_.state.document(), fix->label, fix->apply);
    }

    Desk& desk_;
    Noise noise_;
    Names actions_;
};

/// All that the survey keeps, as one number.
std::uint64_t survey_hash(SpatialCache& spatial_cache, const Level& level, Vec2 probe) {
    Hash hash;
    const auto add = [&](Vec2 v) {
        hash.add(v.x + 0.0);  // -0 and 0 are the same place.
        hash.add(v.y + 0.0);
    };
    const Box everywhere = Box::around({}, 1e7);
    const Stage& stage = spatial_cache.stage(level);
    for (const Box& area : {everywhere, Box::around(probe, 20)}) {
        for (const Entity* entity : stage.within(area)) hash.add_text(entity->id);
    }
    for (const Entity* wire : stage.wires()) hash.add_text(wire->id + std::to_string(wire->as<Wire>()->from.size()));
    Scene scene;
    stage.draw(scene, everywhere);
    for (const auto& part : scene.parts) {
        for (const Shape& shape : *part) {
            hash.add_word(shape.index());
            if (const auto* disc = std::get_if<Disc>(&shape)) add(disc->centre * disc->radius);
            if (const auto* box = std::get_if<RoundBox>(&shape)) add(box->box.corners()[0]);
            if (const auto* picture = std::get_if<Picture>(&shape)) add(picture->frame.corners()[0]);
            if (const auto* line = std::get_if<Line>(&shape); line && !line->points.empty()) add(line->points.back());
        }
    }
    add(spatial_cache.gravity(level).at(probe).pull);
    spatial_cache.terrain(level, stage.within(everywhere)).query(everywhere, [&](const Edge& edge) {
        add(edge.line.a + edge.line.b * (2 + edge.radius));
    });
    return hash.value();
}

}  // namespace

TEST_CASE(
    "through 10,000 random edits, undos and redos, each point in history saves to its first bytes, and every cache "
    "equals a rebuilt one") {
    Desk desk;
    RandomUser user(desk, 5);
    const Document& document = desk.state.document();
    std::map<int, std::size_t> first_bytes{{0, fingerprint_of(desk.text())}};
    int revisits = 0;
    for (int changes = 0; changes < 10'000;) {
        const int version = document.version();
        user.act();
        if (document.version() == version) continue;
        ++changes;
        const std::string text = desk.text();
        const auto [entry, is_new] =
            first_bytes.try_emplace(document.history().current().revision, fingerprint_of(text));
        REQUIRE(entry->second == fingerprint_of(text));
        revisits += is_new ? 0 : 1;
        if (is_new) {
            const Result<LevelFile> read = read_level(text, "a.level.json");
            REQUIRE_MESSAGE(read.has_value(), read.error().message);
            REQUIRE(write_level(read->level) == text);
        }

        SpatialCache rebuilt;
        const Vec2 probe = user.point();
        REQUIRE(survey_hash(desk.state.tab().spatial_cache, desk.level(), probe) ==
                survey_hash(rebuilt, desk.level(), probe));
        REQUIRE(desk.problems() == check_level(desk.level()));
        for (const EntityKey& key : document.selection()) REQUIRE(desk.level().entities().find(key) != nullptr);
    }
    CHECK(first_bytes.size() > 4000);
    CHECK(revisits > 2500);
}
