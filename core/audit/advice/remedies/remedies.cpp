#include "core/audit/advice/remedies/remedies.h"

#include "core/audit/advice/remedies/proposals.h"

namespace apsis::advising {

std::vector<Remedy> remedies_for(const Territory& territory, const Obstacle& obstacle) {
    Site site(territory, obstacle);
    propose_for_ground(site);
    propose_for_distance(site);
    propose_for_timing(site);
    propose_for_mechanisms(site);
    propose_for_tuning(site);
    return std::move(site.remedies);
}

}  // namespace apsis::advising
