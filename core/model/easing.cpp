// QEasingCurve is not used: its Expo jumps by 0.001, which at 1,000 px is four times the default tolerance, and its
// Bézier solver fails for some handles.
#include "core/model/easing.h"

#include "core/geometry/cubic.h"

#include <QLocale>
#include <QRegularExpression>

#include <algorithm>
#include <cmath>
#include <numbers>

namespace arcsketch {

namespace {

constexpr std::array familyNames{"Quad", "Cubic", "Quart", "Quint",   "Sine",
                                 "Expo", "Circ",  "Back",  "Elastic", "Bounce"};
constexpr std::array formNames{"in", "out", "inOut"};

double bezierAxis(double first, double second, double u) {
    const double v = 1 - u;
    return 3 * v * u * (v * first + u * second) + u * u * u;
}

/// The parameter at which the curve reaches `x`.
double solveBezier(double x1, double x2, double x) {
    double low = 0, high = 1, u = x;
    for (int step = 0; step < 64; ++step) {
        const double miss = bezierAxis(x1, x2, u) - x;
        if (std::abs(miss) < 1e-15)
            break;
        (miss < 0 ? low : high) = u;
        const double slope = 3 * ((1 - u) * (1 - u) * x1 + 2 * (1 - u) * u * (x2 - x1) + u * u * (1 - x2));
        const double newton = slope > 0 ? u - miss / slope : low;
        u = newton > low && newton < high ? newton : (low + high) / 2;
    }
    return u;
}

/// The curve scaled to run from (0, 0) to (1, 1). Linear where it is level.
Easing easingAlong(const Cubic& curve) {
    const Vec2 size = curve.p3 - curve.p0, first = curve.p1 - curve.p0, second = curve.p2 - curve.p0;
    if (size.x <= 0 || std::abs(size.y) < 1e-3)
        return {};
    const auto tidy = [](double value, double low, double high) {
        return std::round(std::clamp(value, low, high) * 1e6) / 1e6;
    };
    return Easing::bezier({tidy(first.x / size.x, 0, 1), tidy(first.y / size.y, -1000, 1000),
                           tidy(second.x / size.x, 0, 1), tidy(second.y / size.y, -1000, 1000)});
}

/// The cubic that meets `easing` at four evenly spaced places.
Cubic cubicThrough(const Easing& easing, double from, double to) {
    const auto pointAt = [&](double thirds) {
        const double x = from + (to - from) * thirds / 3;
        return Vec2{x, easing(x)};
    };
    const Vec2 a = pointAt(0), b = pointAt(1), c = pointAt(2), d = pointAt(3);
    return {a, (-5 * a + 18 * b - 9 * c + 2 * d) / 6, (2 * a - 9 * b + 18 * c - 5 * d) / 6, d};
}

double bounceOut(double u) {
    const auto arc = [u](double centre, double height) { return std::pow(u * 2.75 - centre, 2) + height; };
    if (u < 1 / 2.75)
        return arc(0, 0);
    if (u < 2 / 2.75)
        return arc(1.5, 0.75);
    return u < 2.5 / 2.75 ? arc(2.25, 0.9375) : arc(2.625, 0.984375);
}

/// Penner's Expo and Elastic miss 0 by up to 0.001. Spreading that over the curve spares the body a jump.
template <class Curve>
double startingAtZero(Curve curve, double u) {
    return curve(u) - curve(0) * (1 - u);
}

} // namespace

Easing Easing::hold() {
    Easing easing;
    easing.shape_ = Shape::Hold;
    return easing;
}

Easing Easing::bezier(const Handles& handles) {
    Easing easing;
    easing.shape_ = Shape::Bezier;
    easing.handles_ = handles;
    return easing;
}

std::optional<Easing> Easing::parse(const QString& name) {
    static const QStringList all = names();
    const auto index = static_cast<int>(all.indexOf(name));
    if (index == 0)
        return Easing();
    if (index == 1)
        return hold();
    if (index > 1) {
        Easing easing;
        easing.shape_ = static_cast<Shape>(static_cast<int>(Shape::Quad) + (index - 2) / 3);
        easing.form_ = static_cast<Form>((index - 2) % 3);
        return easing;
    }
    static const QRegularExpression call(R"(^cubic-bezier\((.*),(.*),(.*),(.*)\)$)");
    const QRegularExpressionMatch match = call.match(name);
    Handles handles{};
    for (int i = 0; i < 4; ++i) {
        bool isNumber = false;
        handles[i] = match.captured(i + 1).toDouble(&isNumber);
        const bool inRange = i % 2 == 0 ? handles[i] >= 0 && handles[i] <= 1 : std::abs(handles[i]) <= 1000;
        if (!isNumber || !inRange)
            return std::nullopt;
    }
    return bezier(handles);
}

QStringList Easing::names() {
    QStringList all{"linear", "hold"};
    for (const char* family : familyNames)
        for (const char* form : formNames)
            all << QString(form) + family;
    return all;
}

QString Easing::name() const {
    if (shape_ == Shape::Linear || shape_ == Shape::Hold)
        return isHold() ? "hold" : "linear";
    if (shape_ != Shape::Bezier)
        return QString(formNames[static_cast<int>(form_)]) +
               familyNames[static_cast<int>(shape_) - static_cast<int>(Shape::Quad)];
    QStringList numbers;
    for (const double number : handles_)
        numbers << QString::number(number, 'g', QLocale::FloatingPointShortest);
    return "cubic-bezier(" + numbers.join(',') + ')';
}

std::optional<Easing::Handles> Easing::handles() const {
    return shape_ == Shape::Bezier ? std::optional(handles_) : std::nullopt;
}

double Easing::operator()(double u) const {
    if (u <= 0 || u >= 1 || shape_ == Shape::Linear)
        return std::clamp(u, 0.0, 1.0);
    if (shape_ == Shape::Bezier)
        return bezierAxis(handles_[1], handles_[3], solveBezier(handles_[0], handles_[2], u));
    if (form_ == Form::InOut)
        return u < 0.5 ? easeIn(2 * u) / 2 : 1 - easeIn(2 - 2 * u) / 2;
    return form_ == Form::In ? easeIn(u) : 1 - easeIn(1 - u);
}

Easing Easing::part(double from, double to) const {
    if (shape_ == Shape::Linear || shape_ == Shape::Hold || to <= from || (from == 0 && to == 1))
        return *this;
    if (shape_ != Shape::Bezier)
        return easingAlong(cubicThrough(*this, from, to));
    const auto [x1, y1, x2, y2] = handles_;
    const double start = solveBezier(x1, x2, from), end = solveBezier(x1, x2, to);
    return easingAlong(Cubic{{}, {x1, y1}, {x2, y2}, {1, 1}}.split(end).first.split(end > 0 ? start / end : 0).second);
}

double Easing::easeIn(double u) const {
    using std::numbers::pi;
    const bool twoSided = form_ == Form::InOut;
    switch (shape_) {
    case Shape::Quad:
        return u * u;
    case Shape::Cubic:
        return u * u * u;
    case Shape::Quart:
        return u * u * u * u;
    case Shape::Quint:
        return u * u * u * u * u;
    case Shape::Sine:
        return 1 - std::cos(u * pi / 2);
    case Shape::Expo:
        return startingAtZero([](double v) { return std::exp2(10 * (v - 1)); }, u);
    case Shape::Circ:
        return 1 - std::sqrt(1 - u * u);
    case Shape::Back: {
        const double overshoot = twoSided ? 1.70158 * 1.525 : 1.70158;
        return u * u * ((overshoot + 1) * u - overshoot);
    }
    case Shape::Elastic: {
        const double period = twoSided ? 0.45 : 0.3;
        return startingAtZero(
            [period](double v) { return std::exp2(10 * (v - 1)) * std::cos((v - 1) * 2 * pi / period); }, u);
    }
    case Shape::Bounce:
        return 1 - bounceOut(1 - u);
    default:
        return 0;
    }
}

} // namespace arcsketch
