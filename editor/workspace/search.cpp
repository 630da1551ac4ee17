#include "editor/workspace/search.h"

#include <fmt/core.h>
#include <sstream>
#include "core/base/paths.h"
#include "core/base/text.h"
#include "core/level/kind_fields.h"
#include "editor/workspace/actions.h"
#include "editor/workspace/edit_commands.h"
#include "editor/workspace/file_commands.h"
#include "editor/workspace/tab_commands.h"

namespace apsis {
namespace {

constexpr std::size_t most_found = 200;

Names words_of(std::string_view typed) {
    Names words;
    std::istringstream stream(folded(typed));
    for (std::string word; stream >> word;) words.push_back(word);
    return words;
}

/// Lower is better; nothing if a word is missing. A word counts most at the start of the title, and least in the rest.
std::optional<int> rank_of(const Names& words, std::string_view title, std::string_view rest) {
    const std::string first = " " + folded(title);
    const std::string second = folded(rest);
    int rank = 0;
    for (const std::string& word : words) {
        const std::size_t at_word = first.find(" " + word);
        if (at_word != std::string::npos) {
            rank += at_word == 0 ? 0 : 100;
        } else if (first.find(word) != std::string::npos) {
            rank += 300;
        } else if (second.find(word) != std::string::npos) {
            rank += 600;
        } else {
            return std::nullopt;
        }
    }
    return words.empty() ? 0 : rank + static_cast<int>(std::min<std::size_t>(title.size(), 99));
}

/// A random id is left out unless it is typed from its start, or it would match any few letters.
std::optional<int> rank_of(const Names& words, const Entity& entity) {
    std::string rest(kind_label(entity));
    if (!words.empty() && words.front().size() >= 3 && folded(entity.id).starts_with(words.front()))
        rest += " " + entity.id;
    if (const auto* ground = entity.as<Ground>()) rest += " " + ground->sprite;
    if (const auto* sign = entity.as<Sign>()) rest += " " + sign->text;
    if (const auto* marker = entity.as<Marker>()) rest += " " + marker->type;
    for (const Property& property : entity.properties) {
        const auto* text = std::get_if<std::string>(&property.value);
        rest += " " + property.name + (text ? " " + *text : "");
    }
    return rank_of(words, display_name(entity), rest);
}

}  // namespace

std::function<bool(const Entity&)> entity_matcher(std::string_view typed) {
    return [id = std::string(typed), words = words_of(typed)](const Entity& entity) {
        return id.empty() || entity.id == id || rank_of(words, entity).has_value();
    };
}

std::vector<Found> search_everything(const Workspace& workspace, std::string_view typed) {
    const Names words = words_of(typed);
    std::multimap<int, Found> ranked;
    const auto offer = [&](std::optional<int> rank, const auto& make) {
        if (!rank || (ranked.size() == most_found && *rank >= ranked.rbegin()->first)) return;
        ranked.emplace(*rank, make());
        if (ranked.size() > most_found) ranked.erase(std::prev(ranked.end()));
    };
    for (const Action& action : all_actions()) {
        if (!is_available(workspace, action) || action.id == "help.palette" || action.id == "edit.back_out" ||
            action.id.starts_with("nudge."))
            continue;
        const std::string label = action.id.starts_with("tool.") ? action.label + " tool" : action.label;
        offer(rank_of(words, label, action.id + " " + action.help), [&] {
            return Found{Found::Sort::action, label, shortcut_text(workspace.preferences, action),
                         action.help,         {},    [&action](Workspace& w) { perform(w, action); }};
        });
    }
    for (const std::string& path : workspace.preferences.recent_files) {
        offer(rank_of(words, paths::stem(path), "open recent"), [&] {
            return Found{Found::Sort::file,
                         paths::stem(path),
                         "recent file",
                         path,
                         {},
                         [path](Workspace& w) { open_file(w, path); }};
        });
    }
    for (const Entity& entity : workspace.document().level().entities()) {
        if (words.empty() || workspace.play) break;
        offer(rank_of(words, entity), [&] {
            const auto go = [key = entity.key()](Workspace& w) {
                return_to_editing(w);
                reveal(w, key);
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
