#include "editor/cli/playtest_report.h"

#include <fmt/core.h>

#include "core/base/text.h"
#include "core/format/json_writer.h"
#include "core/playtest/summary.h"
#include "core/sim/tick.h"
#include "editor/cli/searching.h"
#include "editor/cli/table.h"

namespace apsis::cli {
namespace {

using playtest::attempt_title;
using playtest::Change;
using playtest::HotSpot;
using playtest::Mishap;
using playtest::Returned;
using playtest::spot_text;
using playtest::Summary;

struct MishapName {
    Mishap mishap;
    const char* key;
    const char* heading;
};

constexpr std::array mishap_names{MishapName{Mishap::death, "deaths", "Deaths"},
                                  MishapName{Mishap::give_up, "give_ups", "Gave up"},
                                  MishapName{Mishap::restart, "restarts", "Started again"}};

std::vector<HotSpot> hot_spots_in(const PlaytestedLevel& level, Mishap mishap) {
    return playtest::hot_spots(playtest::spots_of(mishap, level.attempts));
}

TableRow summary_row(const PlaytestedLevel& level) {
    const Summary summary = playtest::summary_of(level.attempts);
    const auto time = [](std::optional<int> ticks) { return ticks ? playtest::time_text(*ticks) : ""; };
    return {on_one_line(level.id),
            summary.testers == 0 ? "not tried" : playtest::completion_text(summary),
            std::to_string(summary.attempts),
            time(summary.median_time),
            time(summary.best_time),
            std::to_string(summary.deaths),
            std::to_string(summary.give_ups),
            std::to_string(summary.notes)};
}

void add_hot_spot_lines(const PlaytestedLevel& level, Names& lines) {
    constexpr std::size_t most_listed = 3;
    for (const MishapName& name : mishap_names) {
        const std::vector<HotSpot> spots = hot_spots_in(level, name.mishap);
        std::string places;
        std::size_t elsewhere = 0;
        for (std::size_t i = 0; i < spots.size(); ++i) {
            if (i >= most_listed) {
                elsewhere += spots[i].count;
                continue;
            }
            places += ::fmt::format("{}{} near {}", i == 0 ? "" : "; ", spots[i].count, spot_text(spots[i].middle));
        }
        if (elsewhere > 0) places += ::fmt::format("; {} elsewhere", elsewhere);
        if (!places.empty()) lines.push_back(::fmt::format("{}: {}.", name.heading, places));
    }
}

/// Those that matter most come first.
void add_change_lines(const PlaytestedLevel& level, Names& lines) {
    constexpr std::size_t most_listed = 20;
    std::size_t changed = 0;
    for (const Change change : {Change::no_longer_wins, Change::now_wins, Change::other_way}) {
        for (std::size_t i = 0; i < level.reruns.size(); ++i) {
            const playtest::Rerun& rerun = level.reruns[i];
            if (rerun.change != change) continue;
            ++changed;
            if (changed > most_listed) continue;
            lines.push_back(::fmt::format("  {}: {}, at {}.", attempt_title(level.attempts[i]),
                                          playtest::change_text(*level.attempts[i].attempt, rerun),
                                          spot_text(rerun.parting)));
        }
    }
    if (changed > most_listed) lines.push_back(::fmt::format("  --json lists {} more.", changed - most_listed));
}

Names level_details(const PlaytestedLevel& level) {
    Names lines;
    add_hot_spot_lines(level, lines);
    for (const Returned& returned : level.attempts) {
        for (const playtest::Note& note : returned.attempt->notes)
            lines.push_back(::fmt::format("Note by {} at {}: {}", returned.tester, spot_text(note.spot), note.text));
    }
    lines.insert(lines.end(), level.sentences.begin(), level.sentences.end());
    add_change_lines(level, lines);
    return lines;
}

std::string seconds_json(std::optional<int> ticks) {
    return ticks ? number_text(*ticks * tick_seconds, 3) : "null";
}

JsonObject& add_place(JsonObject& object, const playtest::Spot& spot) {
    object.add("at", json_line({number_text(spot.at_rest.x, 0), number_text(spot.at_rest.y, 0)}));
    return object.add("on", spot.carrier.id.empty() ? "null" : json_string(spot.carrier.id));
}

JsonObject attempt_object(const Returned& returned) {
    JsonObject object;
    object.add_text("tester", returned.tester).add_number("attempt", returned.number);
    return object;
}

std::string hot_spot_json(const HotSpot& spot) {
    JsonObject object;
    return add_place(object, spot.middle).add("count", std::to_string(spot.count)).line();
}

std::string notes_json(const PlaytestedLevel& level) {
    Names notes;
    for (const Returned& returned : level.attempts) {
        for (const playtest::Note& note : returned.attempt->notes) {
            JsonObject object = attempt_object(returned);
            notes.push_back(add_place(object, note.spot).add_text("text", note.text).line());
        }
    }
    return json_line(notes);
}

std::string changes_json(const PlaytestedLevel& level) {
    if (level.reruns.empty()) return "null";
    Names changes;
    for (std::size_t i = 0; i < level.reruns.size(); ++i) {
        const playtest::Rerun& rerun = level.reruns[i];
        if (rerun.change == Change::none) continue;
        JsonObject object = attempt_object(level.attempts[i]);
        object.add_text("change", playtest::change_names[static_cast<std::size_t>(rerun.change)]);
        changes.push_back(add_place(object, rerun.parting).add_number("same_until", rerun.parting.tick).line());
    }
    return json_line(changes);
}

std::string playtested_json(const PlaytestedLevel& level) {
    const Summary summary = playtest::summary_of(level.attempts);
    JsonObject spots;
    for (const MishapName& name : mishap_names)
        spots.add(name.key, json_line(hot_spots_in(level, name.mishap), hot_spot_json));
    return JsonObject()
        .add_text("level", level.id)
        .add("testers", std::to_string(summary.testers))
        .add("winners", std::to_string(summary.winners))
        .add("completion", summary.testers == 0 ? "null" : number_text(summary.completion(), 4))
        .add("attempts", std::to_string(summary.attempts))
        .add("wins", std::to_string(summary.wins))
        .add("restarts", std::to_string(summary.restarts))
        .add("give_ups", std::to_string(summary.give_ups))
        .add("deaths", std::to_string(summary.deaths))
        .add("median_seconds", seconds_json(summary.median_time))
        .add("best_seconds", seconds_json(summary.best_time))
        .add("hot_spots", spots.line())
        .add("notes", notes_json(level))
        .add("changes", changes_json(level))
        .add("messages", json_line(level.sentences, json_string))
        .line();
}

}  // namespace

Names playtest_lines(const std::vector<PlaytestedLevel>& levels) {
    std::vector<TableRow> rows{{"Level", "Won by", "Attempts", "Median", "Best", "Deaths", "Gave up", "Notes"}};
    for (const PlaytestedLevel& level : levels) rows.push_back(summary_row(level));
    Names lines = table_lines(rows, "<<>>>>>>");
    for (const PlaytestedLevel& level : levels) {
        const Names details = level_details(level);
        if (details.empty()) continue;
        lines.insert(lines.end(), {"", on_one_line(level.id)});
        // A tester's words must not work the terminal.
        for (const std::string& detail : details) lines.push_back("  " + on_one_line(detail));
    }
    return lines;
}

std::string playtest_json(const std::vector<PlaytestedLevel>& levels, std::size_t testers) {
    return JsonObject()
        .add("testers", std::to_string(testers))
        .add("levels", json_line(levels, playtested_json))
        .line();
}

}  // namespace apsis::cli
