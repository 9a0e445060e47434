#include "app/window/picture_dialog.h"

#include "app/widgets/controls.h"
#include "app/widgets/section.h"
#include "core/base/limits.h"
#include "core/base/text.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QPushButton>
#include <QSettings>

namespace arcsketch {

namespace {

/// In the order of PictureChoice::Kind.
std::vector<Choice> pictureKinds() {
    return {{"gif", Text::tr("Looping GIF")},
            {"sequence", Text::tr("Numbered PNG files")},
            {"still", Text::tr("Still at the playhead")}};
}

PictureChoice::Kind kindOf(const QVariant& key) {
    return static_cast<PictureChoice::Kind>(std::max<qsizetype>(keysOf(pictureKinds()).indexOf(key.toString()), 0));
}

Section* fieldsFor(PictureChoice& choice) {
    const auto addNumber = [](Section* section, const FieldInfo& field, double& value,
                              const std::function<bool()>& shown) {
        section->add(
            {field, [&value] { return value; }, [&value](const QVariant& to) { value = to.toDouble(); }, shown});
    };
    const auto moves = [&choice] { return choice.kind != PictureChoice::Still; };
    auto* section = new Section({});
    section->add({{.key = "pictureKind",
                   .label = Text::tr("Picture"),
                   .help = Text::tr("Each is as large as the stage."),
                   .choices = pictureKinds(),
                   .type = FieldType::Choice},
                  [&choice] { return pictureKinds()[choice.kind].key; },
                  [&choice](const QVariant& key) { choice.kind = kindOf(key); }});
    addNumber(section,
              {.key = "fps",
               .label = Text::tr("Frame rate"),
               .help = Text::tr("Frames a second. A GIF shows at most %1.").arg(maxGifFps),
               .unit = Text::tr("fps"),
               .min = 1,
               .max = 1000,
               .step = 5},
              choice.animation.fps, moves);
    addNumber(section,
              {.key = "length",
               .label = Text::tr("Length"),
               .help = Text::tr("Auto lasts until all is over, or for one loop."),
               .unit = "ms",
               .max = limits::duration,
               .step = 250,
               .minimumLabel = Text::tr("Auto")},
              choice.animation.length, moves);
    QObject::connect(section, &Section::edited, section, &Section::refresh);
    return section;
}

} // namespace

std::optional<PictureChoice> askWhatPicture(QWidget* parent, double length) {
    QSettings settings;
    PictureChoice choice{kindOf(settings.value("picture/kind")),
                         {settings.value("picture/fps", Animation().fps).toDouble(), length}};
    QDialog dialog(parent);
    dialog.setWindowTitle(Text::tr("Export Picture"));
    Section* fields = fieldsFor(choice);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    buttons->addButton(Text::tr("Export…"), QDialogButtonBox::AcceptRole)->setDefault(true);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, [&dialog] {
        finishTyping();
        dialog.accept();
    });
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    auto* layout = new QVBoxLayout(&dialog);
    layout->addWidget(fields);
    layout->addStretch();
    layout->addWidget(buttons);
    dialog.setFixedSize(dialog.sizeHint().expandedTo({320, 0})); // with every row, so that the buttons stay put
    fields->refresh();
    if (dialog.exec() != QDialog::Accepted)
        return std::nullopt;
    settings.setValue("picture/kind", pictureKinds()[choice.kind].key);
    settings.setValue("picture/fps", choice.animation.fps);
    return choice;
}

} // namespace arcsketch
