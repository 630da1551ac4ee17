#include "core/c/flat.h"

#include <array>

#include "core/base/overloaded.h"

namespace apsis {
namespace {

const char* name_of_text_type(Property::Type type) {
    // In the order of Property::Type. A whole number is never text.
    constexpr std::array names{"text", "", "color", "file", "entity", "json"};
    return names[static_cast<std::size_t>(type)];
}

/// A released apsis_item has no member for its type. So each type that is not text has an empty text of its own, whose
/// address tells which it is.
constexpr std::array<char, APSIS_ITEM_POINT + 1> blank_texts{};

// These three take the members that a fixed struct and its sized one both have.

template <class FlatInput>
FlatInput flat_but_for_moves(const Input& input) {
    FlatInput result{};
    result.move = input.move;
    result.aim = input.aim;
    result.jump = input.jump;
    result.grab = input.grab;
    result.fire = input.fire;
    result.gun = input.gun == Gun::blue ? APSIS_GUN_BLUE : APSIS_GUN_RED;
    result.resync = input.resync;
    return result;
}

template <class FlatInput>
Input input_but_for_moves(const FlatInput& input) {
    return {.move = input.move,
            .jump = input.jump != 0,
            .aim = input.aim,
            .grab = input.grab != 0,
            .fire = input.fire != 0,
            .gun = input.gun == APSIS_GUN_BLUE ? Gun::blue : Gun::red,
            .resync = input.resync != 0};
}

template <class FlatControls>
Controls controls_but_for_dash(const FlatControls& controls) {
    return {.stick = unflat(controls.stick),
            .jump = controls.jump != 0,
            .grab = controls.grab != 0,
            .fire = controls.fire != 0,
            .swap = controls.swap != 0,
            .aim = unflat(controls.aim)};
}

}  // namespace

std::uint32_t packed(Color color) {
    return std::uint32_t{color.r} << 24U | std::uint32_t{color.g} << 16U | std::uint32_t{color.b} << 8U | color.a;
}

const apsis_vec2* flat(std::span<const Vec2> points) {
    static_assert(sizeof(Vec2) == sizeof(apsis_vec2) && std::is_standard_layout_v<Vec2>);
    return reinterpret_cast<const apsis_vec2*>(points.data());
}

apsis_input flat(const Input& input) {
    return flat_but_for_moves<apsis_input>(input);
}

apsis_sized_input flat_sized(const Input& input) {
    auto sized = flat_but_for_moves<apsis_sized_input>(input);
    sized.climb = input.climb;
    sized.dash = input.dash;
    return sized;
}

Input unflat(const apsis_input& input) {
    return input_but_for_moves(input);
}

Input unflat(const apsis_sized_input& input) {
    Input whole = input_but_for_moves(input);
    whole.climb = input.climb;
    whole.dash = input.dash != 0;
    return whole;
}

Controls unflat(const apsis_controls& controls) {
    return controls_but_for_dash(controls);
}

Controls unflat(const apsis_sized_controls& controls) {
    Controls whole = controls_but_for_dash(controls);
    whole.dash = controls.dash != 0;
    return whole;
}

apsis_status status_of(const Simulation& simulation) {
    const Box extent = simulation.extent();
    return {.tick = simulation.tick(),
            .won = simulation.won(),
            .deaths = simulation.deaths(),
            .pickups_left = simulation.pickups_left(),
            .name = simulation.name().data(),
            .next_level = simulation.next_level().data(),
            .extent = {flat(extent.min), flat(extent.max)}};
}

apsis_player flat(const PlayerView& player) {
    return {.position = flat(player.position),
            .velocity = flat(player.velocity),
            .up = flat(player.up),
            .radius = player.radius,
            .height = player.height,
            .source = player.source.data(),
            .room = player.room.data(),
            .holding = player.holding.data(),
            .grounded = player.grounded};
}

apsis_moves flat(const MovesView& moves) {
    return {.facing = moves.facing,
            .wall_side = moves.wall_side,
            .wall_sliding = moves.wall_sliding,
            .dashing = moves.dashing,
            .climbing = moves.climbing,
            .swimming = moves.swimming,
            .air_jumps_left = moves.air_jumps_left,
            .air_dashes_left = moves.air_dashes_left,
            .can_dash = moves.can_dash,
            .can_climb = moves.can_climb,
            .can_fall_fast = moves.can_fall_fast};
}

apsis_event flat(const EventView& event) {
    return {.type = event.type.data(), .entity = event.entity.data(), .prop = event.prop.data()};
}

apsis_entity flat(const EntityView& entity) {
    return {.id = entity.id.data(),
            .kind = entity.kind.data(),
            .name = entity.name.data(),
            .type = entity.type.data(),
            .position = flat(entity.position),
            .size = flat(entity.size),
            .angle = entity.angle,
            .points = flat(entity.points),
            .point_count = count_of(entity.points),
            .on = entity.on,
            .gone = entity.gone};
}

apsis_motion flat(const MotionView& motion) {
    return {.parent = motion.parent.data(),
            .origin = flat(motion.origin),
            .velocity = flat(motion.velocity),
            .turn = motion.turn,
            .spin = motion.spin};
}

apsis_property flat(const Property& property) {
    apsis_property result{.name = property.name.c_str(), .text = ""};
    if (std::holds_alternative<std::string>(property.value)) {
        result.type = name_of_text_type(property.type);
        result.text = std::get<std::string>(property.value).c_str();
    } else if (std::holds_alternative<double>(property.value)) {
        result.type = property.type == Property::Type::integer ? "int" : "number";
        result.number = std::get<double>(property.value);
    } else {
        result.type = "bool";
        result.number = std::get<bool>(property.value) ? 1 : 0;
    }
    return result;
}

apsis_outline flat(const Outline& outline) {
    return {.points = flat(outline.points),
            .point_count = count_of(outline.points),
            .type = static_cast<std::int32_t>(outline.type)};
}

apsis_camera flat(const Camera& camera) {
    return {
        .centre = flat(camera.centre), .size = flat(camera.size), .zoom = camera.zoom, .angle = angle_of(camera.turn)};
}

FlatTypes::FlatTypes(const std::vector<TypeView>& views) {
    for (const TypeView& type : views) {
        types_.push_back({.name = type.name.data(),
                          .kind = type.kind.data(),
                          .image = type.image.data(),
                          .color = packed(type.color),
                          .field_count = count_of(type.fields)});
        std::vector<apsis_field>& fields = fields_.emplace_back();
        for (const FieldView& field : type.fields) {
            std::vector<const char*>& values = values_.emplace_back();
            for (const std::string_view value : field.values) values.push_back(value.data());
            fields.push_back({.name = field.name.data(),
                              .type = field.type.data(),
                              .values = values.data(),
                              .value_count = count_of(values),
                              .is_list = field.is_list});
        }
    }
}

std::int32_t item_type_of(const apsis_item& item) {
    for (const std::int32_t type : {APSIS_ITEM_NUMBER, APSIS_ITEM_BOOL, APSIS_ITEM_POINT}) {
        if (item.text == &blank_texts[type]) return type;
    }
    return APSIS_ITEM_TEXT;
}

FlatItems::FlatItems(FieldItems items) : held_(std::move(items)) {
    const Overloaded flat_item{
        [](const std::string& text) { return apsis_item{.text = text.c_str()}; },
        [](double number) { return apsis_item{.text = &blank_texts[APSIS_ITEM_NUMBER], .number = number}; },
        [](bool flag) { return apsis_item{.text = &blank_texts[APSIS_ITEM_BOOL], .number = flag ? 1.0 : 0.0}; },
        [](Vec2 point) { return apsis_item{.text = &blank_texts[APSIS_ITEM_POINT], .point = flat(point)}; },
    };
    for (const FieldItem& item : held_) flat_.push_back(std::visit(flat_item, item));
}

FlatCarriedOutlines::FlatCarriedOutlines(const Simulation& simulation) : held_(simulation.carried_outlines()) {
    for (const CarriedOutlines& load : held_) {
        std::vector<apsis_outline>& outlines = outlines_.emplace_back();
        for (const Outline& outline : load.outlines) outlines.push_back(flat(outline));
        flat_.push_back({.id = load.id.c_str(),
                         .outlines = outlines.data(),
                         .outline_count = count_of(outlines),
                         .entity = static_cast<std::int32_t>(simulation.find(load.id).value_or(0))});
    }
}

}  // namespace apsis
