#include "core/c/flat.h"

#include "core/base/overloaded.h"

namespace apsis {
namespace {

template <class List>
std::int32_t count_of(const List& list) {
    return static_cast<std::int32_t>(list.size());
}

apsis_shape new_shape(std::int32_t type, Color color) {
    return {.type = type, .color = packed(color), .text = ""};
}

void set_pen(apsis_shape& shape, const Pen& pen) {
    shape.pen_width = pen.width;
    shape.pen_pixels = pen.pixels;
    shape.pen_dash = pen.dash;
}

void set_frame(apsis_shape& shape, const TurnedBox& frame) {
    shape.centre = flat(frame.pose.position);
    shape.size = flat(frame.half * 2);
    shape.angle = angle_of(frame.pose.turn);
}

apsis_shape flat_disc(const Disc& disc) {
    apsis_shape shape = new_shape(APSIS_SHAPE_DISC, disc.color);
    shape.centre = flat(disc.centre);
    shape.radius = disc.radius;
    shape.style = static_cast<std::int32_t>(disc.shading);
    return shape;
}

apsis_shape flat_ring(const Ring& ring) {
    apsis_shape shape = new_shape(APSIS_SHAPE_RING, ring.pen.color);
    set_pen(shape, ring.pen);
    shape.centre = flat(ring.centre);
    shape.radius = ring.radius;
    return shape;
}

apsis_shape flat_box(const RoundBox& box) {
    apsis_shape shape = new_shape(APSIS_SHAPE_BOX, box.color);
    set_frame(shape, box.box);
    shape.radius = box.corner;
    return shape;
}

apsis_shape flat_line(const Line& line) {
    apsis_shape shape = new_shape(APSIS_SHAPE_LINE, line.pen.color);
    set_pen(shape, line.pen);
    shape.points = flat(line.points);
    shape.point_count = count_of(line.points);
    shape.style = line.closed ? 1 : 0;
    return shape;
}

apsis_shape flat_text(const Text& text) {
    apsis_shape shape = new_shape(APSIS_SHAPE_TEXT, text.color);
    set_frame(shape, {text.pose, {0, text.line_height / 2}});
    shape.text = text.text.c_str();
    return shape;
}

apsis_shape flat_label(const Label& label) {
    apsis_shape shape = new_shape(APSIS_SHAPE_LABEL, label.color);
    shape.centre = flat(label.at);
    shape.style = label.framed ? 1 : 0;
    shape.text = label.text.c_str();
    return shape;
}

const char* name_of_text_type(Property::Type type) {
    // In the order of Property::Type. A whole number is never text.
    constexpr std::array names{"text", "", "color", "file", "entity", "json"};
    return names[static_cast<std::size_t>(type)];
}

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

FlatItems::FlatItems(FieldItems items) : held_(std::move(items)) {
    const Overloaded flat_item{
        [](const std::string& text) { return apsis_item{.text = text.c_str()}; },
        [](double number) { return apsis_item{.text = "", .number = number}; },
        [](bool flag) { return apsis_item{.text = "", .number = flag ? 1.0 : 0.0}; },
        [](Vec2 point) { return apsis_item{.text = "", .point = flat(point)}; },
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

void FlatScene::show(Scene scene) {
    shapes_.clear();
    rings_.clear();
    scene_ = std::move(scene);
    for (const auto& part : scene_.parts) add(*part, Form::released);
}

void FlatScene::add(const Shapes& shapes, Form form) {
    const Overloaded add_each{
        [&](const Disc& disc) { shapes_.push_back(flat_disc(disc)); },
        [&](const Ring& ring) { shapes_.push_back(flat_ring(ring)); },
        [&](const RoundBox& box) { shapes_.push_back(flat_box(box)); },
        [&](const Line& line) { shapes_.push_back(flat_line(line)); },
        [&](const Fill& fill) { shapes_.push_back(flat_fill(fill)); },
        [&](const Picture& picture) { shapes_.push_back(flat_picture(picture, form)); },
        [&](const Text& text) { shapes_.push_back(flat_text(text)); },
        [&](const Label& label) {
            if (form == Form::whole) shapes_.push_back(flat_label(label));
        },
        [](const Backdrop&) {},  // No shape can hold its colours, so its part does.
    };
    for (const Shape& shape : shapes) std::visit(add_each, shape);
}

apsis_shape FlatScene::flat_fill(const Fill& fill) {
    apsis_shape shape = new_shape(APSIS_SHAPE_FILL, fill.color);
    set_rings(shape, *fill.rings);
    return shape;
}

apsis_shape FlatScene::flat_picture(const Picture& picture, Form form) {
    apsis_shape shape = new_shape(APSIS_SHAPE_PICTURE, picture.tint);
    set_frame(shape, picture.frame);
    shape.text = picture.path.c_str();
    if (picture.flip_x) shape.style += APSIS_PICTURE_FLIP_X;
    if (picture.flip_y) shape.style += APSIS_PICTURE_FLIP_Y;
    if (picture.repeats_x) shape.style += APSIS_PICTURE_REPEAT_X;
    if (picture.repeats_y) shape.style += APSIS_PICTURE_REPEAT_Y;
    if (picture.crisp) shape.pen_pixels = 1;
    if (picture.crisp && form == Form::whole) shape.style += APSIS_PICTURE_CRISP;
    if (!picture.region.empty()) shape.region = {flat(picture.region.min), flat(picture.region.max)};
    if (picture.outline) set_rings(shape, *picture.outline);
    return shape;
}

void FlatScene::set_rings(apsis_shape& shape, const PointLists& lists) {
    Rings& rings = rings_.emplace_back();
    for (const Points& ring : lists) {
        rings.points.insert(rings.points.end(), ring.begin(), ring.end());
        rings.sizes.push_back(count_of(ring));
    }
    shape.points = flat(rings.points);
    shape.point_count = count_of(rings.points);
    shape.ring_sizes = rings.sizes.data();
    shape.ring_count = count_of(rings.sizes);
}

}  // namespace apsis
