#include <fmt/core.h>

#include <algorithm>

#include "apsis/color.h"
#include "core/base/paths.h"
#include "core/base/text.h"
#include "core/check/validators.h"
#include "core/level/kind_fields.h"
#include "core/level/parts.h"
#include "core/level/property_values.h"

namespace apsis {
namespace {

void report_bad_wire_end(const FieldInfo& field, const Entity& end, const Report& report) {
    const std::string naming = fmt::format("\"{}\" names {}", field.key, in_quotes(end.id));
    if (end.is<UnknownKind>())
        return report.warning("bad_wire_end", field.key, naming + ", whose kind is unknown, so it is left out.");
    report.error("bad_wire_end", field.key,
                 fmt::format("{}, of the kind {}, but a wire {} at {}.", naming, in_quotes(kind_key(end)),
                             field.key == "from" ? "starts" : "ends", field.accepted.in_words));
}

/// Each id in the field must be that of an entity which the field accepts.
void check_ids(const Entity& entity, const Field<Entity>& field, const Level& level, const Report& report) {
    const Names ids = ids_in(entity, field);
    const bool is_wire_end = entity.is<Wire>() && field.type == FieldType::names;
    if (is_wire_end && ids.empty())
        report.warning("loose_wire", field.key, fmt::format("The wire's \"{}\" is empty.", field.key));
    for (const std::string& id : ids) {
        const Entity* named = level.entities().find(id);
        if (named && field.accepted.test(*named)) continue;
        if (!named && may_exist(level, id)) continue;
        if (!named) {
            report.error("missing_entity", field.key,
                         fmt::format("\"{}\" names {}, but no entity has that id.", field.key, in_quotes(id)));
        } else if (is_wire_end) {
            report_bad_wire_end(field, *named, report);
        } else {
            report.error(
                "bad_target", field.key,
                fmt::format("\"{}\" names {}, which is not {}.", field.key, in_quotes(id), field.accepted.in_words));
        }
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

void check_property_text(const std::string& name, ValueType type, const std::string& text, const Level& level,
                         NamedFiles& files, const Report& report) {
    const std::string key = "properties." + name;
    const auto says = [&](std::string_view fault) { return fmt::format("The property {} {}", in_quotes(name), fault); };
    if (type == ValueType::color && !parse_color(text)) {
        report.error("bad_color", key, says("is a colour, which is written as #rrggbb."));
    } else if (type == ValueType::entity && !may_exist(level, text)) {
        report.error("missing_entity", key, says("names " + in_quotes(text) + ", but no entity has that id."));
    } else if (type == ValueType::file && !files.about(text, false).exists) {
        report.warning("missing_file", key, says("names the file " + in_quotes(text) + ", which is missing."));
    }
    if (type == ValueType::file) check_letter_case(files.about(text, false), key, report);
}

}  // namespace

void check_references(const Entity& entity, const Level& level, const Report& report) {
    const Settings& settings = level.settings();
    const auto is_its_layer = [&](const Layer& layer) { return layer.id == entity.layer; };
    if (!entity.layer.empty() && std::none_of(settings.layers.begin(), settings.layers.end(), is_its_layer)) {
        report.error("missing_layer", "layer",
                     fmt::format("There is no layer with the id {}.", in_quotes(entity.layer)));
    }
    for (const Field<Entity>& field : fields_of(entity)) {
        if (field.meaning == Meaning::entity) check_ids(entity, field, level, report);
        if (field.meaning == Meaning::sprite)
            check_sprite_name(std::get<std::string>(field.get(entity)), settings, report);
    }
    const auto* pad = entity.as<Pad>();
    if (pad && pad->mode == PadMode::teleport && pad->target.empty())
        report.error("bad_target", "target", "It teleports, but has no \"target\".");
}

void check_properties(const Properties& properties, const Level& level, NamedFiles& files, const Report& report) {
    for (const Property& property : properties) {
        if (property.type == Property::Type::plain || property.type == Property::Type::integer) continue;
        const std::optional<PropertyValue> value = unpacked(property);
        if (!value) {
            report.warning(
                "unknown_property_type", "properties." + property.name,
                fmt::format("The property {} is kept, but is not an int, color, file, entity, point or list.",
                            in_quotes(property.name)));
            continue;
        }
        for (const FieldItem& item : value->items) {
            const auto* text = std::get_if<std::string>(&item);
            if (text && !text->empty()) check_property_text(property.name, value->type, *text, level, files, report);
        }
    }
}

void check_letter_case(const NamedFiles::Facts& file, std::string_view key, const Report& report) {
    if (file.slip) report.warning("wrong_case", key, file.slip->message());
}

void check_image(const std::string& image, NamedFiles& files, const Report& report) {
    if (image.empty()) return;
    const NamedFiles::Facts& file = files.about(image, true);
    if (!file.exists) {
        report.warning("missing_image", "image",
                       fmt::format("The picture {} is missing from {}.", in_quotes(paths::file_name(file.path)),
                                   paths::parent(file.path)));
    } else if (!file.fault.empty()) {
        report.warning("bad_image", "image", file.fault);
    }
    check_letter_case(file, "image", report);
}

}  // namespace apsis
