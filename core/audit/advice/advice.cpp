#include "core/audit/advice/advice.h"

namespace apsis {

std::vector<Advice> advice_for(const Level&, const Solution&, const std::vector<Advice>&, Budget&) {
    return {};
}

}  // namespace apsis
