#include "core/scene/credits.h"

#include <algorithm>
#include <utility>

namespace apsis {

void PartGatherer::add(Shapes more) {
    if (shapes_.empty()) {
        shapes_ = std::move(more);
    } else {
        std::ranges::move(more, std::back_inserter(shapes_));
    }
}

void PartGatherer::credit(const Credit& credit) {
    if (!credits_ || shapes_.empty()) return;
    scene_.add(std::exchange(shapes_, {}));
    credit_new_parts(credits_, scene_, credit);
}

void PartGatherer::finish() {
    if (!credits_) scene_.add(std::exchange(shapes_, {}));
}

}  // namespace apsis
