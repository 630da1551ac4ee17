#include "editor/document/fixes.h"

#include "core/base/text.h"
#include "core/level/art/art_names.h"
#include "core/level/art/level_art.h"
#include "core/level/kind_fields.h"
#include "core/level/overrides.h"
#include "core/level/parts.h"
#include "core/math/offset.h"
#include "editor/document/booleans.h"
#include "editor/document/edits.h"
#include "editor/document/families.h"
#include "editor/document/sprite_edits.h"

namespace apsis {
namespace {

Fix deletion(const Entity& entity) {
    return {"Delete it", [key = entity.key()](Edit& edit) {
                edit.selection = {key};
                delete_selection(edit);
            }};
}

/// The entity without the ids that name nothing, or that name what their field does not accept.
Entity without_bad_links(const Entity& entity, const Level& level) {
    Entity mended = with_references(entity, [&](const std::string& id) { return may_exist(level, id) ? id : ""; });
    for (const Field<Entity>& field : fields_of(mended)) {
        if (field.meaning != Meaning::entity) continue;
        Names ids = ids_in(mended, field);
        std::erase_if(ids, [&](const std::string& id) {
            const Entity* named = level.entities().find(id);
            return named && !field.accepted.test(*named);
        });
        if (field.type == FieldType::names) {
            field.set(mended, std::move(ids));
        } else if (ids.empty()) {
            field.set(mended, std::string());
        }
    }
    return mended;
}

Fix dropping_bad_links(const Entity& entity) {
    const auto drop = [entity](Edit& edit) {
        Entity mended = without_bad_links(entity, edit.level);
        if (is_loose_wire(mended)) {
            edit.level.erase(entity.key());
        } else {
            edit.level.put(std::move(mended));
        }
    };
    return {"Drop the link", drop};
}

Fix dropping_stale_overrides(const Entity& instance, const Settings& settings) {
    const Level prefab = prefab_of(instance, settings)->level;
    return fix_entity("Drop the override", instance, [prefab](Entity& entity) {
        std::erase_if(entity.as<Instance>()->overrides,
                      [&](const Override& changed) { return is_stale(changed, prefab.entities()); });
    });
}

std::optional<Fix> another_sprite(const Entity& entity, const Settings& settings) {
    std::vector<std::string_view> known;
    for (const auto& entry : settings.sprites) known.push_back(entry.first);
    for (const SpriteLibrary& library : settings.sprite_libraries) {
        // The sprite may well be in a file that has yet to be found.
        if (!library.error.empty()) return std::nullopt;
        for (const auto& entry : library.sprites) known.push_back(entry.first);
    }
    if (known.empty()) return deletion(entity);
    const std::string name(near_name(entity.as<Ground>()->sprite, known).value_or(known.front()));
    return fix_entity("Use " + in_quotes(name), entity, [name](Entity& e) { e.as<Ground>()->sprite = name; });
}

/// Each name that the art lacks becomes the one that it nearly is, or else is left to the art to choose.
std::optional<Fix> other_art_names(const Problem& problem, const Entity* entity, const Art& art) {
    if (!entity || problem.code != "missing_art") return std::nullopt;
    const auto mended = [&](Meaning meaning, const std::string& name) {
        const bool is_meant = problem.message.find(in_quotes(name)) != std::string::npos;
        if (!is_meant || has_art_item(art, meaning, name)) return name;
        const Names known = art_names(art, meaning);
        return std::string(near_name(name, std::vector<std::string_view>(known.begin(), known.end())).value_or(""));
    };
    std::string label = "Choose it automatically";
    const Entity fixed = with_art_names(*entity, [&](Meaning meaning, const std::string& name) {
        std::string other = mended(meaning, name);
        if (other != name && !other.empty()) label = "Use " + in_quotes(other);
        return other;
    });
    return fix_entity(label, *entity, [fixed](Entity& e) { e = fixed; });
}

std::optional<Fix> fix_for_entity(const std::string& code, const Entity& entity, const Level& level) {
    const EntityKey key = entity.key();
    if (code == "missing_id" || code == "duplicate_id" || code == "bad_id")
        return Fix{"Give it a new id", [key](Edit& edit) { change_id(edit, key, fresh_id(edit.level)); }};
    if (code == "extra_spawn" || code == "loose_wire" || code == "missing_kind") return deletion(entity);
    if (code == "missing_entity" || code == "bad_wire_end") return dropping_bad_links(entity);
    if (code == "stale_override") return dropping_stale_overrides(entity, level.settings());
    if (code == "missing_sprite") return another_sprite(entity, level.settings());
    if (code == "missing_layer") return fix_entity("Use the default layer", entity, [](Entity& e) { e.layer.clear(); });
    if (code == "wave_and_points")
        return fix_entity("Keep the wave", entity, [](Entity& e) { e.as<LineWell>()->points.clear(); });
    if (code == "crosses_itself" || code == "stray_hole" || code == "no_area") {
        const bool is_empty = combined({entity.as<Solid>()->points}, Boolean::unite, {}).empty();
        return is_empty ? deletion(entity) : Fix{"Untangle it", [key](Edit& edit) { untangle(edit, key); }};
    }
    if (code != "bad_target") return std::nullopt;
    if (!entity.is<Pad>()) return dropping_bad_links(entity);
    return fix_entity("Make it bounce", entity, [](Entity& e) {
        e.kind = Pad{e.as<Pad>()->size, PadMode::bounce, e.as<Pad>()->speed};
    });
}

/// For a parent that is missing or is a wire, that closes a ring, or that cannot carry ground.
std::optional<Fix> fix_for_parent(const Problem& problem, const Entity* entity) {
    constexpr std::array codes{"missing_entity", "bad_target", "parent_cycle", "loose_ground"};
    if (!entity || problem.field != "parent" || std::ranges::count(codes, problem.code) == 0) return std::nullopt;
    return fix_entity("Release it", *entity, [](Entity& e) { set_parent(e, ""); });
}

std::optional<Fix> fix_for_level(const Problem& problem) {
    if (problem.code == "bad_height_line")
        return Fix{"Mend the lines",
                   [name = sprite_of(problem)](Edit& edit) { change_sprite(edit.level, name, mend_height_lines); }};
    if (problem.code == "missing_entity") {
        return Fix{"Drop the link", [](Edit& edit) {
                       edit.level.set(with_references(edit.level.settings(), [&](const std::string& id) {
                           return may_exist(edit.level, id) ? id : "";
                       }));
                   }};
    }
    if (problem.field != "layers") return std::nullopt;
    return fix_settings("Give it a new id", [](Settings& settings) {
        std::set<std::string> used{""};
        for (Layer& layer : settings.layers) {
            if (used.contains(layer.id)) layer.id = fresh_id({});
            used.insert(layer.id);
        }
    });
}

}  // namespace

Fix fix_entity(std::string label, const Entity& entity, std::function<void(Entity&)> change) {
    return {std::move(label), [key = entity.key(), change = std::move(change)](Edit& edit) {
                change_entity(edit.level, key, change);
                edit.selection = {key};
            }};
}

Fix fix_settings(std::string label, std::function<void(Settings&)> change) {
    return {std::move(label), [change = std::move(change)](Edit& edit) { change_settings(edit.level, change); }};
}

std::optional<Fix> fix_for(const Problem& problem, const Level& level) {
    const Entity* entity = problem.entity ? level.entities().find(*problem.entity) : nullptr;
    if (problem.entity && !entity) return std::nullopt;
    std::optional<Fix> fix = fix_for_type(problem, entity, level);
    if (!fix) fix = fix_for_parent(problem, entity);
    if (!fix) fix = other_art_names(problem, entity, art_of(level.settings()));
    if (!fix) fix = fix_for_value(problem, entity, level);
    if (!fix) fix = fix_for_design(problem, entity, level);
    if (!fix) fix = entity ? fix_for_entity(problem.code, *entity, level) : fix_for_level(problem);
    return fix;
}

std::string sprite_of(const Problem& problem) {
    constexpr std::string_view before = "sprites.";
    const std::size_t end = problem.field.rfind('.');
    if (problem.entity || !problem.field.starts_with(before) || end < before.size()) return "";
    return problem.field.substr(before.size(), end - before.size());
}

}  // namespace apsis
