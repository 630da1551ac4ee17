#include "core/playtest/playtest_file.h"

#include <fmt/core.h>

#include <algorithm>

#include "core/base/files.h"
#include "core/base/paths.h"
#include "core/base/unicode.h"
#include "core/format/project_listing.h"
#include "core/playtest/run_json.h"

namespace apsis::playtest {
namespace {

constexpr FileFormat playtest_format{"apsis-playtest"};
constexpr std::string_view playtest_mark = ".playtest";
constexpr std::string_view json_ending = ".json";

Ending read_ending(const Json& json) {
    const auto found = std::ranges::find(ending_names, as_text(json));
    if (found == ending_names.end()) must_be(json, one_of(ending_names));
    return static_cast<Ending>(found - ending_names.begin());
}

Note read_note(const Json& object, int last_tick) {
    const Json& text = required_member(object, "text");
    if (characters_of(as_text(text)).size() > Note::most_characters)
        throw BadValue(text, "a note has more characters than the limit of 2,000.");
    return {read_spot(object, last_tick), as_text(text)};
}

/// Members that it does not know are passed over: nothing writes a tester's file back.
Attempt read_attempt(const Json& object) {
    Attempt attempt;
    Replay& replay = attempt.replay;
    for (const std::string_view key : {"id", "level", "ending", "inputs", "legs", "end"}) required_member(object, key);
    within([] { return std::string("\"inputs\""); },
           [&] { replay.inputs = read_inputs(required_member(object, "inputs")); });
    const int last_tick = replay.ticks();

    for_each_member(object, [&](std::string_view key, const Json& json) {
        if (key == "id") attempt.id = as_text(json);
        if (key == "level") attempt.level = as_text(json);
        if (key == "name") attempt.level_name = as_text(json);
        if (key == "hash") replay.level_hash = as_text(json);
        if (key == "simulation") replay.simulation = as_integer(json);
        if (key == "ending") attempt.ending = read_ending(json);
        if (key == "start") replay.start = as_point(json);
        if (key == "legs") attempt.track.legs = read_legs(json, last_tick);
        if (key == "end") attempt.track.end = read_spot(json, last_tick);
        if (key == "commands")
            for_each_element(json, [&](const Json& command) { replay.commands.push_back(read_command(command)); });
        if (key == "deaths")
            for_each_element(json, [&](const Json& at) { attempt.track.deaths.push_back(read_spot(at, last_tick)); });
        if (key == "notes")
            for_each_element(json, [&](const Json& note) { attempt.notes.push_back(read_note(note, last_tick)); });
    });
    if (attempt.ticks() != last_tick) throw BadValue(object, "it does not end at the tick at which its inputs do.");
    std::ranges::stable_sort(replay.commands, {}, &TimedCommand::tick);
    for (Spot& death : attempt.track.deaths) death.type = EventType::died;
    return attempt;
}

std::string write_note(const Note& note) {
    return spot_object(note.spot).add_text("text", note.text).line();
}

std::string write_attempt(const Attempt& attempt) {
    const Replay& replay = attempt.replay;
    const auto write_spot = [](const Spot& spot) { return spot_object(spot).line(); };
    JsonObject object;
    object.add_text("id", attempt.id).add_text("level", attempt.level);
    if (!attempt.level_name.empty()) object.add_text("name", attempt.level_name);
    object.add_text("hash", replay.level_hash).add_number("simulation", replay.simulation);
    object.add_text("ending", name_of(attempt.ending)).add("end", write_spot(attempt.track.end));
    if (!attempt.notes.empty()) object.add("notes", json_line(attempt.notes, write_note));
    if (!attempt.track.deaths.empty()) object.add("deaths", json_line(attempt.track.deaths, write_spot));
    if (replay.start) object.add("start", json_vector(*replay.start));
    if (!replay.commands.empty()) object.add("commands", json_line(replay.commands, write_command));
    return object.add("inputs", write_inputs(replay.inputs)).add("legs", write_legs(attempt.track.legs)).line();
}

}  // namespace

Result<Playtest> load_playtest(const std::string& path) {
    Result<std::string> bytes = files::read(path);
    if (!bytes) return fail(bytes.error());
    return read_playtest(std::move(*bytes), path);
}

Result<Playtest> read_playtest(std::string bytes, const std::string& name) {
    Playtest playtest;
    const auto take_attempt = [&](const Json& json) {
        if (playtest.attempts.size() == Playtest::most_attempts)
            throw BadValue(json, "more attempts than the limit of 100,000.");
        playtest.attempts.push_back(within([&] { return fmt::format("attempt {}", playtest.attempts.size() + 1); },
                                           [&] { return read_attempt(json); }));
    };
    const auto read_top = [&](const Json& root) {
        required_member(root, "attempts");
        required_member(root, "tester");
        for_each_member(root, [&](std::string_view key, const Json& json) {
            if (key == "attempts") as_array(json);
            if (key == "tester") playtest.tester = as_text(json);
        });
    };
    const auto read = read_json_bytes(std::move(bytes), name, playtest_format, read_top, {"attempts", take_attempt});
    if (!read) return fail(read.error());
    return playtest;
}

std::string write_playtest(const Playtest& playtest) {
    Names attempts;
    attempts.reserve(playtest.attempts.size());
    for (const Attempt& attempt : playtest.attempts) attempts.push_back(write_attempt(attempt));
    return playtest_format.header().add_text("tester", playtest.tester).add("attempts", json_block(attempts)).file();
}

bool is_playtest_name(std::string_view path) {
    const std::string name = lower_case(paths::file_name(path));
    const std::size_t mark = name.rfind(playtest_mark);
    if (mark == std::string::npos || !name.ends_with(json_ending)) return false;
    // So "my.playtest.level.json" is a level.
    return name.find('.', mark + 1) == name.size() - json_ending.size();
}

bool is_playtest_file(const std::string& path) {
    constexpr std::size_t header_bytes = 200;
    if (is_playtest_name(path)) return true;
    const std::string lower = lower_case(path);
    const bool is_text = lower.ends_with(json_ending) || lower.ends_with(".txt");
    if (!is_text || kind_of_file(path) != FileKind::other || !files::is_file(path)) return false;
    const std::string start = files::read(path).value_or("").substr(0, header_bytes);
    return start.find(json_string(playtest_format.name)) != std::string::npos;
}

Result<Names> playtests_at(const std::string& path) {
    if (!files::is_folder(path)) return Names{path};
    const Result<std::vector<files::Entry>> entries = files::list(path);
    if (!entries) return fail(entries.error());
    Names found;
    for (const files::Entry& entry : *entries) {
        const std::string file = paths::join(path, entry.name);
        if (!is_unlisted_name(entry.name) && is_playtest_file(file)) found.push_back(file);
    }
    if (found.empty()) return fail(path + ": the folder holds no playtest.");
    return found;
}

std::string tester_named_by(std::string_view path) {
    std::string name = valid_utf8(paths::file_name(path));
    if (lower_case(name).ends_with(json_ending)) name.resize(name.size() - json_ending.size());
    const std::size_t mark = lower_case(name).rfind(playtest_mark);
    if (mark != std::string::npos) name.erase(mark, playtest_mark.size());
    return name.empty() ? "tester" : name;
}

}  // namespace apsis::playtest
