#pragma once

namespace apsis::platform {

/// How long the calling thread has run on a processor.
double thread_seconds();

}  // namespace apsis::platform
