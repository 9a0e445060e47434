#include "app/panels/inspector.h"

#include "app/document/clip_commands.h"
#include "app/document/encounter_commands.h"
#include "app/document/gesture_edit.h"
#include "app/document/variant_commands.h"
#include "app/panels/binding.h"
#include "app/widgets/controls.h"
#include "app/widgets/scrub_label.h"
#include "core/edits/variant_edits.h"

#include <QLineEdit>
#include <QScrollBar>

namespace arcsketch {

namespace {

bool hasSeveral(const Document& document) {
    return inspectedClip(document) && !document.selection().others.isEmpty();
}

QString titleOf(const Document& document) {
    if (hasSeveral(document))
        return Text::tr("%1 clips, edited together").arg(document.selection().allClips().size());
    return !document.selection().sprite.isEmpty() ? Text::tr("Sprite")
           : document.clip()                      ? kindLabel(*document.clip())
                                                  : Text::tr("Project");
}

/// The selected clips, and a selected actor's, as its weapon is on show.
QStringList clipsOnShow(const Document& document) {
    QStringList clips = inspectedClip(document) ? document.selection().allClips() : QStringList();
    if (const Actor* actor = inspectedClip(document) ? selectedActor(document) : nullptr)
        clips << actor->clip;
    return clips;
}

/// What the shown variant does to the selection. Its height never changes, so no field moves under the pointer.
FieldEditor variantRow(Document& document) {
    auto* row = new QWidget;
    QLabel* label = makeLabel({}, "varied");
    label->setObjectName("variantNote");
    label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    label->setToolTip(Text::tr(
        "A value that you set belongs to this variant alone. Adding, removing and reshaping are for all of them."));
    QToolButton* reset = makeButton(
        makeAction(row,
                   {.text = Text::tr("Reset all"), .help = Text::tr("Takes back all that this variant changes here")},
                   [&document] { resetClips(document, clipsOnShow(document), Text::tr("Reset clip")); }),
        Qt::ToolButtonTextOnly, "tile");
    reset->setObjectName("resetClip");
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins({});
    layout->addWidget(label, 1);
    layout->addWidget(reset);
    row->setFixedHeight(26);
    return {row, [=, &document] {
                std::size_t count = 0;
                for (const QString& name : clipsOnShow(document))
                    count += shownChanges(document.project(), name).size();
                const QString& variant = document.project().shownVariant;
                label->setText(!inspectedClip(document) ? Text::tr("These are the same in every variant")
                               : count == 0             ? Text::tr("%1: no changes here").arg(variant)
                               : count == 1 ? Text::tr("%1: 1 change here").arg(variant)
                                            : Text::tr("%1: %2 changes here").arg(variant, QString::number(count)));
                reset->setVisible(count > 0);
            }};
}

FieldEditor titleRow(Document& document, QMenu* addMenu) {
    auto* row = new QWidget;
    QLabel* title = makeLabel({}, "title");
    QToolButton* add =
        makeMenuButton("add", Text::tr("Add"), Text::tr("A trail, a beam, steering, hits, a ramp and more"), addMenu);
    add->setObjectName("addToClip");
    add->setIconSize({14, 14});
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins({});
    layout->addWidget(title, 1);
    layout->addWidget(add);
    return {row, [=, &document] {
                title->setText(titleOf(document));
                add->setVisible(inspectedClip(document) && !hasSeveral(document) && !document.content<Encounter>());
            }};
}

Section* headerSection(Document& document, QMenu* addMenu) {
    auto* header = new Section({});
    header->addWide(titleRow(document, addMenu), {});
    header->addWide(variantRow(document), [&document] { return !document.project().shownVariant.isEmpty(); });
    const auto name = [&document] {
        return inspectedClip(document) ? document.selection().clip : document.selection().sprite;
    };
    const auto rename = [&document](const QVariant& to) {
        if (inspectedClip(document))
            return changeClipName(document, document.selection().clip, to.toString());
        changeSpriteName(document, to.toString());
    };
    header->add({{.key = "ownName",
                  .label = Text::tr("Name"),
                  .help = Text::tr("What the game calls it."),
                  .type = FieldType::Text},
                 name,
                 rename,
                 [name, &document] { return !name().isEmpty() && !hasSeveral(document); }});
    addNote(header, "warning", [&document] { return inspectedClip(document) ? document.baked().problem : QString(); });
    return header;
}

} // namespace

Inspector::Inspector(Document& document, Artwork& artwork, QMenu* addMenu, const QList<QAction*>& actorActions,
                     QWidget* parent)
    : QScrollArea(parent), document_(document), sections_{headerSection(document, addMenu), nodeSection(document)} {
    for (const Sections& group :
         {itemSections(document), encounterSections(document, actorActions), volleySections(document),
          heightSections(document), trailSections(document), bodySections(document, artwork),
          compositeSections(document), trajectorySections(document), clipSections(document, artwork),
          spriteSections(document, artwork), projectSections(document, artwork)})
        sections_.insert(sections_.end(), group.begin(), group.end());

    auto* body = new QWidget;
    auto* layout = new QVBoxLayout(body);
    layout->setContentsMargins(0, 4, 0, 0);
    layout->setSpacing(0);
    for (Section* section : sections_) {
        layout->addWidget(section);
        for (ScrubLabel* label : section->findChildren<ScrubLabel*>())
            editDuring(label->gesture(), document);
        connect(section, &Section::edited, this, [this] {
            if (!document_.isDragging())
                refresh(); // to show the old value after a refusal
        });
    }
    layout->addStretch();
    setWidget(body);
    setWidgetResizable(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setMinimumWidth(250);
    setFocusPolicy(Qt::NoFocus);

    connect(&document, &Document::changed, this, &Inspector::refresh);
    connect(&document.baker(), &BackgroundBaker::published, this, [this] {
        if (shownResult_.lock() != document_.baker().snapshot()->results.value(document_.selection().clip))
            refresh();
    });
    connect(&artwork, &Artwork::changed, this, &Inspector::refresh);
    refresh();
}

void Inspector::startTyping(const QString& fieldKey) {
    if (auto* field = findChild<QLineEdit*>(fieldKey); field && field->isVisible()) {
        field->setFocus();
        field->selectAll();
    }
}

void Inspector::refresh() {
    for (Section* section : sections_)
        section->refresh();
    const Selection& selection = document_.selection();
    shownResult_ = document_.baker().snapshot()->results.value(selection.clip);
    if (std::exchange(shown_, selection) != selection && (selection.item || !selection.nodes.empty()))
        verticalScrollBar()->setValue(0); // where the selected part's fields are
}

} // namespace arcsketch
