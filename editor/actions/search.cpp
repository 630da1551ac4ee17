#include "editor/actions/search.h"

#include <fmt/core.h>
#include "core/base/paths.h"
#include "core/base/text.h"
#include "core/level/kind_fields.h"
#include "core/project/search.h"
#include "editor/actions/action.h"
#include "editor/actions/action_table.h"
#include "editor/commands/jump_commands.h"
#include "editor/commands/look_commands.h"
#include "editor/commands/mode_commands.h"
#include "editor/commands/open_commands.h"
#include "editor/commands/selection_commands.h"

namespace apsis {
namespace {

constexpr std::size_t most_found = 200;

/// Lower is better; nothing if a word is missing. A word counts most at the start of the title, and least in the rest.
std::optional<int> rank_of(const Names& words, std::string_view title, std::string_view rest) {
    // Among titles that match alike, the shorter is the better; so each of these outweighs any length.
    constexpr int longest_title = 99;
    constexpr int starts_later_word = 100;
    constexpr int is_inside_word = 300;
    constexpr int is_in_rest = 600;
    if (words.empty()) return 0;
    const std::string spaced_title = " " + folded(title);
    const std::string folded_rest = folded(rest);
    int rank = static_cast<int>(std::min<std::size_t>(title.size(), longest_title));
    for (const std::string& word : words) {
        if (spaced_title.starts_with(" " + word)) continue;
        if (spaced_title.find(" " + word) != std::string::npos) {
            rank += starts_later_word;
        } else if (spaced_title.find(word) != std::string::npos) {
            rank += is_inside_word;
        } else if (folded_rest.find(word) != std::string::npos) {
            rank += is_in_rest;
        } else {
            return std::nullopt;
        }
    }
    return rank;
}

/// A random id is left out unless it is typed from its start, or it would match any few letters.
std::optional<int> rank_of(const Names& words, const Entity& entity) {
    constexpr std::size_t least_of_id = 3;
    std::string rest(kind_label(entity));
    if (!words.empty() && words.front().size() >= least_of_id && folded(entity.id).starts_with(words.front()))
        rest += " " + entity.id;
    const KindInfo& kind = info_of(entity.kind);
    if (kind.search_text) rest += " " + std::string(kind.search_text(entity));
    for (const Property& property : entity.properties) {
        const auto* text = std::get_if<std::string>(&property.value);
        rest += " " + property.name + (text ? " " + *text : "");
    }
    return rank_of(words, display_name(entity), rest);
}

Found found_setting(const TuningGroup& group, const TuningField& field) {
    return {.sort = Found::Sort::setting,
            .label = std::string(field.info->label),
            .aside = "setting · " + std::string(group.name),
            .help = std::string(field.info->help),
            .run = [&field](EditorState& later) { show_setting(later, field.key); }};
}

}  // namespace

std::function<bool(const Entity&)> entity_matcher(std::string_view typed) {
    return [id = std::string(typed), words = folded_words(typed)](const Entity& entity) {
        return id.empty() || entity.id == id || rank_of(words, entity).has_value();
    };
}

std::vector<Found> search_everything(const EditorState& state, std::string_view typed) {
    const Names words = folded_words(typed);
    std::multimap<int, Found> ranked;
    const auto offer = [&](std::optional<int> rank, const auto& make) {
        if (!rank || (ranked.size() == most_found && *rank >= ranked.rbegin()->first)) return;
        ranked.emplace(*rank, make());
        if (ranked.size() > most_found) ranked.erase(std::prev(ranked.end()));
    };
    for (const Action& action : all_actions()) {
        if (!is_available(state, action) || action.id == "help.palette" || action.id == "edit.back_out" ||
            action.id.starts_with("nudge."))
            continue;
        const std::string label = action.id.starts_with("tool.") ? action.label + " tool" : action.label;
        offer(rank_of(words, label, action.id + " " + action.help), [&] {
            return Found{Found::Sort::action, label, shortcut_text(state.preferences, action),
                         action.help,         {},    performing(action)};
        });
    }
    for (const TuningGroup& group : tuning_groups()) {
        if (words.empty() || group.topic == TuningTopic::body_and_equipment) continue;
        for (const TuningField* field : group.fields) {
            if (!mode_uses(state.document().level().settings().player.jump.mode, field->key)) continue;
            const std::string rest = fmt::format("{} {} {}", group.name, field->key, field->info->help);
            offer(rank_of(words, field->info->label, rest), [&] { return found_setting(group, *field); });
        }
    }
    for (const OfferedLook& look : state.edits_level() ? looks_on_offer(state) : std::vector<OfferedLook>()) {
        if (look.is_used || words.empty()) continue;
        const std::string label = "Use the look " + look.name;
        offer(rank_of(words, label, "switch art"),
              [&] { return Found{Found::Sort::action, label, look.source, look.path, {}, using_look(look.path)}; });
    }
    const auto offer_file = [&](const std::string& path, std::string_view rest, const char* aside) {
        offer(rank_of(words, paths::stem(path), rest), [&] {
            return Found{Found::Sort::file,
                         paths::stem(path),
                         aside,
                         path,
                         {},
                         [path](EditorState& later) { open_file(later, path); }};
        });
    };
    const Names& recent = state.preferences.recent_files;
    for (const std::string& path : recent) offer_file(path, "open recent", "recent file");
    if (state.project && !words.empty()) {
        for (const std::string& path : state.project->listing.of_kind(FileKind::level)) {
            if (std::ranges::count(recent, path) == 0) offer_file(path, "", "level of the project");
        }
    }
    for (const Entity& entity : state.document().level().entities()) {
        if (words.empty() || state.play()) break;
        offer(rank_of(words, entity), [&] {
            const auto go = [key = entity.key()](EditorState& later) {
                return_to_editing(later);
                reveal(later, key);
            };
            return Found{Found::Sort::entity,
                         display_name(entity),
                         fmt::format("at {}, {}", number_text(entity.position.x, 0), number_text(entity.position.y, 0)),
                         "Selects it, and brings it into view.",
                         entity.key(),
                         go};
        });
    }
    std::vector<Found> found;
    found.reserve(ranked.size());
    for (auto& entry : ranked) found.push_back(std::move(entry.second));
    return found;
}

}  // namespace apsis
