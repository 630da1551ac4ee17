#include <algorithm>

#include "core/base/unicode.h"
#include "core/level/geometry.h"
#include "core/level/kinds/tables.h"

namespace apsis {
namespace {

KindInfo describe(const Room&) {
    KindInfo kind{"room", "Room"};
    kind.fields = {size_field<&Room::size>("Room")};
    kind.size = size_from<&Room::size>;
    kind.depth = DrawDepth::room;
    kind.only_in_editor = true;
    kind.icon = 0xe3c3;
    kind.group = OutlinerGroup::rooms;
    kind.turns = false;
    kind.pick_shape = PickShape::border;
    return kind;
}

KindInfo describe(const CameraZone&) {
    KindInfo kind{"camera_zone", "Camera zone"};
    kind.fields = {
        size_field<&CameraZone::size>("Camera zone"),
        field<&CameraZone::zoom>(
            {"zoom", "Zoom", "Multiplies the zoom while the player is in it. Below 1 shows more.", "", {0.05, 20}}),
        field<&CameraZone::pin>({.key = "pin",
                                 .label = "Pin",
                                 .help = "Holds the camera at the zone's middle: across the zone, in height, or both.",
                                 .choices = {"none", "across", "height", "both"}}),
    };
    kind.size = size_from<&CameraZone::size>;
    kind.color = palette::violet;
    kind.depth = DrawDepth::room;
    kind.only_in_editor = true;
    kind.icon = 0xe04b;
    kind.group = OutlinerGroup::rooms;
    kind.tool = {"", "Zooms or pins the camera while the player is in it."};
    kind.pick_shape = PickShape::border;
    return kind;
}

/// An estimate, since the core has no font.
std::optional<Vec2> sign_size(const Entity& entity) {
    // Both are shares of a line's height.
    constexpr double usual_letter_width = 0.44;
    constexpr double side_margins = 0.4;
    const Sign& sign = *entity.as<Sign>();
    double lines = 1;
    double letters = 0;
    double most_letters = 1;
    for (const char32_t character : characters_of(sign.text)) {
        if (character == '\n') {
            ++lines;
            letters = 0;
        } else {
            ++letters;
        }
        most_letters = std::max(most_letters, letters);
    }
    return Vec2{usual_letter_width * most_letters + side_margins, lines} * sign.text_size;
}

KindInfo describe(const Sign&) {
    KindInfo kind{"sign", "Sign"};
    kind.fields = {
        field<&Sign::text>(
            {.key = "text", .label = "Text", .help = "What it says. Type \\n for a new line.", .section = "Sign"}),
        field<&Sign::text_size>({.key = "text_size",
                                 .label = "Text size",
                                 .help = "The height of a line.",
                                 .unit = "px",
                                 .range = {1, 1000},
                                 .role = FieldRole::length}),
    };
    kind.size = sign_size;
    kind.is_art = true;
    kind.color = rgb(0xa9b1d6);
    kind.icon = 0xe262;
    kind.group = OutlinerGroup::scenery;
    kind.search_text = text_from<&Sign::text>;
    return kind;
}

std::optional<Vec2> decor_size(const Entity& entity) {
    constexpr Vec2 usual_size{128, 128};  // The core cannot read a picture to learn its size.
    const Decor& decor = *entity.as<Decor>();
    return decor.size.value_or(decor.region ? decor.region->size : usual_size);
}

KindInfo describe(const Decor&) {
    KindInfo kind{"decor", "Decor"};
    kind.fields = {
        field<&Decor::image>({.key = "image",
                              .label = "Picture",
                              .help = "A PNG, JPEG or Aseprite file.",
                              .meaning = Meaning::path,
                              .section = "Decor"}),
        field<&Decor::region>({.key = "region",
                               .label = "Region",
                               .help = "The part of the picture to show, in its pixels.",
                               .unit = "px",
                               .absent = "All of it"}),
        field<&Decor::size>({.key = "size",
                             .label = "Size",
                             .help = "Width and height.",
                             .unit = "px",
                             .range = some_length,
                             .absent = "Automatic",
                             .role = FieldRole::size}),
        field<&Decor::flip_x>({.key = "flip_x",
                               .label = "Flip across",
                               .help = "Mirrors it from left to right.",
                               .role = FieldRole::flip}),
        field<&Decor::flip_y>({"flip_y", "Flip down", "Mirrors it from top to bottom."}),
        opacity_field<&Decor::opacity>(),
        field<&Decor::animation>({.key = "animation",
                                  .label = "Animation",
                                  .help = "One of the art's animations, or a tag of its Aseprite picture.",
                                  .meaning = Meaning::animation}),
    };
    kind.size = decor_size;
    kind.is_art = true;
    kind.depth = DrawDepth::art;
    kind.is_unseen = [](const Entity& entity) { return entity.as<Decor>()->opacity == 0; };
    kind.icon = 0xe3f4;
    kind.group = OutlinerGroup::scenery;
    kind.is_backdrop = true;
    kind.must_be_enclosed = true;
    return kind;
}

std::optional<Vec2> marker_size(const Entity& entity) {
    const Vec2 size = entity.as<Marker>()->size;
    if (size == Vec2{}) return std::nullopt;
    return size;
}

Box marker_reach(const Entity& entity, const Box& rest) {
    Box box = rest;
    box.add(bounds_of(entity.pose(), entity.as<Marker>()->points));
    return box;
}

KindInfo describe(const Marker&) {
    KindInfo kind{"marker", "Marker"};
    kind.fields = {
        field<&Marker::type>(
            {.key = "type", .label = "Type", .help = "What it means to the game.", .section = "Marker"}),
        field<&Marker::size>({.key = "size",
                              .label = "Size",
                              .help = "An area for the game; 0, 0 for a point.",
                              .unit = "px",
                              .range = not_negative,
                              .role = FieldRole::size}),
        field<&Marker::points>({.key = "points",
                                .label = "Points",
                                .help = "A path for the game.",
                                .unit = "px",
                                .meaning = Meaning::point,
                                .role = FieldRole::path}),
    };
    kind.size = marker_size;
    kind.travel_bounds = marker_reach;
    kind.color = palette::teal;
    kind.only_in_editor = true;
    kind.icon = 0xf10d;
    kind.group = OutlinerGroup::scenery;
    kind.search_text = text_from<&Marker::type>;
    kind.tool = {"Shift+M", "A point, a box or a path that only the game understands."};
    return kind;
}

}  // namespace

std::vector<KindInfo> scenery_table() {
    return describe_each(SceneryKinds{}, [](const auto& kind) { return describe(kind); });
}

}  // namespace apsis
