#include "tests/app/editor/editor.h"

#include "app/style/theme.h"
#include "core/project_file/project_file.h"

#include <QComboBox>
#include <QDeadlineTimer>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QLineEdit>
#include <QListView>
#include <QMessageBox>
#include <QMimeData>
#include <QSettings>
#include <QThread>

namespace arcsketch::test {

namespace {

void processEvents() {
    QCoreApplication::processEvents();
    QCoreApplication::processEvents(); // layouts that the first round asked for
}

void typeInto(QWidget* field, const QString& text) {
    field->setFocus();
    QTest::keyClick(field, Qt::Key_A, Qt::ControlModifier);
    QTest::keyClicks(field, text);
    QTest::keyClick(field, Qt::Key_Return);
}

} // namespace

FreshSettings::FreshSettings() {
    if (qApp->styleSheet().isEmpty())
        theme::apply();
    QSettings().clear();
}

Editor::Editor() {
    window.resize(1280, 720);
    window.show();
    window.activateWindow();
    if (!QTest::qWaitForWindowActive(&window))
        qFatal("the window did not become active");
    showActualSize();
}

void Editor::settle() {
    processEvents();
    const auto isSettled = [this] {
        return !document.baker().isBusy() && !preview.isBehind() && window.stage().isUpToDate();
    };
    for (const QDeadlineTimer deadline(120'000); waitsForBakes && !isSettled(); QThread::usleep(200)) {
        if (deadline.hasExpired())
            qFatal("the editor did not settle");
        QCoreApplication::processEvents();
    }
    processEvents();
}

void Editor::showActualSize() {
    Viewport& view = window.stage().view();
    view.zoomBy(1 / view.zoom(), {});
    view.panBy(QPointF(20, 20) - view.toScreen({}));
    settle();
}

void Editor::load(const QByteArray& clips) {
    Warnings warnings;
    workspace.file.startNew(
        readProject(R"({"format": "arcsketch-project", "version": 1, "clips": [)" + clips + "]}", {}, warnings));
    preview.transport().setPlaying(false);
    showActualSize();
}

void Editor::loadPath(const QByteArray& nodes, const QByteArray& moreFields) {
    load(R"({"name": "shot", "kind": "trajectory", "nodes": [)" + nodes + "]" +
         (moreFields.isEmpty() ? "" : "," + moreFields) + "}");
}

std::vector<Body> Editor::bodiesAt(double time) {
    settle();
    preview.transport().setPlaying(false);
    preview.transport().seek(time);
    std::vector<Body> bodies;
    Ribbons ribbons;
    preview.bodies(bodies, ribbons);
    return bodies;
}

void Editor::mouse(QTest::MouseAction action, QWidget* widget, QPointF point, Qt::KeyboardModifiers modifiers,
                   int delay, Qt::MouseButton button) {
    QWidget* top = widget->window();
    QTest::mouseEvent(
        action, top->windowHandle(), action == QTest::MouseMove ? Qt::NoButton : button, modifiers,
        widget->mapTo(top, point.toPoint()),
        action == QTest::MouseRelease || action == QTest::MouseClick || action == QTest::MouseDClick ? -1 : delay);
    if (action != QTest::MouseMove)
        settle();
}

void Editor::dragIn(QWidget* widget, QPointF from, QPointF to) {
    mouse(QTest::MousePress, widget, from);
    for (const double part : {0.3, 0.7, 1.0})
        mouse(QTest::MouseMove, widget, from + (to - from) * part);
    mouse(QTest::MouseRelease, widget, to);
}

void Editor::clickOn(const QString& name) {
    QWidget* widget = find(name);
    mouse(QTest::MouseClick, widget, QPointF(7, widget->height() / 2.0));
}

void Editor::mouse(QTest::MouseAction action, Vec2 point, Qt::KeyboardModifiers modifiers, int delay) {
    mouse(action, &window.stage(), window.stage().view().toScreen(point), modifiers, delay);
}

void Editor::draw(const std::vector<Vec2>& points, Qt::KeyboardModifiers modifiers) {
    mouse(QTest::MousePress, points.front(), modifiers);
    for (const Vec2 point : std::span(points).subspan(1))
        mouse(QTest::MouseMove, point, modifiers);
    mouse(QTest::MouseRelease, points.back(), modifiers);
}

void Editor::drag(Vec2 from, Vec2 to, Qt::KeyboardModifiers modifiers) {
    draw({from, lerp(from, to, 0.5), to}, modifiers);
}

void Editor::key(Qt::Key key, Qt::KeyboardModifiers modifiers) {
    QTest::keyClick(window.windowHandle(), key, modifiers);
    settle();
}

void Editor::trigger(const QString& actionName) {
    auto* action = window.findChild<QAction*>(actionName);
    if (!action)
        qFatal("no action is named %s", qPrintable(actionName));
    action->trigger();
    settle();
}

void Editor::type(const QString& fieldName, const QString& text) {
    QWidget* field = find(fieldName);
    if (!field->isVisible())
        qFatal("%s is not on show", qPrintable(fieldName));
    typeInto(field, text);
    settle();
}

void Editor::choose(const QString& dropDownName, const QString& label) {
    auto* box = find<QComboBox>(dropDownName);
    if (!box->isVisible() || box->findText(label) < 0)
        qFatal("%s does not offer %s", qPrintable(dropDownName), qPrintable(label));
    box->setCurrentText(label);
    emit box->activated(box->currentIndex());
    settle();
}

void Editor::drop(const QStringList& paths) {
    QList<QUrl> urls;
    for (const QString& path : paths)
        urls << QUrl::fromLocalFile(path);
    QMimeData data;
    data.setUrls(urls);
    dropOn(&window, {400, 300}, data);
    settle();
}

bool dropOn(QWidget* widget, QPoint point, const QMimeData& data) {
    // Qt 6.4 takes only a QPoint here, which Qt 6.12 deprecates.
    using Place = std::conditional_t<(QT_VERSION < QT_VERSION_CHECK(6, 12, 0)), QPoint, QPointF>;
    QDragEnterEvent enter(Place(point), Qt::CopyAction, &data, Qt::LeftButton, {});
    QCoreApplication::sendEvent(widget, &enter);
    if (!enter.isAccepted())
        return false;
    QDropEvent release(point, Qt::CopyAction, &data, Qt::LeftButton, {});
    QCoreApplication::sendEvent(widget, &release);
    processEvents();
    return true;
}

QString Editor::answering(QStringList answers, const std::function<void()>& run) {
    QString said;
    QTimer poll;
    QObject::connect(&poll, &QTimer::timeout, &window, [&] {
        auto* box = qobject_cast<QMessageBox*>(QApplication::activeModalWidget());
        auto* files = qobject_cast<QFileDialog*>(QApplication::activeModalWidget());
        const QWidget* dialog = QApplication::activeModalWidget();
        const auto* buttons = dialog ? dialog->findChild<QDialogButtonBox*>() : nullptr;
        if (!buttons)
            return;
        if (answers.isEmpty())
            qFatal("an unexpected dialog: %s", qPrintable(box ? box->text() : dialog->windowTitle()));
        const QString answer = answers.takeFirst();
        if (files) {
            files->setOption(QFileDialog::DontConfirmOverwrite);
            files->findChild<QListView*>("listView")->clearSelection(); // as typing would
            files->findChild<QLineEdit*>("fileNameEdit")->setText(answer);
            return static_cast<QDialog*>(files)->accept();
        }
        if (const QStringList setting = answer.split('='); setting.size() == 2)
            return qobject_cast<QComboBox*>(find(setting[0]))
                       ? choose(setting[0], setting[1])
                       : typeInto(dialog->findChild<QWidget*>(setting[0]), setting[1]);
        said += box ? box->text() : QString();
        for (QAbstractButton* button : buttons->buttons())
            if (button->text().remove('&') == answer)
                return button->click();
        qFatal("no button says %s in: %s", qPrintable(answer), qPrintable(said));
    });
    poll.start(5);
    run();
    if (!answers.isEmpty())
        qFatal("no dialog came for %s", qPrintable(answers.first()));
    window.activateWindow();
    settle();
    return said;
}

std::vector<Vec2> pointsOf(int count, const std::function<Vec2(double)>& curve) {
    std::vector<Vec2> points;
    for (int index = 0; index <= count; ++index)
        points.push_back(curve(static_cast<double>(index) / count));
    return points;
}

std::vector<Vec2> linePoints(Vec2 from, Vec2 to) {
    return pointsOf(20, [&](double u) { return lerp(from, to, u); });
}

} // namespace arcsketch::test
