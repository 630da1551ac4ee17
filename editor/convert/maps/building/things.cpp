#include "editor/convert/maps/building/things.h"

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/level/art/skin_choice.h"
#include "core/level/ground_traits.h"
#include "editor/convert/maps/building/object_kinds.h"
#include "editor/convert/maps/meaning/words.h"

namespace apsis {
namespace {

/// In px/s, as a platform's field allows.
constexpr double fastest_platform = 10'000;

/// The shape's ground, with the surface that the kind stands for.
std::vector<Entity> ground_for(const ForeignObject& object, const ThingOptions& options) {
    const bool unseen = options.hides_ground || object.form == ForeignObject::Form::picture;
    const bool is_line = object.form == ForeignObject::Form::polyline || options.is_outline;
    std::vector<Entity> solids = is_line ? line_for(object, unseen) : solids_for(object.rings(), unseen);
    for (Entity& entity : solids) {
        Solid& solid = *entity.as<Solid>();
        solid.one_way = options.kind == "one_way";
        solid.surface.deadly = options.kind == "hazard";
        if (options.kind == "ice") solid.surface.grip = usual_ice_grip;
    }
    return solids;
}

Entity platform_for(ForeignObject object, const ThingOptions& options, const Settings& settings) {
    // A line is the way that a platform of the usual size goes.
    if (object.form == ForeignObject::Form::polyline && !object.points.empty())
        object = {.name = object.name, .type = object.type, .corner = object.pose().to_world(object.points.front())};
    Entity entity = entity_for(object, "platform", settings.player);
    Platform& platform = *entity.as<Platform>();
    const auto says = [&](TileRole role) {
        return options.kind == name_of(role) || label_in(object.properties).role == role ||
               role_named(object.type) == role;
    };
    platform.one_way = says(TileRole::one_way);
    if (says(TileRole::ice)) platform.surface.grip = usual_ice_grip;
    if (!options.route) return entity;
    for (const Vec2 offset : options.route->offsets)
        platform.path.push_back(to_hundredths(entity.pose().to_local(entity.position + offset)));
    platform.mode = options.route->loops ? PathMode::loop : PathMode::ping_pong;
    platform.speed = std::min(options.route->speed.value_or(platform.speed), fastest_platform);
    platform.wait = options.route->wait;
    return entity;
}

/// Spikes and springs that hang from a ceiling are flipped pictures there, and turned things here.
ForeignObject turned_if_hanging(ForeignObject object, const std::string& kind) {
    if (!object.flips.y || (kind != "hazard" && kind != "pad" && kind != "button")) return object;
    object.corner = object.pose().to_world(object.size);
    object.angle += 180;
    return object;
}

Entity decor_for(const ForeignObject& object, const ThingOptions& options, const Settings& settings) {
    Entity decor = entity_for(object, "decor", settings.player);
    decor.as<Decor>()->opacity = object.opacity * options.opacity;
    decor.color = options.tint;
    return decor;
}

/// A sign cannot be hidden, so hidden text is a marker that holds its words.
Entity text_for(ForeignObject& object, const ThingOptions& options, const Settings& settings) {
    const bool is_hidden = object.opacity * options.opacity == 0;
    if (is_hidden && !property_named(object.properties, "text"))
        set_property(object.properties, {"text", {}, object.text});
    return entity_for(object, is_hidden ? "marker" : "sign", settings.player);
}

}  // namespace

ForeignObject Placement::of(ForeignObject object) const {
    object.corner = of(object.corner);
    object.size *= scale;
    object.text_size *= scale;
    for (Vec2& point : object.points) point *= scale;
    change_values(object.properties, ValueType::point, [&](PropertyValue& value) {
        for (FieldItem& item : value.items) item = to_hundredths(of(std::get<Vec2>(item)));
    });
    Box box = object.box().bounds();
    if (!object.face.collision.empty()) {
        for (const Points& ring : object.rings()) box.add(Box::of(ring));
    }
    const Box limit = Box::around({}, limits::coordinate);
    if (!limit.contains(box.min) || !limit.contains(box.max))
        throw Refusal(in_quotes(object.name.empty() ? "object " + object.id : object.name) +
                      " reaches past the limit of ±1,000,000 px. Choose a smaller scale.");
    return object;
}

std::vector<Entity> entities_for(const ForeignObject& source, const ThingOptions& options, const Settings& settings,
                                 SkinMaker& skins) {
    ForeignObject object = source;
    const std::string& kind = options.kind;
    const bool is_picture = object.form == ForeignObject::Form::picture;
    const bool is_shaped_hazard = kind == "hazard" && object.points.size() > 1;
    std::vector<Entity> made;
    if (kind == "platform" || options.route) {
        made = {platform_for(object, options, settings)};
    } else if (is_ground_kind(kind) || is_shaped_hazard) {
        made = ground_for(object, options);
        if (is_picture) made.insert(made.begin(), decor_for(object, options, settings));
        if (made.empty()) made = {entity_for(object, "marker", settings.player)};
    } else if (kind == "decor") {
        made = {decor_for(object, options, settings)};
    } else if (kind == "sign") {
        made = {text_for(object, options, settings)};
    } else {
        made = {entity_for(turned_if_hanging(object, kind), kind, settings.player)};
    }

    // Play does not show these, and so would not show their skins.
    const bool is_hidden_in_play = made.front().is<Marker>() || made.front().is<Trigger>();
    if (is_picture && is_hidden_in_play) {
        made.push_back(decor_for(object, options, settings));
    } else if (!kinds_of<Decor, Solid, Sign>.contains(made.front())) {
        skins.dress(made.front(), object, options.skin_name, settings);
    }
    made.front().name = object.name;
    made.front().properties = object.properties;
    return made;
}

}  // namespace apsis
