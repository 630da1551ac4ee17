#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/check/check.h"
#include "core/format/json_writer.h"
#include "core/level/motion/forecast.h"
#include "core/sim/step.h"
#include "editor/cli/commands.h"
#include "editor/cli/inputs.h"

namespace apsis::cli {
namespace {

/// In px. A well's pull reaches past the limit on coordinates, so a probe may too.
constexpr double farthest_probe = 10 * limits::coordinate;

std::optional<Vec2> parse_point(std::string_view text) {
    const std::size_t comma = text.find(',');
    if (comma == std::string_view::npos || comma != text.rfind(',')) return std::nullopt;
    const std::optional<double> x = parse_number(text.substr(0, comma));
    const std::optional<double> y = parse_number(text.substr(comma + 1));
    if (!x || !y || !Box::around({}, farthest_probe).contains({*x, *y})) return std::nullopt;
    return Vec2{*x, *y};
}

}  // namespace

Status probe(const ProbeOptions& options, const Console& console) {
    if (!options.gravity && !options.curve) return console.failure({"probe needs --gravity=X,Y or --curve=T."});
    if (options.seconds && !options.gravity) return console.failure({"--time is for --gravity."});
    const std::optional<Vec2> point = parse_point(options.gravity.value_or(""));
    const std::optional<double> time = parse_number(options.curve.value_or(""));
    if (options.gravity && !point)
        return console.failure({"--gravity needs a point, as X,Y, not " + in_quotes(*options.gravity) + "."});
    if (options.curve && !time)
        return console.failure({"--curve needs a number, not " + in_quotes(*options.curve) + "."});

    const Result<std::string> path = level_meant_by(options.level, options.id);
    if (!path) return console.failure(path.error());
    const Result<LevelFile> file = load_level(*path);
    if (!file) return console.failure(file.error());
    // A level that is only a few wells, or only a curve, can be asked about.
    Problems problems = check_level(file->level);
    std::erase_if(problems,
                  [](const Problem& problem) { return problem.code == "no_spawn" || problem.code == "no_goal"; });
    for (const Problem& problem : problems) console.message(*path + ": " + describe(problem));
    if (has_errors(problems)) return Status::no;

    JsonObject answer;
    if (point) {
        const CompiledLevel compiled(Forecast(file->level).posed(options.seconds.value_or(0)));
        const GravitySample sample = compiled.gravity_at(initial_state(compiled).dynamic, *point);
        const Entity* source = compiled.gravity.entity_of(sample.source);
        answer.add("gravity", json_vector(sample.pull)).add("source", source ? json_string(source->id) : "null");
    }
    if (time) answer.add_number("value", curve_value(file->level.settings().player.jump.keys, *time));
    console.result(answer.line());
    return Status::success;
}

}  // namespace apsis::cli
