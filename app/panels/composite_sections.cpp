#include "app/document/clip_commands.h"
#include "app/document/gesture_edit.h"
#include "app/document/step_commands.h"
#include "app/panels/binding.h"
#include "app/panels/sections.h"
#include "app/widgets/controls.h"
#include "app/widgets/slider.h"
#include "core/edits/clip_edits.h"
#include "core/timing/durations.h"

namespace arcsketch {

namespace {

Section* storyboardSection(Document& document) {
    const auto storyboard = selectedContent<Storyboard>(document);
    auto* section = new Section(Text::tr("Storyboard"));
    section->add(
        clipChooser(document,
                    {.key = "addStep",
                     .label = Text::tr("Add a step"),
                     .help = Text::tr("Plays a clip after the others. Clips can also be dragged onto the timeline.")},
                    storyboard.exists(), [storyboard](const QString& name) {
                        addToSteps(storyboard.document, {name}, {storyboard.find()->steps.size()});
                    }));
    section->add(storyboard["turnTime"]);
    return section;
}

/// The slider's full travel is a weight of 1, or the largest weight where a file has one above that.
FieldEditor weightRow(const Subject<Blend>& blend, std::size_t index) {
    constexpr int travel = 100;
    const FieldInfo& weight = *findField<BlendPart>("weight");
    auto* row = new QWidget;
    QLabel* name = makeLabel({}, "dim");
    QLabel* share = makeLabel({});
    auto* slider = new Slider;
    name->setFixedWidth(64);
    share->setFixedWidth(share->fontMetrics().horizontalAdvance("100%") + 4);
    share->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    slider->setObjectName(QString("weight%1").arg(index));
    slider->setToolTip(weight.help);
    slider->setRange(0, travel);

    const auto fullWeight = [](const Blend& it) {
        return std::max(1.0, std::ranges::max(it.parts, {}, &BlendPart::weight).weight);
    };
    editDuring(slider->gesture(), blend.document);
    QObject::connect(slider, &QSlider::valueChanged, slider, [=](int position) {
        blend.edit(weight, [&](Blend& it) { it.parts.at(index).weight = fullWeight(it) * position / travel; });
    });
    QToolButton* remove = makeRowButton(makeAction(
        row, {.name = QString("removePart%1").arg(index), .text = Text::tr("Take out of the blend"), .icon = "close"},
        [=] {
            blend.document.editClip(Text::tr("Take out of the blend"), [index](Clip& clip, Selection& /*selection*/) {
                removePart(*clip.as<Blend>(), index);
            });
        }));

    layOutSideBySide(row, {name, slider, share, remove});
    return {row, [=] {
                const BlendPart& part = blend.find()->parts[index];
                name->setText(name->fontMetrics().elidedText(part.clip, Qt::ElideRight, name->width()));
                slider->setAccessibleName(part.clip);
                share->setText(QString("%1%").arg(qRound(sharesOf(*blend.find())[index] * 100)));
                const QSignalBlocker quiet(slider);
                if (!slider->isSliderDown())
                    slider->setValue(qRound(part.weight / fullWeight(*blend.find()) * travel));
            }};
}

Section* blendSection(Document& document) {
    const auto blend = selectedContent<Blend>(document);
    auto* section = new Section(Text::tr("Blend"));
    addRows(
        section, [blend] { return blend.find() ? blend.find()->parts.size() : 0; },
        [blend](std::size_t index) { return weightRow(blend, index); });
    section->add(clipChooser(
        document, {.key = "addPart", .label = Text::tr("Mix in"), .help = Text::tr("Adds a clip to the blend.")},
        blend.exists(), [&document](const QString& name) {
            document.editClip(Text::tr("Add to blend"),
                              [&](Clip& clip, Selection& /*selection*/) { addPart(*clip.as<Blend>(), name); });
        }));
    section->add(blend["turnTime"]);
    return section;
}

} // namespace

Sections compositeSections(Document& document) {
    return {storyboardSection(document), blendSection(document)};
}

} // namespace arcsketch
