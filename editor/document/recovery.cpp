#include "editor/document/recovery.h"
#include <fmt/core.h>
#include <chrono>
#include <condition_variable>
#include <mutex>
#include <thread>
#include "core/base/paths.h"
#include "core/format/encoding.h"
#include "editor/document/edits.h"
#include "editor/document/outside_merge.h"

namespace apsis {

/// What a copy's file holds: a tab's level, or the text of a shared document.
struct RecoveryCopy {
    std::string path;                  ///< Of the document's own file; empty if it is untitled.
    std::size_t fingerprint = 0;       ///< Of that file, as the editor knew it.
    std::optional<std::string> saved;  ///< What it held then, which is the base of a merge.

    std::optional<std::string> level;
    bool is_prefab = false;
    std::string folder;  ///< Where the level's paths start.

    std::optional<std::string> text;
    std::string used_by;
    /// The first release kept the texts of edited shared files with their level, by path, and with no base.
    std::map<std::string, std::string> shared;
};

namespace {

constexpr FileFormat recovery_format{"apsis-recovery"};
constexpr std::string_view copy_ending = ".recovery.json";
/// A run of edits is written this often, and not once for each.
constexpr std::chrono::seconds time_between_copies{1};

/// A run's files all start with its name. It holds its lock for as long as it lives.
std::string lock_of(const std::string& folder, const std::string& file) {
    return paths::join(folder, file.substr(0, file.find_first_of("-.")) + ".lock");
}

Result<RecoveryCopy> load_copy(const std::string& path) {
    constexpr int hexadecimal = 16;
    RecoveryCopy copy;
    const auto read_shared = [&](std::string_view file, const Json& text) {
        copy.shared[std::string(file)] = as_text(text);
    };
    const auto read_member = [&](std::string_view key, const Json& json) {
        if (key == "path") copy.path = as_text(json);
        if (key == "fingerprint") copy.fingerprint = std::strtoull(as_text(json).c_str(), nullptr, hexadecimal);
        if (key == "saved") copy.saved = as_text(json);
        if (key == "level") copy.level = as_text(json);
        if (key == "prefab") copy.is_prefab = as_bool(json);
        if (key == "folder") copy.folder = as_text(json);
        if (key == "text") copy.text = as_text(json);
        if (key == "used_by") copy.used_by = as_text(json);
        if (key == "shared") for_each_member(json, read_shared);
    };
    const auto read =
        read_json_file(path, recovery_format, [&](const Json& root) { for_each_member(root, read_member); });
    if (!read) return fail(read.error());
    return copy;
}

std::string copy_text(const RecoveryCopy& copy) {
    JsonObject root = recovery_format.header();
    root.add_text("path", copy.path).add_text("fingerprint", fmt::format("{:x}", copy.fingerprint));
    if (copy.level) root.add_text("folder", copy.folder).add_text("level", *copy.level);
    if (copy.is_prefab) root.add("prefab", json_bool(true));
    if (copy.text) root.add_text("used_by", copy.used_by).add_text("text", *copy.text);
    // Escaping can double a text. The base is left out where it might make the copy too large to be read.
    const std::size_t own_size = copy.level ? copy.level->size() : copy.text->size();
    const bool has_room_for_base = copy.saved && 2 * (own_size + copy.saved->size()) < files::max_size;
    if (has_room_for_base) root.add_text("saved", *copy.saved);
    return root.file();
}

Result<Document> recovered_level(const RecoveryCopy& copy) {
    const FileFormat format = copy.is_prefab ? prefab_format : level_format;
    const Result<LevelFile> kept = read_level(*copy.level, paths::join(copy.folder, "recovered"), format);
    if (!kept) return fail(kept.error());

    const auto read_as_its_file = [&](const std::string& bytes) { return read_level(bytes, copy.path, format); };
    Result<LevelFile> saved = files::read_named(copy.path).and_then(read_as_its_file);
    if (!saved || saved->fingerprint != copy.fingerprint) saved = read_as_its_file(copy.saved.value_or(""));

    Document document({saved ? saved->level : kept->level});
    document.replace(document.new_mark(recovery_label), kept->level);
    document.take_saved(saved ? saved->level : emptied(kept->level),
                        FileWatch(copy.path, copy.fingerprint, saved && saved->had_comments));
    if (!document.edited()) document.mark_edited();
    return document;
}

SharedDocument recovered_text(const std::string& path, std::size_t fingerprint, const std::optional<std::string>& saved,
                              const std::string& text) {
    SharedDocument document = saved ? SharedDocument(FileWatch(path, fingerprint, has_comments(*saved)),
                                                     std::make_shared<const std::string>(*saved))
                                    : SharedDocument(FileWatch(path, std::nullopt), nullptr);
    document.edit({.label = recovery_label, .time = next_step_time()}, text);
    return document;
}

}  // namespace

struct Recovery::Writer {
    /// Makes a copy on the thread. It owns all that it reads, so that the thread never looks at a document.
    using Snapshot = std::function<RecoveryCopy()>;
    using Jobs = std::map<std::string, std::optional<Snapshot>>;  ///< By identity. Nothing removes the copy.

    explicit Writer(std::string where) : folder(std::move(where)), thread([this] { run(); }) {}

    void post(const std::string& identity, std::optional<Snapshot> snapshot) {
        const std::scoped_lock guard(mutex);
        waiting[identity] = std::move(snapshot);
        changed.notify_all();
    }

    std::string path_of(const std::string& identity) const {
        return paths::join(folder, name + "-" + identity + std::string(copy_ending));
    }

    Result<> write_copy(const std::string& identity, const Snapshot& snapshot) {
        Result<> made = files::make_private_folder(folder);
        if (!made) return made;
        if (!lock || !lock->held()) lock.emplace(lock_of(folder, name));
        return files::write(path_of(identity), copy_text(snapshot()));
    }

    /// Work can pass from one document to another, so the new copies are written before any is removed.
    std::optional<Error> carry_out(const Jobs& jobs) {
        std::optional<Error> failure;
        for (const auto& [identity, snapshot] : jobs) {
            const Result<> written = snapshot ? write_copy(identity, *snapshot) : Result<>();
            if (!written) failure = written.error();
        }
        for (const auto& [identity, snapshot] : jobs) {
            if (!snapshot) files::remove(path_of(identity));
        }
        return failure;
    }

    void run() {
        std::unique_lock guard(mutex);
        for (;;) {
            changed.wait(guard, [&] { return ending || !waiting.empty(); });
            if (waiting.empty()) return;
            const Jobs jobs = std::exchange(waiting, {});
            busy = true;
            guard.unlock();
            const std::optional<Error> failure = carry_out(jobs);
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

bool Recovery::has_copy_of(const AnyDocument& document) const {
    const auto kept = kept_.find(document.identity());
    return kept != kept_.end() && kept->second == document.changed_at();
}

void Recovery::keep(const Document& document) {
    if (has_copy_of(document)) return;
    kept_[document.identity()] = document.changed_at();
    // A change from outside that has been undone is to be merged again, so the file must not seem to be known.
    const std::size_t fingerprint = document.undone_outside_changes().empty() ? document.file().known().value_or(0) : 0;
    writer_->post(document.identity(), [versions = LevelVersions(document), fingerprint] {
        const Level& level = versions.mine;
        RecoveryCopy copy{.path = versions.path,
                          .fingerprint = fingerprint,
                          .level = write_level(level, file_format_of(level)),
                          .is_prefab = level.settings().is_prefab,
                          .folder = level.settings().folder};
        if (versions.path.empty()) return copy;
        const Result<std::string> saved = versions.base_text();
        if (saved) copy.saved = *saved;
        return copy;
    });
}

void Recovery::keep(const SharedDocument& document, const std::string& used_by) {
    if (has_copy_of(document)) return;
    kept_[document.identity()] = document.changed_at();
    writer_->post(
        document.identity(), [file = document.file(), saved = document.saved_text(), text = document.text(), used_by] {
            RecoveryCopy copy{
                .path = file.path(), .fingerprint = file.known().value_or(0), .text = *text, .used_by = used_by};
            if (saved && decode_text(*saved)) copy.saved = *saved;
            return copy;
        });
}

void Recovery::drop_all_but(const std::set<std::string>& identities) {
    for (const auto& [identity, changed_at] : std::exchange(kept_, {})) {
        if (identities.contains(identity)) {
            kept_[identity] = changed_at;
        } else {
            writer_->post(identity, std::nullopt);
        }
    }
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

Result<Recovered> recover(const std::string& copy) {
    const Result<RecoveryCopy> held = load_copy(copy);
    if (!held) return fail(held.error());
    Recovered recovered{.used_by = held->used_by};
    if (held->text && !held->path.empty()) {
        recovered.shared.push_back(recovered_text(held->path, held->fingerprint, held->saved, *held->text));
        return recovered;
    }
    if (!held->level) return fail(copy + ": it holds no work.");
    Result<Document> level = recovered_level(*held);
    if (!level) return fail(copy + ": " + level.error().message);
    recovered.level = std::move(*level);
    for (const auto& [path, text] : held->shared)
        recovered.shared.push_back(recovered_text(path, 0, std::nullopt, text));
    return recovered;
}

}  // namespace apsis
