#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <algorithm>
#include <iterator>

#include "core/analysis/replay.h"
#include "core/base/text.h"
#include "core/platform/file_names.h"
#include "core/platform/process.h"
#include "editor/cli/commands.h"
#include "editor/convert/maps/meaning/choices.h"
#include "editor/convert/schemas/schema.h"

namespace apsis::cli {
namespace {

constexpr const char* level_help = "A level, a project, a world or a bundle";
constexpr const char* first_level_help = "Which of its levels; by default the first";

/// CLI::Range lets "nan" through.
CLI::Validator between(double least, double most) {
    const std::string range = number_text(least) + " to " + number_text(most);
    return {[=](const std::string& typed) {
                const std::optional<double> number = parse_number(typed);
                const bool is_in_range = number && *number >= least && *number <= most;
                return is_in_range ? "" : in_quotes(typed) + " is not a number from " + range;
            },
            range};
}

struct Options {
    NewOptions new_project;
    CheckOptions check;
    FmtOptions fmt;
    MergeOptions merge;
    ResolveOptions resolve;
    DiffOptions diff;
    GitSetupOptions git_setup;
    ProbeOptions probe;
    SimulateOptions simulate;
    SolveCommandOptions solve;
    AuditCommandOptions audit;
    PlaytestsOptions playtests;
    ExportOptions export_file;
    ImportOptions import_file;
    SchemaOptions schema;
};

void add_files(CLI::App& command, Names& files, const std::string& help) {
    const auto take = [&files](const Names& arguments) {
        for (const std::string& argument : arguments)
            std::ranges::copy(platform::wildcard_matches(argument), std::back_inserter(files));
    };
    command.add_option_function<Names>("FILE", take, help)->required();
}

CLI::App* add_new(CLI::App& app, NewOptions& options) {
    CLI::App* command = app.add_subcommand("new", "Make a project that plays at once");
    command->add_option("FOLDER", options.folder, "If it has levels already, it only gets a project's file")
        ->required();
    return command;
}

CLI::App* add_check(CLI::App& app, CheckOptions& options) {
    CLI::App* command = app.add_subcommand("check", "List the problems of levels, projects and other Apsis files");
    add_files(*command, options.files, "Projects, bundles, or Apsis files of any kind");
    command->add_flag("--json", options.json, "Print one JSON object");
    command->add_flag("--strict", options.strict, "Exit with 1 for warnings too");
    return command;
}

CLI::App* add_fmt(CLI::App& app, FmtOptions& options) {
    CLI::App* command = app.add_subcommand("fmt", "Rewrite files canonically");
    add_files(*command, options.files, "Projects, bundles, or Apsis files of any kind");
    CLI::Option* out =
        command->add_option("--out", options.out, "Write one level here instead, with paths mended")->type_name("FILE");
    command->add_flag("--check", options.check, "Write nothing; exit with 1 if a file would change")->excludes(out);
    return command;
}

void add_prefer(CLI::App& command, std::string& side) {
    command.add_option("--prefer", side, "Whose change stands in a conflict; by default ours")
        ->check(CLI::IsMember({"ours", "theirs"}));
}

CLI::App* add_merge(CLI::App& app, MergeOptions& options) {
    CLI::App* command = app.add_subcommand("merge", "Merge three versions of an Apsis file, as git's merge driver");
    command->add_option("BASE", options.base, "What both sides started from; it may be empty")->required();
    command->add_option("OURS", options.ours, "One side, which the merged file replaces")->required();
    command->add_option("THEIRS", options.theirs, "The other side")->required();
    command->add_option("--name", options.name, "What messages call the file")->type_name("PATH");
    add_prefer(*command, options.prefer);
    return command;
}

CLI::App* add_resolve(CLI::App& app, ResolveOptions& options) {
    CLI::App* command = app.add_subcommand("resolve", "Merge files that git has left with conflicts");
    add_files(*command, options.files, "Projects, or Apsis files of any kind");
    add_prefer(*command, options.prefer);
    return command;
}

CLI::App* add_diff(CLI::App& app, DiffOptions& options) {
    CLI::App* command = app.add_subcommand("diff", "Say in words what changed between two versions");
    command->add_option("OLD", options.before, "An Apsis file of any kind, or a project")->required();
    command->add_option("NEW", options.after, "Its later version")->required();
    command->add_option("--name", options.name, "The file's own name, which then starts each line")->type_name("PATH");
    return command;
}

CLI::App* add_git_setup(CLI::App& app, GitSetupOptions& options) {
    CLI::App* command = app.add_subcommand("git-setup", "Make a git repository merge Apsis files with \"apsis merge\"");
    command->add_option("FOLDER", options.path, "A project, or any place in the repository; by default this folder");
    return command;
}

void add_time_option(CLI::App& command, std::optional<double>& seconds, const std::string& help) {
    constexpr double an_hour = 3600;  // As far as the time slider goes.
    command.add_option("--time", seconds, help)->type_name("SECONDS")->check(between(0, an_hour));
}

CLI::App* add_probe(CLI::App& app, ProbeOptions& options) {
    CLI::App* command = app.add_subcommand("probe", "Print the gravity at a point, or a value of the jump curve");
    command->add_option("LEVEL", options.level, level_help)->required();
    command->add_option("--level", options.id, first_level_help)->type_name("ID");
    command->add_option("--gravity", options.gravity, "The point, in px")->type_name("X,Y");
    command->add_option("--curve", options.curve, "The time, from 0 to 1")->type_name("T");
    add_time_option(*command, options.seconds, "The gravity after things have moved for this long");
    return command;
}

CLI::App* add_simulate(CLI::App& app, SimulateOptions& options) {
    CLI::App* command = app.add_subcommand("simulate", "Play a level with no window");
    command->add_option("LEVEL", options.level, level_help)->required();
    command->add_option("--level", options.id, first_level_help)->type_name("ID");
    command->add_option("--replay", options.replay, "The inputs to play")->type_name("FILE");
    command->add_option("--ticks", options.ticks, "Play this many ticks; by default the replay's, or 600")
        ->check(CLI::Range(0, Replay::max_ticks));
    command->add_flag("--trace", options.trace, "Print a line of JSON for each tick");
    command->add_option("--expect", options.expect, "Exit with 1 unless the run ends so")
        ->check(CLI::IsMember({"won"}));
    return command;
}

void add_search_limits(CLI::App& command, SearchLimits& limits) {
    // Each is more than anyone would wait for or own, and small enough not to overflow.
    constexpr double most_seconds = 1e6;
    constexpr std::int64_t most_steps = 1'000'000'000'000;
    constexpr int most_mebibytes = 1'000'000;
    constexpr int most_threads = 1'024;
    command.add_option("--seconds", limits.seconds, "Give up on a level after this long")
        ->check(between(0.0, most_seconds));
    command
        .add_option("--steps", limits.steps,
                    "Give up after this many ticks, the same on every run; by default 20,000,000")
        ->check(CLI::Range(std::int64_t{0}, most_steps));
    command.add_option("--memory", limits.memory, "Give up when the search holds this much; by default 512")
        ->type_name("MIB")
        ->check(CLI::Range(1, most_mebibytes));
    command.add_option("--threads", limits.threads, "Search on this many; by default one for each core")
        ->check(CLI::Range(1, most_threads));
}

CLI::App* add_solve(CLI::App& app, SolveCommandOptions& options) {
    CLI::App* command = app.add_subcommand("solve", "Search for a way to beat a level, or each level of a project");
    add_files(*command, options.files, "Levels, projects, worlds or bundles");
    command->add_option("--out", options.out, "Write the route here as a replay; for several levels, a folder")
        ->type_name("PATH");
    command->add_option("--after", options.after, "Search on from this replay's end, dying if that helps")
        ->type_name("REPLAY");
    add_search_limits(*command, options.limits);
    command->add_flag("--fresh", options.fresh, "Do not try the level's own replay, or the one at --out, first");
    CLI::Option* json = command->add_flag("--json", options.json, "Print JSON, even on a terminal");
    command->add_flag("--table", options.table, "Print a table, even into a pipe")->excludes(json);
    return command;
}

CLI::App* add_audit(CLI::App& app, AuditCommandOptions& options) {
    CLI::App* command =
        app.add_subcommand("audit", "Find a level's traps and skips, rate it, or advise how to mend it");
    add_files(*command, options.files, "Levels, projects, worlds or bundles");
    command->add_option("--out", options.out, "Write each finding's replay, and each advised level, into this folder")
        ->type_name("FOLDER");
    add_search_limits(*command, options.limits);
    command->add_flag("--fresh", options.fresh, "Do not try the level's own replay first");
    command->add_flag("--json", options.json, "Print JSON");
    return command;
}

CLI::App* add_playtests(CLI::App& app, PlaytestsOptions& options) {
    CLI::App* command = app.add_subcommand("playtests", "Sum up the attempts and notes that testers have sent back");
    add_files(*command, options.files, "Their files, or folders of them");
    command->add_option("--on", options.on, "Run the attempts again on this level, world or project, as it is now")
        ->type_name("PATH");
    command->add_flag("--json", options.json, "Print one JSON object");
    return command;
}

CLI::App* add_export(CLI::App& app, ExportOptions& options) {
    constexpr Range picture_scales{1e-4, 100};
    CLI::App* command = app.add_subcommand(
        "export", "Write a level or a project out for a game, for a browser, for another tool or as a picture");
    command->add_option("FILE", options.file, level_help)->required();
    command->add_option("--to", options.to, "The format")
        ->required()
        ->check(CLI::IsMember({"bundle", "web", "tiled", "svg", "png", "unity-curve"}));
    command
        ->add_option("--out", options.out,
                     "The file to write; for a bundle, the folder; for the web, an .html or a .zip")
        ->required()
        ->type_name("PATH");
    command->add_option("--level", options.id, "Only this one of its levels")->type_name("ID");
    command->add_flag("--strict", options.strict,
                      "Write nothing, and exit with 1, if a picture or another file is missing or damaged");
    command->add_option("--title", options.title,
                        "In a page, the game's name; by default, the project's or the level's");
    command->add_flag("--gravity", options.gravity, "In a picture, draw the gravity field");
    command->add_flag("--wires", options.wires, "In a picture, draw the wires");
    command->add_flag("--route", options.route,
                      "In a picture, draw a winning route: the level's own replay, or the solver's");
    command->add_option("--replay", options.replay, "In a picture, draw this run")->type_name("FILE");
    command->add_option("--scale", options.scale, "A picture's px to one of the level; by default 1, or what fits")
        ->check(between(picture_scales.min, picture_scales.max));
    add_time_option(*command, options.seconds, "In a picture, show the level after things have moved for this long");
    return command;
}

CLI::App* add_import(CLI::App& app, ImportOptions& options) {
    CLI::App* command = app.add_subcommand(
        "import", "Make a level or a world from Tiled maps or an LDtk project, or a jump from a Unity curve");
    command
        ->add_option("FILE", options.file,
                     "A .tmx, .tmj, .json, .world or .ldtk file, a folder of maps, or a file with an AnimationCurve; "
                     "or a world or a project, to import its sources again")
        ->required();
    command->add_option("--out", options.out, "The level or the world to write, or a project to add to")
        ->type_name("FILE");
    command->add_flag("--list", options.list,
                      "Write nothing; print the layers, types or curves, and what is chosen for each");
    command
        ->add_option("--scale", options.scale,
                     "Level px to one of the map; by default 1, unless its cells are under 16 px or over 64")
        ->check(between(ImportChoices::scales.min, ImportChoices::scales.max));
    command
        ->add_option("--solid", options.solid,
                     "A layer, or LAYER:VALUE of an IntGrid, that is solid; repeat for more, or give \"none\"")
        ->type_name("NAME")
        ->allow_extra_args(false);
    command
        ->add_option("--marked", options.marked, "A layer in which only collision shapes and static bodies are solid")
        ->type_name("NAME")
        ->allow_extra_args(false);
    command
        ->add_option("--role", options.roles,
                     "What a layer, or LAYER:VALUE or LAYER:CLASS, becomes, such as one_way or deadly; repeat for more")
        ->type_name("NAME=ROLE")
        ->allow_extra_args(false);
    command
        ->add_option("--rooms", options.rooms,
                     "For a world, whether its maps are levels apart, or rooms together; by default those that lead "
                     "into each other are together")
        ->check(CLI::IsMember(Names(joining_names.begin(), joining_names.end())));
    command->add_flag_function(
        "--auto-tiles,!--no-auto-tiles", [&](std::int64_t count) { options.auto_tiles = count > 0; },
        "Whether terrain sets and rules go on choosing the tiles, as by default, or those stay as they were placed");
    command->add_flag_function(
        "--pickup-goal,!--no-pickup-goal", [&](std::int64_t count) { options.pickup_goal = count > 0; },
        "Whether a level with no exit is won by taking every pickup, as by default");
    command->add_flag("--tune", options.tune,
                      "Solve the levels, and raise the jump or the speed if more of them can then be beaten");
    command->add_option("--kind", options.kinds, "What the objects of a type become; repeat for more")
        ->type_name("TYPE=KIND")
        ->allow_extra_args(false);
    command->add_option("--into", options.into, "For a curve, the level whose jump it becomes; by default a bare floor")
        ->type_name("LEVEL");
    command->add_option("--curve", options.curve, "Which of a file's curves, by name or from 1")->type_name("NAME");
    command->add_flag("--rescale", options.rescale, "Fit the curve to a height and a time from 0 to 1");
    return command;
}

CLI::App* add_schema(CLI::App& app, SchemaOptions& options) {
    CLI::App* command =
        app.add_subcommand("schema", "Print a JSON Schema of one kind of file, or the reference of all fields");
    std::vector<std::string> kinds(schema_kinds.begin(), schema_kinds.end());
    kinds.emplace_back("reference");
    CLI::Option* kind = command->add_option("KIND", options.kind, "The kind of file")->check(CLI::IsMember(kinds));
    command->add_option("--out", options.out, "Write every schema into this folder instead")
        ->type_name("FOLDER")
        ->excludes(kind);
    command
        ->add_option("--types", options.types,
                     "A types file or a project, whose types the level and prefab schemas are to know")
        ->type_name("FILE");
    return command;
}

/// Parsing then runs the command that is named, and leaves how it ended in `status`.
void add_commands(CLI::App& app, Options& options, Status& status, const Console& console) {
    add_new(app, options.new_project)->callback([&] { status = new_project(options.new_project, console); });
    add_check(app, options.check)->callback([&] { status = check(options.check, console); });
    add_fmt(app, options.fmt)->callback([&] { status = fmt(options.fmt, console); });
    add_merge(app, options.merge)->callback([&] { status = merge(options.merge, console); });
    add_resolve(app, options.resolve)->callback([&] { status = resolve(options.resolve, console); });
    add_diff(app, options.diff)->callback([&] { status = diff(options.diff, console); });
    add_git_setup(app, options.git_setup)->callback([&] { status = git_setup(options.git_setup, console); });
    add_probe(app, options.probe)->callback([&] { status = probe(options.probe, console); });
    add_simulate(app, options.simulate)->callback([&] { status = simulate(options.simulate, console); });
    add_solve(app, options.solve)->callback([&] { status = solve(options.solve, console); });
    add_audit(app, options.audit)->callback([&] { status = audit(options.audit, console); });
    add_playtests(app, options.playtests)->callback([&] { status = playtests(options.playtests, console); });
    add_export(app, options.export_file)->callback([&] { status = export_file(options.export_file, console); });
    add_import(app, options.import_file)->callback([&] { status = import_file(options.import_file, console); });
    add_schema(app, options.schema)->callback([&] { status = schema(options.schema, console); });
}

std::optional<Error> unknown_command(const CLI::App& app, const std::vector<std::string>& arguments) {
    if (arguments.empty() || arguments.front().starts_with('-')) return std::nullopt;
    std::vector<std::string_view> names;
    for (const CLI::App* command : app.get_subcommands({})) {
        if (command->get_name() == arguments.front()) return std::nullopt;
        names.push_back(command->get_name());
    }
    return Error{in_quotes(arguments.front()) + " is not a command. Use " + one_of(names) + "." +
                 suggestion(arguments.front(), names)};
}

}  // namespace

Status run(const std::vector<std::string>& arguments, const Console& console) {
    CLI::App app("Checks, plays, solves, audits, merges, imports and exports Apsis levels.", "apsis");
    app.allow_windows_style_options(false);  // A path may begin with a slash there too.
    app.set_version_flag("--version", "apsis " APSIS_VERSION);
    app.footer("Exit status: 0 success; 1 errors, conflicts, differences or no win; 2 bad usage, input or write.");
    app.require_subcommand(1);
    Options options;
    Status status = Status::success;
    add_commands(app, options, status, console);
    if (const std::optional<Error> unknown = unknown_command(app, arguments)) return console.failure(*unknown);
    try {
        // CLI11 takes the words from the back.
        app.parse(std::vector<std::string>(arguments.rbegin(), arguments.rend()));
    } catch (const CLI::CallForVersion& version) {
        console.result(version.what());
    } catch (const CLI::CallForHelp&) {
        console.result(trimmed(app.help()));
    } catch (const CLI::ParseError& error) {
        console.failure({error.what()});
        console.message(trimmed(app.help()));
        return Status::failed;
    } catch (const Cancelled&) {
        console.message("apsis: cancelled, and nothing was written.");
        status = Status::cancelled;
    }
    console.passing_line("");
    platform::release_interrupt();
    static_cast<void>(std::fflush(console.out));
    if (std::ferror(console.out) != 0) return console.failure({"The output could not be written."});
    return status;
}

}  // namespace apsis::cli
