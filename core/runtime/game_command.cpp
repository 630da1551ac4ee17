#include "core/runtime/game_command.h"

#include <algorithm>

#include "core/runtime/input_json.h"

namespace apsis {
namespace {

Deed read_deed(const Json& json) {
    const auto found = std::ranges::find(deed_names, as_text(json));
    if (found == deed_names.end())
        throw BadValue(
            json, "no command is called " + in_quotes(as_text(json)) + "." + suggestion(as_text(json), deed_names));
    return static_cast<Deed>(found - deed_names.begin());
}

Input read_walker_input(const Json& object) {
    Input input;
    for_each_member(object, [&](std::string_view key, const Json& json) {
        const bool is_known = read_input_member(key, json, input);
        if (!is_known) throw BadValue(json, "an input has no such field.");
    });
    return input;
}

void read_command_member(std::string_view key, const Json& json, GameCommand& command) {
    if (key == "do") {
        command.deed = read_deed(json);
    } else if (key == "id") {
        command.id = as_text(json);
    } else if (key == "name") {
        command.name = as_text(json);
    } else if (key == "vector") {
        command.vector = as_vector(json);
    } else if (key == "amount") {
        command.amount = as_number(json);
    } else if (key == "most") {
        command.most = as_number(json);
    } else if (key == "seconds") {
        command.seconds = as_number(json);
    } else if (key == "on") {
        command.on = as_bool(json);
    } else if (key == "input") {
        command.input = read_walker_input(json);
    } else if (key == "fields") {
        command.fields = json_text(json);
    } else if (key != "tick") {
        throw BadValue(json, "a command has no such field.");
    }
}

/// A game may have written them on many lines, and with comments. They were read when the command was taken.
std::string fields_on_one_line(const std::string& fields) {
    std::string line;
    const Result<> read = read_json_text(fields, [&](const Json& json) { line = json_text(json); });
    return read ? line : "{}";
}

}  // namespace

TimedCommand read_command(const Json& object) {
    TimedCommand timed;
    for_each_member(object,
                    [&](std::string_view key, const Json& json) { read_command_member(key, json, timed.command); });
    required_member(object, "do");
    const Json& tick = required_member(object, "tick");
    timed.tick = as_integer(tick);
    if (timed.tick < 0) must_be(tick, "0 or more");
    return timed;
}

std::string write_command(const TimedCommand& timed) {
    const GameCommand& command = timed.command;
    JsonObject object;
    object.add_number("tick", timed.tick).add_text("do", deed_names[static_cast<std::size_t>(command.deed)]);
    if (!command.id.empty()) object.add_text("id", command.id);
    if (!command.name.empty()) object.add_text("name", command.name);
    if (command.vector != Vec2{}) object.add("vector", json_vector(command.vector));
    if (command.amount != 0) object.add_number("amount", command.amount);
    if (command.most != 0) object.add_number("most", command.most);
    if (command.seconds != 0) object.add_number("seconds", command.seconds);
    if (command.on) object.add("on", json_bool(*command.on));
    if (command.input != Input{}) {
        JsonObject input;
        object.add("input", add_input(input, command.input).line());
    }
    if (!command.fields.empty()) object.add("fields", fields_on_one_line(command.fields));
    return object.line();
}

}  // namespace apsis
