#include "core/runtime/fields.h"

#include <algorithm>

#include "core/format/field_json.h"
#include "core/format/level_file.h"
#include "core/level/tuning.h"

namespace apsis {
namespace {

Result<> check_tuning_key(const std::string& key) {
    if (find_tuning_field(key)) return {};
    std::vector<std::string_view> keys;
    for (const TuningField& field : tuning_fields()) keys.emplace_back(field.key);
    return fail("A tuning has no field " + in_quotes(key) + "." + suggestion(key, keys));
}

}  // namespace

Result<SharedValue<Grants>> read_tuning_fields(std::string_view fields) {
    Grants grants;
    const auto read_all = [&](const Json& object) {
        grants.keys = read_tuning(object, grants.values, [](std::string_view) { return false; });
    };
    const Result<> read = fields.empty() ? Result<>() : read_json_text(fields, read_all);
    if (!read) return fail("The tuning: " + read.error().message);
    for (const std::string& key : grants.keys) {
        const Result<> known = check_tuning_key(key);
        if (!known) return fail(known.error());
    }
    // A choice that its field does not have is kept among these.
    for (const Extras* extras : {&grants.values.extras, &grants.values.jump.extras}) {
        if (!extras->empty())
            return fail("The tuning's " + in_quotes(extras->front().key) + " cannot be " + extras->front().json + ".");
    }
    return grants.keys.empty() ? SharedValue<Grants>() : SharedValue<Grants>::of(std::move(grants));
}

std::string write_tuning_fields(const SharedValue<Grants>& fields) {
    JsonObject object;
    return fields ? add_tuning(object, fields->values, {.overridden = fields->keys}).line() : "";
}

Result<Entity> entity_with_fields(JsonObject object, std::string_view fields) {
    const auto add_all = [&](const Json& given) {
        for_each_member(given, [&](std::string_view key, const Json& json) { object.add(key, json_text(json)); });
    };
    const Result<> read = fields.empty() ? Result<>() : read_json_text(fields, add_all);
    return read.and_then([&] { return read_entity(object.line()); }).map_error([](const Error& error) {
        return Error{"The fields: " + error.message};
    });
}

const Problem& first_error(const Problems& problems) {
    return *std::ranges::find(problems, Severity::error, &Problem::severity);
}

}  // namespace apsis
