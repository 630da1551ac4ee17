#pragma once

#include <initializer_list>

#include "core/check/report.h"
#include "core/level/field.h"

/// The checks that the field tables drive: ranges, choices, and fields that no table has.
namespace apsis {

void check_value(const FieldInfo& field, const Value& value, const Report& report);

/// `field` is the table's field with the extra's key, if there is one: the file then gave it an unknown choice.
void check_extra(const Extra& extra, const FieldInfo* field, std::span<const std::string_view> known,
                 const Report& report);

/// `others` are the keys that the owner has beside its table's.
template <class Owner>
void check_extras(Fields<Owner> fields, const Owner& owner, const Report& report,
                  std::initializer_list<std::string_view> others = {}) {
    if (owner.extras.empty()) return;
    std::vector<std::string_view> known(others);
    for (const Field<Owner>& field : fields) known.push_back(field.key);
    for (const Extra& extra : owner.extras) check_extra(extra, find_field(fields, extra.key), known, report);
}

template <class Owner>
void check_fields(Fields<Owner> fields, const Owner& owner, const Report& report,
                  std::initializer_list<std::string_view> others = {}) {
    for (const Field<Owner>& field : fields) check_value(field, field.get(owner), report);
    check_extras(fields, owner, report, others);
}

}  // namespace apsis
