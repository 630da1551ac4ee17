#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>

#include "core/analysis/replay.h"
#include "core/base/text.h"
#include "editor/cli/commands.h"
#include "editor/convert/maps/import.h"
#include "editor/convert/schemas/schema.h"

namespace apsis::cli {
namespace {

constexpr const char* level_help = "A level's file, or a bundle's folder";

/// CLI::Range lets "nan" through.
CLI::Validator between(double least, double most) {
    const std::string range = number_text(least) + " to " + number_text(most);
    return {[=](const std::string& typed) {
                const std::optional<double> number = parse_number(typed);
                return number && *number >= least && *number <= most
                           ? ""
                           : in_quotes(typed) + " is not a number from " + range;
            },
            range};
}

struct Options {
    CheckOptions check;
    FmtOptions fmt;
    ProbeOptions probe;
    SimulateOptions simulate;
    SolveCommandOptions solve;
    ExportOptions export_file;
    ImportOptions import_file;
    SchemaOptions schema;
};

void add_exchange_commands(CLI::App& app, Options& options, Status& status, const Console& console) {
    ExportOptions& out = options.export_file;
    CLI::App* command =
        app.add_subcommand("export", "Write a level or a world out for a game, for another tool or as a picture");
    command->add_option("FILE", out.file, "A level, a bundle or a world")->required();
    command->add_option("--to", out.to, "The format")
        ->required()
        ->check(CLI::IsMember({"bundle", "tiled", "svg", "png", "unity-curve"}));
    command->add_option("--out", out.out, "The file to write; for a bundle, the folder")->required()->type_name("PATH");
    command->add_option("--level", out.id, "Only this level of a world or a bundle")->type_name("ID");
    command->add_flag("--gravity", out.gravity, "In a picture, draw the gravity field");
    command->add_flag("--wires", out.wires, "In a picture, draw the wires");
    command->add_flag("--route", out.route,
                      "In a picture, draw a winning route: the level's own replay, or the solver's");
    command->add_option("--replay", out.replay, "In a picture, draw this run")->type_name("FILE");
    command->add_option("--scale", out.scale, "A picture's px to one of the level; by default 1, or what fits")
        ->check(between(1e-4, 100.0));
    command->callback([&] { status = export_file(out, console); });

    ImportOptions& in = options.import_file;
    command = app.add_subcommand("import", "Make a level from a Tiled map, an LDtk project or a Unity curve");
    command->add_option("FILE", in.file, "A .tmx, .tmj, .json or .ldtk file, or one with an AnimationCurve")
        ->required();
    command->add_option("--out", in.out, "The level to write")->type_name("LEVEL");
    command->add_flag("--list", in.list,
                      "Write nothing; print the layers, types or curves, and what is chosen for each");
    command
        ->add_option("--scale", in.scale,
                     "Level px to one of the map; by default 1, unless its cells are under 16 px or over 64")
        ->check(between(ImportChoices::scales.min, ImportChoices::scales.max));
    command
        ->add_option("--solid", in.solid,
                     "A layer, or LAYER:VALUE of an IntGrid, that is solid; repeat for more, or give \"none\"")
        ->type_name("NAME")
        ->allow_extra_args(false);
    command->add_option("--marked", in.marked, "A layer in which only collision shapes and static bodies are solid")
        ->type_name("NAME")
        ->allow_extra_args(false);
    command->add_option("--kind", in.kinds, "What the objects of a type become; repeat for more")
        ->type_name("TYPE=KIND")
        ->allow_extra_args(false);
    command->add_option("--into", in.into, "For a curve, the level whose jump it becomes; by default a bare floor")
        ->type_name("LEVEL");
    command->add_option("--curve", in.curve, "Which of a file's curves, by name or from 1")->type_name("NAME");
    command->add_flag("--rescale", in.rescale, "Fit the curve to a height and a time from 0 to 1");
    command->callback([&] { status = import_file(in, console); });
}

void add_commands(CLI::App& app, Options& options, Status& status, const Console& console) {
    CLI::App* command = app.add_subcommand("check", "List the problems of levels, bundles and other Apsis files");
    command->add_option("FILE", options.check.files, "Levels, bundles, worlds, player, sprites, prefab or replay files")
        ->required();
    command->add_flag("--json", options.check.json, "Print one JSON object");
    command->callback([&] { status = check(options.check, console); });

    command = app.add_subcommand("fmt", "Rewrite a level canonically");
    command->add_option("LEVEL", options.fmt.level, level_help)->required();
    CLI::Option* out =
        command->add_option("--out", options.fmt.out, "Write here instead, with paths mended")->type_name("FILE");
    command->add_flag("--check", options.fmt.check, "Write nothing; exit with 1 if the file would change")
        ->excludes(out);
    command->callback([&] { status = fmt(options.fmt, console); });

    command = app.add_subcommand("probe", "Print the gravity at a point, or a value of the jump curve");
    command->add_option("LEVEL", options.probe.level, level_help)->required();
    command->add_option("--gravity", options.probe.gravity, "The point, in px")->type_name("X,Y");
    command->add_option("--curve", options.probe.curve, "The time, from 0 to 1")->type_name("T");
    command->callback([&] { status = probe(options.probe, console); });

    command = app.add_subcommand("simulate", "Play a level with no window");
    command->add_option("LEVEL", options.simulate.level, "A level, a bundle or a world")->required();
    command->add_option("--level", options.simulate.id, "Which of its levels; by default the first")->type_name("ID");
    command->add_option("--replay", options.simulate.replay, "The inputs to play")->type_name("FILE");
    command->add_option("--ticks", options.simulate.ticks, "Play this many ticks; by default the replay's, or 600")
        ->check(CLI::Range(0, Replay::max_ticks));
    command->add_flag("--trace", options.simulate.trace, "Print a line of JSON for each tick");
    command->add_option("--expect", options.simulate.expect, "Exit with 1 unless the run ends so")
        ->check(CLI::IsMember({"won"}));
    command->callback([&] { status = simulate(options.simulate, console); });

    command = app.add_subcommand("solve", "Search for a way to beat a level, or each level of a world");
    command->add_option("FILE", options.solve.files, "Levels, bundles or worlds")->required();
    command
        ->add_option("--out", options.solve.out, "Write the route here as a replay; for a world, a folder for them all")
        ->type_name("PATH");
    command->add_option("--seconds", options.solve.seconds, "Give up on a level after this long")
        ->check(between(0.0, 1e6));
    command
        ->add_option("--steps", options.solve.steps,
                     "Give up after this many ticks, the same on every run; by default 20,000,000")
        ->check(CLI::Range(std::int64_t{0}, std::int64_t{1'000'000'000'000}));
    command->add_option("--memory", options.solve.memory, "Give up when the search holds this much; by default 512")
        ->type_name("MIB")
        ->check(CLI::Range(1, 1'000'000));
    command->add_flag("--fresh", options.solve.fresh, "Do not try the level's own replay, or the one at --out, first");
    command->callback([&] { status = solve(options.solve, console); });

    add_exchange_commands(app, options, status, console);

    command = app.add_subcommand("schema", "Print a JSON Schema of one kind of file, or the reference of all fields");
    std::vector<std::string> kinds(schema_kinds.begin(), schema_kinds.end());
    kinds.emplace_back("reference");
    CLI::Option* kind =
        command->add_option("KIND", options.schema.kind, "The kind of file")->check(CLI::IsMember(kinds));
    command->add_option("--out", options.schema.out, "Write every schema into this folder instead")
        ->type_name("FOLDER")
        ->excludes(kind);
    command->callback([&] { status = schema(options.schema, console); });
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
    CLI::App app("Checks, plays, solves, imports and exports Apsis levels.", "apsis");
    app.set_version_flag("--version", "apsis " APSIS_VERSION);
    app.footer(
        "Exit status: 0 success; 1 the level has errors, or was not won or solved; 2 bad usage, input or write.");
    app.require_subcommand(1);
    Options options;
    Status status = Status::success;
    add_commands(app, options, status, console);
    if (const std::optional<Error> unknown = unknown_command(app, arguments)) return console.failure(*unknown);
    try {
        app.parse(std::vector<std::string>(arguments.rbegin(), arguments.rend()));
    } catch (const CLI::CallForVersion& version) {
        console.result(version.what());
    } catch (const CLI::CallForHelp&) {
        console.result(trimmed(app.help()));
    } catch (const CLI::ParseError& error) {
        console.failure({error.what()});
        console.message(trimmed(app.help()));
        return Status::failed;
    }
    if (std::fflush(console.out) != 0 || std::ferror(console.out) != 0)
        return console.failure({"The output could not be written."});
    return status;
}

}  // namespace apsis::cli
