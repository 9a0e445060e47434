#include "app/window/menus.h"
#include "core/base/text.h"

#include <QSettings>

namespace arcsketch {

void fillViewMenu(QMenu* menu, StageView& stage, ActionRegistry& actions) {
    constexpr double zoomStep = 1.4;
    const auto add = [menu](const ActionSpec& spec, const std::function<void()>& run) {
        menu->addAction(makeAction(menu, spec, run));
    };
    add({"zoomIn", Text::tr("Zoom &In"), {}, {Qt::CTRL | Qt::Key_Plus, Qt::CTRL | Qt::Key_Equal}},
        [&] { stage.zoomBy(zoomStep); });
    add({"zoomOut", Text::tr("Zoom &Out"), {}, {Qt::CTRL | Qt::Key_Minus}}, [&] { stage.zoomBy(1 / zoomStep); });
    add({"actualSize", Text::tr("&Actual Size"), {}, {Qt::CTRL | Qt::Key_1}},
        [&] { stage.zoomBy(1 / stage.view().zoom()); });
    add({"frameStage", Text::tr("Frame the &Stage"), {}, {Qt::CTRL | Qt::Key_0}}, [&] { stage.frameStage(); });
    add({"frameSelection", Text::tr("&Frame the Selection"), {}, {Qt::Key_F}}, [&] { stage.frameSelection(); });
    menu->addSeparator();

    const auto addOption = [&](const ActionSpec& spec, bool StageOptions::* option) {
        const auto apply = [&stage, option](bool on) {
            StageOptions options = stage.options();
            options.*option = on;
            stage.setOptions(options);
        };
        const QString setting = "view/" + spec.name;
        apply(QSettings().value(setting, stage.options().*option).toBool());
        QAction* action = makeToggle(menu, spec, stage.options().*option, [=](bool on) {
            apply(on);
            QSettings().setValue(setting, on);
        });
        menu->addAction(action);
        return action;
    };
    addOption({"grid", Text::tr("&Grid"), {}, {Qt::Key_G}}, &StageOptions::grid);
    actions.add(ActionId::Snap, addOption({"snap", Text::tr("S&nap to the Grid"), "snap", {Qt::SHIFT | Qt::Key_G}},
                                          &StageOptions::snapToGrid));
    addOption({"frameDots", Text::tr("Frame &Dots")}, &StageOptions::frameDots);
    addOption({"keyframes", Text::tr("&Keyframes")}, &StageOptions::keyframes);
    addOption({"headingTicks", Text::tr("&Heading Ticks")}, &StageOptions::headingTicks);
    addOption({"solo", Text::tr("Only the Selected &Clip"), {}, {Qt::Key_O}}, &StageOptions::solo);
}

} // namespace arcsketch
