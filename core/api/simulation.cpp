#include "apsis/simulation.h"
#include "core/api/parts.h"
#include "core/base/limits.h"
#include "core/level/geometry.h"
#include "core/level/kind_fields.h"
#include "core/level/typing.h"
#include "core/sim/mechanisms/wires.h"
#include "core/sim/terrain/outlines.h"

namespace apsis {
namespace {

bool is_on(const Moment& moment, const Entity& entity, const Condition& condition) {
    const DynamicState& dynamic = moment.after.dynamic;
    const int switch_index = index_of(moment.compiled.switches, entity.id);
    if (switch_index >= 0) return signal_of(moment.compiled, dynamic, switch_index);
    const int wire_index = index_of(moment.compiled.circuits, entity.id);
    if (wire_index >= 0) return dynamic.wires[wire_index].on;
    // These are drawn dim while they are off. The rest are drawn lit while they are on.
    const bool dims_when_off = entity.is<Goal>() || entity.is<Pad>() || is_gravity_source(entity);
    return dims_when_off ? !condition.dimmed : condition.lit;
}

Vec2 size_of(const Entity& entity) {
    const std::optional<double> radius = radius_of(entity);
    if (radius) return Vec2{2, 2} * *radius;
    return box_of(entity).value_or(TurnedBox{}).half * 2;
}

}  // namespace

Simulation::Simulation(std::unique_ptr<Parts> parts) : parts_(std::move(parts)) {}
Simulation::Simulation(Simulation&& other) noexcept = default;
Simulation::~Simulation() = default;

Simulation::Simulation(const Simulation& other) : parts_(std::make_unique<Parts>(*other.parts_)) {
    parts_->cached_stage.reset();
    parts_->has_spares = false;
    parts_->tape.note_copy();
}

Simulation& Simulation::operator=(Simulation other) noexcept {
    // A revision that a game or a pilot has seen must not come to stand for other entities.
    if (parts_ && other.parts_) {
        const bool has_same_entities = &parts_->entities() == &other.parts_->entities();
        other.parts_->revision = parts_->revision + (has_same_entities ? 0 : 1);
    }
    parts_ = std::move(other.parts_);
    return *this;
}

void Simulation::step(Input input) {
    parts_->step(as_played(input));
}

void Simulation::restart(std::optional<Vec2> from) {
    if (from && !Box::around({}, limits::coordinate).contains(*from)) from.reset();
    parts_->restart(from);
}

int Simulation::tick() const {
    return parts_->state.tick;
}

bool Simulation::won() const {
    return parts_->state.won;
}

int Simulation::deaths() const {
    return parts_->state.deaths;
}

int Simulation::pickups_left() const {
    return parts_->state.dynamic.pickups_left;
}

std::string Simulation::hash() const {
    return parts_->hash.text();
}

std::vector<EventView> Simulation::events() const {
    std::vector<EventView> views;
    views.reserve(parts_->state.events.size());
    append_events(views);
    return views;
}

void Simulation::append_events(std::vector<EventView>& list) const {
    for (const Event& event : parts_->state.events)
        list.push_back({name_of(event.type), id_or_empty(event.entity), id_or_empty(event.prop)});
}

std::span<const EventDetail> Simulation::event_details() const {
    return parts_->lookout.events();
}

int Simulation::revision() const {
    return parts_->revision;
}

std::size_t Simulation::entity_count() const {
    return parts_->entities().size();
}

EntityView Simulation::entity(std::size_t index) const {
    const Entity& entity = *parts_->entities().at(index);
    // As in the editor, so that what play hides, such as a marker, is not said to be gone.
    const Moment moment{
        .compiled = parts_->compiled(), .before = parts_->state, .after = parts_->state, .blend = 0, .in_editor = true};
    const Condition condition = moment.condition_of(entity);
    const Shift shift = moment.shift_of(entity);
    const auto* marker = entity.as<Marker>();
    return {.id = entity.id,
            .kind = kind_key(entity),
            .name = entity.name,
            .type = type_name(entity),
            .position = condition.pose ? condition.pose->position : shift.moved(entity.position + condition.offset),
            .angle = condition.pose ? angle_of(condition.pose->turn) : entity.angle + shift.degrees,
            .size = size_of(entity),
            .points = marker ? marker->points : std::span<const Vec2>(),
            .on = is_on(moment, entity, condition),
            .gone = condition.gone,
            .properties = entity.properties};
}

std::optional<std::size_t> Simulation::find(std::string_view id) const {
    const std::vector<const Entity*>& entities = parts_->entities();
    const auto found = std::ranges::lower_bound(entities, id, {}, id_or_empty);
    if (found == entities.end() || (*found)->id != id) return std::nullopt;
    return found - entities.begin();
}

std::vector<EntityView> Simulation::entities_of_kind(std::string_view kind) const {
    std::vector<EntityView> views;
    for (std::size_t i = 0; i < entity_count(); ++i) {
        if (kind_key(*parts_->entities()[i]) == kind) views.push_back(entity(i));
    }
    return views;
}

Vec2 Simulation::gravity_at(Vec2 point) const {
    if (!std::isfinite(point.x) || !std::isfinite(point.y)) return {};
    return parts_->compiled().gravity_at(parts_->state.dynamic, point).pull;
}

std::string_view Simulation::name() const {
    return parts_->compiled().level.settings().name;
}

std::span<const Property> Simulation::properties() const {
    return parts_->compiled().level.settings().properties;
}

std::string_view Simulation::next_level() const {
    const std::vector<Event>& last = parts_->state.events;
    const auto win = std::ranges::find(last, EventType::won, &Event::type);
    return win == last.end() ? "" : std::string_view(win->entity->as<Goal>()->next);
}

Box Simulation::extent() const {
    return parts_->level->extent;
}

Outlines Simulation::outlines() const {
    return collision_outlines(parts_->compiled().level);
}

}  // namespace apsis
