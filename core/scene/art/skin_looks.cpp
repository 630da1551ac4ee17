#include "core/scene/art/skin_looks.h"

#include <algorithm>

#include "core/level/art/skin_choice.h"
#include "core/level/geometry.h"
#include "core/level/kind_table.h"
#include "core/scene/palette.h"
#include "core/scene/situation.h"

namespace apsis {
namespace {

/// In its own axes where it has those, so that a skin turns with it.
TurnedBox collision_box_of(const Entity& entity, const Settings& settings, const Condition& condition) {
    if (entity.is<Spawn>()) return {entity.pose(), {settings.player.radius, settings.player.height / 2}};
    if (kinds_of<Ladder, Water>.contains(entity)) return upright_box_of(entity, condition.situation);
    if (const std::optional<TurnedBox> box = box_of(entity)) return *box;
    if (const std::optional<double> radius = radius_of(entity)) return {entity.pose(), {*radius, *radius}};
    Box own;
    for (const Points& ring : silhouette_of(entity, settings)) {
        for (const Vec2 point : ring) own.add(entity.pose().to_local(point));
    }
    if (own.empty()) return placeholder_box(entity);
    return {{entity.pose().to_world(own.centre()), entity.pose().turn}, own.size() / 2};
}

/// Whether a stretched picture would stick far out of it. What is round and solid has a round picture of its own.
bool is_cut_to_shape(const Entity& entity) {
    const auto* water = entity.as<Water>();
    return kinds_of<Solid, Ground, LineWell>.contains(entity) || (water && water->round);
}

double facing_of(const Entity& entity, const Condition& condition) {
    if (const auto* enemy = entity.as<Enemy>())
        return condition.pose ? condition.facing : std::copysign(1, enemy->direction);
    if (const auto* decor = entity.as<Decor>()) return decor->flip_x ? -1 : 0;
    if (const auto* ground = entity.as<Ground>()) return ground->flip_x ? -1 : 0;
    return entity.is<Spawn>() ? 1 : 0;
}

SkinBody quarter_turned(SkinBody body, double degrees) {
    body.box.pose.turn = rotated(body.box.pose.turn, direction(degrees));
    std::swap(body.box.half.x, body.box.half.y);
    return body;
}

/// The bodies to fill, so that a door or a hazard that is long the other way from its picture still looks right.
std::vector<SkinBody> bodies_to_fill(const Entity& entity, SkinBody body, Vec2 frame_size) {
    constexpr double oblong = 1.5;  // Times as long as it is wide.
    const Vec2 half = body.box.half;
    const bool is_wide = half.x >= oblong * half.y;
    const bool is_tall = half.y >= oblong * half.x;
    if (entity.is<Door>()) {
        const bool lies_across = frame_size.x > frame_size.y ? is_tall : is_wide;
        return {lies_across ? quarter_turned(body, -90) : body};
    }
    if (!entity.is<Hazard>()) return {body};
    body.has_one_row = true;
    if (!is_tall) return {body};
    // The wall may be on either side, so its two halves face outward.
    std::vector<SkinBody> halves;
    for (const double side : {-1.0, 1.0}) {
        SkinBody part = body;
        part.box = {{body.box.pose.to_world(Vec2{side * half.x / 2, 0}), body.box.pose.turn}, {half.x / 2, half.y}};
        halves.push_back(quarter_turned(part, side * 90));
    }
    return halves;
}

StateHint hint_for(const Outfit::Part& part) {
    return part.source == Outfit::Source::borrowed ? part.rule->hint : StateHint::none;
}

Color worn_tint(const Entity& entity, const Wear& wear, StateHint hint) {
    Color tint = wear.tint;
    if (hint == StateHint::dim) tint = tinted_by(tint, mix(palette::switched_off, palette::untinted, 0.25));
    const Prop* prop = prop_of(entity);
    if (wear.needs_marks && prop && !prop->grabbable) tint = tinted_by(tint, palette::steel);
    const auto* decor = entity.as<Decor>();
    return decor ? tint.faded(std::clamp(decor->opacity, 0.0, 1.0)) : tint;
}

void draw_state_glow(Shapes& shapes, const Entity& entity, const TurnedBox& box) {
    constexpr double widest_core = 24;  // px, so that a long button does not light the whole room.
    constexpr double halo = 16;
    const double radius = std::min(std::max(box.half.x, box.half.y), widest_core) + halo;
    const Color color = entity.is<Enemy>() ? palette::amber : palette::mint;
    shapes.emplace_back(Disc{box.pose.position, radius, color.faded(0.8), Disc::Shading::glow});
}

}  // namespace

SkinState skin_state_of(const Entity& entity, const Condition& condition) {
    using enum SkinState;
    switch (skin_role_of(entity)) {
        case SkinRole::enemy:
            if (condition.gone) return dying;
            return condition.lit ? angry : calm;
        case SkinRole::button: return condition.lit ? down : up;
        case SkinRole::door: return condition.lit ? open : closed;
        case SkinRole::checkpoint: return condition.lit ? on : off;
        case SkinRole::goal: return condition.dimmed ? locked : open;
        case SkinRole::pickup: return condition.gone ? taken : idle;
        case SkinRole::switched: return condition.dimmed ? off : on;
        case SkinRole::player:
        case SkinRole::plain: break;
    }
    return idle;
}

const Still* still_worn(const Entity& entity, const Wear& wear, const Condition& condition) {
    if (wear.film) return &wear.film->at(condition.seconds);
    if (!wear.outfit) return nullptr;
    const Outfit::Part& part = wear.outfit->part(skin_state_of(entity, condition));
    const Film& film = part.film;
    const std::optional<double> in_state = condition.seconds_in_state;
    if (condition.gone) {
        const bool still_plays = part.rule->is_last && in_state && *in_state < film.seconds();
        return still_plays ? &film.at(*in_state) : nullptr;
    }
    return in_state && part.is_own() ? &film.at(*in_state) : &film.settled_at(condition.seconds);
}

SkinBody skin_body_of(const Entity& entity, const Settings& settings, const Condition& condition) {
    SkinBody body{.box = collision_box_of(entity, settings, condition),
                  .stands = info_of(entity.kind).standing.of(entity) != Standing::floats && !entity.is<Ball>(),
                  .facing = facing_of(entity, condition)};
    body.box.pose = condition.pose.value_or(body.box.pose);
    body.box.pose.position += condition.offset;
    if (is_cut_to_shape(entity)) body.outline = silhouette_of(entity, settings);
    for (Points& ring : body.outline) ring = Pose{condition.offset}.to_world(std::move(ring));
    return body;
}

void draw_fitted_frame(Shapes& shapes, const Entity& entity, const Outfit& outfit, const Still& still,
                       const SkinBody& body, Color tint) {
    if (outfit.skin().fit == SkinFit::natural) return draw_skin_frame(shapes, outfit, still, body, tint);
    for (const SkinBody& filled_body : bodies_to_fill(entity, body, still.region.size()))
        draw_skin_frame(shapes, outfit, still, filled_body, tint);
}

void draw_worn_skin(Shapes& shapes, const Entity& entity, const Wear& wear, const Settings& settings,
                    const Condition& condition) {
    const Still* still = still_worn(entity, wear, condition);
    if (!still) return;
    const Outfit& outfit = *wear.outfit;
    SkinBody body = skin_body_of(entity, settings, condition);
    // Frames of a button that is down show the press themselves.
    if (entity.is<Button>() && outfit.part(SkinState::down).is_own()) body.box.pose.position -= condition.offset;

    const StateHint hint = hint_for(outfit.part(skin_state_of(entity, condition)));
    if (hint == StateHint::glow) draw_state_glow(shapes, entity, body.box);
    draw_fitted_frame(shapes, entity, outfit, *still, body, worn_tint(entity, wear, hint));
}

}  // namespace apsis
