#pragma once

#include "app/window/pattern_pictures.h"
#include "tests/app/editor/editor.h"

#include <QMenu>

namespace arcsketch::test {

/// Opens the menu that has an action's picture, and clicks that.
inline void clickTile(Editor& editor, const QString& actionName) {
    QWidget* tile = editor.find(actionName + "Tile");
    auto* menu = qobject_cast<QMenu*>(tile->window());
    menu->popup({});
    QVERIFY(QTest::qWaitForWindowExposed(menu));
    QVERIFY(tile->height() > patternPictureSize.height());
    editor.mouse(QTest::MouseClick, tile, tile->rect().center());
    QVERIFY(!menu->isVisible());
    editor.window.activateWindow();
    QVERIFY(QTest::qWaitForWindowActive(&editor.window));
}

} // namespace arcsketch::test
