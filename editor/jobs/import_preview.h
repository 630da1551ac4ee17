#pragma once

#include "editor/state/importing.h"

namespace apsis {

/// It writes nothing. The preview's order differs from this one if the source had to be read again.
ImportPreview preview_of(const ImportOrder& order, const WorkProgress& progress);

}  // namespace apsis
