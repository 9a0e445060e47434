#include "app/widgets/easing_picker.h"

#include "app/widgets/bezier_editor.h"
#include "app/widgets/controls.h"
#include "app/widgets/curve_icon.h"

#include <QButtonGroup>
#include <QGridLayout>
#include <QScreen>

#include <algorithm>

namespace arcsketch {

namespace {

/// A row for each family and a column for each form, with linear and hold on top.
QGridLayout* layOutTiles(QButtonGroup* group, const Easing& current) {
    auto* grid = new QGridLayout;
    grid->setSpacing(3);
    const QStringList names = Easing::names();
    for (int index = 0; index < names.size(); ++index) {
        const Easing easing = *Easing::parse(names[index]);
        auto* tile = new QToolButton;
        tile->setObjectName(names[index]);
        tile->setText(names[index]);
        tile->setIconSize({34, 26});
        tile->setIcon(curveIcon(easing, tile->iconSize()));
        tile->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        tile->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
        tile->setProperty("role", "tile");
        tile->setCheckable(true);
        tile->setChecked(easing == current);
        group->addButton(tile);
        const int cell = index < 2 ? index : index + 1;
        grid->addWidget(tile, cell / 3, cell % 3);
    }
    return grid;
}

} // namespace

EasingPicker::EasingPicker(QWidget* parent) : QPushButton(parent) {
    setIconSize({26, 20});
    setFocusPolicy(Qt::TabFocus);
    setStyleSheet("QPushButton { text-align: left; padding: 1px 5px; }");
    connect(this, &QPushButton::clicked, this, &EasingPicker::openSheet);
    setEasing({});
}

void EasingPicker::setEasing(const Easing& easing) {
    if (easing == easing_ && !text().isEmpty())
        return;
    easing_ = easing;
    setText(easing.handles() ? tr("Custom") : easing.name());
    setIcon(curveIcon(easing, iconSize()));
}

void EasingPicker::openSheet() {
    auto* sheet = new QFrame(this, Qt::Popup);
    sheet->setAttribute(Qt::WA_DeleteOnClose);
    sheet->setProperty("role", "popup");
    auto* tiles = new QButtonGroup(sheet);
    auto* editor = new BezierEditor;
    editor->setEasing(easing_);
    QLabel* caption = makeLabel(easing_.name(), "dim");
    caption->setFixedWidth(editor->width());
    caption->setWordWrap(true);

    auto* side = new QVBoxLayout;
    side->addWidget(makeLabel(tr("Your own curve"), "title"));
    side->addWidget(editor);
    side->addWidget(caption);
    side->addStretch();
    auto* layout = new QHBoxLayout(sheet);
    layout->addLayout(layOutTiles(tiles, easing_));
    layout->addLayout(side);

    // The sheet stays open, so that easings can be tried on the flying bullet one after another.
    const auto pick = [=, this](const Easing& easing) {
        editor->setEasing(easing);
        caption->setText(easing.name().replace(',', ", "));
        tiles->setExclusive(false);
        for (QAbstractButton* tile : tiles->buttons())
            tile->setChecked(tile->text() == easing.name());
        emit picked(easing);
    };
    connect(editor, &BezierEditor::edited, this, pick);
    connect(tiles, &QButtonGroup::buttonClicked, this,
            [pick](QAbstractButton* tile) { pick(*Easing::parse(tile->text())); });

    sheet->adjustSize();
    const QRect room = screen()->availableGeometry();
    const QPoint corner = mapToGlobal(rect().bottomRight());
    sheet->move(std::max(room.left(), corner.x() - sheet->width()),
                std::max(room.top(), std::min(corner.y() + 4, room.bottom() - sheet->height())));
    sheet->show();
}

} // namespace arcsketch
