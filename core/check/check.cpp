#include "core/check/check.h"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "core/base/text.h"
#include "core/check/checker.h"
#include "core/check/fields.h"
#include "core/level/kind_fields.h"

namespace apsis {
namespace {

void check_shared_files(const Settings& settings, NamedFiles& files, const Report& report) {
    const PlayerBase& base = settings.player_base;
    if (!base.error.empty()) report.error("unreadable_file", "player.base", "The shared player file: " + base.error);
    check_extras(player_fields(), base.tuning, report.inside("player.base"), {"jump"});
    check_extras(jump_fields(), base.tuning.jump, report.inside("player.base.jump"));
    for (const SpriteLibrary& library : settings.sprite_libraries) {
        if (!library.error.empty())
            report.error("unreadable_file", "sprite_libraries", "A sprite library: " + library.error);
        for (const auto& [name, sprite] : library.sprites) {
            if (settings.find_sprite(name) == &sprite) check_sprite(sprite, files, report.inside("sprites." + name));
        }
    }
}

}  // namespace

void check_settings(const Level& level, NamedFiles& files, const Report& report) {
    const Settings& settings = level.settings();
    check_fields(settings_fields(), settings, report,
                 {"entities", "player", "sprites", "sprite_libraries", "layers", "properties"});
    check_tuning(settings.player, report.inside("player"));
    check_shared_files(settings, files, report);
    check_properties(settings.properties, level, files, report);
    for (const auto& [name, sprite] : settings.sprites) {
        check_sprite(sprite, files, report.inside("sprites." + name));
        check_properties(sprite.properties, level, files, report.inside("sprites." + name));
    }
    std::set<std::string> layers;
    for (const Layer& layer : settings.layers) {
        check_fields(layer_fields(), layer, report.inside("layers." + layer.id), {"properties"});
        check_properties(layer.properties, level, files, report.inside("layers." + layer.id));
        if (layer.id.empty()) {
            report.error("missing_id", "layers", "A layer has no \"id\".");
        } else if (!layers.insert(layer.id).second) {
            report.error("duplicate_id", "layers", fmt::format("The layer id {} is used twice.", in_quotes(layer.id)));
        }
    }
}

void check_tuning(const Player& player, const Report& report) {
    check_fields(player_fields(), player, report, {"jump", "base"});
    check_fields(jump_fields(), player.jump, report.inside("jump"));
    if (player.height < 2 * player.radius) {
        report.error("out_of_range", "height",
                     fmt::format("{} is {}, but must be at least twice the radius of {}.", report.quoted("height"),
                                 number_text(player.height), number_text(player.radius)));
    }
}

void check_entity(const Entity& entity, const Level& level, NamedFiles& files, const Report& report) {
    const Report about = report.about(entity);
    check_identity(entity, about);
    for (const Field<Entity>& field : fields_of(entity)) {
        const bool is_free = field.type == FieldType::boolean || field.type == FieldType::choice ||
                             field.type == FieldType::points || field.type == FieldType::point_lists ||
                             (field.type == FieldType::text && field.meaning != Meaning::color);
        if (!is_free) check_value(field, field.get(entity), about);
    }
    if (!entity.is<UnknownKind>()) check_extras(fields_of(entity), entity, about, {"id", "kind", "properties"});
    check_references(entity, level, about);
    check_properties(entity.properties, level, files, about);
    check_shape(entity, about);
    for (const std::string& image : images_of(entity)) check_image(image, files, about);
}

Problems check_level(const Level& level, const ImageProbe& probe) {
    return Checker().problems(level, probe);
}

Problems unknown_parts(const Level& level) {
    Problems problems;
    NamedFiles files;
    check_settings(level, files, Report(problems));
    for (const Entity& entity : level.entities()) {
        const bool may_have = !entity.extras.empty() || entity.is<UnknownKind>() || entity.is<LineWell>() ||
                              entity.is<Tiles>() ||
                              std::ranges::count(entity.properties, Property::Type::unknown, &Property::type) > 0;
        if (may_have) check_entity(entity, level, files, Report(problems));
    }
    std::erase_if(problems, [](const Problem& problem) { return !problem.code.starts_with("unknown_"); });
    return problems;
}

Problems check_player(const Player& player) {
    Problems problems;
    check_tuning(player, Report(problems));
    return problems;
}

Problems check_sprites(const Sprites& sprites, const ImageProbe& probe) {
    Problems problems;
    NamedFiles files;
    files.probe = probe;
    for (const auto& [name, sprite] : sprites) check_sprite(sprite, files, Report(problems).inside("sprites." + name));
    return problems;
}

Problems check_goals(const Level& level, const Names& level_ids) {
    Problems problems;
    for (const Entity& entity : level.entities()) {
        const auto* goal = entity.as<Goal>();
        if (!goal || goal->next.empty() || level_ids.size() < 2 || std::ranges::count(level_ids, goal->next) > 0)
            continue;
        Report(problems).about(entity).warning(
            "unknown_level", "next",
            "Its next level is " + in_quotes(goal->next) + ", but no level of the world has that id.");
    }
    return problems;
}

}  // namespace apsis
