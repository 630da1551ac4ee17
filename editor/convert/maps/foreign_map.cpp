#include "editor/convert/maps/foreign_map.h"

#include <fmt/core.h>
#include <algorithm>
#include "core/math/polygon.h"

namespace apsis {

namespace {

/// In degrees. An ellipse of 24 sides is smooth enough to walk on.
constexpr int ellipse_step = 15;
/// In px². A ring with less is a line.
constexpr double least_ring_area = 1e-6;

Points ellipse_in(const TurnedBox& frame) {
    Points ring;
    for (int degrees = 0; degrees < 360; degrees += ellipse_step)
        ring.push_back(frame.pose.to_world(scaled(direction(degrees), frame.half)));
    return ring;
}

/// Of a copy of a repeated picture. A thinner sliver comes only from rounding.
constexpr double least_share_shown = 1e-6;

/// The part of a cell that a box covers, in shares of the cell.
Box shares_within(const Box& box, Cell cell) {
    const Box moved = box.moved(-cell.corner());
    return {{std::max(moved.min.x, 0.0), std::max(moved.min.y, 0.0)},
            {std::min(moved.max.x, 1.0), std::min(moved.max.y, 1.0)}};
}

TileFace part_of(const std::string& image, const Rect& whole, const Box& shares) {
    return {.image = image,
            .region = Rect{whole.corner + scaled(shares.min, whole.size), scaled(shares.size(), whole.size)},
            .size = shares.size(),
            .offset = {shares.min.x, shares.max.y - 1}};
}

}  // namespace

TurnedBox ForeignObject::box() const {
    const Box own = points.empty() ? Box::between({}, size) : Box::of(points);
    return {{pose().to_world(own.centre()), pose().turn}, own.size() / 2};
}

PointLists ForeignObject::rings() const {
    const TurnedBox frame = box();
    PointLists rings;
    if (form == Form::polygon) rings = {pose().to_world(points)};
    if (form == Form::rectangle || (form == Form::picture && face.collision.empty())) rings = {frame.outline()};
    if (form == Form::ellipse) rings = {ellipse_in(frame)};
    for (Points ring : form == Form::picture ? face.collision : PointLists{}) {
        for (Vec2& point : ring) point = frame.pose.to_world(scaled(flips.apply(point * 2 - Vec2{1, 1}), frame.half));
        rings.push_back(std::move(ring));
    }
    for (Points& ring : rings) ring = wound(std::move(ring), true);
    std::erase_if(rings, [](const Points& ring) { return ring.size() < 3 || signed_area(ring) < least_ring_area; });
    return rings;
}

Box ForeignLayer::box_of(Cell at) const {
    const Vec2 top_left = corner + scaled(at.corner(), cell);
    return {top_left, top_left + cell};
}

void Notes::add(const std::string& sentence) {
    ++counts_[sentence];
}

Names Notes::lines() const {
    Names lines;
    for (const auto& [sentence, count] : counts_)
        lines.push_back(count == 1 ? sentence : fmt::format("{} ({} times)", sentence, count));
    return lines;
}

void repeat_picture(ForeignLayer& layer, const TileFace& picture, const Box& first, const Box& area, bool across,
                    bool down) {
    const Vec2 size = first.size();
    const Vec2 from{across ? area.min.x : first.min.x, down ? area.min.y : first.min.y};
    const Vec2 to{across ? area.max.x : first.max.x, down ? area.max.y : first.max.y};
    const auto in_copies = [&](Vec2 point) { return scaled(point - first.min, {1 / size.x, 1 / size.y}); };
    const Box covered{in_copies(from), in_copies(to)};
    const Vec2 copies = covered.size() + Vec2{1, 1};
    if (size.x < 1 || size.y < 1 || copies.x * copies.y > static_cast<double>(ForeignMap::most_cells) / 4)
        throw Refusal("a picture is too small to repeat over so large a map.");

    layer.has_cells = true;
    layer.corner = first.min;
    layer.cell = size;
    const Rect whole = picture.region.value_or(Rect{{}, size});
    std::map<std::array<double, 4>, int> faces;
    const Cell start = cell_at(covered.min);
    for (int row = start.row; row < covered.max.y - least_share_shown; ++row) {
        for (int column = start.column; column < covered.max.x - least_share_shown; ++column) {
            const Box shown = shares_within(covered, {row, column});
            const auto [face, is_new] = faces.try_emplace({shown.min.x, shown.min.y, shown.max.x, shown.max.y},
                                                          static_cast<int>(layer.faces.size()));
            if (is_new) {
                layer.faces.push_back(part_of(picture.image, whole, shown));
                layer.sources.emplace_back();
            }
            layer.tiles.push_back({{row, column}, face->second});
        }
    }
}

Property integer_property(std::string name, double number) {
    constexpr double largest = 9e14;
    return {std::move(name), Property::Type::integer, std::round(std::clamp(number, -largest, largest))};
}

std::string text_property(const Properties& properties, std::string_view name) {
    const Property* property = property_named(properties, name);
    const auto* text = property ? std::get_if<std::string>(&property->value) : nullptr;
    return text ? *text : "";
}

}  // namespace apsis
