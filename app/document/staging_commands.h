#pragma once

#include "app/document/document.h"

// What stands on the stage besides the clips. Each command is one step of undo.
namespace arcsketch {

/// Built-in sprites for the caster and the target, by name.
struct Staging {
    QString key;
    QString label;
    QString caster;
    QString target;
};

/// The first is none.
const std::vector<Staging>& stagings();
/// Null where the two wear anything else.
const Staging* stagingOf(const Project& project);
/// Built-in sprites that only the last staging used leave the project, unless the designer has changed them.
void chooseStaging(Document& document, const Staging& staging);

/// The built-in floor takes the place of any backdrop.
void setFloor(Document& document, bool laid);

} // namespace arcsketch
