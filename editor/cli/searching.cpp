#include "editor/cli/searching.h"

#include <algorithm>

#include "core/base/files.h"
#include "core/base/unicode.h"
#include "core/format/project_file.h"
#include "editor/convert/used_files.h"

namespace apsis::cli {

Result<LevelsToSearch> levels_to_search(const Names& files) {
    std::vector<ListedLevel> levels;
    for (const std::string& file : files) {
        const auto listed = list_levels(file);
        if (!listed) return tl::unexpected(listed.error());
        levels.insert(levels.end(), listed->begin(), listed->end());
    }
    const bool is_list = levels.size() > 1 || is_world_path(files.front()) || is_project_path(files.front());
    return LevelsToSearch{std::move(levels), is_list};
}

std::size_t bytes_in(int mebibytes) {
    return static_cast<std::size_t>(mebibytes) << 20U;
}

std::string take_name(std::string name, std::set<std::string>& taken) {
    while (taken.contains(name)) name += "_";
    taken.insert(name);
    return name;
}

Result<> check_replaceable_by_replay(const std::string& out, const LevelFile& file) {
    Result<> unused = UsedFiles(file.level, {file.path}).check_replaceable(out);
    if (!unused) return unused;
    const std::string target = files::real_path(out);
    if (!files::is_file(target) || files::size(target) == 0) return {};
    const Result<Replay> old = load_replay(target);
    if (old) return {};
    return fail(out + ": it is not a replay that can be read, so --out will not replace it. " + old.error().message);
}

std::string position_json(Vec2 position) {
    return json_vector({std::round(position.x), std::round(position.y)});
}

std::string leeway_json(const Leeway& moment) {
    return JsonObject()
        .add_number("tick", moment.tick)
        .add("position", position_json(moment.at))
        .add_number("early", moment.early)
        .add_number("late", moment.late)
        .line();
}

void add_verdict(JsonObject& object, const Solution& solution) {
    object.add_text("verdict", name_of(solution.verdict));
    if (solution.verdict == Verdict::solved) {
        object.add_number("ticks", solution.replay.ticks()).add("jumps", json_line(solution.jumps, leeway_json));
        if (!solution.dashes.empty()) object.add("dashes", json_line(solution.dashes, leeway_json));
    } else {
        object.add_text("reason", solution.reason);
        if (!solution.obstacle.empty()) object.add_text("obstacle", solution.obstacle);
    }
    if (solution.verdict == Verdict::unknown)
        object.add("nearest", position_json(solution.nearest)).add_number("distance", std::round(solution.distance));
}

void add_lack_of_verdict(JsonObject& object) {
    object.add_text("verdict", name_of(Verdict::unknown))
        .add_text("reason", "The level cannot be read, or has errors.");
}

Verdict worst_of(const std::vector<Verdict>& verdicts) {
    for (const Verdict bad : {Verdict::impossible, Verdict::unknown}) {
        if (std::ranges::find(verdicts, bad) != verdicts.end()) return bad;
    }
    return Verdict::solved;
}

std::string on_one_line(std::string_view text) {
    const auto is_control = [](char32_t c) { return c < U' ' || (c >= U'\x7f' && c <= U'\x9f'); };
    std::u32string characters = characters_of(text);
    std::ranges::replace_if(characters, is_control, U' ');
    return to_utf8(characters).value_or("");
}

}  // namespace apsis::cli
