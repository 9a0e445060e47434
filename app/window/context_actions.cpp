#include "app/window/menus.h"
#include "core/base/text.h"

namespace arcsketch {

namespace {

void addPinActions(QMenu* menu, Workspace& workspace, ActionRegistry& actions) {
    Preview* preview = &workspace.preview;
    const Document* document = &workspace.document;
    const auto pair = [=] {
        QStringList clips = preview->pins().clips().mid(0, 1) + document->selection().allClips();
        clips.removeDuplicates();
        return clips.mid(0, 2);
    };
    QAction* pin = makeToggle(menu,
                              {"pin",
                               Text::tr("&Pin the Clip"),
                               "pin",
                               {Qt::SHIFT | Qt::Key_P},
                               Text::tr("Keep this clip playing while you select and change what is inside it")},
                              false, [=](bool on) { preview->pin({on ? document->selection().clip : QString()}); });
    QAction* compare = makeToggle(menu,
                                  {"compare",
                                   Text::tr("&Compare"),
                                   "compare",
                                   {Qt::CTRL | Qt::SHIFT | Qt::Key_P},
                                   Text::tr("Play a second clip on the same clock, pale and ringed")},
                                  false, [=](bool on) { preview->pin(on ? pair() : QStringList{preview->pinned()}); });
    const auto update = [=] {
        pin->setChecked(!preview->pinned().isEmpty());
        pin->setEnabled(!preview->played().isEmpty());
        compare->setChecked(!preview->compared().isEmpty());
        compare->setEnabled(compare->isChecked() || pair().size() == 2);
    };
    QObject::connect(preview, &Preview::changed, menu, update);
    update();
    menu->addActions({actions.add(ActionId::Pin, pin), actions.add(ActionId::Compare, compare)});
}

void addRangeActions(QMenu* menu, Preview* preview) {
    Transport* transport = &preview->transport();
    QAction* from = makeAction(menu, {"loopFrom", Text::tr("Loop &From Here"), {}, {Qt::SHIFT | Qt::Key_I}}, [=] {
        const double now = preview->playhead(), end = transport->range().value_or(LoopRange()).end;
        transport->setRange(LoopRange{now, end > now ? end : preview->recordedSpan()});
    });
    QAction* to = makeAction(menu, {"loopTo", Text::tr("Loop &To Here"), {}, {Qt::SHIFT | Qt::Key_O}}, [=] {
        const double now = preview->playhead(), start = transport->range().value_or(LoopRange()).start;
        transport->setRange(LoopRange{start < now ? start : 0, now});
    });
    QAction* clear = makeAction(menu, {"clearLoop", Text::tr("Clear the Loop &Range"), {}, {Qt::SHIFT | Qt::Key_L}},
                                [=] { transport->setRange({}); });
    const auto update = [=] {
        from->setEnabled(preview->playedClip());
        to->setEnabled(preview->playedClip());
        clear->setEnabled(transport->range().has_value());
    };
    QObject::connect(preview, &Preview::changed, menu, update);
    QObject::connect(transport, &Transport::rangeChanged, menu, update);
    update();
    menu->addActions({from, to, clear});
}

} // namespace

void addContextActions(QMenu* playMenu, Workspace& workspace, ActionRegistry& actions) {
    playMenu->addSeparator();
    addRangeActions(playMenu, &workspace.preview);
    playMenu->addSeparator();
    addPinActions(playMenu, workspace, actions);
}

} // namespace arcsketch
