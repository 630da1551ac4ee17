#pragma once

#include "editor/ui/inspector/field_rows.h"

namespace apsis::ui {

/// What a pickup grants: a menu of the player's fields, buttons for the common power-ups, and a row for each grant.
void grant_rows(const FieldEditor& e, const SharedValue<Grants>& grants);

/// Adds another pickup's grants to those that are shown for several, and notes the keys on which they disagree.
void join_grants(SharedValue<Grants>& shown, Mixed& mixed, const SharedValue<Grants>& other);

}  // namespace apsis::ui
