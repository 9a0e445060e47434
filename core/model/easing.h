#pragma once

#include <QStringList>

#include <array>
#include <optional>

namespace arcsketch {

/// A curve from (0, 0) to (1, 1), which may overshoot. Linear unless made otherwise.
class Easing {
public:
    /// x1, y1, x2, y2 as in CSS, with both x from 0 to 1.
    using Handles = std::array<double, 4>;

    static Easing hold();
    static Easing bezier(const Handles& handles);
    /// From "outBounce" or "cubic-bezier(a,b,c,d)".
    static std::optional<Easing> parse(const QString& name);
    /// Every easing but cubic-bezier: linear, hold, then the in, out and inOut form of each family.
    static QStringList names();

    QString name() const;
    std::optional<Handles> handles() const;
    bool isHold() const { return shape_ == Shape::Hold; }

    /// `u` is clamped to 0..1. A hold stays at 0 until `u` is 1.
    double operator()(double u) const;

    /// The stretch from `from` to `to` as an easing of its own. That is exact for a cubic-bezier; for the named curves
    /// it is a cubic through four of their points, so the shorter the closer.
    Easing part(double from, double to) const;

    bool operator==(const Easing&) const = default;

private:
    enum class Shape { Linear, Hold, Bezier, Quad, Cubic, Quart, Quint, Sine, Expo, Circ, Back, Elastic, Bounce };
    enum class Form { In, Out, InOut };

    double easeIn(double u) const;

    Shape shape_ = Shape::Linear;
    Form form_ = Form::In;
    Handles handles_{};
};

} // namespace arcsketch
