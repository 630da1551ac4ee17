#include <fmt/core.h>

#include <algorithm>

#include "apsis/color.h"
#include "core/base/text.h"
#include "core/check/report.h"
#include "core/level/kind_fields.h"

namespace apsis {
namespace {

void check_wire_end(std::string_view key, const Names& ids, bool (*fits)(const Entity&), std::string_view wanted,
                    const Level& level, const Report& report) {
    if (ids.empty()) report.warning("loose_wire", key, fmt::format("The wire's \"{}\" is empty.", key));
    for (const std::string& id : ids) {
        const Entity* end = level.entities().find(id);
        if (!end) {
            report.error("missing_entity", key,
                         fmt::format("\"{}\" names {}, but no entity has that id.", key, in_quotes(id)));
        } else if (end->is<UnknownKind>()) {
            report.warning(
                "bad_wire_end", key,
                fmt::format("\"{}\" names {}, whose kind is unknown, so it is left out.", key, in_quotes(id)));
        } else if (!fits(*end)) {
            report.error("bad_wire_end", key,
                         fmt::format("\"{}\" names {}, of the kind {}, but a wire {}.", key, in_quotes(id),
                                     in_quotes(kind_key(*end)), wanted));
        }
    }
}

void check_target(const Pad& pad, const Level& level, const Report& report) {
    if (pad.target.empty()) {
        if (pad.mode == PadMode::teleport) report.error("bad_target", "target", "It teleports, but has no \"target\".");
        return;
    }
    const Entity* target = level.entities().find(pad.target);
    if (!target) {
        report.error("missing_entity", "target",
                     fmt::format("\"target\" names {}, but no entity has that id.", in_quotes(pad.target)));
    } else if (!target->is<Pad>()) {
        report.error("bad_target", "target",
                     fmt::format("\"target\" names {}, which is not a pad.", in_quotes(pad.target)));
    }
}

void check_sprite_name(const std::string& name, const Settings& settings, const Report& report) {
    if (settings.find_sprite(name)) return;
    std::vector<std::string_view> known;
    for (const auto& entry : settings.sprites) known.push_back(entry.first);
    for (const SpriteLibrary& library : settings.sprite_libraries) {
        for (const auto& entry : library.sprites) known.push_back(entry.first);
    }
    report.error("missing_sprite", "sprite",
                 fmt::format("There is no sprite called {}.{}", in_quotes(name), suggestion(name, known)));
}

}  // namespace

void check_references(const Entity& entity, const Level& level, const Report& report) {
    const Settings& settings = level.settings();
    const auto is_its_layer = [&](const Layer& layer) { return layer.id == entity.layer; };
    if (!entity.layer.empty() && std::none_of(settings.layers.begin(), settings.layers.end(), is_its_layer)) {
        report.error("missing_layer", "layer",
                     fmt::format("There is no layer with the id {}.", in_quotes(entity.layer)));
    }
    if (const auto* ground = entity.as<Ground>()) check_sprite_name(ground->sprite, settings, report);
    if (const auto* pad = entity.as<Pad>()) check_target(*pad, level, report);
    if (const auto* wire = entity.as<Wire>()) {
        check_wire_end("from", wire->from, gives_signal, "starts at a button or a trigger", level, report);
        check_wire_end("to", wire->to, takes_signal, "ends at a door, a platform, a pad, a well or a zone", level,
                       report);
    }
}

void check_properties(const Properties& properties, const Level& level, NamedFiles& files, const Report& report) {
    for (const Property& property : properties) {
        const auto* text = std::get_if<std::string>(&property.value);
        if (!text || text->empty() || property.type == Property::Type::plain) continue;
        const std::string key = "properties." + property.name;
        const auto says = [&](std::string_view fault) {
            return fmt::format("The property {} {}", in_quotes(property.name), fault);
        };
        if (property.type == Property::Type::unknown) {
            report.warning("unknown_property_type", key, says("is kept, but is not an int, color, file or entity."));
        } else if (property.type == Property::Type::color && !parse_color(*text)) {
            report.error("bad_color", key, says("is a colour, which is written as #rrggbb."));
        } else if (property.type == Property::Type::entity && !level.entities().find(*text)) {
            report.error("missing_entity", key, says("names " + in_quotes(*text) + ", but no entity has that id."));
        } else if (property.type == Property::Type::file && !files.about(*text, false).exists) {
            report.warning("missing_file", key, says("names the file " + in_quotes(*text) + ", which is missing."));
        }
    }
}

}  // namespace apsis
