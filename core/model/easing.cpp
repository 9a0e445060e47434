// QEasingCurve is not used: its Expo jumps by 0.001, which at 1,000 px is four times the default tolerance, and its
// Bézier solver fails for some handles.
#include "core/model/easing.h"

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

double solveBezier(const Easing::Handles& handles, double x) {
    const auto [x1, y1, x2, y2] = handles;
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
    return bezierAxis(y1, y2, u);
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
        return solveBezier(handles_, u);
    if (form_ == Form::InOut)
        return u < 0.5 ? easeIn(2 * u) / 2 : 1 - easeIn(2 - 2 * u) / 2;
    return form_ == Form::In ? easeIn(u) : 1 - easeIn(1 - u);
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
