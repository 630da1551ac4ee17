#include "core/playtest/run_json.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "core/runtime/input_json.h"

namespace apsis::playtest {
namespace {

/// The buttons of an input are the sum of these.
enum ButtonBit {
    jump_bit = 1,
    dash_bit = 2,
    grab_bit = 4,
    fire_bit = 8,
    blue_bit = 16,
    resync_bit = 32,
    all_bits = 63
};

/// With no spaces, since these are most of a file.
std::string tight_list(std::span<const double> numbers) {
    std::string json(1, '[');
    for (const double number : numbers) {
        if (json.size() > 1) json += ',';
        json += number_text(number);
    }
    return json + ']';
}

/// Adding zero turns -0 into 0.
Vec2 in_whole_px(Vec2 place) {
    return {std::round(place.x) + 0.0, std::round(place.y) + 0.0};
}

Vec2 checked_place(Vec2 place, const Json& json) {
    if (std::abs(place.x) > furthest_place || std::abs(place.y) > furthest_place)
        throw BadValue(json, "a place is more than 1,000,000,000 px from the origin.");
    return place;
}

int read_count(const Json& json, int most) {
    const int count = as_integer(json);
    if (count < 0 || count > most) must_be(json, fmt::format("from 0 to {}", most));
    return count;
}

HeldInput read_short_input(const Json& json) {
    const std::size_t count = element_count(json);
    if (count < 1 || count > 5) must_be(json, "[ticks, move, buttons, climb, aim], of which the last may be left out");
    HeldInput held{read_count(element_at(json, 0), Attempt::most_ticks)};
    Input& input = held.input;
    if (count > 1) read_input_member("move", element_at(json, 1), input);
    if (count > 3) read_input_member("climb", element_at(json, 3), input);
    if (count > 4) read_input_member("aim", element_at(json, 4), input);
    const int buttons = count > 2 ? read_count(element_at(json, 2), all_bits) : 0;
    input.jump = (buttons & jump_bit) != 0;
    input.dash = (buttons & dash_bit) != 0;
    input.grab = (buttons & grab_bit) != 0;
    input.fire = (buttons & fire_bit) != 0;
    input.gun = (buttons & blue_bit) != 0 ? Gun::blue : Gun::red;
    input.resync = (buttons & resync_bit) != 0;
    return held;
}

std::string write_short_input(const HeldInput& held) {
    const Input& input = held.input;
    int buttons = 0;
    if (input.jump) buttons |= jump_bit;
    if (input.dash) buttons |= dash_bit;
    if (input.grab) buttons |= grab_bit;
    if (input.fire) buttons |= fire_bit;
    if (input.gun == Gun::blue) buttons |= blue_bit;
    if (input.resync) buttons |= resync_bit;
    std::vector numbers{static_cast<double>(held.ticks), input.move, static_cast<double>(buttons), input.climb,
                        input.aim};
    while (numbers.size() > 1 && numbers.back() == 0) numbers.pop_back();
    return tight_list(numbers);
}

FrameName read_carrier(const Json& object) {
    for (std::size_t sort = 0; sort < carrier_keys.size(); ++sort) {
        const Json* id = find_member(object, carrier_keys[sort]);
        if (id) return {as_text(*id), static_cast<Frame::Sort>(sort)};
    }
    return {};
}

void add_carrier(JsonObject& object, const FrameName& carrier) {
    if (!carrier.id.empty()) object.add_text(carrier_keys[static_cast<std::size_t>(carrier.sort)], carrier.id);
}

/// Each pair of numbers is the step from the point before, and the first from the origin.
Points read_steps(const Json& json, std::size_t count) {
    if (element_count(json) != 2 * count) must_be(json, fmt::format("{} numbers, for the leg's ticks", 2 * count));
    Points points;
    points.reserve(count);
    Vec2 point;
    for (std::size_t i = 0; i < count; ++i) {
        point += Vec2{as_number(element_at(json, 2 * i)), as_number(element_at(json, 2 * i + 1))};
        points.push_back(checked_place(point, json));
    }
    return points;
}

std::string write_leg(const Leg& leg) {
    std::vector<double> steps;
    Vec2 before;
    for (const Vec2 point : leg.points) {
        const Vec2 step = in_whole_px(point) - before;
        steps.insert(steps.end(), {step.x, step.y});
        before += step;
    }
    JsonObject object;
    object.add_number("to", leg.last_tick);
    if (leg.follows_leap) object.add("leap", "true");
    add_carrier(object, leg.carrier);
    return object.add("steps", tight_list(steps)).line();
}

}  // namespace

std::vector<HeldInput> read_inputs(const Json& json) {
    std::vector<HeldInput> inputs;
    inputs.reserve(element_count(json));
    int ticks = 0;
    for_each_element(json, [&](const Json& element) {
        inputs.push_back(read_short_input(element));
        ticks += inputs.back().ticks;
        if (ticks > Attempt::most_ticks) throw BadValue(element, "the attempt is longer than the limit of four hours.");
    });
    return inputs;
}

std::string write_inputs(const std::vector<HeldInput>& inputs) {
    return json_line(inputs, write_short_input);
}

std::vector<Leg> read_legs(const Json& json, int last_tick) {
    std::vector<Leg> legs;
    int next_tick = 0;
    for_each_element(json, [&](const Json& object) {
        const Json& to = required_member(object, "to");
        Leg leg{.first_tick = next_tick, .last_tick = read_count(to, last_tick), .carrier = read_carrier(object)};
        if (leg.last_tick < leg.first_tick) must_be(to, "a tick after the leg before");
        const Json* leap = find_member(object, "leap");
        leg.follows_leap = leap && as_bool(*leap);
        leg.points = read_steps(required_member(object, "steps"), leg.points_needed());
        next_tick = leg.last_tick + 1;
        legs.push_back(std::move(leg));
    });
    if (next_tick != last_tick + 1) throw BadValue(json, "they do not last as long as the inputs.");
    return legs;
}

std::string write_legs(const std::vector<Leg>& legs) {
    return json_line(legs, write_leg);
}

Spot read_spot(const Json& object, int last_tick) {
    const auto place = [&](std::string_view key) {
        const Json& json = required_member(object, key);
        return checked_place(as_vector(json), json);
    };
    Spot spot{.tick = read_count(required_member(object, "tick"), last_tick),
              .at = place("at"),
              .carrier = read_carrier(object)};
    spot.at_rest = spot.carrier.id.empty() ? spot.at : place("at_rest");
    return spot;
}

JsonObject spot_object(const Spot& spot) {
    JsonObject object;
    object.add_number("tick", spot.tick).add("at", json_vector(in_whole_px(spot.at)));
    add_carrier(object, spot.carrier);
    if (!spot.carrier.id.empty()) object.add("at_rest", json_vector(in_whole_px(spot.at_rest)));
    return object;
}

}  // namespace apsis::playtest
