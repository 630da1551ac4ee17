#include "core/level/make_field.h"
#include "core/level/types.h"

namespace apsis {
namespace {

template <class Owner>
Field<Owner> lasting_id_field() {
    return make_field<Owner, &Owner::id>(
        {.key = "id",
         .label = "Id",
         .help = "It stays when the name changes, and a merge goes by it. Without one, the name is the id.",
         .always = true});
}

template <class Owner>
Field<Owner> known_name_field() {
    return make_field<Owner, &Owner::name>(
        {.key = "name", .label = "Name", .help = "What levels and the game know it by.", .always = true});
}

template <class Owner>
Field<Owner> former_names_field() {
    return make_field<Owner, &Owner::formerly>(
        {"formerly", "Former names", "A level that still uses one of these is read as if it used the present name."});
}

/// It is the default of the entities' own `color`, but a file gives it beside the icon.
Field<EntityType> type_color_field() {
    Field<EntityType> field{{.key = "color",
                             .label = "Colour",
                             .help = "Replaces the kind's own colour.",
                             .meaning = Meaning::color,
                             .type = FieldType::text}};
    field.get = [](const EntityType& type) { return Value(type.defaults.color); };
    field.set = [](EntityType& type, Value value) { type.defaults.color = std::get<std::string>(std::move(value)); };
    return field;
}

}  // namespace

Fields<EntityType> entity_type_fields() {
    using T = EntityType;
    static const std::vector fields{
        lasting_id_field<T>(),
        known_name_field<T>(),
        make_field<T, &T::icon>(
            {"icon", "Icon", "Shown in the palette and the outliner. With none, it is the kind's."}),
        make_field<T, &T::image>(
            {.key = "image",
             .label = "Picture",
             .help = "A PNG, JPEG or Aseprite file, which is drawn in place of the kind's look, at the entity's size.",
             .meaning = Meaning::path}),
        type_color_field(),
        make_field<T, &T::shape>({.key = "shape",
                                  .label = "Shape",
                                  .help = "How a marker with no picture is drawn. A box and an ellipse fill its size.",
                                  .choices = {"diamond", "box", "ellipse"}}),
        make_field<T, &T::help>({"help", "Help", "What the palette says of it."}),
        former_names_field<T>(),
    };
    return fields;
}

Fields<TypeField> type_field_fields() {
    using F = TypeField;
    constexpr Range any_number{-largest_property_number, largest_property_number};
    static const std::vector fields{
        lasting_id_field<F>(),
        known_name_field<F>(),
        make_field<F, &F::type>({.key = "type",
                                 .label = "Holds",
                                 .help = "What sort of value it holds.",
                                 .choices = {value_type_names.begin(), value_type_names.end()},
                                 .always = true}),
        make_field<F, &F::is_list>({"list", "List", "It holds any number of such values, in order."}),
        make_field<F, &F::min>(
            {.key = "min", .label = "Least", .help = "The least number.", .range = any_number, .absent = "No limit"}),
        make_field<F, &F::max>(
            {.key = "max", .label = "Most", .help = "The greatest number.", .range = any_number, .absent = "No limit"}),
        make_field<F, &F::is_radius>(
            {"radius", "Radius", "The number is a distance in px. It is shown as a ring, which can be dragged."}),
        make_field<F, &F::refers_to>(
            {"refers_to", "Refers to", "The type or the kind that a reference must lead to. With none, any will do."}),
        make_field<F, &F::is_required>({"required", "Required", "An entity that leaves it empty gets a warning."}),
        make_field<F, &F::help>({"help", "Help", "What the inspector says of it."}),
        former_names_field<F>(),
    };
    return fields;
}

Fields<EnumValue> enum_value_fields() {
    static const std::vector fields{lasting_id_field<EnumValue>(), known_name_field<EnumValue>(),
                                    former_names_field<EnumValue>()};
    return fields;
}

std::span<const TypeIcon> type_icons() {
    static const std::vector<TypeIcon> icons{
        {"tag", 0xe892},    {"chest", 0xe1a1},  {"key", 0xe0da},    {"lock", 0xe897},   {"door", 0xeb4f},
        {"heart", 0xe87d},  {"star", 0xe838},   {"gem", 0xead5},    {"coins", 0xe2eb},  {"potion", 0xea4b},
        {"book", 0xea19},   {"shield", 0xe9e0}, {"person", 0xe7fd}, {"face", 0xe87c},   {"paw", 0xe91d},
        {"bug", 0xf0fa},    {"speech", 0xe0ca}, {"shop", 0xea12},   {"fire", 0xef55},   {"water", 0xe798},
        {"ice", 0xeb3b},    {"bolt", 0xea0b},   {"tree", 0xea63},   {"danger", 0xe99a}, {"light", 0xe0f0},
        {"music", 0xe405},  {"camera", 0xe04b}, {"timer", 0xe425},  {"flag", 0xe153},   {"route", 0xeacd},
        {"rocket", 0xeb9b}, {"puzzle", 0xe87b},
    };
    return icons;
}

}  // namespace apsis
