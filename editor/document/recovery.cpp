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

/// A run's files all start with its name. It holds its lock for as long as it lives.
std::string lock_of(const std::string& folder, const std::string& file) {
    return paths::join(folder, file.substr(0, file.find_first_of("-.")) + ".lock");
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
        if (Result<> made = files::make_private_folder(folder); !made) return made;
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
                if (const Result<> done = carry_out(identity, snapshot); !done) failure = done.error();
            }
            guard.lock();
            busy = false;
            if (!std::exchange(failing, failure.has_value()) && failure) error = failure;
            changed.notify_all();
            // A run of edits is written once a second, and not once each.
            changed.wait_for(guard, std::chrono::seconds(1), [&] { return ending || (hurried && !waiting.empty()); });
        }
    }

    std::string folder;
    std::string name = fresh_id({});
    std::optional<files::Lock> lock;
    std::mutex mutex;
    std::condition_variable changed;
    Jobs waiting;
    bool busy = false;
    bool hurried = false;
    bool ending = false;
    bool failing = false;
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
    if (!document.unsaved()) return drop(document);
    const auto [entry, is_new] = kept_.try_emplace(document.identity(), document.version());
    if (std::exchange(entry->second, document.version()) == document.version() && !is_new) return;
    const Storage& storage = document.storage();
    writer_->post(document.identity(), Writer::Snapshot{document.committed(), document.path(), storage.file().known(),
                                                        storage.edited_shared(document.committed().settings())});
}

void Recovery::drop(const Document& document) {
    if (kept_.erase(document.identity()) > 0) writer_->post(document.identity(), std::nullopt);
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
    std::map<std::string, std::string> texts;
    std::map<std::string, std::string> shared;
    const auto read = read_json_file(copy, recovery_format, [&](const Json& root) {
        for_each_member(root, [&](const Json& member) {
            if (member.type == Json::Type::string) texts[member.key] = member.text;
            if (member.key == "shared")
                for_each_member(member, [&](const Json& file) { shared[file.key] = as_text(file); });
        });
    });
    if (!read) return fail(read.error());
    Result<LevelFile> kept = read_level(std::move(texts["level"]), paths::join(texts["folder"], "recovered"));
    if (!kept) return fail(copy + ": " + kept.error().message);

    const std::string& path = texts["path"];
    LevelFile start = path.empty() ? LevelFile{kept->level} : load_level(path).value_or(LevelFile{kept->level, path});
    // If the file has changed since the copy was made, that counts as a change from outside.
    start.fingerprint = std::strtoull(texts["fingerprint"].c_str(), nullptr, 16);
    Document document(std::move(start));
    document.commit("Recover", {kept->level});
    change_settings(kept->level, [&](Settings& settings) {
        for (const auto& [file, text] : shared) take_shared_file(settings, file, text);
    });
    document.commit("Recover", {kept->level}, true);
    if (!document.edited()) document.mark_edited();
    return document;
}

}  // namespace apsis
