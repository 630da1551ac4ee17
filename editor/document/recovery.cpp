#include "editor/document/recovery.h"
#include <fmt/core.h>
#include <chrono>
#include <condition_variable>
#include <mutex>
#include <thread>
#include "core/base/paths.h"
#include "core/format/shared_files.h"
#include "editor/document/edits.h"

namespace apsis {
namespace {

constexpr FileFormat recovery_format{"apsis-recovery"};
constexpr std::string_view copy_ending = ".recovery.json";
/// A run of edits is written this often, and not once for each.
constexpr std::chrono::seconds time_between_copies{1};

/// A run's files all start with its name. It holds its lock for as long as it lives.
std::string lock_of(const std::string& folder, const std::string& file) {
    return paths::join(folder, file.substr(0, file.find_first_of("-.")) + ".lock");
}

/// What a copy's file holds.
struct RecoveryCopy {
    std::string path;                           ///< Of the level's own file; empty if it is untitled.
    std::size_t fingerprint = 0;                ///< Of that file, as the editor knew it.
    std::string folder;                         ///< Where the level's paths start.
    std::map<std::string, std::string> shared;  ///< The text of each shared file that was edited, by its path.
    std::string level;
};

Result<RecoveryCopy> load_copy(const std::string& path) {
    constexpr int hexadecimal = 16;
    RecoveryCopy copy;
    const auto read_shared = [&](std::string_view file, const Json& text) {
        copy.shared[std::string(file)] = as_text(text);
    };
    const auto read_member = [&](std::string_view key, const Json& json) {
        if (key == "path") copy.path = as_text(json);
        if (key == "fingerprint") copy.fingerprint = std::strtoull(as_text(json).c_str(), nullptr, hexadecimal);
        if (key == "folder") copy.folder = as_text(json);
        if (key == "shared") for_each_member(json, read_shared);
        if (key == "level") copy.level = as_text(json);
    };
    const auto read =
        read_json_file(path, recovery_format, [&](const Json& root) { for_each_member(root, read_member); });
    if (!read) return fail(read.error());
    return copy;
}

}  // namespace

struct Recovery::Writer {
    /// All that the thread needs, so that it never looks at a document.
    struct Snapshot {
        Level level;
        std::string path;
        FileWatch::Version version;
        std::map<std::string, std::string> shared;

        std::string text() const {
            JsonObject texts;
            for (const auto& entry : shared) texts.add_text(entry.first, entry.second);
            return recovery_format.header()
                .add_text("path", path)
                .add_text("fingerprint", fmt::format("{:x}", version.value_or(0)))
                .add_text("folder", level.settings().folder)
                .add("shared", texts.line())
                .add_text("level", write_level(level))
                .file();
        }
    };
    using Jobs = std::map<std::string, std::optional<Snapshot>>;  ///< By identity. Nothing removes the copy.

    explicit Writer(std::string where) : folder(std::move(where)), thread([this] { run(); }) {}

    void post(const std::string& identity, std::optional<Snapshot> snapshot) {
        const std::scoped_lock guard(mutex);
        waiting[identity] = std::move(snapshot);
        changed.notify_all();
    }

    Result<> carry_out(const std::string& identity, const std::optional<Snapshot>& snapshot) {
        const std::string path = paths::join(folder, name + "-" + identity + std::string(copy_ending));
        if (!snapshot) {
            files::remove(path);
            return {};
        }
        Result<> made = files::make_private_folder(folder);
        if (!made) return made;
        if (!lock || !lock->held()) lock.emplace(lock_of(folder, name));
        return files::write(path, snapshot->text());
    }

    void run() {
        std::unique_lock guard(mutex);
        for (;;) {
            changed.wait(guard, [&] { return ending || !waiting.empty(); });
            if (waiting.empty()) return;
            const Jobs jobs = std::exchange(waiting, {});
            busy = true;
            guard.unlock();
            std::optional<Error> failure;
            for (const auto& [identity, snapshot] : jobs) {
                const Result<> done = carry_out(identity, snapshot);
                if (!done) failure = done.error();
            }
            guard.lock();
            busy = false;
            if (failure && !failing) error = failure;
            failing = failure.has_value();
            changed.notify_all();
            changed.wait_for(guard, time_between_copies, [&] { return ending || (hurried && !waiting.empty()); });
        }
    }

    std::string folder;
    std::string name = fresh_id({});
    std::optional<files::Lock> lock;
    std::mutex mutex;
    std::condition_variable changed;
    Jobs waiting;
    bool busy = false;
    bool hurried = false;  ///< Someone waits, so there is no pause between copies.
    bool ending = false;
    bool failing = false;  ///< The last round failed, and that has been reported.
    std::optional<Error> error;
    std::thread thread;
};

Recovery::Recovery(std::string folder) : writer_(std::make_unique<Writer>(std::move(folder))) {}

Recovery::~Recovery() {
    {
        const std::scoped_lock guard(writer_->mutex);
        writer_->ending = true;
        writer_->changed.notify_all();
    }
    writer_->thread.join();
}

void Recovery::follow(const Document& document) {
    if (!document.unsaved()) return drop(document.identity());
    const auto kept = kept_.find(document.identity());
    if (kept != kept_.end() && kept->second == document.version()) return;
    kept_[document.identity()] = document.version();
    const Storage& storage = document.storage();
    writer_->post(document.identity(), Writer::Snapshot{document.committed(), document.path(), storage.file().known(),
                                                        storage.edited_shared(document.committed().settings())});
}

void Recovery::drop(const std::string& identity) {
    if (!kept_.contains(identity)) return;
    kept_.erase(identity);
    writer_->post(identity, std::nullopt);
}

void Recovery::flush() {
    std::unique_lock guard(writer_->mutex);
    writer_->hurried = true;
    writer_->changed.notify_all();
    writer_->changed.wait(guard, [&] { return writer_->waiting.empty() && !writer_->busy; });
    writer_->hurried = false;
}

std::optional<Error> Recovery::take_error() {
    const std::scoped_lock guard(writer_->mutex);
    return std::exchange(writer_->error, std::nullopt);
}

Names abandoned_copies(const std::string& folder) {
    Names copies;
    files::sweep(folder);
    for (const files::Entry& entry : files::list(folder).value_or(std::vector<files::Entry>{})) {
        const bool is_copy = entry.name.ends_with(copy_ending);
        if (!is_copy && !entry.name.ends_with(".lock")) continue;
        const files::Lock lock(lock_of(folder, entry.name));
        if (!lock.held()) continue;
        if (is_copy) copies.push_back(paths::join(folder, entry.name));
        files::remove(lock_of(folder, entry.name));
    }
    return copies;
}

Result<Document> recover(const std::string& copy) {
    Result<RecoveryCopy> held = load_copy(copy);
    if (!held) return fail(held.error());
    Result<LevelFile> kept = read_level(std::move(held->level), paths::join(held->folder, "recovered"));
    if (!kept) return fail(copy + ": " + kept.error().message);

    LevelFile start{kept->level, held->path};
    if (!held->path.empty()) start = load_level(held->path).value_or(start);
    // If the file has changed since the copy was made, that counts as a change from outside.
    start.fingerprint = held->fingerprint;
    Document document(std::move(start));
    document.commit("Recover", {kept->level});
    change_settings(kept->level, [&](Settings& settings) {
        for (const auto& [file, text] : held->shared) take_shared_file(settings, file, text);
    });
    document.commit("Recover", {kept->level}, true);
    if (!document.edited()) document.mark_edited();
    return document;
}

}  // namespace apsis
