#pragma once

#include "core/level/kind_info.h"
#include "core/level/surface_fields.h"

/// The families' parts of the table of kinds, and what they are written with. Only the table includes this.
namespace apsis {

std::vector<KindInfo> course_table();
std::vector<KindInfo> gravity_table();
std::vector<KindInfo> terrain_table();
std::vector<KindInfo> mechanism_table();
std::vector<KindInfo> actor_table();
std::vector<KindInfo> scenery_table();
std::vector<KindInfo> instance_table();

/// Calls `describe` with each struct of a family, so a kind that has no description does not compile.
template <class... K, class Describe>
std::vector<KindInfo> describe_each(KindList<K...>, Describe describe) {
    const auto with_blank = [](KindInfo kind, Kind defaults) {
        kind.blank.kind = std::move(defaults);
        return kind;
    };
    return {with_blank(describe(K{}), K{})...};
}

using FieldTable = std::vector<Field<Entity>>;

template <auto Member>
Field<Entity> field(FieldInfo info) {
    return make_field<Entity, Member>(std::move(info));
}

template <auto Member>
Field<Entity> size_field(std::string_view section, Range range = some_length) {
    return field<Member>({.key = "size",
                          .label = "Size",
                          .help = "Width and height.",
                          .unit = "px",
                          .range = range,
                          .section = section,
                          .role = FieldRole::size});
}

template <auto Member>
Field<Entity> radius_field(std::string_view section, std::string_view help, Range range = some_length) {
    return field<Member>({.key = "radius",
                          .label = "Radius",
                          .help = help,
                          .unit = "px",
                          .range = range,
                          .section = section,
                          .role = FieldRole::length});
}

template <auto Member>
Field<Entity> image_field() {
    return field<Member>(
        {"image", "Picture", "A PNG, JPEG or Aseprite file, stretched over it.", "", {}, Meaning::path});
}

template <auto Member>
Field<Entity> style_field() {
    return field<Member>({.key = "style",
                          .label = "Style",
                          .help = "One of the art's terrain styles, in place of the one that suits it; or \"none\".",
                          .meaning = Meaning::style});
}

template <auto Member>
Field<Entity> opacity_field() {
    return field<Member>({"opacity", "Opacity", "At 0 it shows only in the editor.", "", {0, 1}});
}

/// For ground that may give way. They follow the surface's fields, under its heading.
inline FieldTable crumbling_fields() {
    return {
        field<&Crumbling::crumble_after>({.key = "crumble_after",
                                          .label = "Crumbles in",
                                          .help = "It goes this long after the player first stands on it.",
                                          .unit = "s",
                                          .range = some_seconds,
                                          .absent = "Never",
                                          .folded = true}),
        field<&Crumbling::returns_after>({.key = "returns_after",
                                          .label = "Returns in",
                                          .help = "It comes back this long after it has gone, once there is room.",
                                          .unit = "s",
                                          .range = some_seconds,
                                          .absent = "Never",
                                          .matters = crumbles}),
    };
}

/// For KindInfo's `size`, `radius` and `search_text`, where that is simply a member.
template <auto Member>
std::optional<Vec2> size_from(const Entity& entity) {
    return field_detail::member_of(entity, Member);
}

template <auto Member>
double radius_from(const Entity& entity) {
    return field_detail::member_of(entity, Member);
}

template <auto Member>
std::string_view text_from(const Entity& entity) {
    return field_detail::member_of(entity, Member);
}

}  // namespace apsis
