#pragma once

#include "core/platform/places.h"

namespace apsis {

using platform::data_folder;
using platform::home_folder;
using platform::program_folder;

}  // namespace apsis
