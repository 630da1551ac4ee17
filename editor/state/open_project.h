#pragma once

namespace apsis {

struct OpenProject {};

}  // namespace apsis
