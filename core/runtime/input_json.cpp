#include "core/runtime/input_json.h"

#include <algorithm>

namespace apsis {
namespace {

Gun read_gun(const Json& json) {
    const std::string name = lower_case(trimmed(as_text(json)));
    if (name != "red" && name != "blue") must_be(json, "red or blue");
    return name == "red" ? Gun::red : Gun::blue;
}

double read_axis(const Json& json) {
    const double axis = as_number(json);
    if (std::abs(axis) > 1) must_be(json, "from -1 to 1");
    return axis;
}

/// Adding zero turns -0 into 0.
double finite_or_zero(double number) {
    return std::isfinite(number) ? number + 0.0 : 0;
}

}  // namespace

bool read_input_member(std::string_view key, const Json& json, Input& input) {
    if (key == "move") {
        input.move = read_axis(json);
    } else if (key == "climb") {
        input.climb = read_axis(json);
    } else if (key == "dash") {
        input.dash = as_bool(json);
    } else if (key == "jump") {
        input.jump = as_bool(json);
    } else if (key == "aim") {
        input.aim = as_number(json);
    } else if (key == "grab") {
        input.grab = as_bool(json);
    } else if (key == "fire") {
        input.fire = as_bool(json);
    } else if (key == "resync") {
        input.resync = as_bool(json);
    } else if (key == "gun") {
        input.gun = read_gun(json);
    } else {
        return false;
    }
    return true;
}

JsonObject& add_input(JsonObject& object, const Input& input) {
    if (input.move != 0) object.add_number("move", input.move);
    if (input.climb != 0) object.add_number("climb", input.climb);
    if (input.jump) object.add("jump", "true");
    if (input.dash) object.add("dash", "true");
    if (input.aim != 0) object.add_number("aim", input.aim);
    if (input.grab) object.add("grab", "true");
    if (input.fire) object.add("fire", "true");
    if (input.gun == Gun::blue) object.add_text("gun", "blue");
    if (input.resync) object.add("resync", "true");
    return object;
}

Input as_played(Input input) {
    input.move = std::clamp(finite_or_zero(input.move), -1.0, 1.0);
    input.climb = std::clamp(finite_or_zero(input.climb), -1.0, 1.0);
    input.aim = finite_or_zero(input.aim);
    return input;
}

}  // namespace apsis
