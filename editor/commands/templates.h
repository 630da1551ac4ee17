#pragma once

#include "editor/state/open_project.h"
#include "editor/tools/editing.h"

namespace apsis {

/// A level to start from. Each can be played at once.
struct Template {
    std::string_view name;
    std::string_view help;
    Level (*build)(Level empty, const ToolOptions&);
};

/// The first is a floor and a spawn.
std::span<const Template> all_templates();

/// In a project, it has that one's defaults and shared files.
Level level_from(const Template& start, const ToolOptions& options, const std::optional<OpenProject>& project = {});

}  // namespace apsis
