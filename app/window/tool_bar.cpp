#include "app/window/tool_bar.h"

#include "app/style/icons.h"
#include "app/widgets/controls.h"
#include "app/window/tool_options.h"

#include <QEvent>

namespace arcsketch {

ToolBar::ToolBar(Workspace& workspace, Toolbox& tools, ActionRegistry& actions, QWidget* window)
    : QToolBar(tr("Tools"), window), workspace_(workspace), tools_(tools), menu_(new QMenu(tr("&Tools"), this)),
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

    addTool("drawTool", tr("&Draw"), "draw", Qt::Key_D, tools.draw);
    addTool("nodeTool", tr("&Nodes"), "nodes", Qt::Key_N, tools.nodes);
    addTool("transformTool", tr("&Transform"), "transform", Qt::Key_T, tools.transform);
    const QList<QAction*> shapeActions = addShapes();
    row_->addSpacing(18);

    auto* options = new ToolOptions(workspace, tools, actions, shapeActions, window);
    row_->addWidget(options);
    row_->addStretch();
    row_->addWidget(makeModeSwitch());
    menu_->addAction(actions[ActionId::StartOver]);
    row_->addSpacing(18);
    row_->addWidget(makeButton(actions[ActionId::Export], Qt::ToolButtonTextBesideIcon, "primary"));
    body->installEventFilter(this);
}

bool ToolBar::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::Resize || event->type() == QEvent::LayoutRequest)
        fitToolNames();
    return QToolBar::eventFilter(watched, event);
}

void ToolBar::fitToolNames() {
    const bool fits = row_->sizeHint().width() + hiddenNamesWidth_ <= row_->parentWidget()->width();
    if (fits == (hiddenNamesWidth_ == 0))
        return;
    int saved = 0;
    for (QToolButton* button : std::as_const(toolButtons_)) {
        saved += button->sizeHint().width();
        button->setToolButtonStyle(fits ? Qt::ToolButtonTextBesideIcon : Qt::ToolButtonIconOnly);
        saved -= button->sizeHint().width();
    }
    hiddenNamesWidth_ = std::max(saved, 0);
}

QAction* ToolBar::addTool(const QString& name, const QString& text, const QString& iconName, Qt::Key key, Tool& tool) {
    QAction* action =
        makeToggle(this, {name, text, iconName, {key}}, false, [this, &tool](bool) { tools_.choose(tool); });
    tools_.follow(this, [this, action, &tool] { action->setChecked(tools_.isCurrent(tool)); });
    menu_->addAction(action);
    toolButtons_ << makeButton(action, Qt::ToolButtonTextBesideIcon);
    row_->addWidget(toolButtons_.last());
    return action;
}

QList<QAction*> ToolBar::addShapes() {
    QAction* tool = addTool("shapeTool", tr("&Shapes"), "shape-" + tools_.shape.shape().key, Qt::Key_S, tools_.shape);
    QMenu* list = menu_->addMenu(tr("Choose a Shape"));
    for (std::size_t index = 0; const Shape& shape : shapes()) {
        list->addAction(makeAction(this, {"shape-" + shape.key, shape.label, "shape-" + shape.key, {}, shape.help},
                                   [this, tool, index, &shape] {
                                       tool->setIcon(icon("shape-" + shape.key));
                                       tools_.shape.setShape(index);
                                       tools_.choose(tools_.shape);
                                   }));
        ++index;
    }
    return list->actions();
}

QWidget* ToolBar::makeModeSwitch() {
    Preview* preview = &workspace_.preview;
    const auto enter = [preview](Mode mode) {
        preview->setMode(mode);
        preview->transport().setPlaying(preview->transport().isPlaying() || mode == Mode::Preview);
    };
    QAction* edit = makeToggle(this, {"editMode", tr("Edit"), {}, {}, tr("Shape the clip")}, true,
                               [=](bool) { enter(Mode::Edit); });
    QAction* play = makeToggle(this, {"previewMode", tr("&Preview"), {}, {Qt::Key_P}, tr("Fire it as a game would")},
                               false, [=](bool on) { enter(on ? Mode::Preview : Mode::Edit); });
    const auto showMode = [=] {
        edit->setChecked(preview->mode() == Mode::Edit);
        play->setChecked(preview->mode() == Mode::Preview);
    };
    tools_.follow(this, showMode);
    connect(edit, &QAction::triggered, this, showMode);
    menu_->addSeparator();
    menu_->addAction(play);

    auto* frame = new QFrame;
    frame->setProperty("role", "segments");
    auto* layout = new QHBoxLayout(frame);
    layout->setContentsMargins(1, 1, 1, 1);
    layout->setSpacing(0);
    for (QAction* action : {edit, play})
        layout->addWidget(makeButton(action, Qt::ToolButtonTextOnly, "mode"));
    return frame;
}

} // namespace arcsketch
