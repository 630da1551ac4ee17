#pragma once

#include "editor/tools/editing.h"

namespace apsis {

/// A level to start from. Each can be played at once.
struct Template {
    std::string_view name;
    std::string_view help;
    Level (*make)(const ToolOptions&);
};

std::span<const Template> all_templates();

/// The first of them: a floor and a spawn under ordinary gravity.
Level new_level(const ToolOptions& options);

}  // namespace apsis
