#include "core/play/camera_guides.h"

#include "core/base/text.h"
#include "core/level/kind_fields.h"
#include "core/scene/following.h"
#include "core/scene/palette.h"

// The sizes in this file are in screen px.
namespace apsis {
namespace {

constexpr Color guide_color = rgb(0xc9b8ff);
const Pen solid_guide{.color = guide_color.faded(0.8), .pixels = 1.4};
const Pen dashed_guide{.color = guide_color.faded(0.6), .pixels = 1.3, .dash = 5};

void add_guide_cross(Shapes& shapes, const Camera& camera, Vec2 at, double arm) {
    for (const Vec2 way : {camera.turn, right_of(camera.turn)})
        shapes.emplace_back(Line{{at - way * arm, at + way * arm}, solid_guide});
}

/// The player's centre stays in the box, so the words go above as much of the body as can stick out of it.
void add_dead_zone(Shapes& shapes, const TurnedBox& box, double half_body, double pixel) {
    shapes.emplace_back(Line{box.outline(), solid_guide, true});
    shapes.emplace_back(
        Label{box.pose.to_world(Vec2{0, -box.half.y - half_body - 12 * pixel}), "dead zone", guide_color});
}

void add_look_ahead(Shapes& shapes, Vec2 from, Vec2 to, double pixel) {
    shapes.emplace_back(Line{{from, to}, dashed_guide});
    shapes.emplace_back(Ring{to, 5 * pixel, solid_guide});
    const bool has_room_for_words = distance(from, to) > 60 * pixel;
    if (has_room_for_words)
        shapes.emplace_back(Label{to + normalized(to - from) * (46 * pixel), "look ahead", guide_color});
}

/// It reaches out past the dead zone, so that its words lie clear of that.
void add_held_height(Shapes& shapes, Vec2 sole, Vec2 up, Vec2 dead_zone, double pixel) {
    const Vec2 side = right_of(up);
    const double reach = dead_zone.x + 90 * pixel;
    shapes.emplace_back(Line{{sole - side * reach, sole + side * reach}, dashed_guide});
    shapes.emplace_back(Label{sole - side * (reach - 36 * pixel) - up * (12 * pixel), "held height", guide_color});
}

std::string zone_caption(const Entity& entity) {
    const CameraZone& zone = *entity.as<CameraZone>();
    std::string text = display_name(entity);
    if (zone.zoom != 1) text += " · zoom ×" + number_text(zone.zoom);
    if (zone.pin == CameraPin::across) text += " · pinned across";
    if (zone.pin == CameraPin::height) text += " · pinned in height";
    if (zone.pin == CameraPin::both) text += " · pinned";
    return text;
}

void add_zone_in_force(Shapes& shapes, const Landmark& zone, const Moment& moment, const Camera& camera, double pixel) {
    const TurnedBox box = moment.shift(zone.frame).moved(zone.rest);
    const auto add_axis = [&](Vec2 half) {
        shapes.emplace_back(Line{{box.pose.to_world(-half), box.pose.to_world(half)}, dashed_guide});
    };
    const CameraPin pin = zone.entity->as<CameraZone>()->pin;
    shapes.emplace_back(Line{box.outline(), solid_guide, true});
    if (pin == CameraPin::across || pin == CameraPin::both) add_axis({0, box.half.y});
    if (pin == CameraPin::height || pin == CameraPin::both) add_axis({box.half.x, 0});
    // The zone's own edges may be out of view, so its words go at the top of that, under the view's switches.
    const Vec2 top_of_view = camera.to_world({camera.size.x / 2, 56 * pixel * camera.zoom});
    shapes.emplace_back(Label{top_of_view, zone_caption(*zone.entity), guide_color, true});
}

}  // namespace

Shapes draw_camera_guides(const CameraRig& rig, const Camera& camera, const Moment& moment, double pixel) {
    if (!has_tuned_camera(moment.compiled, moment.after)) return {};
    const Player& tuning = moment.compiled.player_in(moment.after.dynamic);
    const Vec2 up = moment.player_carry().turned(moment.after.player.body.up);

    Shapes shapes;
    const Landmark* zone = camera_zone_at(moment);
    if (zone) add_zone_in_force(shapes, *zone, moment, camera, pixel);
    if (tuning.camera_dead_zone != Vec2{})
        add_dead_zone(shapes, {{rig.dead_zone_centre(), camera.turn}, tuning.camera_dead_zone / 2}, tuning.height / 2,
                      pixel);
    if (tuning.camera_holds_height)
        add_held_height(shapes, rig.held_point() - up * (tuning.height / 2), up, tuning.camera_dead_zone, pixel);
    if (tuning.camera_look_ahead > 0)
        add_look_ahead(shapes, look_point(rig.dead_zone_centre(), up), look_point(rig.look_ahead_point(), up), pixel);
    add_guide_cross(shapes, camera, camera.centre, 5 * pixel);
    return shapes;
}

}  // namespace apsis
