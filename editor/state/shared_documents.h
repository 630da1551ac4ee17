#pragma once

namespace apsis {

struct SharedDocuments {};

}  // namespace apsis
