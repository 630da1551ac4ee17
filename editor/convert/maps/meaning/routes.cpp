#include "editor/convert/maps/meaning/routes.h"

#include <algorithm>
#include "editor/convert/maps/meaning/words.h"

namespace apsis {
namespace {

using RouteWords = std::initializer_list<std::string_view>;

/// In px. A line that is drawn by hand ends within about this of the platform that follows it.
constexpr double path_end_slack = 8;
/// A distance of less is in cells, and a speed of less is in cells a second or in px a frame, which cannot be told.
constexpr double least_number_of_px = 16;
/// In seconds. A longer wait is in milliseconds or frames.
constexpr double longest_wait = 10;
/// It bounds the time that a huge chain of references takes.
constexpr std::size_t most_waypoints = 1000;

/// The value of the first property whose name has one of those spellings.
std::optional<double> number_called(const ForeignObject& object, RouteWords spellings) {
    for (const Property& property : object.properties) {
        const auto* number = std::get_if<double>(&property.value);
        if (number && std::ranges::count(spellings, letters_of(property.name)) > 0) return *number;
    }
    return std::nullopt;
}

Points points_in_fields(const ForeignObject& object) {
    Points points;
    for (const Property& property : object.properties) {
        if (!holds(property, ValueType::point)) continue;
        for (const FieldItem& item : unpacked(property).value_or(PropertyValue{}).items)
            points.push_back(std::get<Vec2>(item));
    }
    return points;
}

/// A point that lies level with a platform, or straight over it, is meant as just that.
Vec2 offset_to(Vec2 point, const Box& platform) {
    const Vec2 offset = point - platform.centre();
    const Vec2 half = platform.size() / 2;
    return {std::abs(offset.x) <= half.x ? 0 : offset.x, std::abs(offset.y) <= half.y ? 0 : offset.y};
}

/// By properties such as `move_x` or `end_x`. Zero if it has none.
Vec2 travel_of(const ForeignObject& object, double cell) {
    Vec2 travel{
        number_called(object, {"dx", "movex", "offsetx", "distancex", "travelx", "rangex", "xdistance"}).value_or(0),
        number_called(object, {"dy", "movey", "offsety", "distancey", "travely", "rangey", "ydistance"}).value_or(0)};
    if (length(travel) < least_number_of_px) travel *= cell;
    if (const auto x = number_called(object, {"endx", "targetx", "tox", "destinationx"}))
        travel.x = *x - object.corner.x;
    if (const auto y = number_called(object, {"endy", "targety", "toy", "destinationy"}))
        travel.y = *y - object.corner.y;
    return travel;
}

/// By properties that give the edges between which it goes. Empty if it has none.
Points offsets_between_edges(const ForeignObject& object, double map_height) {
    const Box box = object.box().bounds();
    const auto left = number_called(object, {"boundaryleft", "minx", "leftbound"});
    const auto right = number_called(object, {"boundaryright", "maxx", "rightbound"});
    if (left && right) return {{*right - box.max.x, 0}, {*left - box.min.x, 0}};
    auto top = number_called(object, {"boundarytop", "miny", "topbound"});
    auto bottom = number_called(object, {"boundarybottom", "maxy", "bottombound"});
    if (!top || !bottom) return {};
    // Some engines count up from the bottom of the map.
    const bool counts_up = *top > *bottom;
    if (counts_up) return {{0, map_height - *top - box.min.y}, {0, map_height - *bottom - box.max.y}};
    return {{0, *top - box.min.y}, {0, *bottom - box.max.y}};
}

/// A platform at one end of a line keeps its own place on it, and any other goes to the line first.
Points offsets_along(const ForeignObject& line, const Box& platform) {
    Points points = line.pose().to_world(line.points);
    const Box reach = platform.grown(path_end_slack);
    if (!reach.contains(points.front()) && reach.contains(points.back())) std::ranges::reverse(points);
    const bool is_at_end = reach.contains(points.front());
    const Vec2 origin = is_at_end ? points.front() : platform.centre();
    for (Vec2& point : points) point -= origin;
    if (is_at_end) points.erase(points.begin());
    return points;
}

double cell_width_in(const ForeignMap& map) {
    const auto layer = std::ranges::find_if(map.layers, [](const ForeignLayer& each) { return !each.is_scenery; });
    return layer == map.layers.end() ? 1 : layer->cell.x;
}

}  // namespace

bool tells_of_route(const ForeignObject& object) {
    const auto is_reference = [](const Property& property) {
        return property.type == Property::Type::entity && !std::get<std::string>(property.value).empty();
    };
    return std::ranges::any_of(object.properties, is_reference) || !points_in_fields(object).empty() ||
           travel_of(object, 1) != Vec2{} || !offsets_between_edges(object, 0).empty();
}

Routes::Routes(const ForeignMap& map, const Meanings& meanings) : map_(map) {
    std::vector<std::pair<const ForeignObject*, bool>> movers;
    for (const ForeignLayer& layer : map.layers) {
        for (const ForeignObject& object : layer.objects) {
            const std::string kind = meanings.kind_of(object, layer);
            const bool is_line = object.points.size() > 1;
            const bool is_waypoint = kind == "marker" || (kind == "platform" && object.size == Vec2{});
            if (is_line || is_waypoint) {
                by_id_.try_emplace(object.id, &object);
                if (!object.name.empty()) by_name_.try_emplace(object.name, &object);
            }
            if (is_line && (kind == "marker" || kind == "platform")) free_lines_.push_back(&object);
            if (kind == "platform" || (is_ground_kind(kind) && !is_line))
                movers.emplace_back(&object, kind == "platform");
        }
    }
    for (const auto& [object, is_platform] : movers) {
        ForeignRoute route = route_for(*object, is_platform);
        if (!route.offsets.empty()) routes_[object] = std::move(route);
    }
}

const ForeignRoute* Routes::of(const ForeignObject& object) const {
    const auto found = routes_.find(&object);
    return found == routes_.end() ? nullptr : &found->second;
}

std::vector<const ForeignObject*> Routes::paths_named_in(const Property& property) const {
    const bool is_name = property.type == Property::Type::plain && std::holds_alternative<std::string>(property.value);
    if (!is_name && !holds(property, ValueType::entity)) return {};
    const auto& known = is_name ? by_name_ : by_id_;
    std::vector<const ForeignObject*> paths;
    for (const FieldItem& item : unpacked(property).value_or(PropertyValue{}).items) {
        const auto found = known.find(std::get<std::string>(item));
        if (found != known.end() && !found->first.empty()) paths.push_back(found->second);
    }
    return paths;
}

std::vector<const ForeignObject*> Routes::paths_named_by(const ForeignObject& object) const {
    std::vector<const ForeignObject*> chain{&object};
    for (std::size_t i = 0; i < chain.size() && chain.size() < most_waypoints; ++i) {
        for (const Property& property : chain[i]->properties) {
            for (const ForeignObject* path : paths_named_in(property)) {
                if (std::ranges::count(chain, path) == 0) chain.push_back(path);
            }
        }
    }
    return {chain.begin() + 1, chain.end()};
}

const ForeignObject* Routes::line_from(const Box& box) const {
    const Box reach = box.grown(path_end_slack);
    for (const ForeignObject* line : free_lines_) {
        const Pose pose = line->pose();
        if (reach.contains(pose.to_world(line->points.front())) || reach.contains(pose.to_world(line->points.back())))
            return line;
    }
    return nullptr;
}

ForeignRoute Routes::route_for(const ForeignObject& object, bool is_platform) {
    const bool is_line = object.form == ForeignObject::Form::polyline && !object.points.empty();
    const Box box = is_line ? Box::around(object.pose().to_world(object.points.front()), 0) : object.box().bounds();
    std::vector<const ForeignObject*> paths = is_line ? std::vector{&object} : paths_named_by(object);

    ForeignRoute route;
    for (const Vec2 point : points_in_fields(object)) route.offsets.push_back(offset_to(point, box));
    if (const Vec2 travel = travel_of(object, cell_width_in(map_)); travel != Vec2{}) route.offsets = {travel};
    if (const Points edges = offsets_between_edges(object, map_.room.size.y); !edges.empty()) route = {edges, true};
    const bool needs_line = is_platform && paths.empty() && route.offsets.empty();
    if (const ForeignObject* line = needs_line ? line_from(box) : nullptr; line && line != &object) paths = {line};

    for (const ForeignObject* path : paths) {
        if (path != &object) paths_.insert(path);
        const Points offsets =
            path->points.empty() ? Points{offset_to(path->box().pose.position, box)} : offsets_along(*path, box);
        route.offsets.insert(route.offsets.end(), offsets.begin(), offsets.end());
        route.loops = path->form == ForeignObject::Form::polygon;
    }
    if (!route.offsets.empty() && route.offsets.front() == Vec2{}) route.offsets.erase(route.offsets.begin());

    const std::optional<double> speed = number_called(object, {"speed", "velocity", "movespeed"});
    if (speed >= least_number_of_px) route.speed = speed;
    const double wait = number_called(object, {"wait", "waittime", "pause", "pausetime", "delay"}).value_or(0);
    if (wait > 0 && wait <= longest_wait) route.wait = wait;
    return route;
}

}  // namespace apsis
