#include "core/api/reload_watch.h"

#include <algorithm>
#include <utility>

namespace apsis {
namespace {

/// In which every file is looked at once. With the editor's own delay, a save then shows well within a second.
constexpr std::chrono::duration<double> round_of_stamps{0.25};
/// The same for a reader with no stamps, whose files have to be read.
constexpr std::chrono::duration<double> round_of_readings{0.5};
/// A look at a stamp takes a few microseconds, and a small level has no more files than this.
constexpr std::size_t least_stamps_a_call = 4;
/// An export swaps a bundle by two renames, and some editors save so. A file that is gone for longer is gone.
constexpr std::chrono::milliseconds longest_swap{200};

}  // namespace

bool ReloadWatch::has_news(const std::shared_ptr<const LevelFiles>& files, Clock::time_point now) {
    if (files != files_) {
        files_ = files;
        watch_too(files->versions, files->source.path);
    }
    if (!must_try_again_ && !vanished_at_ && !finds_change(now)) return false;

    Watched fresh;
    bool has_other_bytes = false;
    for (const auto& [path, known] : *watched_) {
        fresh.emplace_back(path, files_->source.version_since(path, known));
        if (fresh.back().second.fingerprint != known.fingerprint) has_other_bytes = true;
    }
    if (waits_for_vanished(fresh, now)) return false;
    watched_ = std::make_shared<const Watched>(std::move(fresh));
    return std::exchange(must_try_again_, false) || has_other_bytes;
}

bool ReloadWatch::confirm_failure(const LevelFiles& tried) {
    const auto was_read_otherwise = [&](const auto& file) {
        const auto read = tried.versions.find(file.first);
        return read != tried.versions.end() && read->second.fingerprint != file.second.fingerprint;
    };
    const bool was_torn = std::ranges::any_of(*watched_, was_read_otherwise);
    watch_too(tried.versions, tried.source.path);
    must_try_again_ = was_torn || std::ranges::any_of(*watched_, [&](const auto& file) { return has_changed(file); });
    return !must_try_again_;
}

void ReloadWatch::watch_too(const FileVersions& versions, const std::string& level_path) {
    FileVersions all(watched_->begin(), watched_->end());
    all.insert(versions.begin(), versions.end());
    Watched watched;
    if (const auto own = all.extract(level_path)) watched.emplace_back(own.key(), own.mapped());
    std::ranges::copy(all, std::back_inserter(watched));
    watched_ = std::make_shared<const Watched>(std::move(watched));
}

std::size_t ReloadWatch::count_to_look_at(Clock::time_point now) {
    const bool has_stamps = files_->source.has_stamps();
    const auto count = static_cast<double>(watched_->size());
    const double rounds = last_look_ ? (now - *last_look_) / (has_stamps ? round_of_stamps : round_of_readings) : 1;
    last_look_ = now;
    looks_owed_ = std::clamp(looks_owed_ + rounds * count, 0.0, count);
    const auto due = static_cast<std::size_t>(looks_owed_);
    looks_owed_ -= static_cast<double>(due);
    return has_stamps ? std::min(std::max(due, least_stamps_a_call), watched_->size()) : due;
}

bool ReloadWatch::has_changed(const FileVersions::value_type& file) const {
    const auto& [path, known] = file;
    const LevelSource& source = files_->source;
    if (source.has_stamps()) return source.stamp_of(path) != known.stamp;
    return source.version_since(path, known).fingerprint != known.fingerprint;
}

bool ReloadWatch::finds_change(Clock::time_point now) {
    const std::size_t count = count_to_look_at(now);
    // The level's own file is the likeliest to change, so it is looked at every time.
    const bool looks_at_first_too = files_->source.has_stamps() && count < watched_->size();
    if (looks_at_first_too && has_changed(watched_->front())) return true;
    for (std::size_t look = 0; look < count; ++look) {
        next_ = (next_ + 1) % watched_->size();
        if (has_changed((*watched_)[next_])) return true;
    }
    return false;
}

bool ReloadWatch::waits_for_vanished(const Watched& fresh, Clock::time_point now) {
    const auto is_still_there = [](const auto& old, const auto& file) {
        return file.second.fingerprint || !old.second.fingerprint;
    };
    const bool has_all = std::ranges::equal(*watched_, fresh, is_still_there);
    const Clock::time_point since = vanished_at_.value_or(now);
    const bool waits = !has_all && now - since < longest_swap;
    vanished_at_ = waits ? std::optional(since) : std::nullopt;
    return waits;
}

}  // namespace apsis
