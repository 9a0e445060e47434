#pragma once

#include "app/window/main_window.h"
#include "tests/support/test.h"

#include <QAbstractButton>
#include <QTemporaryDir>

namespace arcsketch::test {

/// Gives each editor the real theme, and none of the settings that an earlier one left.
struct FreshSettings {
    FreshSettings();
};

/// The real main window, driven as a user would. The stage is at actual size, and shows about 750 by 430 px.
class Editor : FreshSettings {
public:
    Editor();

    Workspace workspace;
    Document& document = workspace.document;
    Preview& preview = workspace.preview;
    MainWindow window{workspace};
    QTemporaryDir folder;

    /// Lets the events, the bake and the picture of the stage catch up. Each helper below ends with it.
    void settle();
    bool waitsForBakes = true;

    void showActualSize();
    /// Opens a project with these clips, given as the inside of the file's `clips` list.
    void load(const QByteArray& clips);
    /// As `load`, with one trajectory named "shot" through these nodes.
    void loadPath(const QByteArray& nodes, const QByteArray& moreFields = {});

    const Clip& clip() const { return *document.clip(); }
    const Trajectory& trajectory() const { return *document.content<Trajectory>(); }
    const std::vector<Node>& nodes() const { return trajectory().path.nodes; }
    const BakedClip& baked() {
        settle();
        return *preview.clip();
    }
    QStringList clipNames() const { return document.project().clipNames(); }
    std::vector<Body> bodiesAt(double time);
    QString notice(const char* name = "toast") const { return find<Notice>(name)->text(); }

    /// Of the widgets with this name, one that is on show if there is any.
    template <class Type = QWidget>
    Type* find(const QString& name) const {
        const QList<Type*> all = window.findChildren<Type*>(name);
        if (all.isEmpty())
            qFatal("nothing is named %s", qPrintable(name));
        const auto shown = std::ranges::find_if(all, &Type::isVisible);
        return shown == all.end() ? all.first() : *shown;
    }

    // The mouse, in a widget's coordinates. Events go through the window, as the system's do.
    void mouse(QTest::MouseAction action, QWidget* widget, QPointF point, Qt::KeyboardModifiers modifiers = {},
               int delay = 8, Qt::MouseButton button = Qt::LeftButton);
    void dragIn(QWidget* widget, QPointF from, QPointF to);
    void clickOn(const QString& name);

    // The mouse, in stage coordinates.
    void mouse(QTest::MouseAction action, Vec2 point, Qt::KeyboardModifiers modifiers = {}, int delay = 8);
    void draw(const std::vector<Vec2>& points, Qt::KeyboardModifiers modifiers = {});
    void drag(Vec2 from, Vec2 to, Qt::KeyboardModifiers modifiers = {});
    void click(Vec2 point, Qt::KeyboardModifiers modifiers = {}) { mouse(QTest::MouseClick, point, modifiers); }
    void doubleClick(Vec2 point) { mouse(QTest::MouseDClick, point); }

    void key(Qt::Key key, Qt::KeyboardModifiers modifiers = {});
    void trigger(const QString& actionName);
    /// Replaces a field's text, and presses Enter.
    void type(const QString& fieldName, const QString& text);
    void choose(const QString& dropDownName, const QString& label);
    void drop(const QStringList& paths);

    /// Answers the dialogs that `run` opens, in order: a button's text, a file dialog's path, or "field=value".
    /// Returns what the message boxes said, and stops the tests if the dialogs are more or fewer.
    QString answering(QStringList answers, const std::function<void()>& run);
    QString answering(const QStringList& answers, const QString& actionName) {
        return answering(answers, [&] { trigger(actionName); });
    }
};

/// False if the widget will not take it.
bool dropOn(QWidget* widget, QPoint point, const QMimeData& data);

/// `count` + 1 points of a curve whose parameter runs from 0 to 1.
std::vector<Vec2> pointsOf(int count, const std::function<Vec2(double)>& curve);
std::vector<Vec2> linePoints(Vec2 from, Vec2 to);

} // namespace arcsketch::test
