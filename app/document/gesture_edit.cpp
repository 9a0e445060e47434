#include "app/document/gesture_edit.h"

namespace arcsketch {

void editDuring(Gesture& gesture, Document& document) {
    QObject::connect(&gesture, &Gesture::dragBegan, &document, &Document::beginDrag);
    QObject::connect(&gesture, &Gesture::ended, &document,
                     [&document](bool kept) { kept ? document.endDrag() : document.cancelDrag(); });
    QObject::connect(&document.history(), &QUndoStack::indexChanged, &gesture, &Gesture::cancel);
    QObject::connect(&document, &Document::wasReset, &gesture, &Gesture::cancel);
}

} // namespace arcsketch
