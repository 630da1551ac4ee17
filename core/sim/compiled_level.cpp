#include "core/sim/compiled_level.h"

namespace apsis {

double Slider::share(const SliderState& state) const {
    return stroke == Vec2{} ? 0 : clamp01(dot(state.offset, stroke) / length_squared(stroke));
}

void CompiledLevel::retune(const Player& tuning) {
    player = tuning;
    gait = gait_of(player);
    curve_peak = peak_time(player.jump.keys);
}

LedgeIndex CompiledLevel::ledge_under(const Walker& walker) const {
    if (!walker.support || walker.support->material == plain_ground) return no_ledge;
    return materials[walker.support->material].ledge;
}

bool CompiledLevel::is_in_terrain(const Frames& frames, Vec2 point) const {
    bool inside = terrain.contains(point);
    carried_ground_index.query(frames, Box::around(point, 0), [&](int index) {
        const CarriedGround& ground = carried_ground[index];
        inside = inside || ground.terrain.contains(frames.unmoved(ground.frame, point));
    });
    return inside;
}

Surroundings CompiledLevel::ground_near(const DynamicState& dynamic, Vec2 centre, double reach) const {
    Surroundings around(terrain, centre, reach);
    query_changing_ground(dynamic, around.area(), [&](const Edge& edge) { around.add(edge); });
    return around;
}

Surroundings CompiledLevel::surroundings(const DynamicState& dynamic, Vec2 centre, double reach) const {
    Surroundings around = ground_near(dynamic, centre, reach);
    for (PropIndex i = 0; i < std::ssize(props); ++i) {
        if (!is_near(*this, dynamic, i, around.area()) || dynamic.props[i].grip != PropState::Grip::free) continue;
        for (const Edge& edge : prop_hull(*this, dynamic, i)) around.add(edge);
        around.set_prop_up(i, normalized(-dynamic.props[i].pull));
    }
    return around;
}

Hull prop_hull(const CompiledLevel& compiled, const DynamicState& dynamic, PropIndex index, double rounding) {
    const PropShape& shape = compiled.props[index];
    const PropState& prop = dynamic.props[index];
    Hull hull = shape.round ? Hull(Edge{{prop.position, prop.position}, shape.half.x})
                            : Hull({{prop.position, prop.turn}, shape.half}, rounding);
    for (Edge& edge : hull) {
        edge.prop = index;
        edge.frame = prop.frame;
    }
    return hull;
}

Hull slider_hull(const CompiledLevel& compiled, const DynamicState& dynamic, SliderIndex index) {
    const TurnedBox box = compiled.slider_box(dynamic, index);
    Hull hull(box);
    if (compiled.sliders[index].one_way) hull = Hull(Edge{hull.begin()->line, 0, box.pose.up()});
    for (Edge& edge : hull) {
        edge.slider = index;
        edge.material = compiled.sliders[index].material;
        edge.frame = compiled.sliders[index].frame;
    }
    return hull;
}

int CompiledLevel::room_at(const Frames& frames, Vec2 point, int current) const {
    if (current >= 0 && rooms[current].box(frames).contains(point)) return current;
    int found = -1;
    room_index.query(frames, Box::around(point, 0), [&](int i) {
        if ((found < 0 || i < found) && rooms[i].box(frames).contains(point)) found = i;
    });
    return found;
}

}  // namespace apsis
