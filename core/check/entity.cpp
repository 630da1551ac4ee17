#include <fmt/core.h>

#include "core/base/text.h"
#include "core/check/fields.h"
#include "core/check/intent.h"
#include "core/check/validators.h"
#include "core/level/kind_fields.h"

namespace apsis {
namespace {

void check_identity(const Entity& entity, const Report& report) {
    if (entity.id.empty()) {
        report.error("missing_id", "id",
                     fmt::format("The {} at {}, {} has no \"id\".", lower_case(kind_label(entity)),
                                 number_text(entity.position.x), number_text(entity.position.y)));
    } else if (entity.twin > 0) {
        report.error("duplicate_id", "id", "Its id is used twice. Each entity needs its own.");
    }

    const auto* unknown = entity.as<UnknownKind>();
    if (!unknown) return;
    if (unknown->name.empty()) {
        report.error("missing_kind", "kind", "It has no \"kind\".");
        return;
    }
    std::vector<std::string_view> known;
    for (const KindInfo& kind : known_kinds()) known.push_back(kind.key);
    report.warning("unknown_kind", "kind",
                   fmt::format("Unknown kind {} is kept, but does nothing.{}", in_quotes(unknown->name),
                               suggestion(unknown->name, known)));
}

/// Whether whatever can be read into it is sound. Such a field need not be copied out to be checked.
bool takes_any_value(const FieldInfo& field) {
    switch (field.type) {
        case FieldType::boolean:
        case FieldType::choice:
        case FieldType::points:
        case FieldType::point_lists: return true;
        case FieldType::text: return field.meaning != Meaning::color;
        default: return false;
    }
}

}  // namespace

void check_entity(const Entity& entity, const Level& level, NamedFiles& files, const Report& report) {
    const Report about = report.about(entity);
    check_identity(entity, about);
    for (const Field<Entity>& field : fields_of(entity)) {
        if (!takes_any_value(field)) check_value(field, field.get(entity), about);
    }
    if (!entity.is<UnknownKind>()) check_extras(fields_of(entity), entity, about, {"id", "kind", "properties"});
    check_references(entity, level, about);
    check_art_names(entity, level.settings(), files, about);
    check_properties(entity.properties, level, files, about);
    check_typed_entity(entity, level, about);
    check_shape(entity, about);
    check_surface(entity, about);
    check_intent(entity, about);
    for (const std::string& image : images_of(entity)) check_image(image, files, about);
}

}  // namespace apsis
