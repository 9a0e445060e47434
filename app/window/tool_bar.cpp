#include "app/window/tool_bar.h"

#include "app/style/icons.h"
#include "app/widgets/controls.h"
#include "app/window/tool_options.h"

#include <QEvent>

namespace arcsketch {

ToolBar::ToolBar(Workspace& workspace, StageView& stage, ActionRegistry& actions, QWidget* window)
    : QToolBar(tr("Tools"), window), workspace_(workspace), tools_(stage.tools()), menu_(new QMenu(tr("&Tools"), this)),
      row_(new QHBoxLayout) {
    setObjectName("toolBar");
    setMovable(false);
    toggleViewAction()->setVisible(false);
    auto* body = new QWidget;
    body->setLayout(row_);
    body->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    row_->setContentsMargins({});
    row_->setSpacing(3);
    addWidget(body);

    addTool("drawTool", tr("&Draw"), "draw", Qt::Key_D, tools_.draw);
    addTool("nodeTool", tr("&Nodes"), "nodes", Qt::Key_N, tools_.nodes);
    addTool("transformTool", tr("&Transform"), "transform", Qt::Key_T, tools_.transform);
    const QList<QAction*> shapeActions = addShapes();
    row_->addSpacing(18);

    auto* options = new ToolOptions(workspace, stage, actions, shapeActions, window);
    row_->addWidget(options);
    row_->addStretch();
    QWidget* modes = makeModeSwitch();
    menu_->addAction(actions[ActionId::StartOver]);
    row_->addWidget(makeDodgeButton());
    row_->addWidget(modes);
    row_->addSpacing(12);
    row_->addWidget(makeButton(actions[ActionId::Export], Qt::ToolButtonTextBesideIcon, "primary"));
    body->installEventFilter(this);
}

bool ToolBar::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::Resize || event->type() == QEvent::LayoutRequest)
        fitToolNames();
    return QToolBar::eventFilter(watched, event);
}

void ToolBar::fitToolNames() {
    const auto nameWidth = [this](const QToolButton* button) { return button->isHidden() ? 0 : nameWidths_[button]; };
    // In the order in which they get their names back.
    const std::array groups{namedButtons_.last(1), namedButtons_.first(namedButtons_.size() - 1)};
    int room = row_->parentWidget()->width() - row_->sizeHint().width();
    for (const QToolButton* button : std::as_const(namedButtons_))
        room += button->toolButtonStyle() == Qt::ToolButtonIconOnly ? 0 : nameWidth(button);
    for (const QList<QToolButton*>& group : groups) {
        for (const QToolButton* button : group)
            room -= nameWidth(button);
        for (QToolButton* button : group)
            button->setToolButtonStyle(room >= 0 ? Qt::ToolButtonTextBesideIcon : Qt::ToolButtonIconOnly);
    }
}

QToolButton* ToolBar::makeNamedButton(QAction* action) {
    QToolButton* button = makeButton(action);
    button->setParent(row_->parentWidget()); // for its font
    const int bare = button->sizeHint().width();
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    nameWidths_[button] = button->sizeHint().width() - bare;
    namedButtons_ << button;
    return button;
}

QAction* ToolBar::addTool(const QString& name, const QString& text, const QString& iconName, Qt::Key key, Tool& tool) {
    QAction* action =
        makeToggle(this, {name, text, iconName, {key}}, false, [this, &tool](bool) { tools_.choose(tool); });
    tools_.follow(this, [this, action, &tool] { action->setChecked(tools_.isCurrent(tool)); });
    menu_->addAction(action);
    row_->addWidget(makeNamedButton(action));
    return action;
}

QList<QAction*> ToolBar::addShapes() {
    QAction* tool = addTool("shapeTool", tr("&Shapes"), "shape-" + tools_.shape.shape().key, Qt::Key_S, tools_.shape);
    QMenu* list = menu_->addMenu(tr("Choose a Shape"));
    for (std::size_t index = 0; const Shape& shape : shapes()) {
        const QString help = tr("%1: %2").arg(shape.label, shape.help); // its button is only an icon
        list->addAction(makeAction(this, {"shape-" + shape.key, shape.label, "shape-" + shape.key, {}, help},
                                   [this, tool, index, &shape] {
                                       tool->setIcon(icon("shape-" + shape.key));
                                       tools_.shape.setShape(index);
                                       tools_.choose(tools_.shape);
                                   }));
        ++index;
    }
    return list->actions();
}

QWidget* ToolBar::makeDodgeButton() {
    const Preview* preview = &workspace_.preview;
    const ActionSpec spec{"checkDodge",
                          tr("&Can It Be Dodged?"),
                          "dodge",
                          {Qt::Key_F6},
                          tr("Can it be dodged? Looks for a way through, and for safe spots")};
    QAction* action = makeAction(this, spec, [this] { workspace_.dodge.open(); });
    menu_->addSeparator();
    menu_->addAction(action);
    QToolButton* button = makeNamedButton(action);
    button->setObjectName("dodgeButton");
    const auto offer = [=] {
        const BakedClip* clip = preview->playedClip();
        action->setEnabled(!preview->played().isEmpty());
        button->setVisible(clip && (!clip->spawns.empty() || clip->seeks || preview->mode() == Mode::Playtest));
    };
    connect(preview, &Preview::changed, button, offer);
    offer();
    return button;
}

QWidget* ToolBar::makeModeSwitch() {
    Preview* preview = &workspace_.preview;
    const auto enter = [preview](Mode mode) {
        preview->setMode(mode);
        preview->transport().setPlaying(preview->transport().isPlaying() || mode != Mode::Edit);
    };
    QAction* edit = makeToggle(this, {"editMode", tr("Edit"), {}, {}, tr("Shape the clip")}, true,
                               [=](bool) { enter(Mode::Edit); });
    QAction* play = makeToggle(this, {"previewMode", tr("&Preview"), {}, {Qt::Key_P}, tr("Fire it as a game would")},
                               false, [=](bool on) { enter(on ? Mode::Preview : Mode::Edit); });
    QAction* test =
        makeToggle(this, {"playtestMode", tr("Playt&est"), {}, {Qt::Key_F5}, tr("Steer the target through it")}, false,
                   [=](bool on) { enter(on ? Mode::Playtest : Mode::Edit); });
    const auto showMode = [=] {
        test->setChecked(preview->mode() == Mode::Playtest);
        edit->setChecked(preview->mode() == Mode::Edit);
        play->setChecked(preview->mode() == Mode::Preview);
    };
    tools_.follow(this, showMode);
    connect(edit, &QAction::triggered, this, showMode);
    menu_->addSeparator();
    menu_->addActions({play, test});

    auto* frame = new QFrame;
    frame->setProperty("role", "segments");
    auto* layout = new QHBoxLayout(frame);
    layout->setContentsMargins(1, 1, 1, 1);
    layout->setSpacing(0);
    for (QAction* action : {edit, play, test})
        layout->addWidget(makeButton(action, Qt::ToolButtonTextOnly, "mode"));
    return frame;
}

} // namespace arcsketch
