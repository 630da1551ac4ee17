#include "core/project/move_files.h"

#include <fmt/core.h>

#include "core/analysis/run.h"
#include "core/base/files.h"
#include "core/base/paths.h"
#include "core/base/text.h"
#include "core/format/encoding.h"
#include "core/format/json.h"
#include "core/project/mending.h"

namespace apsis {
namespace {

/// A file whose text is to change.
struct Mend {
    std::string path;  ///< After the moves.
    std::string before;
    std::string after;
};

bool is_link(const std::string& path) {
    return files::real_path(path) != path;
}

/// On Windows, a move that changes only the case of letters leaves the file where it is.
bool is_respelling(const FileMove& move) {
    return paths::relative(move.to, move.from) == ".";
}

/// A link that leads nowhere is in the way too.
bool is_blocked(const FileMove& move) {
    return !is_respelling(move) && (files::exists(move.to) || is_link(move.to));
}

bool lists(const std::vector<std::string>& listed, const std::string& path) {
    return std::ranges::find(listed, path) != listed.end();
}

Result<> check_move(const ProjectListing& listing, const FileMove& move) {
    const std::string name = paths::file_name(move.from);
    const bool is_folder = lists(listing.folders, move.from);
    if (!is_folder && !lists(listing.files, move.from)) return fail(move.from + ": it is not in the project.");
    if (move.from == listing.folders.front() || kind_of_file(move.from) == FileKind::project)
        return fail(name + " is what makes the project, so it stays where it is.");
    if (move.to == move.from) return fail("That is where " + name + " is now. Give it another name or folder.");
    if (paths::is_within(move.to, move.from) && !is_respelling(move))
        return fail(name + " cannot be moved into itself.");
    if (!lists(listing.folders, paths::parent(move.to)))
        return fail(paths::parent(move.to) + " is not one of the project's folders.");
    if (is_blocked(move)) return fail(move.to + " is there already.");
    if (is_unlisted_name(paths::file_name(move.to)))
        return fail("The project leaves out hidden files and backups, so it cannot have that name.");
    if (!is_folder && kind_of_file(move.to) != kind_of_file(move.from))
        return fail("The ending of " + name + " says what kind of file it is, so the new name must keep it.");
    if (is_link(move.from) && paths::parent(move.to) != paths::parent(move.from))
        return fail(name + " is a link, which might lead nowhere from another folder.");
    return {};
}

/// Adds the files that are known only by lying beside the one that moves.
Result<Moves> with_companions(const FileMove& move) {
    Moves moves{{move}};
    if (files::is_folder(move.from)) return moves;
    const FileMove replay{replay_path_of(move.from), replay_path_of(move.to)};
    if (kind_of_file(move.from) == FileKind::level && files::is_file(replay.from) && replay.to != replay.from) {
        if (is_blocked(replay)) return fail(replay.to + " is there already, where the level's replay would go.");
        moves.all.push_back(replay);
    }
    // From another folder, the paths in the previous save would lead astray.
    const FileMove backup{files::previous_version(move.from), files::previous_version(move.to)};
    const bool stays_in_folder = paths::parent(move.to) == paths::parent(move.from);
    if (stays_in_folder && files::is_file(backup.from) && !is_blocked(backup)) moves.all.push_back(backup);
    return moves;
}

/// Without understanding the file: a path to what moves must hold its name, on Windows in any case of letters.
bool may_need_mending(const std::string& path, const std::string& bytes, const Moves& moves) {
    if (paths::parent(moves.place_of(path)) != paths::parent(path)) return true;
    const std::string text = lower_case(decode_text(bytes).value_or(bytes));
    return text.find(lower_case(paths::file_name(moves.all.front().from))) != std::string::npos;
}

Error cannot_mend(const std::string& path, const Error& cause) {
    return {fmt::format("{} may need mending, but cannot be read. {}", paths::file_name(path), cause.message)};
}

Result<std::vector<Mend>> plan_mends(const ProjectListing& listing, const Moves& moves) {
    std::vector<Mend> mends;
    for (const std::string& path : listing.files) {
        if (!can_name_files(kind_of_file(path)) || !files::is_file(path)) continue;
        Result<std::string> before = files::read(path);
        if (!before) return fail(cannot_mend(path, before.error()));
        const bool is_likely = may_need_mending(path, *before, moves);
        // Understanding every level is slow, and only an escape can hide a name.
        if (!is_likely && before->find('\\') == std::string::npos) continue;
        Result<std::string> after = text_with_moves(*before, path, moves);
        if (!after && is_likely) return fail(cannot_mend(path, after.error()));
        if (after && *after != *before) mends.push_back({moves.place_of(path), std::move(*before), std::move(*after)});
    }
    return mends;
}

/// Changes to the disk, which can be taken back.
class Transaction {
public:
    Result<> move(const FileMove& move) {
        return files::move(move.from, move.to).map([&] { moved_.push_back(move); });
    }

    /// The mend must outlive this.
    Result<> write(const Mend& mend) {
        const bool drops_comments = has_comments(decode_text(mend.before).value_or("")) && !has_comments(mend.after);
        const auto write_file = drops_comments ? files::write_keeping_previous : files::write;
        return write_file(mend.path, mend.after).map([&] { written_.push_back(&mend); });
    }

    /// Returns the cause, with how things now stand.
    Error roll_back(const Error& cause) const {
        std::string left;
        const auto note_failure = [&](const Result<>& undone) { left += undone ? "" : "\n" + undone.error().message; };
        for (const Mend* mend : written_) note_failure(files::write(mend->path, mend->before));
        for (const FileMove& move : moved_) note_failure(files::move(move.to, move.from));
        if (left.empty()) return {cause.message + " Nothing has been changed."};
        return {cause.message + " These could not be put back as they were:" + left};
    }

private:
    std::vector<FileMove> moved_;
    std::vector<const Mend*> written_;
};

Result<MoveReport> carry_out(const Moves& moves, const std::vector<Mend>& mends) {
    Transaction transaction;
    MoveReport report{moves};
    for (const FileMove& move : moves.all) {
        const Result<> moved = transaction.move(move);
        if (!moved) return fail(transaction.roll_back(moved.error()));
    }
    for (const Mend& mend : mends) {
        const Result<> written = transaction.write(mend);
        if (!written) return fail(transaction.roll_back(written.error()));
        report.mended.push_back(mend.path);
    }
    return report;
}

}  // namespace

Result<MoveReport> move_in_project(const std::string& folder, const FileMove& move) {
    const Result<ProjectListing> listing = list_project(folder);
    if (!listing) return fail(listing.error());
    const Result<Moves> moves = check_move(*listing, move).and_then([&] { return with_companions(move); });
    if (!moves) return fail(moves.error());
    return plan_mends(*listing, *moves).and_then([&](const std::vector<Mend>& mends) {
        return carry_out(*moves, mends);
    });
}

}  // namespace apsis
