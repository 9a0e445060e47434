#include "app/window/link_control.h"

#include "app/widgets/controls.h"
#include "app/widgets/questions.h"
#include "app/window/notice.h"
#include "core/exporters/exporting.h"

#include <QInputDialog>
#include <QSettings>

namespace arcsketch {

namespace {

quint16 chosenPort() {
    return static_cast<quint16>(QSettings().value("linkPort", LiveLink::defaultPort).toUInt());
}

} // namespace

LinkControl::LinkControl(Workspace& workspace, QWidget* window)
    : QObject(window), workspace_(workspace), window_(window),
      toggle_(makeToggle(this, {"link", tr("Live &Link to Games")}, false,
                         [this](bool on) { on ? listen(chosenPort()) : link_.stop(); })),
      status_(makeLabel({}, "link")) {
    status_->setObjectName("linkStatus");
    connect(&link_, &LiveLink::statusChanged, this, &LinkControl::showStatus);
    connect(&link_, &LiveLink::animateRequested, this, &LinkControl::play);
    connect(&workspace.document, &Document::settled, this, &LinkControl::publish);
}

void LinkControl::fillMenu(QMenu* menu) {
    menu->addAction(toggle_);
    menu->addAction(makeAction(this, {"linkPort", tr("Live Link P&ort…")}, [this] { choosePort(); }));
}

void LinkControl::choosePort() {
    bool accepted = false;
    const int number = QInputDialog::getInt(window_, tr("Live Link"), tr("Games on this computer connect to port:"),
                                            chosenPort(), 1, 65535, 1, &accepted);
    if (!accepted)
        return;
    QSettings().setValue("linkPort", number);
    listen(chosenPort());
}

void LinkControl::listen(quint16 port) {
    link_.stop();
    attempt(window_, tr("The live link is off."), [&] { link_.listen(port); });
    published_.reset();
    publish();
    showStatus();
}

void LinkControl::publish() {
    const Project& project = workspace_.document.project();
    if (!link_.isListening() || published_ == project)
        return;
    published_ = project;
    problem_.clear();
    try {
        Warnings warnings;
        link_.publish(Exporting(project, workspace_.document.baker(), workspace_.artwork.cache(), warnings).line(),
                      project.clipNames());
    } catch (const Error& error) {
        problem_ = error.message();
    }
    showStatus();
}

void LinkControl::play(const AnimateRequest& request) {
    const Project& project = workspace_.document.project();
    try {
        const Library library(workspace_.document.baker().withSpawns(project, request.clip));
        Launch launch{request.clip.toStdString()};
        if (request.caster) {
            const BakedClip& clip = *library.clip(launch.clip);
            const Vec2 caster = *request.caster / project.scale;
            launch.aim = {caster, request.target ? *request.target / project.scale : caster + clip.to - clip.from};
        }
        workspace_.preview.guests().fire(library, launch);
    } catch (const std::runtime_error&) { // the clip is in mid-edit, and the inspector says what is wrong with it
        return;
    }
}

void LinkControl::showStatus() {
    const QStringList games = link_.games();
    const QString who = games.isEmpty()     ? tr("no games")
                        : games.size() == 1 ? games.first()
                                            : tr("%1 games").arg(games.size());
    toggle_->setChecked(link_.isListening());
    status_->setText(
        link_.isListening()
            ? tr("Link on port %1: %2").arg(link_.port()).arg(problem_.isEmpty() ? who : tr("last edit not sent"))
            : QString());
    status_->setToolTip(problem_.isEmpty() ? games.join('\n') : problem_.toHtmlEscaped());
}

} // namespace arcsketch
