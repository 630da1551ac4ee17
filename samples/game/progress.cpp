#include "samples/game/progress.h"

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <nlohmann/json.hpp>
#include <random>

namespace apsis::game {
namespace {

constexpr const char* format_name = "apsis-progress";

void keep_best(std::map<std::string, Record>& records, const std::string& level, Record run) {
    Record& best = records.try_emplace(level, run).first->second;
    best = {std::min(best.ticks, run.ticks), std::max(best.stars, run.stars)};
}

int count_in(const nlohmann::json& record, const char* key) {
    const double count = record.at(key).get<double>();
    if (count < 0 || count > 2e9) throw std::range_error(std::string(key) + " is out of range");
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
    if (read()) write();
}

void SavedGame::set_camera_turns(bool turns) {
    const bool readable = read();
    camera_turns_ = turns;
    if (readable) write();
}

bool SavedGame::read() {
    if (path_.empty()) return false;
    try {
        if (!std::filesystem::exists(path_)) return true;
        const nlohmann::json root = nlohmann::json::parse(std::ifstream(path_));
        if (root.at("format") != format_name || root.at("version") != 1)
            throw std::range_error("it is of another format or a newer version");
        for (const auto& [level, record] : root.at("levels").items())
            keep_best(records_, level, {count_in(record, "ticks"), count_in(record, "stars")});
        camera_turns_ = root.value("camera_turns", false);
        return true;
    } catch (const std::exception& error) {
        trouble_ = "Progress is not being saved, since this file cannot be read:\n" + path_ + "\n" +
                   std::string(error.what()).substr(0, 120);
        return false;
    }
}

void SavedGame::write() {
    namespace fs = std::filesystem;
    nlohmann::json root{
        {"format", format_name}, {"version", 1}, {"camera_turns", camera_turns_}, {"levels", nlohmann::json::object()}};
    for (const auto& [level, record] : records_)
        root["levels"][level] = {{"ticks", record.ticks}, {"stars", record.stars}};
    std::error_code error;
    fs::create_directories(fs::path(path_).parent_path(), error);
    const std::string staged = path_ + "." + std::to_string(std::random_device()());
    std::ofstream file(staged);
    file << root.dump(2, ' ', false, nlohmann::json::error_handler_t::replace) << '\n';
    file.close();
    if (file) fs::rename(staged, path_, error);
    trouble_ = file && !error ? "" : "Progress could not be saved to\n" + path_;
    fs::remove(staged, error);
}

}  // namespace apsis::game
