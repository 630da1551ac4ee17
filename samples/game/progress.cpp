#include "samples/game/progress.h"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "core/base/files.h"
#include "core/base/paths.h"

namespace apsis::game {
namespace {

constexpr const char* format_name = "apsis-progress";
constexpr int format_version = 1;
/// Within what an `int` holds.
constexpr double largest_count = 2e9;
/// So that the cause fits on the screen.
constexpr std::size_t longest_cause = 120;

void keep_best(std::map<std::string, Record>& records, const std::string& level, Record run) {
    Record& best = records.try_emplace(level, run).first->second;
    best = {std::min(best.ticks, run.ticks), std::max(best.stars, run.stars)};
}

int count_in(const nlohmann::json& record, const char* key) {
    const double count = record.at(key).get<double>();
    if (count < 0 || count > largest_count) throw std::range_error(std::string(key) + " is out of range");
    return static_cast<int>(count);
}

}  // namespace

SavedGame::SavedGame(std::string path) : path_(std::move(path)) {
    read();
}

std::optional<Record> SavedGame::of(const std::string& level) const {
    const auto found = records_.find(level);
    return found == records_.end() ? std::nullopt : std::optional(found->second);
}

// Each change reads the file again first, in case another copy of the game has written it.
void SavedGame::note_win(const std::string& level, Record run) {
    keep_best(records_, level, run);
    const bool readable = read();
    if (readable) write();
}

void SavedGame::set_camera_turns(bool turns) {
    const bool readable = read();
    camera_turns_ = turns;
    if (readable) write();
}

bool SavedGame::read() {
    if (path_.empty()) return false;
    if (!files::exists(path_)) return true;
    try {
        const Result<std::string> text = files::read_named(path_);
        if (!text) throw std::runtime_error(text.error().message);
        const nlohmann::json root = nlohmann::json::parse(*text);
        if (root.at("format") != format_name || root.at("version") != format_version)
            throw std::range_error("it is of another format or a newer version");
        for (const auto& [level, record] : root.at("levels").items())
            keep_best(records_, level, {count_in(record, "ticks"), count_in(record, "stars")});
        camera_turns_ = root.value("camera_turns", false);
        return true;
    } catch (const std::exception& error) {
        trouble_ = "Progress is not being saved, since this file cannot be read:\n" + path_ + "\n" +
                   std::string(error.what()).substr(0, longest_cause);
        return false;
    }
}

void SavedGame::write() {
    nlohmann::json root{{"format", format_name},
                        {"version", format_version},
                        {"camera_turns", camera_turns_},
                        {"levels", nlohmann::json::object()}};
    for (const auto& [level, record] : records_)
        root["levels"][level] = {{"ticks", record.ticks}, {"stars", record.stars}};
    const std::string text = root.dump(2, ' ', false, nlohmann::json::error_handler_t::replace) + '\n';
    Result<> saved = files::make_private_folder(paths::parent(files::absolute(path_)));
    if (saved) saved = files::write(path_, text);
    trouble_ = saved ? "" : "Progress could not be saved to\n" + path_;
}

}  // namespace apsis::game
