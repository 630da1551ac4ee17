#include "core/level/kind_fields.h"

#include <array>

#include "core/level/make_field.h"

namespace apsis {
namespace {

using Table = std::vector<Field<Entity>>;

template <auto Member>
Field<Entity> field(FieldInfo info) {
    return make_field<Entity, Member>(std::move(info));
}

template <auto Member>
Field<Entity> size_field(std::string_view section) {
    return field<Member>({"size", "Size", "Width and height.", "px", some_length, {}, {}, {}, false, section});
}

Table joined(Table first, const Table& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

Table leading_fields() {
    return {
        field<&Entity::name>({"name", "Name", "What the outliner calls it."}),
        field<&Entity::position>(
            {.key = "position",
             .label = "Position",
             .help = "Its centre; for ground and tiles, the top-left corner of the sprite or of cell 0, 0.",
             .unit = "px",
             .meaning = Meaning::point,
             .section = "Placement"}),
        field<&Entity::angle>({"angle", "Angle", "How far it is turned, clockwise.", "°"}),
    };
}

Table trailing_fields() {
    return {
        field<&Entity::color>({.key = "color",
                               .label = "Colour",
                               .help = "Replaces the kind's own colour.",
                               .meaning = Meaning::color,
                               .section = "Drawing"}),
        field<&Entity::layer>(
            {.key = "layer", .label = "Layer", .help = "The layer that it is drawn in.", .meaning = Meaning::layer}),
        field<&Entity::order>({"order", "Order", "Higher draws later within its layer."}),
        field<&Entity::group>({"group", "Group", "Entities with the same group are selected together."}),
    };
}

template <auto Member>
Field<Entity> priority_field() {
    return field<Member>({"priority", "Priority",
                          "Of the sources that reach a point, only those of the highest priority count. The level's "
                          "own gravity has priority 0."});
}

template <auto Member>
Field<Entity> image_field() {
    return field<Member>({"image", "Picture", "A PNG or JPEG, stretched over it.", "", {}, Meaning::path});
}

template <auto Mode, auto Time>
Table signal_fields() {
    return {
        field<Mode>({.key = "mode",
                     .label = "Mode",
                     .help = "Hold: on while pressed. Toggle: flipped by each press. Once: on for good. Timed: on for "
                             "a while after release.",
                     .choices = {"hold", "toggle", "once", "timed"}}),
        field<Time>({"time", "Time", "How long it stays on after release.", "s", some_seconds}),
    };
}

/// The ranges are those within which rigid bodies stay stable.
constexpr Range prop_size{4, 2000};

Table prop_fields() {
    return {
        field<&Prop::mass>({"mass",
                            "Mass",
                            "The player pushes about 3 times its own mass, and lifts about 8 times.",
                            "",
                            {0.01, 10'000}}),
        field<&Prop::friction>(
            {"friction", "Friction", "0 is ice. Of two props that touch, the lower counts.", "", {0, 10}}),
        field<&Prop::bounce>({"bounce", "Bounce", "The share of its speed that it keeps in a bounce.", "", {0, 1}}),
        field<&Prop::velocity>({"velocity", "Velocity", "The velocity that it starts with.", "px/s", {-3840, 3840}}),
        field<&Prop::grabbable>(
            {"grabbable", "Grabbable", "Whether the grapple can take it. If not, it blocks the grapple."}),
        image_field<&Prop::image>(),
    };
}

Table pull_fields() {
    return {
        field<&Pull::strength>({.key = "strength",
                                .label = "Strength",
                                .help = "The pull at its radius and nearer. A negative strength repels.",
                                .unit = "px/s²",
                                .section = "Gravity"}),
        field<&Pull::radius>(
            {"radius", "Radius", "Where the pull starts to fade, and the surface if it is solid.", "px", some_length}),
        field<&Pull::falloff>({.key = "falloff",
                               .label = "Falloff",
                               .help = "Whether the pull fades with the square of the distance.",
                               .choices = {"inverse_square", "none"}}),
        field<&Pull::range>({.key = "range",
                             .label = "Range",
                             .help = "Beyond this distance it does not count. Leave it empty for no limit.",
                             .unit = "px",
                             .range = not_negative,
                             .absent = "Unlimited"}),
        priority_field<&Pull::priority>(),
        field<&Pull::solid>({"solid", "Solid", "Makes all within its radius ground."}),
    };
}

Table table(const Spawn&) {
    return {field<&Spawn::velocity>({.key = "velocity",
                                     .label = "Velocity",
                                     .help = "The velocity that the player starts with.",
                                     .unit = "px/s",
                                     .range = any_speed,
                                     .section = "Spawn"})};
}

Table table(const Goal&) {
    return {
        size_field<&Goal::size>("Goal"),
        field<&Goal::needs_pickups>({"needs_pickups", "Needs pickups", "It counts only once every pickup is taken."}),
        field<&Goal::next>({"next", "Next level", "The id of the level that follows, for the game to use."}),
    };
}

Table table(const Checkpoint&) {
    return {size_field<&Checkpoint::size>("Checkpoint")};
}

Table table(const Hazard&) {
    return {size_field<&Hazard::size>("Hazard")};
}

Table table(const Pickup&) {
    return {field<&Pickup::radius>({.key = "radius",
                                    .label = "Radius",
                                    .help = "How near the player must come.",
                                    .unit = "px",
                                    .range = some_length,
                                    .section = "Pickup"})};
}

Table table(const Well&) {
    return joined(pull_fields(), {image_field<&Well::image>()});
}

Table table(const LineWell&) {
    return joined(
        pull_fields(),
        {
            field<&LineWell::left_checker>({.key = "left",
                                            .label = "Left checker",
                                            .help = "The end of the path that the well never passes on the left.",
                                            .unit = "px",
                                            .meaning = Meaning::point,
                                            .section = "Path"}),
            field<&LineWell::right_checker>({"right",
                                             "Right checker",
                                             "The end of the path that the well never passes on the right.",
                                             "px",
                                             {},
                                             Meaning::point}),
            field<&LineWell::points>({"points",
                                      "Bends",
                                      "The points that the path bends at, from left to right.",
                                      "px",
                                      {},
                                      Meaning::point}),
            field<&LineWell::wave>(
                {.key = "wave", .label = "Wave", .help = "Makes the path a sine wave, with no bends.", .absent = "No"}),
        });
}

Table table(const GravityZone&) {
    return {
        size_field<&GravityZone::size>("Gravity"),
        field<&GravityZone::gravity>(
            {"gravity", "Gravity", "The pull inside the zone. It turns with the zone.", "px/s²"}),
        priority_field<&GravityZone::priority>(),
    };
}

Table table(const Solid&) {
    return {
        field<&Solid::points>({.key = "points",
                               .label = "Outline",
                               .help = "A polygon that does not cross itself.",
                               .unit = "px",
                               .meaning = Meaning::point,
                               .section = "Shape"}),
        field<&Solid::holes>({"holes", "Holes", "Polygons cut out of it.", "px", {}, Meaning::point}),
        field<&Solid::smooth>({"smooth", "Smooth", "Rounds off its corners."}),
        field<&Solid::one_way>({"one_way", "One way", "Stops only what comes down on its top."}),
        field<&Solid::unseen>({"unseen", "Unseen", "It collides, but shows only in the editor."}),
        image_field<&Solid::image>(),
    };
}

Table table(const Ground&) {
    return {
        field<&Ground::sprite>({.key = "sprite",
                                .label = "Sprite",
                                .help = "The picture and height lines that it uses.",
                                .meaning = Meaning::sprite,
                                .section = "Ground"}),
        field<&Ground::flip_x>({"flip_x", "Flipped", "Mirrors it from left to right."}),
        field<&Ground::scale>({"scale", "Scale", "Stretches it across and down.", "", {0.001, 1000}}),
    };
}

Table table(const Button&) {
    return joined(
        {
            size_field<&Button::size>("Button"),
            field<&Button::travel>({"travel", "Travel", "How far it sinks.", "px", {0.01, 1000}}),
            field<&Button::min_mass>(
                {"min_mass", "Least mass", "The lightest load that presses it.", "", not_negative}),
        },
        signal_fields<&Button::mode, &Button::time>());
}

Table table(const Door&) {
    return {
        size_field<&Door::size>("Door"),
        field<&Door::slide>(
            {"slide", "Slide", "Where it is when open, from where it is when shut.", "px", {}, Meaning::point}),
        field<&Door::speed>({"speed", "Speed", "How fast it opens and shuts.", "px/s", {0.01, 10'000}}),
        image_field<&Door::image>(),
    };
}

Table table(const Wire&) {
    return {
        field<&Wire::from>({.key = "from",
                            .label = "From",
                            .help = "The buttons and triggers that it listens to.",
                            .meaning = Meaning::entity,
                            .section = "Wire"}),
        field<&Wire::to>(
            {"to", "To", "The doors, platforms, pads, wells and zones that it works.", "", {}, Meaning::entity}),
        field<&Wire::logic>({.key = "logic",
                             .label = "Logic",
                             .help = "Whether any or all of its buttons must be on.",
                             .choices = {"any", "all"}}),
        field<&Wire::invert>({"invert", "Invert", "Turns on into off, and off into on."}),
        field<&Wire::delay>({"delay", "Delay", "How long each change takes to arrive.", "s", some_seconds}),
    };
}

Table table(const Trigger&) {
    return joined({size_field<&Trigger::size>("Trigger")}, signal_fields<&Trigger::mode, &Trigger::time>());
}

Table table(const Platform&) {
    return {
        size_field<&Platform::size>("Platform"),
        field<&Platform::path>({"path", "Path", "Where it goes, from where it starts.", "px", {}, Meaning::point}),
        field<&Platform::speed>({"speed", "Speed", "How fast it follows its path.", "px/s", some_speed}),
        field<&Platform::mode>({.key = "mode",
                                .label = "Mode",
                                .help = "Ping pong: back the way it came. Loop: from the last point to the start.",
                                .choices = {"ping_pong", "loop"}}),
        field<&Platform::wait>({"wait", "Wait", "How long it rests at each point.", "s", some_seconds}),
        field<&Platform::one_way>({"one_way", "One way", "Stops only what comes down on its top."}),
        image_field<&Platform::image>(),
    };
}

Table table(const Crate&) {
    return joined({field<&Crate::size>({.key = "size",
                                        .label = "Size",
                                        .help = "Width and height.",
                                        .unit = "px",
                                        .range = prop_size,
                                        .section = "Crate"})},
                  prop_fields());
}

Table table(const Ball&) {
    return joined({field<&Ball::radius>({.key = "radius",
                                         .label = "Radius",
                                         .help = "Half its width.",
                                         .unit = "px",
                                         .range = {prop_size.min / 2, prop_size.max / 2},
                                         .section = "Ball"})},
                  prop_fields());
}

Table table(const Pad&) {
    return {
        size_field<&Pad::size>("Pad"),
        field<&Pad::mode>({.key = "mode",
                           .label = "Mode",
                           .help = "Each acts on what lands on it. Bounce: mirrors the velocity of impact. Launch: "
                                   "sets the upward speed, and also takes what walks on. Teleport: "
                                   "sends it out of the target at the same speed.",
                           .choices = {"bounce", "launch", "teleport"}}),
        field<&Pad::speed>({"speed", "Speed", "The upward speed of a launch.", "px/s", some_speed}),
        field<&Pad::target>({"target", "Target", "The pad that it teleports to.", "", {}, Meaning::entity}),
    };
}

Table table(const Enemy&) {
    return {
        field<&Enemy::radius>({.key = "radius",
                               .label = "Radius",
                               .help = "Half its width.",
                               .unit = "px",
                               .range = {1, 1000},
                               .section = "Enemy"}),
        field<&Enemy::speed>({"speed", "Speed", "How fast it walks while calm.", "px/s", some_speed}),
        field<&Enemy::direction>(
            {"direction", "Direction", "It starts toward its right with 1, and its left with -1.", "", {-1, 1}}),
        field<&Enemy::turn_at_ledges>(
            {"turn_at_ledges", "Minds ledges", "It turns at a ledge. Otherwise it walks off."}),
        field<&Enemy::weak_to>({.key = "weak_to",
                                .label = "Weak to",
                                .help = "The gun that kills it. The other makes it angry.",
                                .choices = {"red", "blue"}}),
        field<&Enemy::angry_speed>({"angry_speed", "Angry speed", "How fast it runs while angry.", "px/s", some_speed}),
        field<&Enemy::angry_time>({"angry_time", "Angry time", "How long it stays angry.", "s", some_seconds}),
    };
}

Table table(const Room&) {
    return {size_field<&Room::size>("Room")};
}

Table table(const Sign&) {
    return {
        field<&Sign::text>(
            {.key = "text", .label = "Text", .help = "What it says. Type \\n for a new line.", .section = "Sign"}),
        field<&Sign::text_size>({"text_size", "Text size", "The height of a line.", "px", {1, 1000}}),
    };
}

Table table(const Decor&) {
    return {
        field<&Decor::image>({.key = "image",
                              .label = "Picture",
                              .help = "A PNG or JPEG.",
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
                             .absent = "Automatic"}),
        field<&Decor::flip_x>({"flip_x", "Flip across", "Mirrors it from left to right."}),
        field<&Decor::flip_y>({"flip_y", "Flip down", "Mirrors it from top to bottom."}),
        field<&Decor::opacity>({"opacity", "Opacity", "At 0 it shows only in the editor.", "", {0, 1}}),
    };
}

Table table(const Tiles&) {
    return {
        field<&Tiles::cell>({.key = "cell",
                             .label = "Cell",
                             .help = "The width and height of a cell in the level.",
                             .unit = "px",
                             .range = {1, 4096},
                             .section = "Tiles"}),
        field<&Tiles::solid>({"solid", "Solid", "Makes its solid tiles ground."}),
        field<&Tiles::opacity>({"opacity", "Opacity", "At 0 it shows only in the editor.", "", {0, 1}}),
        field<&Tiles::map>({"map", "Placed", "The palette, and the tiles that are placed from it."}),
        field<&Tiles::image>({.key = "image",
                              .label = "Picture",
                              .help = "A PNG or JPEG that the palette is cut from.",
                              .meaning = Meaning::path,
                              .section = "Palette"}),
        field<&Tiles::tile>({"tile", "Tile", "The width and height of a tile in the picture.", "px", {1, 16'384}}),
        field<&Tiles::margin>(
            {"margin", "Margin", "The border round all the tiles in the picture.", "px", {0, 16'384}}),
        field<&Tiles::spacing>({"spacing", "Spacing", "The gap between tiles in the picture.", "px", {0, 16'384}}),
    };
}

Table table(const Marker&) {
    return {
        field<&Marker::type>(
            {.key = "type", .label = "Type", .help = "What it means to the game.", .section = "Marker"}),
        field<&Marker::size>({"size", "Size", "An area for the game; 0, 0 for a point.", "px", not_negative}),
        field<&Marker::points>({"points", "Points", "A path for the game.", "px", {}, Meaning::point}),
    };
}

Table table(const UnknownKind&) {
    return {};
}

template <class K>
KindInfo describe(std::string_view key, std::string_view label) {
    return {key, label, joined(joined(leading_fields(), table(K{})), trailing_fields()), Entity{.kind = K{}}};
}

/// In the order of the Kind variant.
const std::array<KindInfo, std::variant_size_v<Kind>>& all_kinds() {
    static const std::array kinds{
        describe<Spawn>("spawn", "Spawn"),
        describe<Goal>("goal", "Goal"),
        describe<Checkpoint>("checkpoint", "Checkpoint"),
        describe<Hazard>("hazard", "Hazard"),
        describe<Pickup>("pickup", "Pickup"),
        describe<Well>("well", "Well"),
        describe<LineWell>("line_well", "Line well"),
        describe<GravityZone>("gravity_zone", "Gravity zone"),
        describe<Solid>("solid", "Solid"),
        describe<Ground>("ground", "Ground"),
        describe<Button>("button", "Button"),
        describe<Door>("door", "Door"),
        describe<Wire>("wire", "Wire"),
        describe<Trigger>("trigger", "Trigger"),
        describe<Platform>("platform", "Platform"),
        describe<Crate>("crate", "Crate"),
        describe<Ball>("ball", "Ball"),
        describe<Pad>("pad", "Pad"),
        describe<Enemy>("enemy", "Enemy"),
        describe<Room>("room", "Room"),
        describe<Sign>("sign", "Sign"),
        describe<Decor>("decor", "Decor"),
        describe<Tiles>("tiles", "Tiles"),
        describe<Marker>("marker", "Marker"),
        describe<UnknownKind>("", "Unknown kind"),
    };
    return kinds;
}

}  // namespace

std::span<const KindInfo> known_kinds() {
    return std::span(all_kinds()).first(all_kinds().size() - 1);
}

const KindInfo& info_of(const Kind& kind) {
    return all_kinds()[kind.index()];
}

std::string_view kind_key(const Entity& entity) {
    const auto* unknown = entity.as<UnknownKind>();
    return unknown ? unknown->name : info_of(entity.kind).key;
}

std::string_view kind_label(const Entity& entity) {
    if (const auto* door = entity.as<Door>(); door && door->is_ledge()) return "Ledge";
    if (const auto* pad = entity.as<Pad>())
        return std::array{"Bounce pad", "Launch pad", "Teleport pad"}[static_cast<std::size_t>(pad->mode)];
    return entity.is<Well>() && is_terrain(entity) ? "Planet" : info_of(entity.kind).label;
}

std::string display_name(const Entity& entity) {
    if (!entity.name.empty()) return entity.name;
    return std::string(entity.is<UnknownKind>() ? kind_key(entity) : kind_label(entity));
}

}  // namespace apsis
