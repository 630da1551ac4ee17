#include "core/audit/audit.h"

#include <fmt/core.h>

#include <algorithm>

#include "core/analysis/run.h"
#include "core/base/files.h"
#include "core/base/paths.h"
#include "core/base/text.h"
#include "core/solver/first_route.h"
#include "editor/cli/audit_report.h"
#include "editor/cli/searching.h"
#include "editor/convert/used_files.h"

namespace apsis::cli {
namespace {

/// Writes one level's findings into a folder. After a failure it writes no more.
class FindingWriter {
public:
    FindingWriter(std::string folder, const LevelFile& file)
        : folder_(std::move(folder)), file_(file), outcome_(files::make_folder(folder_)) {}

    Result<AuditFiles> write_all(const Audit& audit) {
        AuditFiles files;
        if (audit.solution.verdict == Verdict::solved) files.route = write("route", audit.solution.replay);
        for (const Trap& trap : audit.traps)
            files.traps.push_back(write(::fmt::format("trap-{}", files.traps.size() + 1), trap.replay));
        for (const Skip& skip : audit.skips)
            files.skips.push_back(write("skip-" + lower_case(paths::safe_stem(skip.entity)), skip.replay));
        for (const Advice& advice : audit.advice) {
            const std::string name = ::fmt::format("advice-{}", files.advised_levels.size() + 1);
            files.advised_levels.push_back(write(name, advice.level));
            files.advised_routes.push_back(write(name, advice.replay));
        }
        if (!outcome_) return tl::unexpected(outcome_.error());
        return files;
    }

private:
    /// These return the file's path.
    std::string write(const std::string& name, const Replay& replay) {
        std::string path = paths::join(folder_, take_name(name, replay_names_) + paths::replay_ending);
        if (outcome_) outcome_ = check_replaceable_by_replay(path, file_);
        if (outcome_) outcome_ = files::write(path, write_replay(replay));
        return path;
    }

    std::string write(const std::string& name, const Level& level) {
        std::string path = paths::join(folder_, name + paths::level_ending);
        if (outcome_) outcome_ = UsedFiles(file_.level, {file_.path}).check_replaceable(path);
        if (outcome_) outcome_ = save_level(level, path);
        return path;
    }

    std::string folder_;
    const LevelFile& file_;
    Result<> outcome_;
    std::set<std::string> replay_names_;
};

AuditOptions options_for(const AuditCommandOptions& options, const LevelFile& file, const Console& console) {
    AuditOptions auditing{.memory = bytes_in(options.limits.memory),
                          .seconds = options.limits.seconds,
                          .threads = options.limits.threads};
    if (options.limits.steps) auditing.steps = *options.limits.steps;
    if (!options.fresh) auditing.known = routes_in(replay_path_of(file.path));
    auditing.progress = [&console, name = paths::stem(file.path)](const Audit& so_far) {
        console.passing_line(::fmt::format("{}: {:.1f} million steps, {}", name,
                                           static_cast<double>(so_far.steps) / 1e6,
                                           counted(so_far.traps.size(), "trap")));
    };
    return auditing;
}

struct Audited {
    Status status = Status::success;
    std::optional<Audit> audit;  ///< Nothing if the level cannot be used.
    AuditFiles files;
};

Audited audit_level(const std::string& path, const std::optional<std::string>& folder,
                    const AuditCommandOptions& options, const Console& console) {
    const auto file = load_sound_level(path, console);
    if (!file) return {file.error()};
    Audit found = apsis::audit(file->level, options_for(options, *file, console));
    console.passing_line("");
    Audited audited{found.passes() ? Status::success : Status::no};
    if (folder) {
        const Result<AuditFiles> written = FindingWriter(*folder, *file).write_all(found);
        if (written) audited.files = *written;
        if (!written) audited.status = console.failure(written.error());
    }
    audited.audit = std::move(found);
    return audited;
}

void print_for_person(const std::string& id, const Audited& audited, const Console& console) {
    if (!audited.audit) return console.result(on_one_line(id) + ": not tried. It cannot be read, or has errors.");
    for (const std::string& line : audit_lines(id, *audited.audit, audited.files)) console.result(line);
}

Status audit_one(const ListedLevel& level, const AuditCommandOptions& options, const Console& console) {
    const Audited audited = audit_level(options.files.front(), options.out, options, console);
    if (!audited.audit) return audited.status;
    if (options.json) {
        JsonObject object;
        add_audit(object, *audited.audit, audited.files);
        console.result(object.line());
    } else {
        print_for_person(level.id, audited, console);
    }
    return audited.status;
}

Status audit_all(const std::vector<ListedLevel>& levels, const AuditCommandOptions& options, const Console& console) {
    Status worst = Status::success;
    std::size_t passed = 0;
    std::vector<Verdict> verdicts;
    Names answers;
    std::set<std::string> folder_names;
    for (const ListedLevel& level : levels) {
        std::optional<std::string> folder;
        if (options.out) folder = paths::join(*options.out, take_name(paths::stem(level.path), folder_names));
        const Audited audited = audit_level(level.path, folder, options, console);
        worst = std::max(worst, audited.status);
        if (audited.status == Status::success) ++passed;
        verdicts.push_back(audited.audit ? audited.audit->solution.verdict : Verdict::unknown);

        JsonObject object;
        object.add_text("id", level.id);
        if (audited.audit) add_audit(object, *audited.audit, audited.files);
        if (!audited.audit) add_lack_of_verdict(object);
        answers.push_back(object.line());
        if (!options.json) print_for_person(level.id, audited, console);
    }
    if (options.json) {
        console.result(
            JsonObject().add_text("verdict", name_of(worst_of(verdicts))).add("levels", json_line(answers)).line());
    } else {
        console.result(::fmt::format("{} of {} passed.", passed, counted(levels.size(), "level")));
    }
    return worst;
}

}  // namespace

Status audit(const AuditCommandOptions& options, const Console& console) {
    const Result<LevelsToSearch> asked = levels_to_search(options.files);
    if (!asked) return console.failure(asked.error());
    return asked->is_list ? audit_all(asked->levels, options, console)
                          : audit_one(asked->levels.front(), options, console);
}

}  // namespace apsis::cli
