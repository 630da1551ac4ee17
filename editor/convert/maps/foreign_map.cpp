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
    for (Points ring : face.collision) {
        for (Vec2& point : ring) point = frame.pose.to_world(scaled(flips.apply(point * 2 - Vec2{1, 1}), frame.half));
        rings.push_back(std::move(ring));
    }
    for (Points& ring : rings) ring = wound(std::move(ring), true);
    std::erase_if(rings, [](const Points& ring) { return ring.size() < 3 || signed_area(ring) < least_ring_area; });
    return rings;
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

void ForeignMap::count_tile() {
    ++tiles;
    if (tiles > most_tiles) throw Refusal("the map has more tiles than the limit of 4,000,000.");
}

void ForeignMap::count_object() {
    ++objects;
    if (objects > most_objects) throw Refusal("the map has more objects than the limit of 150,000.");
}

Property integer_property(std::string name, double number) {
    constexpr double largest = 9e14;
    return {std::move(name), Property::Type::integer, std::round(std::clamp(number, -largest, largest))};
}

void put_property(Properties& properties, Property property) {
    const auto place = std::ranges::lower_bound(properties, property.name, {}, &Property::name);
    if (place != properties.end() && place->name == property.name) {
        *place = std::move(property);
    } else {
        properties.insert(place, std::move(property));
    }
}

const Property* find_property(const Properties& properties, std::string_view name) {
    const auto found =
        std::ranges::lower_bound(properties, name, {}, [](const Property& p) { return std::string_view(p.name); });
    return found != properties.end() && found->name == name ? &*found : nullptr;
}

std::string text_property(const Properties& properties, std::string_view name) {
    const Property* property = find_property(properties, name);
    const auto* text = property ? std::get_if<std::string>(&property->value) : nullptr;
    return text ? *text : "";
}

}  // namespace apsis
