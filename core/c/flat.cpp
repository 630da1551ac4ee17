#include "core/c/flat.h"

#include "core/base/overloaded.h"

namespace apsis {
namespace {

apsis_shape colored(std::int32_t type, Color c) {
    const auto byte = [](std::uint32_t part, unsigned shift) { return part << shift; };
    return {.type = type, .color = byte(c.r, 24) | byte(c.g, 16) | byte(c.b, 8) | c.a, .text = ""};
}

apsis_shape drawn_with(std::int32_t type, const Pen& pen) {
    apsis_shape shape = colored(type, pen.color);
    shape.pen_width = pen.width;
    shape.pen_pixels = pen.pixels;
    shape.pen_dash = pen.dash;
    return shape;
}

apsis_shape& place(apsis_shape& shape, const TurnedBox& box, double radius = 0) {
    shape.centre = flat(box.pose.position);
    shape.size = flat(box.half * 2);
    shape.angle = angle_of(box.pose.turn);
    shape.radius = radius;
    return shape;
}

}  // namespace

const apsis_vec2* flat(std::span<const Vec2> points) {
    static_assert(sizeof(Vec2) == sizeof(apsis_vec2) && std::is_standard_layout_v<Vec2>);
    return reinterpret_cast<const apsis_vec2*>(points.data());
}

apsis_input flat(const Input& input) {
    return {input.move,  input.aim, input.jump, input.grab, input.fire, static_cast<std::int32_t>(input.gun),
            input.resync};
}

Input unflat(const apsis_input& input) {
    return {input.move,       input.jump != 0, input.aim,
            input.grab != 0,  input.fire != 0, input.gun == APSIS_GUN_BLUE ? Gun::blue : Gun::red,
            input.resync != 0};
}

apsis_player flat(const PlayerView& player) {
    return {flat(player.position), flat(player.velocity), flat(player.up),       player.radius,  player.height,
            player.source.data(),  player.room.data(),    player.holding.data(), player.grounded};
}

apsis_entity flat(const EntityView& entity) {
    return {entity.id.data(),
            entity.kind.data(),
            entity.name.data(),
            entity.type.data(),
            flat(entity.position),
            flat(entity.size),
            entity.angle,
            flat(entity.points),
            static_cast<std::int32_t>(entity.points.size()),
            entity.on,
            entity.gone};
}

apsis_property flat(const Property& property) {
    constexpr std::array text_types{"text", "", "color", "file", "entity", "json"};
    const char* name = property.name.c_str();
    return std::visit(
        Overloaded{
            [&](const std::string& text) {
                return apsis_property{name, text_types[static_cast<std::size_t>(property.type)], text.c_str()};
            },
            [&](double number) {
                return apsis_property{name, property.type == Property::Type::integer ? "int" : "number", "", number};
            },
            [&](bool flag) {
                return apsis_property{name, "bool", "", flag ? 1.0 : 0.0};
            }},
        property.value);
}

void FlatScene::show(Scene scene) {
    shapes_.clear();
    rings_.clear();
    scene_ = std::move(scene);
    for (const auto& part : scene_.parts) {
        for (const Shape& shape : *part) add(shape);
    }
}

void FlatScene::add_rings(apsis_shape& shape, const PointLists& lists) {
    Rings& rings = rings_.emplace_back();
    for (const Points& ring : lists) {
        rings.points.insert(rings.points.end(), ring.begin(), ring.end());
        rings.sizes.push_back(static_cast<std::int32_t>(ring.size()));
    }
    shape.points = flat(rings.points);
    shape.point_count = static_cast<std::int32_t>(rings.points.size());
    shape.ring_sizes = rings.sizes.data();
    shape.ring_count = static_cast<std::int32_t>(rings.sizes.size());
}

void FlatScene::add(const Shape& shape) {
    const auto start = [&](const apsis_shape& blank) -> apsis_shape& { return shapes_.emplace_back(blank); };
    std::visit(
        Overloaded{
            [&](const Disc& disc) {
                place(start(colored(APSIS_SHAPE_DISC, disc.color)), {{disc.centre}}, disc.radius).style =
                    static_cast<std::int32_t>(disc.shading);
            },
            [&](const Ring& ring) {
                place(start(drawn_with(APSIS_SHAPE_RING, ring.pen)), {{ring.centre}}, ring.radius);
            },
            [&](const RoundBox& box) { place(start(colored(APSIS_SHAPE_BOX, box.color)), box.box, box.corner); },
            [&](const Line& line) {
                apsis_shape& made = start(drawn_with(APSIS_SHAPE_LINE, line.pen));
                made.points = flat(line.points);
                made.point_count = static_cast<std::int32_t>(line.points.size());
                made.style = line.closed ? 1 : 0;
            },
            [&](const Fill& fill) { add_rings(start(colored(APSIS_SHAPE_FILL, fill.color)), *fill.rings); },
            [&](const Picture& picture) {
                apsis_shape& made = place(start(colored(APSIS_SHAPE_PICTURE, picture.tint)), picture.frame);
                made.text = picture.path.c_str();
                made.style = (picture.flip_x ? 1 : 0) + (picture.flip_y ? 2 : 0);
                if (!picture.region.empty()) made.region = {flat(picture.region.min), flat(picture.region.max)};
                if (picture.outline) add_rings(made, *picture.outline);
            },
            [&](const Text& text) {
                place(start(colored(APSIS_SHAPE_TEXT, text.color)), {text.pose, {0, text.line_height / 2}}).text =
                    text.text.c_str();
            },
            [](const auto&) {}},
        shape);
}

}  // namespace apsis
