#pragma once

#include <set>

#include "core/format/json_writer.h"
#include "core/format/level_list.h"
#include "core/solver/solve.h"
#include "editor/cli/commands.h"

/// What `solve` and `audit` share.
namespace apsis::cli {

/// The levels that the command is about.
struct LevelsToSearch {
    std::vector<ListedLevel> levels;
    bool is_list = false;  ///< Each level is answered under its id, even if there is only one.
};

Result<LevelsToSearch> levels_to_search(const Names& files);

std::size_t bytes_in(int mebibytes);

/// The first of "name", "name_" and so on that is not taken, which it then is.
std::string take_name(std::string name, std::set<std::string>& taken);

/// Only a replay, or an empty file, may be replaced: `--out *.level.json` would otherwise lose a level.
Result<> check_replaceable_by_replay(const std::string& out, const LevelFile& file);

/// To the nearest px.
std::string position_json(Vec2 position);
std::string leeway_json(const Leeway& moment);
/// The verdict, and the route's figures or why there is none.
void add_verdict(JsonObject& object, const Solution& solution);
/// For a level of a list that cannot be used.
void add_lack_of_verdict(JsonObject& object);
/// Of a list: impossible if any is, and solved if all are.
Verdict worst_of(const std::vector<Verdict>& verdicts);

/// An id is any text, and a control character in it would move the terminal's cursor.
std::string on_one_line(std::string_view text);

}  // namespace apsis::cli
