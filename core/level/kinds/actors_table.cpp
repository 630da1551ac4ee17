#include "core/level/kinds/tables.h"

namespace apsis {
namespace {

KindInfo actor_kind(std::string_view key, std::string_view label) {
    KindInfo kind{key, label};
    kind.roams = true;
    kind.depth = DrawDepth::actor;
    kind.changes_in_play = true;
    kind.group = OutlinerGroup::actors;
    kind.standing = Standing::on_slope;
    return kind;
}

/// The ranges of a prop's fields are those within which rigid bodies stay stable.
constexpr Range prop_size{4, 2000};

/// What crates and balls share.
KindInfo prop_kind(std::string_view key, std::string_view label, Field<Entity> extent) {
    KindInfo kind = actor_kind(key, label);
    kind.fields = {
        std::move(extent),
        field<&Prop::mass>({.key = "mass",
                            .label = "Mass",
                            .help = "The player pushes about 3 times its own mass, and lifts about 8 times.",
                            .range = {0.01, 10'000}}),
        field<&Prop::friction>(
            {"friction", "Friction", "0 is ice. Of two props that touch, the lower counts.", "", {0, 10}}),
        field<&Prop::bounce>({"bounce", "Bounce", "The share of its speed that it keeps in a bounce.", "", {0, 1}}),
        field<&Prop::velocity>({.key = "velocity",
                                .label = "Velocity",
                                .help = "The velocity that it starts with.",
                                .unit = "px/s",
                                .range = {-3840, 3840},
                                .role = FieldRole::heading}),
        field<&Prop::grabbable>(
            {"grabbable", "Grabbable", "Whether the grapple can take it. If not, it blocks the grapple."}),
        image_field<&Prop::image>(),
    };
    kind.is_prop = true;
    return kind;
}

/// A prop that the grapple cannot take looks like metal.
Color color_if_grabbable(const Entity& entity, Color color) {
    return prop_of(entity)->grabbable ? color : palette::steel;
}

KindInfo describe(const Crate&) {
    KindInfo kind = prop_kind("crate", "Crate", size_field<&Crate::size>("Crate", prop_size));
    kind.size = size_from<&Crate::size>;
    kind.color = [](const Entity& entity) { return color_if_grabbable(entity, rgb(0xc99a62)); };
    kind.icon = 0xe1a1;
    kind.tool = {"X", "A box to push, stack, stand on and grapple."};
    return kind;
}

KindInfo describe(const Ball&) {
    constexpr Range radii{prop_size.min / 2, prop_size.max / 2};
    KindInfo kind = prop_kind("ball", "Ball", radius_field<&Ball::radius>("Ball", "Half its width.", radii));
    kind.radius = radius_from<&Ball::radius>;
    kind.color = [](const Entity& entity) { return color_if_grabbable(entity, rgb(0xff9d6b)); };
    kind.icon = 0xea51;
    kind.tool = {"N", "A prop that rolls."};
    return kind;
}

KindInfo describe(const Enemy&) {
    KindInfo kind = actor_kind("enemy", "Enemy");
    kind.fields = {
        radius_field<&Enemy::radius>("Enemy", "Half its width.", {1, 1000}),
        field<&Enemy::speed>({"speed", "Speed", "How fast it walks while calm.", "px/s", some_speed}),
        field<&Enemy::direction>({.key = "direction",
                                  .label = "Direction",
                                  .help = "It starts toward its right with 1, and its left with -1.",
                                  .range = {-1, 1},
                                  .role = FieldRole::heading}),
        field<&Enemy::turn_at_ledges>(
            {"turn_at_ledges", "Minds ledges", "It turns at a ledge. Otherwise it walks off."}),
        field<&Enemy::weak_to>({.key = "weak_to",
                                .label = "Weak to",
                                .help = "The gun that kills it. The other makes it angry.",
                                .choices = {"red", "blue"}}),
        field<&Enemy::angry_speed>({"angry_speed", "Angry speed", "How fast it runs while angry.", "px/s", some_speed}),
        field<&Enemy::angry_time>({"angry_time", "Angry time", "How long it stays angry.", "s", some_seconds}),
    };
    kind.radius = radius_from<&Enemy::radius>;
    kind.gives_signal = true;
    kind.needs_gravity = true;
    kind.color = [](const Entity& entity) { return color_of(entity.as<Enemy>()->weak_to); };
    kind.icon = 0xe868;
    kind.tool = {"Y", "Patrols under any gravity. The gun of its colour kills it; the other angers it."};
    return kind;
}

}  // namespace

std::vector<KindInfo> actor_table() {
    return describe_each(ActorKinds{}, [](const auto& kind) { return describe(kind); });
}

}  // namespace apsis
