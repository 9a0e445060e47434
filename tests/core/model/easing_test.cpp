#include "core/model/easing.h"
#include "tests/support/test.h"

#include <QEasingCurve>
#include <QMetaEnum>

using namespace arcsketch;

class EasingTest : public QObject {
    Q_OBJECT
private slots:
    void namedEasingsMatchQts() {
        for (const QString& name : Easing::names().mid(2)) {
            const QByteArray qtName = (name[0].toUpper() + name.mid(1)).toLatin1();
            QEasingCurve peer(QEasingCurve::Type(QMetaEnum::fromType<QEasingCurve::Type>().keyToValue(qtName)));
            peer.setPeriod(name == "inOutElastic" ? 0.45 : 0.3);
            const Easing easing = *Easing::parse(name);
            QCOMPARE(easing.name(), name);
            // Qt's Expo and Elastic jump by 0.001 at an end, and its inOutBack has a constant rounded to a float.
            const double within = name.endsWith("Expo") || name.endsWith("Elastic") ? 0.0011
                                  : name == "inOutBack"                             ? 1e-7
                                                                                    : 1e-9;
            for (int i = 0; i <= 200; ++i)
                COMPARE_NEAR(easing(i / 200.0), peer.valueForProgress(i / 200.0), within);
        }
    }

    void noneButHoldJumpsAtAnEnd() {
        for (const QString& name : Easing::names().mid(2)) {
            COMPARE_NEAR((*Easing::parse(name))(1e-14), 0, 1e-6);
            COMPARE_NEAR((*Easing::parse(name))(1 - 1e-14), 1, 1e-6);
        }
        QCOMPARE(Easing::hold()(0.999), 0.0);
        QCOMPARE(Easing::hold()(1), 1.0);
    }

    void bezierFollowsItsCurve() {
        const Easing easing = *Easing::parse("cubic-bezier(0, 0.09, 0.33, 0.69)");
        QCOMPARE(easing.name(), "cubic-bezier(0,0.09,0.33,0.69)");
        for (int i = 1; i < 100; ++i) {
            const double u = i / 100.0, v = 1 - u;
            COMPARE_NEAR(easing(3 * v * u * u * 0.33 + u * u * u), 3 * v * u * (v * 0.09 + u * 0.69) + u * u * u, 1e-9);
        }
    }

    void partsFollowTheWhole() {
        for (const char* name : {"linear", "inQuad", "outCubic", "inBack", "cubic-bezier(0.1,0.7,0.4,1.3)"}) {
            const Easing whole = *Easing::parse(name);
            const Easing before = whole.part(0, 0.3), after = whole.part(0.3, 1);
            for (int i = 0; i <= 10; ++i) {
                COMPARE_NEAR(whole(0.3) * before(i / 10.0), whole(0.03 * i), 1e-5);
                COMPARE_NEAR(whole(0.3) + (1 - whole(0.3)) * after(i / 10.0), whole(0.3 + 0.07 * i), 1e-5);
            }
        }
    }

    void refusesWhatIsNoEasing() {
        for (const char* name : {"", "bounce", "cubic-bezier(2,0,1,1)", "cubic-bezier(0,nan,1,1)", "cubic-bezier(0,1)"})
            QVERIFY2(!Easing::parse(name), name);
    }
};

ARCSKETCH_TEST(EasingTest)
#include "easing_test.moc"
