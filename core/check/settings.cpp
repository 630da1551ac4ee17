#include <fmt/core.h>

#include <set>

#include "core/base/text.h"
#include "core/check/fields.h"
#include "core/check/validators.h"
#include "core/level/links.h"

namespace apsis {
namespace {

void check_shared_files(const Settings& settings, NamedFiles& files, const Report& report) {
    for (const std::string& path : shared_paths(settings)) check_letter_case(files.about(path, false), "", report);
    const PlayerBase& base = settings.player_base;
    if (!base.error.empty()) report.error("unreadable_file", "player.base", "The shared player file: " + base.error);
    check_extras(player_fields(), base.tuning, report.inside("player.base"), {"jump"});
    check_extras(jump_fields(), base.tuning.jump, report.inside("player.base.jump"));
    if (settings.types) check_type_set(*settings.types, files, report.inside("types"));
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
                 {"entities", "player", "sprites", "sprite_libraries", "types", "art", "layers", "properties"});
    check_tuning(settings.player, report.inside("player"));
    check_shared_files(settings, files, report);
    check_level_art(settings, files, report);
    check_properties(settings.properties, level, files, report);
    for (const auto& [name, sprite] : settings.sprites) {
        check_sprite(sprite, files, report.inside("sprites." + name));
        check_properties(sprite.properties, level, files, report.inside("sprites." + name));
    }
    std::set<std::string> layers;
    for (const Layer& layer : settings.layers) {
        check_fields(layer_fields(), layer, report.inside("layers." + layer.id), {"properties"});
        check_properties(layer.properties, level, files, report.inside("layers." + layer.id));
        const bool is_repeat = layers.contains(layer.id);
        layers.insert(layer.id);
        if (layer.id.empty()) {
            report.error("missing_id", "layers", "A layer has no \"id\".");
        } else if (is_repeat) {
            report.error("duplicate_id", "layers", fmt::format("The layer id {} is used twice.", in_quotes(layer.id)));
        }
    }
}

void check_tuning(const Player& player, const Report& report) {
    check_fields(player_fields(), player, report, {"jump", "base"});
    check_fields(jump_fields(), player.jump, report.inside("jump"));
    check_moves(player, report);
    if (player.height < 2 * player.radius) {
        report.error("out_of_range", "height",
                     fmt::format("{} is {}, but must be at least twice the radius of {}.", report.quoted("height"),
                                 number_text(player.height), number_text(player.radius)));
    }
}

}  // namespace apsis
