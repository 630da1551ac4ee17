#include "editor/convert/maps/tiled/map_files.h"

#include <fmt/core.h>
#include <algorithm>
#include <set>
#include "core/base/files.h"
#include "core/base/paths.h"
#include "core/base/text.h"
#include "core/format/encoding.h"
#include "editor/convert/maps/tiled/tiled_project.h"

namespace apsis {
namespace {

/// A game's whole repository has fewer. A home folder may not.
constexpr std::size_t most_searched_entries = 500'000;

/// Of one map in several formats, the first is taken: the later are more often exports.
constexpr std::array<std::string_view, 4> tiled_map_endings{".tmx", ".tmj", ".xml", ".json"};
/// So many of those are only ever a map's.
constexpr std::ptrdiff_t sure_map_endings = 2;

std::ptrdiff_t rank_of_ending(const std::string& path) {
    const std::string name = lower_case(path);
    return std::ranges::find_if(tiled_map_endings, [&](std::string_view ending) { return name.ends_with(ending); }) -
           tiled_map_endings.begin();
}

/// Sorts as the path should: each number is led by its length, and the end of a folder's name comes before all else.
std::string natural_key(const std::string& path) {
    const std::string text = folded(without_ending(path));
    std::string key;
    for (std::size_t at = 0; at < text.size();) {
        const std::size_t end = std::min(text.find_first_not_of("0123456789", at), text.size());
        if (end == at) {
            key += text[at] == '/' ? '\1' : text[at];
            ++at;
            continue;
        }
        const std::size_t first = std::min(text.find_first_not_of('0', at), end);
        key += fmt::format("{:03}{}", end - first, text.substr(first, end - first));
        at = end;
    }
    return key;
}

void add_found_file(FoundFiles& found, const std::string& path) {
    const std::string name = lower_case(paths::file_name(path));
    if (has_map_ending(name)) found.maps.push_back(path);
    if (name.ends_with(".world")) found.worlds.push_back(path);
    if (is_tiled_project_path(name)) found.tiled_projects.push_back(path);
    if (name.ends_with(".ldtk") && !name.ends_with(".backup.ldtk")) found.ldtk_projects.push_back(path);
}

bool is_worth_searching(const std::string& folder) {
    // LDtk keeps a project's backups, and its exports to Tiled, in a folder with the project's name.
    return paths::file_name(folder) != "node_modules" && !files::is_file(folder + ".ldtk");
}

/// Whether a layer is named as automapping's inputs or outputs are, such as `input_ground` or `output2_walls`.
bool has_rule_layer(Node holder, std::string_view prefix) {
    return std::ranges::any_of(holder["layers"].items(), [&](Node layer) {
        const std::string name = lower_case(layer["name"].text());
        return (name.starts_with(prefix) && name.find('_') != std::string::npos) || has_rule_layer(layer, prefix);
    });
}

struct MapSurvey {
    bool is_map = false;
    bool is_damaged = false;
    std::string exported_to;
};

MapSurvey survey_map_file(const std::string& path) {
    const bool is_sure = rank_of_ending(path) < sure_map_endings;
    std::string text = files::read_named(path).and_then(decode_text).value_or("");
    const auto mentions = [&](std::string_view word) { return text.find(word) != std::string::npos; };
    const bool is_like_map = is_sure || mentions("tilelayer") || mentions("objectgroup") || mentions("orthogonal");
    if (!is_like_map && !mentions("tilewidth")) return {};
    try {
        const ForeignFile file(std::move(text), path);
        const Node root = file.root();
        if (!is_tiled_map(root)) return {.is_map = is_sure, .is_damaged = true};
        const bool is_rules = has_rule_layer(root, "input") && has_rule_layer(root, "output");
        return {.is_map = !is_rules, .exported_to = file.resolve(root["editorsettings"]["export"]["target"].text())};
    } catch (const Refusal&) {
        return {.is_map = is_like_map, .is_damaged = true};
    }
}

}  // namespace

bool has_map_ending(const std::string& path) {
    return rank_of_ending(path) < std::ssize(tiled_map_endings);
}

std::string without_ending(const std::string& path) {
    const std::size_t dot = path.find_last_of("./");
    return dot != std::string::npos && path[dot] == '.' ? path.substr(0, dot) : path;
}

bool is_tiled_map(Node root) {
    if (!root.is_object() || !root["orientation"]) return false;
    const std::string type = lower_case(trimmed(root["type"].text()));
    return type.empty() || type == "map";
}

void sort_naturally(Names& paths) {
    std::vector<std::pair<std::string, std::string>> keyed;
    keyed.reserve(paths.size());
    for (const std::string& path : paths) keyed.emplace_back(natural_key(path), path);
    std::ranges::sort(keyed);
    std::ranges::transform(keyed, paths.begin(), [](const auto& entry) { return entry.second; });
}

FoundFiles find_game_files(const Names& folders, const WorkProgress& progress) {
    FoundFiles found;
    Names waiting = folders;
    std::set<std::string> searched;
    std::size_t entries = 0;
    // By depth, so that a folder is met by its own name before it is met through a link further down.
    for (std::size_t next = 0; next < waiting.size(); ++next) {
        progress.reach(0.0);
        const std::string folder = waiting[next];
        if (!searched.insert(files::real_path(folder)).second) continue;
        for (const files::Entry& entry : files::list(folder).value_or(std::vector<files::Entry>{})) {
            ++entries;
            if (entry.name.starts_with('.')) continue;
            const std::string path = paths::join(folder, entry.name);
            if (!entry.is_folder) add_found_file(found, path);
            if (entry.is_folder && is_worth_searching(path)) waiting.push_back(path);
        }
        if (entries > most_searched_entries)
            throw Refusal("it holds more than 500,000 files. Import the folder that the maps are in.");
    }
    for (Names* list : {&found.maps, &found.worlds, &found.tiled_projects, &found.ldtk_projects}) sort_naturally(*list);
    return found;
}

Names tiled_maps_among(const Names& files, const WorkProgress& progress) {
    std::map<std::string, MapSurvey> surveys;
    Names candidates;
    for (std::size_t i = 0; i < files.size(); ++i) {
        progress.reach(i, files.size());
        const MapSurvey& survey = surveys[files[i]] = survey_map_file(files[i]);
        if (survey.is_map) candidates.push_back(files[i]);
    }
    std::ranges::stable_sort(candidates, {}, rank_of_ending);

    Names maps;
    std::set<std::string> taken;  // Without their endings.
    for (const std::string& path : candidates) {
        if (taken.contains(without_ending(path))) continue;
        maps.push_back(path);
        // A damaged map is reported, and its copy comes in.
        const MapSurvey& survey = surveys.at(path);
        if (survey.is_damaged) continue;
        taken.insert(without_ending(path));
        // A map that was saved under a new name still has the old one's target.
        if (paths::stem(survey.exported_to) == paths::stem(path)) taken.insert(without_ending(survey.exported_to));
    }
    sort_naturally(maps);
    return maps;
}

}  // namespace apsis
