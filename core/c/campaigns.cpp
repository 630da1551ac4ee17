// The library itself, and lists of levels.

#include "core/c/handles.h"
#include "core/c/sized.h"

using namespace apsis;
using namespace apsis::c;

extern "C" {

const char* apsis_version() {
    return version();
}

const char* apsis_error() {
    return last_error.data();
}

apsis_campaign* apsis_campaign_open(const char* path) {
    return guarded([&] {
        check_not_null(path, "path");
        return new apsis_campaign{value_or_throw(Campaign::open(path))};
    });
}

void apsis_campaign_free(apsis_campaign* campaign) {
    delete campaign;
}

int32_t apsis_campaign_count(const apsis_campaign* campaign) {
    return guarded([&] {
        check_not_null(campaign, "campaign");
        return campaign->levels.size();
    });
}

const char* apsis_campaign_id(const apsis_campaign* campaign, int32_t index) {
    return guarded([&] {
        check_not_null(campaign, "campaign");
        check_index(index, campaign->levels.size());
        return campaign->levels[index].id.c_str();
    });
}

const char* apsis_campaign_path(const apsis_campaign* campaign, int32_t index) {
    return guarded([&] {
        check_not_null(campaign, "campaign");
        check_index(index, campaign->levels.size());
        return campaign->levels[index].path.c_str();
    });
}

int32_t apsis_campaign_after(const apsis_campaign* campaign, int32_t index, const apsis_sim* won) {
    return guarded([&] {
        check_not_null(campaign, "campaign");
        check_not_null(won, "won");
        check_index(index, campaign->levels.size());
        return campaign->after(index, *won).value_or(campaign->levels.size());
    });
}

}  // extern "C"
