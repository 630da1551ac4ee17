#pragma once

#include <apsis/apsis.h>

#include <iostream>

namespace wick {

using apsis::Simulation;
using apsis::Vec2;

/// A field that a designer has set in the editor. `otherwise` serves for an entity that has no such field.
template <class T>
T field_of(const Simulation& level, std::string_view id, std::string_view name, T otherwise = {}) {
    const std::optional<apsis::FieldItems> items = level.field(id, name);
    const T* value = items && !items->empty() ? std::get_if<T>(&items->front()) : nullptr;
    return value ? *value : otherwise;
}

/// A command that is refused has changed nothing, so the game says why and goes on.
template <class Answer>
void expect(const Answer& answer) {
    if (!answer) std::cerr << "wick: " << answer.error << '\n';
}

}  // namespace wick
