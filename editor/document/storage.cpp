#include "editor/document/storage.h"
#include "core/base/paths.h"
#include "core/format/encoding.h"
#include "core/format/shared_files.h"

namespace apsis {

Storage::Storage(const LevelFile& file) : file_(file.path, file.fingerprint), has_comments_(file.had_comments) {
    track(file.level.settings());
}

Storage::Shared Storage::as_read(const std::string& path, const Result<std::string>& bytes, std::string text) {
    const FileWatch::Version version = bytes ? FileWatch::Version(fingerprint_of(*bytes)) : std::nullopt;
    return {{path, version}, std::move(text), has_comments(bytes.and_then(decode_text).value_or(""))};
}

void Storage::track(const Settings& settings) {
    for (const std::string& path : shared_paths(settings)) {
        if (shared_.contains(path)) continue;
        // The step that first names a file may have changed what it holds, too.
        const Result<std::string> bytes = files::read_named(path);
        Settings on_disk = settings;
        take_shared_file(on_disk, path, bytes);
        shared_[path] = as_read(path, bytes, shared_texts(on_disk)[path]);
    }
}

std::map<std::string, std::string> Storage::edited_shared(const Settings& settings) const {
    std::map<std::string, std::string> texts = shared_texts(settings);
    std::erase_if(texts, [&](const auto& entry) {
        return !shared_.contains(entry.first) || shared_.at(entry.first).text == entry.second;
    });
    return texts;
}

Names Storage::follow_shared(History& history) {
    Names followed;
    for (auto& entry : shared_) {
        const std::string& path = entry.first;
        Shared& shared = entry.second;
        const bool has_changed = shared.watch.notice();
        if (!has_changed) continue;
        const Result<std::string> bytes = files::read_named(path);
        const bool edited = edited_shared(history.current().edit.level.settings()).contains(path);
        std::string text;
        history.rewrite([&](Level& level) {
            Settings settings = level.settings();
            const std::string held = shared_texts(settings)[path];
            take_shared_file(settings, path, bytes);
            // A file that is gone or half written leaves what is held, until it can be read again.
            const std::string taken = shared_texts(settings)[path];
            if (taken.empty()) return;
            text = taken;
            if (held == shared.text || held.empty()) level.set(std::move(settings));
        });
        if (text.empty()) continue;
        const FileWatch before = shared.watch;
        shared = as_read(path, bytes, text);
        // An edit that was made to the version before must not be saved over this one unasked.
        if (edited) {
            shared.watch = before;
        } else {
            followed.push_back(path);
        }
    }
    return followed;
}

Storage::Losses Storage::losses(const Settings& settings, const std::string& path) const {
    Losses found;
    const auto weigh = [&](const FileWatch& watch, bool commented) {
        if (watch.differs()) found.outside_changes.push_back(watch.path());
        if (commented) found.comments.push_back(watch.path());
    };
    if (path == file_.path()) weigh(file_, has_comments_);
    for (const auto& entry : edited_shared(settings))
        weigh(shared_.at(entry.first).watch, shared_.at(entry.first).has_comments);
    return found;
}

Result<> Storage::save_shared(const Settings& settings) {
    for (const auto& [shared_path, shared_text] : edited_shared(settings)) {
        Result<> written = files::write_keeping_previous(shared_path, shared_text);
        if (!written) return written;
        shared_[shared_path] = as_read(shared_path, shared_text, shared_text);
    }
    return {};
}

Result<FileWatch> Storage::write(const Level& level, const std::string& path) {
    const Result<std::string> text = write_level_for(level, path);
    if (!text) return fail(text.error());
    const Result<> written = files::write_keeping_previous(path, *text);
    if (!written) return fail(written.error());
    files::sweep(paths::parent(files::absolute(path)));
    return FileWatch(files::absolute(path), fingerprint_of(*text));
}

void Storage::take_written(FileWatch file) {
    file_ = std::move(file);
    has_comments_ = false;
}

}  // namespace apsis
