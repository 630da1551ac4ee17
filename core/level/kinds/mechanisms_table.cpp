#include "core/level/geometry.h"
#include "core/level/ground_traits.h"
#include "core/level/kind_fields.h"
#include "core/level/kinds/tables.h"
#include "core/level/motion/timetable.h"
#include "core/math/polygon.h"

namespace apsis {
namespace {

KindInfo mechanism_kind(std::string_view key, std::string_view label) {
    KindInfo kind{key, label};
    kind.group = OutlinerGroup::mechanisms;
    return kind;
}

/// What buttons and triggers share.
template <class Switch>
KindInfo switch_kind(std::string_view key, std::string_view label, FieldTable own_fields) {
    const auto is_timed = [](const Entity& entity) { return entity.as<Switch>()->mode == SwitchMode::timed; };
    const FieldTable signal_fields{
        field<&Switch::mode>({.key = "mode",
                              .label = "Mode",
                              .help = "Hold: on while pressed. Toggle: flipped by each press. Once: on for good. "
                                      "Timed: on for a while after release.",
                              .choices = {"hold", "toggle", "once", "timed"}}),
        field<&Switch::time>({.key = "time",
                              .label = "Time",
                              .help = "How long it stays on after release.",
                              .unit = "s",
                              .range = some_seconds,
                              .matters = is_timed}),
    };
    KindInfo kind = mechanism_kind(key, label);
    kind.fields = joined_fields(std::move(own_fields), signal_fields);
    kind.size = size_from<&Switch::size>;
    kind.gives_signal = true;
    kind.needs_wire = true;
    kind.color = palette::amber;
    return kind;
}

KindInfo describe(const Button&) {
    const FieldTable own_fields{
        size_field<&Button::size>("Button"),
        field<&Button::travel>({"travel", "Travel", "How far it sinks.", "px", {0.01, 1000}}),
        field<&Button::min_mass>({"min_mass", "Least mass", "The lightest load that presses it.", "", not_negative}),
    };
    KindInfo kind = switch_kind<Button>("button", "Button", own_fields);
    kind.slides = true;
    kind.changes_in_play = true;
    kind.icon = 0xe837;
    kind.standing = Standing::on_slope;
    return kind;
}

KindInfo describe(const Trigger&) {
    KindInfo kind = switch_kind<Trigger>("trigger", "Trigger", {size_field<&Trigger::size>("Trigger")});
    kind.depth = DrawDepth::area;
    kind.only_in_editor = true;
    kind.icon = 0xe51e;
    kind.is_backdrop = true;
    return kind;
}

bool is_ledge(const Entity& entity) {
    return entity.as<Door>()->is_ledge();
}

Box door_travel(const Entity& entity, const Box& rest) {
    Box box = rest;
    box.add(rest.moved(rotated(entity.as<Door>()->slide, entity.pose().turn)));
    return box;
}

KindInfo describe(const Door&) {
    KindInfo kind = mechanism_kind("door", "Door");
    kind.fields = {
        size_field<&Door::size>("Door"),
        field<&Door::slide>(
            {"slide", "Slide", "Where it is when open, from where it is when shut.", "px", {}, Meaning::point}),
        field<&Door::speed>({"speed", "Speed", "How fast it opens and shuts.", "px/s", {0.01, 10'000}}),
        image_field<&Door::image>(),
    };
    kind.size = size_from<&Door::size>;
    kind.travel_bounds = door_travel;
    kind.slides = true;
    kind.takes_signal = true;
    kind.needs_wire = true;
    kind.depth = DrawDepth::slider;
    kind.changes_in_play = true;
    kind.icon = 0xf1b5;
    kind.aliases = {{is_ledge, "Ledge", 0xe31c}};
    kind.standing = [](const Entity& entity) { return is_ledge(entity) ? Standing::floats : Standing::planted; };
    return kind;
}

std::string wire_detail(const Entity& entity, const Level& level) {
    const Names& targets = entity.as<Wire>()->to;
    const Entity* first = targets.empty() ? nullptr : level.entities().find(targets.front());
    return first ? "to " + display_name(*first) : "";
}

KindInfo describe(const Wire&) {
    KindInfo kind = mechanism_kind("wire", "Wire");
    kind.fields = {
        field<&Wire::from>({.key = "from",
                            .label = "From",
                            .help = "The buttons and triggers that it listens to. A pickup is on once it is taken, and "
                                    "an enemy once it is dead.",
                            .meaning = Meaning::entity,
                            .section = "Wire",
                            .accepted = {gives_signal, signal_givers}}),
        field<&Wire::to>({.key = "to",
                          .label = "To",
                          .help = "The doors, platforms, movers, pads, wells and zones that it works.",
                          .meaning = Meaning::entity,
                          .accepted = {takes_signal, signal_takers}}),
        field<&Wire::logic>({.key = "logic",
                             .label = "Logic",
                             .help = "Whether any or all of what it listens to must be on.",
                             .choices = {"any", "all"}}),
        field<&Wire::invert>({"invert", "Invert", "Turns on into off, and off into on."}),
        field<&Wire::delay>({"delay", "Delay", "How long each change takes to arrive.", "s", some_seconds}),
    };
    kind.has_place = false;
    kind.color = palette::amber;
    kind.icon = 0xe157;
    kind.detail = wire_detail;
    kind.pick_shape = PickShape::strands;
    return kind;
}

/// What platforms and movers share. `matters` says when all but the path itself do.
template <class Traveller>
FieldTable path_fields(bool (*matters)(const Entity&) = nullptr) {
    FieldTable fields{
        field<&Traveller::path>({.key = "path",
                                 .label = "Path",
                                 .help = "Where it goes, from where it starts.",
                                 .unit = "px",
                                 .meaning = Meaning::point,
                                 .role = FieldRole::path}),
        field<&Traveller::speed>({"speed", "Speed", "How fast it follows its path.", "px/s", some_speed}),
        field<&Traveller::mode>({.key = "mode",
                                 .label = "Mode",
                                 .help = "Ping pong: back the way it came. Loop: from the last point to the start.",
                                 .choices = {"ping_pong", "loop"}}),
        field<&Traveller::wait>({"wait", "Wait", "How long it rests at each point.", "s", some_seconds}),
    };
    for (Field<Entity>& each : std::span(fields).subspan(1)) each.matters = matters;
    return fields;
}

Box platform_travel(const Entity& entity, const Box& rest) {
    Box box = rest;
    for (const Vec2 offset : route_of(entity, *entity.as<Platform>())) box.add(rest.moved(offset));
    return box;
}

KindInfo describe(const Platform&) {
    KindInfo kind = mechanism_kind("platform", "Platform");
    const FieldTable going_fields = joined_fields({size_field<&Platform::size>("Platform")}, path_fields<Platform>());
    const FieldTable own_fields{
        field<&Platform::one_way>({"one_way", "One way", "Stops only what comes down on its top."}),
        image_field<&Platform::image>(),
        style_field<&Platform::style>(),
    };
    kind.fields = joined_fields(joined_fields(going_fields, own_fields),
                                joined_fields(surface_fields<Entity>(), crumbling_fields()));
    kind.size = size_from<&Platform::size>;
    // It may go both out and back.
    kind.point_count = [](const Entity& entity, const Settings&) { return 2 * entity.as<Platform>()->path.size(); };
    kind.travel_bounds = platform_travel;
    kind.slides = true;
    kind.takes_signal = true;
    kind.color = [](const Entity& entity) { return telling_color(entity).value_or(palette::teal); };
    kind.depth = DrawDepth::slider;
    kind.changes_in_play = true;
    kind.icon = 0xe8d4;
    kind.aliases = {{is_deadly, "Deadly platform", kind.icon},
                    {crumbles, "Crumbling platform", kind.icon},
                    {is_conveyor, "Conveyor platform", kind.icon},
                    {is_ice, "Icy platform", kind.icon}};
    return kind;
}

const Mover& mover_of(const Entity& entity) {
    return *entity.as<Mover>();
}

bool has_path(const Entity& entity) {
    return !mover_of(entity).path.empty();
}

bool has_use_for_period(const Entity& entity) {
    const Mover& mover = mover_of(entity);
    return mover.has_period() || (mover.shuttles() && mover.spin != 0 && mover.path.empty());
}

bool has_use_for_phase(const Entity& entity) {
    return !mover_of(entity).shuttles() && (has_path(entity) || mover_of(entity).has_period());
}

FieldTable mover_fields() {
    constexpr Range any_spin{-3600,
                             3600};  // A sixth of a turn in a tick. Much more, and its way round would be in doubt.
    const FieldTable spin_fields{
        field<&Mover::spin>({.key = "spin",
                             .label = "Spin",
                             .help = "How fast it turns about its position, clockwise.",
                             .unit = "°/s",
                             .range = any_spin,
                             .section = "Mover",
                             .role = FieldRole::heading}),
    };
    const FieldTable own_fields{
        field<&Mover::smooth>({.key = "smooth",
                               .label = "Smooth",
                               .help = "Follows a curve through the path's points, and stops only at its ends.",
                               .matters = has_path}),
        field<&Mover::easing>(
            {.key = "easing",
             .label = "Easing",
             .help = "Whether it starts gently from each stop, stops gently, or both. It takes as long.",
             .choices = {"none", "start", "stop", "both"},
             .matters = has_path}),
        field<&Mover::swing>({.key = "swing",
                              .label = "Swing",
                              .help = "How far it turns from one end of a swing to the other, clockwise first.",
                              .unit = "°",
                              .range = {-360, 360},
                              .role = FieldRole::heading}),
        field<&Mover::ellipse>({.key = "ellipse",
                                .label = "Ellipse",
                                .help = "The two radii of an ellipse that it runs round, from the end of the first. It "
                                        "goes clockwise, unless one is negative.",
                                .unit = "px",
                                .meaning = Meaning::point}),
        field<&Mover::period>({.key = "period",
                               .label = "Period",
                               .help = "How long it takes to swing there and back, or to go round the ellipse.",
                               .unit = "s",
                               .range = {Mover::least_period, some_seconds.max},
                               .matters = has_use_for_period}),
        field<&Mover::phase>(
            {.key = "phase",
             .label = "Phase",
             .help = "How far through its path, its swing and its ellipse it is at the start, from 0 to 1.",
             .range = {0, 1},
             .matters = has_use_for_phase}),
        field<&Mover::drive>({.key = "drive",
                              .label = "On a wire",
                              .help = "Run: it moves while the wire is on. Shuttle: it goes to its other end while the "
                                      "wire is on, and comes back while that is off, as a drawbridge.",
                              .choices = {"run", "shuttle"}}),
    };
    return joined_fields(joined_fields(spin_fields, path_fields<Mover>(has_path)), own_fields);
}

Box mover_travel(const Entity& entity, const Box& rest) {
    const Box offsets = Timetable(entity).offsets();
    return {rest.min + offsets.min, rest.max + offsets.max};
}

KindInfo describe(const Mover&) {
    KindInfo kind = mechanism_kind("mover", "Mover");
    kind.fields = mover_fields();
    kind.point_count = [](const Entity& entity, const Settings&) {
        return 2 * mover_of(entity).path.size() * (mover_of(entity).smooth ? steps_of_a_curve : 1);
    };
    kind.travel_bounds = mover_travel;
    kind.takes_signal = true;
    kind.color = palette::violet;
    kind.only_in_editor = true;
    kind.icon = 0xe863;
    kind.aliases = {{[](const Entity& entity) { return mover_of(entity).shuttles(); }, "Shuttle", kind.icon},
                    {[](const Entity& entity) { return mover_of(entity).ellipse != Vec2{}; }, "Orbit", kind.icon},
                    {has_path, "Path", kind.icon},
                    {[](const Entity& entity) { return mover_of(entity).swing != 0; }, "Swing", kind.icon},
                    {[](const Entity& entity) { return mover_of(entity).spin != 0; }, "Spin", kind.icon}};
    return kind;
}

template <PadMode Mode>
bool has_pad_mode(const Entity& entity) {
    return entity.as<Pad>()->mode == Mode;
}

bool has_use_for_target(const Entity& entity) {
    return has_pad_mode<PadMode::teleport>(entity) || !entity.as<Pad>()->target.empty();
}

Color pad_color(const Entity& entity) {
    if (has_pad_mode<PadMode::bounce>(entity)) return palette::pink;
    return has_pad_mode<PadMode::launch>(entity) ? palette::lime : palette::violet;
}

KindInfo describe(const Pad&) {
    KindInfo kind = mechanism_kind("pad", "Pad");
    kind.fields = {
        size_field<&Pad::size>("Pad"),
        field<&Pad::mode>({.key = "mode",
                           .label = "Mode",
                           .help = "Each acts on what lands on it. Bounce: mirrors the velocity of impact. Launch: "
                                   "sets the upward speed, and also takes what walks on. Teleport: "
                                   "sends it out of the target at the same speed.",
                           .choices = {"bounce", "launch", "teleport"}}),
        field<&Pad::speed>({.key = "speed",
                            .label = "Speed",
                            .help = "The upward speed of a launch.",
                            .unit = "px/s",
                            .range = some_speed,
                            .matters = has_pad_mode<PadMode::launch>}),
        field<&Pad::target>({.key = "target",
                             .label = "Target",
                             .help = "The pad that it teleports to.",
                             .meaning = Meaning::entity,
                             .matters = has_use_for_target,
                             .accepted = {[](const Entity& other) { return other.is<Pad>(); }, "a pad"}}),
    };
    kind.size = size_from<&Pad::size>;
    kind.takes_signal = true;
    kind.color = pad_color;
    kind.changes_in_play = true;
    kind.icon = 0xe8fb;
    kind.aliases = {{has_pad_mode<PadMode::bounce>, "Bounce pad", kind.icon},
                    {has_pad_mode<PadMode::launch>, "Launch pad", kind.icon},
                    {has_pad_mode<PadMode::teleport>, "Teleport pad", kind.icon}};
    kind.standing = Standing::on_slope;
    return kind;
}

}  // namespace

std::vector<KindInfo> mechanism_table() {
    return describe_each(MechanismKinds{}, [](const auto& kind) { return describe(kind); });
}

}  // namespace apsis
