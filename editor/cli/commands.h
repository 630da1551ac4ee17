#pragma once

#include <optional>
#include <string>
#include <vector>

#include <cstdint>
#include "editor/cli/console.h"

namespace apsis::cli {

struct NewOptions {
    std::string folder;
};

struct CheckOptions {
    std::vector<std::string> files;
    bool json = false;
    bool strict = false;
};

struct FmtOptions {
    std::vector<std::string> files;
    std::optional<std::string> out;
    bool check = false;
};

struct MergeOptions {
    std::string base;
    std::string ours;
    std::string theirs;
    std::optional<std::string> name;  ///< What messages call the file.
    std::string prefer = "ours";
};

struct ResolveOptions {
    std::vector<std::string> files;
    std::string prefer = "ours";
};

struct DiffOptions {
    std::string before;
    std::string after;
    std::optional<std::string> name;  ///< The file's own, where the two are git's copies of it.
};

struct GitSetupOptions {
    std::string path = ".";
};

struct ProbeOptions {
    std::string level;
    std::optional<std::string> id;  ///< Of a level in a project, a world or a bundle.
    std::optional<std::string> gravity;
    std::optional<std::string> curve;
    std::optional<double> seconds;
};

struct SchemaOptions {
    std::string kind;
    std::optional<std::string> out;
    std::optional<std::string> types;  ///< A types file, or a project.
};

struct SimulateOptions {
    std::optional<std::string> id;  ///< Of a level in a project, a world or a bundle.
    std::string level;
    std::optional<std::string> replay;
    std::optional<int> ticks;
    bool trace = false;
    std::string expect;
};

/// For each level.
struct SearchLimits {
    std::optional<double> seconds;
    std::optional<std::int64_t> steps;
    int memory = 512;  ///< In MiB.
    int threads = 0;   ///< Zero means one for each core.
};

struct SolveCommandOptions {
    std::vector<std::string> files;
    std::optional<std::string> out;
    std::optional<std::string> after;
    SearchLimits limits;
    bool fresh = false;
    /// With neither, a terminal gets the table and anything else the JSON.
    bool json = false;
    bool table = false;
};

struct AuditCommandOptions {
    std::vector<std::string> files;
    std::optional<std::string> out;
    SearchLimits limits;
    bool fresh = false;
    bool json = false;
};

struct PlaytestsOptions {
    std::vector<std::string> files;
    std::optional<std::string> on;  ///< The levels to run the attempts on again.
    bool json = false;
};

struct ExportOptions {
    std::string file;
    std::string to;
    std::string out;
    std::optional<std::string> id;  ///< Of a level in a project, a world or a bundle.
    bool strict = false;
    bool gravity = false;
    bool wires = false;
    bool route = false;
    std::optional<std::string> replay;
    std::optional<double> scale;
    std::optional<double> seconds;
    std::optional<std::string> title;
};

struct ImportOptions {
    std::string file;
    std::optional<std::string> out;
    std::optional<double> scale;
    std::vector<std::string> solid;
    std::vector<std::string> marked;
    std::vector<std::string> roles;  ///< Each is NAME=ROLE.
    std::vector<std::string> kinds;  ///< Each is TYPE=KIND.
    std::optional<std::string> rooms;
    std::optional<bool> auto_tiles;
    std::optional<bool> pickup_goal;
    bool tune = false;
    bool list = false;
    std::optional<std::string> into;
    std::optional<std::string> curve;
    bool rescale = false;
};

Status new_project(const NewOptions& options, const Console& console);
Status check(const CheckOptions& options, const Console& console);
Status fmt(const FmtOptions& options, const Console& console);
Status merge(const MergeOptions& options, const Console& console);
Status resolve(const ResolveOptions& options, const Console& console);
Status diff(const DiffOptions& options, const Console& console);
Status git_setup(const GitSetupOptions& options, const Console& console);
Status probe(const ProbeOptions& options, const Console& console);
Status simulate(const SimulateOptions& options, const Console& console);
Status solve(const SolveCommandOptions& options, const Console& console);
Status audit(const AuditCommandOptions& options, const Console& console);
Status playtests(const PlaytestsOptions& options, const Console& console);
Status export_file(const ExportOptions& options, const Console& console);

Status import_file(const ImportOptions& options, const Console& console);
Status schema(const SchemaOptions& options, const Console& console);

/// Runs the `apsis` command with the words that follow its name.
Status run(const std::vector<std::string>& arguments, const Console& console);

}  // namespace apsis::cli
