#include "app/tools/toolbox.h"

namespace arcsketch {

Toolbox::Toolbox(const ToolContext& context, Preview& preview)
    : draw(context), nodes(context), transform(context), shape(context), target(context), aim(context, preview),
      document_(context.document), preview_(preview) {
    connect(&draw, &DrawTool::drew, &preview.transport(), &Transport::playFromStart);
    connect(&shape, &ShapeTool::drew, &preview.transport(), &Transport::playFromStart);
    connect(&draw, &DrawTool::redrawingChanged, this, &Toolbox::changed);
    connect(&preview, &Preview::changed, this, [this] {
        if (announced_ != &current())
            announce();
    });
}

void Toolbox::choose(Tool& tool) {
    editing_ = &tool;
    preview_.setMode(Mode::Edit);
    announce();
}

void Toolbox::announce() {
    announced_ = &current();
    if (!isCurrent(draw))
        draw.setRedrawing(false);
    if (!isCurrent(nodes) && !document_.selection().nodes.empty())
        document_.selectNodes({}); // or Delete would act on nodes that are not on show
    emit changed();
}

} // namespace arcsketch
