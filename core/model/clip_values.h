#pragma once

#include "core/model/clip.h"
#include "core/model/field.h"

#include <QHash>

// Each single value in a clip by its path, such as "speed", "seek.turnRate" or "actors.2.count". Paths use the keys of
// the project file, and count items from 0.
namespace arcsketch {

struct ClipValue {
    QString path;
    QString identity; ///< as the path, but it stays with an item that moves in its list
    const FieldInfo* field = nullptr;
    QVariant value;              ///< "stage" for a life until it leaves the stage
    const void* owner = nullptr; ///< the struct in the clip that has the field
};

std::vector<ClipValue> valuesOf(const Clip& clip);

/// Sets the values at these paths, and leaves the old ones in their place. Paths that name nothing are left alone. Keys
/// of a track may be out of order afterwards.
void swapValues(Clip& clip, QHash<QString, QVariant>& values);

/// Gives a new identity to each item that shares one with an earlier item. Returns whether there were any.
bool separateCopiedItems(Clip& clip);

} // namespace arcsketch
