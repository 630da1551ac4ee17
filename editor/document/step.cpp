#include "editor/document/step.h"

#include <atomic>

namespace apsis {

StepTime next_step_time() {
    static std::atomic<StepTime> clock = 0;
    return ++clock;
}

}  // namespace apsis
