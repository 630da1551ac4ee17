#include "core/runtime/query/moving_forms.h"

#include "core/sim/tick.h"

namespace apsis {
namespace {

MovingForms::Body body_of_walker(const Entity* entity, const Capsule& capsule, Categories categories) {
    return {entity, {{{capsule.centre, right_of(capsule.up)}, {0, capsule.half_axis}}, capsule.radius}, categories};
}

MovingForms::Body body_of_slider(const CompiledLevel& compiled, const DynamicState& dynamic, SliderIndex index) {
    const Slider& slider = compiled.sliders[index];
    Categories categories = slider.one_way ? category::one_way : category::mechanism;
    if (compiled.surface_at({.material = slider.material}).deadly) categories |= category::hazard;
    return {slider.entity, {compiled.slider_box(dynamic, index)}, has_crumbled(dynamic, slider.ledge) ? 0 : categories};
}

MovingForms::Body body_of_prop(const PropShape& shape, const PropState& prop) {
    const Pose pose{prop.position, prop.turn};
    return {shape.entity, shape.round ? RoundedBox{{pose}, shape.half.x} : RoundedBox{{pose, shape.half}},
            prop.grip == PropState::Grip::lost ? 0 : category::prop};
}

RayTree::Item item_of_cargo(const LevelForms::Cargo& cargo, const Frames& frames) {
    constexpr double float_slack = 0.25;  // In px. The bounds at rest were floats, which are out by less in any level.
    const RayTree::Item& ground = cargo.ground->forms.whole();
    RayTree::Item item = cargo.others.whole();
    item.box.add(ground.box);
    item.tags |= ground.tags;
    if (item.tags != 0) item.box = frames.moved(cargo.frame, item.box.grown(float_slack));
    return item;
}

}  // namespace

void MovingForms::follow(const CompiledLevel& compiled, const State& state, const LevelForms& level_forms) {
    const DynamicState& dynamic = state.dynamic;
    bodies_.clear();
    bodies_.push_back(body_of_walker(nullptr, state.player.body, category::player));
    for (const Puppet& puppet : state.puppets)
        bodies_.push_back(body_of_walker(puppet.entity, puppet.player.body, puppet.dead ? 0 : category::walker));
    for (std::size_t i = 0; i < dynamic.enemies.size(); ++i) {
        const EnemyState& enemy = dynamic.enemies[i];
        bodies_.push_back(body_of_walker(compiled.enemies[i].entity, enemy.body, enemy.dead ? 0 : category::enemy));
    }
    for (std::size_t i = 0; i < dynamic.props.size(); ++i)
        bodies_.push_back(body_of_prop(compiled.props[i], dynamic.props[i]));
    for (SliderIndex i = 0; i < std::ssize(compiled.sliders); ++i)
        bodies_.push_back(body_of_slider(compiled, dynamic, i));

    const std::size_t count_before = items_.size();
    items_.clear();
    for (const Body& body : bodies_) items_.push_back({body.shape.bounds(), body.categories});
    for (const LevelForms::Cargo& cargo : level_forms.carried()) items_.push_back(item_of_cargo(cargo, dynamic.frames));

    constexpr int most_refits = 2 * ticks_per_second;  // Walkers go less than a screen's width in that time.
    if (items_.size() == count_before && refits_ < most_refits) {
        index_.refit(items_);
        ++refits_;
    } else {
        index_.build(items_);
        refits_ = 0;
    }
}

Form MovingForms::form_of(const Body& body, std::array<Segment, 4>& lines) {
    lines = sides_of(body.shape.core);
    const std::span<const Segment> sides = lines;
    // A capsule's right side is its axis.
    if (body.shape.radius > 0) return {sides.subspan(1, 1), body.shape.radius};
    if ((body.categories & category::one_way) != 0) return {.lines = sides.first(1), .one_way = true};
    return {sides};
}

}  // namespace apsis
