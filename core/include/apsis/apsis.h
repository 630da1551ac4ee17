#pragma once

/// The runtime's C++ interface. The same in C is in apsis_c.h.

#include "apsis/batcher.h"
#include "apsis/campaign.h"
#include "apsis/input_track.h"
#include "apsis/json_fields.h"
#include "apsis/pilot.h"
#include "apsis/playtest_log.h"
#include "apsis/simulation.h"

namespace apsis {

/// Of the library that is linked, as "1.2.3".
const char* version();

}  // namespace apsis
