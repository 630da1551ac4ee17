#include <algorithm>

#include "core/base/hash.h"
#include "core/level/geometry.h"
#include "core/level/ground_traits.h"
#include "core/level/kinds/tables.h"
#include "core/math/offset.h"
#include "core/math/polygon.h"

namespace apsis {
namespace {

/// Neighbours are likely to differ, and each keeps its colour from one day to the next.
Color color_by_id(const Entity& entity) {
    Hash hash;
    hash.add_text(entity.id);
    return palette::sources[hash.value() % palette::sources.size()];
}

KindInfo source_kind(std::string_view key, std::string_view label) {
    KindInfo kind{key, label};
    kind.takes_signal = true;
    kind.color = color_by_id;
    kind.group = OutlinerGroup::gravity;
    kind.is_backdrop = true;
    return kind;
}

template <auto Member>
Field<Entity> priority_field() {
    return field<Member>({"priority", "Priority",
                          "Of the sources that reach a point, only those of the highest priority count. The level's "
                          "own gravity has priority 0."});
}

FieldTable pull_fields() {
    return {
        field<&Pull::strength>({.key = "strength",
                                .label = "Strength",
                                .help = "The pull at its radius and nearer. A negative strength repels.",
                                .unit = "px/s²",
                                .section = "Gravity"}),
        radius_field<&Pull::radius>("", "Where the pull starts to fade, and the surface if it is solid."),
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

bool is_solid_well(const Entity& entity) {
    return pull_of(entity)->solid;
}

PointLists well_silhouette(const Entity& entity, const Settings&) {
    return outline_around(path_of(entity), pull_of(entity)->radius);
}

/// What wells and line wells share.
KindInfo well_kind(std::string_view key, std::string_view label, const FieldTable& own_fields,
                   const Field<Entity>& style) {
    KindInfo kind = source_kind(key, label);
    FieldTable ground = joined_fields({style}, surface_fields<Entity>());
    for (Field<Entity>& part : ground) part.matters = is_solid_well;
    kind.fields = joined_fields(joined_fields(pull_fields(), own_fields), ground);
    kind.silhouette = well_silhouette;
    kind.is_terrain = is_solid_well;
    kind.changes_in_play = is_restless_ground;
    kind.depth = [](const Entity& entity) { return is_solid_well(entity) ? DrawDepth::planet : DrawDepth::bare_well; };
    return kind;
}

KindInfo describe(const Well&) {
    Field<Entity> ring = field<&Well::ring>({"ring", "Ring", "Whether a line in its colour is drawn round it."});
    ring.matters = [](const Entity& entity) { return is_solid_well(entity) || !entity.as<Well>()->image.empty(); };
    KindInfo kind = well_kind("well", "Well", {image_field<&Well::image>(), ring}, style_field<&Well::style>());
    kind.radius = radius_from<&Pull::radius>;
    kind.icon = 0xe39e;
    kind.aliases = {{is_solid_well, "Planet", 0xe80b}};
    kind.pick_shape = [](const Entity& entity) {
        return is_solid_well(entity) ? PickShape::silhouette : PickShape::centre_and_ring;
    };
    return kind;
}

Box line_well_bounds(const Entity& entity, const Settings&) {
    // A longer wave all but fills the band that it swings in, and its points take long to make.
    constexpr double most_traced_periods = 16;
    const LineWell& well = *entity.as<LineWell>();
    const double radius = std::abs(well.pull.radius);
    if (!well.wave || std::abs(well.wave->periods) <= most_traced_periods)
        return Box::of(path_of(entity, well)).grown(radius);
    const Vec2 swing = right_of(normalized(well.right_checker - well.left_checker)) * well.wave->amplitude;
    const std::array band{well.left_checker + swing, well.left_checker - swing, well.right_checker + swing,
                          well.right_checker - swing};
    return bounds_of(entity.pose(), band).grown(radius);
}

std::size_t line_well_point_count(const Entity& entity, const Settings&) {
    const LineWell& well = *entity.as<LineWell>();
    return well.wave ? static_cast<std::size_t>(steps_of(*well.wave)) : well.points.size() + 2;
}

/// The point of the path that is nearest to the position; on a wave, the one that is abreast of it.
Vec2 line_well_anchor(const Entity& entity) {
    const LineWell& well = *entity.as<LineWell>();
    if (!well.wave) return nearest_on_path(path_of(entity, well), false, entity.position).point;
    const Vec2 chord = well.right_checker - well.left_checker;
    const double share = chord == Vec2{} ? 0 : dot(-well.left_checker, chord) / length_squared(chord);
    return entity.pose().to_world(wave_point(well, *well.wave, std::clamp(share, 0.0, 1.0)));
}

KindInfo describe(const LineWell&) {
    const FieldTable path_fields{
        field<&LineWell::left_checker>({.key = "left",
                                        .label = "Left checker",
                                        .help = "The end of the path that the well never passes on the left.",
                                        .unit = "px",
                                        .meaning = Meaning::point,
                                        .section = "Path"}),
        field<&LineWell::right_checker>({.key = "right",
                                         .label = "Right checker",
                                         .help = "The end of the path that the well never passes on the right.",
                                         .unit = "px",
                                         .meaning = Meaning::point}),
        field<&LineWell::points>(
            {"points", "Bends", "The points that the path bends at, from left to right.", "px", {}, Meaning::point}),
        field<&LineWell::wave>(
            {.key = "wave", .label = "Wave", .help = "Makes the path a sine wave, with no bends.", .absent = "No"}),
    };
    KindInfo kind = well_kind("line_well", "Line well", path_fields, style_field<&LineWell::style>());
    kind.bounds = line_well_bounds;
    kind.point_count = line_well_point_count;
    kind.wire_anchor = line_well_anchor;
    kind.icon = 0xe922;
    kind.pick_shape = PickShape::thick_path;
    return kind;
}

KindInfo describe(const GravityZone&) {
    KindInfo kind = source_kind("gravity_zone", "Gravity zone");
    kind.fields = {
        size_field<&GravityZone::size>("Gravity"),
        field<&GravityZone::gravity>({.key = "gravity",
                                      .label = "Gravity",
                                      .help = "The pull inside the zone. It turns with the zone.",
                                      .unit = "px/s²",
                                      .role = FieldRole::heading}),
        priority_field<&GravityZone::priority>(),
    };
    kind.size = size_from<&GravityZone::size>;
    kind.depth = DrawDepth::area;
    kind.changes_in_play = true;
    kind.icon = 0xe3c2;
    kind.must_be_enclosed = true;
    return kind;
}

}  // namespace

std::vector<KindInfo> gravity_table() {
    return describe_each(GravityKinds{}, [](const auto& kind) { return describe(kind); });
}

}  // namespace apsis
