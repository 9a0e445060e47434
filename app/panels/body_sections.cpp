#include "app/document/pattern_commands.h"
#include "app/document/shown_marks.h"
#include "app/panels/binding.h"
#include "app/panels/sections.h"
#include "app/widgets/controls.h"
#include "core/edits/body_edits.h"
#include "core/edits/trail_edits.h"

namespace arcsketch {

namespace {

/// The cross in its heading takes what it shows off the selected clip.
Section* removableSection(Document& document, const QString& title, const ActionSpec& removal,
                          const std::function<void(Clip&)>& remove) {
    auto* section = new Section(title);
    section->addRemoveButton(makeAction(section, removal, [&document, label = removal.text, remove] {
        document.editClip(label, [&](Clip& clip, Selection& /*selection*/) { remove(clip); });
    }));
    return section;
}

Section* steeringSection(Document& document) {
    const auto seek = inClip<Seek>(document, [](auto& clip, const Selection& /*selection*/) {
        return clip.seek && clip.hasBody() ? &*clip.seek : nullptr;
    });
    Section* section = removableSection(document, Text::tr("Steering"), {"removeSteering", Text::tr("Remove steering")},
                                        removeSteering);
    addFields(section, seek, {"turnRate", "start"});
    section->add(seek.custom(
        {.key = "givesUp",
         .label = Text::tr("Gives up"),
         .help = Text::tr("After a while it stops steering, and flies straight on."),
         .type = FieldType::Flag},
        [](const Seek& it) { return it.end.has_value(); },
        [](Seek& it, const QVariant& on) {
            const double end = std::min(it.start + 1000, findField<Seek>("end")->max);
            it.end = on.toBool() ? std::optional(end) : std::nullopt;
        }));
    Binding end = seek["end"];
    end.field.optional = false;
    end.shown = [seek] { return seek.find() && seek.find()->end; };
    section->add(end);
    return section;
}

Binding onHitOf(const Subject<Clip>& clip) {
    const QString newExplosion = "\nexplosion"; // no name that can be typed
    Binding binding = withNoneOption(withClipOptions(clip.document, clip["onHit"]), Text::tr("Nothing"));
    binding.options = [newExplosion, clips = binding.options] {
        std::vector<Option> options = clips();
        options.insert(options.begin() + 1, {newExplosion, Text::tr("A new explosion")});
        return options;
    };
    binding.set = [&document = clip.document, newExplosion, set = binding.set](const QVariant& name) {
        name == newExplosion ? explodeSelectedOnHit(document) : set(name);
    };
    return binding;
}

Section* hitsSection(Document& document, const Artwork& artwork) {
    const auto clip =
        inClip<Clip>(document, [](auto& it, const Selection& /*selection*/) { return hasHits(it) ? &it : nullptr; });
    Section* section =
        removableSection(document, Text::tr("Hits"), {"removeHits", Text::tr("Remove hits")}, removeHits);
    Binding radius = clip["hitRadius"];
    radius.field.optional = false; // or going back to automatic would close the section
    radius.automatic = [&document] { return shownHitRadius(document, *document.clip()); };
    section->add(radius);
    section->addButton(makeAction(section, {"fitHitRadius", Text::tr("Fit to the sprite")},
                                  [&document, &artwork] { fitHitRadius(document, artwork); }),
                       clip.exists());
    Binding harmless = clip["hitFrom"];
    harmless.shown = [clip] {
        return clip.find() && !hasWarning(*clip.find());
    }; // the beam's own field moves its keys too
    section->add(harmless);
    section->add(inClip<Trail>(document, [](auto& it, const Selection& /*selection*/) {
        return hasHits(it) && it.trail ? &*it.trail : nullptr;
    })["hits"]);
    section->add(onHitOf(clip));
    return section;
}

FieldEditor datumRow(Document& document, std::size_t index) {
    const auto datum = inClip<Datum>(document, [&document, index](auto& clip, const Selection& /*selection*/) {
        const std::vector<Datum>& shown = document.clip()->data; // the other selected clips may have them in any order
        const auto found =
            index < shown.size() ? std::ranges::find(clip.data, shown[index].name, &Datum::name) : clip.data.end();
        return found == clip.data.end() ? nullptr : &*found;
    });
    const FieldEditor name = makeEditor(datum.custom(
        {.key = QString("datumName%1").arg(index),
         .label = Text::tr("Data name"),
         .help = Text::tr("What the game looks it up by."),
         .type = FieldType::Text},
        [](const Datum& it) { return it.name; }, [](Datum& it, const QVariant& text) { it.name = text.toString(); }));
    const FieldEditor value = makeEditor(
        datum.custom({.key = QString("datumValue%1").arg(index),
                      .label = Text::tr("Data value"),
                      .help = Text::tr("A number, true, false or a text. In quotes, anything is a text."),
                      .type = FieldType::Text},
                     typedValueOf, [](Datum& it, const QVariant& text) { setDatumValue(it, text.toString()); }));
    auto* row = new QWidget;
    QToolButton* remove = makeRowButton(makeAction(
        row, {.name = QString("removeDatum%1").arg(index), .text = Text::tr("Remove this value"), .icon = "close"},
        [&document, index] {
            document.editClip(Text::tr("Remove game data"),
                              [index](Clip& clip, Selection& /*selection*/) { removeDatum(clip, index); });
        }));
    layOutSideBySide(row, {name.widget, value.widget, remove});
    const auto refresh = [=] {
        if (datum.find()) {
            name.refresh();
            value.refresh();
        }
    };
    QObject::connect(&document, &Document::refused, row, refresh); // to show the old name again
    return {row, refresh};
}

Section* dataSection(Document& document) {
    const auto count = [&document] {
        const Clip* clip = inspectedClip(document);
        return clip && clip->hasBody() ? clip->data.size() : 0;
    };
    Section* section = removableSection(document, Text::tr("Game data"), {"removeData", Text::tr("Remove game data")},
                                        [](Clip& clip) { clip.data.clear(); });
    addRows(section, count, [&document](std::size_t index) { return datumRow(document, index); });
    section->addButton(
        makeAction(section, {"addDatum", Text::tr("Add a value")}, [&document] { addDatumToSelected(document); }),
        [count] { return count() > 0; });
    return section;
}

} // namespace

Sections bodySections(Document& document, const Artwork& artwork) {
    return {steeringSection(document), hitsSection(document, artwork), dataSection(document)};
}

} // namespace arcsketch
