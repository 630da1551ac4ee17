#include "core/sim/props/rigid_bodies.h"

#include <box2d/box2d.h>

#include <algorithm>
#include <set>

#include <map>
#include "core/sim/props/prop_terrain.h"
#include "core/sim/props/rigid_shapes.h"
#include "core/sim/surfaces/water.h"
#include "core/sim/tick.h"
#include "core/sim/walker/foot_sensor.h"

namespace apsis {
namespace {

using Grip = PropState::Grip;

/// Per second. It stills a swaying stack in a second or two.
constexpr float settling_damping = 4;
/// So low that a prop slides off the player's head and sides.
constexpr float player_friction = 0.1F;
/// Per second. Without it a ball would roll round a planet for ever, and never sleep.
constexpr float rolling_resistance = 0.4F;
/// The counts that Box2D's manual recommends.
constexpr int velocity_iterations = 8;
constexpr int position_iterations = 3;

/// Box2D 2.4 has unguarded globals, so only one thread may be in it.
std::mutex& box2d_lock() {
    static std::mutex lock;
    return lock;
}

bool touches_a_prop(const b2Body& body) {
    for (const b2ContactEdge* edge = body.GetContactList(); edge; edge = edge->next) {
        if (edge->other->GetType() == b2_dynamicBody && edge->contact->IsTouching()) return true;
    }
    return false;
}

/// That of the ground nearest to a point at which a prop touches it.
Surface surface_near(const CompiledLevel& compiled, const DynamicState& dynamic, Vec2 point) {
    constexpr double reach = 8;  // In px: more than a prop sinks in, or a platform moves in a tick.
    const Surroundings around = compiled.ground_near(dynamic, point, reach);
    Contact nearest{Box::endless};
    for (const Edge& edge : around.edges()) {
        const Contact contact = contact_between(Capsule{point}, edge);
        if (gap_for_footing(contact) < gap_for_footing(nearest)) nearest = contact;
    }
    return compiled.surface_at(nearest);
}

}  // namespace

class RigidBodies::Engine final : public b2ContactListener {
public:
    Engine(const CompiledLevel& compiled, const State& state)
        : origin_(compiled.props.front().entity->position), seen_(state.dynamic.props) {
        world_.SetContactListener(this);
        ground_ = make_body(b2_staticBody, origin_, 0);
        for (std::size_t i = 0; i < compiled.sliders.size(); ++i) {
            const Pose pose = compiled.slider_box(state.dynamic, static_cast<SliderIndex>(i)).pose;
            sliders_.push_back(make_body(b2_kinematicBody, pose.position, radians_of(pose.turn)));
            add_slider_shape(*sliders_.back(), compiled.sliders[i], compiled.gravity);
            if (compiled.sliders[i].ledge != no_ledge) ledge_of_[sliders_.back()] = compiled.sliders[i].ledge;
        }
        add_player(compiled.gait_in(state.dynamic), state.player.body.centre);
        for (std::size_t i = 0; i < compiled.props.size(); ++i) {
            add_prop(compiled.props[i], seen_[i]);
            load_ground_near(compiled, state.dynamic.frames, i, seen_[i]);
        }
    }

    void step(const CompiledLevel& compiled, State& state, Vec2 player_from, std::span<const Guidance> guidance) {
        state_ = &state;
        compiled_ = &compiled;
        guidance_ = guidance;
        for (SliderIndex i = 0; i < std::ssize(sliders_); ++i) follow_slider(compiled, state.dynamic, i);
        for (const CarriedBody& carried : carried_) follow_frame(carried, state.dynamic.frames);
        const Capsule& player = state.player.body;
        steer(*player_, player.centre, (player.centre - player_from) / tick_seconds, radians_of(right_of(player.up)));
        for (std::size_t i = 0; i < props_.size(); ++i) hand_over(compiled, i, state.dynamic.props[i]);
        world_.Step(static_cast<float>(tick_seconds), velocity_iterations, position_iterations);
        for (std::size_t i = 0; i < props_.size(); ++i) take_back(*props_[i], state.dynamic.props[i]);
        seen_ = state.dynamic.props;
    }

    void PreSolve(b2Contact* contact, const b2Manifold*) override {
        b2Body* a = contact->GetFixtureA()->GetBody();
        b2Body* b = contact->GetFixtureB()->GetBody();
        const float friction = std::min(contact->GetFixtureA()->GetFriction(), contact->GetFixtureB()->GetFriction());
        contact->SetFriction(slides_freely(*a) || slides_freely(*b) ? 0 : friction);
        if (contact->GetRestitution() > 0)
            contact->SetRestitutionThreshold(std::max(least_bounce(*a), least_bounce(*b)));
        if (a == player_ || b == player_) {
            contact->SetEnabled(meets_player(index_of_prop(a == player_ ? *b : *a)));
            return;
        }
        const bool is_one_way = contact->GetFixtureA()->GetUserData().pointer == one_way_mark;
        if (is_gone(a) || is_gone(b) || (is_one_way && !lands_on(*contact, *a, *b))) {
            contact->SetEnabled(false);
            return;
        }
        const bool is_on_ground = a->GetType() != b2_dynamicBody || b->GetType() != b2_dynamicBody;
        if (is_on_ground && !compiled_->materials.empty()) apply_surface(*contact);
        for (b2Body* body : {a, b}) {
            if (body->GetType() != b2_dynamicBody) continue;
            Grip& grip = state_->dynamic.props[index_of_prop(*body)].grip;
            if (grip == Grip::dropped) grip = Grip::clearing;
        }
    }

private:
    /// Ground that a frame carries. It is put in its place before each step, and stands still in it.
    struct CarriedBody {
        b2Body* body;
        FrameIndex frame;
        Vec2 origin;  ///< At rest.
    };

    /// The ground of the world or of one frame, and what has been loaded of it.
    struct LoadedGround {
        std::set<PropTerrain::CellIndex> cells;
        std::set<std::array<double, 3>> planets;
    };

    void follow_slider(const CompiledLevel& compiled, const DynamicState& dynamic, SliderIndex index) const {
        const Slider& slider = compiled.sliders[index];
        b2Body& body = *sliders_[index];
        const Vec2 velocity = dynamic.frames.turned(slider.frame, dynamic.sliders[index].velocity);
        // A platform that crumbles moves on while it is gone, with no velocity.
        const bool rests = velocity == Vec2{} && body.GetLinearVelocity().LengthSquared() == 0;
        if (rests && slider.ledge == no_ledge && slider.frame == no_frame) return;
        const Pose pose = compiled.slider_box(dynamic, index).pose;
        steer(body, pose.position, velocity, slider.frame == no_frame ? body.GetAngle() : radians_of(pose.turn));
    }

    void follow_frame(const CarriedBody& carried, const Frames& frames) const {
        const Shift shift = frames.shift(carried.frame);
        carried.body->SetTransform(place(shift.moved(carried.origin)), radians_of(shift.pose.turn));
    }

    static PropIndex index_of_prop(b2Body& body) { return static_cast<PropIndex>(body.GetUserData().pointer); }

    bool is_gone(const b2Body* body) const {
        const auto found = ledge_of_.find(body);
        return found != ledge_of_.end() && has_crumbled(state_->dynamic, found->second);
    }

    /// The merged ground has no materials, so each contact asks the walkers' ground what lies there.
    void apply_surface(b2Contact& contact) const {
        b2WorldManifold manifold{};
        contact.GetWorldManifold(&manifold);
        const b2Vec2 middle = 0.5F * (manifold.points[0] + manifold.points[contact.GetManifold()->pointCount - 1]);
        const Surface surface = surface_near(*compiled_, state_->dynamic, origin_ + pixels(middle));
        contact.SetFriction(contact.GetFriction() * static_cast<float>(surface.grip));
        contact.SetTangentSpeed(metres(-surface.conveyor));  // Box2D's tangent runs anticlockwise.
    }

    /// The slowest impact that a body bounces from, in m/s. A crate would otherwise hop for ever on what gravity gives
    /// it between ticks.
    float least_bounce(b2Body& body) const {
        constexpr float box2ds_own = 1;
        constexpr double ticks_of_falling = 4;  // Enough for a crate that keeps up to three quarters of its speed.
        if (body.GetType() != b2_dynamicBody || body.GetFixtureList()->GetType() == b2Shape::e_circle)
            return box2ds_own;
        const double gravity = length(state_->dynamic.props[index_of_prop(body)].pull);
        return std::max(box2ds_own, metres(gravity * ticks_of_falling * tick_seconds));
    }

    bool slides_freely(b2Body& body) const {
        return body.GetType() == b2_dynamicBody && guidance_[index_of_prop(body)] == Guidance::free_slide;
    }

    /// The prop that the player stands on carries it, and must not be held down by it.
    bool meets_player(PropIndex prop) const {
        const PlayerState& player = state_->player;
        const bool carries = player.support && player.support->prop == prop;
        return state_->dynamic.props[prop].grip == Grip::free && !carries &&
               compiled_->gait_in(state_->dynamic).is_filled_by(player.body);
    }

    /// Whether a prop is on top of one-way ground, and not on its way up through it.
    static bool lands_on(b2Contact& contact, const b2Body& shelf, const b2Body& prop) {
        constexpr double deepest_landing = 2;  // In px: more than a prop sinks in under load.
        constexpr double fastest_rise = 30;    // In px/s: more than a resting prop trembles by.
        b2WorldManifold manifold{};
        contact.GetWorldManifold(&manifold);
        const float deepest =
            *std::min_element(manifold.separations, manifold.separations + contact.GetManifold()->pointCount);
        const float rising = b2Dot(prop.GetLinearVelocity() - shelf.GetLinearVelocity(), manifold.normal);
        return deepest > metres(-deepest_landing) && rising < metres(fastest_rise);
    }

    b2Vec2 place(Vec2 point) const { return metres(point - origin_); }

    b2Body* make_body(b2BodyType type, Vec2 position, float angle) {
        b2BodyDef body;
        body.type = type;
        body.position = place(position);
        body.angle = angle;
        return world_.CreateBody(&body);
    }

    /// Puts a kinematic body where it was, on its way to where it is.
    void steer(b2Body& body, Vec2 end, Vec2 velocity, float angle) const {
        body.SetTransform(place(end - velocity * tick_seconds), angle);
        body.SetLinearVelocity(metres(velocity));
    }

    /// A little slimmer than the player, so that a prop which the player only touches is not pushed away.
    void add_player(const Gait& gait, Vec2 centre) {
        player_ = make_body(b2_kinematicBody, centre, 0);
        // All in px. The trunk is slimmer again than the ends, so that its corners catch on nothing.
        constexpr double slimming = 0.2;
        constexpr double trunk_slimming = 0.1;
        constexpr double least_half_trunk = 1;
        const double radius = gait.radius - slimming;
        for (const double end : {-gait.half_axis, gait.half_axis})
            add_ground(*player_, circle_shape({0, metres(end)}, radius));
        if (gait.half_axis > least_half_trunk)
            add_ground(*player_, box_shape({radius - trunk_slimming, gait.half_axis}));
        for (b2Fixture* fixture = player_->GetFixtureList(); fixture; fixture = fixture->GetNext())
            fixture->SetFriction(player_friction);
    }

    void add_prop(const PropShape& shape, const PropState& prop) {
        b2Body& body = *make_body(b2_dynamicBody, prop.position, static_cast<float>(prop.angle));
        body.GetUserData().pointer = props_.size();
        props_.push_back(&body);
        const b2CircleShape circle = circle_shape({0, 0}, shape.half.x);
        const b2PolygonShape box = box_shape(shape.half);
        b2FixtureDef fixture;
        fixture.shape = shape.round ? static_cast<const b2Shape*>(&circle) : &box;
        b2MassData unit{};
        fixture.shape->ComputeMass(&unit, 1);
        fixture.density = static_cast<float>(shape.prop().mass) / unit.mass;
        fixture.friction = static_cast<float>(shape.prop().friction);
        fixture.restitution = static_cast<float>(shape.prop().bounce);
        body.CreateFixture(&fixture);
        body.SetLinearVelocity(metres(prop.velocity));
        body.SetAngularVelocity(static_cast<float>(prop.spin));
        body.SetAwake(prop.awake);
    }

    void load_ground_near(const CompiledLevel& compiled, const Frames& frames, std::size_t index,
                          const PropState& prop) {
        constexpr double look_ahead = 80;  // In px. Box2D moves a body 64 px a step at most.
        const Box near = Box::around(prop.position, compiled.props[index].reach() + look_ahead);
        for (const PropTerrain::CellIndex& cell : new_cells(no_frame, near))
            add_cell(compiled.prop_terrain->cell(compiled, compiled.terrain, cell), no_frame, origin_, frames);
        compiled.carried_ground_index.query(frames, near, [&](int carried) {
            const CarriedGround& ground = compiled.carried_ground[carried];
            for (const PropTerrain::CellIndex& cell :
                 new_cells(ground.frame, frames.shift(ground.frame).unmoved(near))) {
                const Vec2 corner{cell.first * PropTerrain::cell_size, cell.second * PropTerrain::cell_size};
                add_cell(ground.prop_terrain->cell(compiled, ground.terrain, cell), ground.frame, corner, frames);
            }
        });
    }

    /// The frame's cells in an area at rest that have not been loaded. They then count as loaded.
    std::vector<PropTerrain::CellIndex> new_cells(FrameIndex frame, const Box& area) {
        const auto cell = [](double px) { return static_cast<int>(std::floor(px / PropTerrain::cell_size)); };
        std::set<PropTerrain::CellIndex>& loaded = loaded_[frame].cells;
        std::vector<PropTerrain::CellIndex> found;
        for (int x = cell(area.min.x); x <= cell(area.max.x); ++x) {
            for (int y = cell(area.min.y); y <= cell(area.max.y); ++y) {
                const bool is_new = loaded.emplace(x, y).second;
                if (is_new) found.emplace_back(x, y);
            }
        }
        return found;
    }

    b2Body* make_ground(FrameIndex frame, Vec2 origin, const Frames& frames) {
        b2Body* body = make_body(b2_staticBody, origin, 0);
        if (frame != no_frame) follow_frame(carried_.emplace_back(CarriedBody{body, frame, origin}), frames);
        return body;
    }

    /// `origin` is a point near the cell, from which its shapes are measured.
    void add_cell(const PropTerrain::Cell& cell, FrameIndex frame, Vec2 origin, const Frames& frames) {
        b2Body& ground = frame == no_frame ? *ground_ : *make_ground(frame, origin, frames);
        add_sides(ground, cell.sides, origin);
        for (const auto& [ledge, sides] : cell.ledges) {
            b2Body* body = make_ground(frame, origin, frames);
            ledge_of_[body] = ledge;
            add_sides(*body, sides, origin);
        }
        for (const auto& [line, radius] : cell.planets) {
            const bool is_new = loaded_[frame].planets.insert({line.a.x, line.a.y, radius}).second;
            if (is_new) add_ground(ground, circle_shape(metres(line.a - origin), radius));
        }
    }

    /// Gives the body whatever the game has changed since the last step, and its gravity.
    void hand_over(const CompiledLevel& compiled, std::size_t index, const PropState& prop) {
        b2Body& body = *props_[index];
        const PropState& seen = seen_[index];
        if (prop.grip == Grip::lost) {
            body.SetEnabled(false);
            return;
        }
        if (prop.position != seen.position || prop.angle != seen.angle)
            body.SetTransform(place(prop.position), static_cast<float>(prop.angle));
        if (prop.velocity != seen.velocity) hand_over_velocity(body, prop);
        const Guidance guidance = guidance_[index];
        hand_over_spin(body, static_cast<float>(prop.spin),
                       guidance == Guidance::fixed_spin || guidance == Guidance::free_slide);
        const Immersion immersion = immersion_of(compiled, state_->dynamic.frames, compiled.props[index], prop);
        const auto drag = static_cast<float>(immersion.drag);
        body.SetLinearDamping(drag + (guidance == Guidance::settling && touches_a_prop(body) ? settling_damping : 0));
        body.SetAngularDamping(compiled.props[index].round ? drag + rolling_resistance : 0);
        if (prop.awake && !body.IsAwake()) body.SetAwake(true);
        if (!body.IsAwake()) return;
        body.ApplyForceToCenter(body.GetMass() * metres(prop.pull * (1 - immersion.lift)), false);
        load_ground_near(compiled, state_->dynamic.frames, index, prop);
    }

    static void hand_over_velocity(b2Body& body, const PropState& prop) {
        if (prop.frame == no_frame || !body.IsAwake()) return body.SetLinearVelocity(metres(prop.velocity));
        // A frame turns the velocity in every tick, and setting it would restart the wait before it falls asleep.
        body.ApplyLinearImpulseToCenter(body.GetMass() * (metres(prop.velocity) - body.GetLinearVelocity()), false);
    }

    static void hand_over_spin(b2Body& body, float spin, bool is_fixed) {
        body.SetFixedRotation(is_fixed);  // A change of this clears the body's spin.
        const float change = spin - body.GetAngularVelocity();
        if (change == 0) return;
        if (is_fixed || !body.IsAwake()) {
            body.SetAngularVelocity(spin);
        } else {
            // Setting the spin would restart the wait before it falls asleep.
            body.ApplyAngularImpulse(change * body.GetInertia(), false);
        }
    }

    void take_back(const b2Body& body, PropState& prop) const {
        if (!body.IsEnabled() || (!body.IsAwake() && !prop.awake)) return;
        prop.position = origin_ + pixels(body.GetPosition());
        prop.angle = body.GetAngle();
        prop.turn = {body.GetTransform().q.c, body.GetTransform().q.s};
        prop.velocity = pixels(body.GetLinearVelocity());
        prop.spin = body.GetAngularVelocity();
        prop.awake = body.IsAwake();
    }

    b2World world_{{0, 0}};
    Vec2 origin_;                  ///< Near the props, where floats are finest.
    std::vector<PropState> seen_;  ///< The props as the last step left them.
    b2Body* ground_ = nullptr;
    b2Body* player_ = nullptr;
    std::vector<b2Body*> sliders_;
    std::vector<b2Body*> props_;
    std::map<const b2Body*, LedgeIndex> ledge_of_;  ///< For each body of ground that crumbles.
    std::vector<CarriedBody> carried_;
    std::map<FrameIndex, LoadedGround> loaded_;
    // For the listener, during a step.
    State* state_ = nullptr;
    const CompiledLevel* compiled_ = nullptr;
    std::span<const Guidance> guidance_;
};

RigidBodies::RigidBodies(const CompiledLevel& compiled, const State& state) {
    const std::lock_guard lock(box2d_lock());
    engine_ = std::make_unique<Engine>(compiled, state);
}

RigidBodies::~RigidBodies() = default;

void RigidBodies::step(const CompiledLevel& compiled, State& state, Vec2 player_from,
                       std::span<const Guidance> guidance) {
    const std::lock_guard lock(box2d_lock());
    engine_->step(compiled, state, player_from, guidance);
}

}  // namespace apsis
