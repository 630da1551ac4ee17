#include "core/api/hidden_parts.h"

#include "core/level/parts.h"

namespace apsis {

Outcome HiddenParts::set(Batcher::By by, std::string_view name, bool hidden) {
    const auto way = static_cast<std::size_t>(by);
    if (way >= ways_to_name) return {"Parts are hidden by their role, entity, kind, type or layer."};
    if (name.empty()) return {"The name of what to hide is empty."};
    if (hidden) {
        names_[way].emplace(name);
    } else {
        names_[way].erase(std::string(name));
    }
    return {};
}

bool HiddenParts::has(Batcher::By by, std::string_view name) const {
    return names_[static_cast<std::size_t>(by)].contains(name);
}

bool HiddenParts::has_entity(const DrawnPart& part) const {
    if (has(Batcher::By::kind, part.kind) || has(Batcher::By::type, part.type)) return true;
    // Its own id, and then that of each instance that holds it.
    std::string_view id = part.entity;
    while (!has(Batcher::By::entity, id)) {
        const std::size_t separator = id.rfind(part_separator);
        if (separator == std::string_view::npos) return false;
        id = id.substr(0, separator);
    }
    return true;
}

HiddenParts::Verdict HiddenParts::note(Batcher::By by, std::string_view name) {
    const bool is_first = seen_.emplace(by, name).second;
    return is_first ? Verdict::first_hidden : Verdict::hidden;
}

HiddenParts::Verdict HiddenParts::see(const DrawnPart& part) {
    if (has(Batcher::By::role, part.role)) return note(Batcher::By::role, part.role);
    if (has(Batcher::By::layer, part.layer)) return note(Batcher::By::layer, part.layer);
    return has_entity(part) ? note(Batcher::By::entity, part.entity) : Verdict::shown;
}

}  // namespace apsis
