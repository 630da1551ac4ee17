#include "core/base/work_progress.h"

#include <algorithm>

namespace apsis {

WorkProgress WorkProgress::between(double from, double to) const {
    WorkProgress piece = *this;
    piece.from_ = from_ + (to_ - from_) * from;
    piece.to_ = from_ + (to_ - from_) * to;
    return piece;
}

WorkProgress WorkProgress::part(std::size_t index, std::size_t count) const {
    const auto pieces = static_cast<double>(std::max<std::size_t>(count, 1));
    return between(static_cast<double>(index) / pieces, static_cast<double>(index + 1) / pieces);
}

void WorkProgress::reach(double share) const {
    if (listener_ && !listener_(from_ + (to_ - from_) * share)) throw Cancelled();
}

}  // namespace apsis
