#include "samples/game/saved_playtest.h"

#include "core/base/paths.h"

namespace apsis::game {

SavedPlaytest::SavedPlaytest(std::string path) : path_(std::move(path)) {
    read();
}

void SavedPlaytest::begin(Simulation& simulation, std::string_view level_id) {
    log_.begin(simulation, level_id);
}

void SavedPlaytest::keep(const Simulation& simulation, PlaytestLog::Ending ending) {
    // No replay leads through a reload, so an attempt in which the level changed stays as it was last kept.
    const Outcome kept = log_.keep(simulation, ending);
    if (kept && log_.attempt_count() > 0) write();
}

Outcome SavedPlaytest::add_note(const Simulation& simulation, std::string_view words) {
    Outcome added = log_.add_note(simulation, words);
    if (added) write();
    return added;
}

bool SavedPlaytest::read() {
    if (path_.empty()) return false;
    const files::Stamp stamp = files::stamp(path_);
    if (stamp == stamp_ || !files::exists(path_)) return true;
    Result<std::string> text = files::read(path_);
    const Outcome taken = text ? log_.take_up(std::move(*text), path_) : Outcome{text.error().message};
    if (!taken) {
        trouble_ = "Attempts are kept only until the game ends, since this file cannot be read:\n" + path_;
        return false;
    }
    stamp_ = stamp;
    return true;
}

void SavedPlaytest::write() {
    // Another copy of the game may have written it meanwhile.
    const bool is_readable = read();
    if (!is_readable) return;
    Result<> saved = files::make_private_folder(paths::parent(files::absolute(path_)));
    if (saved) saved = files::write(path_, log_.text());
    stamp_ = files::stamp(path_);
    trouble_ = saved ? "" : "Attempts are kept only until the game ends, since they could not be saved to\n" + path_;
}

}  // namespace apsis::game
