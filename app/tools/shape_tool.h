#pragma once

#include "app/preview/preview.h"
#include "app/tools/tool.h"
#include "core/sketch/shapes.h"

namespace arcsketch {

/// A drag makes a ready-made path.
class ShapeTool : public QObject, public Tool {
    Q_OBJECT
public:
    ShapeTool(const ToolContext& context, const Preview& preview);

    const Shape& shape() const { return shapes()[index_]; }
    void setShape(std::size_t index);
    /// Also reshapes the path just made, for as long as it is selected and otherwise untouched.
    void setParameter(std::size_t shapeIndex, std::size_t parameter, double value);

    void drag(const Pointer& from, const Pointer& to) override;
    void drop() override;
    void cancel() override { ends_.reset(); }
    void paint(QPainter& painter) const override;
    QCursor cursor() const override { return Qt::CrossCursor; }
    QString hint() const override;

signals:
    void drew();

private:
    struct Ends {
        Vec2 from, to;
    };
    /// Keeps its bounces and its view, and a height that was dragged. False if it is not selected, or no longer a lob.
    bool changeLastLob(std::size_t parameter, double value);
    Trajectory build(const Ends& ends) const { return makeShape(shape(), ends.from, ends.to, values_[index_]); }

    const Preview& preview_;
    std::size_t index_ = 0;
    std::vector<std::vector<double>> values_; ///< for each shape
    std::optional<Ends> ends_;
    Ends lastEnds_;
};

} // namespace arcsketch
