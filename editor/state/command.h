#pragma once

#include <functional>

#include "core/base/result.h"

namespace apsis {

struct EditorState;

/// A change to the editor's state, to be made later. Actions, answers and panels hand these to the controller.
using Command = std::function<void(EditorState&)>;

/// What is done about a failure.
using OnFailure = std::function<void(EditorState&, const Error&)>;

}  // namespace apsis
