#include "core/analysis/replay.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "core/base/files.h"
#include "core/base/hash.h"
#include "core/base/text.h"
#include "core/format/level_file.h"
#include "core/format/reading.h"
#include "core/level/art/without_art.h"
#include "core/level/links.h"
#include "core/runtime/input_json.h"

namespace apsis {
namespace {

constexpr std::array<std::string_view, 6> replay_keys{"inputs", "commands", "start", "simulation", "level", "trail"};
/// A slip in one input is usually in thousands.
constexpr std::size_t most_warnings = 10;

void warn_of_unknown(std::string_view key, std::span<const std::string_view> known, Replay& replay) {
    if (replay.warnings.size() == most_warnings) return;
    replay.warnings.push_back(fmt::format("Unknown field {} does nothing.{}", in_quotes(key), suggestion(key, known)));
}

HeldInput read_held(const Json& object, Replay& replay) {
    HeldInput held;
    for_each_member(object, [&](std::string_view key, const Json& json) {
        if (key == "ticks") {
            held.ticks = as_integer(json);
            if (held.ticks < 0) must_be(json, "0 or more");
            return;
        }
        const bool is_known = read_input_member(key, json, held.input);
        if (!is_known) warn_of_unknown(key, input_keys, replay);
    });
    required_member(object, "ticks");
    return held;
}

TrailPoint read_trail_point(const Json& json) {
    if (element_count(json) != 3) must_be(json, "[tick, x, y]");
    return {as_integer(element_at(json, 0)), {as_number(element_at(json, 1)), as_number(element_at(json, 2))}};
}

/// The inputs have been read already.
void read_root(const Json& root, Replay& replay) {
    required_member(root, "inputs");
    for_each_member(root, [&](std::string_view key, const Json& json) {
        if (key == "inputs") {
            as_array(json);
        } else if (key == "commands") {
            for_each_element(json, [&](const Json& command) { replay.commands.push_back(read_command(command)); });
            std::ranges::stable_sort(replay.commands, {}, &TimedCommand::tick);
        } else if (key == "start") {
            replay.start = as_point(json);
        } else if (key == "simulation") {
            replay.simulation = as_integer(json);
        } else if (key == "level") {
            replay.level_hash = as_text(json);
        } else if (key == "trail") {
            for_each_element(json, [&](const Json& point) { replay.trail.push_back(read_trail_point(point)); });
        } else if (!is_header(key)) {
            warn_of_unknown(key, replay_keys, replay);
        }
    });
}

std::string write_trail_point(const TrailPoint& point) {
    return json_line({std::to_string(point.tick), number_text(point.position.x), number_text(point.position.y)});
}

std::string write_held(const HeldInput& held) {
    JsonObject object;
    return add_input(object.add_number("ticks", held.ticks), held.input).line();
}

}  // namespace

void Replay::append(const Input& input) {
    // A resync acts only on its entry's first tick, so it always starts an entry, and later ticks may join that.
    Input last = inputs.empty() ? Input{} : inputs.back().input;
    last.resync = false;
    if (inputs.empty() || last != input) inputs.push_back({0, input});
    ++inputs.back().ticks;
}

int Replay::ticks() const {
    int total = 0;
    for (const HeldInput& held : inputs) total += held.ticks;
    return total;
}

std::vector<Input> Replay::between(int first, int last) const {
    std::vector<Input> found;
    int begins = 0;
    for (const HeldInput& held : inputs) {
        for (int tick = std::max(begins, first); tick < std::min(begins + held.ticks, last); ++tick) {
            Input input = held.input;
            if (tick != begins) input.resync = false;
            found.push_back(input);
        }
        begins += held.ticks;
    }
    return found;
}

void Replay::truncate(int kept) {
    std::erase_if(commands, [&](const TimedCommand& timed) { return timed.tick >= kept; });
    for (HeldInput& held : inputs) {
        held.ticks = std::min(held.ticks, kept);
        kept -= held.ticks;
    }
    std::erase_if(inputs, [](const HeldInput& held) { return held.ticks == 0; });
}

Result<Replay> load_replay(const std::string& path) {
    Result<std::string> bytes = files::read(path);
    if (!bytes) return fail(bytes.error());
    return read_replay(std::move(*bytes), path);
}

Result<Replay> read_replay(std::string bytes, const std::string& name) {
    Replay replay;
    int total = 0;
    const auto take_input = [&](const Json& json) {
        const HeldInput held = within([&] { return fmt::format("input {}", replay.inputs.size() + 1); },
                                      [&] { return read_held(json, replay); });
        if (held.ticks > Replay::max_ticks - total) throw BadValue(json, "more ticks than the limit of 100,000,000.");
        total += held.ticks;
        replay.inputs.push_back(held);
    };
    const auto read = read_json_bytes(std::move(bytes), name, replay_format,
                                      [&](const Json& root) { read_root(root, replay); }, {"inputs", take_input});
    if (!read) return fail(read.error());
    return replay;
}

std::string write_replay(const Replay& replay) {
    JsonObject root = replay_format.header();
    if (replay.simulation != 0) root.add_number("simulation", replay.simulation);
    if (!replay.level_hash.empty()) root.add_text("level", replay.level_hash);
    if (replay.start) root.add("start", json_vector(*replay.start));
    std::vector<std::string> inputs;
    inputs.reserve(replay.inputs.size());
    for (const HeldInput& held : replay.inputs) inputs.push_back(write_held(held));
    root.add("inputs", json_block(inputs));
    std::vector<std::string> commands;
    commands.reserve(replay.commands.size());
    for (const TimedCommand& timed : replay.commands) commands.push_back(write_command(timed));
    if (!commands.empty()) root.add("commands", json_block(commands));
    if (!replay.trail.empty()) root.add("trail", json_line(replay.trail, write_trail_point));
    return root.file();
}

std::string level_hash(const Level& level) {
    const Level played = without_art(with_shared_files_inlined(level));
    Hash hash;
    hash.add_text(write_level(with_paths(played, [](const std::string&) { return "file"; })));
    return hash.text();
}

}  // namespace apsis
