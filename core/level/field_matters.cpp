// Which of an entity's fields are worth a row. It asks the level's art, which kind_fields.cpp may not.

#include "core/base/paths.h"
#include "core/level/art/art_names.h"
#include "core/level/art/level_art.h"
#include "core/level/art/skin_choice.h"
#include "core/level/kind_fields.h"

namespace apsis {
namespace {

/// Whether a field that names an item of the art has one to name, or has named one.
bool has_art_to_choose(const Entity& entity, const FieldInfo& field, const Settings& settings) {
    if (field.meaning != Meaning::animation) {
        if (settings.art) return true;
    } else if (!art_of(settings).animations.empty() || paths::is_aseprite(image_of(entity))) {
        return true;
    }
    return may_name_art(entity) && !art_names_in(find_field(fields_of(entity), field.key)->get(entity)).empty();
}

}  // namespace

bool field_matters(const Entity& entity, const FieldInfo& field, const Settings& settings) {
    if (field.meaning == Meaning::layer) return is_art(entity) || !settings.layers.empty() || !entity.layer.empty();
    if (field.meaning == Meaning::skin && !can_wear_skin(entity)) return false;
    if (names_art(field.meaning) && !has_art_to_choose(entity, field, settings)) return false;
    return !field.matters || field.matters(entity);
}

}  // namespace apsis
